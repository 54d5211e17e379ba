//! The finer points of tools.

use luckstone_content::{Attribute, Property};
use luckstone_world::*;

use crate::scenario::Scenario;

fn with_timeout(mut game: Scenario, property: Property, turns: i32) -> Scenario {
    game.world_mut()[HERO].properties.set_turns_left(property, turns);
    game.world_mut().recount_properties(HERO);
    game
}

#[test]
fn a_stethoscope_counts_the_dead_and_names_a_statue() {
    let game = Scenario::room_as(1, "hea-hum-mal-neu").on_floor("2 newt corpses").with_item("statue of a jackal", 1, 0);
    let mut game = game.with_item("troll corpse", -1, 0);
    game.act("a{stethoscope}>").expect("these unfortunate beings are dead.");
    game.act("a{stethoscope}l").expect("The jackal is in fine health for a statue.");
    game.act("a{stethoscope}h").expect("that unfortunate being is");
}

#[test]
fn a_leash_finds_an_unseen_pet_at_the_second_try() {
    let mut game = Scenario::room(1).carrying("uncursed leash").with_monster("invisible tame pony", 1, 0);
    let pony = game.monster();
    game.world_mut()[pony].mind.frozen = 100;
    game.act("a{leash}l").expect("You fail to leash something.");
    assert!(game.act("a{leash}l").world()[pony].leash.is_some());
}

#[test]
fn an_invisible_mirror_goes_unnoticed() {
    let game = Scenario::room(1).carrying("uncursed mirror").with_monster("hostile floating eye", 1, 0);
    let mut game = with_timeout(game, Property::Invisible, 50);
    game.act("a{glass}l").expect("fails to notice your");
    assert_eq!(game.world()[game.monster()].mind.frozen, 0);
}

#[test]
fn lenses_do_not_keep_a_pie_out() {
    let mut game = Scenario::room(1).wearing("uncursed lenses").carrying("2 cream pies");
    game.act("a{pie}").expect("in one of the cream pies.");
    assert!(game.world().is_blind(HERO));
    game.act("a{pie}").expect("There's more sticky goop");
}

#[test]
fn a_cursed_can_greases_the_gloves_for_ten_turns_or_more() {
    let mut game = Scenario::room(1).wearing("uncursed leather gloves").carrying("cursed can of grease (0:9)");
    let can = game.letter("grease");
    while game.type_keys(&format!("a{can}")).said("slips from") {
        game.type_keys(",");
    }
    game.act("{shield}").expect("gets all over your gloves.");
    assert!(game.world()[HERO].properties.turns_left(Property::SlipperyFingers) >= 9);
}

#[test]
fn a_horn_cures_both_illnesses_at_once() {
    let game = with_timeout(Scenario::room(1).carrying("blessed unicorn horn"), Property::Sick, 50);
    let mut game = with_timeout(game, Property::FoodPoisoned, 50);
    assert!((0..20).any(|_| game.act("a{horn}").said("What a relief!")));
    assert!(game.world()[HERO].properties.timed().is_disjoint(Property::Sick | Property::FoodPoisoned));
}

#[test]
fn a_horn_restores_three_points_of_an_attribute_at_most() {
    let mut game = Scenario::room(1).carrying("blessed unicorn horn");
    let gains = (0..30).map(|_| {
        let scores = &mut game.world_mut().hero.attributes;
        (scores.base[Attribute::Charisma], scores.peak[Attribute::Charisma]) = (5, 18);
        game.act("a{horn}").world().hero.attributes.base[Attribute::Charisma] - 5
    });
    assert_eq!(gains.max(), Some(3));
}

#[test]
fn a_magic_whistle_is_felt_by_the_deaf() {
    let mut game = with_timeout(Scenario::room(1).carrying("uncursed magic whistle"), Property::Deaf, 50);
    game.act("a{whistle}").expect("You produce a strange, sharp vibration.");
}

#[test]
fn a_polearm_is_aimed_again_at_its_last_target() {
    let game =
        Scenario::room_as(1, "wiz-hum-mal-neu").wielding("uncursed glaive").with_monster("hostile iron golem", 2, 0);
    let mut game = game.with_monster("hostile clay golem", -2, 0);
    game.world().monsters().collect::<Vec<_>>().into_iter().for_each(|golem| game.world_mut()[golem].mind.frozen = 99);
    game.act("a{weapon in}.").expect("Too close!");
    game.act("a{weapon in}hh.").expect("clay golem");
    game.act("a{weapon in}.").expect("clay golem");
}

#[test]
fn a_whip_hits_the_engulfer_that_leaves_no_room_for_it() {
    let mut game = super::swallowed(Scenario::room(1).wielding("uncursed +3 bullwhip"), "dust vortex");
    game.act("a{bullwhip}l").expect("not enough room to flick");
    assert!(game.world()[game.monster()].hp < 5000);
}

#[test]
fn a_stone_rubbed_on_nothing_takes_its_turn() {
    assert_eq!(Scenario::room(1).carrying("touchstone").time("a{gray}\x1b"), 1);
}
