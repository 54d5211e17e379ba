//! What a level's keepers, priests and guards have noticed of the hero.

use serde::{Deserialize, Serialize};

use super::ShopId;
use crate::map::{Pos, Terrain};
use crate::things::Actor;
use crate::world::Turn;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Vigil {
    pub visit: Option<Visit>,
    /// While the hero is in a vault.
    pub turns_in_vault: Option<u32>,
    pub escort: Option<Escort>,
    /// The squares that the watch has told the hero to leave alone.
    pub warned_off: Vec<Pos>,
    /// The top left corner of the temple that the hero is in.
    #[serde(default)]
    pub temple: Option<Pos>,
    #[serde(default)]
    pub pilgrimages: Vec<Pilgrimage>,
}

/// A temple that the hero has been in, and the turns before which its greetings are not repeated.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Pilgrimage {
    pub temple: Pos,
    pub next_intoning: Turn,
    pub next_greeting: Turn,
    pub next_feeling: Turn,
    pub felt_peace: bool,
}

/// The hero is in a shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub shop: ShopId,
    /// In its doorway, or in a gap in its wall.
    pub is_on_threshold: bool,
}

/// A guard showing the hero out of a vault, by a corridor that closes behind them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Escort {
    /// `None` once only the corridor is left.
    pub guard: Option<Actor>,
    /// The vault's place among the level's rooms.
    pub vault: usize,
    /// The squares still to be walked, the last first.
    pub ahead: Vec<Pos>,
    /// The squares opened so far, with what they were.
    pub opened: Vec<(Pos, Terrain)>,
    pub has_set_out: bool,
    /// How far the guard's patience has been tried.
    pub warnings: u8,
}
