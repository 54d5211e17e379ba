//! Runs a game against a source of keys: a [`Session`] blocks for each key, and a [`Stepper`] is handed them.
//! A [`Sitting`] is a session that is kept safe on disk, and a [`Timeline`] is a stepper that can be copied.

mod calendar;
mod crash;
mod dumplog;
mod playback;
mod recorder;
mod session;
mod sitting;
mod stepper;
mod timeline;
mod undo;

pub use calendar::{calendar_now, calendar_of_seed};
pub use crash::Crash;
pub use dumplog::calling;
pub use playback::{Divergence, Watcher, browse, play_back};
pub use recorder::Seat;
pub use session::{Flow, Session, Setup};
pub use sitting::{Parting, Sitting};
pub use stepper::{Scene, Stepper};
pub use timeline::{Snapshot, Timeline};
