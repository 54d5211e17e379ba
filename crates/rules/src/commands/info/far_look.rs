//! Asking what the things on the map are.

use super::encyclopedia::{Interest, bare_name, look_up};
use super::symbols::{explain, listed, meanings, symbol_of};
use crate::prelude::*;
use crate::reports::{known_of_item, known_of_square};

/// How far "nearby" reaches.
const NEARBY: i8 = 8;

pub(super) fn glance(game: &mut Game) -> Outcome {
    let (pos, gaze) = pick_square(game, game.hero_pos(), true)?;
    let is_curious = gaze == Gaze::Thorough || gaze == Gaze::Plain && infobox_at(game, pos).is_some();
    examine(game, pos, if is_curious { gaze } else { Gaze::Last });
    Ok(Time::Free)
}

pub(super) fn what_is(game: &mut Game) -> Outcome {
    let mut offer: Offer<fn(&mut Game) -> Outcome> = Offer::titled("What do you want to look at:");
    offer.entry(Some('/'), "something on the map", tour);
    offer.entry(Some('i'), "something you're carrying", explain_carried);
    offer.entry(Some('?'), "something else (by symbol or name)", explain_typed);
    offer.text("");
    offer.entry(Some('m'), "nearby monsters", |game| list(game, "monsters", is_monster, Some(NEARBY)));
    offer.entry(Some('M'), "all monsters shown on map", |game| list(game, "monsters", is_monster, None));
    offer.entry(Some('o'), "nearby objects", |game| list(game, "objects", Glyph::is_item, Some(NEARBY)));
    offer.entry(Some('O'), "all objects shown on map", |game| list(game, "objects", Glyph::is_item, None));
    offer.pick_one(game)?.0(game)
}

/// One square after another, until the player backs out.
fn tour(game: &mut Game) -> Outcome {
    let (mut pos, mut is_terse) = (game.hero_pos(), !game.settings.verbose);
    loop {
        let (picked, gaze) = pick_square(game, pos, is_terse)?;
        examine(game, picked, gaze);
        if gaze == Gaze::Last {
            return Ok(Time::Free);
        }
        (pos, is_terse) = (picked, true);
    }
}

fn pick_square(game: &mut Game, start: Pos, is_terse: bool) -> Result<(Pos, Gaze), Cancelled> {
    let prompt = if is_terse { "Pick an object." } else { "Please move the cursor to an unknown object." };
    game.ask_gaze(prompt, &PositionQuestion { goal: "an unknown object", start, is_terse, valid: None })
}

fn infobox_at(world: &World, pos: Pos) -> Option<Vec<String>> {
    world.settings.assistance.infobox.then(|| known_of_square(world, pos)).flatten()
}

fn examine(game: &mut Game, pos: Pos, gaze: Gaze) {
    let gaze = if gaze == Gaze::Plain && !game.settings.offers_more_info { Gaze::Quick } else { gaze };
    if let Some(infobox) = infobox_at(game, pos).filter(|_| matches!(gaze, Gaze::Plain | Gaze::Thorough)) {
        let description = game.describe_square(pos);
        if gaze == Gaze::Thorough || game.confirm(format!("{}.  More info?", capitalized(&description))) {
            game.show_lines(infobox);
            look_up(game, &description, Interest::Certain);
        }
        return;
    }
    game.say_as_is(&explain(game, pos));
    let interest = match gaze {
        Gaze::Plain => Interest::Possible,
        Gaze::Thorough => Interest::Certain,
        Gaze::Quick | Gaze::Last => return,
    };
    let description = game.describe_square(pos);
    look_up(game, &description, interest);
}

fn explain_carried(game: &mut Game) -> Outcome {
    if game.pack(HERO).next().is_none() {
        return game.refuse("Not carrying anything.");
    }
    let (item, _) = Offer::untitled().with_items(game, game.pack(HERO)).pick_one(game)?;
    let name = game.short_name_of_some(item, 1);
    if !game.settings.assistance.infobox {
        return explain_name(game, &name);
    }
    game.show_lines(known_of_item(game, item));
    look_up(game, &name, Interest::Certain);
    Ok(Time::Free)
}

fn explain_typed(game: &mut Game) -> Outcome {
    let text = game.ask_line("Specify what? (type the word)")?;
    // A lone space is a symbol too.
    let text = if text == " " { text } else { text.split_whitespace().collect::<Vec<_>>().join(" ") };
    let Ok(symbol) = text.parse() else { return explain_name(game, &text) };
    let meanings = listed(&meanings(game, symbol));
    if meanings.is_empty() {
        return game.refuse("I've never heard of such things.");
    }
    game.say_as_is(&format!("{symbol}        {meanings}"));
    // A symbol that stands for several things has no entry.
    if game.content.encyclopedia.entry(bare_name(&meanings)).is_some() && game.settings.offers_more_info {
        look_up(game, &meanings, Interest::Possible);
    }
    Ok(Time::Free)
}

fn explain_name(game: &mut Game, name: &str) -> Outcome {
    if !name.is_empty() && !look_up(game, name, Interest::Certain) {
        game.say("I don't have any information on those things.");
    }
    Ok(Time::Free)
}

fn is_monster(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Monster(_) | Glyph::Pet(_) | Glyph::Detected(_) | Glyph::Unseen | Glyph::Warning(_))
}

fn list(game: &mut Game, things: &str, belongs: fn(Glyph) -> bool, reach: Option<i8>) -> Outcome {
    game.refresh_view();
    let here = game.hero_pos();
    let style =
        Some(game.settings.cursor.coordinates).filter(|&it| it != Coordinates::None).unwrap_or(Coordinates::Map);
    let place = |pos: Pos| style.of(pos, here);
    let centre = if matches!(style, Coordinates::Map | Coordinates::Screen) { place(here) } else { "you".to_owned() };
    let squares = reach.map_or(Rect::MAP, |reach| Rect::around(here, reach)).squares();
    let rows: Vec<_> = squares
        .filter(|&pos| belongs(game.shown(pos)))
        .map(|pos| format!("{:>8}  {}  {}", place(pos), symbol_of(game, game.shown(pos)), game.describe_square(pos)))
        .collect();
    let heading = match reach {
        Some(_) if rows.is_empty() => return game.refuse(format!("No {things} are currently shown nearby.")),
        None if rows.is_empty() => return game.refuse(format!("No {things} are currently shown on the map.")),
        Some(_) => format!("{} currently shown near {centre}:", capitalized(things)),
        None => format!("All {things} currently shown on the map:"),
    };
    game.show_page(Page { lines: [heading, String::new()].into_iter().chain(rows).collect(), full_screen: true });
    Ok(Time::Free)
}

pub(super) fn identify_trap(game: &mut Game) -> Outcome {
    let pos = match game.ask_heading()? {
        Heading::Compass(direction) => game.hero_pos() + direction,
        Heading::Up | Heading::Down | Heading::Oneself => game.hero_pos(),
    };
    match game.trap_at(pos).filter(|trap| trap.seen) {
        Some(trap) => {
            let maker = match trap.kind {
                _ if !trap.is_heros => "",
                TrapKind::Web => " woven by you",
                TrapKind::Pit | TrapKind::Hole => " dug by you",
                _ => " set by you",
            };
            game.say(format!("That is {}{maker}.", an(trap.kind.name())));
        }
        None => game.say("I can't see a trap there."),
    }
    Ok(Time::Free)
}
