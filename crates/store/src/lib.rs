//! Saves and scores, and the folder that holds them.

mod migration;
mod playground;
mod save;
mod score;
mod score_list;

pub use migration::FORMAT;
pub use playground::{Playground, StoreError};
pub use save::{SaveError, Saved, Times};
pub use score::Score;
pub use score_list::ScoreList;
