//! Reading a pack's folder, and nothing outside it.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::{Files, MANIFEST, PackError};
use crate::decode_text;

/// All of it goes into a save.
const MAX_BYTES: u64 = 4 << 20;
/// Files of any kind, and folders.
const MAX_ENTRIES: usize = 1000;
const MAX_DEPTH: usize = 8;

struct Reader<'a> {
    root: &'a Path,
    files: Files,
    bytes_left: u64,
    entries_left: usize,
}

/// Its `.toml` and `.des` files; none, if it has no manifest.
pub(super) fn read(root: &Path) -> Result<Files, PackError> {
    let mut reader = Reader { root, files: Files::new(), bytes_left: MAX_BYTES, entries_left: MAX_ENTRIES };
    if reader.list("")?.iter().any(|(name, _)| name.eq_ignore_ascii_case(MANIFEST)) {
        reader.entries_left = MAX_ENTRIES;
        reader.walk("", 0)?;
    }
    Ok(reader.files)
}

impl Reader<'_> {
    fn walk(&mut self, folder: &str, depth: usize) -> Result<(), PackError> {
        if depth > MAX_DEPTH {
            return Err(self.refusal(folder, format!("is more than the limit of {MAX_DEPTH} folders deep")));
        }
        for (name, kind) in self.list(folder)? {
            let path = format!("{folder}{name}");
            let extension = Path::new(&name).extension().map(|it| it.to_ascii_lowercase());
            let is_wanted = extension.is_some_and(|it| it == "toml" || it == "des");
            if kind.is_dir() {
                self.walk(&(path + "/"), depth + 1)?;
            } else if is_wanted && kind.is_file() {
                let text = self.read_file(&path)?;
                self.files.insert(if path.eq_ignore_ascii_case(MANIFEST) { MANIFEST.to_owned() } else { path }, text);
            } else if is_wanted || kind.is_symlink() && self.root.join(&path).is_dir() {
                let problem = "is a link or a device, and a pack reads nothing outside its folder; put a copy there";
                return Err(self.refusal(&path, problem));
            }
        }
        Ok(())
    }

    /// All that is not hidden.
    fn list(&mut self, folder: &str) -> Result<Vec<(String, fs::FileType)>, PackError> {
        let mut listed = Vec::new();
        for entry in fs::read_dir(self.root.join(folder)).map_err(|cause| self.refusal(folder, cause))? {
            let too_many = || self.refusal("", format!("holds more than the limit of {MAX_ENTRIES} files"));
            self.entries_left = self.entries_left.checked_sub(1).ok_or_else(too_many)?;
            let named = entry.and_then(|it| Ok((it.file_name().to_string_lossy().into_owned(), it.file_type()?)));
            listed.push(named.map_err(|cause| self.refusal(folder, cause))?);
        }
        listed.retain(|(name, _)| !name.starts_with('.'));
        Ok(listed)
    }

    fn read_file(&mut self, path: &str) -> Result<String, PackError> {
        let mut bytes = Vec::new();
        let file = fs::File::open(self.root.join(path));
        let size = file.and_then(|file| file.take(self.bytes_left + 1).read_to_end(&mut bytes));
        let size = size.map_err(|cause| self.refusal(path, cause))?;
        let too_large = || self.refusal(path, format!("takes the pack over the limit of {MAX_BYTES} bytes"));
        self.bytes_left = self.bytes_left.checked_sub(size as u64).ok_or_else(too_large)?;
        Ok(decode_text(bytes))
    }

    fn refusal(&self, path: &str, problem: impl ToString) -> PackError {
        PackError::in_file(self.root.join(path).display().to_string().trim_end_matches('/'), problem)
    }
}
