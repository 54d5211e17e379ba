//! Games that are handed one key at a time.

use std::sync::Arc;

use luckstone_content::{Id, RaceId, RoleId};
use luckstone_runner::{Setup, Stepper, calendar_of_seed};
use luckstone_tty::{Options, ROWS, Screen};
use luckstone_world::{LevelId, Moon, Seeds};

fn begin(options: &str, seed: u64) -> Stepper {
    let mut parsed = Options::default();
    parsed.apply_list(&format!("!legacy,{options}")).and_then(|()| parsed.settle()).unwrap();
    Stepper::begin(Setup::new(parsed, Seeds::all(seed))).unwrap()
}

fn type_keys(game: &mut Stepper, keys: &str) -> String {
    keys.bytes().for_each(|key| game.step(key).unwrap());
    let screen = game.peek().map(|(world, tty)| Screen::of(tty, world)).unwrap_or_default();
    (0..ROWS).map(|row| screen.text(row) + "\n").collect()
}

#[test]
fn a_copy_made_between_commands_has_the_same_future() {
    let mut game = begin("name:A-@,time", 1);
    type_keys(&mut game, "\x1bi");
    assert!(game.session().is_none());
    type_keys(&mut game, "\x1b");
    let mut copy = Stepper::from(game.session().unwrap().clone());
    assert_eq!(type_keys(&mut game, "LJ20s\x1bHK"), type_keys(&mut copy, "LJ20s\x1bHK"));
}

#[test]
fn dropping_a_game_in_the_middle_of_a_command_frees_it() {
    let mut game = begin("playmode:debug,role:val", 1);
    type_keys(&mut game, "a\x1b\x162\r\x1b\x1bi");
    assert!(game.session().is_none());
    let level = Arc::downgrade(&game.peek().unwrap().0.unwrap().other_levels[&LevelId::FIRST]);
    drop(game);
    assert!(level.upgrade().is_none());
}

#[test]
fn a_panic_ends_only_its_own_game() {
    let [mut broken, mut sound] = [1, 2].map(|seed| begin("name:A-@", seed));
    type_keys(&mut broken, "\x1b");
    broken.session_mut().unwrap().world.hero.role = RoleId::from_index(999);
    assert!(broken.step(0x18).unwrap_err().to_string().contains("out of bounds"));
    assert!(broken.is_over() && broken.step(b's').is_err());
    assert!(type_keys(&mut sound, "\x1bi").contains("(end)"));
}

#[test]
fn the_hero_is_chosen_from_menus() {
    let mut game = begin("name:Ada", 1);
    assert!(type_keys(&mut game, "").contains("Shall I pick a character's race, role, gender and alignment for you?"));
    assert!(type_keys(&mut game, "n").contains("R - a Ranger"));
    assert!(type_keys(&mut game, "vd").contains("Ada, lawful female dwarven Valkyrie"));
    assert!(type_keys(&mut game, "y").contains("Ada the Stripling"));
    let mut game = begin("name:Ada", 1);
    type_keys(&mut game, "q");
    assert!(game.is_over());
}

#[test]
fn what_is_left_open_is_rolled_from_the_seed() {
    let role = |seed| {
        let game = begin("name:A-dwa-@", seed);
        let hero = &game.peek().unwrap().0.unwrap().hero;
        assert_eq!(hero.race, RaceId::DWARF);
        hero.role
    };
    let roles: std::collections::BTreeSet<RoleId> = (0..30).map(role).collect();
    assert_eq!(roles, [RoleId::ARCHEOLOGIST, RoleId::CAVEMAN, RoleId::VALKYRIE].into());
}

#[test]
fn the_moon_is_full_one_night_in_eight() {
    let full = (0..8000).filter(|&seed| calendar_of_seed(seed).moon == Moon::Full).count();
    assert!((850..1150).contains(&full), "{full}");
}
