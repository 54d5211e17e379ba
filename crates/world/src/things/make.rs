//! What an item is made of where that differs from its kind, and the properties that it has.

use luckstone_content::{ItemClass, ItemKind, ItemProperty, ItemPropertyId, MOST_PROPERTIES, Material, MaterialRules};
use serde::{Deserialize, Serialize};

use super::{ItemId, ItemState, Known};
use crate::world::World;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Make {
    pub material: Option<Material>,
    /// The stone that it is cut from.
    pub gem: Option<ItemKind>,
    pub properties: [Option<ItemPropertyId>; MOST_PROPERTIES],
}

impl Make {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// One too many is left off.
    pub fn add(&mut self, property: ItemPropertyId) {
        if let Some(place) = self.properties.iter_mut().find(|place| place.is_none_or(|has| has == property)) {
            *place = Some(property);
        }
    }
}

impl World {
    /// Gives an item what a make states, and leaves it the rest. A kind that cannot be of that material becomes another.
    pub fn remake(&mut self, item: ItemId, make: Make) {
        make.properties.into_iter().flatten().for_each(|property| self[item].make.add(property));
        let Some(material) = make.gem.map(|_| Material::Gemstone).or(make.material) else { return };
        let only_of = self.def(item).only_of.as_ref().filter(|_| self[item].artifact.is_none());
        if let Some(only_of) = only_of.filter(|only_of| !only_of.materials.contains(&material)) {
            self[item].kind = only_of.otherwise;
        }
        let is_usual = material == self.def(item).material;
        let record = &mut self[item];
        (record.make.material, record.make.gem) = ((!is_usual).then_some(material), make.gem);
        (record.rust, record.corrosion) = (0, 0);
    }

    pub fn properties_of(&self, item: ItemId) -> impl Iterator<Item = &'static ItemProperty> + use<> {
        let content = self.content;
        self[item].make.properties.into_iter().flatten().map(move |id| &content.item_properties[id])
    }

    /// The figures of its kind's material and of its own, if the two differ and the packs give both.
    #[inline]
    fn change_of_material(&self, item: ItemId) -> Option<(&'static MaterialRules, &'static MaterialRules)> {
        let (own, all) = (self[item].make.material?, &self.content.switches.materials);
        all.get(&self.def(item).material).zip(all.get(&own))
    }

    /// Of one, by its kind and its material.
    #[inline]
    pub(super) fn own_weight(&self, item: ItemId) -> i64 {
        let weight = i64::from(self.def(item).weight);
        match self.change_of_material(item) {
            _ if let Some(weight) = self.artifact(item).and_then(|artifact| artifact.weight) => weight.into(),
            Some((usual, own)) => (weight * i64::from(own.density.get()) / i64::from(usual.density.get())).max(1),
            None => weight,
        }
    }

    /// Of one, by its kind and its material.
    pub fn own_cost(&self, item: ItemId) -> u32 {
        let cost = u32::from(self.def(item).cost);
        let change = self.change_of_material(item);
        change.map_or(cost, |(usual, own)| cost * u32::from(own.price.get()) / u32::from(usual.price.get()))
    }

    /// The faces that its material adds to each die of a weapon, or takes from it.
    #[inline]
    pub fn keenness(&self, item: ItemId) -> i32 {
        let is_sharp = |_: &_| self.def(item).weapon.as_ref().is_some_and(|weapon| !weapon.strike.is_empty());
        let change = self.change_of_material(item).filter(is_sharp);
        change.map_or(0, |(usual, own)| 2 * (i32::from(own.edge) - i32::from(usual.edge)))
    }

    /// A weapon or armour of a material that shatters.
    pub fn is_brittle(&self, item: ItemId) -> bool {
        let rules = self.content.switches.materials.get(&self.material(item));
        rules.is_some_and(|rules| rules.shatters.is_some())
            && matches!(self.def(item).class, ItemClass::Weapon | ItemClass::Armor)
    }

    pub fn is_apt_to_shatter(&self, item: ItemId) -> bool {
        self.is_brittle(item) && !self[item].is(ItemState::Proofed) && self[item].artifact.is_none()
    }

    /// "red-hot obsidian ", to go before the name of its kind.
    pub(crate) fn words_of_make(&self, item: ItemId, known: enumset::EnumSet<Known>, knows_gems: bool) -> String {
        let (make, is_seen) = (self[item].make, known.contains(Known::Appearance));
        let shown = self.properties_of(item).filter(|it| known.contains(Known::Enchantment) || it.obvious && is_seen);
        let stuff = match make.gem {
            Some(gem) if knows_gems || self.knows_kind(gem) => Some(self.content.items[gem].short_name.clone()),
            Some(gem) => Some(format!("{} gemstone", self.appearance(gem).unwrap_or("bright"))),
            None => make.material.map(|material| material.adjective().to_owned()),
        };
        shown.map(|it| it.name.clone()).chain(stuff.filter(|_| is_seen)).map(|word| word + " ").collect()
    }
}
