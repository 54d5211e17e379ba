//! What is on each square of the current level. All of it follows from the level and the arenas, so none is saved.

use luckstone_content::ItemTrait;

use super::{Actor, Holder, ItemId, Status};
use crate::map::{Grid, Pos, Rect, Region};
use crate::world::World;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SquareIndex {
    pub(crate) occupants: Grid<Option<Actor>>,
    pub(crate) piles: Grid<Option<ItemId>>,
    pub(crate) occupied: Region,
    pub(crate) littered: Region,
    pub(crate) trapped: Region,
    pub(crate) boulders: Region,
    /// Where light passes.
    pub(crate) clear: Region,
}

impl Default for SquareIndex {
    fn default() -> Self {
        let none = Region::default();
        let (occupants, piles) = Default::default();
        Self { occupants, piles, occupied: none, littered: none, trapped: none, boulders: none, clear: none }
    }
}

impl SquareIndex {
    /// Empties it, at a cost that follows how much was in it.
    pub(crate) fn clear(&mut self) {
        self.occupied.iter().for_each(|pos| self.occupants[pos] = None);
        self.littered.iter().for_each(|pos| self.piles[pos] = None);
        for region in [&mut self.occupied, &mut self.littered, &mut self.trapped, &mut self.boulders, &mut self.clear] {
            *region = Region::default();
        }
    }
}

impl World {
    #[inline]
    pub fn has_boulder(&self, pos: Pos) -> bool {
        self.index.boulders.contains(pos)
    }

    /// The squares with items on them.
    #[inline]
    pub fn littered(&self) -> &Region {
        &self.index.littered
    }

    #[inline]
    pub(crate) fn reindex_square(&mut self, pos: Pos) {
        let boulder =
            self.index.piles[pos].is_some() && self.pile(pos).any(|item| self.def(item).is(ItemTrait::BlocksSight));
        let clear = !boulder && !self.level.terrain[pos].blocks_sight();
        self.index.littered.set(pos, self.index.piles[pos].is_some());
        self.index.boulders.set(pos, boulder);
        if clear != self.index.clear.contains(pos) {
            self.index.clear.set(pos, clear);
            self.view.sight_is_stale = true;
        }
        self.touch(pos);
    }

    pub(crate) fn reindex(&mut self) {
        self.index = SquareIndex::default();
        for (id, creature) in self.creatures.iter() {
            if creature.pos.on_map() && !creature.is(Status::Gone) && self.hero.ride.is_none_or(|ride| ride.steed != id)
            {
                self.index.occupants[creature.pos] = Some(id);
                self.index.occupied.insert(creature.pos);
            }
        }
        for (worm, &pos) in self.tails.iter().flat_map(|tail| tail.squares.iter().map(|pos| (tail.worm, pos))) {
            self.index.occupants[pos] = Some(worm);
            self.index.occupied.insert(pos);
        }
        let mut beneath: Vec<_> = self.items.iter().filter_map(|(_, item)| item.next).collect();
        beneath.sort_unstable_by_key(|id| id.slot_number());
        for (id, item) in self.items.iter() {
            if let Holder::Floor(pos) = item.holder
                && beneath.binary_search_by_key(&id.slot_number(), |id| id.slot_number()).is_err()
            {
                self.index.piles[pos] = Some(id);
            }
        }
        self.level.traps.iter().for_each(|trap| self.index.trapped.insert(trap.pos));
        for pos in Rect::MAP.squares() {
            if self.index.piles[pos].is_some() || !self.level.terrain[pos].is_solid() {
                self.reindex_square(pos);
            }
        }
        self.view.may_have_lights = true;
        self.touch_all();
    }
}
