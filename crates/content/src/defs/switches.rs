//! Rules that a pack may tune, as `[rules.GROUP]` tables.

use serde::Deserialize;

use crate::odds::Chance;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switches {
    pub force: ForceRules,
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
}
