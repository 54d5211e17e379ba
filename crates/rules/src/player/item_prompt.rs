//! "What do you want to wield? [- ab or ?*]"

use crate::prelude::*;

/// How well an item fits what is being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suits {
    /// Its letter is listed.
    Well,
    /// Not listed, but taken if its letter is typed. It keeps the question from being refused outright.
    Quietly,
    /// Like `Quietly`, but no reason to ask the question.
    IfInsisted,
    /// Of the right kind but already in use, which makes the refusal "anything else".
    InUse,
    /// "That is a silly thing to…"
    Not,
}

impl Suits {
    pub(crate) fn only_if(suits: bool) -> Self {
        if suits { Suits::Well } else { Suits::Not }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ItemPrompt<'a> {
    verb: &'a str,
    judge: &'a dyn Fn(&World, ItemId) -> Suits,
    /// What a list calls the answer `-`, if that is one.
    nothing: Option<&'a str>,
    allows_count: bool,
    allows_gold: bool,
}

/// Some or all of a carried stack, not yet split off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chosen {
    pub(crate) item: ItemId,
    /// Only if one was typed.
    pub(crate) count: Option<u32>,
}

impl<'a> ItemPrompt<'a> {
    pub(crate) fn new(verb: &'a str, judge: &'a dyn Fn(&World, ItemId) -> Suits) -> Self {
        Self { verb, judge, nothing: None, allows_count: false, allows_gold: false }
    }

    pub(crate) fn with_count(self) -> Self {
        Self { allows_count: true, ..self }
    }

    pub(crate) fn with_gold(self) -> Self {
        Self { allows_gold: true, ..self }
    }

    pub(crate) fn ask(self, game: &mut Game) -> Result<Chosen, Cancelled> {
        self.run(game)?.ok_or(Cancelled)
    }

    /// `None` is the answer `-`: bare hands, or nothing. A list gives it that `name`.
    pub(crate) fn ask_or_nothing(self, game: &mut Game, name: &'a str) -> Result<Option<Chosen>, Cancelled> {
        Self { nothing: Some(name), ..self }.run(game)
    }

    fn run(self, game: &mut Game) -> Result<Option<Chosen>, Cancelled> {
        let Self { verb, nothing, allows_count, .. } = self;
        let allows_nothing = nothing.is_some();
        if let Some(item) = game.item_in_mind.take().filter(|&item| (self.judge)(game, item) != Suits::Not) {
            return Ok(Some(Chosen { item, count: None }));
        }
        let judged = |suits| game.pack(HERO).filter(|&item| (self.judge)(game, item) == suits).collect::<Vec<_>>();
        let listed = judged(Suits::Well);
        if listed.is_empty() && !allows_nothing && judged(Suits::Quietly).is_empty() {
            let other = if judged(Suits::InUse).is_empty() { "" } else { "else " };
            return game.refuse(format!("You don't have anything {other}to {verb}."));
        }
        let letters: Vec<char> = listed.iter().filter_map(|&item| game[item].letter).collect();
        let mut unasked = game.settings.always_list_items.then_some(ItemReply { key: '?', count: None });
        loop {
            let (player, world) = game.asking()?;
            let question = ItemQuestion { verb, letters: &letters, allows_nothing, allows_count };
            let Some(ItemReply { key, count }) = unasked.take().or_else(|| player.item(world, &question)) else {
                return game.refuse("Never mind.");
            };
            let (item, count) = match key {
                '-' if allows_nothing => return Ok(None),
                '-' => return game.refuse(format!("You mime {} something.", participle(verb))),
                '$' if !self.allows_gold => return game.refuse(format!("You cannot {verb} gold.")),
                '?' | '*' => {
                    let shown =
                        if key == '?' && !listed.is_empty() { listed.clone() } else { game.pack(HERO).collect() };
                    let Some((item, typed)) = pick_from_list(game, shown, nothing)? else { continue };
                    if item.is_none() {
                        return Ok(None);
                    }
                    (item, typed.or(count).filter(|_| allows_count))
                }
                letter => (game.lettered(letter), count),
            };
            match item {
                None => game.say("You don't have that object."),
                Some(item) if count > Some(game[item].quantity) => {
                    game.say(format!("You don't have that many!  You have only {}.", game[item].quantity));
                }
                Some(_) if count == Some(0) => return Err(Cancelled),
                Some(item) if (self.judge)(game, item) != Suits::Not => return Ok(Some(Chosen { item, count })),
                Some(_) => return game.refuse(format!("That is a silly thing to {verb}.")),
            }
        }
    }
}

/// "dropping", "taking off"; of "use or apply", the first.
fn participle(verb: &str) -> String {
    let verb = verb.split(" or ").next().unwrap_or(verb);
    let (head, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    match head.as_bytes() {
        [.., b'e'] => format!("{}ing{rest}", &head[..head.len() - 1]),
        [.., before, vowel, last]
            if !is_vowel(before) && is_vowel(vowel) && !b"aeiouwy".contains(last) && head != "open" =>
        {
            format!("{head}{}ing{rest}", char::from(*last))
        }
        _ => format!("{head}ing{rest}"),
    }
}

/// An item or none, and any count typed before it.
type Picked = (Option<ItemId>, Option<u32>);

/// `None` if the list was closed with nothing picked, and the question stands.
fn pick_from_list(game: &mut Game, items: Vec<ItemId>, nothing: Option<&str>) -> Result<Option<Picked>, Cancelled> {
    if items.is_empty() && nothing.is_none() {
        game.say("Not carrying anything.");
        return Ok(None);
    }
    let offer = Offer::untitled().with_items(game, items);
    let picked = match nothing {
        Some(name) => offer.or_nothing(game, name).pick_at_most_one(game),
        None => offer.pick_at_most_one(game).map(|picked| picked.map(|(item, count)| (Some(item), count))),
    };
    picked.or_else(|Cancelled| game.refuse("Never mind."))
}
