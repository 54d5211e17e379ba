//! Checking a box or a door for a trap, and disarming it.

use super::Touch;
use crate::effects::traps::Meddling;
use crate::prelude::*;

const IMAGINES_A_TRAP: Chance = Chance::one_in(3);
/// With half the depth, the die that the hero's skill must reach.
const INTRICACY: i32 = 75;

pub(super) fn check(game: &mut Game, lock: Lock, touch: Touch) -> Outcome {
    let (level, is_expert) = (game.hero_level(), game.role().is(RoleTrait::KnackForLocks));
    let (name, is_trapped, obscurity, skill) = match lock {
        Lock::Chest(chest) => {
            let skill = (game.attribute(Attribute::Dexterity) + level) * if is_expert { 2 } else { 1 };
            (game.short_name(chest), game[chest].is(ItemState::Trapped), 31 - level, skill)
        }
        Lock::Door(pos) => {
            let skill = 15 + level * if is_expert { 3 } else { 1 };
            ("door".to_owned(), game.door_at(pos).is_some_and(|door| door.trapped), 41 - level, skill)
        }
    };
    let is_muddled = game.has(HERO, Property::Confused) || game.has(HERO, Property::Hallucinating);
    let finds = match touch {
        Touch::Sure => is_trapped,
        Touch::Fallible if is_muddled => game.rng.happens(IMAGINES_A_TRAP),
        Touch::Fallible => is_trapped && game.rng.below(obscurity) < 10,
    };
    if !finds {
        game.say(format!("You find no traps on the {name}."));
        return Ok(Time::Spent);
    }
    game.say(format!("You find a trap on the {name}!"));
    game.exercise(Attribute::Wisdom);
    if game.confirm_or_quit("Disarm it?").is_ok_and(|agrees| agrees) {
        let intricacy = INTRICACY + game.difficulty() / 2;
        let is_clumsy = is_muddled || game.has(HERO, Property::Fumbling) || game.rng.die(intricacy) > skill;
        if is_trapped {
            tamper(game, lock, touch == Touch::Fallible && is_clumsy);
        } else {
            let which = if matches!(lock, Lock::Door(_)) { "This" } else { "That" };
            game.say(format!("{which} {name} was not trapped."));
        }
    }
    Ok(Time::Spent)
}

fn tamper(game: &mut Game, lock: Lock, slips: bool) {
    game.exercise(Attribute::Dexterity);
    match lock {
        _ if !slips => {
            game.say("You disarm it!");
            game.disarm_lock(lock);
        }
        Lock::Chest(chest) => game.set_off_chest(chest, Meddling::Disarming),
        Lock::Door(pos) => {
            game.say("You set it off!");
            game.detonate_door(pos, HERO);
        }
    }
}
