//! Which kind a random item is.

use std::collections::BTreeMap;

use crate::prelude::*;

impl Game<'_> {
    pub(super) fn random_class(&mut self, odds: &BTreeMap<ItemClass, u16>) -> ItemClass {
        self.rng.weighted(odds.iter().map(|(&class, &weight)| (class, weight.into()))).unwrap_or(ItemClass::Gem)
    }

    pub(crate) fn random_kind(&mut self, class: ItemClass) -> ItemKind {
        let rolled = self.content.tables.roll_item(class, |bound| self.world.rng.below(bound));
        let kind = rolled.map(|kind| self.fitted_to_depth(kind)).or_else(|| self.random_kind_where(class, |_, _| true));
        kind.unwrap_or(ItemKind::ROCK)
    }

    /// By their usual odds, among the members of a class that are allowed.
    pub(crate) fn random_kind_where(
        &mut self,
        class: ItemClass,
        allowed: impl Fn(ItemKind, &ItemDef) -> bool,
    ) -> Option<ItemKind> {
        let content = self.content;
        self.random_kind_among(content.tables.items_of(class).filter(|&kind| allowed(kind, &content.items[kind])))
    }

    pub(crate) fn random_kind_among(&mut self, members: impl Iterator<Item = ItemKind> + Clone) -> Option<ItemKind> {
        let content = self.content;
        let weighed = self.rng.weighted(members.clone().map(|kind| (kind, content.items[kind].probability.into())));
        let kind = weighed.or_else(|| self.rng.weighted(members.map(|kind| (kind, 1))))?;
        Some(self.fitted_to_depth(kind))
    }

    /// Precious stones are as common at any depth, but only those found this deep share the odds, and evenly.
    fn fitted_to_depth(&mut self, kind: ItemKind) -> ItemKind {
        let (content, def) = (self.content, &self.world.content.items[kind]);
        if def.class != ItemClass::Gem || def.material != Material::Gemstone {
            return kind;
        }
        let found = content.tables.precious_stones(self.difficulty());
        self.rng.pick(found).map_or(kind, |(stone, _)| stone)
    }

    /// A precious stone, or glass.
    pub(crate) fn random_jewel(&mut self) -> ItemKind {
        self.random_kind_where(ItemClass::Gem, |_, def| def.material != Material::Mineral).unwrap_or(ItemKind::ROCK)
    }
}
