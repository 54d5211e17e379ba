//! Accounts, and the browsers that are signed in to them.

use rusqlite::{OptionalExtension, Params, params};
use sha2::{Digest, Sha256};

use super::{Answer, Database};
use crate::{now, secret};

/// Guests' names are this and a number.
pub(crate) const GUEST: &str = "Guest";
/// In seconds from the last game played; browsers keep no cookie for longer.
pub(crate) const SIGN_IN_LASTS: i64 = 400 * 24 * 3600;
const MAX_SIGN_INS: u32 = 20;

#[derive(Clone)]
pub(crate) struct Account {
    pub(crate) id: i64,
    pub(crate) name: String,
    pub(crate) password_hash: Option<String>,
    pub(crate) options: String,
    pub(crate) ssh_keys: String,
    pub(crate) created: i64,
}

impl Account {
    pub(crate) fn is_guest(&self) -> bool {
        self.password_hash.is_none()
    }
}

impl Database {
    pub(crate) fn account(&self, id: i64) -> Answer<Account> {
        self.account_where("id = ?", [id])
    }

    pub(crate) fn account_named(&self, name: &str) -> Answer<Option<Account>> {
        self.account_where("name = ?", [name]).optional()
    }

    pub(crate) fn account_signed_in(&self, token: &str) -> Answer<Option<Account>> {
        let condition = "id = (SELECT account FROM sign_ins WHERE token_hash = ? AND expires > ?)";
        self.account_where(condition, params![hashed(token), now()]).optional()
    }

    fn account_where(&self, condition: &'static str, values: impl Params) -> Answer<Account> {
        let query =
            format!("SELECT id, name, password_hash, options, ssh_keys, created FROM accounts WHERE {condition}");
        self.connection().query_row(&query, values, |row| {
            let (id, name, password_hash, options, ssh_keys, created) = row.try_into()?;
            Ok(Account { id, name, password_hash, options, ssh_keys, created })
        })
    }

    pub(crate) fn add_guest(&self) -> Answer<i64> {
        let query = "INSERT INTO accounts (name, created) \
            VALUES (? || (SELECT coalesce(max(id), 0) + 1 FROM accounts), ?) RETURNING id";
        self.connection().query_row(query, params![GUEST, now()], |row| row.get(0))
    }

    /// Makes an account of that guest, or else a new one. `None` if the name is taken.
    pub(crate) fn register(&self, guest: Option<i64>, name: &str, password_hash: &str) -> Answer<Option<i64>> {
        let (query, last) = match guest {
            Some(id) => (
                "UPDATE OR IGNORE accounts SET name = ?, password_hash = ? WHERE id = ? AND password_hash IS NULL \
                RETURNING id",
                id,
            ),
            None => {
                ("INSERT OR IGNORE INTO accounts (name, password_hash, created) VALUES (?, ?, ?) RETURNING id", now())
            }
        };
        self.connection().query_row(query, params![name, password_hash, last], |row| row.get(0)).optional()
    }

    pub(crate) fn set_password_hash(&self, id: i64, hash: &str) -> Answer<()> {
        self.connection().execute("UPDATE accounts SET password_hash = ? WHERE id = ?", params![hash, id]).map(drop)
    }

    pub(crate) fn set_options(&self, id: i64, text: &str) -> Answer<()> {
        self.connection().execute("UPDATE accounts SET options = ? WHERE id = ?", params![text, id]).map(drop)
    }

    pub(crate) fn set_ssh_keys(&self, id: i64, text: &str) -> Answer<()> {
        self.connection().execute("UPDATE accounts SET ssh_keys = ? WHERE id = ?", params![text, id]).map(drop)
    }

    /// Returns the token, of which only a hash is kept. The least used sign-in gives way if there are too many.
    pub(crate) fn sign_in(&self, account: i64) -> Answer<String> {
        let token: String = secret::<32>().iter().map(|byte| format!("{byte:02x}")).collect();
        let connection = self.connection();
        let oldest = "DELETE FROM sign_ins WHERE rowid IN \
            (SELECT rowid FROM sign_ins WHERE account = ? ORDER BY expires DESC LIMIT -1 OFFSET ?)";
        connection.execute(oldest, params![account, MAX_SIGN_INS - 1])?;
        let values = params![hashed(&token), account, now() + SIGN_IN_LASTS];
        connection.execute("INSERT INTO sign_ins VALUES (?, ?, ?)", values).map(|_| token)
    }

    pub(crate) fn renew_sign_in(&self, token: &str) -> Answer<()> {
        let values = params![now() + SIGN_IN_LASTS, hashed(token)];
        self.connection().execute("UPDATE sign_ins SET expires = ? WHERE token_hash = ?", values).map(drop)
    }

    pub(crate) fn sign_out(&self, token: &str) -> Answer<()> {
        self.connection().execute("DELETE FROM sign_ins WHERE token_hash = ?", [hashed(token)]).map(drop)
    }

    pub(crate) fn sign_out_everywhere(&self, account: i64) -> Answer<()> {
        self.connection().execute("DELETE FROM sign_ins WHERE account = ?", [account]).map(drop)
    }
}

fn hashed(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}
