//! Luckstone in a terminal.

mod arguments;
mod input;
mod levels;
mod packs;
mod replay;
mod sitting;
mod terminal;
mod ttyrec;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use luckstone_store::Playground;

use crate::arguments::{Arguments, Errand};

type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    // After a hang-up there is no one to read either stream, and that is no reason to panic.
    match run(&Arguments::parse()) {
        Ok(lines) => {
            _ = lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"));
            ExitCode::SUCCESS
        }
        Err(failure) => {
            _ = writeln!(std::io::stderr(), "luckstone: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// Returns what to print.
fn run(arguments: &Arguments) -> Result<Vec<String>, Failure> {
    match &arguments.errand {
        None => sitting::play(arguments),
        Some(Errand::Scores { name }) => {
            let content = arguments.options()?.content();
            Ok(Playground::scores(&arguments.folder()?, &content.edition())?.table(content, name.as_deref()))
        }
        Some(Errand::Level { name, builds }) => levels::show(arguments, name.as_deref(), *builds),
        Some(Errand::Lookup { name }) => Ok(luckstone_rules::look_up(arguments.options()?.content(), &name.join(" "))?),
        Some(Errand::Pack(errand)) => packs::run(errand),
        Some(Errand::Replay { file, verify }) => replay::replay(file, *verify),
    }
}
