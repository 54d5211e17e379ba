//! The manual page and the shells' completions, both made from the definition of the command line.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Failure;
use crate::arguments::Arguments;

/// The library's own leaves out the values of flags.
const SYNOPSIS: &str = ".SH SYNOPSIS\n\\fBluckstone\\fR [\\fIOPTIONS\\fR] [\\fISUBCOMMAND\\fR]\n";

pub(crate) fn page() -> Result<Vec<String>, Failure> {
    let (manual, mut roff) = (clap_mangen::Man::new(Arguments::command()).section("6"), Vec::new());
    manual.render_title(&mut roff)?;
    manual.render_name_section(&mut roff)?;
    roff.extend(SYNOPSIS.as_bytes());
    manual.render_options_section(&mut roff)?;
    let mut lines = lines_of(&roff);
    lines.push(".SH SUBCOMMANDS".to_owned());
    for errand in Arguments::command().get_subcommands() {
        let about = errand.get_about().map(ToString::to_string).unwrap_or_default();
        lines.extend([".TP".to_owned(), format!(".B {}", errand.get_name()), format!("\\&{about}")]);
    }
    lines.extend(include_str!("manual.roff").lines().map(str::to_owned));
    Ok(lines)
}

pub(crate) fn completions(shell: Shell) -> Vec<String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "luckstone", &mut script);
    lines_of(&script)
}

fn lines_of(bytes: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(bytes).lines().map(str::to_owned).collect()
}
