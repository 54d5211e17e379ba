//! The rules, tested by keystroke.

mod arms;
mod creation;
mod items;
mod play;
mod reading;
mod scenario;
mod terminal;
