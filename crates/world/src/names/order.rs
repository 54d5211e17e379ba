//! The order in which a pile, or what is in a container, is listed.

use std::cmp::Reverse;

use luckstone_content::{ItemClass, ItemKind, ItemTrait, Material, Skill, Slot, Tool, WeaponUse};

use super::kinds::Familiarity;
use crate::SortLoot;
use crate::things::{ItemId, ItemState, Known};
use crate::world::World;

/// For a player who does not have the pack sorted: what is most worth having comes first.
const CLASSES_BY_WORTH: [ItemClass; 15] = {
    use ItemClass::*;
    [Coin, Amulet, Ring, Wand, Potion, Scroll, Spellbook, Gem, Food, Tool, Weapon, Armor, Rock, Ball, Chain]
};
const ARMOR_ORDER: [Slot; 7] =
    [Slot::Helm, Slot::Gloves, Slot::Boots, Slot::Shield, Slot::Cloak, Slot::Shirt, Slot::Suit];

/// How far the hero has got in making a thing out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Acquaintance {
    Unseen,
    Seen,
    Called,
    Identified,
}

impl World {
    /// By class, by group within the class, and by how well each is known; then, unless the options forbid it, by name
    /// and with the best of a kind first. The order gives away nothing that the names do not.
    pub fn sort_as_loot(&self, items: &mut [ItemId]) {
        let by_name = self.settings.sort_loot != SortLoot::None;
        let classes: &[ItemClass] = if self.settings.sort_pack { &self.settings.pack_order } else { &CLASSES_BY_WORTH };
        if !by_name && !self.settings.sort_pack {
            return;
        }
        items.sort_by_cached_key(|&item| {
            let class = classes.iter().position(|&class| class == self.def(item).class).unwrap_or(classes.len());
            let within_kind = by_name.then(|| (self.sorting_name(item), Reverse(self.apparent_quality(item))));
            (class, self.group_in_class(item), self.acquaintance_with(item), within_kind)
        });
    }

    fn acquaintance_with(&self, item: ItemId) -> Acquaintance {
        match self[item].kind {
            _ if !self.knowledge_of(item).contains(Known::Appearance) => Acquaintance::Unseen,
            kind if self.knows_kind(kind) => Acquaintance::Identified,
            kind if self.called(kind).is_some() => Acquaintance::Called,
            _ => Acquaintance::Seen,
        }
    }

    fn group_in_class(&self, item: ItemId) -> usize {
        let (def, kind) = (self.def(item), self[item].kind);
        let is_identified = self.acquaintance_with(item) == Acquaintance::Identified;
        match def.class {
            ItemClass::Armor => ARMOR_ORDER.iter().position(|&slot| def.worn_in() == Some(slot)).unwrap_or_default(),
            ItemClass::Weapon => match (def.weapon_use(), def.skill()) {
                (Some(WeaponUse::Ammunition), _) => 0,
                (Some(WeaponUse::Launcher), _) => 1,
                (Some(WeaponUse::Missile), _) => 2,
                (_, Some(Skill::Dagger | Skill::Knife | Skill::Spear)) => 3,
                (Some(WeaponUse::Polearm), _) => 5,
                _ => 4,
            },
            ItemClass::Tool => match def.tool {
                Some(Tool::BagOfTricks | Tool::HornOfPlenty) if is_identified => 1,
                Some(Tool::Container | Tool::BagOfTricks) => 0,
                Some(Tool::Instrument(_) | Tool::HornOfPlenty) => 2,
                _ => 3,
            },
            ItemClass::Food => match kind {
                ItemKind::SLIME_MOLD => 0,
                ItemKind::TIN => 2,
                ItemKind::EGG => 3,
                ItemKind::CORPSE => 4,
                _ if def.is(ItemTrait::Glob) => 5,
                _ => 1,
            },
            ItemClass::Gem => match def.material {
                Material::Mineral if is_identified && kind == ItemKind::ROCK => 3,
                Material::Mineral => 2,
                Material::Glass if is_identified => 1,
                _ => 0,
            },
            _ => 0,
        }
    }

    /// Without the words that would part potions, towels or globs from others of their kind.
    fn sorting_name(&self, item: ItemId) -> String {
        let (def, kind) = (self.def(item), self[item].kind);
        let is_qualified = def.class == ItemClass::Potion || kind == ItemKind::TOWEL || def.is(ItemTrait::Glob);
        let name = match self.acquaintance_with(item) {
            _ if !is_qualified => self.short_name_of_some(item, 1),
            Acquaintance::Unseen => self.name_kind(kind, Familiarity::Unseen),
            _ => self.kind_name(kind),
        };
        name.to_lowercase()
    }

    /// Its blessing, grease, soundness, proofing and enchantment, as far as they are known.
    fn apparent_quality(&self, item: ItemId) -> (Option<i32>, bool, Reverse<u8>, bool, Option<i8>) {
        let (record, known) = (&self[item], self.knowledge_of(item));
        (
            known.contains(Known::Sanctity).then(|| record.sanctity.sign()),
            record.is(ItemState::Greased),
            Reverse(record.erosion()),
            known.contains(Known::Proofing) && record.is(ItemState::Proofed),
            (known.contains(Known::Enchantment) && self.def(item).is(ItemTrait::Charged)).then_some(record.enchantment),
        )
    }
}
