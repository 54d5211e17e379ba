//! Playing in the terminal.

use std::path::Path;

use chrono::Utc;
use luckstone_runner::{Parting, Setup, Sitting};
use luckstone_store::Playground;

use crate::Failure;
use crate::arguments::{Arguments, settle_name};
use crate::terminal::{self, Terminal};
use crate::ttyrec::Ttyrec;

/// Returns what to print once the terminal is given back.
pub(crate) fn play(arguments: &Arguments, program: &Path) -> Result<Vec<String>, Failure> {
    let now = Utc::now().timestamp();
    let mut options = arguments.options()?;
    crate::config::mention_mistakes(&mut options);
    terminal::check()?;
    let playground = Playground::open(&arguments.folder()?)?;
    let offers_saved = options.looks.offers_saved_games && !arguments.confined;
    settle_name(&mut options, || if offers_saved { playground.saved_names() } else { Vec::new() })?;
    let mut slot = playground.claim(options.hero_name())?;
    let opened = slot.load()?;

    let is_newcomer = arguments.is_tutorial() || playground.first_kept("dumplog", options.hero_name()).is_none();
    let ttyrec = Ttyrec::create(&playground.keepsake("ttyrec", options.hero_name(), now, "ttyrec")?)?;
    let kit = crate::config::wizard_kit(&options);
    let setup = Setup { is_newcomer, kit, ..Setup::for_person(options, arguments.seed, opened.is_some()) };
    let mut terminal = Terminal::open(Some(ttyrec), &setup.options.looks)?;
    Ok(match Sitting::play(slot, opened, setup, build_of(program), &mut terminal)? {
        Parting::NotBegun => Vec::new(),
        Parting::Saved => vec!["Be seeing you...".to_owned()],
        Parting::Over(scores) => scores,
    })
}

/// The same for every copy of a program, and for no other.
pub(crate) fn build_of(program: &Path) -> u32 {
    std::fs::read(program).map_or(0, |code| crc32fast::hash(&code))
}
