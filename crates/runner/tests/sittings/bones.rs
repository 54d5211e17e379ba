//! Leaving a level to the next game.

use luckstone_content::{ItemKind, SpeciesId};
use luckstone_world::{Holder, Sanctity, Terrain};

use super::*;

const BONES: &str = "bones/main-05.bones";

/// Dies on level 5, of something wished for and used on oneself.
fn died_of(deed: &str) -> Ground {
    let mut ground = Ground::new("playmode:debug,pettype:none,disclose:-i -a -v -g -c -o");
    let clear_the_floor = |world: &mut World| world.put_terrain(world.hero_pos(), Terrain::Floor);
    ground.play_meddling(&format!("\x165\r{MEDDLE}{deed}yy"), clear_the_floor).assert_said("Save bones?");
    ground
}

fn haunted() -> Ground {
    died_of("\x17wand of death\rze.")
}

#[test]
fn a_later_game_finds_the_ghost_the_grave_and_the_belongings_once() {
    let mut ground = haunted();
    let world = ground.play("\x165\r").assert_untroubled().world.unwrap();
    world.check_invariants().unwrap();
    let ghost = world.monsters().find(|&monster| world[monster].species == SpeciesId::GHOST).unwrap();
    let pos = world[ghost].pos;
    assert_eq!((world.text(world[ghost].name.unwrap()), world.terrain(pos)), ("wizard", Terrain::Grave));
    let kinds: Vec<_> = world.pile(pos).map(|item| world[item].kind).collect();
    assert!([ItemKind::CORPSE, ItemKind::LONG_SWORD, ItemKind::WAND_OF_DEATH].iter().all(|kind| kinds.contains(kind)));
    assert!(world.pile(pos).filter(|&item| world[item].sanctity == Sanctity::Cursed).count() >= 2);
    assert!(!ground.path(BONES).exists());
}

#[test]
fn bones_outlast_a_crash_on_finding_them() {
    let mut ground = haunted();
    let found = ground.play(&format!("\x165\r{KILL}")).state();
    assert!(ground.play("").assert_untroubled().state() == found);
}

#[test]
fn the_petrified_leave_a_statue_with_their_belongings_inside() {
    let world = died_of("\x17cockatrice corpse\rwe").play("\x165\r").world.unwrap();
    let mut items = world.all_items();
    let statue = items.find(|&item| world[item].kind == ItemKind::STATUE && world[item].name.is_some()).unwrap();
    assert!(world.find_held(Holder::Container(statue), ItemKind::LONG_SWORD).is_some());
}

#[test]
fn the_means_of_winning_are_not_inherited() {
    let world = died_of("\x17Bell of Opening\r\x17wand of death\rzf.").play("\x165\r").world.unwrap();
    let has = |kind| world.all_items().any(|item| world[item].kind == kind);
    assert!(has(ItemKind::BELL) && !has(ItemKind::BELL_OF_OPENING));
}

#[test]
fn bones_renamed_to_another_level_or_used_twice_are_trickery() {
    let mut ground = haunted();
    let bytes = fs::read(ground.path(BONES)).unwrap();
    fs::write(ground.path("bones/main-04.bones"), &bytes).unwrap();
    ground.play("\x163\r").assert_untroubled();
    ground.play("\x164\r").assert_said("very tricky wizard").assert_saved();
    ground.play("\x165\r").assert_untroubled();
    ground.play("#quit\ry");
    fs::write(ground.path(BONES), &bytes).unwrap();
    ground.play("\x165\r").assert_said("very tricky wizard");
}

#[test]
fn forged_bones_end_an_ordinary_game_that_loads_them() {
    let (bones, mut forfeits) = (fs::read(haunted().path(BONES)).unwrap(), 0);
    for turns in 0..12 {
        let mut ground = Ground::new("");
        ground.play("");
        fs::write(ground.path("bones/main-02.bones"), &bones).unwrap();
        let to_the_stairs = |world: &mut World| world.put_terrain(world.hero_pos(), Terrain::StairsDown);
        let played = ground.play_meddling(&format!("{}{MEDDLE}>", "s".repeat(turns)), to_the_stairs);
        if ground.path("bones/main-02.bones").exists() {
            played.assert_untroubled();
        } else {
            trickery::assert_forfeit(&ground, played);
            forfeits += 1;
        }
    }
    assert!((1..12).contains(&forfeits));
}
