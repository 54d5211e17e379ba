//! Dens: rooms that open off others by one shut door, where a pack has them.

use super::{RoomIndex, doors, rooms};
use crate::create::Dealer;
use crate::prelude::*;

const TRIES: usize = 40;
const MOST_DENS: i32 = 20;

pub(super) fn add_dens(game: &mut Game) {
    let (content, depth, hosts) = (game.content, game.depth(), game.level.rooms.len());
    let Some(rules) = content.switches.doors.dens else { return };
    for _ in 0..game.rng.roll(rules.per_level).min(MOST_DENS) {
        let found_here =
            content.dens.iter().filter(|(_, den)| (den.depths[0].into()..=den.depths[1].into()).contains(&depth));
        let Some(kind) = game.rng.weighted(found_here.map(|(kind, den)| (kind, den.weight.into()))) else { return };
        if let Some((host, door, floor)) = (0..TRIES).find_map(|_| find_site(game, hosts, content.dens[kind].size)) {
            build(game, kind, host, door, floor);
        }
    }
}

/// Solid rock behind a wall of an ordinary room.
fn find_site(game: &mut Game, hosts: usize, size: DenSize) -> Option<(RoomIndex, Pos, Rect)> {
    let (host, outward) = (game.rng.below(hosts as i32) as usize, game.rng.pick(&Direction::STRAIGHT)?);
    let Room { floor: room, kind, .. } = *game.level.rooms.get(host)?;
    let wall = doors::wall_of(room, outward);
    let door = game.spot_in(wall);
    let (width, height) = match size {
        DenSize::Small => (game.rng.between(2..=3) as i8, 2),
        DenSize::Large => (game.rng.between(5..=7) as i8, game.rng.between(3..=4) as i8),
    };
    let (across, down) = (game.rng.below(width.into()) as i8, game.rng.below(height.into()) as i8);
    let (left, top) = match outward {
        Direction::West => (door.x - width, door.y - down),
        Direction::East => (door.x + 1, door.y - down),
        Direction::North => (door.x - across, door.y - height),
        _ => (door.x - across, door.y + 1),
    };
    let floor = Rect { left, top, right: left + width - 1, bottom: top + height - 1 };
    let is_clear = |pos: Pos| match game.terrain(pos) {
        Terrain::Stone => true,
        Terrain::Wall(_) => room.grown(1).contains(pos),
        _ => false,
    };
    let inland = Rect::MAP.grown(-1);
    if !inland.contains(floor.corner()) || !inland.contains(Pos::new(floor.right, floor.bottom)) {
        return None;
    }
    let is_fit =
        kind == RoomKind::Ordinary && doors::can_take_door(game, door) && floor.grown(1).squares().all(is_clear);
    is_fit.then_some((host, door, floor))
}

fn build(game: &mut Game, kind: DenId, host: RoomIndex, door: Pos, floor: Rect) {
    let shared: Vec<_> = floor.grown(1).squares().map(|pos| (pos, game.terrain(pos))).collect();
    let room = rooms::build(game, floor, RoomKind::Ordinary);
    for (pos, wall) in shared.into_iter().filter(|&(_, terrain)| terrain != Terrain::Stone) {
        game.put_terrain(pos, wall);
    }
    game.fill_light(&floor.grown(1).into(), true);
    doors::doorway(game, room, door);
    let shut = doors::doorway(game, host, door).with(DoorState::Closed);
    game.put_terrain(door, Terrain::Door(shut));
    let den = &game.world.content.dens[kind];
    for item in Dealer::default().all(game, &den.loot) {
        let pos = game.spot_in(floor);
        game.place(item, pos);
    }
    let waves_left = game.rng.roll(den.waves).clamp(0, u8::MAX.into()) as u8;
    game.level.dens.push(DenState { kind, door, floor, waves_left, is_roused: false });
}
