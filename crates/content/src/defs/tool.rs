//! What applying an item does.

use serde::Deserialize;

use super::Ray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Container,
    /// Rubbed with something, which a touchstone then tests.
    GrayStone,
    Marker,
    BagOfTricks,
    /// Its odds are in `picks_locks`.
    LockTool,
    Stethoscope,
    Eyewear,
    Towel,
    /// Lit and put out at will.
    Light,
    /// Burns the candles that are attached to it.
    Candelabrum,
    Camera,
    Mirror,
    CrystalBall,
    Whistle,
    MagicWhistle,
    Bell,
    BellOfOpening,
    Instrument(Music),
    TinOpener,
    TinningKit,
    Grease,
    HornOfPlenty,
    UnicornHorn,
    CreamPie,
    Leash,
    Saddle,
    Figurine,
    LandMine,
    BearTrap,
    /// Digs rock and floors, and breaks boulders, statues and doors.
    Pick,
    /// Cuts down trees and doors.
    Axe,
    Whip,
    Hook,
    /// Strikes two squares off.
    Polearm,
    /// Switches a `firearm` to the next of its modes.
    FireSelector,
    /// Arms an `explosive`.
    Fuse,
}

/// What improvising on an instrument does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Music {
    Flute,
    Horn,
    Harp,
    Bugle,
    Drum,
    // These take a charge.
    Lullaby,
    Blast(Ray),
    Charm,
    Earthquake,
}

impl Music {
    /// How it sounds without its magic.
    pub fn mundane(self) -> Self {
        match self {
            Self::Flute | Self::Lullaby => Self::Flute,
            Self::Horn | Self::Blast(_) => Self::Horn,
            Self::Harp | Self::Charm => Self::Harp,
            Self::Drum | Self::Earthquake => Self::Drum,
            Self::Bugle => Self::Bugle,
        }
    }
}

/// How a ring gives itself away when it is dropped down a sink.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum SinkSign {
    /// Lost on the blind.
    Seen(String),
    Felt(String),
    /// Follows "You hear".
    Heard(String),
    /// By whether its enchantment is below zero.
    Graded {
        worse: String,
        better: String,
    },
    /// It comes back.
    Returns(String),
    /// What lies in the sink vanishes.
    Devours,
    Teleports,
    Transforms,
}
