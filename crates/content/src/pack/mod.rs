//! Packs: folders of TOML files and levels that add definitions, and patch those of the packs that they inherit from.

mod conflicts;
mod errors;
mod folder;
mod lenient;
mod lineage;
mod merge;
mod shelf;
mod source;
mod templates;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub use errors::{PackError, PackErrors};
pub(crate) use merge::{Definition, Merged};
pub use source::{Manifest, PackSwitch};
pub(crate) use source::{Source, SourceFile};

use crate::{decode_text, suggestion};

const MANIFEST: &str = "pack.toml";
const CLASSIC: &str = "classic";

/// The text of each file, by its path in the folder.
type Files = BTreeMap<String, String>;

/// A pack as it was chosen for a game: all that a save needs to load it again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pack {
    pub name: String,
    /// The switches that are not as the pack has them by default.
    flipped: BTreeMap<String, bool>,
    /// A pack that is shipped with the game has none.
    files: Files,
    /// Where it was read from, for errors.
    #[serde(skip)]
    folder: Option<String>,
}

impl Pack {
    /// A shipped pack's name or a folder, and then any switches, as in `slashem+nofirearms`.
    pub fn named(written: &str) -> Result<Pack, PackError> {
        let written = written.trim();
        let last_part = written.rfind(['/', '\\']).unwrap_or(0);
        let split = written[last_part..].find('+').filter(|_| !Path::new(written).exists());
        let (name, switches) = written.split_at(split.map_or(written.len(), |at| last_part + at));
        let name = name.trim();
        let pack = match Self::shipped(&name.to_lowercase()) {
            Some(pack) => pack,
            None if Path::new(name).exists() => Self::open(Path::new(name))?,
            None => return Err(Self::unknown(name, "there is no such pack or folder")),
        };
        pack.with_switches(switches)
    }

    /// As `named`, but it never looks for a folder.
    pub fn named_among_shipped(written: &str) -> Result<Pack, PackError> {
        let (name, switches) = written.split_at(written.find('+').unwrap_or(written.len()));
        let refusal = || Self::unknown(name.trim(), "only the packs that come with the game are allowed here");
        Self::shipped(&name.trim().to_lowercase()).ok_or_else(refusal)?.with_switches(switches)
    }

    fn with_switches(mut self, switches: &str) -> Result<Pack, PackError> {
        switches.split('+').skip(1).try_for_each(|switch| self.flip(&switch.trim().to_lowercase()))?;
        Ok(self)
    }

    fn unknown(name: &str, problem: &str) -> PackError {
        let advice = suggestion(name, &Self::shipped_names().iter().map(String::as_str).collect::<Vec<_>>());
        PackError::in_file(name, format!("{problem}; {advice}"))
    }

    /// The variants that come with the game.
    pub fn shipped_names() -> Vec<String> {
        shelf::names()
    }

    /// Reads the pack in a folder.
    pub fn open(folder: &Path) -> Result<Pack, PackError> {
        Self::own(&folder.display().to_string(), folder::read(folder)?)
    }

    /// Makes a pack of files held in memory, as pairs of path and text.
    pub fn from_files(label: &str, files: &[(&str, &str)]) -> Result<Pack, PackError> {
        Self::own(label, files.iter().map(|&(path, text)| (path.to_owned(), decode_text(text.into()))).collect())
    }

    pub fn is_shipped(&self) -> bool {
        self.files.is_empty()
    }

    pub fn manifest(&self) -> Result<Manifest, PackError> {
        let text = if self.is_shipped() { shelf::manifest(&self.name) } else { self.files.get(MANIFEST).cloned() };
        let missing = || PackError::in_file(self.label(), "this version of the game has no such pack");
        Manifest::read(&SourceFile::new(self.label(), MANIFEST, text.ok_or_else(missing)?))
    }

    /// Turns on a switch, or with `no` before its name turns it off.
    pub fn flip(&mut self, written: &str) -> Result<(), PackError> {
        let switches = self.manifest()?.switch;
        let setting = [(written, true), (written.strip_prefix("no").unwrap_or(written), false)];
        let Some((name, is_on)) = setting.into_iter().find(|(name, _)| switches.contains_key(*name)) else {
            let advice = suggestion(written, &switches.keys().map(String::as_str).collect::<Vec<_>>());
            return Err(PackError::in_file(self.label(), format!("it has no switch {written:?}; {advice}")));
        };
        self.flipped.remove(name);
        self.flipped.extend((switches[name].on != is_on).then(|| (name.to_owned(), is_on)));
        Ok(())
    }

    fn shipped(name: &str) -> Option<Pack> {
        let pack = Pack { name: name.to_owned(), flipped: BTreeMap::new(), files: Files::new(), folder: None };
        (name == CLASSIC || shelf::names().contains(&pack.name)).then_some(pack)
    }

    fn own(label: &str, files: Files) -> Result<Pack, PackError> {
        let missing = || PackError::in_file(label, format!("has no {MANIFEST}; `luckstone pack new` makes one"));
        let source = SourceFile::new(label, MANIFEST, files.get(MANIFEST).ok_or_else(missing)?.clone());
        let name = Manifest::read(&source)?.name;
        if name == CLASSIC {
            return Err(source.error_at(CLASSIC, "that name is the game's own; choose another"));
        }
        Ok(Pack { name, flipped: BTreeMap::new(), files, folder: Some(label.trim_end_matches('/').to_owned()) })
    }

    fn label(&self) -> &str {
        self.folder.as_ref().unwrap_or(&self.name)
    }
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.flipped, &self.files) == (&other.name, &other.flipped, &other.files)
    }
}

/// A player's own pack has a `~` before its name.
impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_shipped() { "" } else { "~" }, self.name)?;
        self.flipped.iter().try_for_each(|(name, &is_on)| write!(f, "+{}{name}", if is_on { "" } else { "no" }))
    }
}
