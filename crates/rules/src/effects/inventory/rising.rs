//! The corpses of trolls and Riders, which get up by themselves.

use std::ops::RangeInclusive;

use crate::prelude::*;

/// The ages at which a corpse may rise, and the chance at each.
const TROLL_RISES: (RangeInclusive<i32>, Chance) = (2..=50, Chance::one_in(37));
const RIDER_RISES: (RangeInclusive<i32>, Chance) = (12..=500, Chance::one_in(3));
/// The turns after which a Rider that could not rise may try again, and the chance at each.
const RIDER_RETRIES: (RangeInclusive<i32>, Chance) = (3..=67, Chance::one_in(3));
const RIDER_GIVES_UP: Chance = Chance::one_in(99);
/// The age at which a corpse that has failed to rise is gone.
const ROTS_AWAY_AT: Turn = 250;

impl Game<'_> {
    /// Returns whether the corpse is of a kind that gets up again, and now will.
    pub(crate) fn start_reviving(&mut self, corpse: ItemId) -> bool {
        match self[corpse].species.map(|species| &self.content.species[species]) {
            Some(species) if species.voice == Voice::Rider => self.schedule_rising(corpse, RIDER_RISES),
            Some(species) if species.class == MonsterClass::Troll => self.schedule_rising(corpse, TROLL_RISES),
            _ => false,
        }
    }

    fn schedule_rising(&mut self, corpse: ItemId, (mut turns, chance): (RangeInclusive<i32>, Chance)) -> bool {
        let delay = turns.find(|_| self.rng.happens(chance));
        self.schedule(corpse, ItemEvent::Revive, delay);
        delay.is_some()
    }

    /// One that gets up at a touch.
    pub(crate) fn is_riders_corpse(&self, item: ItemId) -> bool {
        self[item].kind == ItemKind::CORPSE
            && self[item].species.is_some_and(|species| self.content.species[species].voice == Voice::Rider)
    }

    pub(super) fn rise_again(&mut self, corpse: ItemId) {
        let is_rider = self.is_riders_corpse(corpse);
        if is_rider {
            self.clear_room_for(corpse);
        }
        if self.revive(corpse)
            || is_rider && !self.rng.happens(RIDER_GIVES_UP) && self.schedule_rising(corpse, RIDER_RETRIES)
        {
            return;
        }
        self.say(if is_rider { "You feel much less hassled." } else { "You feel less hassled." });
        let due = (self[corpse].made + ROTS_AWAY_AT).max(self.turn + 1);
        self.set_timer(corpse, Some(Timer { due, event: ItemEvent::RotAway }));
    }

    /// A Rider sends away the monster that stands on it.
    fn clear_room_for(&mut self, corpse: ItemId) {
        let Holder::Floor(pos) = self[corpse].holder() else { return };
        if let Some(monster) = self.monster_at(pos) {
            self.teleport_at_random(monster);
        }
    }
}
