//! What the game is made of: definitions read from packs of TOML files, never changed by play.

mod catalog;
mod defs;
mod encyclopedia;
mod ids;
mod level_file;
mod odds;
mod pack;
mod spelling;
mod stand_ins;
mod tables;

pub use catalog::{Catalog, Content};
pub use defs::*;
pub use encyclopedia::Encyclopedia;
pub use ids::{
    ArtifactId, BranchId, DenId, Id, ItemKind, ItemPropertyId, LandmarkId, LoadoutId, RaceId, RoleId, ShopKind,
    SpeciesId,
};
pub use level_file::LevelFile;
pub use odds::{Chance, Dice};
pub use pack::{Manifest, Pack, PackError, PackErrors, PackSwitch};
pub use spelling::{decode_text, nearest, suggestion};
pub use stand_ins::StandIns;
pub use tables::{Roamers, Tables};
