//! Changing the letters of carried items.

use crate::prelude::*;

/// Wrong answers after which the question is dropped.
const PATIENCE: usize = 5;
/// More letters than this are shown as ranges.
const FEW_LETTERS: usize = 5;

pub(super) fn adjust(game: &mut Game) -> Outcome {
    if game.pack(HERO).all(|item| game.def(item).class == ItemClass::Coin) {
        return game.refuse("You aren't carrying anything to adjust.");
    }
    let is_lettered = |world: &World, item| Suits::only_if(world.def(item).class != ItemClass::Coin);
    let Chosen { item, count } = ItemPrompt::new("adjust", &is_lettered).with_count().ask(game)?;
    let count = count.filter(|&count| count < game[item].quantity && !game.clings(item));
    let letter = ask_letter(game, item)?;
    let (how, stack) = match (game.lettered(letter), count) {
        (Some(same), Some(_)) if same == item => return game.refuse("Never mind."),
        (Some(same), None) if same == item => ("Collecting", collect(game, item)),
        (Some(other), _) if can_join(game, other, item) => {
            let part = game.take(item, count.unwrap_or(u32::MAX));
            game.absorb(other, part);
            ("Merging", other)
        }
        (Some(_), Some(_)) => return game.refuse("That letter is taken."),
        (Some(other), None) => {
            let old = game[item].letter;
            reletter(game, other, old);
            ("Swapping", reletter(game, item, Some(letter)))
        }
        (None, Some(count)) => {
            let part = game.take(item, count);
            ("Splitting", reletter(game, part, Some(letter)))
        }
        (None, None) => ("Moving", reletter(game, item, Some(letter))),
    };
    game.say(format!("{how}: {}.", game.lettered_name(stack)));
    Ok(Time::Free)
}

/// A stack that is in use stays apart, so that it stays in use.
fn can_join(world: &World, stack: ItemId, joiner: ItemId) -> bool {
    world.can_stack(stack, joiner) && world[joiner].slot().is_none()
}

fn ask_letter(game: &mut Game, item: ItemId) -> Result<char, Cancelled> {
    let is_open =
        |&letter: &char| game.lettered(letter).is_none_or(|other| other == item || can_join(game, other, item));
    let open: Vec<_> = ('a'..='z').chain('A'..='Z').filter(is_open).collect();
    let prompt = format!("Adjust letter to what [{}] (? see used letters)?", as_ranges(&open));
    for _ in 0..PATIENCE {
        match game.choose(&prompt, "", None) {
            Ok(letter) if letter.is_ascii_alphabetic() => return Ok(letter),
            Ok('?' | '*') => Offer::untitled().with_items(game, game.pack(HERO)).show(game),
            Ok(' ' | '\r' | '\n') | Err(Cancelled) => break,
            Ok(_) => game.say("Select an inventory slot letter."),
        }
    }
    game.refuse("Never mind.")
}

/// "abdf-z".
fn as_ranges(letters: &[char]) -> String {
    let runs = letters.chunk_by(|&one, &next| u32::from(one) + 1 == u32::from(next));
    runs.map(|run| match run {
        [first, _, .., last] if letters.len() > FEW_LETTERS => format!("{first}-{last}"),
        _ => run.iter().collect(),
    })
    .collect()
}

fn collect(game: &mut Game, stack: ItemId) -> ItemId {
    for other in game.pack(HERO).collect::<Vec<_>>() {
        if can_join(game, stack, other) {
            game.absorb(stack, other);
        }
    }
    stack
}

/// Files an item under a letter without its ever leaving the hero's hands or body.
fn reletter(world: &mut World, item: ItemId, letter: Option<char>) -> ItemId {
    let (slot, two_weapons) = (world[item].slot(), world.hero.two_weapons);
    world[item].letter = letter;
    world.link(item, Holder::Pack(HERO));
    if let Some(slot) = slot {
        world.put_in_slot(HERO, slot, item);
    }
    world.hero.two_weapons = two_weapons;
    item
}
