//! Ways into deep water and out of it again.

use luckstone_content::{LevelTrait, Property};
use luckstone_world::{HERO, ItemState, Terrain};

use crate::scenario::Scenario;

fn by_a_pool() -> Scenario {
    Scenario::room(1).tough().with_ground(Terrain::Pool, 1, 0)
}

fn submerged(game: Scenario) -> Scenario {
    let mut game = game.gifted_with(Property::MagicalBreathing);
    assert!(game.type_keys("ml").world().hero.is_underwater, "{}", game.messages());
    game
}

#[test]
fn an_iron_hero_rusts_for_good() {
    let mut game = by_a_pool().in_the_form_of("iron golem");
    let whole = game.world()[HERO].max_hp;
    game.type_keys("ml").expect("You rust!");
    assert!(game.world()[HERO].max_hp <= whole - 2);
}

#[test]
fn levitation_and_water_walking_bring_a_diver_up() {
    for (gear, news) in [
        ("uncursed ring of levitation", "You pop out of the water like a cork!"),
        ("uncursed water walking boots", "You slowly rise above the surface."),
    ] {
        let mut game = submerged(by_a_pool());
        let item = game.wish(gear);
        let letter = game.world()[item].letter.unwrap();
        game.type_keys(&if gear.contains("ring") { format!("P{letter}r") } else { format!("W{letter}") });
        assert!(!game.expect(news).world().hero.is_underwater);
    }
}

#[test]
fn a_diver_who_grows_wings_flies_out() {
    let mut game = submerged(by_a_pool()).in_the_form_of("raven");
    assert!(!game.expect("You fly out of the water.").world().hero.is_underwater);
}

#[test]
fn a_diver_climbs_out_onto_ice() {
    let mut game = submerged(by_a_pool().with_ground(Terrain::Ice { over_moat: false }, 2, 0));
    assert!(!game.type_keys("l").expect("You are on solid ice again.").world().hero.is_underwater);
}

#[test]
fn no_teleport_saves_a_sinking_hero_where_none_works() {
    let game = by_a_pool().on_a_level_that_is(LevelTrait::NoTeleport).gifted_with(Property::Teleportitis);
    let mut game = game.gifted_with(Property::TeleportControl);
    game.type_keys("ml").expect("The attempted teleport spell fails.").expect("You try to crawl out of the water.");
}

#[test]
fn a_saved_life_is_washed_ashore() {
    let mut game = Scenario::map(1, "}}}}}...\n}@}}}...\n}}}}}...").wearing("uncursed amulet of life saving");
    game.type_keys("ml");
    let mut game = game.with_ground(Terrain::Pool, 0, 0).with_ground(Terrain::Pool, -1, 0);
    game.type_keys("ml").expect("You drown.").expect("You find yourself back on land.");
    assert!(!game.carries("amulet") && game.world().terrain(game.pos()) == Terrain::Floor);
}

#[test]
fn a_chest_s_tower_of_flame_only_scalds_under_water() {
    let opened_by = |diver: Scenario| {
        let mut game = submerged(diver);
        let chest = game.wish("unlocked large box");
        let game = game.arranged(|world| world[chest].state |= ItemState::Trapped);
        game.when("a{large box}", "A cascade of steamy bubbles erupts from")
    };
    let game = opened_by(by_a_pool());
    assert!((497..=500).contains(&game.world()[HERO].hp) && !game.said("uninjured") && !game.said("tower of flame"));
    assert!(!opened_by(by_a_pool().gifted_with(Property::FireResistance)).expect("You are uninjured.").is_hurt());
}
