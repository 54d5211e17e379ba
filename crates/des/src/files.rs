//! Level files: the players' own, read and checked before a game begins, and finding a level among all.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use luckstone_content::{Content, decode_text};
use luckstone_world::{OwnFile, OwnLevels};

use crate::{Blueprint, DesError, parse};

pub const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_FILES: usize = 256;
/// All of them go into the save.
const MAX_TOTAL_BYTES: usize = 4 << 20;

/// The player's level of that name, or else the game's own.
pub fn find(own: &OwnLevels, content: &Content, name: &str) -> Option<Arc<Blueprint>> {
    let read = |text: &str| Vec::from_iter(parse(content, name, text).into_iter().flatten().map(Arc::new));
    let levels = own.file_of(name).map_or_else(|| content.levels.get(name)?.parsed(read), |file| file.parsed(read))?;
    levels.iter().rfind(|level| level.name.eq_ignore_ascii_case(name)).cloned()
}

/// What is wrong with the levels of the packs, a fault for each at most.
pub fn faults_in(content: &Content) -> impl Iterator<Item = DesError> {
    content.levels.iter().filter(|(_, file)| !file.is_classic()).filter_map(|(name, file)| {
        if find(&OwnLevels::default(), content, name).is_some() {
            return None;
        }
        let misnamed =
            || refusal(&file.path, format!("has no level of its own name; begin it with MAZE: {name:?}, ' '"));
        Some(parse(content, &file.path, &file.text).err().unwrap_or_else(misnamed))
    })
}

/// Checks a file's text and adds it, over any earlier levels of the same names. Returns the name of its first level.
pub fn add_file(levels: &mut OwnLevels, content: &Content, file: &str, text: &str) -> Result<String, DesError> {
    let text = decode_text(text.into());
    let names: Vec<String> = parse(content, file, &text)?.into_iter().map(|blueprint| blueprint.name).collect();
    let first = names.first().cloned().ok_or_else(|| refusal(file, "has no MAZE or LEVEL"))?;
    let total: usize = levels.files.iter().map(|other| other.text.len()).sum();
    if levels.files.len() >= MAX_FILES || total + text.len() > MAX_TOTAL_BYTES {
        return Err(refusal(
            file,
            format!("a game takes at most {MAX_FILES} files, of {MAX_TOTAL_BYTES} bytes in all"),
        ));
    }
    levels.files.push(OwnFile::new(names, text));
    Ok(first)
}

pub fn read_file(path: &Path) -> Result<String, DesError> {
    let (file, mut bytes) = (path.display().to_string(), Vec::new());
    if path.metadata().is_ok_and(|metadata| metadata.is_dir()) {
        return Err(refusal(&file, "is a folder, not a level file"));
    }
    let opened = fs::File::open(path).map(|opened| opened.take(MAX_FILE_BYTES as u64 + 1));
    opened.and_then(|mut opened| opened.read_to_end(&mut bytes)).map_err(|error| refusal(&file, error))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(refusal(&file, format!("is larger than the limit of {MAX_FILE_BYTES} bytes")));
    }
    Ok(decode_text(bytes))
}

pub fn load_file(levels: &mut OwnLevels, content: &Content, path: &Path) -> Result<String, DesError> {
    add_file(levels, content, &path.display().to_string(), &read_file(path)?)
}

/// Every `.des` file in a folder.
pub fn load_folder(levels: &mut OwnLevels, content: &Content, folder: &Path) -> Result<(), DesError> {
    let name = folder.display().to_string();
    let entries = fs::read_dir(folder).map_err(|error| refusal(&name, error))?;
    let is_level_file =
        |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("des")) && path.is_file();
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(|path| is_level_file(path)).collect();
    if paths.is_empty() {
        return Err(refusal(&name, "holds no .des files"));
    }
    paths.sort();
    paths.iter().try_for_each(|path| load_file(levels, content, path).map(drop))
}

pub(crate) fn refusal(file: &str, problem: impl ToString) -> DesError {
    DesError { file: file.to_owned(), at: None, problem: problem.to_string() }
}
