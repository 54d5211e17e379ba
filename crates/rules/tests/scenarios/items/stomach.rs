//! Fainting, surfeit, drink and fumes.

use luckstone_content::{ItemKind, Property};
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn the_starving_faint_and_die_though_they_burn_nothing() {
    let mut game = Scenario::room(1).wearing("uncursed ring of slow digestion");
    game.world_mut().hero.nutrition = -1000;
    game.type_keys("s").expect("You faint from lack of food.").expect("You die from starvation.");
    assert!(game.world().turn < 60);
}

#[test]
fn a_fainting_hero_falls_on_the_cockatrice_in_hand() {
    let mut game = Scenario::room(1).wearing("uncursed leather gloves").wielding("cockatrice corpse");
    game.world_mut().hero.nutrition = 0;
    game.type_keys("s").expect("Falling, you touch the cockatrice corpse.").expect("You turn to stone");
}

#[test]
fn declining_to_eat_on_takes_an_action_and_no_bite() {
    let mut game = Scenario::room(1).carrying("uncursed food ration named lunch");
    game.world_mut().hero.nutrition = 1400;
    assert_eq!(game.time("e{lunch}n"), 2);
    game.expect("You stop eating");
    assert_eq!(game.world().hero.nutrition, 1400 + 160 - 2);
}

#[test]
fn a_rider_is_offered_nothing_from_the_floor() {
    let mut game = super::mounted(1).on_floor("pear");
    game.world_mut().hero.skills.of[luckstone_content::Skill::Riding].level = luckstone_content::SkillLevel::Basic;
    assert!(game.type_keys("e").said("What do you want to eat?") && !game.said("eat it?"));
}

#[test]
fn a_second_tainted_corpse_takes_only_a_little_of_the_time_left() {
    let mut game = Scenario::room(1).carrying("2 uncursed jackal corpses");
    let (corpses, world) = (game.carried("corpses").unwrap(), game.world_mut());
    (world.turn, world[corpses].made) = (200, 0);
    let left = |game: &Scenario| game.world()[HERO].properties.turns_left(Property::FoodPoisoned);
    let first = left(game.act("e{corpse}").expect("tainted"));
    let second = left(game.act("e{corpse}").expect("You feel much worse."));
    assert!((7..first - 1).contains(&second), "{first} {second}");
}

#[test]
fn cursed_booze_leaves_a_headache() {
    Scenario::room(1).carrying("cursed potion of booze").act("q{potion}\x1b").expect("You awake with a headache.");
}

#[test]
fn only_some_vapours_tell_what_the_potion_was() {
    let kinds = [
        ("speed", ItemKind::POTION_OF_SPEED, false),
        ("confusion", ItemKind::POTION_OF_CONFUSION, false),
        ("sleeping", ItemKind::POTION_OF_SLEEPING, true),
    ];
    for (name, kind, tells) in kinds {
        let mut game = Scenario::room(1).carrying(&format!("uncursed potion of {name}"));
        game.act("t{potion}>");
        assert_eq!((game.world().knows_kind(kind), game.said("Call ")), (tells, !tells), "{name}");
        assert_eq!(game.world().hero.record.points, 0);
    }
}

#[test]
fn a_potion_that_breaks_unseen_in_a_box_is_not_given_a_name() {
    let breaks = |seed| {
        let mut game = Scenario::room(seed).wielding("uncursed mace").on_floor("empty locked untrapped chest");
        let (chest, world) = (game.world().pile(game.pos()).next().unwrap(), game.world_mut());
        let potion = world.add_item(Item::new(ItemKind::POTION_OF_CONFUSION));
        world.link(potion, Holder::Container(chest));
        assert!(!game.type_keys("#force\ny").said("Call "));
        game.said("somewhat dizzy")
    };
    assert!((1..12).any(breaks));
}
