//! Saves and scores on disk.

use std::fs;

use luckstone_content::{Alignment, Content, Gender, RaceId, RoleId};
use luckstone_store::{FORMAT, Playground, Saved, Score, Times};
use luckstone_world::{Ending, Fate, Identity, Mode, Seeds, Settings, World};
use tempfile::TempDir;

const TIMES: Times = Times { started: 1_700_000_000, stopped: 1_700_000_600, played: 500 };

fn world(name: &str) -> World {
    let (role, race) = (RoleId::VALKYRIE, RaceId::DWARF);
    let identity = Identity { name: name.to_owned(), role, race, gender: Gender::Female, alignment: Alignment::Lawful };
    luckstone_rules::new_game(Content::classic(), Settings::default(), Seeds::all(1), identity)
}

fn finished(name: &str, points: u64) -> World {
    let mut world = world(name);
    world.hero.record.points = points;
    let epitaph = "killed by a newt called a=b,\tc\x1b".to_owned();
    world.ending = Some(Ending { fate: Fate::Died, epitaph, while_helpless: None });
    world
}

fn playground() -> (TempDir, Playground) {
    let folder = tempfile::tempdir().unwrap();
    let playground = Playground::open(folder.path()).unwrap();
    (folder, playground)
}

/// The complaint about a save that has been changed so, which must be left as it is.
fn complaint_after(change: impl Fn(&mut Vec<u8>)) -> String {
    let (_folder, playground) = playground();
    let mut bytes = Saved::new(world("Ada"), TIMES).to_bytes().unwrap();
    change(&mut bytes);
    fs::write(playground.save_path("Ada"), &bytes).unwrap();
    let error = playground.load(Content::classic(), "Ada").unwrap_err().to_string();
    assert_eq!(fs::read(playground.save_path("Ada")).unwrap(), bytes);
    error
}

#[test]
fn a_save_comes_back_as_it_was() {
    let (_folder, playground) = playground();
    assert!(playground.load(Content::classic(), "Ada").unwrap().is_none());
    let saved = Saved::new(world("Ada"), TIMES);
    playground.save(&saved).unwrap();
    let loaded = playground.load(Content::classic(), "Ada").unwrap().unwrap();
    assert_eq!(loaded.to_bytes().unwrap(), saved.to_bytes().unwrap());
    loaded.world.check_invariants().unwrap();
}

#[test]
fn damage_is_named_and_the_file_kept() {
    for length in [0, 3, 17, 22, 500] {
        assert!(complaint_after(|bytes| bytes.truncate(length)).contains("damaged"));
    }
    for at in [16, 20, 24, 300] {
        assert!(complaint_after(|bytes| bytes[at] ^= 1).contains("damaged"));
    }
    assert!(complaint_after(|bytes| *bytes = b"a shopping list".to_vec()).contains("not a Luckstone save"));
}

#[test]
fn a_sound_save_that_is_newer_or_too_large_is_refused() {
    let with_number = |at: usize, number: u32| {
        complaint_after(|bytes| {
            bytes[at..at + 4].copy_from_slice(&number.to_le_bytes());
            let checksum = crc32fast::hash(&bytes[19..]);
            bytes[15..19].copy_from_slice(&checksum.to_le_bytes());
        })
    };
    assert!(with_number(19, FORMAT + 1).contains("use a newer Luckstone"));
    assert!(with_number(23, u32::MAX).contains("larger than the limit"));
}

#[test]
fn every_name_has_its_own_file_among_the_saves() {
    let (folder, playground) = playground();
    let names = ["../x", "/etc/x", "..", "a b", "a%20b", "a.b"];
    for name in names {
        playground.save(&Saved::new(world(name), TIMES)).unwrap();
    }
    assert_eq!(fs::read_dir(folder.path().join("save")).unwrap().count(), names.len());
}

#[test]
fn an_ending_removes_the_save_and_is_logged_as_plain_fields() {
    let (folder, playground) = playground();
    playground.save(&Saved::new(world("Ada"), TIMES)).unwrap();
    let report = playground.conclude(&Score::of(&finished("Ada", 40), TIMES)).unwrap().join("\n");
    assert!(
        report.contains("You made the top ten list!") && report.contains("40  Ada-Val-Dwa-Fem-Law died"),
        "{report}"
    );
    assert!(!playground.save_path("Ada").exists());
    let log = fs::read_to_string(folder.path().join("xlogfile")).unwrap();
    let keys: Vec<&str> = log.split('\t').map(|field| field.split_once('=').unwrap().0).collect();
    assert_eq!(
        keys.join(" "),
        "version points deathdnum deathlev maxlvl hp maxhp deaths deathdate birthdate uid role race gender align name \
         death conduct turns achieve realtime starttime endtime gender0 align0 flags"
    );
    assert!(log.contains("\tdeath=killed by a newt called a_b; c_\tconduct=0xfff\t"), "{log}");
}

#[test]
fn the_list_keeps_a_players_best_three_and_no_wizards() {
    let (folder, playground) = playground();
    fs::write(folder.path().join("record"), "\u{feff}scribble\r\n").unwrap();
    let mut wizard = finished("wizard", 999);
    wizard.settings.mode = Mode::Wizard;
    let games = [("Ada", 20), ("Ada", 40), ("Bo", 5), ("Ada", 10), ("Ada", 30), ("Ada", 1), ("Cy", 0)];
    for world in games.map(|(name, points)| finished(name, points)).iter().chain([&wizard]) {
        playground.conclude(&Score::of(world, TIMES)).unwrap();
    }
    let record = fs::read_to_string(folder.path().join("record")).unwrap();
    let points: Vec<&str> = record.lines().map(|line| line.split(' ').nth(1).unwrap_or(line)).collect();
    assert_eq!(points, ["40", "30", "20", "5", "scribble"]);
    assert_eq!(fs::read_to_string(folder.path().join("logfile")).unwrap().lines().count(), games.len() + 1);
}
