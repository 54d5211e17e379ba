//! What fire, cold, lightning, acid and water do to creatures and to what they carry.

use crate::prelude::*;

const MAX_EROSION: u8 = 3;
const LIGHT_HURTS_GREMLIN: Dice = Dice::new(1, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Erosion {
    Rust,
    Burn,
    Rot,
    Corrode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Element {
    Fire,
    Cold,
    Shock,
    Acid,
}

impl Element {
    pub(crate) fn resisted_by(self) -> Property {
        match self {
            Self::Fire => Property::FireResistance,
            Self::Cold => Property::ColdResistance,
            Self::Shock => Property::ShockResistance,
            Self::Acid => Property::AcidResistance,
        }
    }
}

impl Game<'_> {
    /// Worsens an item by a degree if it is prone to that. Returns whether it took the brunt, harmed or not.
    pub(crate) fn erode(&mut self, item: ItemId, erosion: Erosion) -> bool {
        let material = self.material(item);
        let (prone, verb) = match erosion {
            Erosion::Rust => (material.rusts(), "rust"),
            Erosion::Burn => (material.burns(), "smoulder"),
            Erosion::Rot => (material.rots(), "rot"),
            Erosion::Corrode => (material.corrodes(), "corrode"),
        };
        if !prone || !self.can_erode(item) {
            return false;
        }
        if self[item].is(ItemState::Greased) && matches!(erosion, Erosion::Rust | Erosion::Corrode) {
            self.tell_owner(item, |name| format!("{} protected by the layer of grease!", name.does("are")));
            if self.rng.one_in(2) {
                self[item].state -= ItemState::Greased;
                if self.is_carried(item) {
                    self.say("The grease dissolves.");
                }
            }
            return true;
        }
        if self[item].is(ItemState::Proofed) {
            if self.is_carried(item) && self[item].known.insert(Known::Proofing) {
                self.tell_owner(item, |name| format!("Somehow, {} not affected.", name.does("are")));
            }
            return true;
        }
        if self[item].is_blessed() && self.lucky_roll(4) == 0 {
            return true;
        }
        let record = &mut self[item];
        let degree =
            if matches!(erosion, Erosion::Rust | Erosion::Burn) { &mut record.rust } else { &mut record.corrosion };
        if *degree < MAX_EROSION {
            *degree += 1;
            let extent = ["", " further", " completely"][usize::from(*degree) - 1];
            self.tell_owner(item, |name| format!("{}{extent}!", name.does(verb)));
            if self.hero_acts && self.is_carried(item) {
                self.spoil_goods(item, if erosion == Erosion::Burn { "burn" } else { verb });
            }
        }
        true
    }

    /// Says something about an item that the hero has, sees a monster have, or sees in flight.
    pub(super) fn tell_owner(&mut self, item: ItemId, sentence: impl FnOnce(Noun) -> String) {
        let is_noticed = match self[item].holder() {
            Holder::Pack(owner) => owner == HERO || self.can_see(owner),
            Holder::Nothing => !self.is_blind(HERO),
            Holder::Floor(_) | Holder::Container(_) | Holder::Gone => false,
        };
        if is_noticed {
            self.say(sentence(self.owned_item(item)));
        }
    }

    /// Strikes one piece of armour, or else the body. Returns whether it reached the body.
    pub(crate) fn erode_armor(&mut self, victim: Actor, erosion: Erosion) -> bool {
        loop {
            let Some(slot) = self.rng.pick(&[Slot::Helm, Slot::Shield, Slot::Gloves, Slot::Boots, Slot::Suit]) else {
                continue;
            };
            if slot == Slot::Suit {
                self.outermost_armor(victim).into_iter().for_each(|armor| _ = self.erode(armor, erosion));
                return true;
            }
            if self.equipped(victim, slot).is_some_and(|armor| self.erode(armor, erosion)) {
                return false;
            }
        }
    }

    /// Whether something that is worn is under other armour.
    pub(crate) fn is_covered(&self, item: ItemId) -> bool {
        let (Some(slot), Holder::Pack(owner)) = (self[item].slot(), self[item].holder()) else { return false };
        match slot {
            Slot::Suit | Slot::Shirt => self.outermost_armor(owner) != Some(item),
            Slot::LeftRing | Slot::RightRing => self.equipped(owner, Slot::Gloves).is_some(),
            _ => false,
        }
    }

    pub(crate) fn outermost_armor(&self, actor: Actor) -> Option<ItemId> {
        [Slot::Cloak, Slot::Suit, Slot::Shirt].into_iter().find_map(|slot| self.equipped(actor, slot))
    }

    /// A flood of light around the hero, which hurts only a gremlin.
    pub(crate) fn wince_at_light(&mut self) {
        if self[HERO].species == SpeciesId::GREMLIN {
            let damage = self.rng.roll(LIGHT_HURTS_GREMLIN);
            self.say(format!("Ow, that light hurts{}", if damage > 2 || self[HERO].hp <= 5 { '!' } else { '.' }));
            self.batter(HERO, damage, &Blame::killed_by("a bright light"));
        }
    }
}
