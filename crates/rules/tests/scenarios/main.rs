//! The rules, tested by keystroke.

mod creation;
mod items;
mod play;
mod scenario;
mod terminal;
