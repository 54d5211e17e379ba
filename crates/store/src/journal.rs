//! The journal: all that has come into a game from outside, appended as it comes. It is also the game's replay.
//!
//! A header holds `MAGIC`, the game's id, the places of the first entry and of the end, and a CRC-32 of those. An entry
//! is a tag, its payload and a CRC-32. The header is rewritten after each entry, so a cut shows wherever it falls.

use std::fs::File;
use std::io::{self, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Duration;

use crate::disk::{Disk, StoreError, failure, read};
use crate::envelope::MAX_FILE_BYTES;

const MAGIC: &[u8] = b"Luckstone journal 1\n";
const HEADER_BYTES: usize = MAGIC.len() + 3 * 8 + 4;
/// The most that a power cut can lose.
const SYNC_EVERY: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// With a digest of the game at the moment that it was typed.
    Key {
        key: u8,
        digest: u16,
    },
    /// The bytes of a `Saved`, from which play goes on.
    Scene(Vec<u8>),
    /// The bytes of the bones that a new level was found to have; none if it had none.
    Bones(Vec<u8>),
    ForgedBones,
}

impl Entry {
    fn to_bytes(&self) -> Vec<u8> {
        let sized = |tag: u8, bytes: &[u8]| [&[tag], &(bytes.len() as u32).to_le_bytes()[..], bytes].concat();
        checked(match self {
            Self::Key { key, digest } => [[b'k', *key], digest.to_le_bytes()].concat(),
            Self::Scene(bytes) => sized(b's', bytes),
            Self::Bones(bytes) => sized(b'b', bytes),
            Self::ForgedBones => vec![b'f'],
        })
    }

    /// The entry that some bytes begin with, and its size.
    fn parse(bytes: &[u8]) -> Option<(Self, usize)> {
        let size = match bytes.first()? {
            b'k' => 4,
            b'f' => 1,
            _ => 5 + u32::from_le_bytes(*bytes[1..].first_chunk()?) as usize,
        };
        let entry = match unchecked(bytes.get(..size + 4)?)? {
            &[b'k', key, low, high] => Self::Key { key, digest: u16::from_le_bytes([low, high]) },
            [b's', _, _, _, _, payload @ ..] => Self::Scene(payload.to_vec()),
            [b'b', _, _, _, _, payload @ ..] => Self::Bones(payload.to_vec()),
            [b'f'] => Self::ForgedBones,
            _ => return None,
        };
        Some((entry, size + 4))
    }
}

fn checked(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn unchecked(bytes: &[u8]) -> Option<&[u8]> {
    bytes.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum).map(|(body, _)| body)
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    pub(crate) game: u64,
    /// Places count on from one journal of a game to the next.
    pub(crate) start: u64,
    pub(crate) end: u64,
}

impl Header {
    fn to_bytes(self) -> Vec<u8> {
        checked([MAGIC, [self.game, self.start, self.end].map(u64::to_le_bytes).as_flattened()].concat())
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let numbers = unchecked(bytes.get(..HEADER_BYTES)?)?.strip_prefix(MAGIC)?.as_chunks().0;
        let [game, start, end] = <[[u8; 8]; 3]>::try_from(numbers).ok()?.map(u64::from_le_bytes);
        Some(Self { game, start, end })
    }
}

/// What could be read of a journal.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub(crate) header: Header,
    /// Each with its place.
    pub entries: Vec<(u64, Entry)>,
    /// Whether they are all that were written.
    pub is_whole: bool,
}

impl Recording {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        match read(path)? {
            None => Err(failure("read", path)(io::ErrorKind::NotFound.into())),
            Some(bytes) if bytes.len() > MAX_FILE_BYTES => {
                Err(failure("read", path)(io::ErrorKind::FileTooLarge.into()))
            }
            Some(bytes) => Ok(Self::parse(&bytes)),
        }
    }

    pub fn keys(&self) -> usize {
        self.entries.iter().filter(|(_, entry)| matches!(entry, Entry::Key { .. })).count()
    }

    pub(crate) fn parse(bytes: &[u8]) -> Self {
        let Some(header) = Header::parse(bytes) else { return Self::default() };
        let (mut rest, mut place, mut entries) = (&bytes[HEADER_BYTES..], header.start, Vec::new());
        while let Some((entry, size)) = Entry::parse(rest).filter(|_| place < header.end) {
            entries.push((place, entry));
            (rest, place) = (&rest[size..], place.saturating_add(size as u64));
        }
        Self { header, entries, is_whole: place == header.end }
    }

    /// A journal of just these entries.
    pub(crate) fn compose(game: u64, start: u64, entries: &[Entry]) -> Vec<u8> {
        let body: Vec<u8> = entries.iter().flat_map(Entry::to_bytes).collect();
        [Header { game, start, end: start + body.len() as u64 }.to_bytes(), body].concat()
    }
}

pub struct Journal {
    disk: Disk,
    path: PathBuf,
    header: Header,
    open: Arc<Open>,
    /// An entry has been lost, so none means anything until the next scene.
    has_gap: bool,
}

struct Open {
    file: File,
    is_dirty: AtomicBool,
}

impl Journal {
    pub(crate) fn open(disk: Disk, path: PathBuf, header: Header) -> Result<Self, StoreError> {
        let file = File::options().write(true).open(&path).map_err(failure("write", &path))?;
        let open = Arc::new(Open { file, is_dirty: false.into() });
        let watched = Arc::downgrade(&open);
        std::thread::spawn(move || keep_synced(&watched));
        Ok(Self { disk, path, header, open, has_gap: false })
    }

    /// The place of the next entry.
    pub fn end(&self) -> u64 {
        self.header.end
    }

    pub fn has_gap(&self) -> bool {
        self.has_gap
    }

    /// Once this returns, the entry outlasts the process.
    pub fn append(&mut self, entry: &Entry) -> Result<(), StoreError> {
        if self.has_gap && !matches!(entry, Entry::Scene(_)) {
            return Ok(());
        }
        let (bytes, file) = (entry.to_bytes(), &self.open.file);
        let header = Header { end: self.header.end + bytes.len() as u64, ..self.header };
        self.has_gap = true;
        self.disk
            .write_at(file, SeekFrom::Start(HEADER_BYTES as u64 + self.header.end - self.header.start), &bytes)
            .and_then(|()| self.disk.write_at(file, SeekFrom::Start(0), &header.to_bytes()))
            .map_err(failure("write", &self.path))?;
        (self.header, self.has_gap) = (header, false);
        self.open.is_dirty.store(true, Relaxed);
        Ok(())
    }

    /// Once this returns, all that was appended outlasts a power cut.
    pub fn sync(&self) -> Result<(), StoreError> {
        self.disk.sync(&self.open.file).map_err(failure("write", &self.path))
    }
}

/// On a thread of its own, so that no key waits for the disk. The next checkpoint reports any failure.
fn keep_synced(journal: &Weak<Open>) {
    loop {
        std::thread::sleep(SYNC_EVERY);
        let Some(open) = journal.upgrade() else { return };
        if open.is_dirty.swap(false, Relaxed) {
            _ = open.file.sync_data();
        }
    }
}
