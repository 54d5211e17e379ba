//! What a square of the map can show.

use luckstone_content::{Content, ItemClass, ItemKind, SpeciesId};
use serde::{Deserialize, Serialize};

use crate::map::{DoorState, Terrain, TrapKind, WallShape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Glyph {
    Terrain(Feature),
    Trap(TrapKind),
    /// The kind whose appearance the item has, which gives nothing away.
    Object(ItemKind),
    Corpse(SpeciesId),
    Statue(SpeciesId),
    Monster(SpeciesId),
    Pet(SpeciesId),
    Detected(SpeciesId),
    /// The hero on a steed.
    Ridden(SpeciesId),
    /// Where something unseen was last noticed.
    Unseen,
    /// How dangerous, from 0 to 5.
    Warning(u8),
    /// One of the eight sides of an engulfer as seen from within, counted row by row.
    Innards(SpeciesId, u8),
}

impl Default for Glyph {
    fn default() -> Self {
        Glyph::Terrain(Feature::Blank)
    }
}

impl Glyph {
    pub fn is_item(self) -> bool {
        matches!(self, Glyph::Object(_) | Glyph::Corpse(_) | Glyph::Statue(_))
    }

    /// Its symbol on the Rogue level, if that is not the usual one.
    pub fn rogue_symbol(self, content: &Content) -> Option<char> {
        match self {
            Glyph::Terrain(Feature::StairsUp | Feature::StairsDown) => Some('%'),
            Glyph::Terrain(Feature::Doorway | Feature::OpenDoor { .. }) => Some('+'),
            Glyph::Corpse(_) => Some(':'),
            Glyph::Object(kind) => match content.items[kind].class {
                ItemClass::Armor => Some(']'),
                ItemClass::Amulet => Some(','),
                ItemClass::Food => Some(':'),
                ItemClass::Coin => Some('*'),
                _ => None,
            },
            _ => None,
        }
    }
}

/// Terrain as it appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feature {
    /// Rock, or the unexplored.
    Blank,
    Wall(WallShape),
    Doorway,
    OpenDoor {
        in_horizontal_wall: bool,
    },
    ClosedDoor {
        in_horizontal_wall: bool,
        look: DoorLook,
    },
    Bars,
    Tree,
    Floor,
    /// Floor that is remembered, not seen.
    DarkFloor,
    Corridor,
    LitCorridor,
    StairsUp,
    StairsDown,
    LadderUp,
    LadderDown,
    Altar,
    Grave,
    Throne,
    Sink,
    Fountain,
    Pool,
    Ice,
    Lava,
    LoweredBridge {
        runs_east_west: bool,
    },
    RaisedBridge {
        in_horizontal_wall: bool,
    },
    Air,
    Cloud,
    Water,
    PoisonCloud,
    Covered(crate::map::Cover),
    Forge,
}

/// Only packs have any but plain doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DoorLook {
    Plain,
    Padlocked,
    /// The doors of dens.
    Small,
    Large,
}

impl From<Terrain> for Feature {
    #[inline]
    fn from(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Stone | Terrain::SecretCorridor => Self::Blank,
            Terrain::Wall(shape) => Self::Wall(shape),
            Terrain::SecretDoor(door) if door.in_horizontal_wall => Self::Wall(WallShape::Horizontal),
            Terrain::SecretDoor(_) => Self::Wall(WallShape::Vertical),
            Terrain::Door(door) => match (door.state, door.in_horizontal_wall) {
                (DoorState::Missing | DoorState::Broken, _) => Self::Doorway,
                (DoorState::Open, in_horizontal_wall) => Self::OpenDoor { in_horizontal_wall },
                (DoorState::Closed | DoorState::Locked, in_horizontal_wall) => {
                    Self::ClosedDoor { in_horizontal_wall, look: DoorLook::Plain }
                }
            },
            Terrain::Tree => Self::Tree,
            Terrain::Bars => Self::Bars,
            Terrain::Corridor => Self::Corridor,
            Terrain::Floor => Self::Floor,
            Terrain::StairsUp => Self::StairsUp,
            Terrain::StairsDown => Self::StairsDown,
            Terrain::LadderUp => Self::LadderUp,
            Terrain::LadderDown => Self::LadderDown,
            Terrain::Fountain => Self::Fountain,
            Terrain::Sink => Self::Sink,
            Terrain::Forge => Self::Forge,
            Terrain::Throne => Self::Throne,
            Terrain::Grave => Self::Grave,
            Terrain::Altar(_) => Self::Altar,
            Terrain::Pool | Terrain::Moat => Self::Pool,
            Terrain::Water => Self::Water,
            Terrain::Lava => Self::Lava,
            Terrain::Ice { .. } => Self::Ice,
            Terrain::Air => Self::Air,
            Terrain::Cloud => Self::Cloud,
            Terrain::LoweredBridge { runs_east_west } => Self::LoweredBridge { runs_east_west },
            Terrain::RaisedBridge { in_horizontal_wall } => Self::RaisedBridge { in_horizontal_wall },
        }
    }
}
