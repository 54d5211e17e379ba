use luckstone_content::{Attribute, Property, Slot, SpeciesId};
use luckstone_world::{HERO, Status};

use super::{empty_handed, facing, hardy, newest, repeat_until};
use crate::scenario::Scenario;

#[test]
fn a_nymph_waits_while_the_hero_takes_off_a_suit() {
    let game = hardy(empty_handed(Scenario::room(1)));
    let mut game = game.wearing("uncursed +0 leather armor").with_monster("hostile wood nymph", 1, 0);
    let nymph = newest(&game);
    game.world_mut()[nymph].status -= Status::Asleep;
    repeat_until(&mut game, "s", "You gladly start removing your suit.");
    assert!(game.said("The wood nymph steals") && !game.carries("leather armor"), "{}", game.messages());
}

#[test]
fn a_mind_flayer_eats_intelligence_until_there_is_none() {
    let mut game = facing(2, "mind flayer");
    let wits = game.world().attribute(Attribute::Intelligence);
    repeat_until(&mut game, "s", "Your brain is eaten!");
    assert!(game.world().attribute(Attribute::Intelligence) < wits);
    repeat_until(&mut game, "s", "Your last thought fades away.");
}

#[test]
fn a_greased_helmet_slips_from_tentacles() {
    let game = hardy(Scenario::room(3)).wearing("uncursed greased dwarvish iron helm");
    repeat_until(&mut game.with_monster("hostile mind flayer", 1, 0), "s", "cannot hold onto your greased");
}

#[test]
fn a_nurse_heals_only_the_undressed() {
    let mut game = facing(4, "nurse");
    repeat_until(&mut game, "s", "The nurse hits!");
    assert!(game.world()[HERO].hp < 5000);
    for slot in [Slot::Weapon, Slot::Shield] {
        let item = game.world().equipped(HERO, slot).unwrap();
        game.world_mut().take_from_slot(item);
    }
    game.world_mut()[HERO].hp = 1;
    repeat_until(&mut game, "s", "(I hope you don't mind.)");
    assert!(game.world()[HERO].hp > 1);
}

#[test]
fn a_gremlin_steals_an_intrinsic_only_by_night() {
    let mut game = facing(5, "gremlin");
    game.world_mut().settings.calendar.night = false;
    assert!((0..60).all(|_| !game.type_keys("s").said("chuckles")));
    game.world_mut().settings.calendar.night = true;
    game.world_mut()[HERO].properties.intrinsic |= Property::AggravateMonsters;
    repeat_until(&mut game, "s", "You feel less attractive.");
    assert!(!game.world().has(HERO, Property::AggravateMonsters));
}

#[test]
fn a_disenchanter_takes_a_point_from_armour() {
    let mut game = facing(6, "disenchanter");
    repeat_until(&mut game, "s", "seems less effective.");
    assert!(game.carries("+2 small shield"));
}

#[test]
fn a_hero_who_outlives_sliming_is_a_green_slime() {
    let mut game = facing(7, "green slime");
    repeat_until(&mut game, "s", "You have become a green slime.");
    game.type_keys("n");
    assert_eq!(game.world()[HERO].species, SpeciesId::GREEN_SLIME);
}

#[test]
fn a_blue_jelly_splits_on_the_heat_that_it_takes() {
    let mut game = hardy(Scenario::room_as(8, "tou-hum-mal-neu")).with_monster("hostile blue jelly", 1, 0);
    let jelly = newest(&game);
    (game.world_mut()[jelly].hp, game.world_mut()[jelly].max_hp) = (200, 200);
    repeat_until(&mut game, "Fl", "The blue jelly multiplies from your heat!");
    assert_eq!(game.world().monsters().count(), 2);
}

#[test]
fn demonbane_keeps_a_demon_from_calling() {
    let mut game = facing(9, "horned devil").wielding("Demonbane");
    repeat_until(&mut game, "s", "looks puzzled for a moment.");
    assert_eq!(game.world().monsters().count(), 1);
}

#[test]
fn demons_and_were_creatures_call_for_help() {
    for (name, text) in [("horned devil", "appears in a cloud of smoke!"), ("werewolf", "summons help!")] {
        let mut game = facing(9, name);
        repeat_until(&mut game, "s", text);
        assert!(game.world().monsters().count() > 1);
    }
}

#[test]
fn gazes_confuse_and_burn_those_who_see_them() {
    repeat_until(&mut facing(10, "umber hulk"), "s", "The umber hulk's gaze confuses you!");
    repeat_until(&mut facing(10, "pyrolisk"), "s", "attacks you with a fiery gaze!");
    let mut game = hardy(Scenario::room(10)).wearing("uncursed blindfold").with_monster("hostile pyrolisk", 1, 0);
    game.type_keys("30s");
    assert_eq!(game.world()[HERO].hp, 5000);
}

#[test]
fn an_eel_in_a_wished_pool_drowns_whom_it_wraps() {
    let mut game = hardy(Scenario::room(11));
    let pool = game.pos();
    assert_eq!(game.type_keys("\x17pool\n").pos(), pool);
    game.type_keys("h");
    let mut game = game.with_monster("hostile giant eel", 1, 0);
    repeat_until(&mut game, "s", "The giant eel swings itself around you!");
    repeat_until(&mut game, "s", "The giant eel drowns you...");
}
