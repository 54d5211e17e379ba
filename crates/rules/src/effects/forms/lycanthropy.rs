//! The hero as a were-creature.

use crate::prelude::*;

impl Game<'_> {
    /// From the bite or the flesh of a were-creature, in either of its shapes.
    pub(crate) fn infect(&mut self, carrier: SpeciesId) {
        let species = &self.content.species[carrier];
        self.hero.lycanthropy = if species.class == MonsterClass::Human { species.other_form } else { Some(carrier) };
        self.change_properties(HERO, |_| {});
        self.handle_gear_anew();
    }

    pub(crate) fn cure_lycanthropy(&mut self) {
        if self.hero.lycanthropy.take().is_some() {
            self.say("You feel purified.");
            self.change_properties(HERO, |_| {});
            self.quell_beast();
        }
    }

    pub(crate) fn quell_beast(&mut self) {
        if self.species(HERO).is(Trait::Were) && !self.has(HERO, Property::Unchanging) && !self.clings_to_beast() {
            self.return_to_own_form();
        }
    }

    /// Asks a hero in a were-creature's shape, if they have a say in it.
    pub(super) fn clings_to_beast(&mut self) -> bool {
        self.species(HERO).is(Trait::Were)
            && self.controls_change()
            && self.confirm_warily(Paranoia::WereChange, "Remain in beast form?")
    }

    pub(super) fn controls_change(&self) -> bool {
        self.has(HERO, Property::PolymorphControl) && !self.has(HERO, Property::Stunned) && !self.is_unconscious()
    }

    pub(crate) fn unleash_beast(&mut self) {
        let Some(beast) = self.hero.lycanthropy.filter(|&beast| beast != self[HERO].species) else { return };
        let name = an(self.content.species[beast].name.trim_start_matches("were"));
        let is_held_back = self.has(HERO, Property::Unchanging)
            || self.controls_change()
                && !self.confirm_warily(Paranoia::WereChange, format!("Do you want to change into {name}?"));
        if !is_held_back {
            self.assume_form(beast);
        }
    }
}
