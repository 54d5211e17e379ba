//! Grass, sand and soil: floor in all but its looks, and soft to write in.

use serde::{Deserialize, Serialize};

use super::{Level, Pos, Region, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    Grass,
    Sand,
    Soil,
}

impl Cover {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grass => "grass",
            Self::Sand => "sand",
            Self::Soil => "soil",
        }
    }
}

impl Level {
    #[inline]
    pub fn cover_at(&self, pos: Pos) -> Option<Cover> {
        let &(cover, _) = self.covers.iter().find(|(_, squares)| squares.contains(pos))?;
        (self.terrain(pos) == Terrain::Floor).then_some(cover)
    }

    /// Covers those squares, or lays them bare, on a level that is being made.
    pub fn spread(&mut self, cover: Option<Cover>, squares: &Region) {
        if let Some(cover) = cover.filter(|&cover| self.covers.iter().all(|&(other, _)| other != cover)) {
            self.covers.push((cover, Region::default()));
        }
        for (kind, covered) in &mut self.covers {
            if Some(*kind) == cover { *covered |= squares } else { *covered = &*covered & &!squares }
        }
    }
}
