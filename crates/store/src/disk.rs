//! Every write, rename and sync goes through here, where a test can make any one of them fail.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::envelope::{MAX_FILE_BYTES, SaveError};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot {action} {}: {cause}", path.display())]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("cannot resume the game in {}: {cause}. Nothing has been changed; move that folder away to start anew", path.display())]
    Resume { path: PathBuf, cause: SaveError },
    #[error("cannot save the game: {0}")]
    Save(#[from] SaveError),
    #[error("a game under the name {0:?} is being played at this moment; leave that one first, or take another name")]
    InPlay(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Write,
    Sync,
    Rename,
    Remove,
}

/// By default, the real one.
#[derive(Clone, Default)]
pub struct Disk(Option<Arc<dyn Fn(Step) -> bool + Send + Sync>>);

pub(crate) fn failure(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> StoreError + use<> {
    let path = path.to_owned();
    move |cause| StoreError::File { action, path, cause }
}

impl Disk {
    /// One that is full at each step for which `fails` says so. A write that fails gets halfway.
    pub fn failing(fails: impl Fn(Step) -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(fails)))
    }

    fn attempt(&self, step: Step) -> io::Result<()> {
        if self.0.as_ref().is_some_and(|fails| fails(step)) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    pub(crate) fn write_at(&self, mut file: &File, place: SeekFrom, bytes: &[u8]) -> io::Result<()> {
        file.seek(place)?;
        let Err(full) = self.attempt(Step::Write) else { return file.write_all(bytes) };
        // What overwrites a few bytes in place needs no room, and is never torn.
        let is_growing = file.stream_position()? >= file.metadata()?.len();
        file.write_all(&bytes[..bytes.len() / 2 * usize::from(is_growing)]).and(Err(full))
    }

    pub(crate) fn sync(&self, file: &File) -> io::Result<()> {
        self.attempt(Step::Sync).and_then(|()| file.sync_data())
    }

    /// Makes the renames in a folder outlast a power cut.
    pub(crate) fn sync_folder(&self, folder: &Path) -> Result<(), StoreError> {
        let sync = || if cfg!(unix) { self.sync(&File::open(folder)?) } else { Ok(()) };
        sync().map_err(failure("write", folder))
    }

    pub(crate) fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        self.attempt(Step::Rename).and_then(|()| fs::rename(from, to)).map_err(failure("write", to))
    }

    /// A file or a whole folder, if it is there.
    pub(crate) fn remove(&self, path: &Path) -> Result<(), StoreError> {
        let remove = |()| if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        match self.attempt(Step::Remove).and_then(remove) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(failure("remove", path)(cause)),
            _ => Ok(()),
        }
    }

    /// After a crash the file is either as it was or wholly new. Only one process may be replacing it.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        let draft = path.with_added_extension("part");
        let write = |file: File| self.write_at(&file, SeekFrom::Start(0), bytes).and_then(|()| self.sync(&file));
        let written = File::create(&draft).and_then(write).map_err(failure("write", path));
        written.and_then(|()| self.rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}

/// `None` if there is no such file. Of one that is too large, a byte more than the limit is read.
pub(crate) fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(failure("read", path)(cause)),
    }
}
