//! The scroll of remove curse.

use super::Reading;
use crate::effects::potions::Clue;
use crate::prelude::*;

impl Game<'_> {
    /// Blessed, it reaches the whole pack. Confused, it blesses or curses half of what was neither.
    pub(super) fn remove_curses(&mut self, reading: Reading) -> Clue {
        self.say(if reading.is_confused {
            self.sober_or("You feel like you need some help.", "You feel the power of the Force against you!")
        } else {
            self.sober_or("You feel like someone is helping you.", "You feel in touch with the Universal Oneness.")
        });
        let is_reached = |&item: &ItemId| match reading.sanctity {
            _ if self.def(item).class == ItemClass::Coin => false,
            Sanctity::Cursed => false,
            Sanctity::Uncursed => self.is_in_active_use(item),
            Sanctity::Blessed => true,
        };
        for item in self.pack(HERO).filter(is_reached).collect::<Vec<_>>() {
            if !reading.is_confused {
                if self[item].kind == ItemKind::POTION_OF_WATER && self[item].is_cursed() {
                    self.spoil_goods(item, "uncurse");
                }
                self.pass_on_sanctity(item, Sanctity::Uncursed);
                continue;
            }
            self[item].known -= Known::Sanctity;
            if self[item].sanctity == Sanctity::Uncursed && self.rng.one_in(2) {
                self[item].sanctity = if self.rng.one_in(2) { Sanctity::Blessed } else { Sanctity::Cursed };
            }
        }
        if reading.is_cursed() {
            self.say("The scroll disintegrates.");
        }
        if !reading.is_confused {
            if self.hero.magic.tether.is_some() {
                self.say("The clasp on your leg vanishes.");
            }
            self.unpunish();
        }
        Clue::Vague
    }

    fn is_in_active_use(&self, item: ItemId) -> bool {
        let def = self.def(item);
        match self[item].slot() {
            _ if self[item].kind == ItemKind::LOADSTONE || self.is_fetter(item) || self.leashed_by(item).is_some() => {
                true
            }
            Some(Slot::AlternateWeapon) => self.hero.two_weapons,
            Some(Slot::Quiver) if def.class == ItemClass::Gem => self.launcher_for(HERO, item).is_some(),
            Some(Slot::Quiver) => def.class == ItemClass::Weapon && def.is(ItemTrait::Stacks),
            slot => slot.is_some(),
        }
    }
}
