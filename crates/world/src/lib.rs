//! The state of a game, and pure questions about it: sight, paths, properties and names.
//!
//! Methods that take `&mut World` here only keep the books straight. They say nothing and roll no dice; the
//! consequences of a change are the business of the rules.

mod handling;
mod hero;
mod invariants;
mod links;
mod map;
mod names;
mod notes;
mod own_levels;
mod pattern;
mod random;
mod settings;
mod sparse;
mod things;
mod trade;
mod view;
mod world;

pub use handling::*;
pub use hero::*;
pub use map::*;
pub use names::*;
pub use notes::*;
pub use own_levels::*;
pub use pattern::{MAX_PATTERNS, Pattern};
pub use random::Rng;
pub use settings::*;
pub use things::*;
pub use trade::*;
pub use view::*;
pub use world::*;
