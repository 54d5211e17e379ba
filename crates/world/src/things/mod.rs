//! Creatures and items: flat records in arenas, and the books of where each one is.

mod arena;
mod artifacts;
mod creature;
mod equipment;
mod holding;
mod index;
mod item;
mod knowledge;
mod make;
mod population;
mod properties;
mod tails;
mod weight;

pub(crate) use arena::Arena;
pub use arena::Handle;
pub use artifacts::*;
pub use creature::*;
pub use holding::Held;
pub(crate) use index::SquareIndex;
pub use item::*;
pub use knowledge::*;
pub use make::*;
pub use properties::*;
pub(crate) use tails::Tail;
pub use weight::{Encumbrance, Footing};
