//! The games that are loaded, each at a table with a thread of its own, and the ways in to them.

mod chair;
mod chronicle;
mod hall;
mod options;
mod replay;
mod table;

use std::sync::Arc;

use luckstone_tty::{Gesture, Presenter, Size, Sketch, Tty};
use luckstone_world::World;

pub(crate) use chronicle::{LIVE_LOG, open_live_log};
pub(crate) use hall::{Brief, Hall, Place, Ticket};
pub(crate) use options::{MAX_OPTIONS_BYTES, notes_on};
pub(crate) use replay::Replay;

use crate::accounts::Denial;

/// Only the pages that are touched take memory.
const STACK_BYTES: usize = 8 << 20;

/// What a player sends.
pub(crate) enum Input {
    Gesture(Gesture),
    /// By name, whatever key it has.
    Command(String),
    /// The item with this letter in the inventory.
    Carried(u8),
    Resize(Size),
}

/// The game's end of a player's connection.
pub(crate) trait Face: Send {
    fn presenter(&mut self, tty: &Tty) -> &mut Presenter;

    /// Returns whether the player is still there. A face that reads the table's frames need do nothing.
    fn show(&mut self, _tty: &Tty, _world: Option<&World>) -> bool {
        true
    }

    fn resize(&mut self, _size: Size) {}
}

/// The latest screen. Readers that fall behind skip to it, so none can hold the game up.
#[derive(Clone, Default)]
pub(crate) struct Frame {
    pub(crate) sketch: Arc<Sketch>,
    /// The connection that is playing.
    pub(crate) player: u64,
    /// How many of its inputs have been dealt with, or of a replay's keys played.
    pub(crate) answered: u64,
}

/// Why a connection is being closed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Farewell {
    pub(crate) reason: Reason,
    pub(crate) text: String,
    /// Of a game that is over, with the score list.
    pub(crate) game: Option<i64>,
    pub(crate) scores: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    Saved,
    Over,
    Refused,
    /// It is worth trying again by oneself.
    Stopping,
}

impl Farewell {
    pub(crate) fn new(reason: Reason, text: impl Into<String>) -> Self {
        Self { reason, text: text.into(), game: None, scores: Vec::new() }
    }

    fn saved() -> Self {
        Self::new(Reason::Saved, "Your game is saved. Be seeing you...")
    }

    fn stopping() -> Self {
        Self::new(Reason::Stopping, "The server is stopping. Your game is saved.")
    }
}

impl<E: Into<Denial>> From<E> for Farewell {
    fn from(denial: E) -> Self {
        Self::new(Reason::Refused, denial.into().to_string())
    }
}
