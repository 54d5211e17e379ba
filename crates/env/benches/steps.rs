//! Steps a second with no Python in the way: `cargo bench -p luckstone-env`.
//!
//! A wanderer plays first, and only the replay of its keys is timed. Then a barracks is woken, with more and more
//! soldiers in it, to show what a turn costs for each.

use std::time::{Duration, Instant};

use luckstone_env::{Episode, Key, Observations};
use luckstone_runner::{Setup, Stepper};
use luckstone_tty::{ESCAPE, Options, key_for};
use luckstone_world::{Direction, HERO, Rect, Rng, Seeds, Terrain};

const GAMES: u64 = 200;
const KEYS_PER_GAME: usize = 2_000;
const ROUNDS: usize = 5;
const GARRISONS: [u32; 4] = [20, 40, 80, 160];
const SIEGES: u64 = 10;
const SIEGE_TURNS: u32 = 100;

fn main() {
    let games: Vec<(Setup, Vec<u8>)> = (0..GAMES).map(|seed| (setup(seed), wander(seed))).collect();
    let steps: usize = games.iter().map(|(_, keys)| keys.len()).sum();
    let sets = [
        ("nothing", Observations::of(&[])),
        ("glyphs, blstats, message", Observations::of(&[Key::Glyphs, Key::Blstats, Key::Message])),
        ("everything", Observations::all()),
    ];
    let mut unobserved = None;
    for (name, arrays) in sets {
        let (stepping, resetting) = (0..ROUNDS).map(|_| replay(&games, &arrays)).min().unwrap_or_default();
        let cost = stepping.div_duration_f64(*unobserved.get_or_insert(stepping));
        let (step_rate, reset_rate) = (steps as f64 / stepping.as_secs_f64(), GAMES as f64 / resetting.as_secs_f64());
        println!("observing {name:<25}{step_rate:>9.0} steps/s ({cost:.2}x the time){reset_rate:>7.0} resets/s");
    }
    let mut smallest = None;
    for soldiers in GARRISONS {
        let turn = (0..ROUNDS).map(|_| (0..SIEGES).map(|seed| siege(seed, soldiers)).sum::<Duration>()).min();
        let each = turn.unwrap_or_default().as_secs_f64() * 1e9 / f64::from(SIEGES as u32 * SIEGE_TURNS * soldiers);
        let cost = each / *smallest.get_or_insert(each);
        println!("a barracks of {soldiers:>3} soldiers{each:>9.0} ns a turn for each ({cost:.2}x the time)");
    }
}

/// The time that some turns take in a great hall of soldiers, all awake and after a hero who is healed every turn.
fn siege(seed: u64, soldiers: u32) -> Duration {
    let mut wizardly = setup(seed);
    wizardly.options.apply_list("playmode:debug,pettype:none").and_then(|()| wizardly.options.settle()).unwrap();
    wizardly.options.settings.spawn_monsters = false;
    let mut game = Stepper::begin(wizardly).unwrap();
    let type_keys = |game: &mut Stepper, keys: &str| {
        keys.bytes().for_each(|key| game.step(key).unwrap());
        while game.session().is_none() {
            game.step(ESCAPE).unwrap();
        }
    };
    type_keys(&mut game, "");
    let world = &mut game.session_mut().unwrap().world;
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    Rect::MAP.grown(-1).squares().for_each(|pos| world.put_terrain(pos, Terrain::Floor));
    (0..soldiers / 10).for_each(|_| type_keys(&mut game, "\x0710 hostile soldier\r"));
    let (started, until) = (Instant::now(), game.session().unwrap().world.turn + SIEGE_TURNS);
    while let Some(session) = game.session_mut().filter(|session| session.world.turn < until) {
        (session.world[HERO].hp, session.world[HERO].max_hp) = (9999, 9999);
        type_keys(&mut game, ".");
    }
    started.elapsed()
}

fn setup(seed: u64) -> Setup {
    let mut options = Options::default();
    options.apply_list("name:Agent-@,!legacy,showexp,showscore,time").and_then(|()| options.settle()).unwrap();
    Setup::new(options, Seeds::all(seed))
}

/// Walks on until something is in the way, turns at random, and takes any stairs down.
fn wander(seed: u64) -> Vec<u8> {
    let (mut game, mut rng) = (Stepper::begin(setup(seed)).unwrap(), Rng::new(seed, u64::MAX));
    let (mut keys, mut heading) = (Vec::new(), Direction::East);
    while let Some((Some(world), tty)) = game.peek().filter(|_| !game.is_over() && keys.len() < KEYS_PER_GAME) {
        let is_open = |way: &Direction| !world.terrain(world.hero_pos() + *way).is_solid();
        if !is_open(&heading) || rng.one_in(8) {
            heading = rng.pick(&Direction::ALL.into_iter().filter(is_open).collect::<Vec<_>>()).unwrap_or(heading);
        }
        let key = match world.terrain(world.hero_pos()) {
            _ if game.session().is_none() => ESCAPE,
            Terrain::StairsDown => b'>',
            _ => key_for(heading, &tty.preferences),
        };
        keys.push(key);
        game.step(key).unwrap();
    }
    keys
}

/// The time spent in steps, and in resets.
fn replay(games: &[(Setup, Vec<u8>)], arrays: &Observations) -> (Duration, Duration) {
    let (mut stepping, mut resetting) = (Duration::ZERO, Duration::ZERO);
    for (setup, keys) in games {
        let started = Instant::now();
        let mut episode = Episode::begin(setup.clone(), arrays).unwrap();
        let ready = Instant::now();
        keys.iter().for_each(|&key| _ = episode.step(key, arrays).unwrap());
        stepping += ready.elapsed();
        resetting += ready - started;
    }
    (stepping, resetting)
}
