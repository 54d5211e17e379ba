//! Where doors go, and what state they are in.

use super::RoomIndex;
use crate::create::Spawn;
use crate::prelude::*;

const SECRET: Chance = Chance::one_in(8);
const OPEN: Chance = Chance::one_in(5);
const SECRET_LOCKED: Chance = Chance::one_in(5);
/// Each with its least depth.
const TRAPPED: (Depth, Chance) = (5, Chance::one_in(25));
const SECRET_TRAPPED: (Depth, Chance) = (4, Chance::one_in(20));
const MIMIC_FOR_TRAP: (Depth, Chance) = (9, Chance::one_in(5));

pub(super) fn is_door(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Door(_) | Terrain::SecretDoor(_))
}

pub(super) fn is_by_door(world: &World, pos: Pos) -> bool {
    Direction::STRAIGHT.into_iter().any(|way| is_door(world.terrain(pos + way)))
}

pub(super) fn can_take_door(world: &World, pos: Pos) -> bool {
    matches!(world.terrain(pos), Terrain::Wall(WallShape::Horizontal | WallShape::Vertical)) && !is_by_door(world, pos)
}

/// The wall on that side of a floor, without its corners.
pub(super) fn wall_of(floor: Rect, side: Direction) -> Rect {
    match side {
        Direction::West => Rect { left: floor.left - 1, right: floor.left - 1, ..floor },
        Direction::East => Rect { left: floor.right + 1, right: floor.right + 1, ..floor },
        Direction::North => Rect { top: floor.top - 1, bottom: floor.top - 1, ..floor },
        _ => Rect { top: floor.bottom + 1, bottom: floor.bottom + 1, ..floor },
    }
}

/// A place for a door in that wall; failing that, a door that is already there.
pub(super) fn site_in_wall(game: &mut Game, floor: Rect, side: Direction) -> Pos {
    let wall = wall_of(floor, side);
    let first_choice = game.spot_in(wall);
    let free = [first_choice].into_iter().chain(wall.squares()).find(|&pos| can_take_door(game, pos));
    free.or_else(|| wall.squares().find(|&pos| is_door(game.terrain(pos)))).unwrap_or(first_choice)
}

pub(super) fn add_any(game: &mut Game, room: RoomIndex, pos: Pos) {
    if game.rng.happens(SECRET) { add_secret(game, room, pos) } else { add_plain(game, room, pos) }
}

pub(super) fn add_secret(game: &mut Game, room: RoomIndex, pos: Pos) {
    if is_door(game.terrain(pos)) {
        return add_plain(game, room, pos);
    }
    let state = if locks_here(game, SECRET_LOCKED) { DoorState::Locked } else { DoorState::Closed };
    let door = Door { state, trapped: happens_here(game, SECRET_TRAPPED), ..doorway(game, room, pos) };
    game.put_terrain(pos, Terrain::SecretDoor(door));
}

pub(super) fn add_plain(game: &mut Game, room: RoomIndex, pos: Pos) {
    let doorway = doorway(game, room, pos);
    let mut door = doorway.with(roll_state(game));
    door.trapped = door.is_shut() && happens_here(game, TRAPPED);
    if door.trapped
        && happens_here(game, MIMIC_FOR_TRAP)
        && let Some(mimic) = game.random_of_class(MonsterClass::Mimic)
    {
        game.put_terrain(pos, Terrain::Door(doorway));
        game.settle(Spawn::of(mimic), pos);
    } else if game.occupant(pos).is_none() {
        game.put_terrain(pos, Terrain::Door(door));
    }
}

/// Lists a gap in a room's wall as one of its doors, the latest first.
pub(super) fn doorway(game: &mut Game, room: RoomIndex, pos: Pos) -> Door {
    let room = &mut game.level.rooms[room];
    if !room.doors.contains(&pos) {
        room.doors.insert(0, pos);
    }
    let in_horizontal_wall = !(room.floor.top..=room.floor.bottom).contains(&pos.y);
    Door { state: DoorState::Missing, trapped: false, in_horizontal_wall }
}

pub(super) fn roll_state(game: &mut Game) -> DoorState {
    let rules = &game.world.content.switches.doors;
    if !game.rng.happens(rules.hung) {
        DoorState::Missing
    } else if game.rng.happens(OPEN) {
        DoorState::Open
    } else if locks_here(game, rules.locked) {
        DoorState::Locked
    } else {
        DoorState::Closed
    }
}

fn locks_here(game: &mut Game, chance: Chance) -> bool {
    let least_depth = game.content.switches.doors.locked_from;
    (least_depth == 0 || game.depth() >= least_depth.into()) && game.rng.happens(chance)
}

fn happens_here(game: &mut Game, (least_depth, chance): (Depth, Chance)) -> bool {
    game.difficulty() >= least_depth && game.rng.happens(chance)
}
