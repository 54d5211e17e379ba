//! Copying a playground while games are being played in it.
//!
//! Files are read in the reverse of the order in which a checkpoint writes them. So the copy can only have a file that
//! is later than expected, as after a crash, and it is never taken for trickery.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::disk::{StoreError, failure};
use crate::playground::{BONES, LEDGER, Playground, SAVES};
use crate::slot::{JOURNAL, MANIFEST, SPARE};

const FINISHED: [&str; 6] = ["xlogfile", "logfile", "record", "scores", "dumplog", "replay"];

impl Playground {
    /// Into a folder that exists and is empty.
    pub fn copy_to(&self, target: &Path) -> Result<(), StoreError> {
        [LEDGER, BONES].iter().try_for_each(|name| copy_all(&self.path(name), &target.join(name)))?;
        for save in entries_of(&self.path(SAVES))?.iter().filter(|path| path.is_dir() && path.extension().is_none()) {
            copy_save(save, &target.join(SAVES).join(save.file_name().unwrap_or_default()))?;
        }
        FINISHED.iter().try_for_each(|name| copy_all(&self.path(name), &target.join(name)))
    }
}

fn copy_save(save: &Path, target: &Path) -> Result<(), StoreError> {
    copy_all(&save.join(MANIFEST), &target.join(MANIFEST))?;
    let is_level = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "level");
    for path in entries_of(save)?.into_iter().filter(is_level).chain([save.join(SPARE), save.join(JOURNAL)]) {
        copy_all(&path, &target.join(path.file_name().unwrap_or_default()))?;
    }
    // A game that has ended meanwhile is in the logs, which are copied later.
    if target.exists() && !save.join(JOURNAL).exists() {
        fs::remove_dir_all(target).map_err(failure("remove", target))?;
    }
    Ok(())
}

/// None, if the folder has gone.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    match fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        listed => listed.map_err(failure("read", folder)),
    }
}

/// A file or a folder, unless it has gone or is a draft.
fn copy_all(source: &Path, target: &Path) -> Result<(), StoreError> {
    if source.is_dir() {
        let copy = |entry: &PathBuf| copy_all(entry, &target.join(entry.file_name().unwrap_or_default()));
        return entries_of(source)?.iter().filter(|it| it.extension().is_none_or(|it| it != "part")).try_for_each(copy);
    }
    let mut from = match File::open(source) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(()),
        opened => opened.map_err(failure("read", source))?,
    };
    // To the end as it is by then: a journal's header must not be later than its entries.
    let mut write = || {
        fs::create_dir_all(target.parent().unwrap_or(target))?;
        let mut to = File::create(target)?;
        io::copy(&mut from, &mut to).and_then(|_| to.sync_data())
    };
    write().map_err(failure("write", target))
}
