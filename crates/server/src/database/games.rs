//! Which save is whose, and the seed of each day.

use rusqlite::{OptionalExtension, params};

use super::{Answer, Database};
use crate::secret;

/// A player may have one game of each kind under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Own,
    /// The same hero and dungeon for all who begin it on one day.
    Daily,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        if self == Kind::Daily { "daily" } else { "own" }
    }
}

pub(crate) struct Game {
    pub(crate) id: i64,
    /// That of its day, if it has one.
    pub(crate) seed: Option<u64>,
    pub(crate) is_scored: bool,
}

impl Game {
    /// The name of a game's save and of its replay.
    pub(crate) fn slot_name(id: i64) -> String {
        format!("game-{id}")
    }
}

pub(crate) fn today() -> String {
    chrono::Utc::now().format("%F").to_string()
}

impl Database {
    /// The one under way, or else a new one. `None` if the player has had today's.
    pub(crate) fn open_game(&self, account: i64, kind: Kind) -> Answer<Option<Game>> {
        let (connection, day) = (self.connection(), (kind == Kind::Daily).then(today));
        let find = || {
            let query = "SELECT id, seed, game IS NOT NULL FROM games LEFT JOIN days USING (day) \
                LEFT JOIN scores ON game = id WHERE account = ? AND (day IS NOT NULL) = ? AND NOT is_closed";
            let found = connection.query_row(query, params![account, day.is_some()], |row| {
                let (id, seed, is_scored): (_, Option<i64>, _) = row.try_into()?;
                Ok(Game { id, seed: seed.map(i64::cast_unsigned), is_scored })
            });
            found.optional()
        };
        if let Some(game) = find()? {
            return Ok(Some(game));
        }
        if let Some(day) = &day {
            connection
                .execute("INSERT OR IGNORE INTO days VALUES (?, ?)", params![day, i64::from_le_bytes(secret())])?;
        }
        connection.execute("INSERT OR IGNORE INTO games (account, day) VALUES (?, ?)", params![account, day])?;
        find()
    }

    pub(crate) fn close_game(&self, id: i64) -> Answer<()> {
        self.connection().execute("UPDATE games SET is_closed = 1 WHERE id = ?", [id]).map(drop)
    }

    /// For one that never began.
    pub(crate) fn forget_game(&self, id: i64) -> Answer<()> {
        self.connection().execute("DELETE FROM games WHERE id = ?", [id]).map(drop)
    }
}
