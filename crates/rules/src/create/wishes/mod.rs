//! Wishes: from a line of text to the item that it describes.

mod granting;
mod lookup;
mod make;
mod scenery;
mod wording;

pub(crate) use lookup::find_species;
pub(crate) use scenery::Scenery;

use crate::prelude::*;
use wording::Wish;

const TRIES: usize = 5;
/// What a granted wish adds to the time before the hero may pray.
const DIVINE_NOTICE: std::ops::RangeInclusive<i32> = 50..=149;

/// What a line of text turns out to ask for.
enum Request {
    Nothing,
    Item(ItemId),
    Scenery(Scenery),
}

impl Game<'_> {
    /// Asks for a wish and grants it; backing out wishes for anything at all. In wizard mode the wish may be for a
    /// trap or for terrain, which is then the caller's to make.
    pub(crate) fn make_wish(&mut self) -> Option<Scenery> {
        let request = (0..TRIES).find_map(|_| {
            let text = self.ask_line("For what do you wish?").unwrap_or_default();
            let request = self.understand(&text);
            if request.is_none() {
                self.say("Nothing fitting that description exists in the game.");
            }
            request
        });
        let item = match request {
            Some(Request::Nothing) => return None,
            Some(Request::Scenery(scenery)) => return Some(scenery),
            Some(Request::Item(item)) => item,
            None => {
                self.say("That's enough tries!");
                self.random_item(None)
            }
        };
        self.hero.record.breaches[Conduct::Wishless] += 1;
        self.hero.piety.prayer_timeout += self.rng.between(DIVINE_NOTICE);
        if self.exists(item) {
            self.hold_or_drop(item);
        }
        None
    }

    /// A new item as the text describes it, with none of a wish's consequences.
    pub(crate) fn item_described(&mut self, text: &str) -> Option<ItemId> {
        match self.understand(Some(text.trim()).filter(|text| !text.is_empty())?)? {
            Request::Item(item) => Some(item).filter(|&item| self.exists(item)),
            Request::Nothing | Request::Scenery(_) => None,
        }
    }

    fn understand(&mut self, text: &str) -> Option<Request> {
        if text.is_empty() {
            return Some(Request::Item(self.random_item(None)));
        }
        if ["nothing", "nil", "none"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
            return Some(Request::Nothing);
        }
        let mut wish = Wish::parse(text);
        let is_armed = wish.with.contains(ItemState::Trapped) && self.is_wizard();
        if let Some(trap @ Scenery::Trap(_)) = Scenery::named(&wish.thing).filter(|_| is_armed) {
            return Some(Request::Scenery(trap));
        }
        if let Some(kind) = lookup::find_kind(self, &mut wish) {
            return granting::grant(self, kind, &wish).map(Request::Item);
        }
        let scenery = Scenery::named(&wish.thing).filter(|scenery| {
            self.is_wizard()
                && (!matches!(scenery, Scenery::Terrain(Terrain::Forge)) || self.content.switches.rooms.forge.is_some())
        });
        scenery.map(Request::Scenery).or_else(|| self.grant_with_make(text).map(Request::Item))
    }

    /// A material is part of many names, so it is taken for an adjective only where the name is no use with it.
    fn grant_with_make(&mut self, text: &str) -> Option<ItemId> {
        let (mut text, mut make) = (text.to_owned(), Make::default());
        for _ in 0..make::MOST_WORDS {
            text = make::take_word(self.content, &text, &mut make)?;
            let mut wish = Wish::parse(&text);
            wish.make = make;
            if let Some(kind) = lookup::find_kind(self, &mut wish) {
                return granting::grant(self, kind, &wish);
            }
        }
        None
    }
}
