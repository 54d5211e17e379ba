//! The bugle's call to the army, and the din that it is to everyone else.

use crate::prelude::*;

/// How hard an instrument's effect is for a monster to resist.
pub(crate) const MUSIC_STRENGTH: i32 = 10;
/// The squared distance that a bugle carries for each level of its player.
const BUGLE_CARRIES: i32 = 30;

/// Any mercenary but a vault's guard.
pub(crate) fn heeds_bugles(species: &Species) -> bool {
    species.is(Trait::Mercenary) && species.voice != Voice::Guard
}

impl Game<'_> {
    /// Every soldier on the level turns out to fight the hero, whatever state it was in.
    pub(crate) fn sound_reveille(&mut self, bugler: Actor) {
        let mut any_unseen = false;
        for soldier in self.monsters().filter(|&monster| heeds_bugles(self.species(monster))).collect::<Vec<_>>() {
            self.rouse(soldier);
            let creature = &mut self[soldier];
            creature.status -= Status::Fleeing;
            (creature.mind.frozen, creature.mind.fleeing) = (0, 0);
            if !creature.is_tame() {
                self.set_attitude(soldier, Attitude::Hostile);
            }
            any_unseen |= !self.report(soldier, |soldier| format!("{soldier} is now ready for battle!"));
        }
        if any_unseen {
            self.hear("the rattle of battle gear being readied.");
        }
        let level = if bugler == HERO { self.hero_level() } else { self.species(bugler).level.into() };
        self.raise_din(self[bugler].pos, BUGLE_CARRIES * level, |species| !heeds_bugles(species));
    }

    /// Wakes those that heed it within a squared distance, and scares the nearest of them.
    pub(crate) fn raise_din(&mut self, centre: Pos, reach: i32, heeds: impl Fn(&Species) -> bool) {
        for monster in self.monsters().collect::<Vec<_>>() {
            let (gap, species) = (self[monster].pos.distance_squared(centre), self.species(monster));
            if gap >= reach || !heeds(species) {
                continue;
            }
            self[monster].status -= Status::Asleep;
            self[monster].mind.frozen = 0;
            let is_fearless = species.has_habit(Habit::Fearless) || self[monster].mind.post.is_some();
            if gap < reach / 3 && !is_fearless && !self.resists_magic(monster, MUSIC_STRENGTH) {
                self.frighten(monster, 0);
            }
        }
    }
}
