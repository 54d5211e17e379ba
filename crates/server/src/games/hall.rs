//! Finding a player's table, or setting one up.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use luckstone_content::Content;
use luckstone_world::{Depth, Turn};
use tokio::sync::{oneshot, watch};

use super::{Face, Farewell, Frame, Input, Reason, STACK_BYTES, table};
use crate::database::Kind;
use crate::limits::Refusal;
use crate::{Error, Server, locked};

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// A game that has hung is left to its journal.
const LONGEST_CLOSING: Duration = Duration::from_secs(60);

/// Which game is meant. Only its owner's connection is ever given one to sit down with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ticket {
    pub(crate) account: i64,
    pub(crate) kind: Kind,
}

/// A line in the list of live games.
#[derive(Clone)]
pub(crate) struct Brief {
    pub(crate) player: Arc<str>,
    pub(crate) kind: Kind,
    pub(crate) content: &'static Content,
    pub(crate) role: &'static str,
    pub(crate) depth: Depth,
    pub(crate) turn: Turn,
    pub(crate) last_key: Instant,
}

pub(super) struct Table {
    pub(super) ticket: Ticket,
    pub(super) frames: watch::Sender<Frame>,
    /// There is none until the hero is chosen.
    pub(super) brief: Mutex<Option<Brief>>,
    calls: Sender<Call>,
}

pub(super) enum Call {
    /// Whoever sat there before is sent away.
    Sit(Player),
    Input {
        player: u64,
        input: Input,
        arrived: Instant,
    },
    Leave {
        player: u64,
    },
    /// A spectator has come.
    Show,
    PutAway(Farewell),
}

pub(super) struct Player {
    pub(super) id: u64,
    pub(super) face: Box<dyn Face>,
    pub(super) farewell: oneshot::Sender<Farewell>,
}

/// A connection's end of a seat. Dropping it leaves the table.
pub(crate) struct Place {
    pub(crate) player: u64,
    pub(crate) farewell: oneshot::Receiver<Farewell>,
    /// Only for one who asked for them, since drawing them takes time.
    pub(crate) frames: Option<watch::Receiver<Frame>>,
    calls: Sender<Call>,
}

impl Place {
    pub(crate) fn send(&self, input: Input) {
        _ = self.calls.send(Call::Input { player: self.player, input, arrived: Instant::now() });
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        _ = self.calls.send(Call::Leave { player: self.player });
    }
}

#[derive(Default)]
pub(crate) struct Hall(Mutex<Tables>);

#[derive(Default)]
struct Tables {
    all: HashMap<Ticket, Arc<Table>>,
    players_seen: u64,
    is_closing: bool,
}

impl Server {
    pub(crate) fn sit(
        self: &Arc<Self>,
        ticket: Ticket,
        face: Box<dyn Face>,
        reads_frames: bool,
    ) -> Result<Place, Farewell> {
        let mut tables = locked(&self.hall.0);
        if tables.is_closing {
            return Err(Farewell::stopping());
        }
        if !tables.all.contains_key(&ticket) {
            self.unless(tables.all.len() < self.config.max_games, Refusal::Games(self.config.max_games))?;
            tables.all.insert(ticket, self.set_table(ticket)?);
        }
        tables.players_seen += 1;
        let (table, id, (sender, farewell)) = (&tables.all[&ticket], tables.players_seen, oneshot::channel());
        let frames = reads_frames.then(|| table.frames.subscribe());
        _ = table.calls.send(Call::Sit(Player { id, face, farewell: sender }));
        Ok(Place { player: id, farewell, frames, calls: table.calls.clone() })
    }

    fn set_table(self: &Arc<Self>, ticket: Ticket) -> Result<Arc<Table>, Error> {
        let (sender, calls) = channel();
        let table =
            Arc::new(Table { ticket, frames: watch::Sender::default(), brief: Mutex::default(), calls: sender });
        let (server, own) = (self.clone(), table.clone());
        let thread = std::thread::Builder::new().name("game".to_owned()).stack_size(STACK_BYTES);
        let started = thread.spawn(move || {
            while let Some(player) = server.hall.next_player(own.ticket, &calls) {
                table::host(&server, &own, &calls, player);
            }
        });
        started.map(|_| table).map_err(Error::in_trying("start a game's thread"))
    }
}

impl Hall {
    /// Whoever came while the last sitting was ending. With no one, the table is cleared away before anyone can.
    fn next_player(&self, ticket: Ticket, calls: &Receiver<Call>) -> Option<Player> {
        let mut tables = locked(&self.0);
        for call in calls.try_iter() {
            match call {
                Call::Sit(player) if tables.is_closing => _ = player.farewell.send(Farewell::stopping()),
                Call::Sit(player) => return Some(player),
                _ => {}
            }
        }
        tables.all.remove(&ticket);
        None
    }

    pub(crate) fn watch(&self, ticket: Ticket) -> Option<watch::Receiver<Frame>> {
        let table = locked(&self.0).all.get(&ticket)?.clone();
        let frames = table.frames.subscribe();
        table.calls.send(Call::Show).ok().map(|()| frames)
    }

    /// The most lately played first.
    pub(crate) fn briefs(&self) -> Vec<Brief> {
        let mut briefs: Vec<_> =
            locked(&self.0).all.values().filter_map(|table| locked(&table.brief).clone()).collect();
        briefs.sort_by_key(|brief| std::cmp::Reverse(brief.last_key));
        briefs
    }

    pub(crate) fn count(&self) -> usize {
        locked(&self.0).all.len()
    }

    /// Saves and unloads a player's games, and sends away whoever is playing them.
    pub(crate) fn put_away(&self, account: i64) {
        let (tables, text) = (locked(&self.0), "Your account has changed, so your game is saved.");
        for table in [Kind::Own, Kind::Daily].iter().filter_map(|&kind| tables.all.get(&Ticket { account, kind })) {
            _ = table.calls.send(Call::PutAway(Farewell::new(Reason::Saved, text)));
        }
    }

    /// Saves every game, and lets no other be loaded.
    pub(crate) async fn close(&self) {
        {
            let mut tables = locked(&self.0);
            tables.is_closing = true;
            tables.all.values().for_each(|table| _ = table.calls.send(Call::PutAway(Farewell::stopping())));
        }
        let began = Instant::now();
        while self.count() > 0 && began.elapsed() < LONGEST_CLOSING {
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }
}
