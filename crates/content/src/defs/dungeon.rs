//! The plan of the dungeon: its branches, and the special levels that are found in them.

use std::num::NonZeroU8;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{Alignment, Roamer};
use crate::ids::{BranchId, ItemKind, LandmarkId};
use crate::odds::Chance;
use crate::pack::Definition;

const MOST_LEVELS: i8 = 60;

/// What sets a level's rules apart. It has those of its branch, its landmark and its `.des` file.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum LevelTrait {
    NoTeleport,
    /// Nothing digs or falls through the floor.
    HardFloor,
    NoMapping,
    /// Its rock is forest.
    Arboreal,
    /// Monsters notice the hero only from nearby.
    ShortSighted,
    /// Digging opens one square at a time, and leaves floor.
    Maze,
    Cavern,
    Graveyard,
    /// Sokoban's rules hold.
    Puzzle,
    /// It looks like Rogue, and has that game's monsters.
    Rogue,
    Hellish,
    Mines,
    Quest,
    Endgame,
    /// The four Elemental Planes.
    Earthen,
    Airborne,
    Fiery,
    Submerged,
    Astral,
    Sanctum,
    /// Its holes drop into the next branch, and its drawbridge answers to the tune.
    Stronghold,
    Delphi,
    /// The watch keeps order.
    Town,
    /// No one teleports into or out of the part that arrivals from above are kept from.
    Warded,
    /// No level teleport leaves it.
    Sealed,
    /// Its alarm wakes everyone when the hero arrives.
    Alarmed,
    /// Its shops have lost their keepers.
    Deserted,
    NoBones,
    /// The hero remembers nothing of it that is out of sight.
    Shrouded,
    /// No pet or steed comes into it.
    NoPets,
    /// Its keepers, and the named monsters that are made at peace with it, are angered and calmed together.
    Syndicate,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    /// As in "You are in the Gnomish Mines".
    pub name: String,
    /// What the status line calls its levels, before their number in the branch.
    pub label: Option<String>,
    /// The least and the most.
    pub levels: [i8; 2],
    /// The level that it is entered at; a negative one is counted from the bottom.
    #[serde(default = "top")]
    pub entry: i8,
    /// The first branch has none.
    pub entrance: Option<Entrance>,
    /// Random monsters lean towards it.
    pub alignment: Option<Alignment>,
    #[serde(default)]
    pub traits: EnumSet<LevelTrait>,
    /// The `.des` level for those that are no landmark; a leading `{role}` stands for the role's code.
    pub filler: Option<String>,
    /// Another for those below the branch's second landmark.
    pub lower_filler: Option<String>,
    pub alternative: Option<Alternative>,
    /// Its random monsters.
    #[serde(default)]
    pub roamers: Vec<Roamer>,
}

/// Of the branches, or the landmarks, that are alternatives `among` the same name, a game has one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alternative {
    pub among: String,
    /// Its odds, instead of 1.
    pub weight: Option<NonZeroU8>,
}

fn top() -> i8 {
    1
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrance {
    pub from: BranchId,
    pub by: Passage,
    /// What the hero is told on first coming to the level that has it.
    pub omen: Option<String>,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passage {
    StairsDown,
    StairsUp,
    Portal,
    /// A portal in one of the vaults that the hero comes upon; `at` gives only the branch's depth.
    VaultPortal,
    /// Holes lead down to it, and stairs back up.
    Holes,
    /// The stairs out of the dungeon, for the bearer of the Amulet. There is no way back.
    Ascent,
}

/// Some level of a branch.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Place {
    /// The first and last that it may be; negative ones are counted from the bottom.
    pub at: [i8; 2],
    /// `at` is counted from this level instead.
    pub after: Option<LandmarkId>,
}

/// A special level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    /// The name of its `.des` level, in which a leading `{role}` stands for the role's code.
    #[serde(default)]
    pub name: String,
    pub branch: BranchId,
    #[serde(flatten)]
    pub place: Place,
    /// It is one of the levels `NAME-1` to `NAME-N`.
    pub variants: Option<u8>,
    pub chance: Option<Chance>,
    pub alignment: Option<Alignment>,
    #[serde(default)]
    pub traits: EnumSet<LevelTrait>,
    /// What the status line calls it.
    pub label: Option<String>,
    /// What a level that has no depth to speak of is called elsewhere.
    pub title: Option<String>,
    /// Taking one of these from it goes into the score log.
    #[serde(default)]
    pub prizes: Vec<ItemKind>,
    /// What the overview says of it.
    pub note: Option<String>,
    pub alternative: Option<Alternative>,
    /// Its random monsters, in place of its branch's.
    #[serde(default)]
    pub roamers: Vec<Roamer>,
}

impl Definition for Branch {
    fn complete(&mut self, _key: &str) -> Result<(), String> {
        let [least, most] = self.levels;
        if !(1 <= least && least <= most && most <= MOST_LEVELS) {
            return Err(format!("`levels` must be the least and the most, from 1 to {MOST_LEVELS}"));
        }
        if (1..=least.unsigned_abs()).contains(&self.entry.unsigned_abs()) {
            Ok(())
        } else {
            Err("`entry` is no level of the branch".to_owned())
        }
    }
}

impl Definition for Landmark {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        if self.name.is_empty() {
            self.name = key.to_owned();
        }
        if self.variants == Some(0) { Err("`variants` must be at least 1".to_owned()) } else { Ok(()) }
    }
}
