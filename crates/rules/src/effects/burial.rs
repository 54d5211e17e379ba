//! Things under the floor: burying them, their rotting there, and digging them up.

use crate::prelude::*;

/// How long something that was once alive lasts in the ground.
const ROTS_IN: Dice = Dice::new(1, 250).plus(250);
/// The percent chances that an ordinary thing and an artifact never rot.
const KEEPS: (i32, i32) = (5, 95);

impl Game<'_> {
    /// Puts an item under a square. Rocks merge with the ground, and what the game cannot do without stays above it.
    pub(crate) fn bury(&mut self, item: ItemId, pos: Pos) {
        if self.withstands(item, 0, 0) || self.is_fetter(item) {
            return self.link(item, Holder::Floor(pos));
        }
        let (item, is_frozen) = (self.take(item, u32::MAX), self.terrain(pos).is_ice());
        if matches!(self[item].kind, ItemKind::ROCK | ItemKind::BOULDER) && !is_frozen {
            return self.destroy(item);
        }
        if self[item].is(ItemState::Lit) {
            self.extinguish(item);
        }
        let is_perishable =
            if is_frozen { self.def(item).class == ItemClass::Potion } else { self.material(item).is_organic() };
        let rots_at = match self[item].timer() {
            Some(Timer { due, event: ItemEvent::RotAway }) => Some(due),
            _ if is_perishable && !self.withstands(item, KEEPS.0, KEEPS.1) => {
                Some(self.turn + self.rng.roll(ROTS_IN) as Turn)
            }
            _ => None,
        };
        self.charge_for_loss(item);
        let stored = self.store_item(item);
        self.level.buried.push(Buried { pos, stored, rots_at });
    }

    /// All that lies on a square is covered over.
    pub(crate) fn bury_pile(&mut self, pos: Pos) {
        if self.fetters().is_some_and(|fetters| self[fetters.ball].holder() == Holder::Floor(pos)) {
            self.tether_hero(pos);
        }
        self.pile(pos).collect::<Vec<_>>().into_iter().for_each(|item| self.bury(item, pos));
        self.erase_engraving(pos);
    }

    /// Lends `look` copies of the buried things, each with its square, so that they can be named or sensed.
    pub(crate) fn with_buried<T>(&mut self, look: impl FnOnce(&World, &[(Pos, ItemId)]) -> T) -> T {
        let sound: Vec<_> = self.level.buried.iter().filter(|buried| !buried.has_rotted(self.turn)).cloned().collect();
        let copies: Vec<_> = sound.into_iter().map(|buried| (buried.pos, self.restore_item(buried.stored))).collect();
        let seen = look(self, &copies);
        copies.into_iter().for_each(|(_, copy)| self.discard_item(copy));
        seen
    }

    /// Brings up what is under a square. Rot is only reckoned now, so that the ground costs nothing while it lies.
    pub(crate) fn unearth(&mut self, pos: Pos) {
        if self.hero.magic.tether.is_some_and(|tether| tether.anchor == pos) {
            self.haul_up_ball();
        }
        for buried in self.level.buried.extract_if(.., |buried| buried.pos == pos).collect::<Vec<_>>() {
            let has_rotted = buried.has_rotted(self.turn);
            let item = self.restore_item(buried.stored);
            if has_rotted {
                self.spill(Holder::Container(item), pos);
                self.destroy(item);
            } else {
                self.place(item, pos);
            }
        }
    }
}
