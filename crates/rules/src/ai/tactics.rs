//! Commanders who hearten their troops, and those who fight each other out of a grudge.

use super::{IN_RANGE, conflict, steps};
use crate::prelude::*;

/// A commander's die grows no further with levels past this.
const HIGHEST_TELLING_LEVEL: u8 = 30;
/// How often one that is beside both the hero and an old enemy turns on the enemy.
const GRUDGE_COMES_FIRST: Chance = Chance::one_in(2);

fn is_in_view(world: &World, monster: Actor, other: Actor) -> bool {
    let (from, to) = (world[monster].pos, world[other].pos);
    from.distance_squared(to) <= IN_RANGE && world.has_clear_line(from, to)
}

/// The nearest in view that it bears a grudge against. Pets keep the peace among themselves.
#[inline]
pub(super) fn old_enemy(world: &World, monster: Actor) -> Option<Actor> {
    let has_grudge = !world.species(monster).grudges.is_empty() && !world[monster].is(Status::Fleeing);
    if has_grudge { nearest_enemy(world, monster) } else { None }
}

#[cold]
fn nearest_enemy(world: &World, monster: Actor) -> Option<Actor> {
    let (grudges, creature) = (&world.species(monster).grudges, &world[monster]);
    let is_enemy = |&other: &Actor| {
        other != monster
            && grudges.contains(&world[other].species)
            && !(creature.is_tame() && world[other].is_tame())
            && world.engulfer() != Some(other)
            && is_in_view(world, monster, other)
    };
    world.monsters().filter(is_enemy).min_by_key(|&other| world[other].pos.distance_squared(creature.pos))
}

/// Attacks an old enemy that is within reach.
pub(super) fn feud(game: &mut Game, monster: Actor) -> Time {
    let Some(foe) = old_enemy(game, monster).filter(|&foe| steps::can_reach(game, monster, game[foe].pos)) else {
        return Time::Free;
    };
    let is_torn = game[monster].is_hostile() && game[monster].pos.is_beside(game.hero_pos());
    if is_torn && !game.rng.happens(GRUDGE_COMES_FIRST) {
        return Time::Free;
    }
    conflict::set_upon(game, monster, foe);
    Time::Spent
}

fn has_target(world: &World, monster: Actor) -> bool {
    let creature = &world[monster];
    creature.is_hostile() && is_in_view(world, monster, HERO)
        || creature.is_tame() && world.monsters().any(|it| world[it].is_hostile() && is_in_view(world, monster, it))
        || old_enemy(world, monster).is_some()
}

/// Takes no time.
pub(super) fn rally(game: &mut Game, commander: Actor, command: &Leadership) {
    if !has_target(game, commander) {
        return;
    }
    let (leader, side) = (game[commander], |it: &Creature| (it.is_hostile(), it.is_tame()));
    let growth = command.grows_every.map_or(0, |levels| leader.level.min(HIGHEST_TELLING_LEVEL) / levels);
    let obeys = |&other: &Actor| {
        other != commander
            && command.over.contains(&game.content.rank_of(game[other].species))
            && side(&game[other]) == side(&leader)
            && game.has_clear_line(leader.pos, game[other].pos)
    };
    let troops: Vec<_> = game.monsters().filter(obeys).collect();
    if troops.iter().any(|&it| game[it].mind.morale == 0) {
        game.report(commander, |commander| format!("{commander} barks orders."));
    }
    for subordinate in troops {
        let roll = game.rng.die(command.die.saturating_add(growth).max(1).into()) as u8;
        let creature = &mut game[subordinate];
        (creature.mind.morale, creature.mind.fleeing) = (creature.mind.morale.max(roll), 0);
        creature.status -= Status::Fleeing;
    }
}
