//! The hero in another shape.

use luckstone_content::{Attribute, Gender, MonsterClass, Properties, Property, SpeciesId, Trait};
use serde::{Deserialize, Serialize};

use crate::things::{Actor, HERO};
use crate::world::World;

/// What is put aside while the hero's creature record is that of a monster.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Form {
    pub turns_left: i32,
    pub own_hp: i32,
    pub own_max_hp: i32,
    pub own_gender: Gender,
    #[serde(with = "crate::sparse")]
    pub own_base: enum_map::EnumMap<Attribute, i32>,
    #[serde(with = "crate::sparse")]
    pub own_peak: enum_map::EnumMap<Attribute, i32>,
}

/// What changes the hero's shape unbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fit {
    Polymorphitis,
    Lycanthropy,
}

impl World {
    #[inline]
    pub fn is_polymorphed(&self) -> bool {
        self.hero.form.is_some()
    }

    /// The species that the hero is, or would be in their own shape.
    pub fn own_species(&self) -> SpeciesId {
        let gender = self.hero.form.map_or(self[HERO].gender, |form| form.own_gender);
        self.role().female_species.filter(|_| gender == Gender::Female).unwrap_or(self.role().species)
    }

    /// Whether the hero's shape senses a monster as its prey: a vampire's is any human or elf.
    #[inline]
    pub fn scents(&self, monster: Actor) -> bool {
        self.is_polymorphed() && monster != HERO && self.is_prey(monster)
    }

    fn is_prey(&self, monster: Actor) -> bool {
        let body = self.species(HERO);
        body.preys_on == Some(self[monster].species)
            || body.class == MonsterClass::Vampire
                && !self.species(monster).traits.is_disjoint(Trait::Human | Trait::Elf)
    }

    /// The present and the greatest hit points of the hero's own body.
    pub fn own_hit_points(&mut self) -> (&mut i32, &mut i32) {
        let creature = self.creatures.at_mut(HERO);
        match &mut self.hero.form {
            Some(form) => (&mut form.own_hp, &mut form.own_max_hp),
            None => (&mut creature.hp, &mut creature.max_hp),
        }
    }

    /// A body's own properties as the hero has them: a monster is used to being eyeless, giddy or adrift.
    pub(crate) fn innate_in_hero(&self) -> Properties {
        let body = self.species(HERO);
        let quirks = [
            (Trait::Eyeless, Property::Blinded),
            (Trait::Giddy, Property::Stunned),
            (Trait::Floats, Property::Levitation),
        ];
        let mut innate = body.innate;
        innate.extend(quirks.into_iter().filter(|&(cause, _)| body.is(cause)).map(|(_, quirk)| quirk));
        if body.is(Trait::Floats) {
            innate -= Property::Flying;
        }
        if self.settings.born_blind {
            innate |= Property::Blinded;
        }
        if body.born.invisible {
            innate |= Property::Invisible;
        }
        if self.steed().is_some_and(|steed| self.has(steed, Property::Flying)) {
            innate |= Property::Flying;
        }
        if self.hero.lycanthropy.is_some() {
            innate |= Property::DrainResistance;
        }
        innate
    }
}
