//! Level files that the player has brought. A game keeps their text, so that it never depends on them again.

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
}

impl OwnLevels {
    /// The text of the last file that has a level of that name.
    pub fn text_of(&self, name: &str) -> Option<&str> {
        let has_it = |file: &&OwnFile| file.names.iter().any(|other| other.eq_ignore_ascii_case(name));
        self.files.iter().rfind(has_it).map(|file| file.text.as_str())
    }
}
