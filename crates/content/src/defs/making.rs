//! How new items and monsters come out, where they differ from the rest of their class.

use serde::Deserialize;

use crate::ids::SpeciesId;
use crate::odds::{Chance, Dice};

/// An item's `made` table.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Making {
    pub quantity: Option<Dice>,
    /// How often `quantity` is rolled; otherwise there is one.
    pub several: Option<Chance>,
    pub charges: Option<Dice>,
    pub fuel: Dice,
    /// How often it is cursed outright.
    pub cursed: Option<Chance>,
    /// How often it is not plain uncursed; blessing and curse are then even.
    pub blessed_or_cursed: Option<Chance>,
    pub poisoned: Option<Chance>,
    pub locked: Option<Chance>,
    pub trapped: Option<Chance>,
    /// The most things that it holds, when open and when locked.
    pub holds: u8,
    pub holds_locked: u8,
    /// A gem is not found above this depth.
    pub least_depth: u8,
    /// The species that it always comes from.
    pub from: Option<SpeciesId>,
}

/// A species' `born` table.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Birth {
    /// Instead of a die for each level.
    pub hit_points: Option<Dice>,
    /// What each level adds, instead of 1d8.
    pub hit_die: Option<Dice>,
    /// How many are born before it is extinct, instead of 120.
    pub limit: Option<u16>,
    pub asleep: Option<Chance>,
    /// How often one that is made with its level is asleep.
    pub found_asleep: Option<Chance>,
    /// On a level with this trait it has three times the hit points.
    pub home: Option<super::LevelTrait>,
    pub invisible: bool,
    pub peaceful: bool,
    /// Always peaceful to a hero of its alignment.
    pub peaceful_if_coaligned: bool,
    /// One that is made with its level has something to hide under.
    pub under_item: bool,
    /// How often a random egg can be of this species, whether or not it lays any.
    pub from_egg: Option<Chance>,
    /// How often it gets its roll for potions, scrolls, wands and gold.
    pub with_magic: Option<Chance>,
    /// What its loadout's `short_of_armor` measures against.
    pub target_armor_class: Option<i8>,
    /// A pile of things made of these may become one when it is polymorphed.
    pub melded_from: Vec<super::Material>,
    /// One of these is its name.
    pub names: Vec<String>,
}
