//! The rarer turns of traps, quakes, lava and drawbridges.

use luckstone_content::{ItemKind, LevelTrait, Property};
use luckstone_world::*;

use crate::scenario::Scenario;

fn before(kind: TrapKind) -> Scenario {
    Scenario::room(1).tough().with_hidden_trap(kind, 1, 0)
}

#[test]
fn a_magic_trap_roars_bursts_or_stirs_a_longing() {
    let game = before(TrapKind::Magic).when("l", "a deafening roar!");
    assert!(
        game.world().is_blind(HERO) && game.world().has(HERO, Property::Deaf) && game.world().monsters().count() > 0
    );
    let game = before(TrapKind::Magic);
    let energy = game.world().hero.max_energy;
    let game = game.when("l", "a magical explosion!");
    assert_eq!((game.world().hero.max_energy, game.trap_kind_at(game.pos())), (energy + 2, None));
    assert!(!before(TrapKind::Magic).when("l", "yearn for your distant homeland.").is_hurt());
}

#[test]
fn an_anti_magic_field_hurts_one_who_resists_magic() {
    assert!(
        before(TrapKind::AntiMagic).gifted_with(Property::MagicResistance).when("l", "You feel sluggish.").is_hurt()
    );
}

#[test]
fn a_hard_helmet_takes_most_of_a_falling_rock() {
    let game = before(TrapKind::FallingRock).wearing("uncursed orcish helm").when("l", "a hard helmet.");
    assert!(game.world()[HERO].hp >= 498);
}

#[test]
fn a_mine_breaks_up_the_boulder_that_is_pushed_onto_it() {
    let game = Scenario::map(1, ".....\n@0...\n.....").tough().with_hidden_trap(TrapKind::LandMine, 2, 0);
    let mine = game.spot(2, 0);
    let game = game.when("l", "The boulder breaks apart.");
    assert!(game.said("KAABLAMM!!!") && game.trap_kind_at(mine) == Some(TrapKind::Pit));
}

#[test]
fn a_monster_behind_a_boulder_holds_it_still() {
    let mut game = Scenario::map(1, "@0.").with_monster("sleeping hostile rothe", 2, 0);
    let start = game.pos();
    assert_eq!(game.type_keys("l").expect("Perhaps that's why you cannot move it.").pos(), start);
}

#[test]
fn a_quake_swallows_furniture_and_the_drummer() {
    let drummer = || Scenario::map(1, ".....\n..@{.\n.....").tough().carrying("drum of earthquake (0:5)");
    let game = drummer().when("a{drum}", "The fountain falls into a chasm.");
    assert_eq!(game.trap_kind_at(game.spot(1, 0)), Some(TrapKind::Pit));
    let game = drummer().when("a{drum}", "You fall into a chasm!");
    assert!(game.is_hurt() && game.world().is_in_pit(HERO));
}

#[test]
fn a_rising_drawbridge_crushes_or_drops_whoever_is_on_it() {
    let on_the_span = || {
        let game = Scenario::map(1, "...|..\n.@.|..\n...|..").carrying("wand of locking (0:5)");
        let span = game.spot(1, 0);
        let game = game.arranged(|world| assert!(world.build_drawbridge(span, Direction::East, true)));
        game.with_monster("hostile rothe", 1, 0)
    };
    for fate in ["disappears behind the drawbridge.", "falls from the bridge."] {
        assert_eq!(on_the_span().when("z{wand}l", fate).world().monsters().count(), 0);
    }
}

#[test]
fn frost_sets_the_lava_round_a_hero_who_is_in_it() {
    let game = Scenario::room(1).tough().gifted_with(Property::FireResistance).with_ground(Terrain::Lava, 1, 0);
    let mut game = game.carrying("wand of cold (0:5)");
    game.type_keys("l").expect("You sink into the lava");
    game.act("z{wand}>").expect("You are firmly stuck in the cooling rock.");
    assert!(game.world().hero.mire.is_some() && game.world().terrain(game.pos()) == Terrain::Floor);
}

#[test]
fn a_steed_that_is_ridden_into_water_drowns() {
    let mut game = Scenario::room(1).tough().mounted().with_ground(Terrain::Pool, 1, 0);
    game.type_keys("l").expect("falls into the water!");
    assert!(game.world().steed().is_none() && game.world().monsters().count() == 0);
}

#[test]
fn a_teleporter_may_escape_drowning() {
    let game = Scenario::room(1).tough().gifted_with(Property::Teleportitis).with_ground(Terrain::Pool, 1, 0);
    let game = game.mortal().when("l", "You attempt a teleport spell.");
    assert_eq!(game.world().terrain(game.pos()), Terrain::Floor);
}

#[test]
fn levitation_lifts_the_hero_from_a_pit_and_falters_before_it_ends() {
    let mut game = Scenario::room(1).stuck_in(TrapKind::Pit).carrying("uncursed ring of levitation");
    assert!(!game.act("P{ring}r").expect("You float up, out of the pit!").world().is_in_pit(HERO));
    let mut game = Scenario::room(1).afflicted_with(Property::Levitation, 6);
    game.type_keys("ssssss").expect("You float slightly lower.").expect("You wobble").expect("You float gently");
    let game = Scenario::room(1).on_a_level_that_is(LevelTrait::Airborne).afflicted_with(Property::Levitation, 1);
    assert!(!game.when("s", "You begin to tumble in place.").world().has(HERO, Property::Levitation));
}

#[test]
fn a_ring_of_teleportation_takes_the_sink_away() {
    let mut game = Scenario::room(1).with_ground(Terrain::Sink, 0, 0).carrying("uncursed ring of teleportation");
    game.act("d{ring}").expect("The sink vanishes.").back_out();
    assert_eq!(game.world().squares_of(Terrain::Sink).filter(|&pos| pos != game.pos()).count(), 1);
}

#[test]
fn a_clumsy_hero_bumps_into_a_door() {
    let mut game = Scenario::map(1, "@+.").gifted_with(Property::Fumbling);
    game.type_keys("l").expect("Ouch!  You bump into a door.");
    assert!(game.world().terrain(game.spot(1, 0)).is_shut_door());
}

#[test]
fn a_blob_oozes_under_a_door_only_with_slight_things() {
    let blob = |kind| {
        crate::items::morphed(Scenario::map(1, "@L."), "gray ooze").arranged(|world| {
            let item = world.add_item(Item::new(kind));
            world[item].letter = Some('a');
            world.link(item, Holder::Pack(HERO));
        })
    };
    blob(ItemKind::ROCK).type_keys("l").expect("You ooze under the door.");
    blob(ItemKind::POTION_OF_WATER).type_keys("l").expect("can't squeeze your possessions through.");
}
