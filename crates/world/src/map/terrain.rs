//! What a square is made of, and the traps that can lie on it.

use luckstone_content::Alignment;
pub use luckstone_content::TrapKind;
use serde::{Deserialize, Serialize};

use super::{LevelId, Pos};

/// A word with its kind in the first byte, so that a whole map is scanned or filled with vector instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8, align(4))]
pub enum Terrain {
    #[default]
    Stone,
    Wall(WallShape),
    /// Looks like wall. Once found it is this door, which is shut or locked.
    SecretDoor(Door),
    SecretCorridor,
    Tree,
    Bars,
    Door(Door),
    Corridor,
    Floor,
    StairsUp,
    StairsDown,
    LadderUp,
    LadderDown,
    Fountain,
    Sink,
    Throne,
    Grave,
    Altar(Alignment),
    Pool,
    Moat,
    /// Open water with no surface, as on its own plane.
    Water,
    Lava,
    /// A frozen pool or moat.
    Ice {
        over_moat: bool,
    },
    Air,
    Cloud,
    /// The span of a drawbridge.
    LoweredBridge {
        runs_east_west: bool,
    },
    /// The gate of a drawbridge, with the span drawn up against it.
    RaisedBridge {
        in_horizontal_wall: bool,
    },
    /// Only packs have it.
    Forge,
}

impl Terrain {
    /// Rock, walls and trees.
    #[inline]
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Stone | Self::Wall(_) | Self::SecretDoor(_) | Self::SecretCorridor | Self::Tree)
            || matches!(self, Self::RaisedBridge { .. })
    }

    #[inline]
    pub fn is_shut_door(self) -> bool {
        matches!(self, Self::Door(door) if door.is_shut())
    }

    /// A door, open or shut, which unlike a bare doorway cannot be passed diagonally.
    #[inline]
    pub fn is_hung_door(self) -> bool {
        matches!(self, Self::Door(door) if door.is_hung())
    }

    /// What stops a missile or a beam.
    #[inline]
    pub fn blocks_way(self) -> bool {
        self.is_solid() || self.is_shut_door()
    }

    #[inline]
    pub fn blocks_sight(self) -> bool {
        self.blocks_way() || matches!(self, Self::Cloud | Self::Water)
    }

    /// Deep enough to drown in.
    #[inline]
    pub fn is_water(self) -> bool {
        matches!(self, Self::Pool | Self::Moat | Self::Water)
    }

    /// Water or lava.
    #[inline]
    pub fn is_liquid(self) -> bool {
        matches!(self, Self::Pool | Self::Moat | Self::Water | Self::Lava)
    }

    #[inline]
    pub fn is_ice(self) -> bool {
        matches!(self, Self::Ice { .. })
    }

    #[inline]
    pub fn is_air(self) -> bool {
        matches!(self, Self::Air | Self::Cloud)
    }

    /// Ground that can be stood on as it is.
    #[inline]
    pub fn is_walkable(self) -> bool {
        !self.blocks_way() && !self.is_liquid() && self != Self::Bars
    }

    pub fn leads_up(self) -> bool {
        matches!(self, Self::StairsUp | Self::LadderUp)
    }

    pub fn leads_down(self) -> bool {
        matches!(self, Self::StairsDown | Self::LadderDown)
    }

    /// Stairs or a ladder.
    pub fn is_stairs(self) -> bool {
        self.leads_up() || self.leads_down()
    }

    /// What stairs or a ladder are called.
    pub fn stairs_name(self) -> &'static str {
        if matches!(self, Self::LadderUp | Self::LadderDown) { "ladder" } else { "stairs" }
    }

    pub fn is_furniture(self) -> bool {
        use Terrain::*;
        self.is_stairs() || matches!(self, Fountain | Forge | Sink | Throne | Grave | Altar(_))
    }

    /// The floor of a room, or what stands on it.
    pub fn is_room(self) -> bool {
        matches!(self, Self::Floor | Self::Ice { .. }) || self.is_furniture()
    }
}

/// In the order of NLE's glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WallShape {
    Vertical,
    Horizontal,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    Cross,
    TeeUp,
    TeeDown,
    TeeLeft,
    TeeRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub state: DoorState,
    pub trapped: bool,
    pub in_horizontal_wall: bool,
}

impl Door {
    #[inline]
    pub fn is_shut(self) -> bool {
        matches!(self.state, DoorState::Closed | DoorState::Locked)
    }

    #[inline]
    pub fn is_hung(self) -> bool {
        !matches!(self.state, DoorState::Missing | DoorState::Broken)
    }

    /// The same door in another state; only a shut one keeps its trap.
    pub fn with(self, state: DoorState) -> Door {
        let door = Door { state, ..self };
        Door { trapped: self.trapped && door.is_shut(), ..door }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DoorState {
    Missing,
    Broken,
    Open,
    Closed,
    Locked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    pub kind: TrapKind,
    pub pos: Pos,
    pub seen: bool,
    /// It has fired before, and so may be found empty.
    pub used: bool,
    /// It works once and is gone, as those in closets do.
    pub once: bool,
    /// The hero set it or dug it.
    #[serde(default)]
    pub is_heros: bool,
    /// A bit for each direction in which this pit opens into the next.
    #[serde(default)]
    pub joins: u8,
    /// The note that a board squeaks, in semitones above C.
    #[serde(default)]
    pub note: u8,
    /// Where a rolling boulder waits.
    pub launch: Option<Pos>,
    /// Where a portal goes.
    pub leads_to: Option<LevelId>,
}

impl Trap {
    pub fn new(kind: TrapKind, pos: Pos) -> Self {
        Self {
            kind,
            pos,
            seen: kind == TrapKind::Hole,
            used: false,
            once: false,
            is_heros: false,
            joins: 0,
            note: 0,
            launch: None,
            leads_to: None,
        }
    }
}
