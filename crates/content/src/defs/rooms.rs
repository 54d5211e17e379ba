//! The odds of special rooms on ordinary levels, and who sleeps in barracks.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::ids::SpeciesId;
use crate::odds::Chance;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialRoomRules {
    /// A level with no shop has the first of these whose odds come up.
    pub order: Vec<SpecialRoom>,
    pub odds: BTreeMap<SpecialRoom, RoomOdds>,
    pub garrison: Garrison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SpecialRoom {
    Court,
    LeprechaunHall,
    Zoo,
    Temple,
    Beehive,
    Morgue,
    Anthole,
    Barracks,
    Swamp,
    CockatriceNest,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomOdds {
    pub least_depth: u8,
    pub chance: Chance,
    /// There is none once this is genocided or extinct.
    pub needs: Option<SpeciesId>,
    /// There is none until this is genocided.
    pub needs_genocide_of: Option<SpeciesId>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garrison {
    /// One is drawn for each square, by its weight.
    pub ranks: Vec<(SpeciesId, u16)>,
    /// A square whose rank is genocided or extinct gets a random monster.
    #[serde(default)]
    pub fills_gaps: bool,
}
