//! Playing a tune note by note, which may work the Castle's drawbridge.

use crate::prelude::*;

pub(super) fn play(game: &mut Game, instrument: ItemId) -> Outcome {
    let tune = game.dungeon.tune;
    let knows_it = game.hero.knows_tune == TuneLore::Known;
    let notes = match knows_it.then(|| game.confirm_or_quit("Play the passtune?")) {
        Some(Ok(true)) => Ok(tune.to_vec()),
        Some(Err(Cancelled)) => Err(Cancelled),
        Some(Ok(false)) | None => {
            game.ask_line("What tune are you playing? [5 notes, A-G]").map(|line| notes_of(&line))
        }
    };
    let Ok(notes) = notes else { return game.refuse("Never mind.") };
    game.say(format!("You extract a strange sound from {}!", game.the_item(instrument)));
    if !game.is_here(LevelTrait::Stronghold) {
        return Ok(Time::Spent);
    }
    game.exercise(Attribute::Wisdom);
    match Rect::around(game.hero_pos(), 1).squares().find_map(|pos| game.drawbridge_at(pos)) {
        Some(bridge) if notes == tune => {
            game.hero.knows_tune = TuneLore::Known;
            if bridge.is_lowered() { game.raise_drawbridge(bridge, HERO) } else { game.lower_drawbridge(bridge, HERO) }
        }
        Some(_) if !game.has(HERO, Property::Deaf) => give_hints(game, &notes, tune),
        Some(_) | None => {}
    }
    Ok(Time::Spent)
}

/// German musicians write H for B.
fn notes_of(line: &str) -> Vec<u8> {
    line.to_ascii_uppercase().replace('H', "B").into_bytes()
}

/// A gear turns for each note in its place, and a tumbler clicks for each that belongs elsewhere.
fn give_hints(game: &mut Game, notes: &[u8], tune: [u8; 5]) {
    let notes = &notes[..notes.len().min(tune.len())];
    let count = |among: &[u8], note| among.iter().filter(|&&other| other == note).count() as u32;
    let gears = notes.iter().zip(tune).filter(|&(&played, wanted)| played == wanted).count() as u32;
    let tumblers = (b'A'..=b'G').map(|note| count(notes, note).min(count(&tune, note))).sum::<u32>() - gears;
    let (clicks, turns) = (counted(tumblers, "tumbler") + " click", counted(gears, "gear") + " turn");
    match (tumblers, gears) {
        (0, 0) => {}
        (0, _) => _ = game.hear(format!("{turns}.")),
        (_, 0) => _ = game.hear(format!("{clicks}.")),
        _ => _ = game.hear(format!("{clicks} and {turns}.")),
    }
    let lore = if gears as usize == tune.len() { TuneLore::Known } else { TuneLore::HeardOf };
    game.hero.knows_tune = game.hero.knows_tune.max(lore);
}
