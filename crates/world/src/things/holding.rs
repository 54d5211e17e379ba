//! Where items are: piles, packs and containers as linked lists, and the stacks within them.

use enumset::EnumSet;
use luckstone_content::{ItemDef, ItemKind, ItemTrait};

use super::{Actor, HERO, Holder, Item, ItemId, ItemState, Known, Timer};
use crate::map::Pos;
use crate::world::World;

const LOTS: u64 = 240;

/// The items of one pile, pack or container.
#[derive(Clone)]
pub struct Held<'a> {
    world: &'a World,
    next: Option<ItemId>,
}

impl Iterator for Held<'_> {
    type Item = ItemId;

    #[inline]
    fn next(&mut self) -> Option<ItemId> {
        self.next.inspect(|&item| self.next = self.world[item].next)
    }
}

impl World {
    #[inline]
    pub fn def(&self, item: ItemId) -> &'static ItemDef {
        &self.content.items[self[item].kind]
    }

    /// Whether the item is still in play. Any id may be asked about, however old.
    pub fn exists(&self, item: ItemId) -> bool {
        self.items.get(item).is_some_and(|item| item.holder != Holder::Gone)
    }

    /// Every item on the level or carried, in no meaningful order.
    pub fn all_items(&self) -> impl Iterator<Item = ItemId> {
        self.items.iter().filter(|(_, item)| item.holder != Holder::Gone).map(|(id, _)| id)
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// Latest first; the hero's pack is in the order of its letters.
    #[inline]
    pub fn held_by(&self, holder: Holder) -> Held<'_> {
        Held { world: self, next: self.first_held(holder) }
    }

    /// From the top down.
    #[inline]
    pub fn pile(&self, pos: Pos) -> Held<'_> {
        self.held_by(Holder::Floor(pos))
    }

    #[inline]
    pub fn pack(&self, actor: Actor) -> Held<'_> {
        self.held_by(Holder::Pack(actor))
    }

    /// Counting each thing in a stack.
    pub fn number_lying_at(&self, pos: Pos) -> u64 {
        self.pile(pos).map(|item| u64::from(self[item].quantity)).sum()
    }

    pub fn contents(&self, container: ItemId) -> Held<'_> {
        self.held_by(Holder::Container(container))
    }

    pub fn find_held(&self, holder: Holder, kind: ItemKind) -> Option<ItemId> {
        self.held_by(holder).find(|&item| self[item].kind == kind)
    }

    /// In the hero's pack itself, not in a bag there.
    pub fn is_carried(&self, item: ItemId) -> bool {
        self[item].holder == Holder::Pack(HERO)
    }

    pub fn lettered(&self, letter: char) -> Option<ItemId> {
        self.pack(HERO).find(|&item| self[item].letter == Some(letter))
    }

    /// Gold in the purse, not counting any in bags.
    pub fn gold(&self, actor: Actor) -> u32 {
        self.find_held(Holder::Pack(actor), ItemKind::GOLD_PIECE).map_or(0, |gold| self[gold].quantity)
    }

    /// The square of the item, or of whoever or whatever holds it.
    pub fn item_pos(&self, item: ItemId) -> Option<Pos> {
        match self[item].holder {
            Holder::Floor(pos) => Some(pos),
            Holder::Pack(actor) => Some(self[actor].pos),
            Holder::Container(outer) => self.item_pos(outer),
            Holder::Nothing | Holder::Gone => None,
        }
    }

    /// Brings a record into play, empty and held by nothing.
    pub fn add_item(&mut self, item: Item) -> ItemId {
        self.next_timer = item.timer.map_or(self.next_timer, |timer| timer.due.min(self.next_timer));
        let id = self.items.insert(Item { holder: Holder::Nothing, slot: None, next: None, contents: None, ..item });
        if item.lot == 0 {
            let draw = crate::random::scramble(self.seeds.game ^ self.actions << 16, id.slot_number().into());
            self.items.at_mut(id).lot = 1 + (draw % LOTS) as u8;
        }
        id
    }

    /// Moves an item, and no more: `transfer` in the rules is what stacks it, letters it and lets it fall.
    pub fn link(&mut self, item: ItemId, holder: Holder) {
        self.unlink(item);
        let rank = |item: ItemId| self[item].letter.map(letter_rank);
        let after = match holder {
            Holder::Pack(HERO) => self.held_by(holder).take_while(|&other| rank(other) < rank(item)).last(),
            // A boulder stays on top of its pile.
            Holder::Floor(pos) => self.pile(pos).take_while(|&other| self.def(other).is(ItemTrait::BlocksSight)).last(),
            _ => None,
        };
        self[item].holder = holder;
        self[item].next = after.map_or(self.first_held(holder), |after| self[after].next);
        self.point_to(holder, after, Some(item));
        self.note_artifact(item, holder);
        self.note_light(item);
    }

    /// Leaves an item held by nothing, and out of any slot.
    pub fn unlink(&mut self, item: ItemId) {
        self.take_from_slot(item);
        let Item { holder, next, .. } = self[item];
        let before = self.held_by(holder).take_while(|&other| other != item).last();
        self.point_to(holder, before, next);
        self[item].holder = Holder::Nothing;
        self[item].next = None;
        self.note_artifact(item, holder);
        self.note_light(item);
    }

    /// Takes an item out of play with all that it holds. Its record can be read until the next sweep.
    pub fn discard_item(&mut self, item: ItemId) {
        if self[item].holder != Holder::Gone {
            self.discard_held(Holder::Container(item));
            self.unlink(item);
            self[item].holder = Holder::Gone;
            self.discarded.push(item);
        }
    }

    pub(crate) fn discard_held(&mut self, holder: Holder) {
        while let Some(item) = self.first_held(holder) {
            self.discard_item(item);
        }
    }

    /// Whether two stacks are alike in every way that the hero could tell, or that matters.
    pub fn can_stack(&self, one: ItemId, other: ItemId) -> bool {
        let (a, b, def) = (&self[one], &self[other], self.def(one));
        if one == other || a.kind != b.kind || !def.is(ItemTrait::Stacks) || a.artifact.or(b.artifact).is_some() {
            return false;
        }
        if a.claim.at_rest() != b.claim.at_rest() {
            return false;
        }
        if a.kind == ItemKind::GOLD_PIECE || def.is(ItemTrait::Glob) {
            return a.kind == ItemKind::GOLD_PIECE || a.sanctity == b.sanctity;
        }
        let told = |item: ItemId| self.knowledge_of(item) & self.knowable(item);
        let marks = |item: &Item| item.state - ItemState::Thrown;
        let condition = |item: &Item| (item.sanctity, item.enchantment, item.rust, item.corrosion, item.eaten);
        condition(a) == condition(b)
            && marks(a) == marks(b)
            && (a.species, a.make) == (b.species, b.make)
            && a.spirit.or(b.spirit).is_none()
            && a.fuel / 25 == b.fuel / 25
            && !a.is(ItemState::Lit)
            && !a.is(ItemState::Armed)
            && (a.kind != ItemKind::EGG || a.timer.or(b.timer).is_none())
            && told(one) == told(other)
            && (a.name == b.name || a.kind != ItemKind::CORPSE && (a.name.is_none() || b.name.is_none()))
    }

    /// Adds one stack to another that it can stack with, and discards it.
    pub fn absorb(&mut self, keeper: ItemId, joiner: ItemId) {
        let added = self[joiner];
        let is_glob = self.def(keeper).is(ItemTrait::Glob);
        let kept = &mut self[keeper];
        let share = |item: &Item| if is_glob { u64::from(item.extra_weight).max(1) } else { u64::from(item.quantity) };
        let turns = |item: &Item| u64::from(item.made) * share(item);
        kept.made = ((turns(kept) + turns(&added)) / (share(kept) + share(&added))) as u32;
        kept.name = kept.name.or(added.name);
        kept.known |= added.known & EnumSet::only(Known::Appearance);
        if is_glob {
            kept.extra_weight = kept.extra_weight.saturating_add(added.extra_weight);
        } else {
            kept.quantity = kept.quantity.saturating_add(added.quantity);
        }
        self.discard_item(joiner);
    }

    /// Takes `count` off a stack as a new one, held by nothing. If that is all of it, it is the same item, unmoved.
    pub fn split(&mut self, item: ItemId, count: u32) -> ItemId {
        let count = count.max(1);
        if count >= self[item].quantity {
            return item;
        }
        self[item].quantity -= count;
        self.add_item(Item { quantity: count, ..self[item] })
    }

    pub fn set_timer(&mut self, item: ItemId, timer: Option<Timer>) {
        self[item].timer = timer;
        self.next_timer = timer.map_or(self.next_timer, |timer| timer.due.min(self.next_timer));
    }

    /// Clears and returns a timer that has come due.
    #[inline]
    pub fn pop_due_timer(&mut self) -> Option<(ItemId, Timer)> {
        if self.turn < self.next_timer {
            return None;
        }
        let earliest = self.all_items().filter_map(|item| Some((item, self[item].timer?))).min_by_key(|due| due.1.due);
        self.next_timer = earliest.map_or(u32::MAX, |(_, timer)| timer.due);
        earliest.filter(|(_, timer)| timer.due <= self.turn).inspect(|&(item, _)| self[item].timer = None)
    }

    #[inline]
    fn first_held(&self, holder: Holder) -> Option<ItemId> {
        match holder {
            Holder::Floor(pos) => self.index.piles.get(pos).flatten(),
            Holder::Pack(actor) => self[actor].pack,
            Holder::Container(container) => self[container].contents,
            Holder::Nothing | Holder::Gone => None,
        }
    }

    /// Makes `target` follow `before` in the holder's list, or head it.
    fn point_to(&mut self, holder: Holder, before: Option<ItemId>, target: Option<ItemId>) {
        match (before, holder) {
            (Some(before), _) => self[before].next = target,
            (None, Holder::Floor(pos)) => self.index.piles[pos] = target,
            (None, Holder::Pack(actor)) => self[actor].pack = target,
            (None, Holder::Container(container)) => self[container].contents = target,
            (None, Holder::Nothing | Holder::Gone) => {}
        }
        if let Holder::Floor(pos) = holder {
            self.reindex_square(pos);
        }
    }

    fn note_artifact(&mut self, item: ItemId, holder: Holder) {
        if let (Some(_), Holder::Pack(owner)) = (self[item].artifact, holder) {
            self.recount_properties(owner);
            self.lights_changed();
        }
    }

    fn note_light(&mut self, item: ItemId) {
        if self[item].is(ItemState::Lit) {
            self.lights_changed();
        }
    }
}

/// Gold, then lower case, then upper case, then the overflow.
fn letter_rank(letter: char) -> u32 {
    match letter {
        '$' => 0,
        '#' => u32::MAX,
        _ => u32::from(letter) ^ 0x20,
    }
}
