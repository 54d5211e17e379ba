//! Every change of an item's holder, and every destruction of one.
//!
//! Moving one of several things can destroy the next, so an item that is gone may be passed to any of these. It stays gone.

use crate::prelude::*;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Game<'_> {
    /// Takes some or all of a stack from wherever it is. What is returned is held by nothing, and must be put
    /// somewhere or destroyed.
    pub(crate) fn take(&mut self, item: ItemId, count: u32) -> ItemId {
        if !self.exists(item) {
            return item;
        }
        let (claim, part) = (self.claim_in_transit(item), self.split(item, count));
        self[part].claim = claim;
        self.detach(part);
        part
    }

    /// Puts an item in a pack, and returns the stack that it is now part of.
    pub(crate) fn give(&mut self, actor: Actor, item: ItemId) -> ItemId {
        if !self.exists(item) {
            return item;
        }
        if actor != HERO && self.fetters().is_some_and(|fetters| fetters.ball == item) {
            self.unpunish();
        }
        self.detach(item);
        if actor == HERO {
            self.note_acquisition(item);
            self[item].state -= ItemState::Thrown | ItemState::Prize;
            if !self.is_blind(HERO) {
                self[item].known |= Known::Appearance;
            }
        }
        self.settle_claims(item, Holder::Pack(actor));
        if self[item].kind == ItemKind::FIGURINE {
            self.start_stirring(item);
        }
        if self[item].artifact.is_none() {
            return self.stack_in(Holder::Pack(actor), item);
        }
        let before = self[actor].properties;
        self.stack_in(Holder::Pack(actor), item);
        self.settle_properties(actor, &before);
        if actor == HERO {
            self.notice_prize(item);
        }
        item
    }

    fn note_acquisition(&mut self, item: ItemId) {
        let feat = match self[item].kind {
            ItemKind::BELL_OF_OPENING => Achievement::Bell,
            ItemKind::CANDELABRUM_OF_INVOCATION => Achievement::Candelabrum,
            ItemKind::BOOK_OF_THE_DEAD => Achievement::Book,
            ItemKind::AMULET_OF_YENDOR => Achievement::Amulet,
            _ if !self[item].is(ItemState::Prize) => return,
            ItemKind::LUCKSTONE => Achievement::MinesPrize,
            _ => Achievement::SokobanPrize,
        };
        self.hero.record.achievements |= feat;
    }

    /// Puts an item in a container, and returns the stack that it is now part of.
    pub(crate) fn put_in(&mut self, container: ItemId, item: ItemId) -> ItemId {
        if !self.exists(item) {
            return item;
        }
        self.detach(item);
        self.settle_claims(item, Holder::Container(container));
        self.stack_in(Holder::Container(container), item)
    }

    /// Lets an item come to rest on a square, and returns the stack that it is now part of if it survives.
    pub(crate) fn place(&mut self, item: ItemId, pos: Pos) -> Option<ItemId> {
        if !self.exists(item) {
            return None;
        }
        self.detach(item);
        // Out of anyone's hands, a crysknife loses its edge.
        if self[item].kind == ItemKind::CRYSKNIFE && (!self[item].is(ItemState::Proofed) || self.rng.one_in(10)) {
            self[item].kind = ItemKind::WORM_TOOTH;
            self[item].state -= ItemState::Proofed;
        }
        if self[item].kind == ItemKind::BOULDER && self.swallows_boulder(item, pos) {
            self.destroy(item);
        } else if self.terrain(pos).is_water() {
            self.soak(item);
        } else if self.terrain(pos) == Terrain::Lava && !self.is_fetter(item) {
            self.drop_in_lava(item, pos);
        }
        let pos = self.draw_glob(item, pos);
        let stack = self.exists(item).then(|| {
            self.settle_claims(item, Holder::Floor(pos));
            self.stack_in(Holder::Floor(pos), item)
        });
        if self.is_fetter(item) {
            self.follow_ball(pos);
        }
        stack
    }

    /// A glob that lands beside one of its kind runs into it. Returns the square where the item ends up.
    fn draw_glob(&mut self, item: ItemId, pos: Pos) -> Pos {
        if !self.def(item).is(ItemTrait::Glob) {
            return pos;
        }
        let has_kin = |&near: &Pos| self.find_held(Holder::Floor(near), self[item].kind).is_some();
        let Some(kin) = std::iter::once(pos).chain(pos.neighbours()).find(has_kin) else { return pos };
        if self.sees(kin) {
            self.say(format!("The {} coalesce.", plural(&self.def(item).name)));
        } else {
            self.hear("a faint sloshing sound.");
        }
        kin
    }

    /// Puts an item with whatever holder another had, and returns its stack if it survives.
    pub(crate) fn send_to(&mut self, item: ItemId, holder: Holder) -> Option<ItemId> {
        match holder {
            Holder::Floor(pos) => self.place(item, pos),
            Holder::Pack(actor) => Some(self.give(actor, item)),
            Holder::Container(container) => Some(self.put_in(container, item)),
            Holder::Nothing | Holder::Gone => {
                self.destroy(item);
                None
            }
        }
    }

    /// Destroys a whole stack, with anything inside it.
    pub(crate) fn destroy(&mut self, item: ItemId) {
        if self.exists(item) {
            self.waste_gold(item, "destroy");
            self.detach(item);
            self.settle_claims(item, Holder::Gone);
            self.discard_item(item);
        }
    }

    /// Whether an item comes through what would destroy it, given the percent chances for an ordinary one and for an
    /// artifact. The Amulet, the means of invocation and a Rider's corpse always do.
    pub(crate) fn withstands(&mut self, item: ItemId, ordinary: i32, artifact: i32) -> bool {
        let is_rider = self[item].kind == ItemKind::CORPSE
            && self[item].species.is_some_and(|body| self.content.species[body].voice == Voice::Rider);
        let percent = if self[item].artifact.is_some() { artifact } else { ordinary };
        self.def(item).is(ItemTrait::Unique) || is_rider || self.rng.percent(percent)
    }

    /// Destroys one of a stack.
    pub(crate) fn use_up(&mut self, item: ItemId) {
        let one = self.take(item, 1);
        self.destroy(one);
    }

    /// Leaves all that a creature carries, or a container holds, on a square.
    pub(crate) fn spill(&mut self, holder: Holder, pos: Pos) {
        for item in self.held_by(holder).collect::<Vec<_>>() {
            self.place(item, pos);
        }
    }

    /// Puts a carried item to use, displacing any other from the slot.
    pub(crate) fn equip(&mut self, actor: Actor, slot: Slot, item: ItemId) {
        self.equipped(actor, slot).into_iter().for_each(|displaced| self.notice_artifact_put_away(displaced));
        let before = self[actor].properties;
        self.hero.has_dressed |= actor == HERO && Slot::ARMOR.contains(slot);
        self.put_in_slot(actor, slot, item);
        self.settle_properties(actor, &before);
    }

    pub(crate) fn unequip(&mut self, item: ItemId) {
        if let (Some(_), Holder::Pack(owner)) = (self[item].slot(), self[item].holder()) {
            self.notice_artifact_put_away(item);
            let before = self[owner].properties;
            self.take_from_slot(item);
            self.settle_properties(owner, &before);
            if owner == HERO {
                self.regain_alignment();
            }
        }
    }

    /// Whether the hero has a letter for the item, or a stack that it would join.
    pub(crate) fn has_room_for(&self, item: ItemId) -> bool {
        self.def(item).class == ItemClass::Coin
            || self.pack(HERO).filter(|&other| self.def(other).class != ItemClass::Coin).count() < LETTERS.len()
            || self.pack(HERO).any(|other| self.can_stack(other, item))
    }

    fn detach(&mut self, item: ItemId) {
        self.note_origin(item);
        if let Some(pet) = self.leashed_by(item) {
            self[pet].leash = None;
        }
        self.unequip(item);
        if self[item].artifact.is_some() && self.is_carried(item) {
            self.part_with_artifact(item);
        }
        self.unlink(item);
    }

    fn stack_in(&mut self, holder: Holder, item: ItemId) -> ItemId {
        let kind = self[item].kind;
        let matching = self.held_by(holder).filter(|&other| self[other].kind == kind && self.can_stack(other, item));
        let stack = matching.min_by_key(|&other| self[other].slot() != Some(Slot::Quiver));
        if let Some(stack) = stack {
            self.absorb(stack, item);
            if matches!(holder, Holder::Floor(_)) {
                self.link(stack, holder);
            }
            return stack;
        }
        if holder == Holder::Pack(HERO) {
            self[item].letter = Some(self.letter_for(item));
        }
        self.link(item, holder);
        item
    }

    /// Letters the pack from `a` with no gaps, and returns the next letter.
    pub(crate) fn close_up_letters(&mut self) -> char {
        let mut letters = LETTERS.chars();
        for item in self.pack(HERO).filter(|&item| self.def(item).class != ItemClass::Coin).collect::<Vec<_>>() {
            self[item].letter = letters.next().or(Some('#'));
        }
        letters.next().unwrap_or('#')
    }

    /// The letter that it last had if that is free, or else the next free one after the last handed out.
    fn letter_for(&mut self, item: ItemId) -> char {
        if self.def(item).class == ItemClass::Coin {
            return '$';
        }
        if !self.settings.fixed_letters {
            return self.close_up_letters();
        }
        let is_free = |letter: &char| letter.is_ascii_alphabetic() && self.lettered(*letter).is_none();
        if let Some(own) = self[item].letter.filter(is_free) {
            return own;
        }
        let next = self.hero.last_letter.and_then(|last| LETTERS.find(last)).map_or(0, |at| at + 1);
        let letter = LETTERS[next..].chars().chain(LETTERS[..next].chars()).find(is_free);
        self.hero.last_letter = letter;
        letter.unwrap_or('#')
    }
}
