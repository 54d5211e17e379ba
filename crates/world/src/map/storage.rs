//! Levels that the hero is not on: lifted out of the arenas whole, and shared between snapshots.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Level, LevelId, Pos};
use crate::things::{Actor, Creature, Holder, Item, ItemId};
use crate::trade::Claim;
use crate::world::{Turn, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredLevel {
    pub level: Level,
    monsters: Vec<StoredMonster>,
    items: Vec<StoredItem>,
}

impl StoredLevel {
    pub(crate) fn loose_items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().map(|stored| &stored.item)
    }
}

/// A monster with its pack, on no level in play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredMonster {
    pub creature: Creature,
    pack: Vec<StoredItem>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredItem {
    item: Item,
    contents: Vec<StoredItem>,
}

/// An item under the floor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Buried {
    pub pos: Pos,
    pub stored: StoredItem,
    pub rots_at: Option<Turn>,
}

impl Buried {
    pub fn has_rotted(&self, now: Turn) -> bool {
        self.rots_at.is_some_and(|due| due <= now)
    }
}

/// Something on its way to another level, to arrive when the hero next does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Migrant {
    Monster(Box<StoredMonster>, Journey),
    Item(StoredItem),
    /// An item that went down the stairs or the ladder of that level.
    Tumbling(StoredItem, LevelId, super::Terrain),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Journey {
    pub began: Turn,
    /// It set out from inside the Wizard's tower.
    pub is_warded: bool,
    /// The level that it left and the terrain that it left from, if it took stairs, a ladder or a portal.
    pub by_stairs_from: Option<(LevelId, super::Terrain)>,
}

impl StoredItem {
    pub fn kind(&self) -> luckstone_content::ItemKind {
        self.item.kind
    }
}

impl World {
    /// Whether a shop on any level that has been visited has its keeper in it.
    pub fn is_tended(&self, level: &Level, shop: crate::ShopId) -> bool {
        let Some(stored) = self.other_levels.get(&level.id).filter(|_| level.id != self.level.id) else {
            return self.attendant_of(shop).is_some();
        };
        stored.monsters.iter().any(|StoredMonster { creature, .. }| {
            creature.keeper.is_some_and(|keeper| (keeper.home, keeper.shop) == (level.id, shop))
                && level.shops[usize::from(shop)].premises.contains(creature.pos)
        })
    }
}

impl StoredMonster {
    pub fn carries(&self, kind: luckstone_content::ItemKind) -> bool {
        self.pack.iter().any(|stored| stored.item.kind == kind)
    }
}

impl StoredLevel {
    pub(super) fn creatures(&mut self) -> impl Iterator<Item = &mut Creature> {
        self.monsters.iter_mut().map(|monster| &mut monster.creature)
    }

    /// All of them: on the floor, buried, carried, or inside others.
    pub(super) fn change_items(&mut self, mut change: impl FnMut(&mut Item)) {
        let carried = self.monsters.iter_mut().flat_map(|monster| &mut monster.pack);
        let buried = self.level.buried.iter_mut().map(|buried| &mut buried.stored);
        let mut pending: Vec<_> = self.items.iter_mut().chain(carried).chain(buried).collect();
        while let Some(stored) = pending.pop() {
            change(&mut stored.item);
            pending.extend(&mut stored.contents);
        }
    }
}

impl World {
    /// Puts the current level away and makes `id` current, with the hero on no square yet.
    /// Returns whether it existed; if not, it is solid rock.
    pub fn switch_level(&mut self, id: LevelId) -> bool {
        let left = self.store_level(id);
        self.other_levels.insert(left.level.id, Arc::new(left));
        let stored = self.other_levels.remove(&id).map(Arc::unwrap_or_clone);
        let existed = stored.is_some();
        match stored {
            Some(stored) => self.restore_level(stored),
            None => self.touch_all(),
        }
        existed
    }

    /// Throws the current level away with all that is on it, and leaves solid rock.
    pub fn raze_level(&mut self) {
        self.store_level(self.level.id);
        self.touch_all();
    }

    /// Takes the current level away, and leaves solid rock called `next` in its place.
    pub(super) fn store_level(&mut self, next: LevelId) -> StoredLevel {
        self.lift_creature(crate::HERO);
        let monsters = self.monsters().collect::<Vec<_>>().into_iter().map(|actor| self.store_monster(actor)).collect();
        let (littered, mut items) = (self.index.littered, Vec::with_capacity(self.index.littered.len() * 2));
        littered.iter().for_each(|pos| self.lift_out(self.index.piles[pos], &mut items));
        self.sweep();

        let rock = self.planned_level(next);
        let mut level = std::mem::replace(&mut self.level, rock);
        level.last_visited = self.turn;
        self.index.clear();
        self.lights_changed();
        StoredLevel { level, monsters, items }
    }

    pub(super) fn restore_level(&mut self, StoredLevel { level, monsters, items }: StoredLevel) {
        self.level = level;
        items.into_iter().rev().for_each(|stored| _ = self.restore_into(stored.item.holder, stored));
        monsters.into_iter().for_each(|stored| _ = self.restore_monster(stored.creature.pos, stored));
        self.reindex();
    }

    /// Takes out every level, to be saved apart. Of the current one that is only the map: what is on it keeps its ids.
    pub fn take_levels(&mut self) -> Vec<Arc<StoredLevel>> {
        let rock = Level::solid(self.level.id);
        let map = StoredLevel { level: std::mem::replace(&mut self.level, rock), monsters: vec![], items: vec![] };
        std::mem::take(&mut self.other_levels).into_values().chain([Arc::new(map)]).collect()
    }

    /// Undoes `take_levels` for one of them.
    pub fn put_level_back(&mut self, stored: Arc<StoredLevel>) {
        if stored.level.id == self.level.id {
            self.level = Arc::unwrap_or_clone(stored).level;
        } else {
            self.other_levels.insert(stored.level.id, stored);
        }
    }

    /// Wipes the hero's map of a level that they are not on.
    pub fn forget_level(&mut self, id: LevelId) {
        if let Some(stored) = self.other_levels.get_mut(&id) {
            let level = &mut Arc::make_mut(stored).level;
            level.forget(|_| true);
            level.annotation = None;
        }
    }

    /// Takes a monster off the level; its id is no longer good.
    pub fn store_monster(&mut self, actor: Actor) -> StoredMonster {
        let mut pack = Vec::with_capacity(self.pack(actor).count());
        let first = self[actor].pack.take();
        self.lift_out(first, &mut pack);
        self[actor].equipment = Default::default();
        self.lights_changed();
        let creature = self[actor];
        self.remove_creature(actor);
        StoredMonster { creature, pack }
    }

    /// Puts a stored monster on a vacant square, under a new id.
    pub fn restore_monster(&mut self, pos: Pos, stored: StoredMonster) -> Actor {
        let actor = self.add_creature(Creature { pos, ..stored.creature });
        for held in stored.pack.into_iter().rev() {
            let slot = held.item.slot;
            let item = self.restore_into(Holder::Pack(actor), held);
            if let Some(slot) = slot {
                self.put_in_slot(actor, slot, item);
            }
        }
        actor
    }

    /// Puts a stored monster back under the hero.
    pub fn restore_steed(&mut self, stored: StoredMonster) {
        let pos = self.hero_pos();
        self.lift_creature(crate::HERO);
        let steed = self.restore_monster(pos, stored);
        self.seat_hero_on(steed);
        self.recount_properties(crate::HERO);
    }

    /// Takes an item, with all that it holds, out of play; its id is no longer good.
    pub fn store_item(&mut self, id: ItemId) -> StoredItem {
        let (first, mut contents) = (self[id].contents.take(), Vec::new());
        self.lift_out(first, &mut contents);
        let item = self[id];
        self.discard_item(id);
        StoredItem { item, contents }
    }

    /// Brings a stored item back under a new id, held by nothing.
    pub fn restore_item(&mut self, stored: StoredItem) -> ItemId {
        // Whatever shop it was on its way from is on another level.
        let claim = if stored.item.claim == Claim::NoCharge { Claim::NoCharge } else { Claim::None };
        let id = self.add_item(Item { claim, ..stored.item });
        stored.contents.into_iter().rev().for_each(|inner| _ = self.restore_into(Holder::Container(id), inner));
        id
    }

    /// Takes a whole list of items out of play. Whatever held it must be made to forget it.
    fn lift_out(&mut self, mut next: Option<ItemId>, stored: &mut Vec<StoredItem>) {
        while let Some(id) = next {
            let (item, mut contents) = (self[id], Vec::new());
            if item.contents.is_some() {
                self.lift_out(item.contents, &mut contents);
            }
            stored.push(StoredItem { item: Item { next: None, contents: None, ..item }, contents });
            let record = &mut self[id];
            (record.holder, record.slot, record.next, record.contents) = (Holder::Gone, None, None, None);
            self.discarded.push(id);
            next = item.next;
        }
    }

    fn restore_into(&mut self, holder: Holder, stored: StoredItem) -> ItemId {
        let id = self.restore_item(stored);
        self.link(id, holder);
        id
    }
}
