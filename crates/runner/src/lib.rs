//! Runs a game against a source of keys: a [`Session`] blocks for each key, and a [`Stepper`] is handed them.

mod calendar;
mod crash;
mod session;
mod stepper;

pub use calendar::{calendar_now, calendar_of_seed};
pub use crash::Crash;
pub use session::{Flow, Session, Setup};
pub use stepper::{Scene, Stepper};
