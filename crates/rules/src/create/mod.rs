//! How items and monsters come into being.

mod adventurers;
mod breeds;
mod disguises;
mod gear;
mod items;
mod kinds;
mod monsters;
mod outfits;
mod placement;
mod plunder;
mod questing;
mod roamers;
mod species;
mod wishes;

pub(crate) use gear::Dealer;
pub(crate) use monsters::Spawn;
pub(crate) use wishes::{Scenery, find_species};

use crate::prelude::*;

impl Game<'_> {
    /// While a level is being made, the hero is on no square.
    fn is_making_level(&self) -> bool {
        !self.hero_pos().on_map()
    }

    /// How far a run of luck in a roll can go.
    pub(crate) fn streak_limit(&self) -> i32 {
        (self.hero_level() / 3).max(5)
    }

    /// A chance that content may leave out, and that then never comes up.
    pub(crate) fn comes_up(&mut self, chance: Option<Chance>) -> bool {
        chance.is_some_and(|chance| self.rng.happens(chance))
    }
}
