//! The terminal game over SSH: who gets in, and that they get nothing else.

mod keyboard;
mod session;
mod terminal;

use std::io::Write;
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PublicKey};
use russh::server::{Auth, ChannelOpenHandle, Config, Handler, Msg, PublicKeyOffer, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, MethodKind, Pty};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::accounts::{Denial, ssh_keys_in};
use crate::database::{Kind, private_file};
use crate::games::Ticket;
use crate::limits::{Pass, Refusal};
use crate::{Error, Server, secret};

pub(crate) const HOST_KEY: &str = "ssh_host_key";
/// What follows a name to ask for the daily game.
const DAILY: &str = "+daily";
/// For signing in and opening the game.
const GRACE: Duration = Duration::from_secs(60);
const KEEP_ALIVE: Duration = Duration::from_secs(30);
const WINDOW_BYTES: u32 = 64 << 10;

/// The first start makes it.
pub(crate) fn host_key(folder: &Path) -> Result<PrivateKey, Error> {
    let path = folder.join(HOST_KEY);
    let unusable = |error| Error::Unusable(format!("{} is no usable key: {error}", path.display()));
    let mut file = private_file(&path)?;
    if file.metadata().is_ok_and(|about| about.len() == 0) {
        let text =
            PrivateKey::from(Ed25519Keypair::from_seed(&secret())).to_openssh(LineEnding::LF).map_err(unusable)?;
        file.write_all(text.as_bytes()).and_then(|()| file.sync_all()).map_err(Error::in_file("write", &path))?;
    }
    PrivateKey::from_openssh(std::fs::read(&path).map_err(Error::in_file("read", &path))?).map_err(unusable)
}

pub(crate) fn config(server: &Server) -> Arc<Config> {
    let mut config = Config::default();
    config.keys = vec![server.host_key.clone()];
    config.methods = [MethodKind::PublicKey, MethodKind::Password][..].into();
    // Names are public and wrong passwords are counted, so a delay would only slow those who have many keys.
    (config.auth_rejection_time, config.auth_rejection_time_initial) = (Duration::ZERO, Some(Duration::ZERO));
    (config.keepalive_interval, config.inactivity_timeout) = (Some(KEEP_ALIVE), None);
    (config.window_size, config.max_channels) = (WINDOW_BYTES, 1);
    Arc::new(config)
}

pub(crate) async fn attend(
    server: Arc<Server>,
    config: Arc<Config>,
    mut stream: TcpStream,
    peer: SocketAddr,
    pass: Result<Pass, Refusal>,
) {
    if let Err(refusal) = &pass {
        // The protocol allows lines of text before its own.
        _ = stream.write_all(format!("{refusal}\r\n").as_bytes()).await;
        return;
    }
    let is_playing = Arc::new(AtomicBool::new(false));
    let caller = Caller { server, address: peer.ip(), ticket: None, is_playing: is_playing.clone() };
    let converse = async { russh::server::start_stream(config, stream, caller).await?.1.await };
    let lose_patience = async {
        tokio::time::sleep(GRACE).await;
        while is_playing.load(Relaxed) {
            tokio::time::sleep(GRACE).await;
        }
    };
    tokio::select! {
        _ = converse => {}
        () = lose_patience => {}
    }
}

/// Whatever is not answered here, forwarding included, the library refuses.
struct Caller {
    server: Arc<Server>,
    address: IpAddr,
    /// It is used up by the one session that a connection may have.
    ticket: Option<Ticket>,
    is_playing: Arc<AtomicBool>,
}

fn name_and_kind(user: &str) -> (&str, Kind) {
    user.strip_suffix(DAILY).map_or((user, Kind::Own), |name| (name, Kind::Daily))
}

impl Caller {
    async fn ticket_for_key(&self, user: &str, key: &PublicKey) -> Option<Ticket> {
        let (name, kind) = name_and_kind(user);
        let account = self.server.find_account(name).await.ok()??;
        let is_own = ssh_keys_in(&account.ssh_keys).ok()?.iter().any(|own| own.key_data() == key.key_data());
        is_own.then_some(Ticket { account: account.id, kind })
    }
}

fn verdict(is_accepted: bool) -> Auth {
    let others = [MethodKind::PublicKey, MethodKind::Password][..].into();
    if is_accepted { Auth::Accept } else { Auth::Reject { proceed_with_methods: Some(others), partial_success: false } }
}

impl Handler for Caller {
    type Error = russh::Error;

    async fn authentication_banner(&mut self) -> Result<Option<String>, Self::Error> {
        if !self.server.may_sign_in(self.address) {
            return Ok(Some(format!("{}\r\n", Refusal::SignIns)));
        }
        let site = self.server.config.public_url.as_deref().unwrap_or("this server's web site");
        Ok(Some(format!("Luckstone. Sign up at {site}. NAME{DAILY} plays the daily dungeon.\r\n")))
    }

    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth, Self::Error> {
        let (name, kind) = name_and_kind(user);
        let checked = self.server.check_password(self.address, name, password).await;
        if matches!(checked, Err(Denial::Limit(_))) {
            return Err(russh::Error::Disconnect);
        }
        self.ticket = checked.ok().map(|account| Ticket { account: account.id, kind });
        Ok(verdict(self.ticket.is_some()))
    }

    async fn auth_publickey_offered(&mut self, user: &str, offer: PublicKeyOffer<'_>) -> Result<Auth, Self::Error> {
        Ok(verdict(self.ticket_for_key(user, offer.public_key).await.is_some()))
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Self::Error> {
        self.ticket = self.ticket_for_key(user, key.public_key).await;
        tracing::info!(account = self.ticket.map(|ticket| ticket.account), address = %self.address, "gave a key");
        Ok(verdict(self.ticket.is_some()))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if let Some(ticket) = self.ticket.take() {
            reply.accept().await;
            tokio::spawn(session::run(self.server.clone(), ticket, channel, self.is_playing.clone()));
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// Nothing is run. The channel stays open for the session to say so.
    async fn exec_request(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }
}
