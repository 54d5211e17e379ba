//! Closets: single squares behind a room's top or bottom wall.

use super::{RoomIndex, doors};
use crate::prelude::*;

const TRIES: usize = 8;
const LEVEL_TELEPORTERS_FROM: Depth = 16;
const TRAP_DOOR_DEPTHS: std::ops::RangeInclusive<Depth> = 6..=24;
const TRAPPED: Chance = Chance::one_in(6);
const HIDDEN: Chance = Chance::one_in(4);
const SEALED: Chance = Chance::one_in(7);
const IN_PLAIN_SIGHT: Chance = Chance::one_in(5);
const BARRED: Chance = Chance::one_in(5);
const WEAR_ON_WARNING: i32 = 5;

pub(super) fn add_closets(game: &mut Game) {
    let (depth, rooms) = (game.depth(), game.level.rooms.len() as i32);
    let mut traps = [
        (depth >= LEVEL_TELEPORTERS_FROM).then_some(TrapKind::LevelTeleport),
        TRAP_DOOR_DEPTHS.contains(&depth).then_some(TrapKind::TrapDoor),
    ];
    for _ in 0..game.rng.die(rooms / 2 + 1) {
        let trap = traps.iter_mut().find_map(|unused| unused.take_if(|_| game.rng.happens(TRAPPED)));
        add_closet(game, trap);
    }
}

pub(super) fn add_closet(game: &mut Game, trap: Option<TrapKind>) {
    let Some((room, door, outward)) = (0..TRIES).find_map(|_| find_site(game)) else { return };
    let closet = door + outward;
    if trap.is_some() || game.rng.happens(HIDDEN) {
        game.put_terrain(closet, Terrain::SecretCorridor);
        doors::add_secret(game, room, door);
    } else {
        game.put_terrain(closet, Terrain::Corridor);
        if game.rng.happens(SEALED) {
            stock_cell(game, door, closet);
        } else if game.rng.happens(IN_PLAIN_SIGHT) {
            doors::add_plain(game, room, door);
        } else {
            doors::add_secret(game, room, door);
        }
    }
    if let Some(kind) = trap {
        game.put_trap(Trap { once: true, ..Trap::new(kind, closet) });
        let warning = if kind == TrapKind::TrapDoor { "Vlad was here" } else { "ad aerarium" };
        let threshold = door + outward.opposite();
        game.engrave(threshold, warning.to_owned(), Medium::Dust);
        game.scuff_engraving(threshold, WEAR_ON_WARNING);
    }
}

/// A room with one door is mostly passed over, since a second would keep it from being a shop.
fn find_site(game: &mut Game) -> Option<(RoomIndex, Pos, Direction)> {
    let index = game.random_room();
    let room = &game.level.rooms[index];
    let (floor, has_one_door) = (room.floor, room.doors.len() == 1);
    if room.kind != RoomKind::Ordinary || has_one_door && !game.rng.one_in(5) {
        return None;
    }
    let outward = if game.rng.one_in(2) { Direction::South } else { Direction::North };
    let door = doors::site_in_wall(game, floor, outward);
    let is_clear =
        game.terrain(door + outward) == Terrain::Stone && game.terrain(door + outward.opposite()) == Terrain::Floor;
    is_clear.then_some((index, door, outward))
}

/// A closet with no door holds the means to leave it.
fn stock_cell(game: &mut Game, wall: Pos, cell: Pos) {
    if game.rng.happens(BARRED) && !doors::is_door(game.terrain(wall)) {
        game.put_terrain(wall, Terrain::Bars);
        if !game.rng.one_in(3) {
            let prisoner = game.random_of_class(MonsterClass::Human).unwrap_or(SpeciesId::HUMAN);
            let corpse = game.new_corpse(prisoner);
            game.place(corpse, cell);
        }
    }
    game.place_new(ItemKind::SCROLL_OF_TELEPORTATION, cell);
    if game.rng.one_in(3) {
        game.place_random(None, cell);
    }
}
