//! Forgetting maps, discoveries and spells.

use super::Reading;
use crate::effects::potions::Clue;
use crate::prelude::*;

const MUDDLED_SQUARE_IS_KEPT: Chance = Chance::one_in(7);
/// For other levels, and again for discoveries.
const MORE_IS_LOST: Chance = Chance::one_in(3);
const MOST_PERCENT_LOST: i32 = 24;

impl Game<'_> {
    /// A blessed scroll spares spells.
    pub(super) fn bring_amnesia(&mut self, reading: Reading) -> Clue {
        let mut lost = Region::default();
        for pos in Rect::MAP.squares() {
            lost.set(pos, !reading.is_confused || reading.is_cursed() || !self.rng.happens(MUDDLED_SQUARE_IS_KEPT));
        }
        self.forget_map(&lost);
        for forget in [Self::forget_levels, Self::forget_discoveries] {
            if self.rng.happens(MORE_IS_LOST) {
                let percent = self.rng.between(0..=MOST_PERCENT_LOST);
                forget(self, percent as usize);
            }
        }
        if !reading.is_blessed() {
            self.forget_spells();
        }
        let thought = if self.hero.name.to_lowercase().starts_with("maud") {
            "As your mind turns inward on itself, you forget everything else."
        } else if self.rng.one_in(2) {
            "Who was that Maud person anyway?"
        } else {
            "Thinking of Maud you forget everything else."
        };
        self.say(self.sober_or(thought, "Your mind releases itself from mundane concerns."));
        self.abuse(Attribute::Wisdom);
        Clue::Plain
    }

    pub(crate) fn forget_levels(&mut self, percent: usize) {
        let levels = self.other_levels.keys().copied().collect();
        self.lost_share(levels, percent).into_iter().for_each(|level| self.forget_level(level));
    }

    pub(crate) fn forget_discoveries(&mut self, percent: usize) {
        let kinds = self.discoveries().to_vec();
        self.lost_share(kinds, percent).into_iter().for_each(|kind| self.forget_kind(kind));
    }

    fn lost_share<T>(&mut self, mut memories: Vec<T>, percent: usize) -> Vec<T> {
        self.rng.shuffle(&mut memories);
        memories.truncate((memories.len() * percent + 50) / 100);
        memories
    }

    /// Any number of them: more if confused, and with luck fewer. They stay on the list.
    fn forget_spells(&mut self) {
        self.hero.magic.unfinished_study = None;
        let known = self.hero.spells.len() as i32;
        let mut count = self.rng.between(0..=known);
        if self.has(HERO, Property::Confused) {
            count = count.max(self.rng.between(0..=known));
        }
        if count > 1 && self.lucky_roll(7) == 0 {
            count = self.rng.die(count);
        }
        let mut places: Vec<usize> = (0..known as usize).collect();
        self.rng.shuffle(&mut places);
        for place in places.into_iter().take(count as usize) {
            self.hero.spells[place].forgotten_at = self.turn;
            self.abuse(Attribute::Wisdom);
        }
    }
}
