//! What is passed in from outside the game and bears on its rules: options, mode and the date.

use std::sync::Arc;

use enumset::EnumSet;
use luckstone_content::{ItemClass, SpeciesId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
    pub calendar: Calendar,
    /// Whether monsters appear as time passes.
    pub spawn_monsters: bool,
    /// Whether the dead leave their levels to later games, and this one finds such levels.
    pub bones: bool,
    pub autopickup: bool,
    pub pickup_classes: EnumSet<ItemClass>,
    pub pickup_thrown: bool,
    /// Walking into a shut door tries to open it.
    pub autoopen: bool,
    /// Ask before attacking a peaceful monster.
    pub confirm: bool,
    /// Walking into a pet swaps places with it.
    pub safe_pet: bool,
    pub mention_walls: bool,
    pub verbose: bool,
    /// Show the introduction to a new game.
    pub legacy: bool,
    pub tombstone: bool,
    pub disclose: Disclosures,
    /// A pile of this many things is not listed on stepping onto it.
    pub pile_limit: u8,
    pub fruit: String,
    pub pet: PetChoice,
    pub pet_names: Vec<(SpeciesId, String)>,
    pub own_levels: Arc<crate::OwnLevels>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Normal,
            calendar: Calendar::default(),
            spawn_monsters: true,
            bones: false,
            autopickup: true,
            pickup_classes: EnumSet::all(),
            pickup_thrown: true,
            autoopen: true,
            confirm: true,
            safe_pet: true,
            mention_walls: false,
            verbose: true,
            legacy: true,
            tombstone: true,
            disclose: Disclosures::default(),
            pile_limit: 5,
            fruit: "slime mold".to_owned(),
            pet: PetChoice::Any,
            pet_names: Vec::new(),
            own_levels: Arc::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Normal,
    Explore,
    Wizard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PetChoice {
    Any,
    Cat,
    Dog,
    None,
}

/// What to do about each list that can be shown when the game ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Disclosures {
    pub inventory: Disclose,
    pub attributes: Disclose,
    pub vanquished: Disclose,
    pub genocided: Disclose,
    pub conduct: Disclose,
    pub overview: Disclose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Disclose {
    #[default]
    AskDefaultNo,
    AskDefaultYes,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    pub moon: Moon,
    pub friday_the_13th: bool,
    pub night: bool,
    pub midnight: bool,
    pub year: u16,
}

impl Calendar {
    /// What luck starts at on this date, and drifts back to.
    pub fn luck(self) -> i32 {
        i32::from(self.moon == Moon::Full) - i32::from(self.friday_the_13th)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moon {
    New,
    #[default]
    Partial,
    Full,
}
