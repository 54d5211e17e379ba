//! Rules that a pack may tune, as `[rules.GROUP]` tables.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Gear, ItemClass, TrapOdds};
use crate::ids::{ItemKind, SpeciesId};
use crate::odds::{Chance, Dice};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switches {
    pub force: ForceRules,
    pub doors: super::DoorRules,
    #[serde(default)]
    pub breeds: BreedRules,
    #[serde(default)]
    pub combat: super::CombatRules,
    #[serde(default)]
    pub materials: BTreeMap<super::Material, super::MaterialRules>,
    #[serde(default)]
    pub rooms: super::RoomRules,
    /// What classes of monster are called, where a pack has given their letters to others.
    #[serde(default)]
    pub class_names: BTreeMap<super::MonsterClass, String>,
    pub items: ItemOdds,
    pub kits: KitRules,
    pub traps: TrapRules,
    pub raid: RaidRules,
    pub special_rooms: super::SpecialRoomRules,
    pub wizard: WizardRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrapRules {
    /// How often a trap in Gehennom is a fire trap, before the usual draw.
    pub fire_in_gehennom: Chance,
    pub odds: Vec<TrapOdds>,
}

/// The gang that has sacked a town, and gone on down with what it took.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaidRules {
    /// The name of the town's level.
    pub level: String,
    pub chief: SpeciesId,
    pub raiders: Vec<SpeciesId>,
    pub strength: Dice,
    /// A piece goes to each raider, and the rest to the chief.
    pub loot: Vec<Gear>,
    pub chiefs_share: Vec<Gear>,
    pub raiders_share: Vec<Gear>,
    /// Names are made of these in turn.
    pub vowels: Vec<String>,
    pub consonants: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WizardRules {
    /// What his double passes for.
    pub guises: Vec<SpeciesId>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct BreedRules {
    /// A race is drawn up to this many times, until its difficulty suits the depth and the hero.
    pub draws_to_fit: u8,
}

/// What the random part of a hero's kit leaves out.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KitRules {
    pub never: Vec<ItemKind>,
    pub never_together: Vec<[ItemKind; 2]>,
}

/// The weight of each class among random items.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemOdds {
    pub on_the_floor: BTreeMap<ItemClass, u16>,
    pub in_gehennom: BTreeMap<ItemClass, u16>,
    pub on_the_rogue_level: BTreeMap<ItemClass, u16>,
    pub in_boxes: BTreeMap<ItemClass, u16>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForceRules {
    /// Actions after which the hero gives up on a lock.
    pub patience: u8,
    /// How often a blunt weapon wrecks the box that it opens.
    pub wrecks_box: Chance,
    /// How often each thing in a wrecked box is lost with it.
    pub wrecks_contents: Chance,
    /// Doors can be forced too, and the command asks for a direction.
    pub doors: bool,
    pub box_odds: ForceOdds,
    pub door_odds: ForceOdds,
}

/// The percent chance, each action, that a weapon forces a lock.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ForceOdds {
    pub base: u8,
    /// For each face of its die against large monsters.
    pub per_face: u8,
    pub per_enchantment: u8,
}
