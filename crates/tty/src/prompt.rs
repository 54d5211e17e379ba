//! What the next key is for, as facts: for front ends that do not read the screen.

use luckstone_rules::{Picking, Row};
use luckstone_world::{Pos, World};

use crate::state::Tty;
use crate::window::{Mark, Window, label_text};

/// The question that is open, if any, with what the top line does not tell of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Asking {
    #[default]
    Command,
    /// After a prefix such as `F` or `m`.
    Way {
        takes_commands: bool,
    },
    Choice {
        keys: String,
        default: Option<char>,
    },
    AnyKey,
    Heading,
    Item {
        letters: String,
        allows_count: bool,
    },
    Line {
        prompt_length: usize,
    },
    Square {
        cursor: Pos,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Prompt {
    #[default]
    Command,
    /// `--More--`, after the top line or after these lines.
    More {
        lines: Vec<String>,
    },
    /// With no keys, it takes any.
    Choice {
        question: String,
        keys: String,
        default: Option<char>,
    },
    Direction {
        question: String,
    },
    /// The letters of the items that suit, after `-` if no item is an answer.
    Item {
        question: String,
        letters: String,
    },
    Line {
        question: String,
        typed: String,
    },
    Square {
        cursor: Pos,
    },
    /// One page, of those numbered from 1.
    Menu {
        #[serde(serialize_with = "picking_by_name")]
        picking: Picking,
        /// A `Sketch` has them, with their styles.
        #[serde(skip)]
        lines: Vec<MenuLine>,
        page: usize,
        pages: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuLine {
    pub text: String,
    /// Headings and remarks have none.
    pub key: Option<char>,
    pub is_picked: bool,
}

impl Tty {
    pub fn prompt(&self, world: Option<&World>) -> Prompt {
        if self.waiting.for_reader {
            return match &self.window {
                Some(Window::Menu { rows, picking, page, pages }) => {
                    let lines = rows.iter().map(|(row, mark)| menu_line(row, *mark, world)).collect();
                    Prompt::Menu { picking: *picking, lines, page: *page, pages: *pages }
                }
                Some(Window::Text { lines, .. }) => Prompt::More { lines: lines.clone() },
                None => Prompt::More { lines: Vec::new() },
            };
        }
        let question = self.message().trim_end().to_owned();
        match &self.asking {
            Asking::Command => Prompt::Command,
            Asking::Choice { keys, default } => Prompt::Choice { question, keys: keys.clone(), default: *default },
            Asking::AnyKey => Prompt::Choice { question, keys: String::new(), default: None },
            Asking::Way { .. } => Prompt::Direction { question: String::new() },
            Asking::Heading => Prompt::Direction { question },
            Asking::Item { letters, .. } => Prompt::Item { question, letters: letters.clone() },
            Asking::Line { prompt_length } => {
                let (question, typed) = self.message().split_at_checked(*prompt_length).unwrap_or_default();
                Prompt::Line { question: question.trim_end().to_owned(), typed: typed.to_owned() }
            }
            Asking::Square { cursor } => Prompt::Square { cursor: *cursor },
        }
    }

    /// Whether no question is open and nothing is waiting to be read.
    #[inline]
    pub fn awaits_command(&self) -> bool {
        !self.waiting.for_reader && matches!(self.asking, Asking::Command)
    }

    /// Whether the answer takes several keys, of which the last is seldom a letter.
    pub fn awaits_long_answer(&self) -> bool {
        self.waiting.for_reader || matches!(self.asking, Asking::Line { .. } | Asking::Square { .. })
    }
}

fn picking_by_name<S: serde::Serializer>(picking: &Picking, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(match picking {
        Picking::Nothing => "nothing",
        Picking::One => "one",
        Picking::Many => "many",
    })
}

fn menu_line(row: &Row, mark: Mark, world: Option<&World>) -> MenuLine {
    let (text, key) = match row {
        Row::Heading(text) | Row::Text(text) => (text.as_ref().to_owned(), None),
        Row::Entry { label, key, .. } => (label_text(label, world).into_owned(), *key),
    };
    MenuLine { text, key, is_picked: mark != Mark::Unpicked }
}
