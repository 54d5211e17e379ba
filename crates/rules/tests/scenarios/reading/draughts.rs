//! Potions that work differently on a drinker in an unusual state, and bottles with someone in them.

use luckstone_content::{Property, SpeciesId};
use luckstone_world::*;

use crate::items::{morphed, mounted};
use crate::scenario::Scenario;

fn quaffing(mut game: Scenario, wish: &str) -> Scenario {
    let potion = game.wish(wish);
    game.type_keys(&format!("q{}", game.world()[potion].letter.unwrap()));
    game
}

fn hero_with(property: Property) -> Scenario {
    let mut game = Scenario::room(1);
    game.endow(HERO, property);
    game
}

fn hero_briefly_with(property: Property) -> Scenario {
    let mut game = Scenario::room(1);
    game.world_mut()[HERO].properties.set_turns_left(property, 100);
    game.world_mut().recount_properties(HERO);
    game
}

#[test]
fn a_ghost_in_a_milky_potion_frightens_only_one_who_sees_it() {
    let mut game = Scenario::room(1).carrying("uncursed milky potion");
    let start = game.world().turn;
    game.retry("q{potion}", "an enormous ghost emerges!").expect("You are frightened to death");
    assert!(game.world().turn >= start + 3 && game.world()[game.only_monster()].species == SpeciesId::GHOST);
    let mut game = hero_with(Property::Blinded).carrying("uncursed milky potion");
    assert!(!game.retry("q{potion}", "something emerges.").said("frightened"));
}

#[test]
fn a_freed_djinni_may_be_tame_or_peaceful() {
    for (words, is_tame) in [("Thank you for freeing me!", true), ("You freed me!", false)] {
        let mut game = Scenario::room(1).wielding("uncursed magic lamp");
        let djinni = game.retry("#rub\n{lamp}", words).only_monster();
        assert!(!game.world()[djinni].is_hostile() && game.world()[djinni].is_tame() == is_tame);
    }
}

#[test]
fn speed_mends_wounded_legs_instead_of_hastening() {
    let game = quaffing(hero_briefly_with(Property::WoundedLegs), "uncursed potion of speed");
    assert!(!game.world().has(HERO, Property::WoundedLegs) && !game.world().has(HERO, Property::VeryFast));
}

#[test]
fn speed_is_felt_less_by_the_quick() {
    quaffing(hero_with(Property::Fast), "uncursed potion of speed").expect("You are suddenly moving faster.");
    let mut game = quaffing(hero_briefly_with(Property::VeryFast), "uncursed potion of speed");
    assert!(game.expect("Your legs get new energy.").world()[HERO].properties.turns_left(Property::VeryFast) > 150);
}

#[test]
fn paralysis_holds_the_drinker_wherever_they_are_unless_they_act_freely() {
    for (game, news, is_held) in [
        (hero_with(Property::FreeAction), "You stiffen momentarily.", false),
        (hero_with(Property::Levitation), "You are motionlessly suspended.", true),
        (mounted(1), "You are frozen in place!", true),
    ] {
        let start = game.world().turn;
        assert_eq!(quaffing(game, "uncursed potion of paralysis").expect(news).world().turn > start + 20, is_held);
    }
}

#[test]
fn cursed_levitation_carries_the_drinker_up_the_stairs() {
    let mut game = Scenario::dungeon(1, "val-hum-fem-law", "");
    let stairs = game.type_keys("\x162\n").world().level.stairs_up.unwrap();
    game.world_mut().move_creature(HERO, stairs);
    assert_eq!(quaffing(game, "cursed potion of levitation").world().depth(), 1);
}

#[test]
fn see_invisible_shows_an_invisible_drinker_to_themselves() {
    quaffing(hero_with(Property::Invisible), "uncursed potion of see invisible")
        .expect("You can see through yourself, but you are visible!");
}

#[test]
fn juice_tastes_odd_to_the_hallucinating() {
    quaffing(hero_with(Property::Hallucinating), "cursed potion of fruit juice").expect("This tastes overripe.");
    quaffing(hero_with(Property::Hallucinating), "uncursed potion of fruit juice")
        .expect("This tastes like 10% real slime mold juice all-natural beverage.");
}

#[test]
fn sickness_ends_hallucination() {
    let mut game = quaffing(hero_briefly_with(Property::Hallucinating), "blessed potion of sickness");
    assert!(!game.expect("You are shocked back to your senses!").world().has(HERO, Property::Hallucinating));
}

#[test]
fn the_resistant_take_little_harm_from_sickness_and_none_from_acid() {
    let harm = |game: &Scenario| game.world()[HERO].max_hp - game.world()[HERO].hp;
    let mut game = quaffing(hero_with(Property::PoisonResistance), "uncursed potion of sickness");
    assert!(harm(game.expect("biologically contaminated")) <= 2);
    assert_eq!(harm(quaffing(hero_with(Property::AcidResistance), "potion of acid").expect("This tastes sour.")), 0);
}

#[test]
fn burning_oil_refreshes_a_creature_of_fire() {
    let mut game = morphed(Scenario::room(1), "salamander").carrying("uncursed potion of oil");
    let hp = game.act("a{potion}").world()[HERO].hp;
    assert_eq!(game.act("q{potion}").expect("Ahh, a refreshing drink.").world()[HERO].hp, hp);
}

#[test]
fn unholy_water_heals_the_chaotic_and_only_dismays_the_neutral() {
    for (hero, news, heals) in [
        ("wiz-hum-mal-cha", "You feel quite proud of yourself.", true),
        (super::WIZARD, "You feel full of dread.", false),
    ] {
        let mut game = Scenario::room_as(1, hero);
        game.world_mut()[HERO].hp = 1;
        assert_eq!(quaffing(game, "cursed potion of water").expect(news).world()[HERO].hp >= 3, heals);
    }
}
