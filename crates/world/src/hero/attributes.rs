//! Strength and the rest, and what they are worth.

use enum_map::EnumMap;
use luckstone_content::{ArtifactTrait, Attribute, ItemKind};
use serde::{Deserialize, Serialize};

use crate::things::HERO;
use crate::world::{Turn, World};

/// Strength 18/**. From 19 to here a score is 18 and a percentile; above, it is 100 more than shown.
pub const STRENGTH_18_100: i32 = 118;
const STRENGTH_25: i32 = 125;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct AttributeScores {
    #[serde(with = "crate::sparse")]
    pub base: EnumMap<Attribute, i32>,
    /// The highest that each has been, to which it can be restored.
    #[serde(with = "crate::sparse")]
    pub peak: EnumMap<Attribute, i32>,
    /// Passing losses, as from hunger or wounded legs.
    #[serde(with = "crate::sparse")]
    pub temporary: EnumMap<Attribute, i32>,
    #[serde(with = "crate::sparse")]
    pub exercise: EnumMap<Attribute, i32>,
    /// When exercise next has its effect.
    pub next_review: Turn,
}

impl World {
    /// The score in effect, with gear and ailments.
    pub fn attribute(&self, attribute: Attribute) -> i32 {
        if attribute == Attribute::Constitution && self.wielded_artifact(HERO, ArtifactTrait::Fortifies).is_some() {
            return 25;
        }
        let scores = &self.hero.attributes;
        let mut score = scores.base[attribute] + scores.temporary[attribute];
        for item in self.worn(HERO) {
            use Attribute::*;
            match (self[item].kind, attribute) {
                (ItemKind::GAUNTLETS_OF_POWER, Strength) => return STRENGTH_25,
                (ItemKind::DUNCE_CAP, Intelligence | Wisdom) => return 6,
                (ItemKind::RING_OF_GAIN_STRENGTH, Strength)
                | (ItemKind::RING_OF_GAIN_CONSTITUTION, Constitution)
                | (ItemKind::RING_OF_ADORNMENT, Charisma)
                | (ItemKind::GAUNTLETS_OF_DEXTERITY, Dexterity)
                | (ItemKind::HELM_OF_BRILLIANCE, Intelligence | Wisdom) => score += i32::from(self[item].enchantment),
                (ItemKind::CORNUTHAUM, Charisma) => {
                    score += if self.role().is(luckstone_content::RoleTrait::Arcane) { 1 } else { -1 };
                }
                _ => {}
            }
        }
        score.clamp(3, if attribute == Attribute::Strength { STRENGTH_25 } else { 25 })
    }

    /// Strength on the same scale, 3 to 25, as the other attributes.
    pub fn strength_rating(&self) -> i32 {
        match self.attribute(Attribute::Strength) {
            score @ ..=18 => score,
            score @ ..=121 => 19 + score / 50,
            score => score - 100,
        }
    }

    /// The mean of Strength, Dexterity and Constitution, which opens doors and lands kicks.
    pub fn vigour(&self) -> i32 {
        (self.strength_rating() + self.attribute(Attribute::Dexterity) + self.attribute(Attribute::Constitution)) / 3
    }
}

/// A Strength score as the status line has it: 17, 18/03, 18/**, 19.
pub fn strength_text(score: i32) -> String {
    match score {
        ..=18 => score.to_string(),
        STRENGTH_18_100 => "18/**".to_owned(),
        19..STRENGTH_18_100 => format!("18/{:02}", score - 18),
        _ => (score - 100).to_string(),
    }
}
