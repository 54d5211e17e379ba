//! Accounts, games and scores, in SQLite. Every call waits for the disk.

mod accounts;
mod games;
mod scores;

use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

pub(crate) use accounts::{Account, GUEST, SIGN_IN_LASTS};
pub(crate) use games::{Game, Kind, today};
pub(crate) use scores::{Board, Listed, Outcome};

use crate::{Error, locked};

const DATABASE: &str = "server.sqlite";
/// Each takes the database from the version before. One that has been released never changes.
const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];
const PATIENCE: Duration = Duration::from_secs(10);

type Answer<T> = rusqlite::Result<T>;

pub(crate) struct Database(Mutex<Connection>);

impl Database {
    pub(crate) fn open(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(DATABASE);
        private_file(&path)?;
        let mut connection = Connection::open(&path)?;
        connection.busy_timeout(PATIENCE)?;
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
        migrate(&mut connection, &MIGRATIONS)?;
        Ok(Self(Mutex::new(connection)))
    }

    pub(crate) fn require_in(folder: &Path) -> Result<(), Error> {
        let unused = || Error::Unusable(format!("no server has used {}", folder.display()));
        folder.join(DATABASE).exists().then_some(()).ok_or_else(unused)
    }

    /// As it is at one moment, whatever is being written.
    pub(crate) fn copy(folder: &Path, target: &Path) -> Result<(), Error> {
        let source = Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // Otherwise a path that begins "file:" would be taken for a URI.
        let path = Path::new(".").join(target).join(DATABASE);
        private_file(&path)?;
        source.busy_timeout(PATIENCE)?;
        source.execute("VACUUM INTO ?", [path.to_string_lossy()])?;
        Ok(())
    }

    pub(crate) fn check(&self) -> Answer<()> {
        self.connection().query_row("SELECT max(id) FROM accounts", [], |_| Ok(()))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        locked(&self.0)
    }
}

/// Opens it for appending; if it is new, no other user can read it.
pub(crate) fn private_file(path: &Path) -> Result<File, Error> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map_err(Error::in_file("write", path))
}

/// All of those that are due, or none.
fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), Error> {
    let transaction = connection.transaction()?;
    let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let newer = || Error::Unusable(format!("{DATABASE} is of version {version}, from a newer Luckstone"));
    migrations.get(version as usize..).ok_or_else(newer)?.iter().try_for_each(|sql| transaction.execute_batch(sql))?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_keep_rows_and_apply_wholly_or_not_at_all() {
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, &MIGRATIONS).unwrap();
        connection.execute("INSERT INTO accounts (name, created) VALUES ('Ada', 0)", []).unwrap();
        let later = [&MIGRATIONS[..], &["ALTER TABLE accounts ADD motto TEXT DEFAULT 'onward'", "nonsense"]].concat();
        let motto = |it: &Connection| it.query_row("SELECT motto FROM accounts", [], |row| row.get::<_, String>(0));

        assert!(migrate(&mut connection, &later).is_err() && motto(&connection).is_err());
        migrate(&mut connection, &later[..later.len() - 1]).unwrap();
        assert_eq!(motto(&connection).unwrap(), "onward");
        assert!(migrate(&mut connection, &MIGRATIONS).unwrap_err().to_string().contains("newer"));
    }
}
