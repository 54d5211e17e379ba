//! Packs: folders of TOML files that add definitions and patch those of the packs before them.

mod merge;

use std::fs;
use std::io::Read;
use std::path::{Component, Path};

use serde::Deserialize;

pub(crate) use merge::{Definition, Merged};

use crate::level_file::LevelFile;

const MANIFEST: &str = "pack.toml";
const MAX_FILES: usize = 256;
const MAX_FILE_BYTES: u64 = 4 << 20;
const CLASSIC: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/classic.rs"));

/// What is wrong with a pack, and where.
#[derive(Debug, thiserror::Error)]
#[error("{file}{}: {problem}", line.map(|line| format!(" line {line}")).unwrap_or_default())]
pub struct PackError {
    pub file: String,
    pub line: Option<usize>,
    pub problem: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    name: String,
    /// The pack that must be loaded before this one.
    inherits: Option<String>,
    files: Vec<String>,
    /// Each holds the level that it is named for.
    #[serde(default)]
    levels: Vec<String>,
    #[serde(default)]
    encyclopedia: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    path: String,
    text: String,
}

impl SourceFile {
    fn error(&self, offset: Option<usize>, problem: impl Into<String>) -> PackError {
        let line = offset.map(|offset| 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count());
        PackError { file: self.path.clone(), line, problem: problem.into() }
    }

    pub(crate) fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, PackError> {
        toml::from_str(&self.text).map_err(|error| self.error(error.span().map(|span| span.start), error.message()))
    }
}

/// The text of a pack, read but not yet understood.
#[derive(Debug)]
pub struct Pack {
    name: String,
    inherits: Option<String>,
    files: Vec<SourceFile>,
    levels: Vec<SourceFile>,
    pub(crate) encyclopedia: Vec<SourceFile>,
}

impl Pack {
    /// Reads the pack in a folder.
    pub fn open(folder: &Path) -> Result<Pack, PackError> {
        Self::read(&folder.display().to_string(), |name| {
            let mut bytes = Vec::new();
            fs::File::open(folder.join(name))
                .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
                .map_err(|error| error.to_string())?;
            if bytes.len() as u64 > MAX_FILE_BYTES {
                return Err(format!("is larger than the limit of {MAX_FILE_BYTES} bytes"));
            }
            String::from_utf8(bytes).map_err(|_| "is not UTF-8 text; save it as UTF-8".to_owned())
        })
    }

    /// Makes a pack of files held in memory, as pairs of name and text.
    pub fn from_files(label: &str, files: &[(&str, &str)]) -> Result<Pack, PackError> {
        Self::read(label, |name| {
            let found = files.iter().find(|(other, _)| *other == name);
            found.map(|(_, text)| (*text).to_owned()).ok_or_else(|| "is missing".to_owned())
        })
    }

    pub(crate) fn classic() -> Result<Pack, PackError> {
        let levels = CLASSIC.iter().filter(|(path, _)| path.ends_with(".des"));
        let levels = levels.map(|&(path, text)| SourceFile { path: path.to_owned(), text: text.to_owned() }).collect();
        Ok(Pack { levels, ..Self::from_files("classic", CLASSIC)? })
    }

    /// Each of its levels, with its name.
    pub(crate) fn levels(&self) -> impl Iterator<Item = (String, LevelFile)> {
        self.levels.iter().filter_map(|file| {
            Some((Path::new(&file.path).file_stem()?.to_str()?.to_owned(), LevelFile::new(file.text.clone())))
        })
    }

    fn read(label: &str, fetch: impl Fn(&str) -> Result<String, String>) -> Result<Pack, PackError> {
        let read_file = |name: &str| {
            let path = format!("{label}/{name}");
            let inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
            match if inside { fetch(name) } else { Err("lies outside the pack's folder".to_owned()) } {
                Ok(text) => Ok(SourceFile { path, text: text.trim_start_matches('\u{feff}').to_owned() }),
                Err(problem) => Err(PackError { file: path, line: None, problem }),
            }
        };
        let source = read_file(MANIFEST)?;
        let manifest: Manifest = source.parse()?;
        if manifest.files.len() + manifest.levels.len() + manifest.encyclopedia.len() > MAX_FILES {
            return Err(source.error(None, format!("lists more than the limit of {MAX_FILES} files")));
        }
        let read_all = |names: &[String]| names.iter().map(|name| read_file(name)).collect::<Result<_, _>>();
        let (files, levels) = (read_all(&manifest.files)?, read_all(&manifest.levels)?);
        let encyclopedia = read_all(&manifest.encyclopedia)?;
        Ok(Pack { name: manifest.name, inherits: manifest.inherits, files, levels, encyclopedia })
    }
}
