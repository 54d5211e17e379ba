//! One sitting: a game begun or resumed, and played until it is saved or over.

use std::hash::{BuildHasher, RandomState};

use chrono::Utc;
use luckstone_content::Content;
use luckstone_rules::Player;
use luckstone_runner::{Crash, Flow, Session, Setup, calendar_now, calendar_of_seed};
use luckstone_store::{Playground, Saved, Score, StoreError, Times};
use luckstone_tty::{Console, Host, Options, Tty};
use luckstone_world::{Seeds, World};

use crate::Failure;
use crate::arguments::{Arguments, settle_name};
use crate::terminal::{self, Terminal};

struct Sitting {
    playground: Playground,
    terminal: Terminal,
    /// As they were when it began, which was at `stopped`.
    times: Times,
}

/// Returns what to print once the terminal is given back.
pub(crate) fn play(arguments: &Arguments) -> Result<Vec<String>, Failure> {
    let content = Content::classic();
    let mut options = arguments.options(content)?;
    terminal::check()?;
    let playground = Playground::open(&arguments.folder()?)?;
    settle_name(&mut options, content)?;
    let saved = playground.load(content, options.hero_name())?;

    let now = Utc::now().timestamp();
    let earlier = saved.as_ref().map_or(Times { started: now, ..Times::default() }, |saved| saved.times);
    let mut sitting = Sitting { playground, terminal: Terminal::open()?, times: Times { stopped: now, ..earlier } };
    let session = match saved {
        Some(saved) => Some(sitting.resume(saved.world, &options)),
        None => sitting.begin(options, arguments.seed),
    };
    session.map_or(Ok(Vec::new()), |session| sitting.play(session))
}

impl Sitting {
    fn begin(&mut self, mut options: Options, seed: Option<u64>) -> Option<Session> {
        options.settings.calendar = seed.map_or_else(calendar_now, calendar_of_seed);
        let seeds = Seeds::all(seed.unwrap_or_else(|| RandomState::new().hash_one(self.times.started)));
        Session::begin(Setup { host: Host::Person, ..Setup::new(options, seeds) }, &mut self.terminal)
    }

    fn resume(&mut self, mut world: World, options: &Options) -> Session {
        world.settings.calendar = calendar_now();
        Session::resume(world, Tty::new(options.preferences, Host::Person), &mut self.terminal)
    }

    fn play(&mut self, mut session: Session) -> Result<Vec<String>, Failure> {
        loop {
            let before = session.world.clone();
            let flow = Crash::catch(|| session.play_command(&mut self.terminal));
            let flow = flow.map_err(|crash| self.rescue(&before, &crash))?;
            if flow == Flow::Over {
                return Ok(self.playground.conclude(&Score::of(&session.world, self.times_now()))?);
            }
            if flow == Flow::Save || self.terminal.is_closed() {
                match self.save(&session.world) {
                    Ok(()) => return Ok(vec!["Be seeing you...".to_owned()]),
                    Err(error) if self.terminal.is_closed() => return Err(error.into()),
                    Err(error) => {
                        let complaint = format!("Not saved: {error}.");
                        Console::new(&mut session.tty, &mut self.terminal).message(&mut session.world, &complaint);
                    }
                }
            }
        }
    }

    /// Saves the game as it was before the command that crashed.
    fn rescue(&self, before: &World, crash: &Crash) -> String {
        match self.save(before) {
            Ok(()) => format!("{crash}. It is saved as it was before your last command"),
            Err(error) => format!("{crash}, and {error}"),
        }
    }

    fn save(&self, world: &World) -> Result<(), StoreError> {
        self.playground.save(&Saved::new(world.clone(), self.times_now()))
    }

    fn times_now(&self) -> Times {
        let Times { started, stopped, played } = self.times;
        let now = Utc::now().timestamp();
        Times { started, stopped: now, played: played + (now - stopped).max(0) }
    }
}
