//! A public server: the game in a browser and over SSH, with accounts, spectators and scores. See `docs/server.md`.
//!
//! Connections are tasks of one runtime. Each loaded game has a thread, on which it is an ordinary `Sitting`.

mod accounts;
mod backup;
mod database;
mod games;
mod limits;
mod metrics;
mod process;
mod ssh;
mod web;

use std::fs::File;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use luckstone_store::{Playground, StoreError};

pub use accounts::reset_password;
pub use backup::back_up;
pub use process::serve;

use crate::database::Database;
use crate::games::Hall;
use crate::limits::Limits;
use crate::metrics::Metrics;

#[derive(Clone, Debug)]
pub struct Config {
    pub folder: PathBuf,
    pub http: SocketAddr,
    pub ssh: SocketAddr,
    /// Where players reach it through a proxy, such as `https://example.org`.
    pub public_url: Option<String>,
    pub max_connections: usize,
    pub max_per_address: usize,
    pub max_games: usize,
    /// How long a game waits for a key before it is saved and unloaded.
    pub patience: Duration,
    /// Of every new game, in place of chance.
    pub seed: Option<u64>,
    /// Tells this program from others.
    pub build: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the database failed: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("cannot {action}: {cause}")]
    System { action: String, cause: std::io::Error },
    #[error("{0}")]
    Unusable(String),
}

impl Error {
    fn in_trying(action: impl Into<String>) -> impl FnOnce(std::io::Error) -> Self {
        move |cause| Self::System { action: action.into(), cause }
    }

    fn in_file(verb: &str, path: &Path) -> impl FnOnce(std::io::Error) -> Self + use<> {
        Self::in_trying(format!("{verb} {}", path.display()))
    }
}

/// What all connections and games share.
struct Server {
    config: Config,
    playground: Playground,
    database: Database,
    hall: Hall,
    limits: Limits,
    metrics: Metrics,
    host_key: russh::keys::PrivateKey,
    _lock: File,
}

impl Server {
    fn open(config: Config) -> Result<Self, Error> {
        let (playground, path) = (Playground::open(&config.folder)?, config.folder.join("server.lock"));
        let lock = File::create(&path).map_err(Error::in_file("write", &path))?;
        lock.try_lock().map_err(|_| Error::Unusable(format!("another server is using {}", config.folder.display())))?;
        games::open_live_log(&config.folder)?;
        Ok(Self {
            playground,
            database: Database::open(&config.folder)?,
            hall: Hall::default(),
            limits: Limits::new(),
            metrics: Metrics::new(),
            host_key: ssh::host_key(&config.folder)?,
            config,
            _lock: lock,
        })
    }
}

/// A panic that was contained must not spread through a lock.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Does slow work away from the threads that serve connections.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(result) => result,
        Err(error) => std::panic::resume_unwind(Box::new(error.to_string())),
    }
}

fn secret<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    bytes
}

fn now() -> i64 {
    chrono::Utc::now().timestamp()
}
