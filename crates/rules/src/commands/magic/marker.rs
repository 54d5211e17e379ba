//! Writing a scroll or a spellbook with a magic marker.

use crate::prelude::*;

/// An unknown scroll or book comes out right on a lucky roll of 0 below this; the arcane have the better odds.
const GUESSING: i32 = 15;
const ARCANE_GUESSING: i32 = 5;
const WRITING_BLIND: i32 = 3;

pub(crate) fn write_with_marker(game: &mut Game, marker: ItemId) -> Outcome {
    if !game.species(HERO).has_hands() {
        return game.refuse("You need hands to be able to write!");
    }
    if game.has(HERO, Property::SlipperyFingers) {
        game.say(format!("{} from your fingers.", game.the_item(marker).does("slip")));
        game.set_down(marker);
        return Ok(Time::Spent);
    }
    let judge =
        |world: &World, item| Suits::only_if(matches!(world.def(item).class, ItemClass::Scroll | ItemClass::Spellbook));
    let paper = ItemPrompt::new("write on", &judge).ask(game)?.item;
    let class = game.def(paper).class;
    let noun = if game[paper].kind == ItemKind::NOVEL { "book" } else { class.noun().unwrap_or_default() };
    if game.is_blind(HERO) && !game[paper].known.contains(Known::Appearance) {
        return game.refuse(format!("You don't know if that {noun} is blank or not."));
    } else if game.is_blind(HERO) && class == ItemClass::Spellbook {
        return game.refuse(format!("{} can't create braille text.", game.owned_item(marker)));
    }
    if ![ItemKind::SCROLL_OF_BLANK_PAPER, ItemKind::SPELLBOOK_OF_BLANK_PAPER].contains(&game[paper].kind) {
        game.say(format!("That {noun} is not blank!"));
        game.abuse(Attribute::Wisdom);
        return Ok(Time::Spent);
    }
    game.discover(game[paper].kind);
    if let Ok(kind) = ask_what_to_write(game, class, noun) {
        write(game, marker, paper, kind);
    }
    Ok(Time::Spent)
}

/// By its name, or by its label if the hero knows what that stands for.
fn ask_what_to_write(game: &mut Game, class: ItemClass, noun: &str) -> Result<ItemKind, Cancelled> {
    let answer = game.ask_line(format!("What type of {noun} do you want to write?"))?.to_lowercase();
    if answer.is_empty() {
        return Err(Cancelled);
    }
    let name = answer.strip_prefix(&format!("{noun} ")).unwrap_or(&answer);
    let name = name.strip_prefix("of ").unwrap_or(name).replace("armour", "armor");
    let kinds = || game.content.items.iter().filter(|(_, def)| def.class == class && !def.is(ItemTrait::Spare));
    let by_name = kinds().find(|(_, def)| def.short_name.eq_ignore_ascii_case(&name));
    let by_label =
        kinds().find(|&(kind, _)| game.appearance(kind).is_some_and(|label| label.eq_ignore_ascii_case(&name)));
    let Some((kind, def)) = by_name.or(by_label) else { return game.refuse(format!("There is no such {noun}!")) };
    match kind {
        ItemKind::SCROLL_OF_BLANK_PAPER | ItemKind::SPELLBOOK_OF_BLANK_PAPER => {
            game.say("You can't write that!");
            game.refuse("It's obscene!")
        }
        _ if def.ink == 0 => game.refuse("No mere dungeon adventurer could write that."),
        _ if by_name.is_none() && class == ItemClass::Spellbook && !game.knows_kind(kind) => {
            game.refuse("Unfortunately you don't have enough information to go on.")
        }
        _ => Ok(kind),
    }
}

/// It takes from half of the full cost in ink to just under all of it. A failure ruins a scroll, but not a book.
fn write(game: &mut Game, marker: ItemId, paper: ItemId, kind: ItemKind) {
    game.hero.record.breaches[Conduct::Illiterate] += 1;
    let (full_cost, ink) = (i32::from(game.content.items[kind].ink), i32::from(game[marker].enchantment));
    if ink < full_cost / 2 {
        return game.say("Your marker is too dry to write that!");
    }
    let (cost, is_book) =
        (full_cost / 2 + game.rng.below(full_cost / 2), game.def(paper).class == ItemClass::Spellbook);
    game.exercise(Attribute::Wisdom);
    game.charge_for_use(marker);
    game[marker].enchantment = (ink - cost).max(0) as i8;
    let odds = if game.role().is(RoleTrait::Arcane) { ARCANE_GUESSING } else { GUESSING };
    if ink < cost {
        game.say("Your marker dries out!");
        game.say(match is_book {
            true => "The spellbook is left unfinished and your writing fades.",
            false => "The scroll is now useless and disappears!",
        });
    } else if !game.knows_kind(kind) && game.called(kind).is_none() && game.lucky_roll(odds) != 0 {
        game.say("You don't know how to write that.");
        game.say(match is_book {
            true => "You write in your best handwriting:  \"My Diary\", but it soon fades.".to_owned(),
            false => format!("You write \"{} was here!\" and the scroll disappears.", game.hero.name),
        });
    } else if game.is_blind(HERO) && game.lucky_roll(WRITING_BLIND) != 0 {
        game.say("You fail to write the scroll correctly and it disappears.");
    } else {
        return finish(game, marker, paper, kind);
    }
    if !is_book {
        game.use_up(paper);
    }
}

/// The blessings of the marker and of the paper add up.
fn finish(game: &mut Game, marker: ItemId, paper: ItemId, kind: ItemKind) {
    let work = game.plain_item(kind);
    game[work].sanctity = match game[marker].sanctity.sign() + game[paper].sanctity.sign() {
        ..0 => Sanctity::Cursed,
        0 => Sanctity::Uncursed,
        1.. => Sanctity::Blessed,
    };
    game.use_up(paper);
    if let Some(looks) = game.appearance(kind).filter(|_| game.def(work).class == ItemClass::Spellbook) {
        game.say(format!("The spellbook warps strangely, then turns {looks}."));
    }
    game.hold_or_drop(work);
}
