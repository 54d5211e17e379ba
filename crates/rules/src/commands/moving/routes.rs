//! Ways across a level and between levels, by the hero's memory alone.

use std::collections::VecDeque;

use crate::prelude::*;

/// What a route is not to cross, besides walls, boulders and known hazards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Avoiding {
    LocksAndStrangers,
    Locks,
    Nothing,
}

/// The first step toward the nearest goal.
pub(super) fn first_step(game: &Game, avoiding: Avoiding, is_goal: impl Fn(Pos) -> bool) -> Option<Direction> {
    let start = game.hero_pos();
    let (mut reached, mut open) = (Region::from_iter([start]), VecDeque::from([(start, None)]));
    let slanting = Direction::STRAIGHT.map(|direction| direction.turned(1));
    while let Some((pos, first)) = open.pop_front() {
        for direction in Direction::STRAIGHT.into_iter().chain(slanting) {
            let (next, first) = (pos + direction, first.unwrap_or(direction));
            if next.on_map() && !reached.contains(next) && can_step(game, pos, direction, avoiding) {
                if is_goal(next) {
                    return Some(first);
                }
                reached.insert(next);
                open.push_back((next, Some(first)));
            }
        }
    }
    None
}

fn can_step(game: &Game, from: Pos, direction: Direction, avoiding: Avoiding) -> bool {
    let (to, level) = (from + direction, &game.level);
    let has_door = |pos| {
        matches!(level.known_ground(pos), Feature::OpenDoor { .. } | Feature::ClosedDoor { .. })
            || game.is_here(LevelTrait::Rogue) && game.is_strait(pos)
    };
    let is_askew = || has_door(from) || has_door(to) || !game.can_squeeze(HERO, from, to);
    let is_open = match level.known_ground(to) {
        Feature::ClosedDoor { look: DoorLook::Plain, .. } => {
            avoiding == Avoiding::Nothing || !is_known_locked(game, to)
        }
        Feature::ClosedDoor { .. } => false,
        Feature::Pool | Feature::Water | Feature::Lava => !game.fears_liquid_at(to),
        ground => is_footing(ground),
    };
    is_open
        && !matches!(level.remembered(to), Glyph::Object(ItemKind::BOULDER) | Glyph::Unseen | Glyph::Trap(_))
        && game.trap_at(to).is_none_or(|trap| !trap.seen)
        && (avoiding != Avoiding::LocksAndStrangers || stranger_at(game, to).is_none())
        && !(direction.is_diagonal() && is_askew())
}

/// Ground to walk on, or a door to it.
pub(super) fn is_footing(ground: Feature) -> bool {
    use Feature::*;
    !matches!(ground, Blank | Wall(_) | Bars | Tree | RaisedBridge { .. } | Pool | Water | Lava)
}

pub(super) fn is_known_locked(world: &World, door: Pos) -> bool {
    world.level.scouting.as_ref().is_some_and(|scouting| scouting.locked_doors.contains(&door))
}

/// A monster that the hero knows to be there, and that will not trade places.
pub(super) fn stranger_at(game: &Game, pos: Pos) -> Option<Actor> {
    let will_not_yield = |monster| !crate::commands::fighting::gives_way(game, monster);
    game.monster_at(pos).filter(|&monster| game.can_spot(monster) && will_not_yield(monster))
}

/// The current level first.
fn visited_levels(world: &World) -> impl Iterator<Item = &Level> {
    let others = world.other_levels.values().map(|stored| &stored.level);
    [&world.level].into_iter().chain(others.filter(|level| level.id != world.level.id))
}

/// Each level that remembered stairs lead to, nearest first, with the stairs of this level to set out by.
pub(super) fn levels_in_reach(world: &World) -> Vec<(&Level, Option<Pos>)> {
    let mut reached = vec![(&world.level, None)];
    let mut index = 0;
    while let Some(&(level, first)) = reached.get(index) {
        for (stairs, next) in known_flights(world, level) {
            if reached.iter().all(|(other, _)| other.id != next.id) {
                reached.push((next, first.or(Some(stairs))));
            }
        }
        index += 1;
    }
    reached
}

/// The stairs and ladders of a level of which the hero knows both ends, and where each leads.
pub(super) fn known_flights<'a>(world: &'a World, level: &'a Level) -> impl Iterator<Item = (Pos, &'a Level)> {
    let exits = move |level: &'a Level| {
        let known = level.stairways().filter(move |&pos| level.known_ground(pos) == level.terrain(pos).into());
        known.filter_map(move |pos| Some((pos, world.stairs_of_lead_to(level, pos)?)))
    };
    exits(level).filter_map(move |(pos, id)| {
        let other = visited_levels(world).find(|other| other.id == id)?;
        exits(other).any(|(_, back)| back == level.id).then_some((pos, other))
    })
}
