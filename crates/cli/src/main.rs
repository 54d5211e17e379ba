//! Luckstone in a terminal.

mod arguments;
mod input;
mod sitting;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    // After a hang-up there is no one to read either stream, and that is no reason to panic.
    match sitting::play(&arguments::Arguments::parse()) {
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
