//! Choosing several items: first their types, then the items themselves.

use std::mem::discriminant;

use super::typed_selection::{Manner, ask_of_each, ask_symbols};
use crate::prelude::*;

/// Stacks, each with the count typed for it.
pub(super) type Selection = Vec<(ItemId, Option<u32>)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Category {
    Class(ItemClass),
    /// `None` where it is not known.
    Sanctity(Option<Sanctity>),
    Unpaid,
    /// Only on the bill.
    UsedUp,
    All,
    /// All, and no second question.
    Everything,
}

pub(super) const SANCTITIES: [(char, Option<Sanctity>, &str); 4] = [
    ('B', Some(Sanctity::Blessed), "Items known to be Blessed"),
    ('C', Some(Sanctity::Cursed), "Items known to be Cursed"),
    ('U', Some(Sanctity::Uncursed), "Items known to be Uncursed"),
    ('X', None, "Items of unknown Bless/Curse status"),
];

impl Category {
    pub(super) fn includes(self, world: &World, item: ItemId) -> bool {
        match self {
            Self::Class(class) => world.def(item).class == class,
            Self::Sanctity(sanctity) => known_sanctity(world, item) == sanctity,
            Self::Unpaid => world.is_unpaid(item),
            Self::UsedUp => false,
            Self::All | Self::Everything => true,
        }
    }
}

fn known_sanctity(world: &World, item: ItemId) -> Option<Sanctity> {
    let is_known = match world.def(item).class {
        ItemClass::Coin => !world.settings.gold_is_unknown,
        _ => world.knowledge_of(item).contains(Known::Sanctity),
    };
    is_known.then_some(world[item].sanctity)
}

/// An item must be in one of the chosen categories of each sort: `?!B` is blessed scrolls and potions. Gold that is
/// asked for by its class always passes.
fn passes_filters(world: &World, chosen: &[Category], item: ItemId) -> bool {
    let is_met = |sort: &Category| {
        let mut alike = chosen.iter().filter(|&other| discriminant(other) == discriminant(sort));
        alike.any(|category| category.includes(world, item))
    };
    let gold = Category::Class(ItemClass::Coin);
    chosen.iter().all(is_met) || chosen.contains(&gold) && gold.includes(world, item)
}

/// Adds an entry for each class and each state of blessing among the items.
pub(super) fn offer_categories(offer: &mut Offer<Category>, world: &World, items: &[ItemId]) {
    let is_present = |category: Category| items.iter().any(|&item| category.includes(world, item));
    for class in world.settings.pack_order.into_iter().filter(|&class| is_present(Category::Class(class))) {
        let row = Row::Entry { label: Label::Text(class.heading().into()), key: None, group: Some(class.symbol()) };
        offer.row(row, Some(Category::Class(class)));
    }
    offer.text("");
    if is_present(Category::Unpaid) {
        offer.entry(Some('u'), "Unpaid items", Category::Unpaid);
    }
    for (key, sanctity, label) in SANCTITIES {
        if is_present(Category::Sanctity(sanctity)) {
            offer.entry(Some(key), label, Category::Sanctity(sanctity));
        }
    }
}

/// The wording of the two menus.
pub(super) struct Selector {
    pub(super) verb: &'static str,
    pub(super) which_types: &'static str,
    pub(super) all_types: &'static str,
    pub(super) which_items: &'static str,
    pub(super) offers_everything: bool,
}

impl Selector {
    pub(super) const fn new(verb: &'static str, which_types: &'static str, which_items: &'static str) -> Self {
        Self { verb, which_types, all_types: "All types", which_items, offers_everything: true }
    }

    pub(super) fn ask(&self, game: &mut Game, mut items: Vec<ItemId>) -> Result<Selection, Cancelled> {
        let style = game.settings.menu_style;
        let (categories, manner) = match style {
            MenuStyle::Full => (self.ask_categories(game, &items)?, Manner::Usual),
            MenuStyle::Partial => (vec![Category::All], Manner::Usual),
            MenuStyle::Combination | MenuStyle::Traditional => ask_symbols(game, self.verb, &items)?,
        };
        if categories.contains(&Category::Everything) {
            return Ok(items.into_iter().map(|item| (item, None)).collect());
        }
        if !categories.contains(&Category::All) {
            items.retain(|&item| passes_filters(game, &categories, item));
        }
        if categories.is_empty() || items.is_empty() {
            return Err(Cancelled);
        }
        match manner {
            Manner::All => Ok(items.into_iter().map(|item| (item, None)).collect()),
            Manner::Usual if style == MenuStyle::Traditional => Ok(ask_of_each(game, self.verb, items)),
            Manner::Usual | Manner::ByMenu => choose_items(game, self.which_items, items),
        }
    }

    fn ask_categories(&self, game: &mut Game, items: &[ItemId]) -> Result<Vec<Category>, Cancelled> {
        let one_class = items.windows(2).all(|pair| game.def(pair[0]).class == game.def(pair[1]).class);
        let has_unpaid = items.iter().any(|&item| game.is_unpaid(item));
        if one_class
            && !has_unpaid
            && items.windows(2).all(|pair| known_sanctity(game, pair[0]) == known_sanctity(game, pair[1]))
        {
            return Ok(vec![Category::All]);
        }
        let mut offer = Offer::titled(self.which_types);
        if self.offers_everything {
            offer.entry(Some('A'), "Auto-select every item", Category::Everything);
            offer.text("");
        }
        if !one_class {
            offer.entry(None, self.all_types, Category::All);
        }
        offer_categories(&mut offer, game, items);
        Ok(offer.pick_many(game)?.into_iter().map(|(category, _)| category).collect())
    }
}

/// Carried items are listed by letter, and others by name.
pub(super) fn choose_items(game: &mut Game, title: &str, mut items: Vec<ItemId>) -> Result<Selection, Cancelled> {
    items.iter().for_each(|&item| game.behold(item));
    if items.first().is_some_and(|&item| !game.is_carried(item)) {
        game.sort_as_loot(&mut items);
    }
    let mut selection = Offer::titled(title).with_items(game, items).pick_many(game)?;
    selection.retain(|&(_, count)| count != Some(0));
    Ok(selection)
}
