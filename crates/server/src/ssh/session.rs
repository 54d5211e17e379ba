//! One SSH session, from the request for a terminal to the farewell.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use luckstone_tty::{COLUMNS, Gesture, ROWS, Size, control};
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::mpsc;

use super::keyboard::Keyboard;
use super::terminal::Terminal;
use crate::Server;
use crate::games::{Farewell, Input, Place, Reason, Ticket};
use crate::limits::{Allowance, KEYS, Refusal};

const INTERRUPT: Gesture = Gesture::Key(control(b'c'));
const SUSPEND: Gesture = Gesture::Key(control(b'z'));
/// How many screens may wait for a slow connection, and how long one may.
const MAX_UNSENT: usize = 1024;
const PATIENCE: Duration = Duration::from_secs(30);
const ONLY_THE_GAME: &str = "This server offers the game and nothing else, and that needs a terminal.";

pub(super) async fn run(server: Arc<Server>, ticket: Ticket, channel: Channel<Msg>, is_playing: Arc<AtomicBool>) {
    let (mut reader, writer) = channel.split();
    let (screens, unsent) = mpsc::channel(MAX_UNSENT);
    let seated = match requested_terminal(&mut reader).await {
        Some((size, has_color)) => server.sit(ticket, Box::new(Terminal::new(size, has_color, screens)), false),
        None => Err(Farewell::new(Reason::Refused, ONLY_THE_GAME)),
    };
    is_playing.store(true, Relaxed);
    let farewell = match seated {
        Ok(place) => tokio::join!(listen(&server, place, reader), relay(unsent, &writer)).0,
        Err(farewell) => farewell,
    };
    is_playing.store(false, Relaxed);
    let lines = farewell.scores.iter().chain([&farewell.text]);
    let text: String = lines.map(|line| line.replace(char::is_control, "?") + "\r\n").collect();
    send(&writer, text).await;
    _ = writer.exit_status((farewell.reason == Reason::Refused).into()).await;
    _ = writer.eof().await;
    _ = writer.close().await;
}

/// Its size, and whether it wants colour; `None` if something else is asked for.
async fn requested_terminal(reader: &mut ChannelReadHalf) -> Option<(Size, bool)> {
    let (mut size, mut has_color) = (None, true);
    loop {
        match reader.wait().await? {
            ChannelMsg::RequestPty { col_width, row_height, .. } => size = Some(size_of(col_width, row_height)),
            ChannelMsg::SetEnv { variable_name, variable_value, .. } if variable_name == "NO_COLOR" => {
                has_color = variable_value.is_empty();
            }
            ChannelMsg::RequestShell { .. } => return Some((size?, has_color)),
            ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } | ChannelMsg::Close => return None,
            _ => {}
        }
    }
}

/// A terminal that does not know its size is taken to be large enough.
fn size_of(columns: u32, rows: u32) -> Size {
    let known = Size { columns: columns as usize, rows: rows as usize };
    if columns > 0 && rows > 0 { known } else { Size { columns: COLUMNS, rows: ROWS } }
}

/// Passes on what is typed until the game or the player leaves.
async fn listen(server: &Server, mut place: Place, mut reader: ChannelReadHalf) -> Farewell {
    let (mut keyboard, mut keys) = (Keyboard::default(), Allowance::full());
    let left = || Farewell::new(Reason::Saved, "Be seeing you...");
    loop {
        let inputs = tokio::select! {
            farewell = &mut place.farewell => return farewell.unwrap_or_else(|_| left()),
            message = reader.wait() => match message {
                Some(ChannelMsg::Data { data }) => keyboard.read(&data).map(Input::Gesture).collect(),
                Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                    vec![Input::Resize(size_of(col_width, row_height))]
                }
                Some(ChannelMsg::Eof | ChannelMsg::Close) | None => return left(),
                Some(_) => Vec::new(),
            },
        };
        for input in inputs {
            match input {
                Input::Gesture(INTERRUPT) => return left(),
                Input::Gesture(SUSPEND) => {}
                _ if !keys.spend(KEYS) => return server.refuse(Refusal::Keys).into(),
                input => place.send(input),
            }
        }
    }
}

/// Ends when the game has let go of the terminal, or the connection takes no more.
async fn relay(mut unsent: mpsc::Receiver<String>, writer: &ChannelWriteHalf<Msg>) {
    while let Some(text) = unsent.recv().await
        && send(writer, text).await
    {}
}

async fn send(writer: &ChannelWriteHalf<Msg>, text: String) -> bool {
    matches!(tokio::time::timeout(PATIENCE, writer.data_bytes(text)).await, Ok(Ok(())))
}
