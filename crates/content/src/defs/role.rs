//! What a hero can be: roles and races.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{ItemClass, Property, Skill, SkillLevel, Trait};
use crate::ids::{ItemKind, LoadoutId, RaceId, RoleId, SpeciesId};
use crate::odds::Dice;
use crate::pack::Definition;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    #[serde(default)]
    pub name: String,
    pub female_name: Option<String>,
    /// Three letters, as in score logs.
    pub code: String,
    /// The hero's glyph.
    pub species: SpeciesId,
    pub female_species: Option<SpeciesId>,
    /// Nine titles; "Lord/Lady" gives one for each gender.
    pub ranks: Vec<String>,
    /// Lawful, neutral and chaotic. A role with none borrows another's.
    #[serde(default)]
    pub gods: Vec<String>,
    pub greeting: String,
    /// How a shopkeeper says it, if differently.
    pub shop_greeting: Option<String>,
    pub farewell: String,
    pub races: Vec<RaceId>,
    pub alignments: EnumSet<Alignment>,
    pub genders: EnumSet<Gender>,
    /// A kitten or a little dog, if not given.
    pub pet: Option<SpeciesId>,
    pub leader: SpeciesId,
    pub guardian: SpeciesId,
    pub nemesis: SpeciesId,
    pub attributes: Attributes,
    /// The percent odds of getting each spare point.
    pub attribute_weights: Attributes,
    pub hit_points: Growth,
    pub energy: Growth,
    /// The level from which growth is `high`.
    pub high_from_level: u8,
    pub alignment_record: i16,
    pub casting: Casting,
    #[serde(default)]
    pub traits: EnumSet<RoleTrait>,
    #[serde(default)]
    pub gains: Vec<Gain>,
    /// How far each skill can be taken; those left out are restricted.
    #[serde(default)]
    pub skills: BTreeMap<Skill, SkillLevel>,
    /// Skills that start at basic, besides those of the weapons in the kit.
    #[serde(default)]
    pub trained: Vec<Skill>,
    pub loadout: Option<LoadoutId>,
    /// Left out of the random part of the kit.
    #[serde(default)]
    pub never_starts_with: Vec<ItemKind>,
    #[serde(default)]
    pub knows: Vec<ItemKind>,
    /// Knows every member of these that is not magical.
    #[serde(default)]
    pub knows_classes: EnumSet<ItemClass>,
    /// What a little dog is called, unless the player says.
    pub dog_name: Option<String>,
}

impl Role {
    pub fn is(&self, wanted: RoleTrait) -> bool {
        self.traits.contains(wanted)
    }

    pub fn title(&self, gender: Gender) -> &str {
        self.female_name.as_deref().filter(|_| gender == Gender::Female).unwrap_or(&self.name)
    }

    pub fn rank(&self, level: u8, gender: Gender) -> &str {
        let rank = &self.ranks[(usize::from(level + 2) / 4).min(self.ranks.len() - 1)];
        rank.split_once('/').map_or(rank, |(male, female)| if gender == Gender::Female { female } else { male })
    }
}

impl Definition for Role {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        self.name = key.to_owned();
        if self.ranks.is_empty() || self.races.is_empty() || self.alignments.is_empty() || self.genders.is_empty() {
            return Err("needs at least one rank, race, alignment and gender".to_owned());
        }
        if ![0, 3].contains(&self.gods.len()) {
            return Err("needs three gods (lawful, neutral, chaotic) or none".to_owned());
        }
        if self.attribute_weights.values().all(|&weight| weight <= 0) {
            return Err("needs an attribute weight above 0".to_owned());
        }
        Ok(())
    }
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum RoleTrait {
    MartialArts,
    /// Fights worse in a suit, better with bare hands, and feels guilty over meat.
    Ascetic,
    Chivalrous,
    Honorable,
    SpeaksJapanese,
    SensesCurses,
    KnackForLocks,
    Backstabs,
    /// Regains energy faster.
    Arcane,
    /// Meets no disapproval as a cannibal.
    Primitive,
    /// Overcharged in shops until well travelled.
    Gullible,
    /// Steals with a clear conscience.
    Thievish,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    #[serde(default)]
    pub name: String,
    pub adjective: String,
    pub code: String,
    pub species: SpeciesId,
    /// The trait that marks monsters as kin.
    pub kin: Trait,
    pub alignments: EnumSet<Alignment>,
    #[serde(default)]
    pub peaceful: EnumSet<Trait>,
    #[serde(default)]
    pub hostile: EnumSet<Trait>,
    /// Strength 68 is 18/50, and 118 is 18/**.
    pub attribute_limits: Attributes,
    pub hit_points: Growth,
    pub energy: Growth,
    #[serde(default)]
    pub gains: Vec<Gain>,
    /// What it has in its kit in place of the usual.
    #[serde(default)]
    pub makes: BTreeMap<ItemKind, ItemKind>,
    #[serde(default)]
    pub extras: Vec<Extra>,
    #[serde(default)]
    pub never_starts_with: Vec<ItemKind>,
    #[serde(default)]
    pub knows: Vec<ItemKind>,
}

/// More for the kit of a race's members in some roles.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extra {
    pub roles: Vec<RoleId>,
    pub loadout: LoadoutId,
}

impl Definition for Race {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        self.name = key.to_owned();
        if self.alignments.is_empty() { Err("needs at least one alignment".to_owned()) } else { Ok(()) }
    }
}

/// A property that comes with an experience level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gain {
    pub level: u8,
    pub property: Property,
}

/// Hit points or energy: at level 1, and for each level gained. Role and race add up.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub start: Dice,
    pub low: Dice,
    pub high: Dice,
    /// What the whole gain for a level is multiplied by, in percent.
    pub percent: Option<u16>,
}

/// Penalties to spellcasting; lower is better.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub base: i8,
    pub healing: i8,
    pub shield: i8,
    pub metal_armor: i8,
    pub attribute: Attribute,
    pub special: ItemKind,
    pub special_bonus: i8,
}

pub type Attributes = EnumMap<Attribute, i16>;

#[derive(Debug, EnumSetType, Enum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attribute {
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum Alignment {
    Lawful,
    Neutral,
    Chaotic,
    Unaligned,
}

impl Alignment {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lawful => "lawful",
            Self::Neutral => "neutral",
            Self::Chaotic => "chaotic",
            Self::Unaligned => "unaligned",
        }
    }

    /// 1, 0 or −1; the unaligned count as chaotic.
    pub fn sign(self) -> i32 {
        match self {
            Self::Lawful => 1,
            Self::Neutral => 0,
            Self::Chaotic | Self::Unaligned => -1,
        }
    }
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum Gender {
    Male,
    Female,
}

impl Gender {
    pub fn opposite(self) -> Self {
        if self == Self::Male { Self::Female } else { Self::Male }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Male => "male",
            Self::Female => "female",
        }
    }
}
