//! The care that monsters take with guns and explosives.

use crate::prelude::*;

/// An explosive is not sent at anything nearer.
const SAFE_DISTANCE: i32 = 3;

fn is_comrade_at(world: &World, monster: Actor, pos: Pos, target: Pos) -> bool {
    pos != target
        && world
            .occupant(pos)
            .is_some_and(|other| (other == HERO || world[other].is_tame()) == world[monster].is_tame())
}

/// Whether a missile can be sent at a square with no blast coming back on its sender's side.
pub(super) fn is_prudent(world: &World, monster: Actor, missile: ItemId, target: Pos) -> bool {
    world.def(missile).explosive.is_none()
        || world[monster].pos.distance(target) >= SAFE_DISTANCE
            && !target.neighbours().any(|pos| is_comrade_at(world, monster, pos, target))
}

/// A gun is fired only within its range, and neither it nor an explosive past a comrade.
pub(super) fn has_clear_shot(game: &Game, monster: Actor, missile: ItemId, target: Pos) -> bool {
    let (from, firearm) = (game[monster].pos, game.firearm_for(monster, missile));
    firearm.is_none() && game.def(missile).explosive.is_none()
        || firearm.is_none_or(|firearm| from.distance(target) <= firearm.range.into())
            && !from.line_to(target).any(|pos| pos != from && is_comrade_at(game, monster, pos, target))
}

/// One that has a gun in hand, and cartridges for it, keeps it there until it comes to blows.
pub(super) fn holds_loaded_gun(game: &Game, monster: Actor) -> bool {
    game.wielded(monster).is_some_and(|gun| game.def(gun).firearm.is_some())
        && game.pack(monster).any(|item| game.is_spent_by_firing(monster, item))
}

/// A shield is put away for a gun that needs both hands.
pub(super) fn free_both_hands(game: &mut Game, monster: Actor, launcher: ItemId) {
    let is_needed = game.def(launcher).firearm.is_some() && game.is_two_handed(launcher);
    if let Some(shield) = game.equipped(monster, Slot::Shield).filter(|_| is_needed) {
        game.unequip(shield);
    }
}
