//! The folder of saves, bones, scores and records of play.

use std::fs::{self, File};
use std::io::SeekFrom;
use std::path::{Path, PathBuf};

use crate::disk::{Disk, StoreError, failure, read};
use crate::journal::{Entry, Recording};
use crate::score_list::ScoreList;

pub(crate) const SAVES: &str = "save";
pub(crate) const BONES: &str = "bones";
pub(crate) const LEDGER: &str = "ledger";
const XLOGFILE: &str = "xlogfile";
const RECORD: &str = "record";

#[derive(Clone)]
pub struct Playground {
    folder: PathBuf,
    pub(crate) disk: Disk,
}

impl Playground {
    /// Makes the folder if need be, and sees that it can be written before anything depends on that.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        Self::on(Disk::default(), folder)
    }

    pub fn on(disk: Disk, folder: &Path) -> Result<Self, StoreError> {
        let playground = Self { folder: folder.to_owned(), disk };
        [SAVES, BONES, LEDGER].iter().try_for_each(|name| playground.make_folder(name).map(drop))?;
        playground.log(XLOGFILE)?;
        Ok(playground)
    }

    /// The list of best scores for a `Content::edition`, in a folder that need not exist.
    pub fn scores(folder: &Path, edition: &str) -> Result<ScoreList, StoreError> {
        let text = read(&folder.join(logs_of(edition) + RECORD))?.unwrap_or_default();
        Ok(ScoreList::parse(&String::from_utf8_lossy(&text), owner_of(&folder.join(XLOGFILE))))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn make_folder(&self, name: &str) -> Result<PathBuf, StoreError> {
        let path = self.path(name);
        fs::create_dir_all(&path).map_err(failure("make the folder", &path)).map(|()| path)
    }

    /// The path for a file of one player's, such as `dumplog/Ada/2026-01-31.12-00-00.txt`; its folder is made.
    pub fn keepsake(&self, kind: &str, player: &str, time: i64, extension: &str) -> Result<PathBuf, StoreError> {
        let moment = chrono::DateTime::from_timestamp(time, 0).unwrap_or_default().format("%Y-%m-%d.%H-%M-%S");
        let folder = self.make_folder(&format!("{kind}/{}", spelt_safely(player)))?;
        let path = |count| {
            folder.join(format!("{moment}{}.{extension}", if count > 1 { format!("-{count}") } else { String::new() }))
        };
        Ok((1..).map(path).find(|path| !path.exists()).unwrap_or_default())
    }

    /// The player's oldest keepsake of that kind, if they have any.
    pub fn first_kept(&self, kind: &str, player: &str) -> Option<PathBuf> {
        fs::read_dir(self.folder.join(kind).join(spelt_safely(player))).ok()?.flatten().map(|file| file.path()).min()
    }

    /// That of a `Content::edition`, which need not exist.
    pub fn xlogfile(&self, edition: &str) -> PathBuf {
        self.path(&(logs_of(edition) + XLOGFILE))
    }

    /// Writes a new keepsake, and returns its path.
    pub fn keep(
        &self,
        kind: &str,
        player: &str,
        time: i64,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, StoreError> {
        let path = self.keepsake(kind, player, time, extension)?;
        self.disk.replace(&path, bytes).map(|()| path)
    }

    /// Writes a replay of a command that crashed, and returns its path.
    pub fn report(&self, player: &str, time: i64, entries: &[Entry]) -> Result<PathBuf, StoreError> {
        self.keep("report", player, time, "replay", &Recording::compose(0, 0, entries))
    }

    /// Keeps a copy of a file that is about to be written over, and returns the copy's path.
    pub(crate) fn set_aside(&self, path: &Path) -> Result<PathBuf, StoreError> {
        let (bytes, name) = (read(path)?.unwrap_or_default(), path.file_name().unwrap_or_default().to_string_lossy());
        let copy = self.make_folder("damaged")?.join(format!("{name}.{:08x}.kept", crc32fast::hash(&bytes)));
        self.disk.replace(&copy, &bytes).map(|()| copy)
    }

    /// Held while the logs, the score list or the bones are changed.
    pub(crate) fn lock(&self) -> Result<File, StoreError> {
        let (file, path) = self.log(XLOGFILE)?;
        file.lock().map_err(failure("lock", &path)).map(|()| file)
    }

    /// The user id that score logs give.
    pub(crate) fn owner(&self) -> u32 {
        owner_of(&self.path(XLOGFILE))
    }

    /// Adds a game to the logs, unless they have it already, and gives the list of best scores as it was.
    pub(crate) fn log_game(
        &self,
        edition: &str,
        xlog_line: &str,
        record_line: &str,
        is_ranked: bool,
    ) -> Result<ScoreList, StoreError> {
        let (_lock, logs) = (self.lock()?, logs_of(edition));
        self.make_folder(&logs)?;
        self.append(&format!("{logs}{XLOGFILE}"), xlog_line)?;
        self.append(&format!("{logs}logfile"), record_line)?;
        let before = Self::scores(&self.folder, edition)?;
        if is_ranked {
            self.disk.replace(&self.path(&(logs + RECORD)), before.with(record_line).to_string().as_bytes())?;
        }
        Ok(before)
    }

    /// A line that is there already is from an attempt that was cut short.
    fn append(&self, name: &str, line: &str) -> Result<(), StoreError> {
        let (file, path) = self.log(name)?;
        let old = read(&path)?.unwrap_or_default();
        if old.rsplit(|&byte| byte == b'\n').any(|logged| logged == line.as_bytes()) {
            return Ok(());
        }
        let written = self.disk.write_at(&file, SeekFrom::End(0), format!("{line}\n").as_bytes());
        // Half a line would spoil the next one too.
        written.inspect_err(|_| drop(file.set_len(old.len() as u64))).map_err(failure("write", &path))
    }

    fn log(&self, name: &str) -> Result<(File, PathBuf), StoreError> {
        let path = self.path(name);
        Ok((File::options().create(true).append(true).open(&path).map_err(failure("write", &path))?, path))
    }
}

/// The folder of an edition's scores; the classic game's are at the top.
fn logs_of(edition: &str) -> String {
    if edition.is_empty() { String::new() } else { format!("scores/{}/", file_name_of(edition)) }
}

pub(crate) fn file_name_of(edition: &str) -> String {
    const LONGEST: usize = 120;
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_+,~".contains(letter);
    let plain = edition.len() <= LONGEST && edition.chars().all(is_plain);
    if plain { edition.to_owned() } else { format!("packs-{:08x}", crc32fast::hash(edition.as_bytes())) }
}

/// Whatever the name, this is one plain file name that stands for no other.
pub(crate) fn spelt_safely(name: &str) -> String {
    let spell = |byte: u8| match byte {
        b'-' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    name.bytes().map(spell).collect()
}

/// Undoes `spelt_safely`, for a name that a hero can have.
pub(crate) fn spelt_plainly(file_name: &str) -> Option<String> {
    let mut parts = file_name.split('%');
    let mut name = parts.next()?.to_owned();
    for part in parts {
        let (code, rest) = part.split_at_checked(2)?;
        name.push(u8::from_str_radix(code, 16).ok()?.into());
        name += rest;
    }
    name.bytes().all(|byte| (b' '..=b'~').contains(&byte)).then_some(name)
}

#[cfg(unix)]
fn owner_of(path: &Path) -> u32 {
    path.metadata().map_or(0, |metadata| std::os::unix::fs::MetadataExt::uid(&metadata))
}

#[cfg(not(unix))]
fn owner_of(_: &Path) -> u32 {
    0
}
