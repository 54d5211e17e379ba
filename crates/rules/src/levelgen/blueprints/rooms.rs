//! Rooms and regions, with their doors and corridors.

use luckstone_des::{CorridorEnd, DoorPlan, Outline, RoomPlan};

use super::{Builder, Flow};
use crate::levelgen::plots::Purpose;
use crate::levelgen::{RoomIndex, corridors, doors, rooms};
use crate::prelude::*;

const MOST_ROOMS: usize = 100;
const TRIES: usize = 100;
/// Rooms are placed on a grid of this many cells each way.
const CELLS: i32 = 5;

impl<'a> Builder<'a, '_> {
    /// One that does not fit is left out, with all that is in it.
    pub(super) fn add_room(&mut self, plan: &'a RoomPlan) -> Flow {
        let kind = if self.game.rng.percent(plan.percent) { plan.kind } else { RoomKind::Ordinary };
        let is_lit = self.is_lit(plan.light);
        let room = match &plan.outline {
            Outline::Marked { area, is_irregular } => {
                let area = self.area(area);
                let shape = is_irregular.then(|| self.floor_around(area.corner()));
                self.light_up(&shape.unwrap_or(area.into()), is_lit);
                let is_only_light = kind == RoomKind::Ordinary && shape.is_none() && plan.is_filled;
                if is_only_light && plan.body.is_empty() { None } else { self.mark_room(area, shape, kind) }
            }
            &Outline::Placed { cell, alignment, size } => {
                let room =
                    self.find_floor(cell, alignment, size, kind).and_then(|floor| self.wall_in(floor, kind, is_lit));
                self.joined.extend(room.filter(|_| plan.is_joined && kind != RoomKind::Vault));
                room
            }
            &Outline::Inner { corner, size } => {
                self.inner_floor(corner, size).and_then(|floor| self.wall_in(floor, kind, is_lit))
            }
        };
        let Some(room) = room else { return Ok(()) };
        if let Some(outer) = self.room {
            self.game.level.rooms[outer].has_rooms = true;
        }
        if plan.is_filled {
            self.unstocked.push(room);
        }
        let outer = self.room.replace(room);
        let flow = self.run(&plan.body);
        self.room = outer;
        flow
    }

    fn floor_around(&self, start: Pos) -> Region {
        let kind = self.game.terrain(start);
        let alike = self.game.squares_where(|terrain| terrain == kind || terrain.is_room() && kind.is_room());
        (&alike & &!&self.boundaries).reached_from(&Region::from_iter([start]))
    }

    /// Light reaches the walls too, and lava always shines.
    fn light_up(&mut self, squares: &Region, is_lit: bool) {
        if is_lit {
            return self.game.fill_light(&squares.grown(), true);
        }
        let dark = squares
            .iter()
            .filter(|&pos| self.game.level.is_lit(pos) && self.game.terrain(pos) != Terrain::Lava)
            .collect();
        self.game.fill_light(&dark, false);
    }

    fn mark_room(&mut self, area: Rect, shape: Option<Region>, kind: RoomKind) -> Option<RoomIndex> {
        let floor = shape.map_or(Some(area), |shape| shape.bounds())?;
        let rooms = &mut self.game.level.rooms;
        (rooms.len() < MOST_ROOMS).then(|| {
            rooms.push(Room { shape: shape.map(Box::new), ..Room::new(floor, kind) });
            rooms.len() - 1
        })
    }

    fn wall_in(&mut self, floor: Rect, kind: RoomKind, is_lit: bool) -> Option<RoomIndex> {
        let is_clear = floor.grown(1).squares().all(|pos| !self.game.terrain(pos).is_stairs());
        (is_clear && self.game.level.rooms.len() < MOST_ROOMS).then(|| {
            self.light_up(&floor.into(), is_lit);
            rooms::build(self.game, floor, kind)
        })
    }

    fn find_floor(
        &mut self,
        cell: Option<[i32; 2]>,
        alignment: Option<[i32; 2]>,
        size: Option<[i32; 2]>,
        kind: RoomKind,
    ) -> Option<Rect> {
        if (cell, alignment, size) == (None, None, None) || kind == RoomKind::Vault {
            return self.plots.claim(self.game, if kind == RoomKind::Vault { Purpose::Vault } else { Purpose::Room });
        }
        (0..TRIES).find_map(|_| {
            let rng = &mut self.game.rng;
            let [column, row] = cell.unwrap_or_else(|| [rng.die(CELLS), rng.die(CELLS)]);
            let [width, height] = size.unwrap_or_else(|| [rng.between(3..=17), rng.between(2..=9)]);
            let [across, down] = alignment.unwrap_or_else(|| [2 * rng.below(3), 2 * rng.below(3)]);
            let (left, top) = (place(column, across, width, WIDTH), place(row, down, height, HEIGHT));
            let floor = Rect { left, top, right: left + width as i8 - 1, bottom: top + height as i8 - 1 };
            self.plots.take(floor).then_some(floor)
        })
    }

    /// A random one shares a wall with the outer room, or leaves a passage.
    fn inner_floor(&mut self, corner: Option<[i32; 2]>, size: Option<[i32; 2]>) -> Option<Rect> {
        let (outer, rng) = (self.game.level.rooms[self.room?].floor, &mut self.game.rng);
        let [width, height] = size.unwrap_or_else(|| [rng.die(outer.width() - 3), rng.die(outer.height() - 3)]);
        let [x, y] =
            corner.unwrap_or_else(|| [rng.below(outer.width() - width - 1), rng.below(outer.height() - height - 1)]);
        let snapped = |at: i32, size: i32, room: i32| if at == 1 { 0 } else { at + i32::from(at + size + 1 == room) };
        let (x, y) = (snapped(x, width, outer.width()), snapped(y, height, outer.height()));
        let fits = outer.width().min(outer.height()) >= 4
            && x.min(y) >= 0
            && x + width <= outer.width()
            && y + height <= outer.height();
        fits.then(|| super::values::area_from(outer.corner(), [x, y, x + width - 1, y + height - 1]))
    }

    /// An inner room's door opens on the outer room if it can.
    pub(super) fn add_room_door(&mut self, door: DoorPlan, walls: &[Direction], along: Option<i32>) {
        let Some(room) = self.room else { return };
        let (floor, world) = (self.game.level.rooms[room].floor, &*self.game.world);
        let sites = walls.iter().flat_map(|&side| {
            let squares = doors::wall_of(floor, side).squares().zip(0..);
            squares.filter(move |&(_, at)| along.is_none_or(|along| along == at)).map(move |(pos, _)| (pos, side))
        });
        let sites: Vec<_> = sites.filter(|&(pos, _)| doors::can_take_door(world, pos)).collect();
        let inward: Vec<_> = sites.iter().copied().filter(|&(pos, side)| world.terrain(pos + side).is_room()).collect();
        if let Some((pos, _)) = self.game.rng.pick(if inward.is_empty() { &sites } else { &inward }) {
            doors::doorway(self.game, room, pos);
            self.put_door(pos, door);
        }
    }

    pub(super) fn add_corridor(&mut self, ends: [CorridorEnd; 2]) {
        let [Some(from), Some(to)] = ends.map(|end| self.joined.get(end.room).copied()) else { return };
        let outside = |room: RoomIndex, door: Option<(Direction, usize)>| {
            let (side, nth) = door?;
            let mut doors = doors::wall_of(self.game.level.rooms[room].floor, side)
                .squares()
                .filter(|&pos| doors::is_door(self.game.terrain(pos)));
            Some(doors.nth(nth)? + side)
        };
        match (outside(from, ends[0].door), outside(to, ends[1].door)) {
            (Some(start), Some(goal)) => corridors::dig_between(self.game, start, goal),
            _ => corridors::join_rooms(self.game, &[from, to]),
        }
    }
}

/// Where a room starts along one side of the level.
fn place(cell: i32, quarters: i32, size: i32, extent: i8) -> i8 {
    let extent = i32::from(extent);
    let start = (cell - 1) * extent / CELLS + 1 + (extent / CELLS - size) * quarters / 4;
    (if start + size + 1 > extent { extent - size - 3 } else { start }).max(2) as i8
}
