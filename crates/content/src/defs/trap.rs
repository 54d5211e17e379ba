//! The kinds of trap, and how often each is made.

use enumset::{EnumSet, EnumSetType};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// In the order of NLE's glyphs.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum TrapKind {
    Arrow,
    Dart,
    FallingRock,
    SqueakyBoard,
    Bear,
    LandMine,
    RollingBoulder,
    SleepingGas,
    Rust,
    Fire,
    Pit,
    SpikedPit,
    Hole,
    TrapDoor,
    Teleport,
    LevelTeleport,
    MagicPortal,
    Web,
    Statue,
    Magic,
    AntiMagic,
    Polymorph,
    VibratingSquare,
}

impl TrapKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Arrow => "arrow trap",
            Self::Dart => "dart trap",
            Self::FallingRock => "falling rock trap",
            Self::SqueakyBoard => "squeaky board",
            Self::Bear => "bear trap",
            Self::LandMine => "land mine",
            Self::RollingBoulder => "rolling boulder trap",
            Self::SleepingGas => "sleeping gas trap",
            Self::Rust => "rust trap",
            Self::Fire => "fire trap",
            Self::Pit => "pit",
            Self::SpikedPit => "spiked pit",
            Self::Hole => "hole",
            Self::TrapDoor => "trap door",
            Self::Teleport => "teleportation trap",
            Self::LevelTeleport => "level teleporter",
            Self::MagicPortal => "magic portal",
            Self::Web => "web",
            Self::Statue => "statue trap",
            Self::Magic => "magic trap",
            Self::AntiMagic => "anti-magic field",
            Self::Polymorph => "polymorph trap",
            Self::VibratingSquare => "vibrating square",
        }
    }

    pub fn is_pit(self) -> bool {
        matches!(self, Self::Pit | Self::SpikedPit)
    }

    /// A pit or a hole, which a boulder would fill.
    pub fn gapes(self) -> bool {
        self.is_pit() || self.is_hole()
    }

    pub fn is_hole(self) -> bool {
        matches!(self, Self::Hole | Self::TrapDoor)
    }
}

/// A kind of trap that is made at random.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrapOdds {
    #[serde(deserialize_with = "by_name")]
    pub trap: TrapKind,
    pub weight: u16,
    #[serde(default)]
    pub least_depth: u8,
    /// Its weight on the Rogue level instead, at any depth.
    #[serde(default)]
    pub in_rogue: u16,
}

fn by_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TrapKind, D::Error> {
    let name = String::deserialize(deserializer)?;
    let found = EnumSet::<TrapKind>::all().iter().find(|kind| kind.name() == name);
    found.ok_or_else(|| D::Error::custom(format!("no trap is called \"{name}\"")))
}
