//! A kind of shop, and what shops charge for the use of their goods.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use super::Gear;
use crate::ids::{ItemKind, SpeciesId};
use crate::odds::Dice;
use crate::pack::Definition;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    #[serde(default)]
    pub name: String,
    /// The weight in random generation.
    #[serde(default)]
    pub probability: u16,
    /// A room with more floor than this becomes a general store instead.
    pub most_floor: Option<u16>,
    /// Each square gets one of these lines. The shop buys whatever they cover.
    pub stock: Vec<Gear>,
    /// The first shop in a game to list this has one in stock.
    pub showpiece: Option<ItemKind>,
    /// What its keeper carries besides a shopkeeper's gear.
    #[serde(default)]
    pub keeper_gear: Vec<Gear>,
    pub keepers: Vec<String>,
    /// Its keeper's species, if not a shopkeeper.
    pub keeper: Option<SpeciesId>,
    /// Who keeps it in a town.
    pub town_keeper: Option<TownKeeper>,
    /// Its asking prices, against the usual ones.
    #[serde(default = "usual_prices")]
    pub price_percent: u16,
    /// The same for magical goods, if they differ.
    pub magic_price_percent: Option<u16>,
    /// Each line of its stock has a band of columns, as wide as its weight makes it.
    #[serde(default)]
    pub in_columns: bool,
    /// Its stock has no mimics and no artifacts.
    #[serde(default)]
    pub vetted: bool,
    /// Who is called out when it is robbed.
    pub police: Option<Police>,
}

fn usual_prices() -> u16 {
    100
}

impl Definition for Shop {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        if self.name.is_empty() {
            self.name = key.to_owned();
        }
        if self.keepers.is_empty() { Err("needs at least one name in `keepers`".to_owned()) } else { Ok(()) }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownKeeper {
    pub name: String,
    /// His small talk.
    pub sayings: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Police {
    /// Takes a plural verb: "The Keystone Kops".
    pub name: String,
    pub ranks: Vec<PoliceRank>,
    /// A squad's, instead of the depth plus 1d5.
    pub strength: Option<Dice>,
    /// Wherever the thief is, one squad comes to the level's portal and one to the keeper.
    #[serde(default)]
    pub guards_portal: bool,
    /// Bars close the portal off until the loss is made good or the keeper is dead.
    #[serde(default)]
    pub bars: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoliceRank {
    pub species: SpeciesId,
    /// One comes for each so much of the strength.
    pub one_per: NonZeroU8,
    #[serde(default)]
    pub extra: u8,
}

/// What one use of an unpaid item costs.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum UsageFee {
    /// Its price divided by this.
    Part(NonZeroU16),
    /// The same, but all of its price for the last charge.
    PartUntilLast(NonZeroU16),
    Flat(u16),
}
