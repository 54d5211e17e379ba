//! Menus: what a front end is shown, and the typed way that rules build one.

use std::borrow::Cow;

use crate::prelude::*;

const USUAL_ROWS: usize = 24;

#[derive(Clone, Debug)]
pub struct Menu {
    pub title: Option<String>,
    pub picking: Picking,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    Nothing,
    One,
    Many,
}

#[derive(Clone, Debug)]
pub enum Row {
    Heading(Cow<'static, str>),
    Text(Cow<'static, str>),
    Entry {
        label: Label,
        /// Without one, entries are lettered from `a` on each page.
        key: Option<char>,
        /// A key that selects all the entries that share it.
        group: Option<char>,
    },
}

#[derive(Clone, Debug)]
pub enum Label {
    Text(Cow<'static, str>),
    /// Its full name, worked out only if it is drawn.
    Item(ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    /// The index of the entry among the menu's rows.
    pub row: usize,
    pub count: Option<u32>,
}

/// A menu whose entries stand for values.
pub(crate) struct Offer<T> {
    menu: Menu,
    values: Vec<Option<T>>,
}

impl<T: Copy> Offer<T> {
    pub(crate) fn untitled() -> Self {
        let rows = Vec::with_capacity(USUAL_ROWS);
        Self { menu: Menu { title: None, picking: Picking::Nothing, rows }, values: Vec::with_capacity(USUAL_ROWS) }
    }

    pub(crate) fn titled(title: impl Into<String>) -> Self {
        let mut offer = Self::untitled();
        offer.menu.title = Some(title.into());
        offer
    }

    pub(crate) fn row(&mut self, row: Row, value: Option<T>) {
        self.menu.rows.push(row);
        self.values.push(value);
    }

    pub(crate) fn heading(&mut self, text: impl Into<Cow<'static, str>>) {
        self.row(Row::Heading(text.into()), None);
    }

    pub(crate) fn text(&mut self, text: impl Into<Cow<'static, str>>) {
        self.row(Row::Text(text.into()), None);
    }

    pub(crate) fn entry(&mut self, key: Option<char>, text: impl Into<Cow<'static, str>>, value: T) {
        self.row(Row::Entry { label: Label::Text(text.into()), key, group: None }, Some(value));
    }

    /// Only to be read. Unlike a question, this works after the end.
    pub(crate) fn show(self, game: &mut Game) {
        game.world.refresh_view();
        game.player.menu(game.world, &self.menu);
    }

    /// The value picked, and any count typed before it.
    pub(crate) fn pick_one(self, game: &mut Game) -> Result<(T, Option<u32>), Cancelled> {
        self.pick_at_most_one(game)?.ok_or(Cancelled)
    }

    pub(crate) fn pick_at_most_one(self, game: &mut Game) -> Result<Option<(T, Option<u32>)>, Cancelled> {
        Ok(self.ask(game, Picking::One)?.pop())
    }

    pub(crate) fn pick_many(self, game: &mut Game) -> Result<Vec<(T, Option<u32>)>, Cancelled> {
        self.ask(game, Picking::Many)
    }

    fn ask(mut self, game: &mut Game, picking: Picking) -> Result<Vec<(T, Option<u32>)>, Cancelled> {
        self.menu.picking = picking;
        let (player, world) = game.asking()?;
        let picks = player.menu(world, &self.menu).ok_or(Cancelled)?;
        Ok(picks.into_iter().filter_map(|pick| Some(((*self.values.get(pick.row)?)?, pick.count))).collect())
    }
}

impl Offer<ItemId> {
    /// Lists items under the headings of their classes; those that the hero carries keep their letters.
    pub(crate) fn with_items(mut self, world: &World, items: impl IntoIterator<Item = ItemId>) -> Self {
        let Settings { sort_pack, pack_order, sort_loot, .. } = &world.settings;
        let mut ranks = [0_u8; EnumSet::<ItemClass>::variant_count() as usize];
        pack_order.iter().zip(1..).filter(|_| *sort_pack).for_each(|(&class, rank)| ranks[class as usize] = rank);
        let rank = |&item: &ItemId| ranks[world.def(item).class as usize];
        let mut listed = Vec::with_capacity(USUAL_ROWS);
        listed.extend(items);
        if *sort_loot == SortLoot::Full {
            world.sort_as_loot(&mut listed);
        }
        listed.sort_by_key(rank);
        for run in listed.chunk_by(|a, b| rank(a) == rank(b)) {
            if *sort_pack {
                self.heading(world.def(run[0]).class.heading());
            }
            for &item in run {
                let class = world.def(item).class;
                let key =
                    if world.is_carried(item) { world[item].letter } else { (class == ItemClass::Coin).then_some('$') };
                self.row(Row::Entry { label: Label::Item(item), key, group: Some(class.symbol()) }, Some(item));
            }
        }
        self
    }

    /// Puts a row for `-`, which stands for no item, above the rest.
    pub(super) fn or_nothing(self, world: &World, text: &str) -> Offer<Option<ItemId>> {
        let mut offer = Offer::untitled();
        if world.settings.sort_pack {
            offer.heading("Miscellaneous");
        }
        offer.entry(Some('-'), text.to_owned(), None);
        self.menu.rows.into_iter().zip(self.values).for_each(|(row, item)| offer.row(row, item.map(Some)));
        offer
    }
}

/// The pack as `i` lists it.
pub fn inventory_rows(world: &World) -> Vec<Row> {
    Offer::untitled().with_items(world, world.pack(HERO)).menu.rows
}

impl Game<'_> {
    /// The classes of item in the order that lists give them.
    pub(crate) fn classes_in_order(&self) -> impl Iterator<Item = ItemClass> + use<> {
        self.settings.pack_order.into_iter()
    }
}
