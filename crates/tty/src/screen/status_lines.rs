//! The two rows under the map.

use luckstone_content::Attribute;
use luckstone_world::{Encumbrance, Hunger, World, capitalized, strength_text};

use super::Status;
use super::sheet::Line;
use crate::options::Preferences;

const TITLE_WIDTH: usize = 30;
/// A name gives way to a long rank, but no further than this.
const SHORTEST_NAME: usize = 16;

/// Whether the upper row would read the same.
pub(super) fn same_upper(a: &Status, b: &Status) -> bool {
    let upper = |it: &Status| (it.attributes, it.alignment, it.score, it.level, it.species, it.hit_dice, it.gender);
    upper(a) == upper(b)
}

pub(super) fn write_upper(line: &mut Line, world: &World, status: &Status, preferences: &Preferences) {
    let mut pen = line.rewrite_from(0);
    let (name, rank) = (capitalized(&world.hero.name), world.rank());
    let room = TITLE_WIDTH.saturating_sub(" the ".len() + rank.len()).max(SHORTEST_NAME);
    pen.bytes(&name.as_bytes()[..name.len().min(room)]).text(" the");
    for word in rank.split(' ') {
        if status.hit_dice.is_some() {
            pen.text(" ").text(&capitalized(word))
        } else {
            pen.text(" ").text(word)
        };
    }
    pen.column = pen.column.max(TITLE_WIDTH);
    pen.text(" St:").text(&strength_text(status.attributes[Attribute::Strength]));
    for (label, attribute) in [
        (" Dx:", Attribute::Dexterity),
        (" Co:", Attribute::Constitution),
        (" In:", Attribute::Intelligence),
        (" Wi:", Attribute::Wisdom),
        (" Ch:", Attribute::Charisma),
    ] {
        pen.text(label).number(status.attributes[attribute]);
    }
    pen.text(" ").text(&capitalized(status.alignment.name()));
    if preferences.show_score {
        pen.text(" S:").number(status.score);
    }
}

pub(super) fn write_lower(line: &mut Line, status: &Status, preferences: &Preferences) {
    let mut pen = line.rewrite_from(0);
    match status.place {
        None => pen.text("Dlvl:").number(status.depth),
        Some((label, None)) => pen.text(label),
        Some((label, Some(number))) => pen.text(label).text(" ").number(number),
    };
    pen.bytes(&[b' ', status.gold_symbol, b':']).number(status.gold);
    pen.text(" HP:").number(status.hp).text("(").number(status.max_hp);
    pen.text(") Pw:").number(status.energy).text("(").number(status.max_energy);
    pen.text(") AC:").number(status.armor_class);
    match status.hit_dice {
        Some(dice) => pen.text(" HD:").number(dice),
        None => pen.text(" Xp:").number(status.level),
    };
    if preferences.show_experience && status.hit_dice.is_none() {
        pen.text("/").number(status.experience);
    }
    if preferences.show_time {
        pen.text(" T:").number(status.turn);
    }
    let states = [hunger_word(status.hunger), encumbrance_word(status.encumbrance)];
    for word in states.into_iter().flatten().chain(status.condition_words()) {
        pen.text(" ").text(word);
    }
}

fn hunger_word(hunger: Hunger) -> Option<&'static str> {
    match hunger {
        Hunger::Satiated => Some("Satiated"),
        Hunger::NotHungry => None,
        Hunger::Hungry => Some("Hungry"),
        Hunger::Weak => Some("Weak"),
        Hunger::Fainting => Some("Fainting"),
        Hunger::Fainted => Some("Fainted"),
        Hunger::Starved => Some("Starved"),
    }
}

fn encumbrance_word(encumbrance: Encumbrance) -> Option<&'static str> {
    match encumbrance {
        Encumbrance::Unencumbered => None,
        Encumbrance::Burdened => Some("Burdened"),
        Encumbrance::Stressed => Some("Stressed"),
        Encumbrance::Strained => Some("Strained"),
        Encumbrance::Overtaxed => Some("Overtaxed"),
        Encumbrance::Overloaded => Some("Overloaded"),
    }
}
