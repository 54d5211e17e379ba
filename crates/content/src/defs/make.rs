//! What may set one item apart from the rest of its kind: its material, and properties of its own.

use serde::Deserialize;

use super::{Alignment, Material, Property};
use crate::ids::ItemKind;
use crate::odds::Dice;
use crate::pack::Definition;

/// An item has no more properties than this.
pub const MOST_PROPERTIES: usize = 2;

/// A `[rules.materials.NAME]` table. Weight and price change only between two materials that have one.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MaterialRules {
    pub density: std::num::NonZeroU8,
    pub price: std::num::NonZeroU8,
    /// The steps of two faces that it adds to each die of a blade or a point.
    #[serde(default)]
    pub edge: i8,
    /// With this it is fragile, and a weapon of it shatters on that share of its blows.
    pub shatters: Option<crate::odds::Chance>,
}

/// The materials that a kind can be made of. In any other it is another kind, unless it is an artifact.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OnlyOf {
    pub materials: Vec<Material>,
    pub otherwise: ItemKind,
}

/// An object property, such as "red-hot".
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemProperty {
    /// The key, which goes before the item's name.
    #[serde(skip)]
    pub name: String,
    /// It shows at a glance; others show along with the enchantment.
    #[serde(default)]
    pub obvious: bool,
    pub adds: Vec<ExtraDamage>,
}

impl Definition for ItemProperty {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        self.name = key.to_owned();
        if key.contains(' ') { Err("name it in one word, such as \"red-hot\"".to_owned()) } else { Ok(()) }
    }
}

/// Dice that a property or an artifact adds to a blow.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraDamage {
    pub damage: Dice,
    /// Not against those who have this.
    pub resisted_by: Option<Property>,
    /// Not against those of this alignment.
    pub spares: Option<Alignment>,
    /// Only from a blessed weapon, against those whom holy water burns.
    #[serde(default)]
    pub holy: bool,
}
