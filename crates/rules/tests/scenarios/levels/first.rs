//! A level of the player's own in place of the dungeon's first.

use luckstone_runner::{Setup, Stepper};
use luckstone_tty::Options;
use luckstone_world::{Seeds, World};

const CLOSET: &str = "LEVEL: \"closet\"
    ROOM: \"ordinary\", lit, (3,3), (center,center), (5,5) {
        SUBROOM: \"ordinary\", lit, (0,0), (2,2) { STAIR: random, down }
    }";
const MAZE: &str = "MAZE: \"maze\", ' ' MAZEWALK: (10,10), east";

fn options_on(text: &str) -> Options {
    let mut options = Options::default();
    options.apply_list("name:Ada,role:val,race:hum,gender:fem,align:law,nolegacy,pettype:none").unwrap();
    options.settle().unwrap();
    options.start_on("test.des", text).unwrap();
    options
}

fn begin(options: &Options, seed: u64) -> World {
    Stepper::begin(Setup::new(options.clone(), Seeds::all(seed))).unwrap().peek().unwrap().0.unwrap().clone()
}

#[test]
fn the_hero_never_starts_in_an_inner_room() {
    let options = options_on(CLOSET);
    for seed in 0..60 {
        let world = begin(&options, seed);
        assert!(world.level.rooms[0].contains(world.hero_pos()) && !world.level.rooms[1].touches(world.hero_pos()));
    }
}

#[test]
fn a_maze_is_stocked_only_where_monsters_spawn() {
    let mut options = options_on(MAZE);
    assert!(begin(&options, 0).monsters().next().is_some());
    options.settings.spawn_monsters = false;
    assert_eq!(begin(&options, 0).monsters().count(), 0);
}

#[test]
fn each_first_level_replaces_the_last_unless_it_is_faulty() {
    let mut options = options_on(MAZE);
    options.start_on("test.des", CLOSET).unwrap();
    let error = options.start_on("bad.des", "LEVEL: \"bad\"\nMONSTER: \"jakal\", random").unwrap_err();
    assert!(error.to_string().starts_with("bad.des line 2"), "{error}");
    assert_eq!((options.settings.own_levels.files.len(), begin(&options, 0).level.rooms.len()), (1, 2));
}
