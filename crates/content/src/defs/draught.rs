//! What a potion does, and what it makes when mixed.

use serde::Deserialize;

use super::Property;
use crate::ids::ItemKind;
use crate::odds::{Chance, Dice};

/// A figure for each of cursed, uncursed and blessed.
pub type ByBlessing<T> = [T; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Draught {
    /// Confusion, blindness or hallucination.
    Afflict {
        property: Property,
        turns: ByBlessing<Dice>,
    },
    /// What is healed beyond full health adds `growth` to the maximum.
    Heal {
        amount: ByBlessing<Dice>,
        growth: ByBlessing<u8>,
        potency: Potency,
    },
    Paralyse(ByBlessing<Dice>),
    Sleep(ByBlessing<Dice>),
    Haste(ByBlessing<Dice>),
    Levitate(ByBlessing<Dice>),
    Invisibility,
    SeeInvisible,
    GainAbility,
    RestoreAbility,
    GainLevel,
    GainEnergy,
    Enlighten,
    DetectMonsters,
    DetectObjects,
    Polymorph,
    Booze,
    Sickness,
    FruitJuice,
    Acid,
    Oil,
    Water,
}

/// Each cures more than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Potency {
    Plain,
    Extra,
    Full,
}

/// What a potion becomes when it is dipped into one of `with`, or one of those into it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mixture {
    pub with: Vec<ItemKind>,
    pub makes: ItemKind,
    /// If it fails, the next recipe that fits is tried.
    pub chance: Option<Chance>,
}
