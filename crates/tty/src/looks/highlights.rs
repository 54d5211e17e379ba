//! `hilite_status`: a style for a field of the status lines, by its value or by how that has changed.

use std::cmp::Ordering;
use std::fmt;

use super::{Style, squeezed};
use crate::screen::Field;

const MAX_RULES: usize = 1000;
const CHARACTERISTICS: &[Field] =
    &[Field::Strength, Field::Dexterity, Field::Constitution, Field::Intelligence, Field::Wisdom, Field::Charisma];

/// The first of a field's names is the one that is written.
const FIELDS: [(Field, &[&str]); 23] = [
    (Field::Title, &["title"]),
    (Field::Strength, &["strength"]),
    (Field::Dexterity, &["dexterity", "dx"]),
    (Field::Constitution, &["constitution", "co", "con"]),
    (Field::Intelligence, &["intelligence"]),
    (Field::Wisdom, &["wisdom"]),
    (Field::Charisma, &["charisma"]),
    (Field::Alignment, &["alignment"]),
    (Field::Score, &["score", "points"]),
    (Field::Depth, &["dungeon-level", "dgn"]),
    (Field::Gold, &["gold"]),
    (Field::Hp, &["hitpoints", "hp"]),
    (Field::MaxHp, &["hitpoints-max", "hp-max"]),
    (Field::Energy, &["power", "pw"]),
    (Field::MaxEnergy, &["power-max", "pw-max"]),
    (Field::ArmorClass, &["armor-class", "ac"]),
    (Field::HitDice, &["HD", "hit-dice"]),
    (Field::Level, &["experience-level", "xl", "xplvl"]),
    (Field::Experience, &["experience", "experience-points", "xp", "exp"]),
    (Field::Time, &["time", "turns"]),
    (Field::Hunger, &["hunger"]),
    (Field::Encumbrance, &["carrying-capacity", "encumbrance", "cap"]),
    (Field::Condition, &["condition", "flags"]),
];

/// The states of the fields that are words, in the order of their numbers.
const HUNGER: &[&str] = &["satiated", "not-hungry", "hungry", "weak", "fainting", "fainted", "starved"];
const LOADS: &[&str] = &["unencumbered", "burdened", "stressed", "strained", "overtaxed", "overloaded"];
const ALIGNMENTS: &[&str] = &["chaotic", "neutral", "lawful"];
const CONDITIONS: &[&str] = &[
    "stone", "slime", "strngl", "foodpois", "termill", "blind", "deaf", "stun", "conf", "hallu", "lev", "fly", "ride",
];
const CONDITION_GROUPS: [(&str, &[&str]); 5] = [
    ("all", CONDITIONS),
    ("majortroubles", CONDITIONS.split_at(5).0),
    ("minortroubles", &["blind", "deaf", "stun", "conf", "hallu"]),
    ("movement", CONDITIONS.split_at(10).1),
    ("strangled", &["strngl"]),
];

/// In the order in which they are tried.
const COMPARISONS: [(&str, Comparison); 5] = [
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("<", Comparison::Below),
    (">", Comparison::Above),
    ("", Comparison::Equal),
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights(Vec<Rule>);

#[derive(Clone, Debug)]
struct Rule {
    field: Field,
    when: When,
    style: Style,
}

#[derive(Clone, Debug)]
enum When {
    Always,
    Changed,
    Moved(Ordering),
    Number(Comparison, i64),
    Percent(Comparison, i64),
    /// It reads as one of these.
    Words(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Comparison {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

/// What there is to know of a field.
pub(crate) struct Reading<'a> {
    pub(crate) text: &'a str,
    pub(crate) number: i64,
    pub(crate) percent: i64,
    /// How it compares with what it was, if it has changed lately. Words that change are `Equal`.
    pub(crate) change: Option<Ordering>,
}

impl Highlights {
    /// `hitpoints/<50%/yellow/<20%/red&inverse`, or several such with spaces between; `none` drops all rules.
    pub(crate) fn add(&mut self, text: &str) -> Result<(), String> {
        if text.eq_ignore_ascii_case("none") {
            self.0.clear();
            return Ok(());
        }
        let text = text.split(" #").next().unwrap_or_default();
        let begins_anew = |word: &str| word.split_once('/').is_some_and(|(name, _)| fields_named(name).is_ok());
        let words: Vec<&str> = text.split_whitespace().collect();
        let mut rules = Vec::new();
        for definition in words.chunk_by(|_, next| !begins_anew(next)) {
            rules.extend(rules_in(&definition.join(" "))?);
        }
        match self.0.len() + rules.len() {
            _ if rules.is_empty() => return Err("write it as FIELD/WHEN/COLOR".to_owned()),
            ..=MAX_RULES => self.0.extend(rules),
            _ => return Err(format!("the limit is {MAX_RULES} status highlights")),
        }
        Ok(())
    }

    /// A change beats a value, and a value beats `always`. Among equals the tightest rule wins, and then the last.
    pub(crate) fn style_of(&self, field: Field, reading: &Reading) -> Style {
        let rules = self.0.iter().filter(|rule| rule.field == field);
        let fitting = rules.filter_map(|rule| Some((rule.when.fit(reading)?, rule.style)));
        fitting.max_by_key(|&(fit, _)| fit).map_or(Style::PLAIN, |(_, style)| style)
    }

    pub(crate) fn rules(&self) -> impl Iterator<Item = String> {
        let name = |wanted| FIELDS.iter().find(|(field, _)| *field == wanted).map_or("", |(_, names)| names[0]);
        self.0.iter().map(move |rule| format!("{}/{}/{}", name(rule.field), rule.when, rule.style))
    }
}

fn rules_in(definition: &str) -> Result<Vec<Rule>, String> {
    let parts: Vec<&str> = definition.trim_end_matches('/').split('/').map(str::trim).collect();
    let pairs = match parts[1..] {
        [style] => &["always", style][..],
        ref pairs if !pairs.is_empty() && pairs.len() % 2 == 0 => pairs,
        _ => return Err(format!("write {definition:?} as FIELD/WHEN/COLOR")),
    };
    let mut rules = Vec::new();
    for field in fields_named(parts[0])? {
        for pair in pairs.chunks(2) {
            rules.push(Rule { field, when: When::parse(field, pair[0])?, style: Style::parse(pair[1])? });
        }
    }
    Ok(rules)
}

/// A name may be cut short, if that leaves no doubt.
fn fields_named(written: &str) -> Result<Vec<Field>, String> {
    let name = squeezed(written);
    if name == "characteristics" {
        return Ok(CHARACTERISTICS.into());
    }
    let exact = FIELDS.iter().find(|(_, names)| names.iter().any(|other| squeezed(other) == name));
    let mut longer = FIELDS.iter().filter(|(_, names)| squeezed(names[0]).starts_with(&name));
    let found = exact.or_else(|| longer.next().filter(|_| longer.next().is_none()));
    found.map(|&(field, _)| vec![field]).ok_or_else(|| format!("the status has no field {written:?}"))
}

impl When {
    fn parse(field: Field, written: &str) -> Result<When, String> {
        let text = squeezed(written);
        let states = match (text.as_str(), field) {
            ("always", _) => return Ok(When::Always),
            (_, Field::Condition) => return conditions(&text).map(When::Words),
            ("changed", _) => return Ok(When::Changed),
            ("up" | ">", _) => return Ok(When::Moved(Ordering::Greater)),
            ("down" | "<", _) => return Ok(When::Moved(Ordering::Less)),
            (_, Field::Title) => return Ok(When::Words(vec![text])),
            (_, Field::Depth) if !text.starts_with(|it: char| "<=>".contains(it) || it.is_ascii_digit()) => {
                return Ok(When::Words(vec![text]));
            }
            (_, Field::Hunger) => HUNGER,
            (_, Field::Encumbrance) => LOADS,
            (_, Field::Alignment) => ALIGNMENTS,
            _ => return When::threshold(field, written),
        };
        match states.iter().find(|state| squeezed(state) == text) {
            Some(_) => Ok(When::Words(vec![text])),
            None => {
                When::threshold(field, written).map_err(|_| format!("{written:?} is not one of {}", states.join(", ")))
            }
        }
    }

    fn threshold(field: Field, written: &str) -> Result<When, String> {
        let text = written.replace(' ', "");
        let (sign, comparison) =
            *COMPARISONS.iter().find(|(sign, _)| text.starts_with(sign)).unwrap_or(&COMPARISONS[4]);
        let figure = text[sign.len()..].trim_start_matches('=');
        let unreadable = |_| format!("{written:?} is neither a number, a percentage, always, up, down nor changed");
        let number = figure.trim_end_matches('%').parse::<i32>().map_err(unreadable)?.into();
        match field {
            _ if !figure.ends_with('%') => Ok(When::Number(comparison, number)),
            _ if !(0..=100).contains(&number) => Err(format!("{written:?} is not between 0% and 100%")),
            Field::Hp | Field::Energy | Field::Level | Field::Experience => Ok(When::Percent(comparison, number)),
            _ => Err("only hitpoints, power and experience have percentages".to_owned()),
        }
    }

    /// `None` if it does not hold; the greater, the better it fits.
    fn fit(&self, reading: &Reading) -> Option<(u8, i64)> {
        match self {
            When::Always => Some((0, 0)),
            When::Percent(comparison, limit) => comparison.fit(reading.percent, *limit, 1),
            When::Number(comparison, limit) => comparison.fit(reading.number, *limit, 2),
            When::Words(words) => words.contains(&squeezed(reading.text)).then(|| (3, -(words.len() as i64))),
            When::Changed => reading.change.map(|_| (4, 0)),
            When::Moved(way) => (reading.change == Some(*way)).then_some((5, 0)),
        }
    }
}

impl Comparison {
    fn fit(self, value: i64, limit: i64, rank: u8) -> Option<(u8, i64)> {
        let holds = match self {
            Comparison::Equal => return (value == limit).then_some((3, 0)),
            Comparison::Below => value < limit,
            Comparison::AtMost => value <= limit,
            Comparison::AtLeast => value >= limit,
            Comparison::Above => value > limit,
        };
        holds.then_some((rank, -(value - limit).abs()))
    }

    fn sign(self) -> &'static str {
        COMPARISONS.iter().find(|(_, comparison)| *comparison == self).map_or("", |(sign, _)| sign)
    }
}

/// `stone+slime`, or a group such as `major`.
fn conditions(text: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    for word in text.split(['+', '&']) {
        let group = CONDITION_GROUPS.iter().find(|(name, _)| word.len() > 2 && name.starts_with(word));
        match group {
            _ if CONDITIONS.contains(&word) => words.push(word.to_owned()),
            Some((_, members)) => words.extend(members.iter().map(|&member| member.to_owned())),
            None => {
                return Err(format!("{word:?} is not one of {}, major, minor, movement, all", CONDITIONS.join(", ")));
            }
        }
    }
    Ok(words)
}

impl fmt::Display for When {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            When::Always => formatter.write_str("always"),
            When::Changed => formatter.write_str("changed"),
            When::Moved(way) => formatter.write_str(if way.is_gt() { "up" } else { "down" }),
            When::Number(comparison, limit) => write!(formatter, "{}{limit}", comparison.sign()),
            When::Percent(comparison, limit) => write!(formatter, "{}{limit}%", comparison.sign()),
            When::Words(words) => formatter.write_str(&words.join("+")),
        }
    }
}
