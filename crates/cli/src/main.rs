//! The `luckstone` command.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    luckstone::main(env::args_os(), &env::current_exe().unwrap_or_default()).into()
}
