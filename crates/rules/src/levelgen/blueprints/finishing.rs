//! What is done to a level once its blueprint has run.

use luckstone_des::{DoorPlan, Finish, Opening};

use super::Builder;
use crate::levelgen::survey::{Access, passable};
use crate::levelgen::{doors, lairs, mazes, rooms, shops, walls, ways, weather};
use crate::prelude::*;

impl Builder<'_, '_> {
    pub(super) fn finish(&mut self) {
        if !self.has_finish(Finish::CorridorMaze) {
            walls::shape(self.game);
        }
        (0..self.game.level.rooms.len()).for_each(|room| self.settle_doors(room));
        for room in std::mem::take(&mut self.unstocked) {
            self.stock_room(room);
        }
        if self.game.is_here(LevelTrait::Deserted) {
            let keepers: Vec<_> = self.game.monsters().filter(|&it| self.game.shop_kept_by(it).is_some()).collect();
            for keeper in keepers {
                self.game.wind_up_shop(keeper);
                self.game.take_leave(keeper);
            }
        }
        if self.game.is_here(LevelTrait::Syndicate) {
            for monster in self.game.monsters().collect::<Vec<_>>() {
                if self.game[monster].name.is_some() && !self.game[monster].is_hostile() {
                    self.game[monster].status |= Status::Staff;
                }
            }
        }
        weather::add_drifts(self.game);
        for (zone, opening) in std::mem::take(&mut self.openings) {
            self.add_opening(zone, opening);
        }
        ways::complete(self.game);
        let has_square = self.game.level.traps().iter().any(|trap| trap.kind == TrapKind::VibratingSquare);
        if self.game.dungeon.is_above_the_sanctum(self.game.level.id) && !has_square {
            mazes::add_vibrating_square(self.game, &Rect::MAP.into());
        }
        if self.has_finish(Finish::WaysOut) {
            open_the_cut_off(self.game);
        }
        if self.has_finish(Finish::Solidify) {
            self.game.level.undiggable |= &!&self.mapped;
            self.game.level.unphasable |= &!&self.mapped;
        }
        if self.has_finish(Finish::Premapped) {
            premap(self.game);
        }
    }

    /// A room takes the doors that open on it. A temple or morgue that has been drawn without a door gets a secret one.
    fn settle_doors(&mut self, index: usize) {
        let room = &self.game.level.rooms[index];
        let is_door =
            |&pos: &Pos| doors::is_door(self.game.terrain(pos)) && !room.contains(pos) && !room.doors.contains(&pos);
        let opens_on_it = |&pos: &Pos| Direction::STRAIGHT.iter().any(|&way| room.contains(pos + way));
        let drawn: Vec<_> = room.floor.grown(1).squares().filter(is_door).filter(opens_on_it).collect();
        let (floor, kind) = (room.floor, room.kind);
        self.game.level.rooms[index].doors.extend(drawn);
        let is_walled_up = floor
            .grown(1)
            .squares()
            .all(|pos| floor.contains(pos) || matches!(self.game.terrain(pos), Terrain::Wall(_)));
        if is_walled_up && matches!(kind, RoomKind::Temple | RoomKind::Morgue) {
            self.room = Some(index);
            self.add_room_door(
                DoorPlan { is_secret: Some(true), state: Some(DoorState::Closed) },
                &Direction::STRAIGHT,
                None,
            );
        }
    }

    fn stock_room(&mut self, index: usize) {
        let Room { floor, kind, .. } = self.game.level.rooms[index];
        match kind {
            RoomKind::Ordinary | RoomKind::Temple | RoomKind::Swamp => {}
            _ if !self.has_room_for_items() => self.game.level.rooms[index].kind = RoomKind::Ordinary,
            RoomKind::Shop(_) => shops::stock(self.game, index),
            RoomKind::Vault => rooms::fill_vault(self.game, floor),
            _ => lairs::fill(self.game, index),
        }
    }

    fn add_opening(&mut self, zone: Zone, opening: &Opening) {
        let game = &mut *self.game;
        let ground = &Region::from(zone.within) & &!&zone.except.map(Region::from).unwrap_or_default();
        match *opening {
            Opening::Stairs(stairs) => ways::add_stairs_among(game, stairs, &ground),
            Opening::Branch => ways::add_link_among(game, &ground),
            Opening::Portal(ref name) => {
                let is_named =
                    |id: LandmarkId| game.for_role(&game.content.landmarks[id].name).eq_ignore_ascii_case(name);
                let level = game.dungeon.landmarks.iter().find(|&&(id, _)| is_named(id)).map(|&(_, level)| level);
                let pos = game.free_spot_among(&ground).or_else(|| game.spot_among(&ground));
                if let Some((level, pos)) = level.zip(pos).filter(|&(_, pos)| !game.terrain(pos).is_stairs()) {
                    ways::add_portal(game, pos, level);
                }
            }
            Opening::Landing { from_above, from_below } => {
                let level = &mut game.level;
                level.landing_from_above = from_above.then_some(zone).or(level.landing_from_above);
                level.landing_from_below = from_below.then_some(zone).or(level.landing_from_below);
            }
        }
    }
}

/// A level that is known from the start and has pits to fill is a puzzle.
fn premap(game: &mut Game) {
    game.chart_level();
    for pos in Rect::MAP.squares() {
        game.reveal_trap(pos);
        if game.has_boulder(pos) {
            game.remember(pos, Glyph::Object(ItemKind::BOULDER));
        }
    }
    if game.level.traps().iter().any(|trap| matches!(trap.kind, TrapKind::Pit | TrapKind::Hole)) {
        game.level.traits |= LevelTrait::Puzzle;
    }
}

/// Each place that cannot be walked to from the stairs gets a secret door, or failing that a tunnel.
fn open_the_cut_off(game: &mut Game) {
    let Some(start) = game.level.stairs_up.or(game.level.stairs_down) else { return };
    let mut open = passable(game, Access::OnFoot);
    for part in open.parts().collect::<Vec<_>>() {
        let reached = open.reached_from(&Region::from_iter([start]));
        let is_vault = |pos| game.level.room_at(pos).is_some_and(|room| room.kind == RoomKind::Vault);
        if part.iter().next().is_none_or(|pos| reached.contains(pos) || is_vault(pos)) {
            continue;
        }
        let tunnel = shortest_tunnel(game, &reached, &part);
        for &pos in &tunnel {
            let door = Door {
                state: DoorState::Closed,
                trapped: false,
                in_horizontal_wall: reached.contains(pos + Direction::North)
                    || reached.contains(pos + Direction::South),
            };
            let is_one_wall = tunnel.len() == 1 && matches!(game.terrain(pos), Terrain::Wall(_));
            game.put_terrain(pos, if is_one_wall { Terrain::SecretDoor(door) } else { Terrain::Floor });
            open.insert(pos);
        }
        walls::raise(game, &tunnel.into_iter().collect::<Region>().grown());
    }
    walls::shape(game);
}

/// The squares between two regions, by straight steps that keep clear of shops and other special rooms.
fn shortest_tunnel(world: &World, from: &Region, to: &Region) -> Vec<Pos> {
    let is_free = |&pos: &Pos| {
        world.level.room_at(pos).is_none_or(|room| room.kind == RoomKind::Ordinary)
            && world.drawbridge_at(pos).is_none()
    };
    let free: Region = Rect::MAP.grown(-1).squares().filter(is_free).collect();
    let mut rings = vec![*from];
    let end = loop {
        let last = rings[rings.len() - 1];
        let mut next = &last.grown_straight() & &free;
        next |= &last;
        match (&last.grown_straight() & to).iter().next() {
            Some(end) => break end,
            None if next == last => return Vec::new(),
            None => rings.push(next),
        }
    };
    let back = |pos: &mut Pos, ring: &Region| {
        *pos = Direction::STRAIGHT.iter().map(|&way| *pos + way).find(|&near| ring.contains(near))?;
        Some(*pos)
    };
    rings[1..].iter().rev().scan(end, back).filter(|&pos| !passable_as_is(world, pos)).collect()
}

fn passable_as_is(world: &World, pos: Pos) -> bool {
    world.terrain(pos).is_walkable() || doors::is_door(world.terrain(pos))
}
