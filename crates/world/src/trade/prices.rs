//! What a shopkeeper asks and offers.

use luckstone_content::{Attribute, Id, ItemClass, ItemKind, ItemTrait, Material, RoleTrait, Slot};

use super::{Claim, ShopId};
use crate::hero::Hunger;
use crate::random::scramble;
use crate::things::{HERO, ItemId, ItemState, Known, Sanctity};
use crate::world::World;

/// What is asked for a thing that is worth nothing.
const TOKEN_PRICE: u64 = 5;
const PER_ENCHANTMENT: u64 = 10;
/// As far as the hero reckons with, in telling a kind by its price.
const HIGHEST_ENCHANTMENT: u64 = 6;
const ARTIFACT_MARKUP: u64 = 4;
/// From this experience level a tourist is no longer taken for one.
const SEASONED: i32 = 15;
/// One unidentified item in this many is dearer, and one keeper in this many offers less for such things.
const SHARP_PRACTICE: u8 = 4;

/// An amount times some fractions, rounded once, and never to nothing.
fn scaled(amount: u64, fractions: &[(u64, u64)]) -> u64 {
    let (over, under) = fractions.iter().fold((1, 1), |(over, under), by| (over * by.0, under * by.1));
    ((2 * amount * over + under) / (2 * under)).max(1)
}

fn in_zorkmids(amount: u64) -> u32 {
    amount.min(i32::MAX as u64) as u32
}

impl World {
    /// For one of a stack, before any grudge.
    pub fn list_price(&self, shop: ShopId, item: ItemId) -> u32 {
        let (def, is_unknown) = (self.def(item), self.is_unknown_to_hero(item));
        let passes_for = self.passes_for(item).filter(|_| is_unknown);
        let mut worth = passes_for.map_or(self.worth(item), |gem| self.content.items[gem].cost.into());
        if def.class == ItemClass::Food && self.hero.hunger >= Hunger::Hungry {
            worth *= self.hero.hunger as u64;
        }
        let is_marked_up = is_unknown && passes_for.is_none() && self[item].lot.is_multiple_of(SHARP_PRACTICE);
        let is_artifact = self[item].artifact.is_some();
        let price = self.marked_up(shop, worth, def.is(ItemTrait::Magic) || is_artifact, is_marked_up);
        in_zorkmids(if is_artifact { ARTIFACT_MARKUP * price } else { price })
    }

    fn marked_up(&self, shop: ShopId, worth: u64, is_magic: bool, is_dearer: bool) -> u64 {
        let third_more_if = |applies| if applies { (4, 3) } else { (1, 1) };
        let by_charisma = match self.attribute(Attribute::Charisma) {
            ..=5 => (2, 1),
            6..=7 => (3, 2),
            8..=10 => (4, 3),
            11..=15 => (1, 1),
            16..=17 => (3, 4),
            18 => (2, 3),
            19.. => (1, 2),
        };
        let trade = self.trade_of(shop);
        let for_magic = trade.magic_price_percent.filter(|_| is_magic);
        let by_shop = (for_magic.unwrap_or(trade.price_percent).into(), 100);
        let fractions = [third_more_if(is_dearer), third_more_if(self.looks_gullible()), by_charisma, by_shop];
        scaled(if worth == 0 { TOKEN_PRICE } else { worth }, &fractions)
    }

    /// Whether that could be the list price of an unidentified item of some kind.
    pub(crate) fn could_ask(&self, shop: ShopId, kind: ItemKind, price: u32) -> bool {
        let is_magic = self.content.items[kind].is(ItemTrait::Magic);
        self.possible_terms(kind)
            .any(|(worth, is_sharp)| self.marked_up(shop, worth, is_magic, is_sharp) == price.into())
    }

    /// Whether that could be the offer for an unidentified stack of some kind.
    pub(crate) fn could_offer(&self, kind: ItemKind, units: u32, offer: u32) -> bool {
        self.possible_terms(kind).any(|(worth, is_sharp)| self.marked_down(worth * u64::from(units), is_sharp) == offer)
    }

    /// What the hero cannot tell: the worth that an enchantment adds, and whether there is sharp practice.
    fn possible_terms(&self, kind: ItemKind) -> impl Iterator<Item = (u64, bool)> {
        let def = &self.content.items[kind];
        let most = if matches!(def.class, ItemClass::Weapon | ItemClass::Armor) { HIGHEST_ENCHANTMENT } else { 0 };
        let worths = (0..=most).map(|enchantment| u64::from(def.cost) + PER_ENCHANTMENT * enchantment);
        worths.flat_map(|worth| [(worth, false), (worth, true)])
    }

    fn marked_down(&self, worth: u64, is_beaten_down: bool) -> u32 {
        let share = if self.looks_gullible() { (1, 3) } else { (1, 2) };
        in_zorkmids(scaled(worth, &[share, if is_beaten_down { (3, 4) } else { (1, 1) }]))
    }

    /// An angry keeper adds a third.
    pub fn with_grudge(&self, shop: ShopId, price: u32) -> u32 {
        let is_angry = self.keeper_of(shop).is_some_and(|keeper| self[keeper].is_hostile());
        if is_angry { price.saturating_add(price.div_ceil(3)) } else { price }
    }

    /// For a whole stack, without what it holds.
    pub fn asking_price(&self, shop: ShopId, item: ItemId) -> u32 {
        self.with_grudge(shop, self.list_price(shop, item)).saturating_mul(self.units(item))
    }

    /// What the bill says for a stack, without what it holds; 0 if it is on none.
    pub fn amount_due(&self, item: ItemId) -> u32 {
        let Claim::Unpaid { shop, price } = self[item].claim else { return 0 };
        self.with_grudge(shop, price).saturating_mul(self.units(item))
    }

    /// What is asked for a stack on a shop's floor and for the shop's goods inside it.
    pub fn price_with_contents(&self, item: ItemId) -> u32 {
        let goods = self.with_contents(item).into_iter().filter(|&it| self[it].kind != ItemKind::GOLD_PIECE);
        goods.filter_map(|it| Some(self.asking_price(self.vendor_of(it)?, it))).fold(0, u32::saturating_add)
    }

    /// For a whole stack, without what it holds; 0 if the shop has no use for it.
    pub fn offer_for(&self, shop: ShopId, item: ItemId) -> u32 {
        let def = self.def(item);
        let is_refused = matches!(def.class, ItemClass::Coin | ItemClass::Ball | ItemClass::Chain)
            || self.is_burnt_down(item)
            || !self.deals_in(shop, item);
        if is_refused {
            return 0;
        }
        let bias = self.keeper_of(shop).and_then(|keeper| self[keeper].keeper).map_or(0, |keeper| keeper.bias);
        let (units, is_unknown) = (u64::from(self.units(item)), self.is_unknown_to_hero(item));
        let is_jewel = def.class == ItemClass::Gem && matches!(def.material, Material::Gemstone | Material::Glass);
        let worth = match self.worth(item) {
            // An offer that told real gems from glass would identify them for nothing.
            _ if is_unknown && is_jewel => self[item].kind.index() as u64 % u64::from(6 - bias % 3) + 3,
            0 => return 0,
            worth if self[item].artifact.is_some() => worth / ARTIFACT_MARKUP,
            worth => worth,
        };
        let is_beaten_down = is_unknown && def.class != ItemClass::Gem && bias.is_multiple_of(SHARP_PRACTICE);
        self.marked_down(worth * units, is_beaten_down)
    }

    /// A shop buys what it stocks.
    pub fn deals_in(&self, shop: ShopId, item: ItemId) -> bool {
        let (def, record) = (self.def(item), &self[item]);
        let is_meatless = def.class == ItemClass::Food
            && match record.species.filter(|_| record.kind != ItemKind::EGG) {
                Some(species) => self.content.species[species].is(luckstone_content::Trait::Vegetarian),
                None => {
                    def.material == Material::Veggy || record.kind == ItemKind::EGG || record.is(ItemState::Spinach)
                }
            };
        self.trade_of(shop).stock.iter().any(|line| line.covers(record.kind, def.class, is_meatless))
    }

    /// How many the price is multiplied by. Globs go by weight.
    pub fn units(&self, item: ItemId) -> u32 {
        let def = self.def(item);
        if def.is(ItemTrait::Glob) {
            (self.weight(item).max(1) as u32).div_ceil(def.weight.max(1).into())
        } else {
            self[item].quantity
        }
    }

    fn worth(&self, item: ItemId) -> u64 {
        let (def, record) = (self.def(item), &self[item]);
        let cost = u64::from(self.artifact(item).map_or(self.own_cost(item), |artifact| artifact.cost));
        match def.class {
            ItemClass::Food if record.eaten > 0 || record.is(ItemState::Tasted) => 0,
            ItemClass::Wand if record.enchantment < 0 => 0,
            ItemClass::Weapon | ItemClass::Armor => cost + PER_ENCHANTMENT * record.enchantment.max(0) as u64,
            _ if record.kind == ItemKind::POTION_OF_WATER && record.sanctity == Sanctity::Uncursed => 0,
            _ if self.is_burnt_down(item) => cost / 2,
            _ => cost,
        }
    }

    fn is_burnt_down(&self, item: ItemId) -> bool {
        let def = self.def(item);
        def.is(ItemTrait::Candle) && u32::from(self[item].fuel) < 20 * u32::from(def.cost)
    }

    fn is_unknown_to_hero(&self, item: ItemId) -> bool {
        let kind = self[item].kind;
        let is_named = self.knows_kind(kind) || self.def(item).appearance.is_none();
        !is_named || !self.knowledge_of(item).contains(Known::Appearance)
    }

    /// The gem that a piece of glass is sold as, the same throughout a game.
    fn passes_for(&self, item: ItemId) -> Option<ItemKind> {
        let gems = &self.def(item).passes_for;
        let draw = scramble(self.seeds.game, self[item].kind.index() as u64);
        gems.get((draw % gems.len().max(1) as u64) as usize).copied()
    }

    fn looks_gullible(&self) -> bool {
        let wears = |slot| self.equipped(HERO, slot).is_some();
        self.wears(HERO, ItemKind::DUNCE_CAP)
            || self.role().is(RoleTrait::Gullible) && self.hero_level() < SEASONED
            || wears(Slot::Shirt) && !wears(Slot::Suit) && !wears(Slot::Cloak)
    }
}
