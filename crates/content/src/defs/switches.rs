//! Rules that a pack may tune, as `[rules.GROUP]` tables.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ItemClass;
use crate::ids::ItemKind;
use crate::odds::Chance;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switches {
    pub force: ForceRules,
    pub items: ItemOdds,
    pub kits: KitRules,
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
}
