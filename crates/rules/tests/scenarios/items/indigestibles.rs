//! Rings, amulets and other things that only some forms can eat.

use luckstone_content::{Attribute, Gender, Property};
use luckstone_world::*;

use super::morphed;
use crate::scenario::Scenario;

const ABSORBED: &str = "Magic spreads through your body";

/// A xorn in a game where that thing is made of metal, and the keys that eat it.
fn about_to_eat(wish: &str) -> (Scenario, String) {
    let meal = (0..40).find_map(|seed| {
        let mut game = morphed(Scenario::room(seed), "xorn");
        let item = game.wish(wish);
        let keys = format!("e{}", game.world()[item].letter.unwrap());
        game.world().can_digest(HERO, item).then_some((game, keys))
    });
    meal.expect("it is metal in some game")
}

/// By how much absorbing it changes a measure.
fn gain_from(wish: &str, measure: impl Fn(&World) -> i32) -> i32 {
    let (mut game, keys) = about_to_eat(wish);
    let before = measure(game.world());
    measure(game.retry(&keys, ABSORBED).world()) - before
}

#[test]
fn an_eaten_ring_raises_its_attribute() {
    for (ring, attribute) in [
        ("gain strength", Attribute::Strength),
        ("gain constitution", Attribute::Constitution),
        ("adornment", Attribute::Charisma),
    ] {
        let (mut game, keys) = about_to_eat(&format!("uncursed +2 ring of {ring}"));
        game.world_mut().hero.attributes.base[attribute] = 10;
        assert_eq!(game.retry(&keys, ABSORBED).world().hero.attributes.base[attribute], 12, "{ring}");
    }
}

#[test]
fn an_eaten_ring_of_protection_lowers_armor_class() {
    assert_eq!(gain_from("uncursed +3 ring of protection", |world| world.armor_class(HERO)), -3);
}

#[test]
fn eaten_accuracy_counts_for_less_the_more_there_is() {
    for (had, gains) in [(2, 5..=5), (8, 2..=5), (25, 0..=1), (40, 0..=0)] {
        let (mut game, keys) = about_to_eat("uncursed +5 ring of increase accuracy");
        game.world_mut().hero.magic.eaten_accuracy = had;
        assert!(gains.contains(&(game.retry(&keys, ABSORBED).world().hero.magic.eaten_accuracy - had)), "{had}");
    }
}

#[test]
fn eaten_free_action_is_only_sleep_resistance() {
    let (mut game, keys) = about_to_eat("uncursed ring of free action");
    let world = game.retry(&keys, ABSORBED).world();
    assert!(world.has(HERO, Property::SleepResistance) && !world.has(HERO, Property::FreeAction));
}

#[test]
fn eaten_levitation_wears_off() {
    let turns =
        gain_from("uncursed ring of levitation", |world| world[HERO].properties.turns_left(Property::Levitation));
    assert!((9..=200).contains(&turns));
}

#[test]
fn a_ring_of_slow_digestion_is_indigestible() {
    let (mut game, keys) = about_to_eat("uncursed ring of slow digestion");
    assert!(game.type_keys(&keys).expect("This ring is indigestible!").carries("ring"));
}

#[test]
fn an_eaten_amulet_of_change_changes_sex() {
    let (mut game, keys) = about_to_eat("uncursed amulet of change");
    assert!(game.retry(&keys, ABSORBED).world()[HERO].gender != Gender::Female);
}

#[test]
fn an_eaten_amulet_of_unchanging_ends_the_form() {
    let (mut game, keys) = about_to_eat("uncursed amulet of unchanging");
    assert!(!game.retry(&keys, ABSORBED).world().is_polymorphed());
}

#[test]
fn one_who_needs_no_air_survives_eating_an_amulet_of_strangulation() {
    let (mut game, keys) = about_to_eat("uncursed amulet of strangulation");
    game.endow(HERO, Property::MagicalBreathing).retry(&keys, "You choke, but recover your composure.");
    assert!(!game.carries("amulet") && !game.world().has(HERO, Property::Strangled));
}

#[test]
fn a_cube_has_opinions_on_scrolls() {
    for (scroll, verdict) in [("scare monster", "Yuck."), ("light", "Needs salt...")] {
        let mut game = morphed(Scenario::room(1), "gelatinous cube").carrying(&format!("uncursed scroll of {scroll}"));
        assert!(!game.act("e{scroll}").expect(verdict).carries("scroll"));
    }
}
