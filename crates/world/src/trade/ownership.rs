//! Whose an item is.

use luckstone_content::ItemKind;
use serde::{Deserialize, Serialize};

use super::ShopId;
use crate::things::{HERO, Holder, ItemId};
use crate::world::World;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// For sale if it lies in a shop, and otherwise no shop's concern.
    #[default]
    None,
    /// It lies in a shop that has not bought it.
    NoCharge,
    /// On the hero's bill, at that price for each.
    Unpaid { shop: ShopId, price: u32 },
    /// On its way from a shop's floor.
    FromShelf(ShopId),
    /// On its way from the hero, whose own it is.
    FromHero,
}

impl Claim {
    /// Without the note of where it was last taken from.
    pub fn at_rest(self) -> Self {
        match self {
            Self::FromShelf(_) | Self::FromHero => Self::None,
            Self::None | Self::NoCharge | Self::Unpaid { .. } => self,
        }
    }
}

impl World {
    /// The floor, pack or nothing that holds an item, through any containers.
    pub fn outermost_holder(&self, item: ItemId) -> Holder {
        match self[item].holder() {
            Holder::Container(outer) => self.outermost_holder(outer),
            holder => holder,
        }
    }

    /// An item, and then all that is inside it at any depth.
    pub fn with_contents(&self, item: ItemId) -> Vec<ItemId> {
        let (mut all, mut next) = (vec![item], 0);
        while let Some(&outer) = all.get(next) {
            all.extend(self.contents(outer));
            next += 1;
        }
        all
    }

    /// The shop that has an item on offer.
    pub fn vendor_of(&self, item: ItemId) -> Option<ShopId> {
        match (self[item].claim, self.outermost_holder(item)) {
            (Claim::FromShelf(shop), Holder::Nothing) => Some(shop),
            (Claim::NoCharge | Claim::Unpaid { .. }, _) => None,
            (_, Holder::Floor(pos)) if !self.is_fetter(item) => self.shop_displaying(pos),
            _ => None,
        }
    }

    /// The shop that has an item on the hero's bill.
    pub fn creditor_for(&self, item: ItemId) -> Option<ShopId> {
        if let Claim::Unpaid { shop, .. } = self[item].claim { Some(shop) } else { None }
    }

    pub fn unpaid_goods(&self, shop: ShopId) -> impl Iterator<Item = ItemId> {
        self.all_items().filter(move |&item| self.creditor_for(item) == Some(shop))
    }

    /// Whether it, or anything in it, is on a bill.
    pub fn is_unpaid(&self, item: ItemId) -> bool {
        self.creditor_for(item).is_some() || self.contents(item).any(|inner| self.is_unpaid(inner))
    }

    /// An item's own gold, or all that is inside it.
    pub fn gold_in(&self, item: ItemId) -> u32 {
        let own = if self[item].kind == ItemKind::GOLD_PIECE { self[item].quantity } else { 0 };
        self.contents(item).map(|inner| self.gold_in(inner)).fold(own, u32::saturating_add)
    }

    /// What the hero has in bags.
    pub fn stashed_gold(&self) -> u32 {
        self.pack(HERO)
            .flat_map(|item| self.contents(item))
            .map(|inner| self.gold_in(inner))
            .fold(0, u32::saturating_add)
    }
}
