//! The making of levels: rooms, the corridors between them, and what they hold.

mod closets;
mod corridors;
mod doors;
mod furnishing;
mod lairs;
mod plots;
mod rooms;
mod shops;
mod special;
mod temples;
mod traps;

pub(crate) use lairs::courtier;

use crate::prelude::*;

/// Fills the current level, which is solid rock, from its own random stream.
pub(crate) fn generate(game: &mut Game) {
    let LevelId { branch, number } = game.level.id;
    let stream = Rng::new(game.seeds.levels, (1 + branch.index() as u64) << 8 | u64::from(number));
    let in_play = std::mem::replace(&mut game.rng, stream);
    let mut site = rooms::lay_out(game);
    rooms::add_stairs(game);
    corridors::join_rooms(game);
    closets::add_closets(game);
    rooms::add_vault(game, &mut site);
    special::add_special_room(game);
    furnishing::furnish_rooms(game);
    game.rng = in_play;
}

/// The place of a room in its level's list.
type RoomIndex = usize;

impl Game<'_> {
    fn is_past_medusa(&self) -> bool {
        let medusa = self.dungeon.level_of(LandmarkId::MEDUSA);
        medusa.is_some_and(|medusa| medusa.branch == self.level.id.branch && self.level.id > medusa)
    }

    fn random_room(&mut self) -> RoomIndex {
        let rooms = self.level.rooms.len();
        self.rng.below(rooms as i32) as usize
    }

    fn spot_in(&mut self, area: Rect) -> Pos {
        let (dx, dy) = (self.rng.below(area.width()), self.rng.below(area.height()));
        Pos::new(area.left + dx as i8, area.top + dy as i8)
    }

    fn spot_where(&mut self, area: Rect, suits: impl Fn(&World, Pos) -> bool) -> Option<Pos> {
        let spots: Vec<_> = area.squares().filter(|&pos| suits(self, pos)).collect();
        self.rng.pick(&spots)
    }

    fn place_new(&mut self, kind: ItemKind, pos: Pos) -> Option<ItemId> {
        let item = self.new_item(kind);
        self.place(item, pos)
    }

    fn place_random(&mut self, class: Option<ItemClass>, pos: Pos) {
        let item = self.random_item(class);
        self.place(item, pos);
    }

    fn place_gold(&mut self, amount: i32, pos: Pos) {
        let gold = self.new_gold(amount as u32);
        self.place(gold, pos);
    }

    fn place_box(&mut self, pos: Pos) {
        let kind = if self.rng.one_in(3) { ItemKind::CHEST } else { ItemKind::LARGE_BOX };
        self.place_new(kind, pos);
    }

    /// Unlike `spawn`, this gives up if the square is taken.
    fn settle(&mut self, spawn: crate::create::Spawn, pos: Pos) -> Option<Actor> {
        if self.occupant(pos).is_some() { None } else { self.spawn(spawn.at(pos)) }
    }
}

/// Bare floor, with no furniture or trap.
fn is_bare(world: &World, pos: Pos) -> bool {
    world.terrain(pos) == Terrain::Floor && world.trap_at(pos).is_none()
}

fn holds(room: &Room, stairs: Option<Pos>) -> bool {
    stairs.is_some_and(|pos| room.floor.contains(pos))
}

/// An ordinary room without stairs.
fn is_spare(level: &Level, room: &Room) -> bool {
    room.kind == RoomKind::Ordinary && !holds(room, level.stairs_up) && !holds(room, level.stairs_down)
}
