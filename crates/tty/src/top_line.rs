//! The text of the top line, and of those that came before it.

use std::collections::VecDeque;

use luckstone_world::Pos;

use crate::screen::COLUMNS;

pub(crate) const MORE: &str = "--More--";
/// How many lines are kept for the dumplog.
const HISTORY: usize = 49;
/// How many `^P` goes through, at least and at most.
pub(crate) const RECALLED: u16 = 20;
pub(crate) const MOST_RECALLED: u16 = 1000;
const SEPARATOR: &str = "  ";

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct TopLine {
    /// It outlasts its showing, until the next text sends it to the history.
    text: String,
    state: State,
    /// How far short of the end of the text the cursor stands.
    cursor_inset: usize,
    /// The reader has escaped from `--More--`, and is shown nothing until the next key.
    skipping: bool,
    /// Oldest first.
    history: VecDeque<String>,
    revision: u64,
    /// How many lines the player wants `^P` to have.
    #[serde(default)]
    depth: u16,
    /// The latest message, alone; kept only for a player who has rules for messages.
    #[serde(default)]
    latest: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum State {
    #[default]
    Blank,
    Unread,
    AtMore,
    Read,
    /// The cursor is in it.
    Asking,
    Counting(u32),
    Describing(Pos),
}

impl TopLine {
    #[inline]
    pub(crate) fn message(&self) -> &str {
        match self.state {
            State::Blank | State::Counting(_) | State::Describing(_) => "",
            State::Unread | State::AtMore | State::Read | State::Asking => &self.text,
        }
    }

    /// Oldest first.
    pub(crate) fn recent(&self) -> impl Iterator<Item = &str> {
        let history = self.history.range(self.history.len().saturating_sub(HISTORY)..);
        history.chain([&self.text]).map(String::as_str).filter(|text| !text.is_empty())
    }

    pub(crate) fn state(&self) -> State {
        self.state
    }

    pub(crate) fn cursor_inset(&self) -> usize {
        self.cursor_inset
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn set_state(&mut self, state: State) {
        if self.state != state {
            self.state = state;
            self.revision += 1;
        }
    }

    pub(crate) fn clear(&mut self) {
        self.set_state(State::Blank);
    }

    pub(crate) fn note_key(&mut self) {
        self.skipping = false;
        if self.state == State::Unread {
            self.state = State::Read;
        }
    }

    pub(crate) fn set_skipping(&mut self, skipping: bool) {
        self.skipping = skipping;
    }

    /// Adds a message to those not yet read, if that leaves room for `--More--`; returns whether it did.
    pub(crate) fn join(&mut self, text: &str) -> bool {
        let has_room = self.text.len() + SEPARATOR.len() + text.len() + 1 < COLUMNS - MORE.len();
        let joins = has_room && (self.state == State::Unread || self.skipping);
        if joins {
            self.text.push_str(SEPARATOR);
            self.text.push_str(text);
            self.revision += 1;
        }
        joins
    }

    /// Starts a new line with a message; returns whether it took several rows.
    pub(crate) fn begin(&mut self, text: &str) -> bool {
        self.archive();
        let mut rows = 0;
        for row in wrapped(text) {
            self.text.extend((rows > 0).then_some('\n'));
            self.text.push_str(row);
            rows += 1;
        }
        self.state = if self.skipping { State::Blank } else { State::Unread };
        rows > 1
    }

    /// Starts a new line with a question, which `edit` then fills in.
    pub(crate) fn begin_question(&mut self) {
        self.archive();
        self.skipping = false;
        self.state = State::Asking;
    }

    pub(crate) fn edit(&mut self) -> &mut String {
        self.revision += 1;
        &mut self.text
    }

    pub(crate) fn set_cursor_inset(&mut self, inset: usize) {
        self.cursor_inset = inset;
    }

    pub(crate) fn set_depth(&mut self, lines: u16) {
        self.depth = lines;
    }

    /// The lines that `^P` has, with the latest first.
    pub(crate) fn recall(&mut self) -> impl ExactSizeIterator<Item = &str> {
        self.archive();
        self.history.iter().rev().take(self.depth.max(RECALLED).into()).map(String::as_str)
    }

    /// Notes a message, and returns whether it is the same as the one before.
    pub(crate) fn repeats(&mut self, text: &str) -> bool {
        let repeats = self.latest == text;
        text.clone_into(&mut self.latest);
        repeats
    }

    /// Forgets the text without a trace in the history.
    pub(crate) fn discard(&mut self) {
        self.edit().clear();
        self.clear();
    }

    fn archive(&mut self) {
        if !self.text.is_empty() {
            let is_full = self.history.len() >= HISTORY.max(self.depth.into());
            let spare = if is_full { self.history.pop_front() } else { None };
            self.history.push_back(std::mem::replace(&mut self.text, spare.unwrap_or_default()));
            self.text.clear();
        }
        self.cursor_inset = 0;
        self.revision += 1;
    }
}

/// The rows of a text that may be wider than the screen, broken at spaces where it has any.
pub(crate) fn wrapped(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        if text.len() < COLUMNS {
            return Some(text);
        }
        let space = text.as_bytes()[..COLUMNS].iter().rposition(|&byte| byte == b' ').filter(|&at| at > 0);
        let end = space.or_else(|| (1..COLUMNS).rfind(|&at| text.is_char_boundary(at)))?;
        rest = Some(&text[end + usize::from(space.is_some())..]);
        Some(&text[..end])
    })
}
