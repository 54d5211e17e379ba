//! All that the game parses, mangled at random: it is refused or it plays, and nothing panics or hangs.
//!
//! `MANGLED_TIMES=N` makes N times as many trials, and `MANGLED_SEED=N` begins at that seed.

mod levels;
mod mangler;
mod options;
mod packs;
mod saves;
mod wishes;

use luckstone_runner::{Crash, Setup, Stepper};
use luckstone_tty::{ESCAPE, Options};
use luckstone_world::Seeds;

use mangler::Mangler;

const WIZARD: &str = "name:A-@,playmode:debug,!legacy";
const MOST_ESCAPES: usize = 2_000;
const MOST_FAILURES: usize = 20;

/// Whether what was mangled was taken.
type Outcome = Result<bool, Box<dyn std::error::Error>>;

/// A mangler that is too gentle or too rough would test nothing, so some must be taken and some refused.
fn try_many(trials: u64, trial: impl Fn(&mut Mangler) -> Outcome) {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse::<u64>().unwrap());
    let first = number("MANGLED_SEED", 0);
    let (mut taken, mut refused, mut failures) = (0, 0, Vec::new());
    for seed in first..first + trials * number("MANGLED_TIMES", 1) {
        let mut mangler = Mangler::new(seed);
        match Crash::catch(|| trial(&mut mangler)).unwrap_or_else(|crash| Err(crash.into())) {
            Ok(true) => taken += 1,
            Ok(false) => refused += 1,
            Err(error) => failures.push(format!("seed {seed}: {error}, after {}", mangler.changes())),
        }
        if failures.len() == MOST_FAILURES {
            break;
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(taken > 0 && refused > 0, "{taken} were taken and {refused} refused");
    println!("{taken} were taken and {refused} refused");
}

fn wizard_options() -> Options {
    let mut options = Options::default();
    options.apply_list(WIZARD).and_then(|()| options.settle()).unwrap();
    options
}

fn wizard_game(seed: u64) -> Result<Stepper, Crash> {
    let mut game = Stepper::begin(Setup::new(wizard_options(), Seeds::all(seed)))?;
    command(&mut game, b"")?;
    Ok(game)
}

/// Types the keys, reads through what is said, and backs out of any question that is left.
fn command(game: &mut Stepper, keys: &[u8]) -> Result<(), Crash> {
    keys.iter().try_for_each(|&key| game.step(key))?;
    for _ in 0..MOST_ESCAPES {
        if game.session().is_some() || game.is_over() {
            return Ok(());
        }
        game.step(ESCAPE)?;
    }
    panic!("a question would not close");
}

/// A few steps, blows and turns.
fn wander(game: &mut Stepper, mangler: &mut Mangler) -> Result<(), Crash> {
    let deeds: [&[u8]; 12] = [b"h", b"j", b"k", b"l", b"y", b"n", b"H", b"L", b",", b"i", b"9s", b"\x18"];
    (0..12).try_for_each(|_| command(game, mangler.pick(&deeds)))
}

fn check(game: &Stepper) -> Outcome {
    game.session().map_or(Ok(()), |session| session.world.check_invariants())?;
    Ok(true)
}

fn require_plain(text: &str) -> Result<(), String> {
    let is_plain = !text.is_empty() && !text.contains(|letter: char| letter.is_control() && letter != '\n');
    if is_plain { Ok(()) } else { Err(format!("this is not fit for a terminal: {text:?}")) }
}
