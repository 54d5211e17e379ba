//! A pack that restates one of the classic game's definitions, with which a game is then played.

use std::fs;
use std::path::{Path, PathBuf};

use luckstone_content::{Alignment, Content, Gender, Pack, RaceId, RoleId};
use luckstone_rules::new_game;
use luckstone_runner::{Session, Stepper};
use luckstone_tty::{Host, Tty};
use luckstone_world::{HERO, Identity, Seeds};

use crate::{Outcome, check, command, mangler::Mangler, require_plain, try_many, wander, wizard_options};

const MANIFEST: &str = "name = \"test\"\nfiles = [\"things.toml\"]\n";
const SOURCES: [&str; 8] =
    ["items", "species", "loadouts", "artifacts.toml", "dungeon.toml", "roles.toml", "rules.toml", "shops.toml"];

fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn a_pack_is_played_or_refused() {
    let classic = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/classic");
    let files = SOURCES.iter().flat_map(|source| files_in(&classic.join(source)));
    let texts: Vec<String> = files.map(|file| fs::read_to_string(file).unwrap()).collect();
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    try_many(20, |mangler| {
        let text = mangler.pick(&texts);
        let section = format!("[{}", mangler.pick(&text.split("\n[").skip(1).collect::<Vec<_>>()));
        let heading = section.split(']').next().unwrap_or_default();
        mangler.note(heading);
        let mangled = mangler.mangle(&section, text);
        let pack = Pack::from_files("test", &[("pack.toml", MANIFEST), ("things.toml", &mangled)])?;
        match Content::with_packs(&[pack]) {
            Ok(content) => play(Box::leak(Box::new(content)), heading, mangler),
            Err(error) => Ok(require_plain(&error.to_string()).map(|()| false)?),
        }
    });
}

/// Whatever the heading names is wished for and used, or else summoned and then become.
fn play(content: &'static Content, heading: &str, mangler: &mut Mangler) -> Outcome {
    let name = heading.split('.').nth(1).unwrap_or_default().trim_matches('"');
    let (options, role) = (wizard_options(), content.find(name).unwrap_or(RoleId::VALKYRIE));
    let (race, gender, alignment) = (RaceId::HUMAN, Gender::Female, Alignment::Neutral);
    let hero = Identity { name: "A".to_owned(), role, race, gender, alignment };
    let world = new_game(content, options.settings, Seeds::all(mangler.rng.below(50) as u64), hero);
    let mut game = Stepper::from(Session { world, tty: Tty::new(options.preferences, Host::Program) });
    for order in ["\x17", "\x07", "#polyself\r"] {
        command(&mut game, format!("{order}{name}\r").as_bytes())?;
        let latest = game.session().and_then(|Session { world, .. }| world[world.pack(HERO).last()?].letter);
        for verb in *b"wWPaqrzet" {
            command(&mut game, &[verb, latest.unwrap_or('a') as u8, b'l'])?;
        }
        wander(&mut game, mangler)?;
    }
    command(&mut game, format!("\x16{}\r", mangler.rng.die(30)).as_bytes())?;
    wander(&mut game, mangler)?;
    check(&game)
}
