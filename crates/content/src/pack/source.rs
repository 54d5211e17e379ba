//! The text of a pack, sorted by what it is for but not yet understood.

use std::collections::BTreeSet;
use std::path::Path;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::lenient::{self, Fault};
use super::lineage::MAX_GENERATIONS;
use super::{CLASSIC, MANIFEST, Pack, PackError, shelf};
use crate::level_file::LevelFile;
use crate::suggestion;

const LONGEST_NAME: usize = 24;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    /// What players call it, and a line on what it changes.
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub about: String,
    #[serde(default, deserialize_with = "names")]
    pub inherits: Vec<String>,
    /// Packs that it cannot be played with, though they set no field differently.
    #[serde(default, deserialize_with = "names")]
    pub(super) conflicts: Vec<String>,
    /// These are read first, in this order, and the rest by name.
    #[serde(default)]
    files: Vec<String>,
    /// Each reads `switches/NAME.toml` last, if it is on.
    #[serde(default)]
    pub switch: IndexMap<String, PackSwitch>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackSwitch {
    pub on: bool,
    #[serde(default)]
    pub about: String,
}

impl Manifest {
    pub(super) fn read(file: &SourceFile) -> Result<Self, PackError> {
        let mut manifest: Self = file.read()?;
        manifest.name = manifest.name.trim().to_lowercase();
        let is_plain = |name: &&String| {
            (1..=LONGEST_NAME).contains(&name.len())
                && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
        };
        if let Some(odd) = manifest.switch.keys().chain([&manifest.name]).find(|name| !is_plain(name)) {
            let problem = format!("{odd:?} will not do as a name; use up to {LONGEST_NAME} letters, digits, - and _");
            return Err(file.error_at(odd, problem));
        }
        if manifest.title.is_empty() {
            manifest.title = manifest.name.clone();
        }
        Ok(manifest)
    }
}

fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "write a pack's name in quotes, or a list of them")]
    enum Written {
        One(String),
        Several(Vec<String>),
    }
    let names = match Written::deserialize(deserializer)? {
        Written::One(name) => vec![name],
        Written::Several(names) => names,
    };
    Ok(names.iter().map(|name| name.trim().to_lowercase()).collect())
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    pub(super) path: String,
    text: String,
}

impl SourceFile {
    pub(super) fn new(folder: &str, path: &str, text: String) -> Self {
        Self { path: format!("{folder}/{path}"), text }
    }

    pub(super) fn error(&self, offset: usize, problem: impl ToString) -> PackError {
        let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        PackError { line: Some(line), ..PackError::in_file(&self.path, problem) }
    }

    pub(super) fn error_at(&self, word: &str, problem: impl ToString) -> PackError {
        self.error(self.follow(0, [word]), problem)
    }

    /// Where the last of the words is, seeking each from the one before and passing over any that is missing.
    pub(super) fn follow<'a>(&self, start: usize, words: impl IntoIterator<Item = &'a str>) -> usize {
        let text = self.text.to_ascii_lowercase();
        let is_letter = |at: Option<usize>| {
            at.and_then(|at| text.as_bytes().get(at)).is_some_and(|it| it.is_ascii_alphanumeric() || *it == b'_')
        };
        words.into_iter().filter(|word| !word.is_empty()).fold(start, |from, word| {
            let word = word.to_ascii_lowercase();
            let mut places = text.get(from..).unwrap_or_default().match_indices(&word).map(|(at, _)| from + at);
            places.find(|&at| !is_letter(at.checked_sub(1)) && !is_letter(Some(at + word.len()))).unwrap_or(from)
        })
    }

    pub(super) fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, PackError> {
        toml::from_str(&self.text).map_err(|error| {
            let problem = match error.message().trim() {
                message if message.contains("invalid type") => {
                    "this is no entry; begin one with a line like [species.newt]"
                }
                "duplicate key" => "this is set twice; leave one out",
                message => message,
            };
            self.error(error.span().map_or(0, |span| span.start), problem)
        })
    }

    /// The whole file as one value.
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, PackError> {
        let blame = |fault: Fault| self.error(self.follow(0, fault.trail()), fault);
        lenient::read(lenient::tidy(self.parse()?)).map_err(blame)
    }
}

pub(crate) struct Source {
    pub(super) name: String,
    /// Itself, and all that it inherits from however distantly.
    pub(super) lineage: BTreeSet<String>,
    generation: usize,
    pub(super) manifest: (Manifest, SourceFile),
    pub(super) definitions: Vec<SourceFile>,
    pub(super) level_files: Vec<SourceFile>,
    pub(crate) encyclopedia: Vec<SourceFile>,
}

impl Source {
    /// The classic pack, and then those that have been lined up.
    pub(crate) fn of_all(packs: &[Pack]) -> Result<Vec<Self>, PackError> {
        let mut sources = Vec::new();
        for pack in Pack::shipped(CLASSIC).iter().chain(packs) {
            sources.push(Self::of(pack, &sources)?);
        }
        Ok(sources)
    }

    fn of(pack: &Pack, earlier: &[Source]) -> Result<Self, PackError> {
        let manifest = pack.manifest()?;
        let files = if pack.is_shipped() { shelf::files(&pack.name)? } else { pack.files.clone() };
        let mut files: IndexMap<_, _> = files
            .into_iter()
            .map(|(path, text)| (path.to_lowercase(), SourceFile::new(pack.label(), &path, text)))
            .collect();
        let listing =
            files.shift_remove(MANIFEST).ok_or_else(|| PackError::in_file(pack.label(), "has no manifest"))?;
        let mut take = |path: &str, word: &str| {
            files.shift_remove(&path.trim().to_lowercase().replace('\\', "/")).ok_or_else(|| {
                let advice = suggestion(path, &files.keys().map(String::as_str).collect::<Vec<_>>());
                listing.error_at(word, format!("{path:?} is not in the pack's folder, or is listed twice; {advice}"))
            })
        };
        let mut definitions = manifest.files.iter().map(|path| take(path, path)).collect::<Result<Vec<_>, _>>()?;
        let mut switched = Vec::new();
        for (name, switch) in &manifest.switch {
            let file = take(&format!("switches/{name}.toml"), name)?;
            switched.extend(pack.flipped.get(name).unwrap_or(&switch.on).then_some(file));
        }
        let (mut level_files, mut encyclopedia) = (Vec::new(), Vec::new());
        for (path, file) in files {
            match path {
                _ if path.ends_with(".des") => level_files.push(file),
                _ if path.starts_with("encyclopedia/") => encyclopedia.push(file),
                _ if path.starts_with("switches/") => {
                    return Err(file.error(0, format!("no switch reads this; add a [switch.NAME] to {MANIFEST}")));
                }
                _ => definitions.push(file),
            }
        }
        definitions.append(&mut switched);
        let parents = earlier.iter().filter(|it| it.name == CLASSIC || manifest.inherits.contains(&it.name));
        let generation = parents.clone().map(|parent| parent.generation + 1).max().unwrap_or(0);
        if generation > MAX_GENERATIONS {
            return Err(listing.error_at("inherits", format!("inherits through more than {MAX_GENERATIONS} packs")));
        }
        let lineage = parents.flat_map(|parent| &parent.lineage).chain([&pack.name]).cloned().collect();
        let (name, manifest) = (pack.name.clone(), (manifest, listing));
        Ok(Self { name, lineage, generation, manifest, definitions, level_files, encyclopedia })
    }

    /// Each of its levels, with its name.
    pub(crate) fn levels(&self) -> impl Iterator<Item = (String, LevelFile)> {
        self.level_files.iter().map(|file| (level_name(file), LevelFile::new(file.path.clone(), file.text.clone())))
    }
}

pub(super) fn level_name(file: &SourceFile) -> String {
    Path::new(&file.path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
