//! The seat at a table, which one connection after another may take while the game goes on.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use luckstone_rules::final_score;
use luckstone_runner::{Seat, calling};
use luckstone_store::Times;
use luckstone_tty::{Options, Sketcher, Tty};
use luckstone_world::{Fate, HERO, Mode, World};

use super::chronicle::Chronicle;
use super::hall::{Brief, Call, Player, Table};
use super::{Farewell, Frame, Input, MAX_OPTIONS_BYTES, Reason};
use crate::accounts::Denial;
use crate::database::Outcome;
use crate::{Server, locked};

/// How long a game stays loaded after its connection has dropped.
const LINGERING: Duration = Duration::from_secs(60);

pub(super) struct Chair<'a> {
    server: &'a Server,
    table: &'a Table,
    calls: &'a Receiver<Call>,
    player: Option<Player>,
    game: i64,
    name: Arc<str>,
    sketcher: Sketcher,
    chronicle: Chronicle,
    answered: u64,
    /// When the input arrived that is yet to be answered.
    pending: Option<Instant>,
    /// The last input, or the player's coming or going.
    last_stirred: Instant,
    departure: Option<Farewell>,
}

impl<'a> Chair<'a> {
    pub(super) fn new(server: &'a Server, table: &'a Table, calls: &'a Receiver<Call>, player: Player) -> Self {
        let (game, name, sketcher, chronicle, answered, pending, departure) = Default::default();
        let (player, last_stirred) = (Some(player), Instant::now());
        Self {
            server,
            table,
            calls,
            player,
            game,
            name,
            sketcher,
            chronicle,
            answered,
            pending,
            last_stirred,
            departure,
        }
    }

    /// `started` is a Unix time.
    pub(super) fn take_up(&mut self, game: i64, name: &str, started: i64) {
        (self.game, self.name, self.chronicle) = (game, name.into(), Chronicle::since(started));
    }

    /// Unless the player asked for it.
    pub(super) fn why_it_left(&mut self) -> Option<Farewell> {
        self.departure.take()
    }

    pub(super) fn send_away(&mut self, farewell: Farewell) {
        if let Some(player) = self.player.take() {
            _ = player.farewell.send(farewell);
        }
    }

    fn present(&mut self, mut world: Option<&mut World>, tty: &Tty) {
        if self.player.as_mut().is_some_and(|player| !player.face.show(tty, world.as_deref())) {
            self.send_away(Farewell::new(Reason::Refused, "Your connection fell too far behind. Your game is safe."));
        }
        if self.table.frames.receiver_count() > 0 {
            let player = self.player.as_mut().map(|player| (player.id, player.face.presenter(tty).focus()));
            let (player, focus) = player.unwrap_or_default();
            let sketch = self.sketcher.sketch(tty, world.as_deref_mut(), focus);
            self.table.frames.send_replace(Frame { sketch, player, answered: self.answered });
        }
        if let Some(arrived) = self.pending.take() {
            self.server.metrics.answers.observe(arrived.elapsed().as_secs_f64());
        }
        *locked(&self.table.brief) = world.map(|world| Brief {
            player: self.name.clone(),
            kind: self.table.ticket.kind,
            content: world.content,
            role: world.role().title(world[HERO].gender),
            depth: world.depth(),
            turn: world.turn,
            last_key: self.last_stirred,
        });
    }

    fn is_playing(&self, player: u64) -> bool {
        self.player.as_ref().is_some_and(|seated| seated.id == player)
    }

    fn next_call(&self) -> Call {
        let patience = self.server.config.patience.min(if self.player.is_some() { Duration::MAX } else { LINGERING });
        let idle = || Call::PutAway(Farewell::new(Reason::Saved, "You were idle, so your game is saved."));
        self.calls.recv_timeout(patience.saturating_sub(self.last_stirred.elapsed())).unwrap_or_else(|_| idle())
    }

    fn key_for(&mut self, input: Input, world: Option<&World>, tty: &Tty) -> Option<u8> {
        let face = &mut self.player.as_mut()?.face;
        match input {
            Input::Gesture(gesture) => face.presenter(tty).key_for(gesture, tty, world),
            Input::Command(name) => face.presenter(tty).key_for_command(&name, tty),
            Input::Carried(letter) => face.presenter(tty).key_for_carried(letter, tty),
            Input::Resize(size) => {
                face.resize(size);
                None
            }
        }
    }
}

impl Seat for Chair<'_> {
    fn show(&mut self, world: Option<&mut World>, tty: &Tty) {
        if self.player.as_mut().is_none_or(|player| player.face.presenter(tty).shows_early()) {
            self.present(world, tty);
        }
    }

    fn key(&mut self, mut world: Option<&mut World>, tty: &Tty) -> Option<u8> {
        world.iter().for_each(|world| self.chronicle.follow(self.server, world, tty));
        if let Some(key) = self.player.as_mut().and_then(|player| player.face.presenter(tty).key_due(tty)) {
            return Some(key);
        }
        while self.departure.is_none() {
            self.present(world.as_deref_mut(), tty);
            match self.next_call() {
                Call::Input { player, input, arrived } if self.is_playing(player) => {
                    (self.answered, self.pending, self.last_stirred) = (self.answered + 1, Some(arrived), arrived);
                    if let Some(key) = self.key_for(input, world.as_deref(), tty) {
                        return Some(key);
                    }
                }
                Call::Sit(player) => {
                    self.send_away(Farewell::new(Reason::Refused, "Your game has been taken up somewhere else."));
                    (self.player, self.answered, self.last_stirred) = (Some(player), 0, Instant::now());
                }
                Call::Leave { player } if self.is_playing(player) => {
                    (self.player, self.last_stirred) = (None, Instant::now());
                }
                Call::PutAway(farewell) => self.departure = Some(farewell),
                Call::Input { .. } | Call::Leave { .. } | Call::Show => {}
            }
        }
        None
    }

    fn wipe(&mut self) {
        self.sketcher = Sketcher::default();
    }

    fn keep_options(&mut self, changes: &[String]) -> Result<String, String> {
        let (database, account) = (&self.server.database, self.table.ticket.account);
        let keep = || {
            let text = Options::amend_file(&database.account(account)?.options, changes);
            if text.len() > MAX_OPTIONS_BYTES {
                return Err(Denial::Mistake(format!("options are limited to {MAX_OPTIONS_BYTES} bytes")));
            }
            Ok(database.set_options(account, &text)?)
        };
        keep().map(|()| "your account".to_owned()).map_err(|denial| denial.to_string())
    }

    fn note_ending(&mut self, world: &World, times: Times, dumplog: Option<&Path>) {
        let Server { database, config, metrics, .. } = self.server;
        let outcome = Outcome {
            packs: world.content.edition(),
            role: world.role().name.clone(),
            hero: calling(world),
            points: final_score(world).try_into().unwrap_or(i64::MAX),
            deepest: world.hero.record.deepest,
            turns: world.turn,
            death: world.ending.as_ref().map(|ending| ending.epitaph.clone()).unwrap_or_default(),
            is_win: world.ending.as_ref().is_some_and(|ending| ending.fate == Fate::Ascended),
            is_ranked: world.settings.mode == Mode::Normal,
            ended: times.stopped,
            dumplog: dumplog.and_then(|path| Some(path.strip_prefix(&config.folder).ok()?.to_str()?.to_owned())),
        };
        if let Err(error) = database.enter_score(self.game, &outcome) {
            tracing::error!(%error, game = self.game, "the score is only in the xlogfile");
        }
        metrics.finished.inc();
        self.chronicle.conclude(self.server, world, self.game);
    }
}
