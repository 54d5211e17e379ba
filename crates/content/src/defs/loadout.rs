//! Loadouts: one small language for heroes' kits, monsters' gear and shops' stock.

use std::fmt;
use std::num::NonZeroU8;

use enumset::EnumSet;
use serde::Deserialize;
use serde::de::{self, Deserializer, IntoDeserializer, MapAccess, Visitor};

use super::{ItemClass, LevelTrait, Trait};
use crate::ids::{ArtifactId, BranchId, ItemKind, LoadoutId, RoleId};
use crate::odds::{Chance, Dice};
use crate::pack::Definition;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub gear: Vec<Gear>,
}

impl Definition for Loadout {
    fn complete(&mut self, _key: &str) -> Result<(), String> {
        Ok(())
    }
}

/// One line of a loadout: an item's name, or a table. It deals each of `item`, `class`, `any`, `loadout`, `all` and
/// `one_of` that it has, in that order.
#[derive(Debug, Default, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields, default)]
pub struct Gear {
    pub when: Condition,
    /// If its owner meets any of these, it is as if `when` had failed.
    pub unless: Vec<Condition>,
    pub chance: Option<Chance>,
    /// Dealt instead if `when` or `chance` fails.
    pub otherwise: Option<Box<Gear>>,
    /// Its odds within a `one_of`, instead of 1.
    pub weight: Option<u16>,
    /// How many times the line is dealt.
    pub times: Option<Dice>,
    /// Instead, a random number of times less than its owner's level divided by this.
    pub times_below_level: Option<NonZeroU8>,

    pub item: Option<ItemKind>,
    /// A random member of the class.
    pub class: Option<ItemClass>,
    /// A random item from a wider or narrower range than a class.
    pub any: Option<Assortment>,
    pub loadout: Option<LoadoutId>,
    pub all: Vec<Gear>,
    /// Lines whose `when` fails are left out of the draw.
    pub one_of: Vec<Gear>,

    /// The size of each stack dealt.
    pub count: Option<Dice>,
    /// Also the charges.
    pub enchantment: Option<Dice>,
    pub sanctity: Option<Blessing>,
    /// What the item becomes, unless that exists already.
    pub artifact: Option<ArtifactId>,
    pub material: Option<super::Material>,
    /// The stone that it is cut from, which makes it gemstone.
    pub gem: Option<ItemKind>,
    pub properties: Vec<crate::ids::ItemPropertyId>,
    pub poisoned: bool,
    pub proofed: bool,
    /// An open box with nothing in it but a cat, whose fate is settled when it is opened.
    pub holds_cat: bool,
}

impl Gear {
    /// Whether an item is of a sort that the line deals.
    pub fn covers(&self, kind: ItemKind, class: ItemClass, is_meatless_food: bool) -> bool {
        self.item == Some(kind)
            || self.class == Some(class)
            || self.any.is_some_and(|any| match any {
                Assortment::Item => true,
                Assortment::Jewel => class == ItemClass::Gem,
                Assortment::VegetarianFood => is_meatless_food,
            })
            || self.all.iter().chain(&self.one_of).any(|line| line.covers(kind, class, is_meatless_food))
    }
}

impl<'de> Deserialize<'de> for Gear {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrTable)
    }
}

struct NameOrTable;

impl<'de> Visitor<'de> for NameOrTable {
    type Value = Gear;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an item's name, or a table such as { item = \"dagger\", chance = \"1/4\" }")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Gear, E> {
        Ok(Gear { item: Some(ItemKind::deserialize(name.into_deserializer())?), ..Gear::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Gear, A::Error> {
        Gear::deserialize(de::value::MapAccessDeserializer::new(table))
    }
}

/// What must be true of whoever gets the gear. With no one to get it, every condition holds.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Condition {
    /// It has one of these traits.
    pub is: EnumSet<Trait>,
    /// It has none of these.
    pub is_not: EnumSet<Trait>,
    pub least_difficulty: u8,
    pub most_difficulty: Option<u8>,
    /// The armour dealt so far leaves it at least this many points short of its target armour class.
    pub short_of_armor: Option<i8>,
    /// The same, with no enchantment counted.
    pub short_of_base_armor: Option<i8>,
    /// It is hostile, or the hero can see the invisible.
    pub may_vanish: bool,
    /// It is made along with a level that has this trait.
    pub found_on: Option<LevelTrait>,
    /// It is made along with its level.
    pub with_level: bool,
    pub in_branch: Option<BranchId>,
    /// It is made on the quest, and the hero has this role.
    pub on_quest_of: Option<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assortment {
    /// As found on the floor.
    Item,
    /// A precious stone, or glass.
    Jewel,
    VegetarianFood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blessing {
    Cursed,
    Uncursed,
    Blessed,
}
