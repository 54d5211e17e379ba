//! Work on items that takes several actions.

use enumset::EnumSet;
use luckstone_content::Slot;
use serde::{Deserialize, Serialize};

use crate::map::Pos;
use crate::things::ItemId;
use crate::world::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chore {
    Dressing {
        armor: ItemId,
        until: Turn,
    },
    Undressing {
        armor: ItemId,
        until: Turn,
    },
    Stripping(Stripping),
    Eating(Meal),
    OpeningTin {
        tin: ItemId,
        needed: u8,
        spent: u8,
    },
    /// Getting down the last of a tin, when nearly full.
    Swallowing,
    Digging(Dig),
    SettingTrap(TrapSetting),
    /// Wiping one's face.
    Wiping,
}

impl Chore {
    /// What the hero is said to stop doing when disturbed; `None` if nothing stops it.
    pub fn interrupted_as(self) -> Option<&'static str> {
        match self {
            Chore::Dressing { .. } | Chore::Undressing { .. } | Chore::Swallowing => None,
            Chore::Stripping(work) => Some(work.name()),
            // With only the crumbs left, there is nothing to stop.
            Chore::Eating(meal) => (meal.bitten < meal.bites).then_some("eating"),
            Chore::OpeningTin { .. } => Some("opening the tin"),
            Chore::Digging(dig) => Some(dig.name()),
            Chore::SettingTrap(_) => Some("setting the trap"),
            Chore::Wiping => Some("wiping off your face"),
        }
    }

    pub fn is_meal(self) -> bool {
        matches!(self, Chore::Eating(_) | Chore::OpeningTin { .. } | Chore::Swallowing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dig {
    /// The hero's own square, when digging down.
    pub pos: Pos,
    pub is_downward: bool,
    pub with_axe: bool,
    pub effort: i32,
    /// The first blow since it was taken up has been described.
    pub has_struck: bool,
}

impl Dig {
    pub fn name(self) -> &'static str {
        if self.with_axe { "chopping" } else { "digging" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrapSetting {
    pub trap: ItemId,
    pub pos: Pos,
    pub actions_left: u8,
}

/// Taking off several things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stripping {
    /// Those still to be emptied.
    pub slots: EnumSet<Slot>,
    /// Actions spent on the next of them.
    pub spent: u32,
    /// Whether more than weapons are coming off.
    pub is_disrobing: bool,
}

impl Stripping {
    pub fn name(self) -> &'static str {
        if self.is_disrobing { "disrobing" } else { "disarming" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meal {
    pub food: ItemId,
    /// What there was of it at the start.
    pub nutrition: i32,
    pub bites: i32,
    pub bitten: i32,
    /// It was begun on a full stomach.
    pub can_choke: bool,
    /// The hero has been told that it is nearly too much.
    pub warned: bool,
    /// The player has declined to go on, which takes an action to heed.
    #[serde(default)]
    pub is_declined: bool,
}
