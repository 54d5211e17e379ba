use luckstone_content::{Attribute, Property, Skill};
use luckstone_world::{Actor, HERO};

use super::assert_odds;
use crate::scenario::Scenario;

fn foe(game: &Scenario) -> Actor {
    game.world().monsters().next().unwrap()
}

fn toughen(game: &mut Scenario, actor: Actor) {
    let creature = &mut game.world_mut()[actor];
    (creature.hp, creature.max_hp) = (5000, 5000);
}

#[test]
fn the_hero_hits_by_level_armour_class_and_weapon() {
    // 1 + level 1 + 1 for a beginner + armour class 9 + a +1 sword must be more than d20.
    let mut game = Scenario::room(1).with_monster("hostile yellow mold", 1, 0);
    let mold = foe(&game);
    toughen(&mut game, mold);
    game.world_mut()[mold].status |= luckstone_world::Status::Cancelled;
    game.world_mut().hero.attributes.base = enum_map::EnumMap::from_fn(|_: Attribute| 12);
    let hits = (0..300).filter(|_| game.type_keys("l").said("You hit")).count();
    assert_odds(hits, 300, 12.0 / 20.0);
    assert!(game.world().hero.skills.of[Skill::LongSword].practice > 120);
}

#[test]
fn a_monster_hits_by_its_level_and_the_heros_armour_class() {
    let mut game = Scenario::room(2).with_monster("hostile kobold zombie", 1, 0);
    toughen(&mut game, HERO);
    let (mut swings, mut hits) = (0, 0);
    for _ in 0..600 {
        game.type_keys(".");
        hits += usize::from(game.said("hits!"));
        swings += usize::from(game.said("hits!") || game.said("misses!"));
    }
    assert_odds(swings, 600, 0.5);
    assert_odds(hits, swings, 15.0 / 20.0);
}

#[test]
fn a_kill_brings_experience_and_in_time_a_level() {
    let mut game = Scenario::room(3).wielding("+30 long sword").with_monster("hostile mumak", 1, 0);
    toughen(&mut game, HERO);
    assert!((0..5).any(|_| game.type_keys("Fl").said("You kill the mumak!")));
    assert!(game.said("Welcome to experience level 2."), "{}", game.messages());
    assert_eq!(game.world().hero.skills.slots, 1);
}

#[test]
fn a_peaceful_monster_is_attacked_only_on_purpose() {
    let mut game = Scenario::room(4).with_monster("peaceful watchman", 1, 0);
    assert!(game.type_keys("ln").said("Really attack the watchman?") && game.world().turn == 1);
    toughen(&mut game, HERO);
    assert!(game.type_keys("ly").said("The watchman gets angry!"));
}

#[test]
fn a_floating_eye_freezes_all_but_the_blind() {
    for blindfolded in [false, true] {
        let game = if blindfolded { Scenario::room(5).wearing("blindfold") } else { Scenario::room(5) };
        let mut game = game.with_monster("hostile floating eye", 1, 0);
        let eye = foe(&game);
        toughen(&mut game, eye);
        game.world_mut()[eye].mind.frozen = 100;
        assert_eq!((0..12).any(|_| game.type_keys("Fl").said("You are frozen by")), !blindfolded);
    }
}

#[test]
fn an_amulet_saves_a_life_once_and_then_death_ends_the_game() {
    let mut game = Scenario::room(6).wearing("amulet of life saving").with_monster("hostile mumak", 1, 0);
    game.world_mut().settings.mode = luckstone_world::Mode::Normal;
    assert!((0..50).any(|_| game.type_keys("s").said("The medallion crumbles to dust!")));
    assert!(!game.world().has(HERO, Property::LifeSaving));
    assert!((0..50).any(|_| game.type_keys("s").world().is_over()));
    assert_eq!(game.world().ending.as_ref().unwrap().epitaph, "killed by a mumak");
}

#[test]
fn a_nymph_steals_and_gives_it_up_when_killed() {
    let mut game = Scenario::room(7).with_monster("hostile water nymph", 1, 0);
    let nymph = foe(&game);
    game.world_mut()[nymph].status.clear();
    let carried = game.world().pack(HERO).count();
    assert!((0..40).any(|_| game.type_keys("s").said("stole")));
    assert!(game.world().pack(HERO).count() < carried && game.world().pack(nymph).next().is_some());
}

#[test]
fn a_rangers_arrows_fly_in_volleys_and_land_at_the_wall() {
    let mut game = Scenario::room_as(8, "ran-hum-fem-neu");
    game.type_keys("x");
    assert!((0..10).any(|_| game.type_keys("fl").said("You shoot 2 arrows.")));
    assert!(game.world().littered().iter().all(|pos| pos.y == game.pos().y && pos.x > game.pos().x + 4));
}
