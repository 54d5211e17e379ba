//! Magic that travels in a line: rays, beams and digging.

mod beams;
mod digging;
mod on_creatures;
mod on_items;
mod rays;

use crate::prelude::*;

/// How hard a wand's magic is for a monster to resist.
pub(crate) const WAND_STRENGTH: i32 = 12;

/// Where some magic comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source {
    pub(crate) caster: Actor,
    /// "wand" or "spell", as in "The wand misses the newt."
    pub(crate) noun: &'static str,
    /// Against a monster's magic resistance.
    pub(crate) strength: i32,
}

impl Source {
    pub(crate) fn wand(caster: Actor) -> Self {
        Self { caster, noun: "wand", strength: WAND_STRENGTH }
    }
}

impl Game<'_> {
    /// Damage from magic, which a monster that resists takes half of.
    fn hurt_by_magic(&mut self, victim: Actor, damage: i32, source: Source, cause: &str) -> bool {
        let is_halved = self.resists_magic(victim, source.strength) || self.has(victim, Property::HalfSpellDamage);
        let blame = Blame::killed_by(an(cause)).because_of(Some(source.caster));
        self.hurt(victim, if is_halved { (damage + 1) / 2 } else { damage }, &blame)
    }
}
