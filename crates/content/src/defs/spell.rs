//! What a spellbook teaches.

use serde::Deserialize;

use super::{Ray, Script, Skill, Zap};
use crate::ids::ItemKind;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellStats {
    pub school: Option<Skill>,
    pub level: u8,
    /// Healing and the like, which some roles cast better than others.
    #[serde(default)]
    pub emergency: bool,
    /// None for a book that teaches nothing.
    pub effect: Option<Spell>,
    /// A skilled caster gets the effect of a blessed scroll or potion.
    #[serde(default)]
    pub blessed_by_skill: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Spell {
    Zap(Zap),
    /// With a die for every two of the caster's levels.
    Ray(Ray),
    /// A ray, or for a skilled caster several explosions around a chosen square.
    Storm(Ray),
    Script(Script),
    /// As if that potion were drunk.
    Potion(ItemKind),
    CureBlindness,
    CureSickness,
    CreateFamiliar,
    Clairvoyance,
    Protection,
    Jump,
}
