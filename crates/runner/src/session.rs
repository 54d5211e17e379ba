//! A game and its terminal, played one command at a time by a source of keys that may block.

use std::hash::{BuildHasher, RandomState};

use luckstone_rules::{Order, Session as Occasion, add_to_kit, commands, new_game_at, play, welcome};
use luckstone_store::{Saved, Times};
use luckstone_tty::{Console, ENTER, ESCAPE, Host, Keys, Options, Preferences, Request, Tty};
use luckstone_world::{Depth, Seeds, World};

use crate::calendar::{calendar_now, calendar_of_seed};

/// All that a new game depends on.
#[derive(Clone, Debug)]
pub struct Setup {
    pub options: Options,
    pub seeds: Seeds,
    pub host: Host,
    /// Granted before play begins, in wizard mode.
    pub wishes: Vec<String>,
    /// Wishes that are added to the hero's kit, in any mode.
    pub kit: Vec<String>,
    pub depth: Depth,
    /// The player is shown the keys to begin with.
    pub is_newcomer: bool,
}

impl Setup {
    /// For a program to play.
    pub fn new(options: Options, seeds: Seeds) -> Self {
        Self { options, seeds, host: Host::Program, wishes: Vec::new(), kit: Vec::new(), depth: 1, is_newcomer: false }
    }

    /// A seed that is given fixes a new game's date too. Without one, the game is unlike any other.
    pub fn for_person(mut options: Options, seed: Option<u64>, is_resumed: bool) -> Self {
        options.settings.calendar = seed.filter(|_| !is_resumed).map_or_else(calendar_now, calendar_of_seed);
        let seeds = Seeds::all(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        Self { host: Host::Person, ..Self::new(options, seeds) }
    }
}

/// A game between two commands: plain data.
#[derive(Clone, Debug)]
pub struct Session {
    pub world: World,
    pub tty: Tty,
}

/// What comes after a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Save,
    Over,
}

impl Session {
    /// Chooses the hero, makes the world and greets the player; `None` if they quit first.
    pub fn begin(setup: Setup, keys: &mut dyn Keys) -> Option<Session> {
        let Setup { mut options, seeds, host, wishes, kit, depth, is_newcomer } = setup;
        let mut tty = Tty::new(options.preferences, host);
        options.dress(&mut tty);
        let identity = Console::new(&mut tty, keys).choose_hero(&mut options, seeds.game)?;
        let mut world = new_game_at(options.content(), options.settings, seeds, identity, depth);
        kit.iter().for_each(|wish| _ = add_to_kit(&mut world, wish));
        for wish in &wishes {
            grant_unseen(&mut world, &tty, wish);
        }
        if is_newcomer {
            tty.show_first_keys();
        }
        let mut session = Session { world, tty };
        session.greet(Occasion::New, keys);
        Some(session)
    }

    pub(crate) fn to_saved(&self, times: Times, build: u32, bookmark: u64) -> Saved {
        let terminal = rmp_serde::to_vec(&self.tty.memento()).unwrap_or_default();
        Saved { times, world: self.world.clone(), build, terminal, bookmark }
    }

    /// The preferences are for when the saved terminal cannot be read.
    pub(crate) fn from_saved(saved: Saved, preferences: Preferences, host: Host) -> Session {
        let tty = rmp_serde::from_slice(&saved.terminal).map(|memento| Tty::from_memento(memento, host));
        Session { world: saved.world, tty: tty.unwrap_or_else(|_| Tty::new(preferences, host)) }
    }

    /// Reads one command and carries it out.
    #[inline]
    pub fn play_command(&mut self, keys: &mut dyn Keys) -> Flow {
        let mut console = Console::new(&mut self.tty, keys);
        match console.read_request(&mut self.world) {
            Request::Play(order) => play(&mut self.world, &mut console, order),
            Request::Save => return Flow::Save,
            Request::Nothing => {}
        }
        if self.world.is_over() { Flow::Over } else { Flow::Continue }
    }

    pub(crate) fn greet(&mut self, occasion: Occasion, keys: &mut dyn Keys) {
        welcome(&mut self.world, &mut Console::new(&mut self.tty, keys), occasion);
        self.world.refresh_view();
    }
}

/// Makes a wish on a terminal that no one is watching.
fn grant_unseen(world: &mut World, tty: &Tty, wish: &str) {
    if let Some(command) = commands().find(|command| command.name == "wizwish") {
        let mut typist = LineTypist(wish.bytes().chain([ENTER]));
        play(
            world,
            &mut Console::new(&mut tty.clone(), &mut typist),
            Order::Command { command, count: None, is_careful: false },
        );
    }
}

/// Answers a request for a line, and backs out of everything else.
struct LineTypist<I>(I);

impl<I: Iterator<Item = u8>> Keys for LineTypist<I> {
    fn next(&mut self, _: Option<&mut World>, tty: &Tty) -> u8 {
        let waiting = tty.waiting();
        if waiting.for_line && !waiting.for_reader { self.0.next().unwrap_or(ESCAPE) } else { ESCAPE }
    }
}
