//! A million random keys, over many seeds and heroes, in and out of wizard mode; and more with each set of packs.
//!
//! `RANDOM_PLAY_SEED=N` plays that one game again, and `RANDOM_PLAY_KEYS=N` types that many with each set of packs.

#[path = "../../../rules/tests/scenarios/editions.rs"]
mod editions;
mod typist;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use luckstone_env::{Arrays, Episode, Key, Observations, Observer};
use luckstone_runner::{Crash, Setup, Snapshot, Stepper, Timeline, calendar_of_seed};
use luckstone_store::{Saved, Times};
use luckstone_tty::{Options, ROWS, Screen};
use luckstone_world::{Seeds, World};
use strum::IntoEnumIterator;

use editions::EDITIONS;
use typist::Typist;

const TOTAL_KEYS: usize = 1_000_000;
const KEYS_PER_EDITION: usize = 40_000;
/// The games of each edition begin at another multiple of this; the classic game's at 0.
const SEEDS_PER_EDITION: u64 = 1_000_000;
const KEYS_PER_GAME: usize = 4_000;
const KEYS_PER_CHECK: usize = 101;
const KEYS_PER_SAVE: usize = 1_300;
/// How long a game that has been saved and loaded is played beside the original.
const KEYS_PER_TWIN: usize = 200;
const THREADS: usize = 2;
const OPTIONS: [&str; 4] = [
    "name:A-@,time,showexp,showscore",
    "name:B-@,playmode:debug,time,hilite_pet",
    "name:C,!autopickup,pettype:none,!verbose",
    "name:D-@,playmode:debug,!autopickup,mention_walls,disclose:+i +a +v +g +c +o",
];

type Failure = Box<dyn std::error::Error>;

#[test]
fn random_play_breaks_nothing() {
    if let Ok(seed) = std::env::var("RANDOM_PLAY_SEED") {
        return assert_eq!(Trial::run(seed.parse().unwrap()).1, None);
    }
    soak(0, TOTAL_KEYS);
}

#[test]
fn nor_does_it_with_each_pack_and_with_all_that_combine() {
    let keys = std::env::var("RANDOM_PLAY_KEYS").map_or(KEYS_PER_EDITION, |keys| keys.parse().unwrap());
    (1..=EDITIONS.len() as u64).for_each(|edition| soak(edition * SEEDS_PER_EDITION, keys));
}

fn soak(first_seed: u64, total_keys: usize) {
    let (next_seed, keys) = (AtomicU64::new(first_seed), AtomicUsize::new(0));
    let play = || {
        let games = std::iter::from_fn(|| (keys.load(Relaxed) < total_keys).then(|| next_seed.fetch_add(1, Relaxed)));
        let outcomes = games.map(Trial::run).inspect(|(typed, _)| _ = keys.fetch_add(*typed + 1, Relaxed));
        outcomes.filter_map(|(_, failure)| failure).take(20).collect::<Vec<_>>()
    };
    let failures = std::thread::scope(|scope| [(); THREADS].map(|()| scope.spawn(play)).map(|run| run.join().unwrap()));
    assert!(failures.iter().all(Vec::is_empty), "{}", failures.concat().join("\n"));
}

struct Trial {
    seed: u64,
    typed: Vec<u8>,
}

impl Trial {
    /// Returns how many keys were typed, and what went wrong.
    fn run(seed: u64) -> (usize, Option<String>) {
        let mut trial = Self { seed, typed: Vec::new() };
        let outcome = Crash::catch(|| trial.play()).unwrap_or_else(|crash| Err(crash.into()));
        let last_keys = trial.typed[trial.typed.len().saturating_sub(40)..].escape_ascii();
        let failure =
            outcome.err().map(|error| format!("seed {seed}, key {} of …{last_keys}: {error}", trial.typed.len()));
        (trial.typed.len(), failure)
    }

    fn play(&mut self) -> Result<(), Failure> {
        let (mut game, mut typist) = (Timeline::begin(self.setup())?, Typist::new(self.seed));
        let seen = Observations::all();
        let mut observer = Observer::new(&seen);
        let mut twin: Option<(Timeline, usize)> = None;
        let (mut next_check, mut next_save) = (0, KEYS_PER_TWIN);
        for count in 0..KEYS_PER_GAME {
            observer.observe(&mut game, &seen);
            if count % KEYS_PER_CHECK == 0 {
                compare_with_full_redraw(&mut game, &seen)?;
            }
            if let Some(session) = game.game().session() {
                if count >= next_check {
                    session.world.check_invariants()?;
                    next_check = count + KEYS_PER_CHECK;
                }
                if let Some((twin, _)) = twin.take_if(|(_, until)| count >= *until) {
                    require_same(game.game(), twin.game(), "a stored snapshot led to another future")?;
                }
            }
            if twin.is_none() && count >= next_save {
                let snapshot = Snapshot::from_bytes(&game.snapshot()?.to_bytes()?, &self.setup().options)?;
                twin = Some((Timeline::resume(&snapshot)?, count + KEYS_PER_TWIN));
                next_save = count + KEYS_PER_SAVE;
            }
            let Some((world, tty)) = game.game().peek().filter(|_| !game.game().is_over()) else { break };
            let key = typist.key(world, tty, game.game().session().is_some());
            self.typed.push(key);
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
        let edition =
            (self.seed / SEEDS_PER_EDITION).checked_sub(1).map_or("classic", |index| EDITIONS[index as usize]);
        edition.split(',').for_each(|pack| options.apply(&format!("pack:{pack}")).unwrap());
        options.apply_list(OPTIONS[self.seed as usize % OPTIONS.len()]).and_then(|()| options.settle()).unwrap();
        options.settings.calendar = calendar_of_seed(self.seed);
        Setup::new(options, Seeds::all(self.seed))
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
