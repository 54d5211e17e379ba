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
    let mut bumped = None;
    let (how, stack) = match (game.lettered(letter), count) {
        (Some(same), Some(_)) if same == item => return game.refuse("Never mind."),
        (Some(same), None) if same == item => ("Collecting", collect(game, item)),
        (Some(other), _) if can_join(game, other, item) => ("Merging:", join(game, other, item, count)),
        (Some(other), None) => {
            let old = game[item].letter;
            reletter(game, other, old);
            ("Swapping:", reletter(game, item, Some(letter)))
        }
        (other, Some(count)) => {
            if let Some(other) = other {
                let Some(free) = all_letters().find(|&letter| game.lettered(letter).is_none()) else {
                    return game.refuse("Your pack is too full.");
                };
                bumped = Some(reletter(game, other, Some(free)));
            }
            let part = game.take(item, count);
            ("Splitting:", reletter(game, part, Some(letter)))
        }
        (None, None) => ("Moving:", reletter(game, item, Some(letter))),
    };
    game.say(format!("{how} {}.", game.lettered_name(stack)));
    if let Some(bumped) = bumped {
        game.say(format!("Moving: {}.", game.lettered_name(bumped)));
    }
    Ok(Time::Free)
}

fn all_letters() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z')
}

/// A stack with a name takes in only others of that name.
fn can_join(world: &World, stack: ItemId, joiner: ItemId) -> bool {
    world.can_stack(stack, joiner) && (world[stack].name.is_none() || world[stack].name == world[joiner].name)
}

/// The whole is then in use as the more important part was: wielded, then alternate, then quivered.
fn join(game: &mut Game, stack: ItemId, joiner: ItemId, count: Option<u32>) -> ItemId {
    let (own, brought) = (game[stack].slot(), game[joiner].slot().filter(|_| count.is_none()));
    let part = game.take(joiner, count.unwrap_or(u32::MAX));
    game.absorb(stack, part);
    if let Some(slot) = brought.filter(|&slot| own.is_none_or(|own| (slot as u8) < own as u8)) {
        game.equip(HERO, slot, stack);
    }
    stack
}

fn ask_letter(game: &mut Game, item: ItemId) -> Result<char, Cancelled> {
    let is_open =
        |&letter: &char| game.lettered(letter).is_none_or(|other| other == item || can_join(game, other, item));
    let open: Vec<_> = all_letters().filter(is_open).collect();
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
        if can_join(game, other, stack) {
            join(game, stack, other, None);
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
