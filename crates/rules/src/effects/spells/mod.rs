//! What spells do that no wand, scroll or potion does, and what books do to their readers.

mod books;
mod protection;
mod storms;
mod undead;

use crate::create::Spawn;
use crate::prelude::*;

const FAMILIAR_IS_A_PET: Chance = Chance::one_in(3);
const TURNS_BETWEEN_VISIONS: Turn = 15;

impl Game<'_> {
    /// Once a turn.
    #[inline]
    pub(crate) fn age_magic(&mut self) {
        self.thin_haze();
        self.age_clouds();
        if self.turn.is_multiple_of(TURNS_BETWEEN_VISIONS)
            && (self.has(HERO, Property::Clairvoyance) || self.bears_the_amulet())
            && !self.is_clairvoyance_blocked()
            && self.rng.one_in(2)
        {
            self.sense_surroundings(Sanctity::Uncursed);
        }
    }

    /// A wizard's hat on anyone else's head.
    fn is_clairvoyance_blocked(&self) -> bool {
        self.wears(HERO, ItemKind::CORNUTHAUM) && !self.role().is(RoleTrait::Arcane)
    }

    pub(crate) fn cast_clairvoyance(&mut self, sanctity: Sanctity) {
        if self.is_clairvoyance_blocked() {
            self.say("You sense a pointy hat on top of your head.");
        } else {
            self.sense_surroundings(sanctity);
        }
    }

    pub(crate) fn create_familiar(&mut self) {
        let pet = self.role().pet.or_else(|| self.rng.pick(&[SpeciesId::KITTEN, SpeciesId::LITTLE_DOG]));
        let species = if self.rng.happens(FAMILIAR_IS_A_PET) { pet } else { self.random_species() };
        let spawn = species.map(|species| Spawn::of(species).attitude(self.newly_tame(species)));
        match spawn.and_then(|spawn| self.spawn(spawn.at(self.hero_pos()).empty_handed())) {
            Some(familiar) => self.rouse(familiar),
            None => self.say("There seems to be nothing available for a familiar."),
        }
    }

    pub(crate) fn cast_cure_sickness(&mut self) {
        if self.has(HERO, Property::Sick) || self.has(HERO, Property::FoodPoisoned) {
            self.say("You are no longer ill.");
        }
        if self.has(HERO, Property::Sliming) {
            self.set_timeout(HERO, Property::Sliming, 0);
            self.say("The slime disappears!");
        }
        self.cure_sickness();
    }

    /// Deafness goes with it.
    pub(crate) fn cure_blindness(&mut self, patient: Actor) {
        self.set_timeout(patient, Property::Blinded, 0);
        self.set_timeout(patient, Property::Deaf, 0);
        self.revoke(patient, Property::Blinded);
    }
}
