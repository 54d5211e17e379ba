//! Magic that travels in a line: rays, beams and digging.

mod beams;
mod cancelling;
mod digging;
mod on_creatures;
mod on_ground;
mod on_items;
mod ray_wounds;
mod rays;
mod underfoot;

use crate::prelude::*;

/// How hard a wand's magic is for a monster to resist.
pub(crate) const WAND_STRENGTH: i32 = 12;

/// Where some magic comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source {
    pub(crate) caster: Actor,
    /// "wand", "spell" or "blast", as in "The wand misses the newt."
    pub(crate) noun: &'static str,
    /// Against a monster's magic resistance.
    pub(crate) strength: i32,
    /// What the caster's skill adds against a monster.
    pub(crate) aim: i32,
    pub(crate) damage_bonus: i32,
}

impl Source {
    pub(crate) fn wand(caster: Actor) -> Self {
        Self { caster, noun: "wand", strength: WAND_STRENGTH, aim: 0, damage_bonus: 0 }
    }

    fn name_of(self, ray: Ray) -> &'static str {
        match (self.noun, ray) {
            ("spell", Ray::Fire) => "fireball",
            ("spell", Ray::Cold) => "cone of cold",
            ("spell", Ray::Death) => "finger of death",
            ("blast", Ray::MagicMissile) => "blast of missiles",
            ("blast", Ray::Fire) => "blast of fire",
            ("blast", Ray::Cold) => "blast of frost",
            ("blast", Ray::Sleep) => "blast of sleep gas",
            ("blast", Ray::Lightning) => "blast of lightning",
            _ => ray.name(),
        }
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
