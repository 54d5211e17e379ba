//! Level files that the player has brought. A game keeps their text, so that it never depends on them again.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OwnLevels {
    /// The level that stands in for the dungeon's first.
    pub first: Option<String>,
    pub files: Vec<OwnFile>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnFile {
    /// Of the levels in it.
    pub names: Vec<String>,
    pub text: String,
    /// Its type belongs to the parser, which depends on this crate.
    #[serde(skip)]
    parsed: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl OwnLevels {
    /// The last file that has a level of that name.
    pub fn file_of(&self, name: &str) -> Option<&OwnFile> {
        self.files.iter().rfind(|file| file.has(name))
    }

    /// Gives the dungeon its own first level back, and drops the file that stood in for it.
    pub fn forget_first(&mut self) {
        if let Some(index) = self.first.take().and_then(|name| self.files.iter().rposition(|file| file.has(&name))) {
            self.files.remove(index);
        }
    }
}

impl OwnFile {
    pub fn new(names: Vec<String>, text: String) -> Self {
        Self { names, text, parsed: OnceLock::new() }
    }

    /// What `parse` made of the text the first time.
    pub fn parsed<T: Any + Send + Sync>(&self, parse: impl FnOnce(&str) -> T) -> Option<&T> {
        self.parsed.get_or_init(|| Arc::new(parse(&self.text))).downcast_ref()
    }

    fn has(&self, name: &str) -> bool {
        self.names.iter().any(|other| other.eq_ignore_ascii_case(name))
    }
}
