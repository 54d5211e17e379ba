//! The packs that are shipped with the game.

use std::path::Path;

use super::{CLASSIC, Files, MANIFEST, PackError, folder};

include!(concat!(env!("OUT_DIR"), "/shelf.rs"));

/// All but the classic one, in order.
pub(super) fn names() -> Vec<String> {
    let mut names: Vec<String> = match ON_DISK.map(std::fs::read_dir) {
        Some(entries) => {
            entries.into_iter().flatten().flatten().map(|it| it.file_name().display().to_string()).collect()
        }
        None => EMBEDDED.iter().filter_map(|(path, _)| path.strip_suffix("/pack.toml")).map(str::to_owned).collect(),
    };
    names.retain(|name| name != CLASSIC);
    names.sort();
    names
}

pub(super) fn manifest(name: &str) -> Option<String> {
    match on_disk(name) {
        Some(shelf) => std::fs::read_to_string(shelf.join(name).join(MANIFEST)).ok(),
        None => embedded(name).find(|&(path, _)| path == MANIFEST).map(|(_, text)| text.to_owned()),
    }
}

pub(super) fn files(name: &str) -> Result<Files, PackError> {
    match on_disk(name) {
        Some(shelf) => folder::read(&shelf.join(name)),
        None => Ok(embedded(name).map(|(path, text)| (path.to_owned(), text.to_owned())).collect()),
    }
}

fn on_disk(name: &str) -> Option<&'static Path> {
    ON_DISK.filter(|_| name != CLASSIC && names().iter().any(|it| it == name)).map(Path::new)
}

fn embedded(name: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    EMBEDDED.iter().filter_map(move |&(path, text)| Some((path.strip_prefix(name)?.strip_prefix('/')?, text)))
}
