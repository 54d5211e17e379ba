//! From an option as it is written, negated or cut short, to what it means.

use std::sync::LazyLock;

use luckstone_content::nearest;

use super::table::{self, Form, Kind, Row};
use super::unheeded::{self, OTHER_PORTS, Unheeded};

/// An option may be cut short, to no fewer letters than this.
const SHORTEST_ABBREVIATION: usize = 3;
const SHORTEST_DIRECTIVE: usize = 4;
/// NetHack takes these, though other names begin the same way.
const SHORT_FORMS: [(&str, &str); 3] =
    [("menu", "menustyle"), ("msg", "msghistory"), ("paranoid", "paranoid_confirmation")];

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Row(&'static Row),
    Unheeded(&'static Unheeded),
}

/// How to take a name that could be several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doubt {
    Refuse,
    /// As NetHack does: without a value, it is the first switch in the alphabet.
    FirstSwitch,
}

/// One item of a list of options.
pub(super) struct Written<'a> {
    pub(super) name: &'static str,
    pub(super) meaning: Meaning,
    /// What its row is to be given.
    pub(super) value: &'a str,
}

type Entry = (&'static str, Meaning);

/// Sorted by name. Directives are in capitals, and so apart from the options.
static INDEX: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let heeded = table::rows().flat_map(|row| row.names().map(move |name| (name, Meaning::Row(row))));
    let others =
        unheeded::ALL.iter().flat_map(|group| group.names.split(' ').map(move |name| (name, Meaning::Unheeded(group))));
    let mut index: Vec<Entry> = heeded.chain(others).collect();
    index.sort_by_key(|&(name, _)| name);
    index.dedup_by_key(|&mut (name, _)| name);
    index
});

/// Reads such as `!verbose`, `nobones` or `fruit:durian`.
pub(super) fn option(text: &str, doubt: Doubt) -> Result<Written<'_>, String> {
    let bare = text.trim_start_matches(['!', ' ']);
    let is_negated = text[..text.len() - bare.len()].matches('!').count() % 2 == 1;
    let (name, value) = bare.split_once([':', '=']).map_or((bare, None), |(name, value)| (name, Some(value.trim())));
    let name = name.trim().to_lowercase();
    // Symbols and fonts come in families.
    if name.starts_with("s_")
        && let Some((name, meaning)) = exact("SYMBOLS")
    {
        return Ok(Written { name, meaning, value: bare });
    } else if name.starts_with("font") {
        return Ok(Written { name: "font", meaning: Meaning::Unheeded(&OTHER_PORTS), value: "" });
    }
    let ((name, meaning), says_no) = negatable(&name, if value.is_some() { Doubt::Refuse } else { doubt })?;
    let is_on = is_negated == says_no;
    let value = match meaning {
        Meaning::Row(Row { kind: Kind::Switch(_), .. }) => {
            let truth = value.map_or(Ok(true), super::values::truth);
            if truth.map_err(|problem| format!("option {name:?}: {problem}"))? == is_on { "true" } else { "false" }
        }
        _ if is_on => value.unwrap_or_default(),
        _ => "none",
    };
    Ok(Written { name, meaning, value })
}

/// What comes before the `=` of a line. NetHack has a directive for a few options; here any option will do.
pub(super) fn directive(written: &str) -> Result<Entry, String> {
    let name = written.to_uppercase();
    let cut_short = || beginning_with(&name).first().copied().filter(|_| name.len() >= SHORTEST_DIRECTIVE);
    let as_option = || exact(&written.to_lowercase());
    exact(&name).or_else(as_option).or_else(cut_short).ok_or_else(|| {
        let names = table::rows().filter(|row| row.form == Form::Directive).flat_map(Row::names);
        unknown("directive", &name, names.chain(["OPTIONS", "CHOOSE"]))
    })
}

/// With whether it begins with a "no" that negates it.
fn negatable(name: &str, doubt: Doubt) -> Result<(Entry, bool), String> {
    let negated = name.strip_prefix("no").map(|rest| rest.trim_start_matches('-'));
    let readings = || [(name, false)].into_iter().chain(negated.map(|rest| (rest, true)));
    if let Some(found) = readings().find_map(|(name, says_no)| Some((exact(name)?, says_no))) {
        return Ok(found);
    }
    for (name, says_no) in readings() {
        if let Some(entry) = abbreviated(name, doubt)? {
            return Ok((entry, says_no));
        }
    }
    let is_offered = |&&(name, meaning): &&Entry| {
        name.starts_with(char::is_lowercase) && !matches!(meaning, Meaning::Unheeded(Unheeded { is_stock: false, .. }))
    };
    Err(unknown("option", name, INDEX.iter().filter(is_offered).map(|&(name, _)| name)))
}

fn abbreviated(start: &str, doubt: Doubt) -> Result<Option<Entry>, String> {
    if let Some((_, name)) = SHORT_FORMS.iter().find(|(short, _)| *short == start) {
        return Ok(exact(name));
    } else if start.len() < SHORTEST_ABBREVIATION {
        return Ok(None);
    }
    let is_stock = |(_, meaning): &Entry| !matches!(meaning, Meaning::Unheeded(Unheeded { is_stock: false, .. }));
    let own_name = |(name, meaning)| (if let Meaning::Row(row) = meaning { row.name } else { name }, meaning);
    let mut longer: Vec<Entry> = beginning_with(start).iter().copied().filter(is_stock).map(own_name).collect();
    longer.dedup_by_key(|&mut (name, _)| name);
    let switch = longer.iter().find(|(_, meaning)| matches!(meaning, Meaning::Row(Row { kind: Kind::Switch(_), .. })));
    match (&longer[..], switch) {
        ([] | [_], _) => Ok(longer.first().copied()),
        (_, Some(&first)) if doubt == Doubt::FirstSwitch => Ok(Some(first)),
        _ => {
            let names: Vec<String> = longer.iter().map(|(name, _)| format!("{name:?}")).collect();
            Err(format!("the option {start:?} could be {}", names.join(" or ")))
        }
    }
}

fn exact(name: &str) -> Option<Entry> {
    INDEX.binary_search_by_key(&name, |&(name, _)| name).ok().map(|place| INDEX[place])
}

fn beginning_with(start: &str) -> &'static [Entry] {
    let rest = &INDEX[INDEX.partition_point(|&(name, _)| name < start)..];
    &rest[..rest.partition_point(|(name, _)| name.starts_with(start))]
}

pub(crate) fn unknown<'a>(what: &str, written: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    match nearest(written, names) {
        Some(name) => format!("no {what} {written:?}; did you mean {name:?}?"),
        None => format!("no {what} {written:?}"),
    }
}
