//! Rooms, and what they are for.

use serde::{Deserialize, Serialize};

use super::{Pos, Rect, Region};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    /// The squares inside the walls.
    pub floor: Rect,
    /// Which of those squares it has, if it is no rectangle.
    pub shape: Option<Box<Region>>,
    /// Other rooms stand inside it, and come after it in the level's list.
    pub has_rooms: bool,
    pub kind: RoomKind,
    pub doors: Vec<Pos>,
    /// The hero has been inside, and is not told again what kind of room it is.
    pub entered: bool,
}

impl Room {
    pub fn new(floor: Rect, kind: RoomKind) -> Self {
        Self { floor, shape: None, has_rooms: false, kind, doors: Vec::new(), entered: false }
    }

    /// Whether that square is inside its walls.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.floor.contains(pos) && self.shape.as_ref().is_none_or(|shape| shape.contains(pos))
    }

    /// Whether that square is among its floor, walls or doors.
    pub fn touches(&self, pos: Pos) -> bool {
        self.floor.grown(1).contains(pos)
            && (self.shape.is_none() || self.contains(pos) || pos.neighbours().any(|near| self.contains(near)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomKind {
    Ordinary,
    Vault,
    Shop(luckstone_content::ShopKind),
    Temple,
    Court,
    Zoo,
    Beehive,
    Morgue,
    Barracks,
    Swamp,
    LeprechaunHall,
    CockatriceNest,
    Anthole,
}

/// A den as it stands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DenState {
    pub kind: luckstone_content::DenId,
    pub door: Pos,
    pub floor: Rect,
    pub waves_left: u8,
    pub is_roused: bool,
}
