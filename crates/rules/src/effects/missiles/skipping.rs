//! A thrown rock that skips over water, and over what swims there while it is in the air.

use crate::prelude::*;

const SKIPS: Chance = Chance::one_in(3);
/// With no more squares than this to go, a rock does not skip again.
const SPENT: i32 = 3;

/// One hop, by the squares of flight that are left as it begins and ends.
pub(super) struct Skip {
    start: i32,
    end: i32,
    is_aloft: bool,
    has_skipped: bool,
}

impl Skip {
    pub(super) fn roll(rng: &mut Rng, range: i32) -> Option<Self> {
        rng.happens(SKIPS).then(|| Self::within(rng, range))
    }

    fn within(rng: &mut Rng, range: i32) -> Self {
        let start = range - if range >= 4 { rng.die(range / 4) } else { 0 };
        Self { start, end: start - (start / 4 * rng.die(3)).max(1), is_aloft: false, has_skipped: false }
    }
}

impl Game<'_> {
    /// Returns whether the rock passes over someone on that square.
    pub(super) fn skims_past(&mut self, skip: &mut Skip, pos: Pos, left: i32) -> bool {
        if left == skip.start && self.terrain(pos).is_water() && self.occupant(pos).is_none() {
            let again = if skip.has_skipped { " again" } else { "" };
            (skip.is_aloft, skip.has_skipped) = (true, true);
            if self.is_blind(HERO) {
                self.hear("the rock skip.");
            } else {
                self.say(format!("The rock skips{again}."));
            }
        } else if left == skip.start && skip.start > skip.end + 1 {
            skip.start -= 1;
        }
        if skip.is_aloft && left <= skip.end {
            skip.is_aloft = false;
            if left > SPENT {
                *skip = Skip { has_skipped: true, ..Skip::within(&mut self.rng, left) };
            }
        }
        let swims = |&it: &Actor| !self.species(it).traits.is_disjoint(Trait::Swims | Trait::Amphibious);
        let swimmer = self.monster_at(pos).filter(|it| skip.is_aloft && swims(it));
        swimmer.inspect(|&it| _ = self.report(it, |swimmer| format!("The rock passes over {swimmer}."))).is_some()
    }
}
