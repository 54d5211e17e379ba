//! Places: coordinates, terrain and levels.

mod bones;
mod cloud;
mod cover;
mod drawbridge;
mod drifts;
mod dungeon;
mod geometry;
mod grid;
mod level;
mod marks;
mod room;
mod shapes;
mod storage;
mod terrain;

pub use bones::{Bones, Haunting};
pub use cloud::*;
pub use cover::Cover;
pub use drawbridge::*;
pub use drifts::Drift;
pub use dungeon::*;
pub use geometry::*;
pub use grid::*;
pub use level::*;
pub use marks::*;
pub use room::*;
pub use storage::*;
pub use terrain::*;
