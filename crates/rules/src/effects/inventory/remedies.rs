//! The ailments that food and tools bring on or relieve.

use crate::prelude::*;

impl Game<'_> {
    /// Adds a roll of turns to a condition of the hero's.
    pub(crate) fn suffer(&mut self, ailment: Property, turns: Dice) {
        let turns = self.rng.roll(turns);
        self.add_timeout(HERO, ailment, turns);
    }

    /// Ends an ailment early, with a word of relief for those that would not have passed quietly.
    pub(crate) fn cure(&mut self, ailment: Property) {
        if !self[HERO].properties.timed().contains(ailment) {
            return;
        }
        self.set_timeout(HERO, ailment, 0);
        match ailment {
            Property::Sick | Property::FoodPoisoned => self.say("You feel cured.  What a relief!"),
            Property::Vomiting => self.say("You feel much less nauseated now."),
            Property::Stoning => self.say("You feel limber!"),
            _ => {}
        }
    }
}
