//! `luckstone serve`, and an operator's other commands.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use crate::Failure;
use crate::arguments::Arguments;

#[derive(Debug, clap::Args)]
pub(crate) struct Serving {
    /// Where to listen for browsers; 0.0.0.0:8080 lets other machines in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    http: SocketAddr,
    /// Where to listen for SSH
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222", value_parser = address)]
    ssh: SocketAddr,
    /// The site's address behind a proxy on this machine, such as https://example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = 4096)]
    max_connections: usize,
    /// The most from one address, loopback aside
    #[arg(long, value_name = "N", default_value_t = 64)]
    max_per_address: usize,
    /// The most games in memory
    #[arg(long, value_name = "N", default_value_t = 2048)]
    max_games: usize,
    /// Save and unload a game after this long without a key
    #[arg(long, value_name = "N", default_value_t = 900, value_parser = clap::value_parser!(u32).range(1..))]
    idle_seconds: u32,
}

/// A port alone is on loopback.
fn address(text: &str) -> Result<SocketAddr, String> {
    let on_loopback = text.trim().parse().ok().map(|port: u16| SocketAddr::from(([127, 0, 0, 1], port)));
    let found = on_loopback.or_else(|| text.trim().to_socket_addrs().ok()?.next());
    found.ok_or_else(|| "write a port, or a host and a port such as 127.0.0.1:8080".to_owned())
}

pub(crate) fn serve(arguments: &Arguments, serving: &Serving, program: &Path) -> Result<Vec<String>, Failure> {
    let &Serving { http, ssh, max_connections, max_per_address, max_games, .. } = serving;
    luckstone_server::serve(luckstone_server::Config {
        folder: folder(arguments)?,
        http,
        ssh,
        public_url: serving.public_url.clone(),
        max_connections,
        max_per_address,
        max_games,
        patience: std::time::Duration::from_secs(serving.idle_seconds.into()),
        seed: arguments.seed,
        build: crate::sitting::build_of(program),
    })?;
    Ok(Vec::new())
}

pub(crate) fn back_up(arguments: &Arguments, target: &Path) -> Result<Vec<String>, Failure> {
    luckstone_server::back_up(&folder(arguments)?, target)?;
    Ok(vec![format!("To restore it, serve with -d {}", target.display())])
}

pub(crate) fn reset_password(arguments: &Arguments, name: &str) -> Result<Vec<String>, Failure> {
    Ok(vec![luckstone_server::reset_password(&folder(arguments)?, name)?])
}

fn folder(arguments: &Arguments) -> Result<PathBuf, Failure> {
    arguments.folder().map(|folder| if arguments.folder.is_some() { folder } else { folder.join("server") })
}
