//! The folder of saves and scores.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use luckstone_content::Content;

use crate::save::{MAX_SAVE_BYTES, SaveError, Saved};
use crate::score::Score;
use crate::score_list::ScoreList;

const SAVES: &str = "save";
const MAX_RECORD_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Playground {
    folder: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot {action} {}: {cause}", path.display())]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("cannot resume the game in {}: {cause}. The file is untouched; move it away to start a new game", path.display())]
    Resume { path: PathBuf, cause: SaveError },
    #[error("cannot save the game: {0}")]
    Save(SaveError),
}

impl Playground {
    /// Makes the folder if need be, and sees that it can be written before anything depends on that.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let saves = folder.join(SAVES);
        fs::create_dir_all(&saves).map_err(failure("make the folder", &saves))?;
        let playground = Self { folder: folder.to_owned() };
        playground.log("xlogfile")?;
        Ok(playground)
    }

    /// Whatever the name, the file is in the folder of saves and belongs to no other name.
    pub fn save_path(&self, name: &str) -> PathBuf {
        let spell = |byte: u8| match byte {
            b'-' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        self.folder.join(SAVES).join(name.bytes().map(spell).collect::<String>() + ".save")
    }

    /// Replaces the hero's save in one step.
    pub fn save(&self, saved: &Saved) -> Result<(), StoreError> {
        replace(&self.save_path(&saved.world.hero.name), &saved.to_bytes().map_err(StoreError::Save)?)
    }

    /// The save stays until the game is saved again or ends.
    pub fn load(&self, content: &'static Content, name: &str) -> Result<Option<Saved>, StoreError> {
        let path = self.save_path(name);
        let Some(bytes) = read_if_present(&path, MAX_SAVE_BYTES + 1)? else { return Ok(None) };
        Saved::from_bytes(content, &bytes).map(Some).map_err(|cause| StoreError::Resume { path, cause })
    }

    /// Removes the save of a game that has ended, and logs its score. Returns the score list to show.
    pub fn conclude(&self, score: &Score) -> Result<Vec<String>, StoreError> {
        let save = self.save_path(score.name());
        match fs::remove_file(&save) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(failure("remove", &save)(cause)),
            _ => {}
        }
        // This one lock covers all three files.
        let (lock, path) = self.log("xlogfile")?;
        lock.lock().map_err(failure("lock", &path))?;
        let owner = owner_of(&lock);
        self.append("xlogfile", &score.xlog_line(owner))?;
        self.append("logfile", &score.record_line(owner))?;
        self.rank(score, owner)
    }

    fn rank(&self, score: &Score, owner: u32) -> Result<Vec<String>, StoreError> {
        let path = self.folder.join("record");
        let before = read_if_present(&path, MAX_RECORD_BYTES)?.unwrap_or_default();
        let mut list = ScoreList::parse(&String::from_utf8_lossy(&before), owner);
        let report = list.admit(score);
        replace(&path, list.to_string().as_bytes())?;
        Ok(report)
    }

    fn append(&self, name: &str, line: &str) -> Result<(), StoreError> {
        let (mut file, path) = self.log(name)?;
        file.write_all(format!("{line}\n").as_bytes()).map_err(failure("write", &path))
    }

    fn log(&self, name: &str) -> Result<(File, PathBuf), StoreError> {
        let path = self.folder.join(name);
        Ok((File::options().create(true).append(true).open(&path).map_err(failure("write", &path))?, path))
    }
}

fn failure(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |cause| StoreError::File { action, path: path.to_owned(), cause }
}

fn read_if_present(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(failure("read", path)(cause)),
    }
}

/// After a crash the file is either as it was or wholly new.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let draft = path.with_extension(format!("{}.part", std::process::id()));
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(failure("write", path))
}

/// The user id that score logs give.
#[cfg(unix)]
fn owner_of(file: &File) -> u32 {
    file.metadata().map_or(0, |metadata| std::os::unix::fs::MetadataExt::uid(&metadata))
}

#[cfg(not(unix))]
fn owner_of(_: &File) -> u32 {
    0
}
