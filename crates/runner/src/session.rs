//! A game and its terminal, played one command at a time by a source of keys that may block.

use luckstone_content::Content;
use luckstone_rules::{Order, Session as Occasion, commands, new_game, play, welcome};
use luckstone_tty::{Console, ENTER, ESCAPE, Host, Keys, Options, Request, Tty};
use luckstone_world::{Seeds, World};

/// All that a new game depends on.
#[derive(Clone, Debug)]
pub struct Setup {
    pub content: &'static Content,
    pub options: Options,
    pub seeds: Seeds,
    pub host: Host,
    /// Granted before play begins, in wizard mode.
    pub wishes: Vec<String>,
}

impl Setup {
    /// The classic game, for a program to play.
    pub fn new(options: Options, seeds: Seeds) -> Self {
        Self { content: Content::classic(), options, seeds, host: Host::Program, wishes: Vec::new() }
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
        let Setup { content, options, seeds, host, wishes } = setup;
        let mut tty = Tty::new(options.preferences, host);
        let identity = Console::new(&mut tty, keys).choose_hero(content, &options, seeds.game)?;
        let mut world = new_game(content, options.settings, seeds, identity);
        for wish in &wishes {
            grant_unseen(&mut world, &tty, wish);
        }
        Some(Session { world, tty }.greeted(Occasion::New, keys))
    }

    /// Takes up a saved game.
    pub fn resume(world: World, tty: Tty, keys: &mut dyn Keys) -> Session {
        Session { world, tty }.greeted(Occasion::Resumed, keys)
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

    fn greeted(mut self, occasion: Occasion, keys: &mut dyn Keys) -> Session {
        welcome(&mut self.world, &mut Console::new(&mut self.tty, keys), occasion);
        self.world.refresh_view();
        self
    }
}

/// Makes a wish on a terminal that no one is watching.
fn grant_unseen(world: &mut World, tty: &Tty, wish: &str) {
    if let Some(command) = commands().find(|command| command.name == "wizwish") {
        let mut typist = LineTypist(wish.bytes().chain([ENTER]));
        play(world, &mut Console::new(&mut tty.clone(), &mut typist), Order::Command { command, count: None });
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
