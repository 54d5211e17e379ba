//! Guns, and things that go off when their fuse runs out.

use serde::Deserialize;

use super::Ray;
use crate::odds::{Chance, Dice};

/// A launcher whose reach and rate of fire are its own, and not its user's.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Firearm {
    pub range: u8,
    /// Added to the usual number of shots; for the hero, one less is.
    pub rate: i8,
    /// What applying it switches to in turn, before it is automatic again.
    #[serde(default)]
    pub modes: Vec<FireMode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FireMode {
    /// A third of the shots.
    Burst,
    Single,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Explosive {
    /// It is resisted as this ray is.
    pub blast: Ray,
    /// As in "caught in the cloud of gas".
    pub called: String,
    pub damage: Dice,
    /// In turns.
    pub fuse: Dice,
    pub blessed_fuse: Option<Dice>,
    pub cursed_fuse: Option<Dice>,
    /// How often the fiery blast of another sets it off.
    pub set_off: Option<Chance>,
}
