//! What beams do to items.

use crate::create::Spawn;
use crate::prelude::*;

impl Game<'_> {
    /// Returns whether the effect was plain to see.
    pub(crate) fn beam_meets_pile(&mut self, beam: Beam, pos: Pos) -> bool {
        let mut is_plain = false;
        for item in self.pile(pos).collect::<Vec<_>>() {
            is_plain |= self.exists(item) && self.beam_meets_item(beam, item, pos);
        }
        is_plain && self.sees(pos)
    }

    fn beam_meets_item(&mut self, beam: Beam, item: ItemId, pos: Pos) -> bool {
        match beam {
            Beam::Strike if self.def(item).class == ItemClass::Rock => {
                if self.sees(pos) {
                    self.say(format!("{} falls apart.", self.the_item(item)));
                }
                self.fracture(item, pos);
            }
            Beam::Strike if self.is_fragile(item) => self.smash(item, pos),
            Beam::Open | Beam::Lock => return self.work_lock(item, beam),
            Beam::TurnUndead => return self.revive(item),
            Beam::Polymorph => self.polymorph_item(item),
            Beam::Cancel => {
                self.cancel_item(item);
                return false;
            }
            Beam::Teleport => {
                let elsewhere = self.random_landing(HERO, |_, _| true).unwrap_or(pos);
                self.place(item, elsewhere);
                return false;
            }
            Beam::Probe if self[item].has_contents() => {
                self[item].known |= Known::Contents | Known::Lock;
                let title = format!("Contents of {}:", self.the_item(item));
                Offer::titled(title).with_items(self, self.contents(item)).show(self);
            }
            Beam::Strike | Beam::Probe | Beam::MakeInvisible | Beam::Slow | Beam::Speed => return false,
        }
        true
    }

    pub(super) fn work_locks_in(&mut self, holder: Holder, beam: Beam) -> bool {
        self.held_by(holder).collect::<Vec<_>>().into_iter().filter(|&item| self.work_lock(item, beam)).count() > 0
    }

    /// Locking magic also mends a lock that was forced; nothing else does.
    fn work_lock(&mut self, chest: ItemId, beam: Beam) -> bool {
        let locks = beam == Beam::Lock;
        let turns = self.def(chest).is(ItemTrait::Lockable) && self[chest].is(ItemState::Locked) != locks;
        if turns {
            self[chest].state = (self[chest].state ^ ItemState::Locked) - ItemState::BrokenLock;
            self[chest].known -= Known::Lock;
            self.say(if locks { "Klunk!" } else { "Klick!" });
        }
        turns
    }

    /// Takes away enchantment, charges, blessing, writing and virtue.
    pub(crate) fn cancel_item(&mut self, id: ItemId) {
        let (def, item) = (self.def(id), self[id]);
        if def.is(ItemTrait::Unique) || matches!(item.kind, ItemKind::WAND_OF_CANCELLATION | ItemKind::MAGIC_LAMP) {
            return;
        }
        self[id].enchantment = if def.class == ItemClass::Wand { -1 } else { 0 };
        self[id].sanctity = Sanctity::Uncursed;
        self[id].kind = match (def.class, item.kind) {
            (ItemClass::Scroll, _) => ItemKind::SCROLL_OF_BLANK_PAPER,
            (ItemClass::Spellbook, _) if def.is(ItemTrait::Magic) => ItemKind::SPELLBOOK_OF_BLANK_PAPER,
            (_, ItemKind::POTION_OF_SICKNESS | ItemKind::POTION_OF_SEE_INVISIBLE) => ItemKind::POTION_OF_FRUIT_JUICE,
            (ItemClass::Potion, kind) if def.is(ItemTrait::Magic) || kind == ItemKind::POTION_OF_ACID => {
                ItemKind::POTION_OF_WATER
            }
            (_, kind) => kind,
        };
        if self[id].kind == ItemKind::POTION_OF_WATER {
            self[id].state -= ItemState::Diluted;
        }
        self.item_pos(id).into_iter().for_each(|pos| self.touch(pos));
    }

    /// Into another of its class, which is as magical as it was more often than not; or it shudders into nothing.
    pub(crate) fn polymorph_item(&mut self, id: ItemId) {
        let (def, old) = (self.def(id), self[id]);
        let is_immune = matches!(
            old.kind,
            ItemKind::WAND_OF_POLYMORPH | ItemKind::POTION_OF_POLYMORPH | ItemKind::SPELLBOOK_OF_POLYMORPH
        );
        if is_immune || def.is(ItemTrait::Unique) || def.class == ItemClass::Coin {
            return;
        }
        self.hero.record.breaches[Conduct::Polypileless] += 1;
        let sturdiness = if def.class == ItemClass::Wand { 3 } else { [3, 8, 12][old.sanctity as usize] };
        if matches!(old.holder(), Holder::Floor(_))
            && self.rng.one_in(sturdiness / if old.quantity > 4 { 2 } else { 1 })
        {
            self.say("You feel shuddering vibrations.");
            return self.destroy(id);
        }
        let tries: Vec<_> = (0..3).map(|_| self.random_kind(def.class)).collect();
        let is_as_magical =
            |&&kind: &&ItemKind| self.content.items[kind].is(ItemTrait::Magic) == def.is(ItemTrait::Magic);
        let kind = match *tries.iter().find(is_as_magical).unwrap_or(&tries[2]) {
            ItemKind::MAGIC_LAMP => ItemKind::OIL_LAMP,
            ItemKind::WAND_OF_WISHING | ItemKind::WAND_OF_POLYMORPH => ItemKind::WAND_OF_NOTHING,
            kind => kind,
        };
        let new = self.new_item(kind);
        if self.def(new).is(ItemTrait::Charged) && def.is(ItemTrait::Charged) {
            self[new].enchantment = old.enchantment;
        }
        self[new].quantity = if self.def(new).is(ItemTrait::Stacks) { old.quantity } else { 1 };
        (self[new].sanctity, self[new].recharges) = (old.sanctity, old.recharges);
        self.destroy(id);
        self.send_to(new, old.holder());
    }

    /// Raises one corpse of a stack; returns whether it did.
    pub(crate) fn revive(&mut self, corpse: ItemId) -> bool {
        let body = self[corpse].species.filter(|_| self[corpse].kind == ItemKind::CORPSE).zip(self.item_pos(corpse));
        let Some(monster) =
            body.and_then(|(species, pos)| self.spawn(Spawn::of(species).at(pos).alone().empty_handed()))
        else {
            return false;
        };
        if self.is_carried(corpse) || self.sees(self[monster].pos) {
            self.say(format!("{} corpse suddenly comes alive!", capitalized(&an(&self.species(monster).name))));
        }
        self[monster].name = self[corpse].name;
        self[monster].status |= Status::Revived;
        self.use_up(corpse);
        true
    }
}
