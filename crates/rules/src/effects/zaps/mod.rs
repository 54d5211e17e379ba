//! Magic that travels in a line: rays, beams and digging.

mod beams;
mod cancelling;
mod digging;
mod flesh;
mod on_creatures;
mod on_ground;
mod on_items;
mod ray_wounds;
mod rays;
mod underfoot;

pub(super) use ray_wounds::{defence_against, element_of};

use crate::prelude::*;

/// How hard a wand's magic is for a monster to resist.
pub(crate) const WAND_STRENGTH: i32 = 12;

/// Where some magic comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source {
    pub(crate) caster: Actor,
    /// "wand", "horn", "spell" or "blast", as in "The wand misses the newt."
    pub(crate) noun: &'static str,
    /// Against a monster's magic resistance.
    pub(crate) strength: i32,
    /// What the caster's skill adds against a monster.
    pub(crate) aim: i32,
    pub(crate) damage_bonus: i32,
    pub(crate) is_skilled: bool,
    /// By an artifact in the pack.
    pub(crate) is_doubled: bool,
}

fn is_magic_doubled(world: &World) -> bool {
    let mut artifacts = world.pack(HERO).filter_map(|item| world.artifact(item));
    artifacts.any(|it| it.is(ArtifactTrait::DoublesSpells) && world.is_for_heros_role(it))
}

impl Source {
    pub(crate) fn wand(caster: Actor) -> Self {
        Self {
            caster,
            noun: "wand",
            strength: WAND_STRENGTH,
            aim: 0,
            damage_bonus: 0,
            is_skilled: false,
            is_doubled: false,
        }
    }

    /// What doubles the hero's spells does as much for a wand's beam, but not for its ray.
    pub(crate) fn heros_wand(world: &World, zap: Zap) -> Self {
        Self { is_doubled: matches!(zap, Zap::Beam(_)) && is_magic_doubled(world), ..Self::wand(HERO) }
    }

    pub(crate) fn breath(caster: Actor) -> Self {
        Self { noun: "blast", ..Self::wand(caster) }
    }

    /// The hero's, with that skill in its school. Dexterity aims it, and Intelligence drives it.
    pub(crate) fn spell(world: &World, skill: SkillLevel) -> Self {
        let level = world.hero_level();
        let by_skill = [-4, -4, 0, 2, 3][skill.min(SkillLevel::Expert) as usize];
        let by_dexterity = match world.attribute(Attribute::Dexterity) {
            dexterity @ ..8 => dexterity / 2 - 4,
            dexterity => (dexterity - 14).max(0),
        };
        let damage_bonus = match world.attribute(Attribute::Intelligence) {
            ..=9 => -3,
            10..=13 => 0,
            _ if level < 5 => 0,
            14..=18 => 1,
            25.. if level >= 14 => 3,
            _ => 2,
        };
        let is_doubled = is_magic_doubled(world) || world.channels_spells();
        let is_skilled = skill >= SkillLevel::Skilled;
        Self {
            caster: HERO,
            noun: "spell",
            strength: level,
            aim: by_skill + by_dexterity,
            damage_bonus,
            is_skilled,
            is_doubled,
        }
    }

    /// The damage with what the caster's mind adds or takes away, which never makes it harmless.
    pub(crate) fn boost(self, damage: i32) -> i32 {
        let damage = if self.is_doubled { 2 * damage } else { damage };
        (damage + self.damage_bonus).max(damage.min(1))
    }

    pub(crate) fn name_of(self, ray: Ray) -> &'static str {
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
