//! Games for programs to play, observed as the NetHack Learning Environment (NLE) observes them.

mod arrays;
pub mod batch;
mod episode;
mod figures;
mod glyphs;
mod inventory;
mod map;
mod observer;
pub mod tables;

pub use arrays::{Arrays, Key, Observations};
pub use episode::Episode;
pub use glyphs::glyph_number;
pub use observer::{Described, Observer};
