//! The WebSockets of players, spectators and viewers of replays.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::Path;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use luckstone_tty::{Presenter, Sketch, Tty};
use serde::de::DeserializeOwned;
use tokio::time::{sleep, timeout};

use super::messages::{Changes, FromPlayer, FromViewer, ToBrowser};
use super::visit::Visit;
use crate::Server;
use crate::accounts::Denial;
use crate::database::Kind;
use crate::games::{Face, Farewell, Frame, Reason, Replay, Ticket};
use crate::limits::{Allowance, KEYS, MAX_MESSAGE_BYTES, Refusal};

/// How long one message may wait for a slow connection.
const PATIENCE: Duration = Duration::from_secs(30);
/// Proxies close a connection that is silent.
const BETWEEN_PINGS: Duration = Duration::from_secs(30);
const TIME_TO_CLOSE: Duration = Duration::from_secs(5);
const BETWEEN_SPECTATORS_FRAMES: Duration = Duration::from_millis(100);

struct Browser(Presenter);

impl Face for Browser {
    fn presenter(&mut self, _: &Tty) -> &mut Presenter {
        &mut self.0
    }
}

/// Why a conversation ended: `None` if the other end has gone.
struct End(Option<Farewell>);

impl<E: Into<Farewell>> From<E> for End {
    fn from(farewell: E) -> Self {
        Self(Some(farewell.into()))
    }
}

enum Errand {
    Play(Ticket),
    Watch(Ticket),
    Replay(i64),
}

pub(super) async fn play(visit: Visit, Path(kind): Path<Kind>, upgrade: WebSocketUpgrade) -> Result<Response, Denial> {
    let ticket = Ticket { account: visit.player()?.id, kind };
    Ok(open(visit, upgrade, Errand::Play(ticket)))
}

pub(super) async fn watch(
    visit: Visit,
    Path((name, kind)): Path<(String, Kind)>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Denial> {
    let account = visit.server.find_account(&name).await?.ok_or(Denial::Missing("player"))?.id;
    Ok(open(visit, upgrade, Errand::Watch(Ticket { account, kind })))
}

pub(super) async fn replay(visit: Visit, Path(game): Path<i64>, upgrade: WebSocketUpgrade) -> Response {
    open(visit, upgrade, Errand::Replay(game))
}

/// A page cannot read why an upgrade was refused, so limits are told over the socket.
fn open(visit: Visit, upgrade: WebSocketUpgrade, errand: Errand) -> Response {
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0).on_upgrade(async move |socket| {
        let Visit { server, address, .. } = { visit };
        let mut line = Conversation { server, socket, sent: None, messages: Allowance::full() };
        let Err(End(farewell)) = match (&line.server.admit(address), errand) {
            (Err(refusal), _) => Err((*refusal).into()),
            (_, Errand::Play(ticket)) => line.play(ticket).await,
            (_, Errand::Watch(ticket)) => line.watch(ticket).await,
            (_, Errand::Replay(game)) => line.replay(game).await,
        };
        if let Some(farewell) = farewell {
            line.part(&farewell).await;
        }
    })
}

type Endless = Result<std::convert::Infallible, End>;

struct Conversation {
    server: Arc<Server>,
    socket: WebSocket,
    sent: Option<Arc<Sketch>>,
    messages: Allowance,
}

impl Conversation {
    async fn play(&mut self, ticket: Ticket) -> Endless {
        let mut place = self.server.sit(ticket, Box::new(Browser(Presenter::without_output())), true)?;
        let mut frames = place.frames.take().ok_or(End(None))?;
        loop {
            tokio::select! {
                biased;
                Ok(()) = frames.changed() => {
                    let frame = frames.borrow_and_update().clone();
                    if frame.player == place.player {
                        self.show(frame).await?;
                    }
                }
                farewell = &mut place.farewell => return Err(End(farewell.ok())),
                message = self.hear::<FromPlayer>() => place.send(message?.into()),
            }
        }
    }

    async fn watch(&mut self, ticket: Ticket) -> Endless {
        let gone = || Farewell::new(Reason::Saved, "That game is not being played now.");
        let mut frames = self.server.hall.watch(ticket).ok_or_else(gone)?;
        loop {
            tokio::select! {
                changed = frames.changed() => changed.map_err(|_| gone())?,
                message = self.hear::<serde::de::IgnoredAny>() => {
                    message?;
                    continue;
                }
            }
            let frame = frames.borrow_and_update().clone();
            self.show(frame).await?;
            sleep(BETWEEN_SPECTATORS_FRAMES).await;
        }
    }

    async fn replay(&mut self, game: i64) -> Endless {
        let server = self.server.clone();
        let mut replay = crate::aside(move || Replay::start(&server, game)).await?;
        self.tell(&ToBrowser::Length(replay.last)).await?;
        loop {
            tokio::select! {
                biased;
                Ok(()) = replay.frames.changed() => {
                    let frame = replay.frames.borrow_and_update().clone();
                    self.show(frame).await?;
                }
                farewell = &mut replay.farewell => return Err(End(farewell.ok())),
                message = timeout(self.server.config.patience, self.hear::<FromViewer>()) => {
                    replay.seek(message.map_err(|_| Farewell::new(Reason::Saved, "The replay was left idle."))??.seek);
                }
            }
        }
    }

    async fn hear<T: DeserializeOwned>(&mut self) -> Result<T, End> {
        loop {
            let Ok(message) = timeout(BETWEEN_PINGS, self.socket.recv()).await else {
                self.send(Message::Ping(Default::default())).await?;
                continue;
            };
            self.server.unless(self.messages.spend(KEYS), Refusal::Keys)?;
            let unreadable = || self.server.refuse(Refusal::Message);
            match message {
                Some(Ok(Message::Text(text))) => return Ok(serde_json::from_str(&text).map_err(|_| unreadable())?),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Close(_))) | None => return Err(End(None)),
                Some(Err(error)) if !is_too_long(&error) => return Err(End(None)),
                Some(Ok(Message::Binary(_)) | Err(_)) => return Err(unreadable().into()),
            }
        }
    }

    async fn show(&mut self, Frame { sketch, answered, .. }: Frame) -> Result<(), End> {
        let changes = Changes::between(self.sent.replace(sketch.clone()).as_deref(), &sketch, answered);
        self.tell(&ToBrowser::Screen(Box::new(changes))).await
    }

    /// It waits for the other end to close, or what is still coming in would reset the connection.
    async fn part(&mut self, farewell: &Farewell) {
        if self.tell(&ToBrowser::Farewell(farewell)).await.is_ok() && self.send(Message::Close(None)).await.is_ok() {
            let closing = async {
                while let Some(Ok(message)) = self.socket.recv().await {
                    if let Message::Close(_) = message {
                        return;
                    }
                }
                std::future::pending().await
            };
            _ = timeout(TIME_TO_CLOSE, closing).await;
        }
    }

    async fn tell(&mut self, message: &ToBrowser<'_>) -> Result<(), End> {
        self.send(Message::text(serde_json::to_string(message).map_err(|_| End(None))?)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        if let Ok(Ok(())) = timeout(PATIENCE, self.socket.send(message)).await { Ok(()) } else { Err(End(None)) }
    }
}

/// The library's own type of error is hidden behind axum's.
fn is_too_long(error: &axum::Error) -> bool {
    error.to_string().contains("too long")
}
