//! What applying an item does.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Container,
    BagOfTricks,
    /// Its odds are in `picks_locks`.
    LockTool,
    Stethoscope,
    Eyewear,
    Towel,
    /// Lit and put out at will.
    Light,
    Whistle,
    MagicWhistle,
    Bell,
    TinOpener,
    TinningKit,
    Grease,
    HornOfPlenty,
    UnicornHorn,
    CreamPie,
}
