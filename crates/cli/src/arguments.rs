//! The command line and the environment, turned into options.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, io};

use luckstone_tty::Options;

use crate::Failure;

const OPTIONS_VARIABLE: &str = "NETHACKOPTIONS";
const MAX_FILE_BYTES: u64 = 1 << 20;
/// Accounts that many people share, whose name is no name for a hero.
const SHARED_ACCOUNTS: [&str; 4] = ["root", "games", "player", "nethack"];

/// NetHack 3.6.7, written anew. In the game, ? explains the keys, and S or Ctrl-C saves and leaves.
#[derive(Debug, clap::Parser)]
#[command(
    version,
    after_help = "\
Options come from NETHACKOPTIONS: either a list, such as \"time,showexp,!autopickup\", or
@FILE for the OPTIONS= lines of a file."
)]
pub(crate) struct Arguments {
    /// The hero's name; a game saved under it is resumed
    #[arg(short = 'u', value_name = "NAME")]
    name: Option<String>,
    /// The role, such as valkyrie or val; @ for any
    #[arg(short = 'p', value_name = "ROLE")]
    role: Option<String>,
    /// The race: human, elf, dwarf, gnome or orc; @ for any
    #[arg(short = 'r', value_name = "RACE")]
    race: Option<String>,
    /// The folder for saves and scores [default: "luckstone" in your data folder]
    #[arg(short = 'd', value_name = "DIR", global = true)]
    folder: Option<PathBuf>,
    /// Wizard mode, for testing: the hero is called "wizard", and is not scored
    #[arg(short = 'D', conflicts_with = "explore")]
    wizard: bool,
    /// Explore mode: death is optional, and the game is not scored
    #[arg(short = 'X')]
    explore: bool,
    /// Make a new game, and the phase of its moon, from this number
    #[arg(long, value_name = "N", global = true)]
    pub(crate) seed: Option<u64>,
    /// Start a new game on the first level of this .des file
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// In a new game, use the levels in this folder's .des files in place of those of the same names
    #[arg(long, value_name = "DIR", global = true)]
    levels: Option<PathBuf>,
    /// A variant, or a pack's folder, for a new game; may be repeated, and +SWITCH or +noSWITCH may follow it
    #[arg(long = "pack", value_name = "NAME|DIR", global = true)]
    packs: Vec<String>,
    #[command(subcommand)]
    pub(crate) errand: Option<Errand>,
}

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Errand {
    /// List the best games
    Scores {
        /// Only those of this hero
        name: Option<String>,
    },
    /// Draw a special level, and say what it takes to reach each thing that matters on it
    Level {
        /// A level's name or a .des file; without it, the names are listed
        name: Option<String>,
        /// Survey this many builds of it
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=10_000))]
        builds: u64,
    },
    /// Print the figures of a monster, an item or an artifact
    Lookup {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Make, check or list packs
    #[command(subcommand)]
    Pack(crate::packs::PackErrand),
    /// Watch a game again
    #[command(after_help = "\
Space pauses; + and - change the speed; . and , go one key on or back, > and < a hundred;
g and G go to the start and the end; q leaves.")]
    Replay {
        /// A .replay file of the playground, or the journal of a saved game
        file: PathBuf,
        /// Show nothing, and say whether and where it comes out differently
        #[arg(long)]
        verify: bool,
    },
}

impl Arguments {
    pub(crate) fn folder(&self) -> Result<PathBuf, Failure> {
        let usual = || Some(dirs::data_dir()?.join("luckstone"));
        Ok(self.folder.clone().or_else(usual).ok_or("you have no data folder; name one for saves with -d DIR")?)
    }

    /// Those of the environment, and over them those of the command line.
    pub(crate) fn options(&self) -> Result<Options, Failure> {
        let mut options = Options::default();
        options.settings.bones = true;
        let variable = env::var_os(OPTIONS_VARIABLE).unwrap_or_default();
        let variable = variable.to_string_lossy();
        match variable.strip_prefix('@').or(variable.starts_with(['/', '\\']).then_some(&*variable)) {
            Some(path) => apply_file(&mut options, path)?,
            None => options.apply_list(&variable).map_err(|error| format!("{OPTIONS_VARIABLE}: {error}"))?,
        }
        let mode = [(self.wizard, "debug"), (self.explore, "explore")].into_iter().find(|&(is_given, _)| is_given);
        let given = [
            ("name", self.name.as_deref()),
            ("role", self.role.as_deref()),
            ("race", self.race.as_deref()),
            ("playmode", mode.map(|(_, mode)| mode)),
        ];
        for (option, value) in given.into_iter().filter_map(|(option, value)| Some((option, value?))) {
            options.apply(&format!("{option}:{value}"))?;
        }
        self.packs.iter().try_for_each(|pack| options.apply(&format!("pack:{pack}")))?;
        options.settle()?;
        let content = options.content();
        if let Some(folder) = &self.levels {
            luckstone_des::load_folder(Arc::make_mut(&mut options.settings.own_levels), content, folder)?;
        }
        if let Some(file) = &self.level {
            options.start_on(&file.display().to_string(), &luckstone_des::read_file(file)?)?;
        }
        Ok(options)
    }
}

/// Takes the name of the player's account, or failing that asks for one.
pub(crate) fn settle_name(options: &mut Options) -> Result<(), Failure> {
    if options.has_name() {
        return Ok(());
    }
    let account = ["USER", "USERNAME"].into_iter().find_map(|variable| env::var(variable).ok());
    let name = account.filter(|name| !name.is_empty() && !SHARED_ACCOUNTS.contains(&name.as_str()));
    let name = name.map_or_else(ask_name, Ok)?;
    if !name.trim().is_empty() {
        options.apply(&format!("name:{name}"))?;
        options.settle()?;
    }
    Ok(())
}

fn ask_name() -> io::Result<String> {
    write!(io::stdout(), "Who are you? ")?;
    io::stdout().flush()?;
    io::stdin().lines().next().unwrap_or(Err(io::Error::other("no name was given")))
}

fn apply_file(options: &mut Options, path: &str) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| format!("cannot read the options in {path}: {cause}"))? as u64 > MAX_FILE_BYTES {
        return Err(format!("{path} is larger than the limit of {MAX_FILE_BYTES} bytes").into());
    }
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').lines()) {
        if let Some((directive, list)) = line.split_once(['=', ':'])
            && ["options", "option"].contains(&directive.trim().to_lowercase().as_str())
        {
            options.apply_list(list).map_err(|error| format!("{path} line {number}: {error}"))?;
        }
    }
    Ok(())
}
