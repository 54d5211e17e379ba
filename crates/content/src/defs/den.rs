//! Doors as a pack may have them, and the dens behind some.

use serde::Deserialize;

use super::Gear;
use crate::ids::SpeciesId;
use crate::odds::{Chance, Dice};
use crate::pack::Definition;

/// The `[rules.doors]` table.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoorRules {
    /// How often a random doorway has a door, and how often a shut one is locked.
    pub hung: Chance,
    pub locked: Chance,
    /// No random door above this depth is locked.
    #[serde(default)]
    pub locked_from: u8,
    /// One that is not locked never resists, and the step that opens it goes through it.
    #[serde(default)]
    pub swing_freely: bool,
    /// No magic makes a broken one whole.
    #[serde(default)]
    pub stay_broken: bool,
    /// With this a locked door shows a padlock, which weapons and instruments can open.
    pub padlocks: Option<Padlocks>,
    pub dens: Option<DenRules>,
}

/// The percent chance of opening one, each action.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Padlocks {
    pub weapon: u8,
    pub instrument: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DenRules {
    /// How many are sought room for on a level of rooms.
    pub per_level: Dice,
    /// How often a step past one's door is heard, unless the hero is stealthy or off the ground.
    pub heard: Chance,
}

/// A room behind a door of its own, whose inhabitants come in waves once it is disturbed.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Den {
    pub size: DenSize,
    /// The first and the last at which it is found.
    pub depths: [u8; 2],
    /// Its odds against the others of a depth.
    pub weight: u16,
    pub inhabitant: Option<SpeciesId>,
    #[serde(default)]
    pub waves: Dice,
    #[serde(default)]
    pub each_wave: Dice,
    /// A wave has one more for each so many levels below the first of its `depths`.
    pub more_every: Option<std::num::NonZeroU8>,
    #[serde(default)]
    pub loot: Vec<Gear>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DenSize {
    Small,
    Large,
}

impl Definition for Den {
    fn complete(&mut self, _key: &str) -> Result<(), String> {
        if self.depths[0] <= self.depths[1] {
            Ok(())
        } else {
            Err("write `depths` as the first and the last".to_owned())
        }
    }
}
