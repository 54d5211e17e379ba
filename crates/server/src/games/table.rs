//! One sitting on the server: the player's game is found, played until they go, and put away.

use std::sync::mpsc::Receiver;

use luckstone_runner::{Crash, Parting, Setup, Sitting};
use luckstone_store::{Opened, Slot};

use super::chair::Chair;
use super::hall::{Call, Player, Table, Ticket};
use super::{Farewell, Reason, options};
use crate::accounts::Denial;
use crate::database::Game;
use crate::{Error, Server, locked};

pub(super) fn host(server: &Server, table: &Table, calls: &Receiver<Call>, player: Player) {
    let _span = tracing::info_span!("game", account = table.ticket.account, kind = table.ticket.kind.name()).entered();
    let mut chair = Chair::new(server, table, calls, player);
    let outcome = Crash::catch(|| play(server, table.ticket, &mut chair));
    let outcome = outcome.unwrap_or_else(|crash| Err(Error::Unusable(crash.to_string()).into()));
    if matches!(outcome, Err(Denial::Failure)) {
        server.metrics.failures.inc();
    }
    *locked(&table.brief) = None;
    chair.send_away(outcome.unwrap_or_else(Farewell::from));
}

fn play(server: &Server, ticket: Ticket, chair: &mut Chair) -> Result<Farewell, Denial> {
    let account = server.database.account(ticket.account)?;
    let (game, slot, opened) = find_game(server, ticket)?;
    let (options, seed) = (options::for_game(&account, ticket.kind)?, server.config.seed.or(game.seed));
    let is_newcomer = server.playground.first_kept("dumplog", &account.name).is_none();
    let setup = Setup { is_newcomer, ..Setup::for_person(options, seed, opened.is_some()) };
    tracing::info!(player = account.name, game = game.id, is_resumed = opened.is_some(), "loaded");
    chair.take_up(game.id, &account.name, opened.as_ref().map_or_else(crate::now, |it| it.saved.times.started));
    let parting = Sitting::play(slot, opened, setup, server.config.build, chair)?;
    tracing::info!(game = game.id, is_over = matches!(parting, Parting::Over(_)), "unloaded");
    Ok(match parting {
        Parting::Saved => chair.why_it_left().unwrap_or_else(Farewell::saved),
        Parting::NotBegun => {
            server.database.forget_game(game.id)?;
            server.playground.retire(&Game::slot_name(game.id));
            let reason = chair.why_it_left().map_or(Reason::Saved, |farewell| farewell.reason);
            Farewell::new(reason, "No game was begun.")
        }
        Parting::Over(scores) => {
            close(server, game.id)?;
            Farewell { game: Some(game.id), scores, ..Farewell::new(Reason::Over, "The game is over.") }
        }
    })
}

fn find_game(server: &Server, ticket: Ticket) -> Result<(Game, Slot, Option<Opened>), Denial> {
    loop {
        let played = || Denial::Mistake("You have played today's dungeon. The next opens at midnight UTC.".to_owned());
        let game = server.database.open_game(ticket.account, ticket.kind)?.ok_or_else(played)?;
        let mut slot = server.playground.claim(&Game::slot_name(game.id))?;
        match slot.load()? {
            // The server died just as this one ended.
            None if game.is_scored => close(server, game.id)?,
            opened => return Ok((game, slot, opened)),
        }
    }
}

fn close(server: &Server, game: i64) -> Result<(), Denial> {
    server.playground.retire(&Game::slot_name(game));
    Ok(server.database.close_game(game)?)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::Duration;

    use luckstone_tty::{ESCAPE, Gesture, Presenter, Tty};
    use luckstone_world::{Turn, World};

    use super::super::{Face, Input, Place};
    use super::*;
    use crate::Config;
    use crate::database::Kind;

    /// It panics whenever it is shown a turn past the one given.
    struct Brittle(Presenter, Turn);

    impl Face for Brittle {
        fn presenter(&mut self, _: &Tty) -> &mut Presenter {
            &mut self.0
        }

        fn show(&mut self, _: &Tty, world: Option<&World>) -> bool {
            assert!(world.is_none_or(|world| world.turn <= self.1), "the test's own panic");
            true
        }
    }

    /// Returns the turn after those keys; `None` if the sitting ended first.
    async fn turn_after(place: &mut Place, keys: &[u8]) -> Option<Turn> {
        let frames = place.frames.as_ref().unwrap();
        let done = Some(frames.borrow().clone()).filter(|it| it.player == place.player).map_or(0, |it| it.answered);
        keys.iter().for_each(|&key| place.send(Input::Gesture(Gesture::Key(key))));
        let is_due = |frame: &super::super::Frame| frame.answered == done + keys.len() as u64;
        Some(place.frames.as_mut().unwrap().wait_for(is_due).await.ok()?.sketch.vitals.as_ref()?.turn)
    }

    #[tokio::test]
    async fn a_panic_ends_one_sitting_and_loses_no_game() {
        let (folder, anywhere) = (tempfile::tempdir().unwrap(), ([127, 0, 0, 1], 0).into());
        let config = Config {
            folder: folder.path().into(),
            http: anywhere,
            ssh: anywhere,
            public_url: None,
            max_connections: 9,
            max_per_address: 9,
            max_games: 9,
            patience: Duration::from_secs(600),
            seed: Some(1),
            build: 1,
        };
        let server = Arc::new(Server::open(config).unwrap());
        let [unlucky, lucky] = [(); 2].map(|()| server.database.add_guest().unwrap());
        let sit = |account, last_turn| {
            let face = Box::new(Brittle(Presenter::without_output(), last_turn));
            server.sit(Ticket { account, kind: Kind::Daily }, face, true).unwrap()
        };
        let (mut first, mut second) = (sit(unlucky, Turn::MAX), sit(lucky, Turn::MAX));
        let opening = [ESCAPE, ESCAPE, ESCAPE, b's', ESCAPE, b's', ESCAPE];
        let reached = turn_after(&mut first, &opening).await.unwrap();
        assert_eq!(turn_after(&mut second, &opening).await, Some(reached));

        let mut broken = sit(unlucky, 0);
        assert_eq!(turn_after(&mut broken, b"s").await, None);
        assert_eq!((&mut broken.farewell).await.unwrap(), Denial::Failure.into());
        assert!(turn_after(&mut second, b"s\x1bs\x1b").await > Some(reached));
        assert_eq!(turn_after(&mut sit(unlucky, Turn::MAX), &[ESCAPE]).await, Some(reached));
        server.hall.close().await;
    }
}
