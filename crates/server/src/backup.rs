//! A copy of a server's folder, taken while it runs.

use std::fs;
use std::path::Path;

use luckstone_store::Playground;

use crate::database::Database;
use crate::games::LIVE_LOG;
use crate::{Error, ssh};

/// Makes `target`, which a server can then be started on. It appears only once it is whole.
pub fn back_up(folder: &Path, target: &Path) -> Result<(), Error> {
    let draft = target.with_added_extension("part");
    Database::require_in(folder)?;
    if target.exists() {
        return Err(Error::Unusable(format!("{} exists already; name a new folder", target.display())));
    }
    fs::create_dir(&draft).map_err(Error::in_file("make the folder", &draft))?;
    let copy = || {
        Playground::open(folder)?.copy_to(&draft)?;
        for name in [LIVE_LOG, ssh::HOST_KEY] {
            fs::copy(folder.join(name), draft.join(name)).map_err(Error::in_file("copy", &folder.join(name)))?;
        }
        // Last, so that it knows the owner of every save.
        Database::copy(folder, &draft)?;
        fs::rename(&draft, target).map_err(Error::in_file("make the folder", target))
    };
    copy().inspect_err(|_| drop(fs::remove_dir_all(&draft)))
}
