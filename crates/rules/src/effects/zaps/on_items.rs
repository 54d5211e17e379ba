//! What beams do to items.

use crate::effects::traps::Waking;
use crate::prelude::*;

impl Game<'_> {
    /// Returns whether the effect was plain to see.
    pub(crate) fn beam_meets_pile(&mut self, beam: Beam, caster: Actor, pos: Pos) -> bool {
        let pile = self.pile(pos).collect();
        self.beam_meets_items(beam, caster, pos, pile)
    }

    pub(super) fn beam_meets_items(&mut self, beam: Beam, caster: Actor, pos: Pos, mut pile: Vec<ItemId>) -> bool {
        pile.retain(|&item| beam == Beam::Open || !self.is_fetter(item));
        if beam == Beam::Polymorph {
            return self.polymorph_pile(pos, &pile);
        }
        if beam == Beam::Strike && self.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::Statue) {
            self.animate_statue(pos, Waking::Struck);
        }
        let mut is_plain = false;
        for item in pile {
            is_plain |= self.exists(item) && self.beam_meets_item(beam, caster, item, pos);
        }
        is_plain && (beam == Beam::TurnUndead || self.sees(pos) || pos == self.hero_pos())
    }

    fn beam_meets_item(&mut self, beam: Beam, caster: Actor, item: ItemId, pos: Pos) -> bool {
        match beam {
            Beam::Open if self.is_fetter(item) => return self.unpunish(),
            Beam::StoneToFlesh => return self.make_flesh(item),
            Beam::DrainLife => self.drain_item(item),
            Beam::Heal | Beam::ExtraHeal => {}
            Beam::Strike if self.def(item).class == ItemClass::Rock => {
                let fate = if self[item].kind == ItemKind::STATUE { "shatters" } else { "falls apart" };
                if self.sees(pos) {
                    self.say(format!("{} {fate}.", self.the_item(item)));
                } else {
                    self.hear("a crumbling sound.");
                }
                self.fracture(item, pos, Some(caster));
                return true;
            }
            Beam::Strike if self.gives_way(item) => self.smash_by(item, pos, Some(caster)),
            Beam::Open | Beam::Lock => return self.work_lock(item, beam),
            Beam::TurnUndead => return self.quicken(item),
            Beam::Cancel => self.cancel_item(item),
            Beam::Teleport => {
                let elsewhere = self.random_landing(HERO, |_, _| true).unwrap_or(pos);
                self.place(item, elsewhere);
            }
            Beam::Probe => return self.probe_item(item),
            Beam::Strike | Beam::Polymorph | Beam::MakeInvisible | Beam::Slow | Beam::Speed => {}
        }
        false
    }

    /// Takes a charge, or a point of enchantment.
    fn drain_item(&mut self, item: ItemId) {
        let def = self.def(item);
        let has_virtue = def.is(ItemTrait::Charged) || def.is_weapon_like() || def.class == ItemClass::Armor;
        if has_virtue && self[item].enchantment > 0 && !self.withstands(item, 10, 90) {
            self.spoil_goods(item, "drain");
            self[item].enchantment -= 1;
        }
    }

    /// Returns whether it was something to look inside.
    fn probe_item(&mut self, item: ItemId) -> bool {
        self[item].known |= Known::Appearance;
        if !self.knowable(item).contains(Known::Contents) {
            return false;
        }
        if self[item].is(ItemState::Unobserved) {
            self[item].known |= Known::Lock;
            self.say(format!("You aren't sure whether {} has a cat or its corpse inside.", self.the_item(item)));
            return true;
        }
        self[item].known |= Known::Contents | Known::Lock;
        if self[item].has_contents() {
            for inner in self.contents(item).collect::<Vec<_>>() {
                self[inner].known |= Known::Appearance;
            }
            let title = format!("Contents of {}:", self.the_item(item));
            Offer::titled(title).with_items(self, self.contents(item)).show(self);
        } else {
            self.say(format!("{} empty.", self.the_item(item).does("are")));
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
            // Only the arcane know a Klick from a Klunk.
            if self.role().is(RoleTrait::Arcane) {
                self[chest].known |= Known::Lock;
            } else {
                self[chest].known -= Known::Lock;
            }
            self.say(if locks { "Klunk!" } else { "Klick!" });
        }
        turns
    }
}
