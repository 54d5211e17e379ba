//! What reading an item does, and how its charges are renewed.

use serde::Deserialize;

/// What a scroll does. Some spells work the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Script {
    EnchantArmor,
    DestroyArmor,
    EnchantWeapon,
    RemoveCurse,
    Charge,
    Identify,
    ConfuseMonster,
    ScareMonster,
    CreateMonster,
    Tame,
    Genocide,
    Light,
    Teleport,
    DetectGold,
    DetectFood,
    Map,
    Amnesia,
    Fire,
    Earth,
    Punish,
    StinkingCloud,
    Blank,
}

/// The writing on something that is neither a scroll nor a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Legend {
    Fortune,
    Shirt,
    Apron,
    Card,
    Label,
    Coin,
    Wrapper,
}

/// How a tool takes to being charged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refill {
    /// Up to 5 rings.
    Peals,
    /// To 50 or more.
    Supplies,
    /// Like `Supplies`, but only once.
    Ink,
    Fuel,
    /// Up to 6 gazes.
    Visions,
    /// Up to 50 uses.
    Helpings,
    /// Up to 20 uses.
    Tunes,
}
