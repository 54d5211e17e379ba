//! Whether the records of a stored world point at one another soundly, so that following them comes to an end.

use crate::things::{HERO, Holder, ItemId};
use crate::world::World;

impl World {
    /// Says what is wrong, if anything. It asks nothing of the indexes, so it may come before `reattach`.
    pub fn check_links(&self) -> Result<(), &'static str> {
        let mut creatures = self.roster.iter().copied().chain([HERO]).chain(self.tails.iter().map(|tail| tail.worm));
        if !creatures.all(|actor| self.creatures.get(actor).is_some()) {
            return Err("a creature is named that is not there");
        }
        let mut is_pointed_at =
            vec![false; self.items.iter().last().map_or(0, |(id, _)| usize::from(id.slot_number()) + 1)];
        let mut lists = Vec::new();
        for (actor, creature) in self.creatures.iter() {
            lists.extend(creature.pack.map(|first| (first, Holder::Pack(actor))));
        }
        let inner = self.items.iter().flat_map(|(_, item)| [item.next, item.contents]).flatten();
        for id in inner.chain(lists.iter().map(|&(first, _)| first)) {
            self.items.get(id).ok_or("an item is named that is not there")?;
            if std::mem::replace(&mut is_pointed_at[usize::from(id.slot_number())], true) {
                return Err("an item is in two places");
            }
        }
        for (id, item) in self.items.iter().filter(|(id, _)| !is_pointed_at[usize::from(id.slot_number())]) {
            match item.holder {
                Holder::Pack(_) | Holder::Container(_) => return Err("an item is not where it claims to be"),
                Holder::Floor(pos) if !pos.on_map() => return Err("an item lies off the map"),
                _ => lists.push((id, item.holder)),
            }
        }
        // Nothing is pointed at twice, so a ring cannot be entered from outside; it is found by being left out.
        if self.count_listed(lists)? == self.items.iter().count() { Ok(()) } else { Err("items hold one another") }
    }

    fn count_listed(&self, mut lists: Vec<(ItemId, Holder)>) -> Result<usize, &'static str> {
        let mut count = 0;
        while let Some((id, holder)) = lists.pop() {
            let item = &self[id];
            if item.holder != holder {
                return Err("an item is not where it claims to be");
            }
            lists.extend(item.next.map(|next| (next, holder)));
            lists.extend(item.contents.map(|first| (first, Holder::Container(id))));
            count += 1;
        }
        Ok(count)
    }
}
