//! Monsters turning on whoever is nearest, under a ring of conflict.

use super::{IN_RANGE, pet, steps};
use crate::prelude::*;

/// How hard a ring's magic is for a monster to resist.
const RING_STRENGTH: i32 = 5;

#[inline]
pub(super) fn is_gripped(game: &mut Game, monster: Actor) -> bool {
    game.has(HERO, Property::Conflict)
        && game.in_line_of_sight(game[monster].pos)
        && !game.resists_magic(monster, RING_STRENGTH)
}

/// Attacks a monster beside it, if there is one.
pub(super) fn brawl(game: &mut Game, monster: Actor) -> Time {
    let pos = game[monster].pos;
    let is_near = pos.distance_squared(game.hero_pos()) <= IN_RANGE;
    let foe =
        pos.neighbours().filter(|&near| steps::can_reach(game, monster, near)).find_map(|near| game.monster_at(near));
    match foe {
        Some(foe) if is_near && !game.is_blind(monster) && game.can_attack(monster) && is_gripped(game, monster) => {
            pet::fight(game, monster, foe)
        }
        _ => Time::Free,
    }
}
