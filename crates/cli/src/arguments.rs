//! The command line and the environment, turned into options.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, io};

use luckstone_tty::Options;

use crate::{Failure, config};

const TUTORIAL_OPTIONS: &str = "name:Pupil-val-dwa-@,!legacy,!autopickup,!bones,pettype:none";
/// Accounts that many people share, whose name is no name for a hero.
const SHARED_ACCOUNTS: [&str; 4] = ["root", "games", "player", "nethack"];

/// NetHack 3.6.7, written anew. In the game, ? explains the keys, and S or Ctrl-C saves and leaves.
#[derive(Debug, clap::Parser)]
#[command(
    version,
    after_help = "\
Options come from ~/.luckstonerc, or else ~/.nethackrc, and then from NETHACKOPTIONS: either
a list, such as \"time,showexp,!autopickup\", or @FILE for a file to read instead."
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
    pub(crate) folder: Option<PathBuf>,
    /// Wizard mode, for testing: the hero is called "wizard", and is not scored
    #[arg(short = 'D', conflicts_with = "explore")]
    wizard: bool,
    /// Explore mode: death is optional, and the game is not scored
    #[arg(short = 'X')]
    explore: bool,
    /// Say the game in plain lines, for a screen reader
    #[arg(long)]
    screen_reader: bool,
    /// For a server: the player's options may not ask for wizard mode, nor name a file or a folder
    #[arg(long, global = true)]
    pub(crate) confined: bool,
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
    /// Learn to play, in five rooms that lead into a real dungeon
    Tutorial,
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
    /// Print the settings that a file of options gives, and notes on the lines that are not obeyed
    CheckConfig {
        /// Without it, the options that a game would have
        file: Option<PathBuf>,
    },
    /// Make, check or list packs
    #[command(subcommand)]
    Pack(crate::packs::PackErrand),
    /// Print the manual page, for "man -l -" or a man6 folder
    Manual,
    /// Print the script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
    /// Run a server for browsers and SSH, in the folder given with -d or else "server" in the usual one
    #[cfg(feature = "serve")]
    Serve(crate::serving::Serving),
    /// Copy a server's folder, even while it runs
    #[cfg(feature = "serve")]
    Backup {
        /// A folder that does not exist yet
        target: PathBuf,
    },
    /// Give one of a server's players a new password, and print it
    #[cfg(feature = "serve")]
    ResetPassword { player: String },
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

    pub(crate) fn is_tutorial(&self) -> bool {
        matches!(self.errand, Some(Errand::Tutorial))
    }

    /// Those of the player's file and environment, and over them those of the command line.
    pub(crate) fn options(&self) -> Result<Options, Failure> {
        let mut options = Options::for_person();
        config::read(&mut options, self.seed, self.confined)?;
        let mode = [(self.wizard, "debug"), (self.explore, "explore")].into_iter().find(|&(is_given, _)| is_given);
        let given = [
            ("name", self.name.as_deref()),
            ("role", self.role.as_deref()),
            ("race", self.race.as_deref()),
            ("screen_reader", self.screen_reader.then_some("on")),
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
        if self.is_tutorial() { for_tutorial(&options) } else { Ok(options) }
    }
}

/// Its lessons name the usual keys, so of the player's own options it keeps only how things look.
fn for_tutorial(own: &Options) -> Result<Options, Failure> {
    let mut options = Options::for_person();
    options.look_like(own);
    options.apply_list(TUTORIAL_OPTIONS).and_then(|()| options.settle())?;
    options.start_on("the tutorial", include_str!("tutorial.des"))?;
    Ok(options)
}

/// Takes the name of the player's account, or failing that asks for one, or for the number of one of these.
pub(crate) fn settle_name(options: &mut Options, saved: impl FnOnce() -> Vec<String>) -> Result<(), Failure> {
    if options.has_name() {
        return Ok(());
    }
    let account = ["USER", "USERNAME"].into_iter().find_map(|variable| env::var(variable).ok());
    let name = account.filter(|name| !name.is_empty() && !SHARED_ACCOUNTS.contains(&name.as_str()));
    let name = name.map_or_else(|| ask_name(&saved()), Ok)?;
    if !name.trim().is_empty() {
        options.apply(&format!("name:{name}"))?;
        options.settle()?;
    }
    Ok(())
}

fn ask_name(saved: &[String]) -> io::Result<String> {
    if !saved.is_empty() {
        writeln!(io::stdout(), "Type a number to go on with a saved game, or a new name.")?;
        (1..).zip(saved).try_for_each(|(number, name)| writeln!(io::stdout(), "{number:>3} - {name}"))?;
    }
    write!(io::stdout(), "Who are you? ")?;
    io::stdout().flush()?;
    let answer = io::stdin().lines().next().unwrap_or(Err(io::Error::other("no name was given")))?;
    let picked = answer.trim().parse::<usize>().ok().and_then(|number| saved.get(number.checked_sub(1)?));
    Ok(picked.cloned().unwrap_or(answer))
}
