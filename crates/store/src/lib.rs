//! Saves, journals, bones and scores, and the folder that holds them. `docs/saves.md` gives the scheme.

mod bones;
mod copying;
mod disk;
mod envelope;
mod journal;
mod ledger;
mod migration;
mod playground;
mod saved;
mod score;
mod score_list;
mod slot;

pub use bones::{BonesFile, decode_bones};
pub use disk::{Disk, Step, StoreError};
pub use envelope::SaveError;
pub use journal::{Entry, Journal, Recording};
pub use migration::FORMAT;
pub use playground::Playground;
pub use saved::{Saved, Times};
pub use score::{Score, hero_codes};
pub use score_list::{Excerpt, ScoreList};
pub use slot::{Findings, Opened, Slot, Trickery};
