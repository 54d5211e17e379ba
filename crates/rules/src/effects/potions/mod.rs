//! Potions: drunk, splashed, breathed and mixed.

mod dipping;
mod drinking;
mod mixing;
mod restoring;
mod splashing;
mod vapours;

use crate::prelude::*;

const ACID_BURN: ByBlessing<Dice> = [Dice::new(2, 8), Dice::new(1, 8), Dice::new(1, 4)];
const POINTS_FOR_DISCOVERY: u64 = 10;

/// How much an effect gave away about what caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Plain,
    /// Something happened, but several things could have done that.
    Vague,
    /// Nothing that the hero could notice happened.
    None,
}

impl Clue {
    pub(crate) fn plain_if(noticed: bool) -> Self {
        if noticed { Clue::Plain } else { Clue::None }
    }
}

impl Game<'_> {
    /// Names a kind by what it did, or else asks the player what to call it.
    pub(crate) fn learn_from_use(&mut self, item: ItemId, clue: Clue) {
        if clue != Clue::Plain {
            self.offer_to_call(item);
        } else if !self.knows_kind(self[item].kind) && self.knowledge_of(item).contains(Known::Appearance) {
            self.discover(self[item].kind);
            self.gain_experience(0, POINTS_FOR_DISCOVERY);
        }
    }

    pub(crate) fn roll_by_blessing(&mut self, dice: ByBlessing<Dice>, sanctity: Sanctity) -> i32 {
        self.rng.roll(dice[sanctity as usize])
    }
}
