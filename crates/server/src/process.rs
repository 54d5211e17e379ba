//! The server from its start to its stop.

use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};

use crate::limits::{Pass, Refusal};
use crate::{Config, Error, Server, ssh, web};

const BACKLOG: u32 = 4096;
const THREADS_FOR_SLOW_WORK: usize = 8;
const TIME_FOR_FAREWELLS: Duration = Duration::from_millis(300);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

/// Serves until it is told to stop, and then saves every game.
pub fn serve(config: Config) -> Result<(), Error> {
    let config = Config { public_url: config.public_url.as_deref().map(web::origin_in).transpose()?, ..config };
    _ = tracing_subscriber::fmt().json().flatten_event(true).with_target(false).with_writer(std::io::stderr).try_init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
    allow_many_files();
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    // Most of the work is on the games' own threads, and more of these would only wake one another.
    builder.worker_threads(std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)));
    let runtime = builder.enable_all().max_blocking_threads(THREADS_FOR_SLOW_WORK).build();
    runtime.map_err(Error::in_trying("start threads"))?.block_on(run(config))
}

async fn run(config: Config) -> Result<(), Error> {
    let ((for_http, http), (for_ssh, ssh)) = (listen(config.http)?, listen(config.ssh)?);
    let server = Arc::new(Server::open(Config { http, ssh, ..config })?);
    let stop = order_to_stop().map_err(Error::in_trying("listen for signals"))?;
    tracing::info!(%http, %ssh, folder = %server.config.folder.display(), "started");
    _ = writeln!(std::io::stdout(), "Browser: http://{http}/\nSSH:     ssh -p {} NAME@{}", ssh.port(), ssh.ip());
    let (site, ssh_config) = (web::site(&server), ssh::config(&server));
    let browser = |stream, peer, pass| web::attend(site.clone(), stream, peer, pass);
    let terminal = |stream, peer, pass| ssh::attend(server.clone(), ssh_config.clone(), stream, peer, pass);
    tokio::select! {
        () = accept(&server, for_http, browser) => {}
        () = accept(&server, for_ssh, terminal) => {}
        () = stop => {}
    }
    tracing::info!(games = server.hall.count(), "stopping");
    server.hall.close().await;
    tokio::time::sleep(TIME_FOR_FAREWELLS).await;
    tracing::info!("stopped");
    Ok(())
}

/// Also gives the port, where any was asked for.
fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), Error> {
    let open = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let address = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, address))
    };
    open().map_err(Error::in_trying(format!("listen on {address}")))
}

async fn accept<F: Future<Output = ()> + Send + 'static>(
    server: &Server,
    listener: TcpListener,
    attend: impl Fn(TcpStream, SocketAddr, Result<Pass, Refusal>) -> F,
) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                _ = stream.set_nodelay(true);
                tokio::spawn(attend(stream, peer, server.admit(peer.ip())));
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            }
        }
    }
}

#[cfg(unix)]
fn order_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn order_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// A player takes three: a socket, a lock and a journal.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}
