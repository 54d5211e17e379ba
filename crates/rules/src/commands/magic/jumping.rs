//! Jumping: a knight's move by training, and any way by boots or by the spell.

use std::ops::RangeInclusive;

use super::casting::cast;
use crate::prelude::*;

/// Squared distances. The spell adds three to the first for each level of skill.
const LEAST_MAGIC_REACH: i32 = 6;
const BOOTS_REACH: i32 = 9;
const KNIGHTS_MOVE: i32 = 5;
const LEAST_NUTRITION: i32 = 101;
const LEAST_STRENGTH: i32 = 6;
const NUTRITION_COST: Dice = Dice::new(1, 25);

const STRAIN_LASTS: Dice = Dice::new(1, 10).plus(10);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Impetus {
    Muscle,
    Magic,
}

pub(super) fn jump(game: &mut Game) -> Outcome {
    let sources = game[HERO].properties;
    let is_free_form = (sources.from_gear() | sources.timed()).contains(Property::Jumping);
    if !game.has(HERO, Property::Jumping) {
        return match game.place_of_spell(ItemKind::SPELLBOOK_OF_JUMPING) {
            Some(place) => cast(game, place, None),
            None => game.refuse("You can't jump very far."),
        };
    }
    if !game.species(HERO).traits.is_disjoint(Trait::Limbless | Trait::Slithers) {
        return game.refuse("You can't jump; you have no legs!");
    }
    if let Some(steed) = game.steed().filter(|&steed| game[steed].is_inert()) {
        return game.refuse(format!("{} won't move!", game.the(steed)));
    }
    if let Some(outcome) = lack_of_footing(game, Impetus::Muscle) {
        return outcome;
    }
    if game.hero.encumbrance > Encumbrance::Unencumbered {
        return game.refuse("You are carrying too much to jump!");
    }
    if game.hero.nutrition < LEAST_NUTRITION || game.attribute(Attribute::Strength) < LEAST_STRENGTH {
        return game.refuse("You lack the strength to jump!");
    }
    if game.has(HERO, Property::WoundedLegs) {
        let legs = game.steed().map_or_else(|| game.wounded_legs(), |steed| game.the(steed));
        return game.refuse(format!("{} in no shape for jumping.", legs.does("are")));
    }
    let to = ask_landing(game, if is_free_form { 1..=BOOTS_REACH } else { KNIGHTS_MOVE..=KNIGHTS_MOVE })?;
    if !is_free_form && to.distance_squared(game.hero_pos()) != KNIGHTS_MOVE {
        return game.refuse("Illegal move!");
    }
    leap(game, to, BOOTS_REACH, Impetus::Muscle)
}

pub(super) fn jump_by_magic(game: &mut Game, skill: SkillLevel) {
    let reach = LEAST_MAGIC_REACH + 3 * (skill as i32).max(1);
    let outcome = lack_of_footing(game, Impetus::Magic)
        .unwrap_or_else(|| ask_landing(game, 1..=reach).and_then(|to| leap(game, to, reach, Impetus::Magic)));
    if outcome.is_err() {
        game.say("Nothing happens.");
    }
}

/// How it goes instead, if the hero cannot take off. The effort pulls them free of a pet, but of nothing else.
fn lack_of_footing(game: &mut Game, impetus: Impetus) -> Option<Outcome> {
    let (by_magic, by_muscle) = match game.hero.held_by {
        _ if game.engulfer().is_some() => ("You bounce around a little.", "You've got to be kidding!"),
        _ if game.hero.is_underwater => ("You swish around a little.", "This calls for swimming, not jumping!"),
        Some(pet)
            if game[pet].is_tame() && !game.has(HERO, Property::Conflict) && !game.has(pet, Property::Confused) =>
        {
            game.say(format!("You pull free from {}.", game.the(pet)));
            game.hero.held_by = None;
            return Some(Ok(Time::Spent));
        }
        Some(holder) => (
            &*format!("You writhe a little in the grasp of {}!", game.the(holder)),
            &*format!("You cannot escape from {}!", game.the(holder)),
        ),
        None if game.is_adrift() || game.is_here(LevelTrait::Submerged) => {
            ("You flail around a little.", "You don't have enough traction to jump.")
        }
        None => {
            let steed = game.steed().filter(|_| game[HERO].trapped > 0)?;
            return Some(game.refuse(format!("{} is stuck in a trap.", game.the(steed))));
        }
    };
    if impetus == Impetus::Muscle {
        return Some(game.refuse(by_muscle));
    }
    game.say(by_magic);
    Some(Ok(Time::Spent))
}

fn ask_landing(game: &mut Game, reach: RangeInclusive<i32>) -> Result<Pos, Cancelled> {
    game.ask_position_within("Where do you want to jump?", "the desired position", game.hero_pos(), reach)
}

fn leap(game: &mut Game, to: Pos, reach: i32, impetus: Impetus) -> Outcome {
    let (from, is_phasing) = (game.hero_pos(), game.has(HERO, Property::Phasing));
    let clears = |terrain| impetus == Impetus::Magic || is_phasing || clears_doorway(terrain, from, to);
    let is_obstacle = |pos| {
        let terrain = game.terrain(pos);
        let is_blocked = terrain.blocks_way()
            || terrain == Terrain::Bars
            || game.has_boulder(pos) && !game.species(HERO).is(Trait::ThrowsRocks);
        is_blocked && !(is_phasing && game.admits_phasing(pos)) || !clears(terrain)
    };
    if to.distance_squared(from) > reach {
        return game.refuse("Too far!");
    } else if !game.sees(to) {
        return game.refuse("You cannot see where to land!");
    } else if !clears(game.terrain(from)) {
        return game.refuse("You can't jump diagonally out of a doorway.");
    } else if from.line_to(to).any(is_obstacle) {
        return game.refuse("There is an obstacle preventing that jump.");
    }
    if strains_in_vain(game) {
        return Ok(Time::Spent);
    }
    tear_free(game);
    game.cheat_at_puzzle();
    let path = from.line_to(to).take_while(|&pos| game.occupant(pos).is_none()).collect::<Vec<_>>();
    let sink = path.iter().find(|&&pos| game.trap_at(pos).is_some_and(|trap| game.draws_down(trap)));
    let landing = sink.or(path.last()).copied().unwrap_or(from);
    if let Some(monster) = from.line_to(to).find_map(|pos| game.monster_at(pos)) {
        game.bump_into(monster);
    }
    for (&before, &pos) in [from].iter().chain(&path).zip(&path).take_while(|&(_, &pos)| pos != landing) {
        game.pass_over(before, pos);
    }
    if landing != from && game.is_alive(HERO) {
        game.relocate(HERO, landing);
    }
    let nutrition = game.rng.roll(NUTRITION_COST);
    game.change_nutrition(-nutrition);
    game.make_helpless(1, Helplessness::Stumbling);
    Ok(Time::Spent)
}

/// An open door lets through a jump that is at least twice as long across its wall as along it.
fn clears_doorway(terrain: Terrain, from: Pos, to: Pos) -> bool {
    let (wide, tall) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    match terrain {
        Terrain::Door(Door { state: DoorState::Open, in_horizontal_wall: true, .. }) => tall >= 2 * wide,
        Terrain::Door(Door { state: DoorState::Open, .. }) => wide >= 2 * tall,
        _ => true,
    }
}

/// Returns whether the ground holds the hero so fast that the jump gets nowhere.
fn strains_in_vain(game: &mut Game) -> bool {
    let plight = match game.hero.mire {
        Some(_) if game.terrain(game.hero_pos()) == Terrain::Lava => {
            game.hero.mire = None;
            game.say("You pull yourself above the lava!");
            return true;
        }
        Some(_) => "stuck in the floor",
        None if game.hero.magic.tether.is_some() => "attached to the buried ball",
        None => return false,
    };
    game.say(format!("You strain your legs, but you're still {plight}."));
    let turns = game.rng.roll(STRAIN_LASTS);
    game.wound_legs(Legs::Both, turns);
    true
}

fn tear_free(game: &mut Game) {
    let Some(trap) = game.trap_at(game.hero_pos()).filter(|_| game[HERO].trapped > 0) else { return };
    game[HERO].trapped = 0;
    match trap.kind {
        TrapKind::Bear => {
            game.say("You rip yourself free of the bear trap!  Ouch!");
            let damage = game.rng.die(10);
            game.batter(HERO, damage, &Blame::killed_by("jumping out of a bear trap"));
            game.tear_leg_from_trap();
        }
        TrapKind::Web => {
            game.say("You tear the web apart as you pull yourself free!");
            game.remove_trap(trap.pos);
        }
        _ => game.say("You leap from the pit!"),
    }
}
