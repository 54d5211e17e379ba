//! The save of one name: a folder with a manifest, a file for each level, a spare copy of all that, and the journal.

mod checking;
mod loading;
mod writing;

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use luckstone_content::Content;
use luckstone_world::{LevelId, StoredLevel};

pub use loading::Opened;

use crate::disk::{StoreError, failure};
use crate::envelope::Seal;
use crate::playground::{Playground, SAVES, spelt_plainly, spelt_safely};

pub(crate) const MANIFEST: &str = "game.save";
pub(crate) const SPARE: &str = "game.spare";
pub(crate) const JOURNAL: &str = "game.journal";
const ENDING: &str = "game.ending";

/// No other process can have the same name's slot for as long as this one does.
pub struct Slot {
    playground: Playground,
    /// That of its game, once one has been begun or loaded.
    content: &'static Content,
    name: String,
    folder: PathBuf,
    _lock: File,
    /// Of the last checkpoint that was begun.
    seal: Seal,
    /// The generation that the manifest has at least, once there is one.
    manifest: Option<u64>,
    /// The same for each level's file, and what this process last wrote there.
    levels: BTreeMap<LevelId, (u64, Option<Arc<StoredLevel>>)>,
}

/// What was found to be wrong with a save.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub trickery: Option<Trickery>,
    /// A sentence for each damaged file.
    pub repairs: Vec<String>,
}

/// The graver is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trickery {
    /// A file is sound, but is of another level, another game or an earlier moment.
    Substitution,
    Removal,
}

impl Playground {
    /// The heroes who have a saved game, in order.
    pub fn saved_names(&self) -> Vec<String> {
        let folders = std::fs::read_dir(self.path(SAVES)).into_iter().flatten().flatten();
        let saved = folders.filter(|folder| folder.path().join(MANIFEST).exists());
        let mut names: Vec<String> = saved.filter_map(|folder| spelt_plainly(folder.file_name().to_str()?)).collect();
        names.sort();
        names
    }

    pub fn claim(&self, name: &str) -> Result<Slot, StoreError> {
        let folder = self.path(SAVES).join(spelt_safely(name));
        let path = folder.with_added_extension("lock");
        let lock = File::options().create(true).append(true).open(&path).map_err(failure("write", &path))?;
        lock.try_lock().map_err(|refusal| match refusal {
            TryLockError::WouldBlock => StoreError::InPlay(name.to_owned()),
            TryLockError::Error(cause) => failure("lock", &path)(cause),
        })?;
        let (seal, name) = (Seal { game: 0, generation: 0 }, name.to_owned());
        Ok(Slot {
            playground: self.clone(),
            content: Content::classic(),
            name,
            folder,
            _lock: lock,
            seal,
            manifest: None,
            levels: BTreeMap::new(),
        })
    }

    /// Removes the lock of a name that will never be claimed again.
    pub fn retire(&self, name: &str) {
        _ = std::fs::remove_file(self.path(SAVES).join(spelt_safely(name)).with_added_extension("lock"));
    }
}

impl Slot {
    pub fn playground(&self) -> &Playground {
        &self.playground
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Such as "main-03.level".
    fn level_path(&self, level: LevelId) -> PathBuf {
        self.folder.join(format!("{}-{:02}.level", spelt_safely(self.content.key(level.branch)), level.number))
    }
}
