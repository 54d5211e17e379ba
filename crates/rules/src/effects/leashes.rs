//! Pets on leashes: tugged, choked, snapped loose and drawn along.

use crate::prelude::*;

/// In steps.
const TAUT_BEYOND: i32 = 3;
const SNAPS_BEYOND: i32 = 5;
/// The squared distance that a leashed pet keeps within.
pub(crate) const LEASH_LENGTH: i32 = 4;

impl Game<'_> {
    pub(crate) fn leashed_pets(&self) -> Vec<Actor> {
        self.monsters().filter(|&pet| self[pet].leash.is_some()).collect()
    }

    /// The hero has moved from that square: a step pulls on each leash, and a leap brings the pet along.
    pub(super) fn pull_leashes(&mut self, from: Pos) {
        let (here, pets) = (self.hero_pos(), self.leashed_pets());
        self.hero.leads_pets = !pets.is_empty();
        if from.distance(here) > 1 {
            return self.reel_in_pets();
        }
        for pet in pets {
            let pos = self[pet].pos;
            if pos.distance(here) > TAUT_BEYOND && pos.distance_squared(here) > pos.distance_squared(from) {
                self.strain_leash(pet);
            }
        }
    }

    fn strain_leash(&mut self, pet: Actor) {
        let is_too_far = self[pet].pos.distance(self.hero_pos()) > SNAPS_BEYOND;
        let is_cursed = self[pet].leash.is_some_and(|leash| self.exists(leash) && self[leash].is_cursed());
        if is_cursed && !self.species(pet).is(Trait::Breathless) {
            self.choke_pet(pet, is_too_far);
        } else if is_too_far {
            self.say(format!("{} leash snaps loose!", self.the(pet).possessive()));
            self[pet].leash = None;
        } else {
            self.say("You pull on the leash.");
            self.whimper(pet);
        }
    }

    fn choke_pet(&mut self, pet: Actor, is_too_far: bool) {
        let damage = self.rng.die(2);
        if is_too_far || damage >= self[pet].hp {
            self.say(format!("Your leash chokes {} to death!", self.the(pet)));
            return self.slay(pet, &Blame::by(HERO));
        }
        self[pet].hp -= damage;
        self.say(format!("{} is choked by the leash!", self.the(pet)));
        if let Attitude::Tame(bond) = self[pet].attitude
            && !self.rng.one_in(bond.tameness.into())
        {
            self[pet].attitude = Attitude::Tame(Pet { tameness: bond.tameness - 1, ..bond });
        }
    }

    /// Brings every leashed pet to the hero's side.
    pub(crate) fn reel_in_pets(&mut self) {
        self.leashed_pets().into_iter().for_each(|pet| self.reel_in_pet(pet));
    }

    /// Whether a pet on a cursed leash can find no room beside the hero, who then cannot leave.
    pub(crate) fn is_held_by_pet(&mut self) -> bool {
        self.reel_in_pets();
        self.leashed_pets().into_iter().any(|pet| {
            let is_cursed = self[pet].leash.is_some_and(|leash| self.exists(leash) && self[leash].is_cursed());
            is_cursed && self[pet].pos.distance(self.hero_pos()) > 1
        })
    }

    pub(crate) fn reel_in_pet(&mut self, pet: Actor) {
        if !self[pet].pos.is_beside(self.hero_pos())
            && let Some(pos) = self.vacant_near(self.hero_pos(), self[pet].species)
        {
            self[pet].trapped = 0;
            self.move_creature(pet, pos);
        }
    }

    /// The pet is gone, or no longer tame.
    pub(crate) fn slip_leash(&mut self, pet: Actor) {
        if self[pet].leash.take().is_some() && !self.report(pet, |pet| format!("{pet} pulls free of its leash!")) {
            self.say("Your leash falls slack.");
        }
    }
}
