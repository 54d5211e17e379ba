//! `luckstone pack`: making, checking and listing packs.

use std::fs;
use std::path::{Path, PathBuf};

use luckstone_content::{Content, Pack};

use crate::Failure;

const BUILDS: u64 = 10;
const STARTER: &str = include_str!("starter.toml");

#[derive(Debug, clap::Subcommand)]
pub(crate) enum PackErrand {
    /// Make a folder with a small pack in it, named for the folder
    New { folder: PathBuf },
    /// Load packs together, build their levels, and list every fault
    Check {
        #[arg(required = true, value_name = "NAME|DIR")]
        names: Vec<String>,
    },
    /// List the packs that come with the game
    List,
}

pub(crate) fn run(errand: &PackErrand) -> Result<Vec<String>, Failure> {
    match errand {
        PackErrand::New { folder } => create(folder),
        PackErrand::Check { names } => check(names),
        PackErrand::List => list(),
    }
}

fn create(folder: &Path) -> Result<Vec<String>, Failure> {
    let (place, name) = (folder.display(), folder.file_name().unwrap_or_default().to_string_lossy());
    let manifest = format!("name = {name:?}\nabout = \"what it changes, in a line\"\n");
    let files = [("pack.toml", manifest.as_str()), ("things.toml", STARTER)];
    Pack::from_files(&name, &files).map_err(|error| error.problem)?;
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{place} has files in it already; choose another folder").into());
    }
    let write = || files.iter().try_for_each(|(file, text)| fs::write(folder.join(file), text));
    fs::create_dir_all(folder).and_then(|()| write()).map_err(|cause| format!("cannot write in {place}: {cause}"))?;
    // A bare name would mean the shipped pack, if there were one.
    let chosen =
        if Pack::shipped_names().contains(&place.to_string()) { format!("./{place}") } else { place.to_string() };
    Ok(vec![format!("Made {place}. Edit things.toml there, and play it with: luckstone --pack {chosen}")])
}

fn check(names: &[String]) -> Result<Vec<String>, Failure> {
    let packs = names.iter().map(|name| Pack::named(name)).collect::<Result<Vec<_>, _>>()?;
    let (content, classic) = (Content::shared(&packs)?, Content::classic());
    let faults = luckstone_rules::audit(content, BUILDS);
    if !faults.is_empty() {
        return Err(faults.join("\n").into());
    }
    let (species, items) = (content.species.len() - classic.species.len(), content.items.len() - classic.items.len());
    let levels = content.levels.values().filter(|file| !file.is_classic()).count();
    Ok(vec![format!("No faults. New species: {species}; new items: {items}; levels: {levels}.")])
}

fn list() -> Result<Vec<String>, Failure> {
    let mut lines = Vec::new();
    for name in Pack::shipped_names() {
        let manifest = Pack::named(&name)?.manifest()?;
        lines.push(format!("{name:16}{}: {}", manifest.title, manifest.about));
        for (key, switch) in &manifest.switch {
            let (prefix, way) = if switch.on { ("no", "without") } else { ("", "with") };
            lines.push(format!("{:16}{name}+{prefix}{key}: {way} {}", "", switch.about));
        }
    }
    Ok(lines)
}
