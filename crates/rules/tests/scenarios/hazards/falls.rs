//! Leaving a level the hard way, and arriving on the next.

use luckstone_world::{Fate, Holder};

use super::*;

#[test]
fn some_of_a_pile_goes_down_a_trap_door_with_the_hero() {
    let scene = Scenario::room(1).with_item("figurine of a newt", 1, 0).with_hidden_trap(TrapKind::TrapDoor, 1, 0);
    let along = scene.tally(12, |game| {
        let (here, world) = (game.type_keys("l").pos(), game.world());
        world.depth() > 1 && world.find_held(Holder::Floor(here), luckstone_content::ItemKind::FIGURINE).is_some()
    });
    assert!((1..10).contains(&along), "{along}");
}

#[test]
fn a_fall_with_a_cockatrice_in_hand_is_fatal() {
    let game = Scenario::room(1).wearing("leather gloves").wielding("cockatrice corpse");
    let mut game = game.with_hidden_trap(TrapKind::TrapDoor, 1, 0).mortal();
    game.type_keys("l").must_say("Falling, you touch the cockatrice corpse.");
    assert_eq!(game.epitaph(), "petrified by a cockatrice corpse");
}

#[test]
fn a_rider_who_falls_down_the_stairs_is_thrown() {
    let mut game = Scenario::map(1, "...\n@>.\n...").tough().mounted().gifted_with(Property::Fumbling);
    game.type_keys(">").must_say("You fall down the stairs.").must_say("You fall off of");
    assert!(game.world().steed().is_none());
}

#[test]
fn a_level_is_remembered_by_its_annotation() {
    let mut game = Scenario::room(1);
    game.type_keys("#annotate\nstash\n\x162\n").type_keys("\x161\n").must_say("You remember this level as stash.");
}

#[test]
fn only_a_hero_who_can_stay_up_survives_the_sky() {
    let mut game = Scenario::room(1);
    game.type_keys("\x16-1\ny");
    assert_eq!(game.epitaph(), "teleported out of the dungeon and fell to her death");
    let mut game = Scenario::room(1).gifted_with(Property::Levitation);
    game.type_keys("\x16-1\n").must_say("You float gently down to earth.");
    assert_eq!(game.world().ending.as_ref().map(|ending| ending.fate), Some(Fate::Escaped));
}

#[test]
fn a_boulder_rests_on_a_hero_in_a_pit_and_fills_it_once_they_are_out() {
    let game = Scenario::room(1).tough().carrying("cursed scroll of earth").with_known_trap(TrapKind::Pit, 0, 0);
    let (pit, mut game) = (game.pos(), game.arranged(|world| world[HERO].trapped = 2));
    game.type_keys(&format!("r{}", game.letter("scroll"))).must_say("falls into the pit with you.");
    assert!(game.world().has_boulder(pit) && game.world().is_in_pit(HERO));
    game.back_out();
    game.type_keys(&"<".repeat(20));
    assert_eq!(game.trap_kind_at(pit), None);
}

#[test]
fn bones_hold_no_second_quest_artifact() {
    let mut game = Scenario::room(1).on_floor("the Orb of Fate");
    let (bones, pos) = (game.world().clone().into_bones(), game.pos());
    game = Scenario::room(2);
    let mut world = game.world().clone();
    world.raze_level();
    world.adopt_bones(bones);
    assert_eq!(world.pile(pos).map(|item| world[item].artifact).collect::<Vec<_>>(), [None]);
}
