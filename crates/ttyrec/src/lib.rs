//! Replays ttyrecs of versions 1 to 3 into the arrays of NLE's datasets. It knows nothing of the game.

mod frames;
mod pen;
mod replay;
mod screen;
mod symbols;
mod terminal;

pub use frames::{Damage, Version};
pub use replay::{Replay, Samples};
pub use screen::{BadSize, Size};
