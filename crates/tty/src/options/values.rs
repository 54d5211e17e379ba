//! The values that options take.

use std::ops::RangeInclusive;

use enumset::EnumSet;
use luckstone_content::{Content, ItemClass, Pack, PackError, SpeciesId};
use luckstone_world::{Disclose, Disclosures, Mode, PetChoice, Settings};

use super::Options;
use crate::character::{Aspect, Candidates, Value, Wanted};
use crate::keys::is_printable;

const MAX_TEXT_LENGTH: usize = 31;

/// Only those who start with a horse anyway get one.
pub(super) const PETS: &[(&str, PetChoice)] = &[
    ("cat", PetChoice::Cat),
    ("feline", PetChoice::Cat),
    ("kitten", PetChoice::Cat),
    ("dog", PetChoice::Dog),
    ("none", PetChoice::None),
    ("random", PetChoice::Any),
    ("horse", PetChoice::Any),
    ("*", PetChoice::Any),
];

pub(super) const MODES: &[(&str, Mode)] = &[
    ("normal", Mode::Normal),
    ("play", Mode::Normal),
    ("explore", Mode::Explore),
    ("discovery", Mode::Explore),
    ("debug", Mode::Wizard),
    ("wizard", Mode::Wizard),
];

/// The value of the name that the text is, or else of the only one that it begins, in any case.
pub(crate) fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let begins = |name: &str| name.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text));
    let mut begun = choices.iter().filter(|(name, _)| begins(name));
    let exact = begun.clone().find(|(name, _)| name.len() == text.len());
    exact.or_else(|| begun.next().filter(|_| begun.next().is_none())).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        format!("{text:?} is not one of {}", names.join(", "))
    })
}

/// The first of its names.
pub(crate) fn name_of<T: PartialEq>(value: T, choices: &[(&str, T)]) -> String {
    choices.iter().find(|(_, other)| *other == value).map(|&(name, _)| name.to_owned()).unwrap_or_default()
}

pub(super) fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = text.parse().map_err(|_| format!("{text:?} is not a number"))?;
    if range.contains(&number) {
        Ok(number)
    } else {
        Err(format!("{number} is not from {} to {}", range.start(), range.end()))
    }
}

pub(super) fn truth(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" | "2" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(format!("{text:?} is neither on nor off")),
    }
}

/// Printable ASCII, and not much of it.
pub(super) fn text(text: &str) -> Result<String, String> {
    let plain = |letter| if u8::try_from(letter).is_ok_and(is_printable) { letter } else { '_' };
    let text: String = text.trim().chars().take(MAX_TEXT_LENGTH).map(plain).collect();
    if text.is_empty() { Err("needs a value after a colon".to_owned()) } else { Ok(text) }
}

/// `Ada-val-dwa` also chooses the hero; a part that names nothing, as in `Anne-Marie`, stays in the name.
pub(super) fn name(options: &mut Options, written: &str) -> Result<(), String> {
    let content = options.content();
    let everyone = Candidates::all(content);
    let mut name = written;
    options.wanted_by_name = Default::default();
    while let Some((start, suffix)) = name.rsplit_once('-') {
        match any_aspect(&everyone, content, suffix) {
            Some((aspect, value)) => options.wanted_by_name[aspect] = Wanted::Only(value),
            None if is_random(suffix) => roll_the_rest(options),
            None => break,
        }
        name = start;
    }
    options.name = Some(text(name)?);
    Ok(())
}

pub(super) fn character(options: &mut Options, written: &str) -> Result<(), String> {
    let (content, everyone) = (options.content(), Candidates::all(options.content()));
    for part in written.split('-').filter(|part| !is_random(part.trim())) {
        let unknown = || format!("{part:?} is no role, race, gender or alignment");
        let (aspect, value) = any_aspect(&everyone, content, part).ok_or_else(unknown)?;
        options.wanted[aspect] = Wanted::Only(value);
    }
    roll_the_rest(options);
    Ok(())
}

fn any_aspect(everyone: &Candidates, content: &Content, text: &str) -> Option<(Aspect, Value)> {
    let named = |aspect| Some((aspect, everyone.named(content, aspect, text.trim())?));
    // A gender comes first, or "mal" could never be told from a role that begins so.
    [Aspect::Gender, Aspect::Role, Aspect::Race, Aspect::Alignment].into_iter().find_map(named)
}

fn roll_the_rest(options: &mut Options) {
    for wanted in options.wanted.values_mut().filter(|wanted| **wanted == Wanted::Unsaid) {
        *wanted = Wanted::Random;
    }
}

fn is_random(text: &str) -> bool {
    ["@", "*", "random"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub(super) fn aspect(options: &mut Options, aspect: Aspect, text: &str) -> Result<(), String> {
    let content = options.content();
    let everyone = Candidates::all(content);
    options.wanted[aspect] = match everyone.named(content, aspect, text) {
        Some(value) => Wanted::Only(value),
        None if is_random(text) => Wanted::Random,
        None => {
            let names: Vec<&str> = everyone.values(aspect).iter().map(|value| value.name(content)).collect();
            return Err(format!("there is no {} {text:?}; choose from {}", aspect.name(), names.join(", ")));
        }
    };
    Ok(())
}

pub(super) fn wanted(options: &Options, aspect: Aspect) -> String {
    match options.wanted()[aspect] {
        Wanted::Unsaid => String::new(),
        Wanted::Random => "random".to_owned(),
        Wanted::Only(value) => value.name(options.content()).to_owned(),
    }
}

/// `male` and `female`, either of which may be negated to mean the other.
pub(super) fn gender_flag(options: &mut Options, [if_on, if_off]: [&str; 2], text: &str) -> Result<(), String> {
    aspect(options, Aspect::Gender, if text == "none" { if_off } else { if_on })
}

pub(super) fn pet_name(options: &mut Options, species: SpeciesId, name: &str) -> Result<(), String> {
    let names = &mut options.settings.pet_names;
    names.retain(|&(other, _)| other != species);
    if !name.eq_ignore_ascii_case("none") {
        names.push((species, text(name)?));
    }
    Ok(())
}

pub(super) fn pile_limit(settings: &mut Settings, text: &str) -> Result<(), String> {
    let limit: u64 = if text == "none" { 0 } else { text.parse().map_err(|_| format!("{text:?} is not a number"))? };
    settings.pile_limit = u8::try_from(limit).ok().filter(|&limit| limit > 0).unwrap_or(u8::MAX);
    Ok(())
}

pub(super) fn pickup_types(settings: &mut Settings, text: &str) -> Result<(), String> {
    let class = |symbol| ItemClass::from_symbol(symbol).ok_or(format!("{symbol:?} is not a class of object"));
    settings.pickup_classes = match text.to_lowercase().as_str() {
        "" | "all" | "none" => EnumSet::all(),
        symbols => symbols.chars().filter(|&symbol| symbol != ' ').map(class).collect::<Result<_, _>>()?,
    };
    Ok(())
}

pub(super) fn show_pickup_types(settings: &Settings) -> String {
    let classes = settings.pickup_classes;
    if classes == EnumSet::all() { "all".to_owned() } else { classes.iter().map(ItemClass::symbol).collect() }
}

pub(super) fn show_disclose(lists: &Disclosures) -> String {
    let Disclosures { inventory, attributes, vanquished, genocided, conduct, overview } = *lists;
    let prefix = |policy| match policy {
        Disclose::Always => '+',
        Disclose::Never => '-',
        Disclose::AskDefaultYes => 'y',
        Disclose::AskDefaultNo => 'n',
    };
    let [i, a, v, g, c, o] = [inventory, attributes, vanquished, genocided, conduct, overview].map(prefix);
    format!("{i}i {a}a {v}v {g}g {c}c {o}o")
}

/// `+i -a yv ng`: each list's initial, after what to do about it.
pub(super) fn disclose(lists: &mut Disclosures, text: &str) -> Result<(), String> {
    let text = match text.to_lowercase().as_str() {
        "" | "all" => "yi ya yv yg yc yo".to_owned(),
        "none" => "-i -a -v -g -c -o".to_owned(),
        other => other.to_owned(),
    };
    let mut policy = None;
    for letter in text.chars().filter(|&letter| letter != ' ') {
        let list = match letter {
            'i' => &mut lists.inventory,
            'a' => &mut lists.attributes,
            'v' | 'k' => &mut lists.vanquished,
            'g' => &mut lists.genocided,
            'c' => &mut lists.conduct,
            'o' | 'd' => &mut lists.overview,
            _ => {
                policy = Some(disclosure_policy(letter)?);
                continue;
            }
        };
        *list = policy.take().unwrap_or(Disclose::Always);
    }
    Ok(())
}

fn disclosure_policy(prefix: char) -> Result<Disclose, String> {
    match prefix {
        '+' | '#' => Ok(Disclose::Always),
        '-' => Ok(Disclose::Never),
        'y' | '?' => Ok(Disclose::AskDefaultYes),
        'n' => Ok(Disclose::AskDefaultNo),
        _ => Err(format!("{prefix:?} is neither one of the lists iavgco nor one of the prefixes +-yn")),
    }
}

/// One more pack, in place of any of its name; `none` drops those chosen so far.
pub(super) fn pack(
    options: &mut Options,
    written: &str,
    find: fn(&str) -> Result<Pack, PackError>,
) -> Result<(), String> {
    if ["none", "classic"].iter().any(|word| word.eq_ignore_ascii_case(written)) {
        options.packs.clear();
        return Ok(());
    }
    text(written)?;
    let pack = find(written).map_err(|error| error.to_string())?;
    options.packs.retain(|other| other.name != pack.name);
    options.packs.push(pack);
    Ok(())
}

/// A folder of `.des` files, which replace the game's levels of the same names.
pub(super) fn levels(options: &mut Options, folder: &str) -> Result<(), String> {
    let content = options.content();
    let own = std::sync::Arc::make_mut(&mut options.settings.own_levels);
    luckstone_des::load_folder(own, content, folder.as_ref()).map_err(|error| error.to_string())?;
    options.level_folders.push(folder.to_owned());
    Ok(())
}
