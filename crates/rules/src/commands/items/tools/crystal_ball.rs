//! Gazing into a crystal ball.

use super::spend_charge;
use crate::prelude::*;

/// What a symbol that stands for nothing may show, and the level that it is on.
const LANDMARKS: [(&str, &str); 4] = [
    ("Delphi", "oracle"),
    ("Medusa's lair", "medusa"),
    ("a castle", "castle"),
    ("the Wizard of Yendor's tower", "wizard1"),
];
const MISHAP_TURNS: Dice = Dice::new(1, 100);
const BLAST: Dice = Dice::new(1, 30);
const GAZING_TURNS: Dice = Dice::new(1, 10);
const WIZARD_GAZES_BACK: Chance = Chance::one_in(100);
const DAYDREAMS: [&str; 4] = [
    "Whoa!  Psychedelic colors, dude!",
    "The crystal pulses with sinister mauve light!",
    "You see a tiny you, gazing into a tinier ball.",
    "You see snow falling upward on a village of newts.",
];

/// It takes a d20 within Intelligence to gaze unharmed.
pub(super) fn gaze(game: &mut Game, ball: ItemId) -> Outcome {
    let is_charged = game[ball].enchantment > 0;
    if game.is_blind(HERO) {
        game.say(format!("Too bad you can't see {}.", game.the_item(ball)));
    } else if is_charged && (game[ball].is_cursed() || game.rng.die(20) > game.attribute(Attribute::Intelligence)) {
        spend_charge(game, ball);
        suffer_mishap(game, ball);
    } else if game.has(HERO, Property::Hallucinating) {
        let daydream = game.rng.pick(&DAYDREAMS).filter(|_| spend_charge(game, ball));
        game.say(daydream.unwrap_or("All you see is funky violet haze."));
    } else {
        game.say("You may look for an object or monster symbol.");
        match game.choose("What do you look for?", "", None) {
            Ok(symbol) => peer(game, ball, symbol),
            Err(Cancelled) => game.say("Never mind."),
        }
    }
    Ok(Time::Spent)
}

fn suffer_mishap(game: &mut Game, ball: ItemId) {
    let name = game.the_item(ball);
    // An artifact is spared the last of these.
    let mishaps = if game[ball].artifact.is_some() { 4 } else { 5 };
    let (deed, ailment) = match game.rng.below(mishaps) {
        0 => return game.say(format!("{name} is too much to comprehend!")),
        1 => ("confuses you", Property::Confused),
        2 => ("damages your vision", Property::Blinded),
        3 => ("zaps your mind", Property::Hallucinating),
        _ => {
            game.say(format!("{name} explodes!"));
            game.destroy(ball);
            let damage = game.rng.roll(BLAST);
            game.batter(HERO, damage, &Blame::killed_by("an exploding crystal ball"));
            return;
        }
    };
    game.say(format!("{name} {deed}!"));
    game.suffer(ailment, MISHAP_TURNS);
}

fn peer(game: &mut Game, ball: ItemId, symbol: char) {
    game.say(format!("You peer into {}...", game.the_item(ball)));
    let is_charged = spend_charge(game, ball);
    if is_charged {
        game.recognise(ball);
    }
    if !is_charged || !scry(game, symbol) {
        let is_watched = is_charged && game.rng.happens(WIZARD_GAZES_BACK);
        game.say(if is_watched { "You see the Wizard of Yendor gazing out at you." } else { "The vision is unclear." });
    }
    let turns = game.rng.roll(GAZING_TURNS);
    game.make_helpless(turns, Helplessness::Gazing);
}

/// Returns whether there was anything of the sort to see.
fn scry(game: &mut Game, symbol: char) -> bool {
    if let Some(class) = ItemClass::from_symbol(symbol).filter(|&class| class != ItemClass::Illegal) {
        let news = format!("You detect the presence of {}.", class.heading().to_lowercase());
        return game.detect_items(&news, |world, item| world.def(item).class == class);
    }
    if symbol == '^' {
        return game.detect_traps(Sanctity::Uncursed);
    }
    let class = if symbol == ']' { Some(MonsterClass::Mimic) } else { MonsterClass::from_symbol(symbol) };
    if class.is_none() {
        return glimpse_landmark(game);
    }
    let monsters = game.monsters().filter(|&monster| Some(game.species(monster).class) == class);
    let sensed: Vec<_> = monsters.map(|monster| (game[monster].pos, Glyph::Monster(game[monster].species))).collect();
    if !sensed.is_empty() {
        game.show_vision("You sense the presence of monsters.", "monster of interest", &sensed);
    }
    !sensed.is_empty()
}

fn glimpse_landmark(game: &mut Game) -> bool {
    let Some((name, key)) = game.rng.pick(&LANDMARKS) else { return false };
    let Some(level) = game.content.find(key).and_then(|landmark| game.dungeon.level_of(landmark)) else { return false };
    let drop = game.dungeon.depth_of(level) - game.depth();
    let (side, far) = (if drop > 0 { "below" } else { "above" }, game.rng.between(8..=10));
    let place = match (drop.abs(), level.branch == game.level.id.branch) {
        (0, true) => "near you".to_owned(),
        (1, true) => format!("just {side}"),
        (0 | 1, false) => "in the distance".to_owned(),
        (gap, true) if gap > far => format!("far {side}"),
        (gap, false) if gap > far => "far away".to_owned(),
        (_, true) => format!("{side} you"),
        (_, false) => format!("away {side} you"),
    };
    game.say(format!("You see {name}, {place}."));
    true
}
