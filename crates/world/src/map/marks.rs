//! What sets one altar, fountain, sink or tree apart from another.

use serde::{Deserialize, Serialize};

use super::Pos;
use crate::world::World;

/// It lasts until the terrain of its square changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// The altar of a temple.
    Shrine,
    /// A shrine at which the Amulet can be offered.
    HighAltar,
    /// A fountain that will raise the attributes of one who is lucky.
    Enchanted,
    /// It has given up its gem, ring, fruit or gold.
    Looted,
    /// A town's fountain that the hero has been told to leave alone.
    Forbidden,
    /// A sink that has lost its pudding, or a tree its bees.
    Vacated,
    /// A sink that has lost its dish washer.
    Unstaffed,
}

impl World {
    pub fn is_marked(&self, pos: Pos, mark: Mark) -> bool {
        self.level.marks.contains(&(pos, mark))
    }

    /// Returns whether the mark is new.
    pub fn mark(&mut self, pos: Pos, mark: Mark) -> bool {
        let is_new = !self.is_marked(pos, mark);
        if is_new {
            self.level.marks.push((pos, mark));
        }
        is_new
    }

    pub fn unmark(&mut self, pos: Pos, mark: Mark) {
        self.level.marks.retain(|&it| it != (pos, mark));
    }

    pub fn is_shrine(&self, pos: Pos) -> bool {
        self.is_marked(pos, Mark::Shrine) || self.is_marked(pos, Mark::HighAltar)
    }
}
