//! Names and scores on disk. Whole games are tested in the runner's `sittings`.

use std::fs;

use luckstone_content::{Alignment, Content, Gender, RaceId, RoleId};
use luckstone_store::{Playground, Saved, Score, Times};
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

fn conclude(playground: &Playground, world: &World) -> String {
    let mut slot = playground.claim(&world.hero.name).unwrap();
    let saved = Saved::new(world.clone(), TIMES);
    slot.begin(&saved).and_then(|_| slot.checkpoint(saved)).unwrap();
    slot.conclude(&Score::of(world, TIMES), None).unwrap().join("\n")
}

#[test]
fn every_name_has_its_own_place_among_the_saves() {
    let (folder, playground) = playground();
    let slots = ["../x", "/etc/x", "..", "a b", "a%20b", "a.b"].map(|name| playground.claim(name));
    assert!(slots.iter().all(|slot| slot.as_ref().unwrap().folder().parent() == Some(&folder.path().join("save"))));
}

#[test]
fn games_that_end_at_once_are_all_logged_and_ranked() {
    let (folder, playground) = playground();
    std::thread::scope(|scope| {
        for number in 1..=16 {
            let playground = &playground;
            scope.spawn(move || conclude(playground, &finished(&format!("a\t\x1b{number}"), number)));
        }
    });
    for log in ["xlogfile", "logfile", "record"] {
        let text = fs::read_to_string(folder.path().join(log)).unwrap();
        assert_eq!(text.lines().filter(|line| line.contains("a _") && !line.contains('\x1b')).count(), 16);
    }
    assert_eq!(
        Playground::scores(folder.path(), "")
            .unwrap()
            .table(Content::classic(), Some("a\t\x1b7"))
            .join("")
            .matches("died")
            .count(),
        1
    );
}

#[test]
fn an_ending_removes_the_save_and_is_logged_as_plain_fields() {
    let (folder, playground) = playground();
    let report = conclude(&playground, &finished("Ada", 40));
    assert!(
        report.contains("You made the top ten list!") && report.contains("40  Ada-Val-Dwa-Fem-Law died"),
        "{report}"
    );
    assert!(!folder.path().join("save/Ada").exists());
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
        conclude(&playground, world);
    }
    let record = fs::read_to_string(folder.path().join("record")).unwrap();
    let points: Vec<&str> = record.lines().map(|line| line.split(' ').nth(1).unwrap_or(line)).collect();
    assert_eq!(points, ["40", "30", "20", "5", "scribble"]);
    assert_eq!(fs::read_to_string(folder.path().join("logfile")).unwrap().lines().count(), games.len() + 1);
}
