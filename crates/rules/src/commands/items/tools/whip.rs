//! Cracking a bullwhip.

use crate::commands::fighting;
use crate::prelude::*;

const SLIPS_FROM_CLUMSY_HAND: Chance = Chance::one_in(5);
const SLIPS_FREE: &str = "The bullwhip slips free.";

/// From 0 to 3.
fn deftness(world: &World) -> i32 {
    let dexterity = match world.attribute(Attribute::Dexterity) {
        ..6 => -1,
        score => (score - 14).max(0),
    };
    let training = i32::from(world.hero.role == RoleId::ARCHEOLOGIST);
    (dexterity + training - i32::from(world.has(HERO, Property::Fumbling))).clamp(0, 3)
}

pub(super) fn crack(game: &mut Game, whip: ItemId) -> Outcome {
    let steed_odds = deftness(game) + 2;
    let is_clumsy = game.has(HERO, Property::Fumbling) || game.has(HERO, Property::SlipperyFingers);
    match game.ask_heading()? {
        _ if let Some(engulfer) = game.engulfer() => {
            fighting::attack(game, engulfer)?;
            game.say("There is not enough room to flick your bullwhip.");
        }
        _ if game.hero.is_underwater => game.say("There is too much resistance to flick your bullwhip."),
        Heading::Down | Heading::Oneself
            if let Some(steed) = game.steed()
                && game.world.rng.one_in(steed_odds) =>
        {
            game.say(format!("You whip {}!", game.the(steed)));
            game.spur(steed);
        }
        Heading::Up => game.say("You flick a bug off of the ceiling."),
        Heading::Down | Heading::Oneself => lash_down(game, whip),
        Heading::Compass(_) if is_clumsy && game.rng.happens(SLIPS_FROM_CLUMSY_HAND) => {
            game.say("The bullwhip slips out of your hand.");
            game.set_down(whip);
        }
        Heading::Compass(direction) if game.is_in_pit(HERO) => lash_from_pit(game, game.hero_pos() + direction),
        Heading::Compass(direction) => match game.monster_at(game.hero_pos() + direction) {
            Some(monster) => lash(game, monster),
            None if game.terrain(game.hero_pos()).is_air() => game.say("You snap your whip through thin air."),
            None => game.say("Snap!"),
        },
    }
    Ok(Time::Spent)
}

fn lash_down(game: &mut Game, whip: ItemId) {
    let here = game.hero_pos();
    match game.pile(here).next().filter(|_| game.has(HERO, Property::Levitation) || game.steed().is_some()) {
        Some(item) if game[item].kind == ItemKind::CORPSE && game[item].species == Some(SpeciesId::HORSE) => {
            game.say("Why beat a dead horse?");
        }
        Some(item) if deftness(game) > 0 => {
            let name = an(&game.short_name_of_some(item, 1));
            game.say(format!("You wrap your bullwhip around {name} on the {}.", game.surface_name(here)));
            if game.lucky_roll(6) > 0 || game.pick_up(item, Some(1)).is_err() {
                game.say(SLIPS_FREE);
            }
        }
        _ => {
            game.say("You hit your foot with your bullwhip.");
            super::hit_oneself(game, whip);
        }
    }
}

/// A boulder, furniture or a big monster is something to haul oneself out by.
fn lash_from_pit(game: &mut Game, pos: Pos) {
    let (monster, deftness) = (game.monster_at(pos), deftness(game));
    let anchor = match monster {
        Some(monster) if game.species(monster).is_large() => game.the(monster).text,
        Some(monster) if deftness > 0 => {
            _ = fighting::run_into(game, monster, Pickup::Auto);
            return;
        }
        _ if game.has_boulder(pos) => "a boulder".to_owned(),
        _ if game.terrain(pos).is_furniture() => "something".to_owned(),
        _ => return game.say("Snap!"),
    };
    game.say(format!("You wrap your bullwhip around {anchor}."));
    let landing = if monster.is_some() { game.vacant_near(pos, game[HERO].species) } else { Some(pos) };
    match landing {
        Some(landing) if deftness > 0 && !game.rng.one_in(deftness + 2) => {
            game.say("You yank yourself out of the pit!");
            game.relocate(HERO, landing);
        }
        _ => game.say(SLIPS_FREE),
    }
    monster.into_iter().for_each(|monster| game.provoke(monster));
}

fn lash(game: &mut Game, monster: Actor) {
    if !game.can_spot(monster) && game[monster].disguise.is_none() && game.shown(game[monster].pos) != Glyph::Unseen {
        game.say("A monster is there that you couldn't see.");
        game.mark_if_unseen(monster);
    }
    if let Some(weapon) = game.wielded(monster) {
        disarm(game, monster, weapon);
        return game.provoke(monster);
    }
    game.say(format!("You flick your bullwhip towards {}.", game.the(monster)));
    if deftness(game) > 0 {
        _ = fighting::run_into(game, monster, Pickup::Auto);
    }
}

fn disarm(game: &mut Game, monster: Actor, weapon: ItemId) {
    let (name, deftness) = (game.the_item(weapon), deftness(game));
    game.say(format!("You wrap your bullwhip around {}.", game.owned_item(weapon)));
    if deftness == 0 || game.has(HERO, Property::Fumbling) && !game.rng.one_in(10) {
        return game.say(SLIPS_FREE);
    }
    if game.is_welded(weapon) {
        game.learn(weapon, Known::Sanctity);
        return game.say(format!("It is welded to {} {}!", game.their(monster), game.hands_on(weapon)));
    }
    let (here, weapon) = (game.hero_pos(), game.take(weapon, u32::MAX));
    match game.rng.below(deftness + 1) {
        2 => {
            game.say(format!("You yank {name} to the {}!", game.surface_name(here)));
            game.place(weapon, here);
        }
        3 => {
            game.say(format!("You snatch {name}!"));
            if game.is_fatal_to_touch(weapon) {
                let corpse = game.an_item(weapon);
                game.say(format!("Snatching {corpse} is a fatal mistake."));
                game.petrify_by(&corpse.text);
            }
            game.hold_or_drop(weapon);
        }
        _ => {
            game.say(format!("You yank {name} from {} {}!", game.the(monster).possessive(), game.hands_on(weapon)));
            game.place(weapon, game[monster].pos);
        }
    }
}
