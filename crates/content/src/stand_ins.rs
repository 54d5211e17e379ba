//! The classic thing that is most like each of a pack's, for programs that know only NetHack's numbers.

use crate::catalog::Catalog;
use crate::defs::{ItemDef, ItemTrait, Species};
use crate::ids::{CLASSIC_ITEMS, CLASSIC_SPECIES, Id, ItemKind, SpeciesId};

#[derive(Debug)]
pub struct StandIns {
    species: Vec<SpeciesId>,
    items: Vec<ItemKind>,
}

impl StandIns {
    pub(crate) fn of(species: &Catalog<SpeciesId, Species>, items: &Catalog<ItemKind, ItemDef>) -> Self {
        let like_species = |(_, new): (_, &Species)| {
            let rank = new.breed.as_ref().map(|breed| breed.of);
            let unlikeness = |&(id, old): &(SpeciesId, &Species)| {
                let gap = old.difficulty.abs_diff(new.difficulty);
                (Some(id) != rank, old.class != new.class, old.is_unique() != new.is_unique(), gap)
            };
            species.iter().take(CLASSIC_SPECIES).min_by_key(unlikeness).map_or(SpeciesId::HUMAN, |(id, _)| id)
        };
        let like_item = |(_, new): (_, &ItemDef)| {
            let unlikeness = |(_, old): &(ItemKind, &ItemDef)| {
                let uses =
                    (old.worn_in() != new.worn_in(), old.skill() != new.skill(), old.weapon_use() != new.weapon_use());
                (old.class != new.class, old.is(ItemTrait::Unique), uses, old.weight.abs_diff(new.weight))
            };
            items.iter().take(CLASSIC_ITEMS).min_by_key(unlikeness).map_or(ItemKind::ROCK, |(kind, _)| kind)
        };
        Self {
            species: species.iter().skip(CLASSIC_SPECIES).map(like_species).collect(),
            items: items.iter().skip(CLASSIC_ITEMS).map(like_item).collect(),
        }
    }

    /// A classic one stands for itself.
    #[inline]
    pub fn species(&self, id: SpeciesId) -> SpeciesId {
        id.index().checked_sub(CLASSIC_SPECIES).map_or(id, |index| self.species[index])
    }

    #[inline]
    pub fn item(&self, kind: ItemKind) -> ItemKind {
        kind.index().checked_sub(CLASSIC_ITEMS).map_or(kind, |index| self.items[index])
    }
}
