//! One page of a menu or of text, as it is to be drawn.

use std::borrow::Cow;

use luckstone_rules::{Label, Picking, Row};
use luckstone_world::World;

use crate::screen::ROWS;

/// The last row is the footer's.
pub(crate) const PAGE_ROWS: usize = ROWS - 1;

#[derive(Clone, Debug)]
pub(crate) enum Window {
    Menu { rows: Vec<(Row, Mark)>, picking: Picking, page: usize, pages: usize },
    Text { lines: Vec<String>, spread: Spread },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    Unpicked,
    Picked,
    Counted(u32),
}

/// How much of the screen a page of text takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spread {
    Beside,
    /// It is too long to stand beside the map.
    Overflowing,
    FullScreen,
}

impl Window {
    pub(crate) fn is_menu(&self) -> bool {
        matches!(self, Window::Menu { .. })
    }
}

pub(crate) fn label_text<'a>(label: &'a Label, world: Option<&World>) -> Cow<'a, str> {
    match label {
        Label::Text(text) => text.as_ref().into(),
        Label::Item(item) => world.map(|world| world.priced_name(*item)).unwrap_or_default().into(),
    }
}

/// Lines that stand beside the map and wait for no key.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub(crate) lines: Vec<String>,
    pub(crate) commands_left: u8,
}

impl Card {
    const COMMANDS: u8 = 12;

    pub(crate) fn new(lines: Vec<String>) -> Self {
        Self { lines, commands_left: Self::COMMANDS }
    }
}
