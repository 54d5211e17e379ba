//! Striking from two squares off: polearms, lances and the grappling hook.

use crate::commands::fighting;
use crate::effects::combat::{Blow, Delivery};
use crate::effects::traps::Waking;
use crate::prelude::*;

/// The squared distance that a polearm needs.
const LEAST_REACH: i32 = 4;
const HOOKED_ONESELF: Dice = Dice::new(1, 10).plus(9);
const TINY_MONSTER_IS_HOOKED: Chance = Chance::one_in(4);
const BIG_MONSTER_HOLDS_FAST: Chance = Chance::one_in(4);

#[derive(Clone, Copy)]
enum Catch {
    Nothing,
    Item,
    Monster,
    Ground,
    Oneself,
}

fn skill_with(world: &World, weapon: ItemId) -> SkillLevel {
    world.def(weapon).skill().map_or(SkillLevel::Unskilled, |skill| world.skill_level(skill))
}

/// A squared distance: straight ahead, then a knight's move, then a full diagonal.
fn greatest_reach(world: &World, weapon: ItemId) -> i32 {
    match skill_with(world, weapon) {
        level if level <= SkillLevel::Basic => 4,
        SkillLevel::Skilled => 5,
        _ => 8,
    }
}

fn ask_spot(game: &mut Game, weapon: ItemId, start: Pos, least: i32) -> Result<Pos, Cancelled> {
    let pos = game.ask_position_within(
        "Where do you want to hit?",
        "the spot to hit",
        start,
        least..=greatest_reach(game, weapon),
    )?;
    match pos.distance_squared(game.hero_pos()) {
        gap if gap > greatest_reach(game, weapon) => game.refuse("Too far!"),
        gap if gap < least => game.refuse("Too close!"),
        _ if !game.sees(pos) && !game.monster_at(pos).is_some_and(|monster| game.can_spot(monster)) => {
            game.refuse("You won't hit anything if you can't see that spot.")
        }
        _ if !game.in_line_of_sight(pos) => game.refuse("You can't reach that spot from here."),
        _ => Ok(pos),
    }
}

pub(super) fn thrust(game: &mut Game, polearm: ItemId) -> Outcome {
    let (here, reach) = (game.hero_pos(), LEAST_REACH..=greatest_reach(game, polearm));
    let foes = game.monsters().filter(|&monster| game[monster].is_hostile() && game.can_spot(monster));
    let foes: Vec<_> = foes.filter(|&foe| reach.contains(&game[foe].pos.distance_squared(here))).collect();
    let likeliest = foes.iter().find(|&&foe| foes.len() == 1 || Some(foe) == game.hero.last_thrust_at);
    let pos = ask_spot(game, polearm, likeliest.map_or(here, |&foe| game[foe].pos), LEAST_REACH)?;
    game.hero.last_thrust_at = game.monster_at(pos);
    if let Some(monster) = game.monster_at(pos) {
        fighting::confirm_attack(game, monster)?;
        fighting::exert(game);
        fighting::check_chivalry(game, monster);
        strike(game, polearm, monster);
    } else if game.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::Statue) {
        game.animate_statue(pos, Waking::Noticed);
    } else if matches!(game.shown(pos), Glyph::Statue(_)) {
        game.say("Thump!  Your blow bounces harmlessly off the statue.");
        game.wake_near(pos, 25);
    } else {
        game.forget_unseen(pos);
        game.say("You miss; there is no one there to hit.");
    }
    game.scuff_engraving(here, 2);
    Ok(Time::Spent)
}

/// It is aimed like a missile, but stays in the hand.
fn strike(game: &mut Game, weapon: ItemId, monster: Actor) {
    let blow = Blow { roll: game.rng.die(20), ..Blow::by_hero(monster, Some(weapon), Delivery::Thrown) };
    game.unmask(monster);
    let hits = game.accuracy(&blow) >= blow.roll;
    if hits {
        game.exercise(Attribute::Dexterity);
        game.land_blow(&blow);
    } else {
        game.say(format!("{} misses {}.", game.the_item(weapon), game.the(monster)));
        game.provoke(monster);
    }
}

pub(super) fn cast_hook(game: &mut Game, hook: ItemId) -> Outcome {
    let here = game.hero_pos();
    let pos = ask_spot(game, hook, here, 0)?;
    let catch = choose_catch(game, hook, pos);
    match (catch, game.pile(pos).next(), game.monster_at(pos)) {
        (Catch::Item, Some(item), _) => {
            game.say(format!("You snag an object from the {}!", game.surface_name(pos)));
            _ = game.pick_up(item, Some(1));
        }
        (Catch::Monster, _, Some(monster)) => hook_monster(game, hook, monster),
        (Catch::Ground, ..) => hook_ground(game, pos),
        (Catch::Oneself, ..) if skill_with(game, hook) <= SkillLevel::Basic => {
            game.say("You hook yourself!");
            let damage = game.rng.roll(HOOKED_ONESELF);
            game.batter(HERO, damage, &Blame::killed_by("a grappling hook"));
        }
        (Catch::Nothing | Catch::Item | Catch::Monster | Catch::Oneself, ..) => game.say("Nothing happens."),
    }
    Ok(Time::Spent)
}

/// The skilled may say what they are after, and experts nearly always get it.
fn choose_catch(game: &mut Game, hook: ItemId, pos: Pos) -> Catch {
    const CATCHES: [Catch; 5] = [Catch::Nothing, Catch::Item, Catch::Monster, Catch::Ground, Catch::Oneself];
    let skill = skill_with(game, hook);
    if skill < SkillLevel::Skilled {
        return game.rng.pick(&CATCHES).unwrap_or(Catch::Nothing);
    }
    let mut offer = Offer::titled("Aim for what?");
    offer.entry(None, format!("an object on the {}", game.surface_name(pos)), Catch::Item);
    offer.entry(None, "a monster", Catch::Monster);
    offer.entry(None, format!("the {}", game.surface_name(pos)), Catch::Ground);
    match offer.pick_one(game) {
        Ok((wanted, _)) if !game.rng.one_in(if skill == SkillLevel::Skilled { 2 } else { 20 }) => wanted,
        _ => game.rng.pick(&CATCHES[..4]).unwrap_or(Catch::Nothing),
    }
}

fn hook_monster(game: &mut Game, hook: ItemId, monster: Actor) {
    let species = game.species(monster);

    if species.size == Size::Tiny
        && game.rng.happens(TINY_MONSTER_IS_HOOKED)
        && let Some(pos) = game.vacant_near(game.hero_pos(), game[monster].species)
    {
        game.unmask(monster);
        game.say(format!("You pull in {}!", game.the(monster)));
        game.relocate(monster, pos);
    } else if (species.is_large() || species.is(Trait::Strong)) && game.rng.happens(BIG_MONSTER_HOLDS_FAST) {
        hook_ground(game, game[monster].pos);
    } else {
        fighting::check_chivalry(game, monster);
        strike(game, hook, monster);
    }
}

fn hook_ground(game: &mut Game, pos: Pos) {
    if game.terrain(pos).is_water() {
        return game.say("The hook slices through the water.");
    }
    game.say(format!("You are yanked toward the {}!", game.surface_name(pos)));
    let here = game.hero_pos();
    let step = here.direction_to(pos).map(|direction| here + direction);
    if let Some(step) =
        step.filter(|&step| game.occupant(step).is_none() && game.is_habitable(game[HERO].species, step))
    {
        game.relocate(HERO, step);
    }
}
