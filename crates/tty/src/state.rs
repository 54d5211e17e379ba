//! What the terminal has on show and what it is waiting for, as plain data.

use std::sync::Arc;

use luckstone_world::Region;

use crate::controls::Controls;
use crate::looks::Looks;
use crate::options::Preferences;
use crate::orders::LastOrder;
use crate::prompt::Asking;
use crate::top_line::TopLine;
use crate::window::{Card, Window};

#[derive(Clone, Debug)]
pub struct Tty {
    pub preferences: Preferences,
    pub(crate) controls: Arc<Controls>,
    pub(crate) looks: Arc<Looks>,
    pub(crate) host: Host,
    pub(crate) top_line: TopLine,
    pub(crate) window: Option<Window>,
    pub(crate) card: Option<Card>,
    /// Stands in place of the map and the status lines, before the game and after it.
    pub(crate) notice: Option<Vec<String>>,
    pub(crate) waiting: Waiting,
    pub(crate) asking: Asking,
    /// The squares that the cursor's command would accept, while they are marked on the map.
    pub(crate) marked: Option<Box<Region>>,
    pub(crate) last_order: LastOrder,
    /// Rises whenever the window or the notice changes.
    pub(crate) revision: u64,
}

/// All of a terminal that, between two commands, bears on what the next keys will do.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Memento(
    Preferences,
    TopLine,
    LastOrder,
    #[serde(default)] Arc<Controls>,
    #[serde(default)] Vec<(String, String)>,
);

/// Who is typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Person,
    /// It can neither save nor change options, so that no stray key ends or alters an experiment.
    Program,
}

/// What the next key is for. A `--More--` can come before either kind of question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waiting {
    pub for_key: bool,
    pub for_line: bool,
    /// At `--More--`, a menu or a page of text.
    pub for_reader: bool,
}

impl Tty {
    pub fn new(preferences: Preferences, host: Host) -> Self {
        Self {
            preferences,
            controls: Arc::default(),
            looks: Arc::default(),
            host,
            top_line: TopLine::default(),
            window: None,
            card: None,
            notice: None,
            waiting: Waiting::default(),
            asking: Asking::Command,
            marked: None,
            last_order: LastOrder::default(),
            revision: 0,
        }
    }

    pub fn memento(&self) -> Memento {
        let looks = if self.host == Host::Person { self.looks.written() } else { Vec::new() };
        Memento(self.preferences, self.top_line.clone(), self.last_order.clone(), self.controls.clone(), looks)
    }

    pub fn from_memento(Memento(preferences, top_line, last_order, controls, looks): Memento, host: Host) -> Self {
        Self { top_line, last_order, controls, looks: Looks::read(&looks), ..Self::new(preferences, host) }
    }

    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    /// Oldest first.
    pub fn recent_messages(&self) -> impl Iterator<Item = &str> {
        self.top_line.recent()
    }

    /// The top line, without `--More--`.
    #[inline]
    pub fn message(&self) -> &str {
        self.top_line.message()
    }

    /// Stays the same for as long as `message` does.
    #[inline]
    pub fn message_revision(&self) -> u64 {
        self.top_line.revision()
    }

    #[inline]
    pub fn waiting(&self) -> Waiting {
        self.waiting
    }

    /// Whether the key awaited only dismisses `--More--`, after a message or a page of text.
    pub fn is_at_more(&self) -> bool {
        self.waiting.for_reader && self.window.as_ref().is_none_or(|window| !window.is_menu())
    }

    /// Whether the keys for directions would be taken as such, and not as letters.
    pub fn takes_directions(&self) -> bool {
        let takes_them =
            matches!(self.asking, Asking::Command | Asking::Way { .. } | Asking::Heading | Asking::Square { .. });
        self.shows_map() && !self.waiting.for_reader && takes_them
    }

    /// Whether play is under way, with the map on show.
    #[inline]
    pub fn shows_map(&self) -> bool {
        self.notice.is_none()
    }

    /// Puts the map away, and shows these lines instead.
    pub fn post_notice(&mut self, lines: Vec<String>) {
        self.top_line.clear();
        self.notice = Some(lines);
        self.revision += 1;
    }

    #[inline]
    pub(crate) fn age_card(&mut self) {
        if let Some(card) = &mut self.card {
            card.commands_left -= 1;
            self.card.take_if(|card| card.commands_left == 0);
            self.revision += 1;
        }
    }

    pub(crate) fn remove_notice(&mut self) {
        self.notice = None;
        self.revision += 1;
    }

    pub(crate) fn set_window(&mut self, window: Option<Window>) {
        self.window = window;
        self.revision += 1;
    }
}
