//! Which kind a random item is.

use std::collections::BTreeMap;

use crate::prelude::*;

impl Game<'_> {
    pub(super) fn random_class(&mut self, odds: &BTreeMap<ItemClass, u16>) -> ItemClass {
        self.rng.weighted(odds.iter().map(|(&class, &weight)| (class, weight.into()))).unwrap_or(ItemClass::Gem)
    }

    pub(crate) fn random_kind(&mut self, class: ItemClass) -> ItemKind {
        self.random_kind_where(class, |_, _| true).unwrap_or(ItemKind::ROCK)
    }

    /// By their usual odds, among the members of a class that are allowed.
    pub(crate) fn random_kind_where(
        &mut self,
        class: ItemClass,
        allowed: impl Fn(ItemKind, &ItemDef) -> bool,
    ) -> Option<ItemKind> {
        let members = self.content.items.iter().filter(|&(kind, def)| def.class == class && allowed(kind, def));
        let mut odds: Vec<_> = members.map(|(kind, def)| (kind, i32::from(def.probability))).collect();
        if class == ItemClass::Gem {
            self.share_out_precious_stones(&mut odds);
        }
        self.rng.weighted(odds.iter().copied()).or_else(|| Some(self.rng.pick(&odds)?.0))
    }

    /// Precious stones are as common at any depth, but only those found this deep share the odds, and evenly.
    fn share_out_precious_stones(&self, odds: &mut [(ItemKind, i32)]) {
        let items = &self.content.items;
        let is_precious = |kind: ItemKind| items[kind].material == Material::Gemstone;
        let is_found = |kind: ItemKind| Depth::from(items[kind].made.least_depth) <= self.difficulty();
        let precious = || odds.iter().filter(|&&(kind, _)| is_precious(kind));
        let mut share: i32 = precious().map(|&(_, weight)| weight).sum();
        let found = precious().filter(|&&(kind, _)| is_found(kind)).count() as i32;
        for (kind, weight) in odds.iter_mut().filter(|(kind, _)| is_precious(*kind)) {
            *weight = 0;
            if is_found(*kind) {
                *weight = share / found;
                share += 1;
            }
        }
    }

    /// A precious stone, or glass.
    pub(crate) fn random_jewel(&mut self) -> ItemKind {
        self.random_kind_where(ItemClass::Gem, |_, def| def.material != Material::Mineral).unwrap_or(ItemKind::ROCK)
    }
}
