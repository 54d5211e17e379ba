//! Going up and coming down.

use super::*;

#[test]
fn levitation_lifts_a_rider_out_of_the_saddle() {
    let mut game = Scenario::room(1).mounted().carrying("uncursed potion of levitation");
    game.type_keys(&format!("q{}", game.letter("potion"))).must_say("You cannot stay on the saddled pony.");
    assert!(game.world().steed().is_none());
}

#[test]
fn an_artifact_takes_the_steed_up_too() {
    let mut game = Scenario::room_as(1, "bar-hum-mal-neu").mounted().carrying("the Heart of Ahriman");
    game.type_keys(&format!("#invoke\n{}", game.letter("Ahriman"))).must_say("magically floats up!");
    assert!(game.world().steed().is_some());
}

#[test]
fn coming_down_breaks_a_monsters_hold() {
    let game = Scenario::room(1).afflicted_with(Property::Levitation, 1).with_monster("sleeping lichen", 1, 0);
    let holder = game.world().monsters().next();
    let mut game = game.arranged(|world| world.hero.held_by = holder);
    game.type_keys("s").must_say("Startled, the lichen can no longer hold you!");
    assert!(game.world().hero.held_by.is_none());
}

#[test]
fn a_flier_does_not_come_down_or_crash_onto_a_sink() {
    let flier = || Scenario::room(1).gifted_with(Property::Flying);
    flier().afflicted_with(Property::Levitation, 1).type_keys("s").must_say("stopped levitating and are now flying.");
    let mut game = flier().afflicted_with(Property::Levitation, 50).with_ground(Terrain::Sink, 1, 0);
    game.type_keys("l").must_say("You gain control of your flight.");
    assert_eq!(game.world()[HERO].hp, game.world()[HERO].max_hp);
}

#[test]
fn a_form_that_clings_falls_into_water_unless_it_is_hiding() {
    let mut game = Scenario::room(1).in_the_form_of("rock piercer").with_ground(Terrain::Pool, 1, 0);
    game.type_keys("l").must_say("You fall into the water!");
}

#[test]
fn a_hero_on_the_ceiling_drops_from_it() {
    let mut game = Scenario::room(1).in_the_form_of("rock piercer");
    game.type_keys("#monster\n").type_keys(">").must_say("You drop to the floor.");
    assert!(!game.world()[HERO].is(luckstone_world::Status::Hidden));
}

#[test]
fn water_takes_in_a_hero_who_stands_over_it() {
    Scenario::room(1).with_ground(Terrain::Pool, 0, 0).type_keys("s").must_say("You fall into the water!");
}

#[test]
fn warning_tells_of_ice_that_is_about_to_melt() {
    let game = Scenario::room(1).gifted_with(Property::Warning).with_ground(Terrain::Ice { over_moat: false }, 1, 0);
    let ice = game.spot(1, 0);
    game.arranged(|world| world.level.thaws.push((ice, world.turn + 12))).type_keys("l").must_say("soft and slushy.");
}
