//! Meals, corpses and tins.

use luckstone_content::{Attribute, Property};
use luckstone_world::{Conduct, HERO};

use crate::scenario::Scenario;

fn after_eating(seed: u64, wish: &str) -> Scenario {
    let mut game = Scenario::room(seed).on_floor(wish);
    game.act("ey");
    game
}

#[test]
fn a_ration_gives_800_in_five_bites() {
    let mut game = Scenario::room(1).on_floor("uncursed food ration");
    assert_eq!(game.time("ey"), 6);
    assert_eq!(game.world().hero.nutrition, 900 + 800 - 6);
    let breaches = game.world().hero.record.breaches;
    assert_eq!((breaches[Conduct::Foodless], breaches[Conduct::Vegan]), (1, 0));
}

#[test]
fn an_interrupted_meal_can_be_resumed() {
    let mut game = Scenario::room(1).on_floor("uncursed huge chunk of meat").with_monster("hostile jackal", 4, 0);
    game.world_mut().hero.nutrition = 200;
    game.act("ey").expect("You stop eating");
    game.act("e").expect("partly eaten huge chunk of meat");
    game.act("y").expect("You resume your meal.");
}

#[test]
fn the_satiated_are_asked_before_they_choke() {
    let mut game = Scenario::room(1).carrying("2 uncursed lembas wafers");
    game.world_mut().hero.nutrition = 1400;
    game.act("e{lembas}").expect("Continue eating?");
    assert!(game.act("n").carries("partly eaten lembas"));
    game.act("e{partly eaten}").expect("You choke over your food.");
}

#[test]
fn cursed_food_is_rotten_and_worth_half() {
    for seed in 0..10 {
        let mut game = after_eating(seed, "cursed pancake");
        assert!(game.expect("Blecch!  Rotten food!").world().hero.nutrition <= 1000);
    }
}

#[test]
fn an_old_corpse_is_tainted_but_a_lichen_keeps() {
    for (name, is_tainted) in [("jackal", true), ("lichen", false)] {
        let mut game = Scenario::room(1).on_floor(&format!("uncursed {name} corpse"));
        game.act("200sey");
        assert_eq!(game.world().has(HERO, Property::FoodPoisoned), is_tainted, "{name}");
    }
}

#[test]
fn a_corpse_rots_away() {
    let mut game = Scenario::room(1).carrying("newt corpse");
    assert!(!game.act("400s").expect("Your newt corpse rots away.").carries("corpse"));
}

#[test]
fn flesh_has_its_gifts_and_dangers() {
    use Property::*;
    for (name, property) in
        [("floating eye", Telepathy), ("bat", Stunned), ("kitten", AggravateMonsters), ("yellow mold", Hallucinating)]
    {
        // One corpse in seven is rotten, which may break off the meal.
        let mut meals = (0..10)
            .map(|seed| after_eating(seed, &format!("{name} corpse")))
            .filter(|game| !game.said("Rotten") && !game.said("Die?"))
            .peekable();
        assert!(meals.peek().is_some() && meals.all(|game| game.world().has(HERO, property)), "{name}");
    }
    assert!((0..10).filter(|&seed| after_eating(seed, "cockatrice corpse").said("You turn to stone")).count() >= 8);
}

#[test]
fn a_resistance_is_conveyed_with_odds_of_the_level_in_15() {
    let conveys = |&seed: &u64| {
        let mut game = Scenario::room(seed).carrying("blessed tin of fire ant meat");
        game.act("e{tin}y").world().has(HERO, Property::FireResistance)
    };
    assert!((25..=55).contains(&(0..200).filter(conveys).count()));
}

#[test]
fn cannibals_lose_luck_unless_they_are_cavemen() {
    let mut game = after_eating(1, "human corpse");
    // Passing out from the rot comes before the first bite.
    assert_eq!(game.expect("The world spins").world().hero.luck, 0);
    assert!(game.act("ey").world().hero.luck <= -2);
    let mut caveman = Scenario::room_as(1, "cav-hum-mal-neu").on_floor("human corpse");
    assert_eq!(caveman.act("ey").world().hero.luck, 0);
}

#[test]
fn a_dagger_opens_spinach_in_four_turns() {
    let mut game = Scenario::room(1).carrying("uncursed tin of spinach");
    let strength = game.act("x").world().attribute(Attribute::Strength);
    assert_eq!(game.time("e{tin}y"), 4);
    assert!(game.world().attribute(Attribute::Strength) > strength);
}

#[test]
fn a_cockatrice_egg_petrifies_slowly_enough_for_a_lizard_to_help() {
    let mut game = Scenario::room(1).carrying("uncursed cockatrice egg").carrying("lizard corpse");
    assert!(game.act("e{egg}").world().has(HERO, Property::Stoning));
    assert!(!game.act("e{lizard}").world().has(HERO, Property::Stoning));
}

#[test]
fn a_glob_runs_into_its_neighbour() {
    let mut game = Scenario::room(1).with_item("glob of gray ooze", 1, 0).carrying("glob of gray ooze");
    game.act("d{glob}").expect("The globs of gray ooze coalesce.");
    let globs: Vec<_> = game.world().pile(game.pos().offset(1, 0)).map(|glob| game.world().weight(glob)).collect();
    assert_eq!(globs, [40]);
}

#[test]
fn a_keen_nose_warns_of_one_bad_meal() {
    let mut game = Scenario::room(1).carrying("kobold corpse");
    game.world_mut()[HERO].properties.intrinsic |= Property::FoodDetection;
    game.world_mut().recount_properties(HERO);
    game.act("e{corpse}").expect("might be poisonous!").act("n").expect("Your nose stops tingling");
    assert!(!game.act("e{corpse}").said("anyway?"));
}

#[test]
fn the_m_prefix_passes_over_food_on_the_floor() {
    let mut game = Scenario::room(1).on_floor("apple");
    assert!(game.type_keys("e").said("There is an apple here; eat it?"));
    game.type_keys("q");
    assert!(game.type_keys("me").said("What do you want to eat?") && !game.said("There is"), "{}", game.messages());
}
