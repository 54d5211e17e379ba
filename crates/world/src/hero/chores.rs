//! Work on items that takes several actions.

use serde::{Deserialize, Serialize};

use crate::things::ItemId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chore {
    Dressing { armor: ItemId, turns_left: u8 },
}

impl Chore {
    /// What the hero is said to stop doing when disturbed; `None` if nothing stops it.
    pub fn interrupted_as(self) -> Option<&'static str> {
        match self {
            Chore::Dressing { .. } => None,
        }
    }
}
