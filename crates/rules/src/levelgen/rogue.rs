//! Rooms laid out as in Rogue: three by three, with crossings where a room is missing.

use super::{doors, rooms};
use crate::create::Spawn;
use crate::prelude::*;

const CELL: (i8, i8) = (26, 7);
const ROOM_IS_MISSING: Chance = Chance::one_in(5);
const ROOM_IS_LIT: Chance = Chance::one_in(7);
const LOOP: Chance = Chance::one_in(10);
const SECRET: Chance = Chance::one_in(50);

/// A room's floor, or the one square of a crossing.
#[derive(Clone, Copy)]
struct Cell {
    floor: Rect,
    room: Option<super::RoomIndex>,
}

pub(super) fn lay_out(game: &mut Game) {
    let cells: Vec<Cell> = (0..9).map(|index| add_cell(game, index)).collect();
    let mut borders: Vec<_> = (0..9)
        .filter(|index| index % 3 < 2)
        .map(|index| (index, index + 1))
        .chain((0..6).map(|index| (index, index + 3)))
        .collect();
    game.rng.shuffle(&mut borders);
    let mut networks: [usize; 9] = std::array::from_fn(|index| index);
    for (first, second) in borders {
        let (kept, lost) = (networks[first], networks[second]);
        if kept != lost || game.rng.happens(LOOP) {
            networks.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
            connect(
                game,
                cells[first],
                cells[second],
                if second == first + 1 { Direction::East } else { Direction::South },
            );
        }
    }
}

fn add_cell(game: &mut Game, index: i8) -> Cell {
    let corner = Pos::new(1 + index % 3 * CELL.0, index / 3 * CELL.1);
    let space =
        Rect { left: corner.x + 2, top: corner.y + 1, right: corner.x + CELL.0 - 3, bottom: corner.y + CELL.1 - 3 };
    let is_needed = index >= 7 && game.level.rooms.len() < 2;
    if game.rng.happens(ROOM_IS_MISSING) && !is_needed {
        return Cell { floor: Rect::around(game.spot_in(space), 0), room: None };
    }
    let (across, down) =
        (game.rng.between(1..=space.width() - 1) as i8, game.rng.between(1..=space.height() - 1) as i8);
    let Pos { x: left, y: top } =
        game.spot_in(Rect { right: space.right - across, bottom: space.bottom - down, ..space });
    let floor = Rect { left, top, right: left + across, bottom: top + down };
    let room = rooms::build(game, floor, RoomKind::Ordinary);
    if game.rng.happens(ROOM_IS_LIT) {
        rooms::light(game, floor);
    }
    Cell { floor, room: Some(room) }
}

/// Out of one cell, across at some point between them, and into the other.
fn connect(game: &mut Game, from: Cell, to: Cell, way: Direction) {
    let (start, end) = (exit(game, from, way), exit(game, to, way.opposite()));
    let bend = game.spot_in(Rect::spanning(start, end));
    let turns = if way == Direction::East {
        [start, Pos::new(bend.x, start.y), Pos::new(bend.x, end.y), end]
    } else {
        [start, Pos::new(start.x, bend.y), Pos::new(end.x, bend.y), end]
    };
    for pos in turns.windows(2).flat_map(|leg| Rect::spanning(leg[0], leg[1]).squares()) {
        if game.terrain(pos) == Terrain::Stone {
            let terrain = if game.rng.happens(SECRET) { Terrain::SecretCorridor } else { Terrain::Corridor };
            game.put_terrain(pos, terrain);
        }
    }
}

/// Where a corridor leaves a cell. Rogue has no doors.
fn exit(game: &mut Game, cell: Cell, way: Direction) -> Pos {
    let Some(room) = cell.room else { return game.spot_in(cell.floor) };
    let pos = doors::site_in_wall(game, cell.floor, way);
    let doorway = doors::doorway(game, room, pos);
    game.put_terrain(pos, Terrain::Door(doorway));
    pos + way
}

/// An adventurer from that older game lies here, with what he set out with.
pub(super) fn add_ghost(game: &mut Game) {
    let room = game.random_room();
    let pos = game.spot_in(game.level.rooms[room].floor);
    let Some(ghost) = game.settle(Spawn::of(SpeciesId::GHOST).asleep(), pos) else { return };
    game[ghost].name = game.intern("Rodney");
    let gear = &game.world.content.loadouts[LoadoutId::ROGUE_S_REMAINS].gear;
    for item in crate::create::Dealer::default().all(game, gear) {
        game.place(item, pos);
    }
}
