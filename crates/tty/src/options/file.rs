//! Reading a player's file of options. Nothing in it is refused: what cannot be obeyed gets a note.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::lookup::{self, Doubt, Meaning, Written};
use super::notes::Place;
use super::table::{Form, Row};
use super::{MAX_LIST_BYTES, OptionError, Options};

/// Past either of these, the rest is not read.
const MAX_SETTINGS: usize = 10_000;
const MAX_NOTES: usize = 1_000;

struct Reader<'a> {
    options: &'a mut Options,
    place: Place,
    settings: usize,
    /// Picks among the sections of a `CHOOSE`.
    roll: u64,
    chosen: Option<String>,
    is_skipping: bool,
    is_confined: bool,
}

impl Options {
    /// Reads the text of a file such as `.nethackrc`. `source` names it in the notes, and `roll` decides a `CHOOSE`.
    pub fn read_file(&mut self, source: &str, text: &str, roll: u64) {
        Reader::new(self, source, roll).read_text(text);
    }

    /// As `read_file`, for a text that a server's player wrote. Wizard mode, and whatever names a file or a folder, is
    /// refused with a note, and no path in it is looked at, now or by `settle`. Shipped packs can still be chosen.
    ///
    /// It may set `name`: a server applies the account's own afterwards.
    pub fn read_confined(&mut self, source: &str, text: &str, roll: u64) {
        Reader { is_confined: true, ..Reader::new(self, source, roll) }.read_text(text);
    }

    /// Reads what could follow `OPTIONS=` in such a file.
    pub fn read_list(&mut self, source: &str, list: &str) {
        let mut reader = Reader::new(self, source, 0);
        reader.read_options(list);
        reader.finish();
    }
}

impl<'a> Reader<'a> {
    fn new(options: &'a mut Options, source: &str, roll: u64) -> Self {
        let place = Place { source: Arc::from(source), line: None };
        Self { options, place, settings: 0, roll, chosen: None, is_skipping: false, is_confined: false }
    }

    fn read_text(mut self, text: &str) {
        for (numbers, line) in statements(text) {
            self.place.line = Some(*numbers.start());
            self.read_line(&line);
            if self.is_exhausted() {
                break;
            }
        }
        self.finish();
    }

    fn read_line(&mut self, line: &str) {
        if let Some(name) = section_name(line) {
            return self.enter_section(name);
        } else if self.is_skipping {
            return;
        } else if line.len() > MAX_LIST_BYTES {
            return self.complain(format!("the line is longer than the limit of {MAX_LIST_BYTES} bytes"));
        }
        let Some((name, value)) = line.split_once(['=', ':']).map(|(name, value)| (name.trim(), value.trim())) else {
            return self.complain(format!("{line:?} has no \"=\"; options follow \"OPTIONS=\""));
        };
        match name.to_uppercase().as_str() {
            _ if let Some(list) = listed_options(line) => self.read_options(list),
            "CHOOSE" => self.choose(without_comment(value, 0)),
            _ => match lookup::directive(name) {
                Ok((name, meaning)) => {
                    let after_pattern = value.match_indices('"').nth(1).map_or(0, |(at, _)| at);
                    self.obey(Written { name, meaning, value: &single_spaced(without_comment(value, after_pattern)) });
                }
                Err(problem) => self.complain(problem),
            },
        }
    }

    /// NetHack reads a list from its end, so of two that disagree the first holds.
    fn read_options(&mut self, list: &str) {
        let mut singles = Vec::new();
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            match lookup::option(item, Doubt::FirstSwitch) {
                Ok(single @ Written { meaning: Meaning::Row(Row { form: Form::Single, .. }), .. }) => {
                    singles.push(single)
                }
                Ok(other) => self.obey(other),
                Err(problem) => self.complain(problem),
            }
            if self.is_exhausted() {
                break;
            }
        }
        singles.into_iter().rev().for_each(|single| self.obey(single));
    }

    fn obey(&mut self, Written { name, meaning, value }: Written) {
        if self.is_exhausted() {
            return;
        }
        self.settings += 1;
        match meaning {
            Meaning::Unheeded(group) => {
                self.options.notes.push(self.place.remark(format!("{name} is passed over: {}", group.why)));
            }
            Meaning::Row(row) => {
                let outcome = match row.set_confined.filter(|_| self.is_confined) {
                    Some(set) => set(self.options, value).map_err(|problem| OptionError::in_row(row, &problem)),
                    None => self.options.set(row, value, Some(&self.place)),
                };
                if let Err(error) = outcome {
                    self.complain(error.0);
                }
            }
        }
    }

    fn choose(&mut self, list: &str) {
        let names: Vec<String> = list.split(',').map(single_spaced).filter(|name| !name.is_empty()).collect();
        match self.roll.checked_rem(names.len() as u64) {
            Some(choice) => self.chosen = Some(names[choice as usize].to_lowercase()),
            None => self.complain("CHOOSE needs the names of sections".to_owned()),
        }
    }

    /// One with no name is for everyone again.
    fn enter_section(&mut self, name: &str) {
        let name = single_spaced(name).to_lowercase();
        self.is_skipping = !name.is_empty() && self.chosen.as_ref() != Some(&name);
        if self.is_skipping {
            let why =
                if self.chosen.is_some() { "CHOOSE picked another this time" } else { "no CHOOSE comes before it" };
            self.options.notes.push(self.place.remark(format!("the section {name:?} is passed over: {why}")));
        }
    }

    fn complain(&mut self, problem: String) {
        self.options.notes.push(self.place.mistake(problem));
    }

    fn is_exhausted(&self) -> bool {
        self.settings >= MAX_SETTINGS || self.options.notes.len() >= MAX_NOTES
    }

    fn finish(mut self) {
        if self.is_exhausted() {
            self.complain(format!(
                "the rest is not read: the limits are {MAX_SETTINGS} settings and {MAX_NOTES} notes"
            ));
        }
        if !self.options.packs.is_empty()
            && let Err(error) = self.options.load_packs()
        {
            self.place.line = None;
            self.options.packs.clear();
            self.complain(format!("its packs are left out: {error}"));
        }
    }
}

/// The lines that are not comments, each joined to those that continue it, with the numbers of those lines.
pub(super) fn statements(text: &str) -> impl Iterator<Item = (RangeInclusive<usize>, String)> {
    let mut lines = (1..).zip(text.lines().map(str::trim));
    std::iter::from_fn(move || {
        let mut statement: Option<(RangeInclusive<usize>, String)> = None;
        for (number, line) in lines.by_ref() {
            // Two backslashes are the symbol.
            let continues = (line.len() - line.trim_end_matches('\\').len()) % 2 == 1;
            let part = line[..line.len() - usize::from(continues)].trim_end();
            match &mut statement {
                _ if part.is_empty() || part.starts_with('#') => {}
                Some((numbers, joined)) => {
                    *numbers = *numbers.start()..=number;
                    joined.extend([" ", part]);
                }
                None => statement = Some((number..=number, part.to_owned())),
            }
            if !continues && statement.is_some() {
                break;
            }
        }
        statement
    })
}

pub(super) fn section_name(line: &str) -> Option<&str> {
    without_comment(line.trim(), 0).strip_prefix('[')?.strip_suffix(']')
}

/// A `#` after a space begins a comment, but not as a symbol (`S_tree: #`), in `potion #9` or in `disclose:+i #v`.
fn without_comment(value: &str, from: usize) -> &str {
    let begins_comment = |&at: &usize| {
        let (before, word) = (&value[..at], value[at + 1..].split([' ', '\t', ',']).next().unwrap_or_default());
        let is_value =
            word.starts_with(|letter: char| letter.is_ascii_digit() || letter == ':') || word.len() == 1 && word != "#";
        at > from && before.ends_with([' ', '\t']) && !before.trim_end().ends_with(':') && !is_value
    };
    value[..value.match_indices('#').map(|(at, _)| at).find(begins_comment).unwrap_or(value.len())].trim_end()
}

/// What follows `OPTIONS=`, if the statement begins so.
pub(super) fn listed_options(statement: &str) -> Option<&str> {
    let (name, list) = statement.split_once(['=', ':'])?;
    let name = name.trim().to_uppercase();
    (name.len() >= 4 && "OPTIONS".starts_with(&name)).then(|| without_comment(list.trim(), 0))
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
