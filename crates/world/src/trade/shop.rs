//! A shop as a going concern: its premises, its keeper and its books.

use luckstone_content::{Shop, ShopKind};
use serde::{Deserialize, Serialize};

use crate::map::{LevelId, Pos, Region, Terrain};
use crate::things::{Actor, ItemId};
use crate::world::{Turn, World};

/// The place of a shop in its level's list.
pub type ShopId = u8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Business {
    pub kind: ShopKind,
    pub floor: Region,
    /// The floor, with the walls and the door around it.
    pub premises: Region,
    pub door: Pos,
    /// The square inside the door.
    pub post: Pos,
    pub account: Account,
    pub damage: Vec<Damage>,
    pub has_been_visited: bool,
}

impl Business {
    /// Whether what lies on a square is for sale.
    #[inline]
    pub fn displays(&self, pos: Pos) -> bool {
        self.floor.contains(pos) && pos != self.post
    }
}

/// The hero's standing with a shop, but for the unpaid goods that they still have.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Account {
    pub credit: u32,
    /// Fees, lost goods and gold.
    pub debt: u32,
    /// The part of the debt that is gold picked up.
    pub loan: u32,
    pub used_up: Vec<UsedUp>,
    /// What had been stolen from a keeper who died here, for the day that they rise again.
    #[serde(default)]
    pub unavenged: u32,
    /// Unpaid goods in the order that they were taken. Some may be gone since.
    #[serde(default)]
    pub taken: Vec<ItemId>,
}

/// Goods that are gone or spoilt, and still to be paid for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UsedUp {
    pub name: String,
    pub cost: u32,
}

/// A square that the keeper has yet to mend.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Damage {
    pub pos: Pos,
    pub was: Terrain,
    pub when: Turn,
    /// What the hero has not yet been asked to pay for it.
    pub cost: u32,
}

/// What a shopkeeper takes along, even to another level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keeper {
    pub home: LevelId,
    pub shop: ShopId,
    /// The worth of what has been stolen.
    pub robbed: u32,
    pub is_pursuing: bool,
    /// A number of its own, which settles how it values what the hero cannot name.
    pub bias: u8,
}

impl World {
    #[inline]
    pub fn shop(&self, shop: ShopId) -> &Business {
        &self.level.shops[usize::from(shop)]
    }

    pub fn shop_mut(&mut self, shop: ShopId) -> &mut Business {
        &mut self.level.shops[usize::from(shop)]
    }

    pub fn trade_of(&self, shop: ShopId) -> &'static Shop {
        &self.content.shops[self.shop(shop).kind]
    }

    /// The shop with that square among its floor, walls or door.
    #[inline]
    pub fn shop_at(&self, pos: Pos) -> Option<ShopId> {
        self.level.shops.iter().position(|shop| shop.premises.contains(pos)).map(|shop| shop as ShopId)
    }

    /// The shop that a monster keeps, if that is on this level.
    pub fn shop_kept_by(&self, monster: Actor) -> Option<ShopId> {
        let is_here =
            |keeper: &Keeper| keeper.home == self.level.id && usize::from(keeper.shop) < self.level.shops.len();
        self[monster].keeper.filter(is_here).map(|keeper| keeper.shop)
    }

    /// Wherever on the level they are.
    pub fn keeper_of(&self, shop: ShopId) -> Option<Actor> {
        self.monsters().find(|&monster| self.shop_kept_by(monster) == Some(shop))
    }

    /// The keeper, if they are in the shop.
    pub fn attendant_of(&self, shop: ShopId) -> Option<Actor> {
        self.keeper_of(shop).filter(|&keeper| self.shop(shop).premises.contains(self[keeper].pos))
    }

    /// The attended shop in which what lies on a square is for sale.
    #[inline]
    pub fn shop_displaying(&self, pos: Pos) -> Option<ShopId> {
        self.shop_at(pos).filter(|&shop| self.shop(shop).displays(pos) && self.attendant_of(shop).is_some())
    }

    pub fn is_visiting(&self, shop: ShopId) -> bool {
        self.level.vigil.visit.is_some_and(|visit| visit.shop == shop)
    }

    /// Whether the hero has anything to pay before leaving.
    pub fn owes(&self, shop: ShopId) -> bool {
        let account = &self.shop(shop).account;
        account.debt > 0 || !account.used_up.is_empty() || self.unpaid_goods(shop).next().is_some()
    }

    /// All of it: goods, used or not, and debts.
    pub fn owed_to(&self, shop: ShopId) -> u32 {
        let account = &self.shop(shop).account;
        let used_up = account.used_up.iter().map(|goods| self.with_grudge(shop, goods.cost));
        let kept = self.unpaid_goods(shop).map(|item| self.amount_due(item));
        used_up.chain(kept).fold(account.debt, u32::saturating_add)
    }
}
