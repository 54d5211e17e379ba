//! Showing what is hidden: the map, secrets nearby, smells, and the nature of what is carried.

use crate::prelude::*;

/// By the letters of monsters' classes.
const SMELLS: [(&str, &str); 7] = [
    ("D", "smoke and old gold"),
    ("F", "a damp cellar"),
    ("MZ", "an open grave"),
    ("Cqu", "a stable"),
    (";", "fish"),
    ("OTo", "stale sweat"),
    ("&i", "brimstone"),
];

/// Secret doors stay secret.
pub(super) fn map(game: &mut Game) -> Outcome {
    for pos in Rect::MAP.squares() {
        game.reveal_trap(pos);
        game.chart(pos);
    }
    Ok(Time::Free)
}

pub(super) fn detect(game: &mut Game) -> Outcome {
    game.find_secrets();
    Ok(Time::Free)
}

pub(super) fn identify(game: &mut Game) -> Outcome {
    let unknown: Vec<_> = game.pack(HERO).filter(|&item| !game.is_fully_identified(item)).collect();
    let mut offer = Offer::untitled();
    if unknown.is_empty() {
        offer.text("Debug Identify");
        offer.text("(all items are permanently identified already)");
        offer.pick_many(game)?;
        return Ok(Time::Free);
    }
    offer.text("Debug Identify -- unidentified or partially identified items");
    let label = Label::Text("select any or all of them to permanently identify (^I for all)".into());
    offer.row(Row::Entry { label, key: Some('_'), group: Some('\t') }, Some(None));
    for class in game.classes_in_order() {
        for (place, &item) in unknown.iter().filter(|&&item| game.def(item).class == class).enumerate() {
            if place == 0 {
                offer.heading(class.heading());
            }
            offer.entry(game[item].letter, game.identified_name(item), Some(item));
        }
    }
    let picked: Option<Vec<_>> = offer.pick_many(game)?.into_iter().map(|(item, _)| item).collect();
    for item in picked.unwrap_or(unknown) {
        game.identify(item);
        game.announce_item(item);
    }
    Ok(Time::Free)
}

/// One square after another, until the player backs out.
pub(super) fn smell(game: &mut Game) -> Outcome {
    let mut pos = game.hero_pos();
    loop {
        pos = game.ask_position("Pick a monster to smell.", "a monster", pos)?;
        let Some(monster) = game.occupant(pos) else {
            game.say("That is not a monster.");
            continue;
        };
        match SMELLS.iter().find(|(classes, _)| classes.contains(game.species(monster).class.symbol())) {
            Some((_, smell)) => game.say(format!("You smell {smell}.")),
            None => game.say("That monster seems to give off no smell."),
        }
    }
}
