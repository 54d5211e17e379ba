//! Writing a scroll or a spellbook with a magic marker.

use crate::prelude::*;

/// An unknown scroll or book comes out right on a lucky roll of 0 below this; the arcane have the better odds.
const GUESSING: i32 = 15;
const ARCANE_GUESSING: i32 = 5;
const WRITING_BLIND: i32 = 3;
const BLANKS: [ItemKind; 2] = [ItemKind::SCROLL_OF_BLANK_PAPER, ItemKind::SPELLBOOK_OF_BLANK_PAPER];
/// Covers that are a stuff, and not a colour or a state.
const BINDINGS: [&str; 3] = ["parchment", "vellum", "cloth"];
/// A botched label has one flaw, and another for each so many levels that the writer is short of the highest.
const LEVELS_PER_FLAW: i32 = 6;
const HIGHEST_LEVEL: i32 = 30;

/// What the player has asked to write.
#[derive(Clone, Copy)]
struct Subject {
    kind: ItemKind,
    /// It was asked for by its label, or by what the player calls it.
    is_by_label: bool,
}

pub(crate) fn write_with_marker(game: &mut Game, marker: ItemId) -> Outcome {
    if !game.species(HERO).has_hands() {
        return game.refuse("You need hands to be able to write!");
    }
    if game.has(HERO, Property::SlipperyFingers) {
        game.say(format!("{} from your fingers.", game.the_item(marker).does("slip")));
        game.set_down(marker);
        return Ok(Time::Spent);
    }
    let paper = ItemPrompt::new("write on", &suits).ask(game)?.item;
    let class = game.def(paper).class;
    let noun = if game[paper].kind == ItemKind::NOVEL { "book" } else { class.noun().unwrap_or_default() };
    if game.is_blind(HERO) && !game[paper].known.contains(Known::Appearance) {
        return game.refuse(format!("You don't know if that {noun} is blank or not."));
    } else if game.is_blind(HERO) && class == ItemClass::Spellbook {
        return game.refuse(format!("{} can't create braille text.", game.owned_item(marker)));
    }
    if !BLANKS.contains(&game[paper].kind) {
        game.say(format!("That {noun} is not blank!"));
        game.abuse(Attribute::Wisdom);
        return Ok(Time::Spent);
    }
    if let Ok(subject) = ask_what_to_write(game, class, noun) {
        write(game, marker, paper, subject);
    }
    Ok(Time::Spent)
}

/// Only what is known to be blank is listed.
fn suits(world: &World, item: ItemId) -> Suits {
    let (kind, is_seen) = (world[item].kind, world.knowledge_of(item).contains(Known::Appearance));
    match world.def(item).class {
        _ if BLANKS.contains(&kind) && is_seen && world.knows_kind(kind) => Suits::Well,
        ItemClass::Scroll | ItemClass::Spellbook => Suits::Quietly,
        _ => Suits::Not,
    }
}

/// By its name, its label, or what the player calls it.
fn ask_what_to_write(game: &mut Game, class: ItemClass, noun: &str) -> Result<Subject, Cancelled> {
    let answer = game.ask_line(format!("What type of {noun} do you want to write?"))?.to_lowercase();
    if answer.is_empty() {
        return Err(Cancelled);
    }
    let name = answer.strip_prefix(&format!("{noun} ")).unwrap_or(&answer);
    let name = name.strip_prefix("of ").unwrap_or(name).replace("armour", "armor");
    let content = game.content;
    let kinds = || content.items.iter().filter(|(_, def)| def.class == class && !def.is(ItemTrait::Spare));
    let by_name = kinds().find(|(_, def)| def.short_name.eq_ignore_ascii_case(&name));
    let by_label =
        kinds().find(|&(kind, _)| game.appearance(kind).is_some_and(|label| label.eq_ignore_ascii_case(&name)));
    let is_called_so = |kind| game.called(kind).is_some_and(|called| called.eq_ignore_ascii_case(&name));
    let namesakes: Vec<_> = kinds().filter(|&(kind, _)| is_called_so(kind)).collect();
    let Some((kind, def)) = by_name.or(by_label).or_else(|| game.rng.pick(&namesakes)) else {
        return game.refuse(format!("There is no such {noun}!"));
    };
    match kind {
        _ if BLANKS.contains(&kind) => {
            game.say("You can't write that!");
            game.refuse("It's obscene!")
        }
        _ if def.ink == 0 => game.refuse("No mere dungeon adventurer could write that."),
        _ if by_name.is_none() && class == ItemClass::Spellbook && !game.knows_kind(kind) => {
            game.refuse("Unfortunately you don't have enough information to go on.")
        }
        _ => Ok(Subject { kind, is_by_label: by_name.is_none() }),
    }
}

/// It takes from half of the full cost in ink to just under all of it. A failure ruins a scroll, but not a book.
fn write(game: &mut Game, marker: ItemId, paper: ItemId, Subject { kind, is_by_label }: Subject) {
    game.hero.record.breaches[Conduct::Illiterate] += 1;
    game.charge_for_use(marker);
    let (full_cost, ink) = (i32::from(game.content.items[kind].ink), i32::from(game[marker].enchantment));
    if ink < full_cost / 2 {
        return game.say("Your marker is too dry to write that!");
    }
    let (cost, is_book) =
        (full_cost / 2 + game.rng.below(full_cost / 2), game.def(paper).class == ItemClass::Spellbook);
    game.exercise(Attribute::Wisdom);
    game[marker].enchantment = (ink - cost).max(0) as i8;
    let odds = if game.role().is(RoleTrait::Arcane) { ARCANE_GUESSING } else { GUESSING };
    let knows_how = game.knows_kind(kind) || is_by_label && has_seen_label(game, kind);
    if ink < cost {
        game.say("Your marker dries out!");
        game.say(match is_book {
            true => "The spellbook is left unfinished and your writing fades.",
            false => "The scroll is now useless and disappears!",
        });
    } else if !knows_how && game.lucky_roll(odds) != 0 {
        game.say(if is_by_label { "You fail to write that." } else { "You don't know how to write that." });
        let scrawl = match game.appearance(kind).filter(|_| is_by_label) {
            Some(label) => game.worn_text(label, 1 + (HIGHEST_LEVEL - game.hero_level()) / LEVELS_PER_FLAW),
            None => format!("{} was here!", game.hero.name),
        };
        game.say(match is_book {
            true => "You write in your best handwriting:  \"My Diary\", but it quickly fades.".to_owned(),
            false => format!("You write \"{scrawl}\" and the scroll disappears."),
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

/// The hero has given the kind a name, or has one to copy from.
fn has_seen_label(world: &World, kind: ItemKind) -> bool {
    let mut carried = world.pack(HERO).flat_map(|item| world.with_contents(item));
    world.called(kind).is_some()
        || carried.any(|item| world[item].kind == kind && world[item].known.contains(Known::Appearance))
}

/// The blessings of the marker and of the paper add up.
fn finish(game: &mut Game, marker: ItemId, paper: ItemId, kind: ItemKind) {
    let work = game.plain_item(kind);
    game[work].sanctity = match game[marker].sanctity.sign() + game[paper].sanctity.sign() {
        ..0 => Sanctity::Cursed,
        0 => Sanctity::Uncursed,
        1.. => Sanctity::Blessed,
    };
    game[work].known = game[marker].known & game[paper].known & Known::Sanctity;
    game.use_up(paper);
    if let Some(looks) = game.appearance(kind).filter(|_| game.def(work).class == ItemClass::Spellbook) {
        let into = if BINDINGS.contains(&looks) { "into " } else { "" };
        game.say(format!("The spellbook warps strangely, then turns {into}{looks}."));
    }
    game.hold_or_drop(work);
}
