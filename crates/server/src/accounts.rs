//! Who may have which name, and whether they are who they say.

use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use russh::keys::PublicKey;

use crate::database::{Account, Database, GUEST};
use crate::limits::Refusal;
use crate::{Error, Server, aside, secret};

pub(crate) const NAME_LENGTH: RangeInclusive<usize> = 2..=16;
pub(crate) const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=200;
const MAX_SSH_KEYS: usize = 10;

/// Why a player does not get what they asked for.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Denial {
    #[error("{0}")]
    Mistake(String),
    #[error(transparent)]
    Limit(#[from] Refusal),
    #[error("There is no such {0}.")]
    Missing(&'static str),
    #[error("Sign in first.")]
    Stranger,
    /// The cause is for the operator.
    #[error("The server has failed, and its log says why. Nothing of yours is lost.")]
    Failure,
}

impl<E: Into<Error>> From<E> for Denial {
    fn from(error: E) -> Self {
        tracing::error!(error = %error.into(), "failed");
        Self::Failure
    }
}

fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(Denial::Mistake(otherwise.into())) }
}

fn check_name(name: &str) -> Result<(), Denial> {
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let (shortest, longest) = NAME_LENGTH.into_inner();
    require(
        is_plain && NAME_LENGTH.contains(&name.len()),
        format!("A name is a letter and then letters, digits or _, from {shortest} to {longest} in all."),
    )?;
    require(!name.to_lowercase().starts_with(&GUEST.to_lowercase()), format!("Only guests' names begin with {GUEST}."))
}

/// One to a line, as in `authorized_keys`.
pub(crate) fn ssh_keys_in(text: &str) -> Result<Vec<PublicKey>, Denial> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect();
    require(lines.len() <= MAX_SSH_KEYS, format!("The limit is {MAX_SSH_KEYS} keys."))?;
    let parse = |(number, line): (usize, &str)| {
        let wrong = format!("Line {number} is not a public key, such as the line in id_ed25519.pub.");
        PublicKey::from_openssh(&line.split_whitespace().collect::<Vec<_>>().join(" ")).or(Err(Denial::Mistake(wrong)))
    };
    lines.into_iter().map(parse).collect()
}

fn hashed(password: &str) -> Result<String, Error> {
    let hash = Argon2::default().hash_password(password.as_bytes());
    Ok(hash.map_err(|error| Error::Unusable(format!("cannot hash a password: {error}")))?.to_string())
}

/// For an operator: gives a player a new password, which it returns, and signs them out everywhere.
pub fn reset_password(folder: &Path, name: &str) -> Result<String, Error> {
    Database::require_in(folder)?;
    let (database, password) = (Database::open(folder)?, format!("{:016x}", u64::from_le_bytes(secret())));
    let account = database.account_named(name)?.filter(|account| !account.is_guest());
    let id = account.ok_or_else(|| Error::Unusable(format!("no one has signed up as {name:?}")))?.id;
    database.set_password_hash(id, &hashed(&password)?)?;
    database.sign_out_everywhere(id)?;
    Ok(password)
}

impl Server {
    pub(crate) async fn find_account(self: &Arc<Self>, name: &str) -> Result<Option<Account>, Denial> {
        let (server, name) = (self.clone(), name.trim().to_owned());
        Ok(aside(move || server.database.account_named(&name)).await?)
    }

    /// A guest keeps their games and options.
    pub(crate) async fn sign_up(
        self: &Arc<Self>,
        address: IpAddr,
        guest: Option<i64>,
        name: &str,
        password: &str,
    ) -> Result<i64, Denial> {
        let (server, name) = (self.clone(), name.trim().to_owned());
        check_name(&name)?;
        let taken = || Denial::Mistake("That name is taken.".to_owned());
        self.find_account(&name).await?.map_or(Ok(()), |_| Err(taken()))?;
        self.allow_new_account(address)?;
        let hash = self.hash(password).await?;
        let account = aside(move || server.database.register(guest, &name, &hash)).await?.ok_or_else(taken)?;
        tracing::info!(account, %address, "signed up");
        // The hero takes the new name on resuming.
        self.hall.put_away(account);
        Ok(account)
    }

    pub(crate) async fn check_password(
        self: &Arc<Self>,
        address: IpAddr,
        name: &str,
        password: &str,
    ) -> Result<Account, Denial> {
        let account = self.find_account(name).await?;
        self.allow_sign_in(address, account.as_ref().map(|account| account.id))?;
        let (hash, password) =
            (account.as_ref().and_then(|account| account.password_hash.clone()), password.to_owned());
        let verify =
            move || hash.is_some_and(|hash| Argon2::default().verify_password(password.as_bytes(), &*hash).is_ok());
        let is_right = self.in_turn(verify).await;
        tracing::info!(account = account.as_ref().map(|account| account.id), %address, is_right, "gave a password");
        let account =
            account.filter(|_| is_right).ok_or(Denial::Mistake("The name or the password is wrong.".into()))?;
        self.forgive_sign_in(address, account.id);
        Ok(account)
    }

    pub(crate) async fn hash(&self, password: &str) -> Result<String, Denial> {
        let ((shortest, longest), password) = (PASSWORD_LENGTH.into_inner(), password.to_owned());
        let fits = PASSWORD_LENGTH.contains(&password.chars().count());
        require(fits, format!("A password has from {shortest} to {longest} characters."))?;
        Ok(self.in_turn(move || hashed(&password)).await?)
    }

    async fn in_turn<T: Send + 'static>(&self, hashing: impl FnOnce() -> T + Send + 'static) -> T {
        let _turn = self.limits.hashing.lock().await;
        aside(hashing).await
    }
}
