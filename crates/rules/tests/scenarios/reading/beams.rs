//! Wands aimed at the floor, the ceiling, the scenery, a pile or oneself.

use luckstone_content::{ItemKind, Property, TrapKind};
use luckstone_world::*;

use crate::scenario::Scenario;

fn holding(seed: u64, wand: &str) -> Scenario {
    let mut game = Scenario::room(seed).carrying(&format!("uncursed wand of {wand} (0:20)"));
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (300, 300);
    game
}

fn with_trap(mut game: Scenario, kind: TrapKind, dx: i8) -> Scenario {
    let pos = game.pos().offset(dx, 0);
    game.world_mut().put_trap(Trap { seen: true, ..Trap::new(kind, pos) });
    game
}

#[test]
fn digging_upwards_brings_down_a_rock() {
    let mut game = holding(1, "digging");
    let here = Holder::Floor(game.pos());
    let world = game.act("z{wand}<").expect("It falls on your head!").world();
    assert!(world[HERO].hp < 300 && world.find_held(here, ItemKind::ROCK).is_some());
}

#[test]
fn probing_looks_into_a_box_underfoot() {
    let mut game = holding(1, "probing").on_floor("empty locked chest");
    game.act("z{wand}>").expect("You probe beneath the floor.").expect("The chest is empty.");
    game.type_keys(":").expect("an empty locked chest");
}

#[test]
fn locking_makes_a_hole_a_trapdoor_and_shuts_a_bear_trap_that_opening_opens() {
    let mut game = with_trap(holding(1, "locking"), TrapKind::Hole, 0);
    let here = game.pos();
    assert_eq!(game.act("z{wand}>").world().trap_at(here).map(|trap| trap.kind), Some(TrapKind::TrapDoor));
    let mut game = with_trap(holding(1, "locking"), TrapKind::Bear, 0).carrying("uncursed wand of opening named key");
    assert!(game.act("z{wand}>").world()[HERO].trapped > 0);
    assert_eq!(game.act("z{key}>").expect("released from the bear trap").world()[HERO].trapped, 0);
}

#[test]
fn cancellation_blanks_a_scroll_and_teleportation_clears_a_pile() {
    let mut game = holding(1, "cancellation").with_item("scroll of light", 1, 0);
    let pos = game.pos().offset(1, 0);
    assert!(game.act("z{wand}l").world().find_held(Holder::Floor(pos), ItemKind::SCROLL_OF_BLANK_PAPER).is_some());
    assert_eq!(holding(1, "teleportation").with_item("axe", 1, 0).act("z{wand}l").world().number_lying_at(pos), 0);
}

#[test]
fn a_great_pile_that_shudders_melds_into_a_golem() {
    let melds = |seed| {
        let mut game = holding(seed, "polymorph").with_item("300 cursed rocks", 3, 0);
        game.act("z{wand}l").said("arises from the pile") && game.world().monsters().next().is_some()
    };
    assert!((1..5).any(melds));
}

#[test]
fn undead_turning_hurts_a_zombie() {
    let mut game = holding(1, "undead turning").with_monster("hostile human zombie", 3, 0);
    let (zombie, world) = (game.world().monster_at(game.pos().offset(3, 0)).unwrap(), game.world_mut());
    (world[zombie].hp, world[zombie].max_hp) = (50, 50);
    assert!(game.act("z{wand}l").world()[zombie].hp < 50);
}

#[test]
fn fire_burns_a_web_and_a_door_absorbs_a_missile() {
    let mut game = with_trap(holding(1, "fire"), TrapKind::Web, 2);
    let web = game.pos().offset(2, 0);
    assert!(game.act("z{wand}l").expect("A web bursts into flames!").world().trap_at(web).is_none());
    let mut game = holding(1, "magic missile").redrawn("-----\n|@..S\n-----");
    game.act("z{wand}l").expect("reveals a secret door").expect("The door absorbs your bolt!");
}

#[test]
fn lightning_at_oneself_hurts_and_blinds() {
    let mut game = holding(1, "lightning");
    let world = game.act("z{wand}.").expect("You shock yourself!").world();
    assert!(world[HERO].hp < 300 && world.has(HERO, Property::Blinded));
}
