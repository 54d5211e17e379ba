//! What the hero does, or cannot do, over several turns.

use serde::{Deserialize, Serialize};

use super::Chore;
use crate::map::{Direction, LevelId, Pos};
use crate::things::ItemId;

/// Something that goes on, action after action, without the player being asked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Searching { left: u32 },
    Waiting { left: u32 },
    Walking { direction: Direction, left: u32 },
    Running(Run),
    Travelling { to: Pos },
    Trekking(Trek),
    Lock(LockWork),
    Studying(super::Study),
    Chore(Chore),
}

impl Activity {
    /// Whether it stops when a monster comes into view, as against only when one is met.
    pub fn is_absorbing(self) -> bool {
        !matches!(self, Self::Walking { .. } | Self::Running(_)) && !self.is_travel()
    }

    /// Whether the hero is finding the way to somewhere.
    #[inline]
    pub fn is_travel(self) -> bool {
        matches!(self, Self::Travelling { .. } | Self::Trekking(_))
    }

    /// Whether the steps stop short of monsters and known hazards.
    #[inline]
    pub fn is_hurried(self) -> bool {
        matches!(self, Self::Running(_)) || self.is_travel()
    }
}

/// Travel that opens doors and takes stairs, and stops for any danger.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trek {
    /// Without one, the hero explores.
    pub destination: Option<(LevelId, Pos)>,
    /// Before the last action.
    pub fitness: Fitness,
    pub actions: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fitness {
    pub hp: i32,
    pub hunger: super::Hunger,
    pub encumbrance: crate::Encumbrance,
    pub statuses: enumset::EnumSet<luckstone_content::Property>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub direction: Direction,
    pub pace: Pace,
    /// Eighths of a circle turned so far, clockwise, in following a corridor.
    pub turned: i8,
    pub steps: u8,
}

/// What ends a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// Only something in the way: a capital letter.
    Headlong,
    /// Anything of interest, or a fork in a corridor: `g`.
    Wary,
    /// Anything of interest: `G`, or a control key.
    Steady,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockWork {
    pub lock: Lock,
    pub tool: ItemId,
    pub method: LockMethod,
    /// In percent, each action.
    pub chance: i32,
    pub actions_spent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lock {
    Door(Pos),
    Chest(ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LockMethod {
    Locking,
    Unlocking,
    Picking,
    Prying,
    Bashing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Helpless {
    pub turns: u32,
    pub cause: Helplessness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Helplessness {
    Paralysed,
    Asleep,
    Fainted,
    /// From rotten food.
    Unconscious,
    Vomiting,
    Frightened,
    Stumbling,
    Praying,
    Writing,
    /// Into a crystal ball.
    Gazing,
    /// Tugging a pick out of a web.
    Entangled,
    /// Posing as a pile of gold after eating a mimic.
    Mimicking,
    /// Charmed into taking off armour.
    Disrobing,
    /// Having swallowed a monster whole.
    Digesting,
    /// Just back from the dead.
    Reviving,
    /// Passed out from cursed booze.
    Drunk,
    /// Writing more than the ink or the edge will last for.
    WritingShort,
}

impl Helplessness {
    /// Unaware of what goes on, and burning little food.
    pub fn is_unconscious(self) -> bool {
        matches!(self, Self::Asleep | Self::Fainted | Self::Unconscious | Self::Drunk)
    }
}
