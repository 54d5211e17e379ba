//! Corridors: enough to join every room, and a few more that may lead nowhere.

use super::{RoomIndex, doors};
use crate::prelude::*;

/// At each room, the chain from left to right may stop, leaving the rest to be joined some other way.
const CHAIN_BREAKS: Chance = Chance::one_in(50);
const LEAST_EXTRAS: i32 = 4;
const LONGEST: usize = 500;
/// These three are for each square dug; the last two only in an extra corridor.
const SECRET: Chance = Chance::one_in(100);
const DEAD_END: Chance = Chance::one_in(35);
const BOULDER: Chance = Chance::one_in(50);
const DIGGABLE: Rect = Rect { left: 1, top: 1, right: WIDTH - 2, bottom: HEIGHT - 2 };
const ROUNDS_OF_MENDING: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Essential,
    Extra,
}

/// The rooms, and for each a label that it shares with all those that it is connected to.
struct Networks<'a>(&'a [RoomIndex], Vec<usize>);

impl Networks<'_> {
    fn connect(&mut self, game: &mut Game, from: usize, to: usize) {
        let (kept, lost) = (self.1[from], self.1[to]);
        if kept != lost && join(game, self.0[from], self.0[to], Need::Essential) {
            self.1.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
        }
    }
}

/// The rooms are listed from left to right.
pub(super) fn join_rooms(game: &mut Game, listed: &[RoomIndex]) {
    let rooms = listed.len();
    let mut networks = Networks(listed, (0..rooms).collect());
    for room in 1..rooms {
        networks.connect(game, room - 1, room);
        if game.rng.happens(CHAIN_BREAKS) {
            break;
        }
    }
    (2..rooms).for_each(|room| networks.connect(game, room - 2, room));
    for from in (0..rooms).cycle().take(rooms * ROUNDS_OF_MENDING) {
        (0..rooms).for_each(|to| networks.connect(game, from, to));
    }
    if rooms > 2 {
        for _ in 0..LEAST_EXTRAS + game.rng.below(rooms as i32) {
            let (from, other) = (game.rng.below(rooms as i32) as usize, game.rng.below(rooms as i32 - 2) as usize);
            join(game, listed[from], listed[if other >= from { other + 2 } else { other }], Need::Extra);
        }
    }
}

/// Returns whether the corridor got through.
fn join(game: &mut Game, from: RoomIndex, to: RoomIndex, need: Need) -> bool {
    let (here, there) = (game.level.rooms[from].floor, game.level.rooms[to].floor);
    let way = facing(here, there);
    let (exit, entry) = (doors::site_in_wall(game, here, way), doors::site_in_wall(game, there, way.opposite()));
    if need == Need::Extra && game.terrain(exit + way) != Terrain::Stone {
        return false;
    }
    let add_door = |game: &mut Game, room, pos| {
        if need == Need::Essential || doors::can_take_door(game, pos) {
            doors::add_any(game, room, pos);
        }
    };
    add_door(game, from, exit);
    let arrived = dig(game, exit + way, entry + way.opposite(), need);
    if arrived {
        add_door(game, to, entry);
    }
    arrived
}

fn facing(here: Rect, there: Rect) -> Direction {
    if there.left > here.right {
        Direction::East
    } else if there.bottom < here.top {
        Direction::North
    } else if there.right < here.left {
        Direction::West
    } else {
        Direction::South
    }
}

pub(super) fn dig_between(game: &mut Game, start: Pos, goal: Pos) {
    dig(game, start, goal, Need::Essential);
}

fn dig(game: &mut Game, start: Pos, goal: Pos, need: Need) -> bool {
    let mut pos = start;
    let mut way = match (goal.x - start.x, goal.y - start.y) {
        (1.., _) => Direction::East,
        (_, 1..) => Direction::South,
        (..=-1, _) => Direction::West,
        _ => Direction::North,
    };
    for _ in 0..LONGEST {
        if need == Need::Extra && game.rng.happens(DEAD_END)
            || !DIGGABLE.contains(pos)
            || !is_open_to_digging(game, pos)
        {
            return false;
        }
        dig_square(game, pos, need);
        if pos == goal {
            return true;
        }
        way = steer(game, pos, way, goal);
        pos = pos + way;
    }
    false
}

fn is_open_to_digging(world: &World, pos: Pos) -> bool {
    matches!(world.terrain(pos), Terrain::Stone | Terrain::Corridor | Terrain::SecretCorridor)
}

fn dig_square(game: &mut Game, pos: Pos, need: Need) {
    if !matches!(game.terrain(pos), Terrain::Stone) {
        return;
    }
    if game.rng.happens(SECRET) {
        return game.put_terrain(pos, Terrain::SecretCorridor);
    }
    game.put_terrain(pos, Terrain::Corridor);
    if need == Need::Extra && game.rng.happens(BOULDER) {
        game.place_new(ItemKind::BOULDER, pos);
    }
}

/// Turns when the goal lies more to the side than ahead, now and then when it does not, and when a room is in the way.
fn steer(game: &mut Game, pos: Pos, way: Direction, goal: Pos) -> Direction {
    let (dx, dy) = (i32::from(goal.x - pos.x), i32::from(goal.y - pos.y));
    let (ahead, aside, turn) = match way {
        Direction::East | Direction::West => {
            (dx.abs(), dy.abs(), if dy < 0 { Direction::North } else { Direction::South })
        }
        _ => (dy.abs(), dx.abs(), if dx < 0 { Direction::West } else { Direction::East }),
    };
    let wavers = ahead != aside && ahead.min(aside) > 0 && game.rng.one_in((ahead - aside).abs() + 1);
    let choices = if (aside > ahead) != wavers { [turn, way] } else { [way, turn] };
    choices.into_iter().find(|&way| is_open_to_digging(game, pos + way)).unwrap_or(turn.opposite())
}
