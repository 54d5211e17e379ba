//! Rooms, and what they are for.

use serde::{Deserialize, Serialize};

use super::{Pos, Rect};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    /// The squares inside the walls.
    pub floor: Rect,
    pub kind: RoomKind,
    pub doors: Vec<Pos>,
    /// The hero has been inside, and is not told again what kind of room it is.
    pub entered: bool,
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
