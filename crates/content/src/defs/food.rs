//! What eating a thing is like, and what it does.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::ids::SpeciesId;
use crate::odds::Dice;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Food {
    pub taste: Taste,
    /// Made with eggs, milk or honey: fit for a vegetarian, but not for a vegan.
    pub dairy: bool,
    /// It does not go stale with age.
    pub keeps: bool,
    pub effects: Vec<MealEffect>,
    /// The corpse's: what the flesh of a species does, beyond conveying resistances. Tins and globs share it.
    pub flesh: BTreeMap<String, Flesh>,
    /// The tin's: how its meat may have been prepared.
    pub recipes: Vec<Recipe>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flesh {
    pub of: Vec<SpeciesId>,
    pub effects: Vec<MealEffect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Taste {
    #[default]
    Delicious,
    Bland,
    /// Remarked on only by the hungry.
    Filling,
    DogFood,
    /// The player's favourite.
    Favourite,
    /// Apples and pears, of which only the core is left.
    Cored,
    /// Goes further for elves, and less far for orcs.
    Elven,
    /// Bland, and goes further for dwarves.
    Dwarvish,
    /// Goes bad in time.
    Egg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MealEffect {
    // With the first bite.
    Kill,
    Petrify,
    Slime,
    /// Those who eat pets are disliked by all monsters.
    Aggravate,
    StopStoning,
    // With the last.
    Energize,
    GainLevel,
    Heal,
    TurnInvisible,
    Stun(u16),
    /// Cuts stunning and confusion short.
    Steady,
    Hallucinate,
    /// Pose as a pile of gold for that many turns.
    Mimic(u16),
    ToggleSpeed,
    Polymorph,
    LoseIntrinsic,
    Infect,
    CureLycanthropy,
    /// May raise Intelligence, and then conveys nothing else.
    FeedBrain,
    ClearEyes,
    CureSickness,
    Fortune,
    RoyalJelly,
    SleepIfCursed(Dice),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub name: String,
    /// Below zero, it only makes the eater sick.
    pub nutrition: i32,
    #[serde(default)]
    pub greasy: bool,
}
