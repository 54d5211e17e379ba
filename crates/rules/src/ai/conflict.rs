//! Wild monsters coming to blows: under a ring of conflict, or by finding another in their way.

use super::{IN_RANGE, arms, steps};
use crate::prelude::*;

/// How hard a ring's magic is for a monster to resist.
const RING_STRENGTH: i32 = 5;
const HOLDER_LETS_GO: Chance = Chance::one_in(4);
const VICTIM_STRIKES_BACK: Chance = Chance::new(3, 4);

/// Hostile, or for the moment in the grip of conflict.
#[inline]
pub(super) fn is_against_hero(game: &mut Game, monster: Actor) -> bool {
    game[monster].is_hostile() || game.has(HERO, Property::Conflict) && !resists_conflict(game, monster)
}

/// Attacks a monster beside it, if there is one. Only a hit uses up the action.
pub(super) fn brawl(game: &mut Game, monster: Actor) -> Time {
    if game.is_guardian_angel(monster) && !resists_conflict(game, monster) {
        game.lose_guardian_angel(monster);
        return Time::Spent;
    }
    let pos = game[monster].pos;
    let is_in_reach = game.in_line_of_sight(pos) && pos.distance_squared(game.hero_pos()) <= IN_RANGE;
    if !is_in_reach
        || game.is_blind(monster)
        || game.has_grip(HERO, monster)
        || game.species(monster).is(Trait::Relentless)
    {
        return Time::Free;
    }
    let mut beside = pos.neighbours().filter(|&near| steps::can_reach(game, monster, near));
    let Some(foe) = beside.find_map(|near| game.monster_at(near).filter(|&foe| foe != monster)) else {
        return Time::Free;
    };
    if resists_conflict(game, monster) {
        return Time::Free;
    }
    if game.hero.held_by == Some(monster) {
        if !game.rng.happens(HOLDER_LETS_GO) {
            return Time::Free;
        }
        game.release_hero(monster);
    }
    if set_upon(game, monster, foe) || !game.is_alive(monster) { Time::Spent } else { Time::Free }
}

/// One monster attacks another, which may answer with an action of its own. Returns whether it hit or drew a weapon.
pub(super) fn set_upon(game: &mut Game, monster: Actor, foe: Actor) -> bool {
    if arms::ready_weapon(game, monster) == Time::Spent {
        return true;
    }
    game.unmask(foe);
    if !game.melee(monster, foe) {
        return false;
    }
    let can_answer = game.is_alive(foe) && game.is_alive(monster) && !game[foe].is_inert();
    if can_answer
        && game[foe].movement >= ACTION
        && steps::can_reach(game, foe, game[monster].pos)
        && game.rng.happens(VICTIM_STRIKES_BACK)
    {
        game[foe].movement -= ACTION;
        if arms::ready_weapon(game, foe) == Time::Free {
            game.melee(foe, monster);
        }
    }
    true
}

/// Another adventurer always does.
fn resists_conflict(game: &mut Game, monster: Actor) -> bool {
    game.species(monster).is(Trait::Adventurer) || game.resists_magic(monster, RING_STRENGTH)
}
