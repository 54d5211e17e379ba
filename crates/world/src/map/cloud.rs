//! Clouds of poison gas.

use serde::{Deserialize, Serialize};

use super::Pos;
use crate::world::World;

/// A diamond of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloud {
    pub centre: Pos,
    /// In steps that are not diagonal.
    pub reach: u8,
    /// The die of its damage.
    pub potency: u8,
    pub turns_left: u8,
    pub is_heros: bool,
}

impl Cloud {
    pub fn covers(&self, pos: Pos) -> bool {
        pos.x.abs_diff(self.centre.x) + pos.y.abs_diff(self.centre.y) <= self.reach
    }
}

impl World {
    #[inline]
    pub fn is_in_cloud(&self, pos: Pos) -> bool {
        self.level.clouds.iter().any(|cloud| cloud.covers(pos)) && self.terrain(pos).is_walkable()
    }
}
