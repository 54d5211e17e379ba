//! Luckstone in a terminal. It is a library so that the Python package can have the command too.

mod arguments;
mod config;
mod input;
mod levels;
mod manual;
mod packs;
mod replay;
#[cfg(feature = "serve")]
mod serving;
mod sitting;
mod terminal;
mod ttyrec;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use clap::Parser;
use luckstone_store::Playground;

use crate::arguments::{Arguments, Errand};

type Failure = Box<dyn std::error::Error>;

/// Does what the command line asks, and returns the exit status. `program` is the file that holds this code.
pub fn main(words: impl IntoIterator<Item = OsString>, program: &Path) -> u8 {
    // After a hang-up there is no one to read either stream, and that is no reason to panic.
    match run(&Arguments::parse_from(words), program) {
        Ok(lines) => {
            _ = lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"));
            0
        }
        Err(failure) => {
            _ = writeln!(std::io::stderr(), "luckstone: {failure}");
            1
        }
    }
}

/// Returns what to print.
fn run(arguments: &Arguments, program: &Path) -> Result<Vec<String>, Failure> {
    match &arguments.errand {
        None | Some(Errand::Tutorial) => sitting::play(arguments, program),
        Some(Errand::Scores { name }) => {
            let content = arguments.options()?.content();
            Ok(Playground::scores(&arguments.folder()?, &content.edition())?.table(content, name.as_deref()))
        }
        Some(Errand::Level { name, builds }) => levels::show(arguments, name.as_deref(), *builds),
        Some(Errand::Lookup { name }) => Ok(luckstone_rules::look_up(arguments.options()?.content(), &name.join(" "))?),
        Some(Errand::CheckConfig { file }) => config::check(file.as_deref(), arguments.seed, arguments.confined),
        Some(Errand::Manual) => manual::page(),
        Some(Errand::Completions { shell }) => Ok(manual::completions(*shell)),
        Some(Errand::Pack(errand)) => packs::run(errand),
        #[cfg(feature = "serve")]
        Some(Errand::Serve(serving)) => serving::serve(arguments, serving, program),
        #[cfg(feature = "serve")]
        Some(Errand::Backup { target }) => serving::back_up(arguments, target),
        #[cfg(feature = "serve")]
        Some(Errand::ResetPassword { player }) => serving::reset_password(arguments, player),
        Some(Errand::Replay { file, verify }) => replay::replay(file, *verify),
    }
}
