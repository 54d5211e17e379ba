//! Changes of shape that come over the hero unbidden.

use super::Change;
use crate::prelude::*;

const POLYMORPHITIS_STRIKES: Chance = Chance::one_in(100);
const BEAST_STIRS_BY_DAY: Chance = Chance::one_in(80);
const BEAST_STIRS_BY_NIGHT: Chance = Chance::one_in(60);

impl Game<'_> {
    /// A fit waits for as long as the hero is helpless or cannot change, and passes if its cause does.
    pub(crate) fn risk_fit(&mut self) {
        let (is_unstable, is_were) = (self.has(HERO, Property::Polymorphitis), self.hero.lycanthropy.is_some());
        let beast_stirs = if self.settings.calendar.night { BEAST_STIRS_BY_NIGHT } else { BEAST_STIRS_BY_DAY };
        self.hero.impending_fit = if is_unstable && self.rng.happens(POLYMORPHITIS_STRIKES) {
            Some(Fit::Polymorphitis)
        } else if is_were && !self.is_polymorphed() && self.rng.happens(beast_stirs) {
            Some(Fit::Lycanthropy)
        } else {
            self.hero.impending_fit.filter(|&fit| if fit == Fit::Polymorphitis { is_unstable } else { is_were })
        };
        let is_ready = self.hero.helpless.is_none() && !self.has(HERO, Property::Unchanging);
        let Some(fit) = self.hero.impending_fit.take_if(|_| is_ready) else { return };
        self.interrupt();
        match fit {
            Fit::Polymorphitis => self.polymorph_hero(Change::Imposed),
            Fit::Lycanthropy => self.unleash_beast(),
        }
    }
}
