//! The writing itself: slips of the hand, the wear on the tool, and the time that it takes.

use super::Placing;
use super::styluses::{Stylus, is_ground_soft, show_effect};
use crate::prelude::*;

/// The enchantment at which a blade no longer cuts stone.
pub(super) const DULLEST: i8 = -3;
const LONGEST: usize = 255;
const LETTERS_PER_TURN: usize = 10;
/// Each letter comes out wrong with one chance in so many.
const SLIP_IN_DUST: i32 = 25;
const SLIPS: [(Property, i32); 5] = [
    (Property::Blinded, 11),
    (Property::Blindfolded, 11),
    (Property::Confused, 7),
    (Property::Stunned, 4),
    (Property::Hallucinating, 2),
];

pub(super) fn inscribe(game: &mut Game, stylus: &Stylus, placing: Placing) -> Outcome {
    let here = game.hero_pos();
    let action = stylus.action(placing, game.surface_name(here));
    let tool = stylus.tool.map_or_else(|| "your fingertip".to_owned(), |tool| game.full_name(tool));
    game.say(format!("You {action} with {tool}."));
    let words = game.ask_line(format!("What do you want to {action} here?")).unwrap_or_default();
    if words.is_empty() {
        let Some(wand) = stylus.tool.filter(|_| stylus.zap.is_some()) else { return game.refuse("Never mind.") };
        if !game.is_blind(HERO) {
            game.say(format!("{} glows, then fades.", game.the_item(wand)));
        }
        return Ok(Time::Spent);
    }
    // Anyone can make their mark.
    if !words.eq_ignore_ascii_case("x") {
        game.hero.record.breaches[Conduct::Illiterate] += 1;
    }
    let wanted = words.chars().filter(|&letter| letter != ' ').count();
    let (written, turns) = wear_tool(game, stylus, wanted);
    let words = with_slips(game, first_letters(&words, written), stylus.medium);
    if written < wanted {
        game.say(format!("You are only able to write \"{words}\"."));
    }
    let old = game.level.engraving_at(here).filter(|_| placing == Placing::Adding).map_or("", |old| &old.text);
    let text: String = old.chars().chain(words.chars()).take(LONGEST).collect();
    if text.eq_ignore_ascii_case("Elbereth") {
        game.exercise(Attribute::Wisdom);
    }
    game.engrave(here, text, stylus.medium);
    stylus.zap.into_iter().for_each(|zap| show_effect(game, zap));
    if turns > 0 {
        game.make_helpless(
            turns as i32,
            if written < wanted { Helplessness::WritingShort } else { Helplessness::Writing },
        );
    }
    Ok(Time::Spent)
}

/// Returns how many of the letters the tool lasts for, and the turns that they take.
fn wear_tool(game: &mut Game, stylus: &Stylus, wanted: usize) -> (usize, usize) {
    let swiftly = (wanted, wanted / LETTERS_PER_TURN);
    let Some(tool) = stylus.tool.filter(|_| stylus.medium != Medium::Dust && stylus.zap.is_none()) else {
        return swiftly;
    };
    // Two letters cost a point, of a marker's ink or of a blade's edge.
    let spend = |game: &mut Game, most: i32| {
        let letters = wanted.min(most as usize);
        if game.def(tool).tool == Some(Tool::Marker) {
            game.charge_for_use(tool)
        } else {
            game.spoil_goods(tool, "degrade")
        }
        game[tool].enchantment = (i32::from(game[tool].enchantment) - (letters as i32 / 2).max(1)) as i8;
        letters
    };
    let points = i32::from(game[tool].enchantment);
    match game.def(tool).class {
        ItemClass::Weapon if game[tool].kind == ItemKind::ATHAME && !game[tool].is_cursed() => swiftly,
        ItemClass::Weapon if is_ground_soft(game) => swiftly,
        ItemClass::Weapon if game.def(tool).is(ItemTrait::KeepsEdge) => (wanted, wanted),
        ItemClass::Weapon => {
            game.say(format!("{} dull.", game.owned_item(tool).does("get")));
            let letters = spend(game, (points - i32::from(DULLEST)) * 2 + 1);
            (letters, letters)
        }
        ItemClass::Tool => {
            let letters = spend(game, points * 2);
            if letters < wanted {
                game.say("Your marker dries out.");
            }
            (letters, letters / LETTERS_PER_TURN)
        }
        _ => (wanted, wanted),
    }
}

/// Spaces are free.
fn first_letters(words: &str, letters: usize) -> &str {
    let beyond = words.char_indices().filter(|&(_, letter)| letter != ' ').nth(letters);
    beyond.map_or(words, |(at, _)| words[..at].trim_end())
}

fn with_slips(game: &mut Game, words: &str, medium: Medium) -> String {
    let ailments = SLIPS.into_iter().filter(|&(property, _)| game.has(HERO, property)).map(|(_, odds)| odds);
    let risks: Vec<i32> =
        ailments.chain(matches!(medium, Medium::Dust | Medium::Blood).then_some(SLIP_IN_DUST)).collect();
    let write = |letter: char| {
        let slips = letter != ' ' && risks.iter().any(|&odds| game.rng.one_in(odds));
        if slips { char::from(b'!' + game.rng.below(94) as u8) } else { letter }
    };
    words.chars().filter(|letter| !letter.is_control()).map(write).collect()
}
