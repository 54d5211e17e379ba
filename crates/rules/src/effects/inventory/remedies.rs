//! The ailments that food and tools bring on or relieve.

use crate::prelude::*;

impl Game<'_> {
    /// Adds a roll of turns to a condition of the hero's.
    pub(crate) fn suffer(&mut self, ailment: Property, turns: Dice) {
        let turns = self.rng.roll(turns);
        self.add_timeout(HERO, ailment, turns);
    }

    /// A new wound adds to those that have not healed, and lasts if it is the worse.
    pub(crate) fn wound_legs(&mut self, legs: Legs, turns: i32) {
        let is_another = self.has(HERO, Property::WoundedLegs) && self.hero.wounded != legs;
        self.hero.wounded = if is_another { Legs::Both } else { legs };
        let left = self[HERO].properties.turns_left(Property::WoundedLegs);
        self.note_change_of_body();
        self.set_timeout(HERO, Property::WoundedLegs, turns.max(left));
    }

    pub(crate) fn either_leg(&mut self) -> Legs {
        if self.rng.one_in(2) { Legs::Left } else { Legs::Right }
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
            Property::Stoning => {
                self.say(self.sober_or("You feel limber!", "What a pity--you just ruined a future piece of art!"))
            }
            _ => {}
        }
    }

    /// The turns of blindness that are only dirt on the face.
    pub(crate) fn smear_left(&self) -> Turn {
        self.hero.record.face_smeared_until.saturating_sub(self.turn)
    }

    pub(crate) fn smear_face(&mut self, turns: Dice) {
        let turns = self.rng.roll(turns);
        self.hero.record.face_smeared_until = self.turn + self.smear_left() + turns as Turn;
        self.add_timeout(HERO, Property::Blinded, turns);
    }
}
