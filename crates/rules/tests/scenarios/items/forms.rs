//! Eating, dressing and using tools in another shape.

use luckstone_content::{ItemKind, Property};
use luckstone_world::*;

use super::morphed;
use crate::scenario::Scenario;

fn shaped(form: &str) -> Scenario {
    morphed(Scenario::room(1), form)
}

#[test]
fn relief_from_hunger_is_felt_at_the_end_of_a_meal() {
    let mut game = Scenario::room(0).carrying("uncursed lichen corpse").carrying("uncursed lembas wafer");
    game.world_mut().hero.nutrition = 30;
    assert!(!game.act("se{lembas}").said("only feel hungry"), "{}", game.messages());
    let mut game = Scenario::room(0).carrying("uncursed apple");
    game.world_mut().hero.nutrition = 30;
    game.act("se{apple}").expect("You only feel hungry now.");
}

#[test]
fn a_tin_is_bitten_into_by_an_eater_of_metal_and_defeats_paws() {
    let mut game = shaped("xorn").carrying("uncursed tin of newt meat");
    game.act("e{tin}y").expect("You bite right into the metal tin...").expect("You consume");
    let mut game = shaped("tiger").carrying("uncursed tin of newt meat");
    assert!(game.act("e{tin}").expect("You cannot handle the tin properly").carries("tin"));
}

#[test]
fn opening_one_tin_tells_what_the_rest_of_the_stack_holds() {
    let mut game = Scenario::room(0).carrying("2 blessed tins of newt meat");
    assert!(game.act("e{tins}n").carries("tin of newt meat"));
}

#[test]
fn tastes_go_by_the_shape_of_the_eater() {
    shaped("tiger").carrying("uncursed tripe ration").act("e{tripe}").expect("surprisingly good!");
    shaped("hill orc").carrying("uncursed lembas wafer").act("e{lembas}").expect("elf kibble!");
    assert!(
        shaped("human mummy")
            .carrying("uncursed clove of garlic")
            .act("e{garlic}")
            .world()
            .has(HERO, Property::Vomiting)
    );
    shaped("ghoul").carrying("apple").type_keys("e").expect("You don't have anything to eat.");
}

#[test]
fn it_is_cannibalism_to_eat_the_kind_whose_shape_one_has() {
    for (form, meal, is_kin) in
        [("hill orc", "goblin", true), ("winter wolf", "winter wolf cub", true), ("tiger", "jackal", false)]
    {
        let mut game = shaped(form).on_floor(&format!("{meal} corpse"));
        assert_eq!(game.type_keys("ey").said("You cannibal!"), is_kin, "{form}: {}", game.messages());
    }
    shaped("tiger").on_floor("human corpse").type_keys("ey").expect("You have a bad feeling deep inside.");
}

#[test]
fn metal_can_be_rotten_poisonous_or_indigestible() {
    shaped("xorn").carrying("cursed dagger").act("e{dagger}").expect("Rotten metal!");
    shaped("xorn").carrying("uncursed poisoned dart").act("e{dart}").expect("must have been poisonous!");
    let mut game = shaped("xorn").carrying("uncursed dagger");
    game.world_mut().hero.nutrition = 1999;
    game.act("e{dagger}");
    assert!(game.said("You choke over") || game.said("vomit voluminously"), "{}", game.messages());
}

#[test]
fn an_eater_of_metal_eats_a_bear_trap() {
    let mut game = shaped("xorn");
    let here = game.pos();
    game.world_mut().put_trap(Trap { seen: true, ..Trap::new(luckstone_content::TrapKind::Bear, here) });
    game.type_keys("ey").expect("There is a bear trap here (armed); eat it?");
    assert!(game.world().trap_at(here).is_none());
}

#[test]
fn an_eaten_ring_of_increase_damage_adds_for_good() {
    let kind = ItemKind::RING_OF_INCREASE_DAMAGE;
    let edible = (0..20).map(|seed| morphed(Scenario::room(seed), "xorn")).find_map(|mut game| {
        let ring = game.wish("uncursed +2 ring of increase damage");
        game.world().can_digest(HERO, ring).then_some(game)
    });
    let mut game = edible.unwrap();
    while !game.act("e{ring}").said("Magic spreads") {
        game.wish("uncursed +2 ring of increase damage");
    }
    assert_eq!(game.world().worn_bonus(HERO, kind), 2);
}

#[test]
fn some_bodies_cannot_wear_hold_or_blow_a_thing() {
    let cases = [
        ("horned devil", "dwarvish iron helm", "W", "The helm won't fit over your horns."),
        ("plains centaur", "low boots", "W", "You have too many hooves to wear boots."),
        ("salamander", "low boots", "W", "You have no feet..."),
        ("tiger", "pick-axe", "a", "You can't hold it strongly enough."),
        ("tiger", "sack", "a", "You have no hands!"),
        ("tiger", "land mine", "a", "You can't set a trap without hands!"),
        ("iron golem", "tin whistle", "a", "You are incapable of using the whistle."),
        ("iron golem", "bugle", "a", "You are incapable of playing the bugle."),
    ];
    for (form, wish, verb, refusal) in cases {
        let mut game = shaped(form);
        let item = game.wish(wish);
        game.type_keys(&format!("{verb}{}", game.world()[item].letter.unwrap())).expect(refusal);
    }
    shaped("crocodile").type_keys("\x04").expect("Your legs cannot kick effectively.");
}

#[test]
fn a_hero_meets_their_own_gaze_in_a_mirror() {
    let mut game = shaped("umber hulk").carrying("uncursed mirror");
    assert!(game.act("a{looking glass}.").world().has(HERO, Property::Confused));
}

#[test]
fn light_hurts_a_gremlin_and_slime_does_not_take_on_fire() {
    let mut game = shaped("gremlin").carrying("uncursed wand of light");
    let before = game.world()[HERO].hp;
    assert!(game.act("z{wand}").expect("Ow, that light hurts").world()[HERO].hp < before);
    let mut game = shaped("salamander").on_floor("glob of green slime");
    assert!(!game.type_keys("ey").world().has(HERO, Property::Sliming));
}

#[test]
fn a_meal_that_was_begun_in_good_appetite_is_resumed_without_risk() {
    let mut game = Scenario::room(1).carrying("uncursed food ration named lunch").with_monster("hostile lichen", 1, 0);
    game.world_mut().hero.nutrition = 990;
    game.act("e{lunch}").expect("You stop eating");
    let lichen = game.monster();
    game.world_mut().remove_creature(lichen);
    game.world_mut().sweep();
    assert!(!game.act("e{lunch}").expect("You're finally finished.").said("Continue eating?"));

    game.wish("uncursed food ration named supper");
    game.world_mut().hero.nutrition = 1200;
    game.act("e{supper}n").expect("Continue eating?").expect("You stop eating the food ration");
}
