//! What is said about the parts of a player's options that are not obeyed.

use std::fmt;
use std::sync::Arc;

const MAX_NOTE_LETTERS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) place: Place,
    pub(super) text: String,
    /// It looks like a slip, and not like a setting meant for another program.
    pub is_mistake: bool,
}

/// A file and its line, or a variable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) source: Arc<str>,
    pub(super) line: Option<usize>,
}

impl Place {
    pub(super) fn mistake(&self, text: impl Into<String>) -> Note {
        Note { place: self.clone(), text: text.into(), is_mistake: true }
    }

    pub(super) fn remark(&self, text: String) -> Note {
        Note { is_mistake: false, ..self.mistake(text) }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.place.line.map(|line| format!(" line {line}")).unwrap_or_default();
        let cut = self.text.char_indices().nth(MAX_NOTE_LETTERS);
        let (text, more) = cut.map_or((&*self.text, ""), |(end, _)| (&self.text[..end], "..."));
        write!(f, "{}{line}: {}{more}", harmless(&self.place.source), harmless(text))
    }
}

/// With nothing in it that a terminal would obey.
pub(super) fn harmless(text: &str) -> String {
    text.replace(char::is_control, "?")
}
