//! A monster's attack on the hero, or on the square where it takes them to be.

use super::{Footing, arms, belongings, ranged};
use crate::prelude::*;

const TAUNTS: Chance = Chance::one_in(5);

/// Strikes or shoots at a hero who is in range, and perhaps jeers.
pub(super) fn press(game: &mut Game, monster: Actor, footing: Footing) {
    let species = game.species(monster);
    let is_out_of_reach = game.hero.is_underwater && !species.is(Trait::Swims);
    if species.has_habit(Habit::Fights) && !is_out_of_reach && game.engulfer().is_none() {
        match footing {
            Footing::Cowed => {}
            Footing::Apart if game.has(HERO, Property::Invulnerable) => {}
            Footing::Close if game.has(HERO, Property::Invulnerable) => hold_off(game, monster),
            _ if !game.is_sanctuary_from(monster, game[monster].pos)
                && belongings::attack_with_magic(game, monster) == Time::Spent => {}
            Footing::Apart => {
                if !game.is_here(LevelTrait::Rogue) {
                    arms::shoot(game, monster);
                }
                if game.is_alive(monster) {
                    ranged::attack(game, monster, HERO);
                }
            }
            Footing::Close => {
                strike(game, monster);
                lash_with_tail(game, monster);
            }
        }
    }
    if species.voice == Voice::Cuss && game.is_alive(monster) {
        taunt(game, monster);
    }
}

/// Nothing touches a hero whose prayer is being heard.
pub(super) fn hold_off(game: &mut Game, monster: Actor) {
    if game.hero.held_by == Some(monster) || game.engulfer() == Some(monster) {
        game.say(format!("{} loosens its grip slightly.", game.the(monster)));
    } else if game.can_spot(monster) {
        game.say(format!("{} starts to attack you, but pulls back.", game.the(monster)));
    } else {
        game.say("You feel something move nearby.");
    }
}

fn strike(game: &mut Game, monster: Actor) {
    if game[monster].leash.take().is_some() {
        game.say(format!("{} breaks loose of {} leash!", game.the(monster), game.their(monster)));
    }
    if game.species(monster).has_habit(Habit::CallsHelp) {
        game.call_for_help(monster);
    }
    if game[monster].mind.quarry != game.hero_pos() {
        return miss_wildly(game, monster);
    }
    if game[HERO].is(Status::Hidden) || game[HERO].disguise.is_some() {
        return game.stumble_on_hero(monster);
    }
    // Orcs like horse meat.
    let odds = if game.species(monster).is(Trait::Orc) { 2 } else { 4 };
    match game.steed().filter(|_| game.rng.one_in(odds)) {
        Some(steed) => {
            game.melee(monster, steed);
            if game.is_alive(steed) && !game[steed].is_inert() {
                game.melee(steed, monster);
            }
        }
        None => _ = game.melee(monster, HERO),
    }
}

/// A long worm that is at the hero attacks again for each of its segments that is beside them, and for the one
/// under its head.
#[inline]
fn lash_with_tail(game: &mut Game, worm: Actor) {
    if !game.is_alive(worm) || !game.species(worm).is(Trait::GrowsATail) {
        return;
    }
    let hero = game.hero_pos();
    for _ in 0..=game.tail_of(worm).filter(|segment| segment.is_beside(hero)).count() {
        if game.is_alive(worm) && game.is_within_reach(worm, HERO) {
            strike(game, worm);
        }
    }
}

/// The first blow at an empty square shows the monster its mistake.
fn miss_wildly(game: &mut Game, monster: Actor) {
    game.interrupt();
    let species = game.species(monster);
    if game.burst_in_vain(monster) {
        return;
    } else if let Some(&spell) = species.attacks.first().filter(|attack| attack.means == Means::Cast) {
        game.cast_at_hero(monster, spell);
        return;
    }
    if species.attacks.first().is_some_and(|attack| attack.means == Means::Engulf) {
        return engulf_nothing(game, monster);
    }
    let Some(attack) = species.attacks.first().filter(|_| game.settings.verbose && game.sees(game[monster].pos)) else {
        return;
    };
    let is_seducer = species.does(Harm::CharmTheft) || species.does(Harm::Seduce);
    let swings = match attack.means {
        Means::Bite => "snaps",
        Means::Kick => "kicks",
        Means::Sting | Means::Butt => "lunges",
        _ if species.is(Trait::Limbless) => "lunges",
        _ => "swings",
    };
    let image = if game.has(HERO, Property::Invisible) { "invisible displaced image" } else { "displaced image" };
    let is_refracted = game.hero.is_underwater && !game.has(HERO, Property::Displacement);
    let blunder = match (game.has_eyes_on_hero(monster), is_seducer) {
        (true, true) if is_refracted => "reaches towards your distorted image.".to_owned(),
        (true, false) if is_refracted => "is fooled by water reflections and misses!".to_owned(),
        (true, true) => format!("smiles seductively at your {image}..."),
        (true, false) => format!("strikes at your {image} and misses you!"),
        (false, true) => "tries to touch you and misses!".to_owned(),
        (false, false) => match game.rng.below(3) {
            0 => format!("{swings} wildly and misses!"),
            1 => "attacks a spot beside you.".to_owned(),
            _ => "strikes at thin air!".to_owned(),
        },
    };
    game.say(format!("{} {blunder}", game.the(monster)));
}

fn engulf_nothing(game: &mut Game, monster: Actor) {
    let species = game.species(monster);
    if species.is(Trait::Animal) {
        game.say(format!("{} gulps some air!", game.the(monster)));
    } else if !game.report(monster, |monster| format!("{monster} lunges forward and recoils!")) {
        game.hear(if species.is(Trait::Whirly) { "a rushing noise nearby." } else { "a splat nearby." });
    }
}

fn taunt(game: &mut Game, monster: Actor) {
    let is_heard = game[monster].is_hostile()
        && game.in_line_of_sight(game[monster].pos)
        && !game.has(monster, Property::Invisible)
        && !game.has(HERO, Property::Deaf);
    if is_heard && game.rng.happens(TAUNTS) {
        game.jeer(monster);
    }
}
