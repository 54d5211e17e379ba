//! The two rows under the map.

use luckstone_content::Attribute;
use luckstone_world::{Encumbrance, Hunger, World, capitalized, strength_text};

use super::Status;
use super::sheet::Line;
use crate::options::Preferences;

const TITLE_WIDTH: usize = 30;
/// A name gives way to a long rank, but no further than this.
const SHORTEST_NAME: usize = 16;

/// A part of the status that can be highlighted, or said alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum, serde::Serialize)]
pub(crate) enum Field {
    Title,
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
    Alignment,
    Score,
    Depth,
    Gold,
    Hp,
    MaxHp,
    Energy,
    MaxEnergy,
    ArmorClass,
    HitDice,
    Level,
    Experience,
    Time,
    Hunger,
    Encumbrance,
    Condition,
}

/// Whether the upper row would read the same.
pub(super) fn same_upper(a: &Status, b: &Status) -> bool {
    let upper = |it: &Status| (it.attributes, it.alignment, it.score, it.level, it.species, it.hit_dice, it.gender);
    upper(a) == upper(b)
}

/// `end` is told of the column at which each field ends.
#[inline]
pub(super) fn write_upper(
    line: &mut Line,
    world: &World,
    status: &Status,
    preferences: &Preferences,
    mut end: impl FnMut(Field, usize),
) {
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
    end(Field::Title, pen.column);
    end(Field::Strength, pen.text(" St:").text(&strength_text(status.attributes[Attribute::Strength])).column);
    for (field, label, attribute) in [
        (Field::Dexterity, " Dx:", Attribute::Dexterity),
        (Field::Constitution, " Co:", Attribute::Constitution),
        (Field::Intelligence, " In:", Attribute::Intelligence),
        (Field::Wisdom, " Wi:", Attribute::Wisdom),
        (Field::Charisma, " Ch:", Attribute::Charisma),
    ] {
        end(field, pen.text(label).number(status.attributes[attribute]).column);
    }
    end(Field::Alignment, pen.text(" ").text(&capitalized(status.alignment.name())).column);
    if preferences.show_score {
        end(Field::Score, pen.text(" S:").number(status.score).column);
    }
}

#[inline]
pub(super) fn write_lower(
    line: &mut Line,
    status: &Status,
    preferences: &Preferences,
    mut end: impl FnMut(Field, usize),
) {
    let mut pen = line.rewrite_from(0);
    match status.place {
        None => pen.text("Dlvl:").number(status.depth),
        Some((label, None)) => pen.text(label),
        Some((label, Some(number))) => pen.text(label).text(" ").number(number),
    };
    end(Field::Depth, pen.column);
    end(Field::Gold, pen.bytes(&[b' ', status.gold_symbol, b':']).number(status.gold).column);
    end(Field::Hp, pen.text(" HP:").number(status.hp).column);
    end(Field::MaxHp, pen.text("(").number(status.max_hp).text(")").column);
    end(Field::Energy, pen.text(" Pw:").number(status.energy).column);
    end(Field::MaxEnergy, pen.text("(").number(status.max_energy).text(")").column);
    end(Field::ArmorClass, pen.text(" AC:").number(status.armor_class).column);
    match status.hit_dice {
        Some(dice) => end(Field::HitDice, pen.text(" HD:").number(dice).column),
        None => end(Field::Level, pen.text(" Xp:").number(status.level).column),
    }
    if preferences.show_experience && status.hit_dice.is_none() {
        end(Field::Experience, pen.text("/").number(status.experience).column);
    }
    if preferences.show_time {
        end(Field::Time, pen.text(" T:").number(status.turn).column);
    }
    for (field, word) in status_words(status) {
        end(field, pen.text(" ").text(word).column);
    }
}

#[inline]
fn status_words(status: &Status) -> impl Iterator<Item = (Field, &'static str)> {
    let hunger = hunger_word(status.hunger).map(|word| (Field::Hunger, word));
    let load = encumbrance_word(status.encumbrance).map(|word| (Field::Encumbrance, word));
    hunger.into_iter().chain(load).chain(status.condition_words().map(|word| (Field::Condition, word)))
}

/// The two rows, each as its fields with the spaces that come before them. No word is lost to the screen's edge.
pub(crate) fn status_fields(world: &World, status: &Status, preferences: &Preferences) -> [Vec<(Field, String)>; 2] {
    let (mut lines, mut ends) = ([Line::BLANK; 2], [Vec::new(), Vec::new()]);
    write_upper(&mut lines[0], world, status, preferences, |field, column| ends[0].push((field, column)));
    write_lower(&mut lines[1], status, preferences, |field, column| ends[1].push((field, column)));
    let mut rows = [0, 1].map(|row| {
        let mut start = 0;
        let cut = |&(field, end): &(Field, usize)| {
            (field, String::from_utf8_lossy(&lines[row].letters[std::mem::replace(&mut start, end)..end]).into_owned())
        };
        ends[row].iter().map(cut).collect::<Vec<_>>()
    });
    rows[1].truncate(ends[1].len() - status_words(status).count());
    rows[1].extend(status_words(status).map(|(field, word)| (field, format!(" {word}"))));
    rows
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
