//! A million random keys, over many seeds and heroes, in and out of wizard mode; and more with each set of packs.
//!
//! `RANDOM_PLAY_TIMES=N` types N times as many, `RANDOM_PLAY_FROM=N` leaves out the first N games of each set, and
//! `RANDOM_PLAY_SEED=N` plays that one game again, with its messages shown and every command checked.

#[path = "../../../rules/tests/scenarios/editions.rs"]
mod editions;
mod tally;
mod typist;

use std::ops::RangeInclusive;

use luckstone_env::{Arrays, Episode, Key, Observations, Observer};
use luckstone_runner::{Crash, Setup, Snapshot, Stepper, Timeline, calendar_of_seed};
use luckstone_store::{Saved, Times};
use luckstone_tty::{Options, ROWS, Screen};
use luckstone_world::{Depth, Seeds, World};
use strum::IntoEnumIterator;

use editions::EDITIONS;
use tally::{Report, Tally};
use typist::Typist;

const CLASSIC_KEYS: u64 = 1_000_000;
const KEYS_PER_EDITION: u64 = 40_000;
/// The games of each edition begin at another multiple of this; the classic game's at 0.
const SEEDS_PER_EDITION: u64 = 1_000_000;
const KEYS_PER_GAME: usize = 4_000;
const KEYS_PER_CHECK: usize = 101;
const KEYS_PER_SAVE: usize = 1_300;
/// How long a game that has been saved and loaded is played beside the original.
const KEYS_PER_TWIN: usize = 200;
const DEEPEST_START: u64 = 25;
const OPTIONS: [&str; 4] = [
    "name:A-@,time,showexp,showscore",
    "name:B-@,playmode:debug,time,hilite_pet",
    "name:C,!autopickup,pettype:none,!verbose",
    "name:D-@,playmode:debug,!autopickup,mention_walls,disclose:+i +a +v +g +c +o",
];

type Failure = Box<dyn std::error::Error>;

#[test]
fn random_play_breaks_nothing() {
    match knob("RANDOM_PLAY_SEED") {
        Some(seed) => assert_eq!(Trial::run(seed).failure, None),
        None => soak(0..=0, CLASSIC_KEYS),
    }
}

#[test]
fn nor_does_it_with_each_pack_and_with_all_that_combine() {
    soak(1..=EDITIONS.len() as u64, KEYS_PER_EDITION);
}

fn knob(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().expect("it is a number"))
}

fn soak(editions: RangeInclusive<u64>, keys: u64) {
    let keys = keys * knob("RANDOM_PLAY_TIMES").unwrap_or(1);
    let mut failures = Vec::new();
    for edition in editions {
        let seeds = edition * SEEDS_PER_EDITION + knob("RANDOM_PLAY_FROM").unwrap_or(0)..;
        let tally = Tally::of(seeds, keys, Trial::run);
        println!("{}: {tally}", packs_of(edition));
        failures.extend(tally.failures);
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn packs_of(edition: u64) -> &'static str {
    edition.checked_sub(1).map_or("classic", |index| EDITIONS[index as usize])
}

struct Trial {
    seed: u64,
    typed: Vec<u8>,
    depths: Vec<i32>,
}

impl Trial {
    fn run(seed: u64) -> Report {
        let mut trial = Self { seed, typed: Vec::new(), depths: Vec::new() };
        let outcome = Crash::catch(|| trial.play()).unwrap_or_else(|crash| Err(crash.into()));
        let last_keys = trial.typed[trial.typed.len().saturating_sub(40)..].escape_ascii();
        let failure =
            outcome.err().map(|error| format!("seed {seed}, key {} of …{last_keys}: {error}", trial.typed.len()));
        Report { depths: trial.depths, failure }
    }

    fn play(&mut self) -> Result<(), Failure> {
        let (mut game, mut typist) = (Timeline::begin(self.setup())?, Typist::new(self.seed));
        let seen = Observations::all();
        let mut observer = Observer::new(&seen);
        let mut twin: Option<(Timeline, usize)> = None;
        let (mut next_check, mut next_save) = (0, KEYS_PER_TWIN);
        let is_traced = knob("RANDOM_PLAY_SEED").is_some();
        for count in 0..KEYS_PER_GAME {
            if let Some(session) = game.game().session() {
                if count >= next_check || is_traced {
                    session.world.check_invariants()?;
                    next_check = count + KEYS_PER_CHECK;
                }
                if let Some((twin, _)) = twin.take_if(|(_, until)| count >= *until) {
                    require_same(game.game(), twin.game(), "a stored snapshot led to another future")?;
                }
            }
            observer.observe(&mut game, &seen);
            if count % KEYS_PER_CHECK == 0 {
                compare_with_full_redraw(&mut game, &seen)?;
            }
            if twin.is_none() && count >= next_save {
                let snapshot = Snapshot::from_bytes(&game.snapshot()?.to_bytes()?, &self.setup().options)?;
                twin = Some((Timeline::resume(&snapshot)?, count + KEYS_PER_TWIN));
                next_save = count + KEYS_PER_SAVE;
            }
            let Some((world, tty)) = game.game().peek().filter(|_| !game.game().is_over()) else { break };
            let key = typist.key(world, tty, game.game().session().is_some());
            if is_traced {
                println!("{}  <- {}", tty.message(), key.escape_ascii());
            }
            self.typed.push(key);
            self.depths.push(world.map_or(0, World::depth));
            game.step(key)?;
            twin.iter_mut().try_for_each(|(twin, _)| twin.step(key))?;
        }
        if self.seed.is_multiple_of(5) { self.replay_unobserved(game.game()) } else { Ok(()) }
    }

    fn replay_unobserved(&self, original: &Stepper) -> Result<(), Failure> {
        let nothing = Observations::of(&[]);
        let mut replay = Episode::begin(self.setup(), &nothing)?;
        self.typed.iter().try_for_each(|&key| replay.step(key, &nothing).map(drop))?;
        require_same(original, replay.game(), "the same seed and keys gave another game")
    }

    fn setup(&self) -> Setup {
        let mut options = Options::default();
        packs_of(self.seed / SEEDS_PER_EDITION)
            .split(',')
            .for_each(|pack| options.apply(&format!("pack:{pack}")).unwrap());
        options.apply_list(OPTIONS[self.seed as usize % OPTIONS.len()]).and_then(|()| options.settle()).unwrap();
        options.settings.calendar = calendar_of_seed(self.seed);
        // Few random heroes get far by themselves, so some are put down deep.
        let depth = if self.seed.is_multiple_of(3) { 1 + (self.seed / 3 % DEEPEST_START) as Depth } else { 1 };
        Setup { depth, ..Setup::new(options, Seeds::all(self.seed)) }
    }
}

fn compare_with_full_redraw(game: &mut Timeline, seen: &Observations) -> Result<(), Failure> {
    let fresh = Observations::all();
    Observer::new(&fresh).observe(game, &fresh);
    let is_same = |key: Key| match key {
        // A description stands until its square is redrawn, so only where there is one must agree.
        Key::ScreenDescriptions => {
            let described = |arrays: &Observations| -> Vec<bool> {
                arrays.get(key).iter().step_by(key.shape()[2]).map(|first| first.get() != 0).collect()
            };
            described(seen) == described(&fresh)
        }
        _ => seen.get(key) == fresh.get(key),
    };
    match Key::iter().find(|&key| game.game().peek().is_some() && !is_same(key)) {
        Some(key) => {
            let byte = seen.get(key).iter().zip(fresh.get(key)).position(|(ours, theirs)| ours != theirs).unwrap_or(0);
            Err(format!("{key:?} differs from a full redraw at element {}", byte / key.element().1).into())
        }
        None => Ok(()),
    }
}

fn bytes_of(world: &World) -> Result<Vec<u8>, Failure> {
    Ok(Saved::new(world.clone(), Times::default()).to_bytes()?)
}

fn require_same(one: &Stepper, other: &Stepper, complaint: &str) -> Result<(), Failure> {
    let state = |game: &Stepper| {
        let (world, tty) = game.peek()?;
        // Only an episode posts the score list.
        let rows = if game.is_over() { 0 } else { ROWS };
        let screen = Screen::of(tty, world);
        Some((world.map(|world| bytes_of(world).ok()), (0..rows).map(|row| screen.text(row)).collect::<Vec<_>>()))
    };
    if state(one) == state(other) { Ok(()) } else { Err(complaint.into()) }
}
