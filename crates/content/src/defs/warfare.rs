//! Finer points of fighting that a pack may bring in: training, command, and armour that soaks up blows.

use std::num::NonZeroU8;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{ArmorStats, SkillLevel, Slot};
use crate::ids::{LoadoutId, SpeciesId};
use crate::odds::Chance;

/// The `[rules.combat]` table.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CombatRules {
    /// Of a species that states none.
    pub attack_bonus: AttackBonus,
}

/// The `[rules.rooms]` table.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct RoomRules {
    /// How often an ordinary room has a forge.
    pub forge: Option<Chance>,
    pub high_court: Option<HighCourt>,
}

/// A throne room whose people are few, chosen, and armed from one loadout in place of their own.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighCourt {
    pub chance: Chance,
    pub least_depth: u8,
    pub ruler: SpeciesId,
    pub courtiers: Vec<SpeciesId>,
    /// How often a square has one.
    pub attendance: Chance,
    pub loadout: LoadoutId,
}

/// What each of a monster's levels adds to its chance of hitting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttackBonus {
    #[default]
    Full,
    ThreeQuarters,
    Half,
}

impl AttackBonus {
    #[inline]
    pub fn at(self, level: i32) -> i32 {
        match self {
            Self::Full => level,
            Self::ThreeQuarters => 3 * level / 4,
            Self::Half => level / 2,
        }
    }
}

/// A monster's training at arms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prowess {
    Basic,
    Skilled,
    Expert,
}

impl Prowess {
    pub fn to_hit(self) -> i32 {
        match self {
            Self::Basic => 1,
            Self::Skilled => 2,
            Self::Expert => 5,
        }
    }

    pub fn skill(self) -> SkillLevel {
        match self {
            Self::Basic => SkillLevel::Basic,
            Self::Skilled => SkillLevel::Skilled,
            Self::Expert => SkillLevel::Expert,
        }
    }
}

/// Whom a monster leads, and the die that it rolls for their morale.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leadership {
    pub over: Vec<SpeciesId>,
    pub die: u8,
    /// The die has a face more for each so many of its levels.
    pub grows_every: Option<NonZeroU8>,
}

/// What a weapon can do in Skilled or Expert hands.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum ExpertTrait {
    /// A near miss still cuts.
    Graze,
    /// It can be aimed at the weakest armour.
    FocusFire,
    /// One who steps straight at it runs on to it.
    StopThrust,
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum BodyPart {
    Head,
    UpperTorso,
    LowerTorso,
    Arms,
    Legs,
}

/// What armour adds to its damage reduction, by the attacker's alignment.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ByAlignment {
    pub lawful: u8,
    pub neutral: u8,
    pub chaotic: u8,
}

impl ArmorStats {
    pub fn covered(&self) -> EnumSet<BodyPart> {
        use BodyPart::*;
        self.covers.unwrap_or_else(|| match self.slot {
            Slot::Suit => UpperTorso | LowerTorso,
            Slot::Cloak => UpperTorso | LowerTorso | Legs,
            Slot::Shirt => UpperTorso.into(),
            Slot::Helm => Head.into(),
            Slot::Gloves => Arms.into(),
            Slot::Boots => Legs.into(),
            _ => EnumSet::empty(),
        })
    }
}
