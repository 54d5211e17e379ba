//! Expert traits, and damage reduction.

use luckstone_content::SkillLevel::{Basic, Expert, Skilled};

use super::*;
use crate::attacks::scene::{Scene, enshrine};
use crate::sampling::assert_odds;

const SWORD: &str = "uncursed shatterproof +0 crystal sword";

/// Against a helpless jackal, whose armour class is 7, the hero's accuracy is this before skill.
fn with_accuracy(mut game: Scenario, accuracy: i32) -> Scenario {
    let world = game.world_mut();
    (world[HERO].level, world.hero.luck) = (3, accuracy - 3 - 7 - 4 - 1);
    game
}

fn count(game: &mut Scenario, blows: usize, text: &str) -> usize {
    (0..blows).filter(|_| wound(game) >= 0 && game.said(text)).count()
}

#[test]
fn a_miss_grazes_always_for_an_expert_and_sometimes_for_the_skilled() {
    let start = |level, sword| with_accuracy(facing(trained(fighter(1), level).wielding(sword), "jackal"), 9);
    assert_eq!(count(&mut start(Basic, SWORD), 60, "You graze the jackal."), 0);
    assert_eq!(count(&mut start(Expert, "uncursed +0 long sword"), 60, "You graze"), 0);
    // With an accuracy of 11 the misses are by 0 to 9, and d20 - 10 beats those 55 times in 200.
    assert_odds("grazes", count(&mut start(Skilled, SWORD), 600, "You graze the jackal."), 600, 0.5 * 55.0 / 200.0);
    let mut game = start(Expert, "uncursed shatterproof +3 crystal sword");
    let grazes: Vec<_> = (0..80).filter_map(|_| Some(wound(&mut game)).filter(|_| !game.said("You hit"))).collect();
    assert_eq!(span(&grazes), (5, 5));
}

#[test]
fn a_god_avenges_even_a_graze_on_its_priest() {
    let game = with_accuracy(facing(trained(fighter(1), Expert).wielding(SWORD), "ogre"), 5);
    assert!(Scene::of(game, "Fl").with(enshrine).sometimes(|game| game.said("You graze") && game.said("Tyr roars")));
}

#[test]
fn applying_the_sword_switches_focus_on_and_off_for_the_skilled() {
    let mut game = fighter(1).wielding(SWORD);
    game.act("a{crystal}").expect("You lack the skill to target weak points");
    let mut game = trained(game, Skilled);
    assert_eq!(game.time("a{crystal}"), 0);
    game.expect("You will now target weak points.");
    game.type_keys("\x18   ").expect("You are targeting weak points.");
    game.act("a{crystal}").expect("You stop targeting weak points.");
}

#[test]
fn focus_costs_accuracy() {
    for (level, hits_of_twenty) in [(Skilled, 12.0 + 2.0 - 5.0), (Expert, 12.0 + 3.0 - 2.0)] {
        let mut game = with_accuracy(facing(trained(fighter(1), level).wielding(SWORD), "jackal"), 13);
        game.act("a{crystal}");
        assert_odds("hits", count(&mut game, 1200, "You hit"), 1200, hits_of_twenty / 20.0);
    }
}

#[test]
fn focus_finds_the_part_that_is_not_covered() {
    // Plate takes 6 off two parts in five, and the sword's least is 2, 9 for enchantment, and the skill's bonus.
    for (level, focuses, lost) in [(Expert, false, 2.4), (Expert, true, 0.0), (Skilled, true, 2.4 * 0.8)] {
        let game = trained(fighter(1), level).wielding("uncursed shatterproof +7 crystal sword");
        let mut game = facing(game, "soldier");
        let soldier = newest(&game);
        equip(&mut game, soldier, "+0 crystal plate mail");
        game.act(if focuses { "a{crystal}" } else { "" });
        let (found, whole) = (mean(&wounds(&mut game, 1500)), 18.0 + if level == Expert { 2.0 } else { 1.0 });
        assert!((whole - found - lost).abs() < 0.35, "{level:?} {focuses}: {found}");
    }
}

/// The wound of a first blow and of a second, on a jackal that came from there.
fn blows_after_step(game: &mut Scenario, from: (i8, i8)) -> [(bool, i32); 2] {
    let (jackal, left) = (newest(game), game.pos().offset(from.0, from.1));
    game.world_mut()[jackal].mind.trail[0] = left;
    [(); 2].map(|()| (wound(game), game.said("The jackal runs onto your crystal sword!"))).map(|(it, said)| (said, it))
}

#[test]
fn one_who_steps_straight_at_the_sword_takes_its_dice_again() {
    let start = |level| facing(trained(fighter(1), level).wielding(SWORD), "jackal");
    let mut game = start(Expert);
    let straight: Vec<_> = (0..100).map(|_| blows_after_step(&mut game, (2, 0))).collect();
    assert!(straight.iter().all(|[first, second]| first.0 && !second.0));
    assert!((mean(&straight.iter().map(|[first, _]| first.1).collect::<Vec<_>>()) - 22.0).abs() < 1.5);
    assert!(!blows_after_step(&mut game, (2, 1))[0].0);
    for (level, odds) in [(Skilled, 0.1), (Basic, 0.0)] {
        let mut game = start(level);
        assert_odds("thrusts", (0..300).filter(|_| blows_after_step(&mut game, (2, 0))[0].0).count(), 300, odds);
    }
}

#[test]
fn a_monster_that_walks_up_is_stopped() {
    let mut game = trained(fighter(1), Expert).wielding(SWORD).with_monster("hostile newt", 2, 0);
    while !game.world()[newest(&game)].pos.is_beside(game.pos()) {
        game.type_keys("s");
    }
    game.type_keys("l").expect("The newt runs onto your crystal sword!");
}

#[test]
fn an_expert_monster_grazes_and_stops_a_hero_who_walks_at_it() {
    let is_stopped = |seed| {
        let mut game = fighter(seed).with_monster("hostile captain", 2, 0);
        let captain = newest(&game);
        game.world_mut()[captain].mind.frozen = 100;
        strip(&mut game, captain);
        equip(&mut game, captain, SWORD);
        game.type_keys("ss").world_mut()[captain].mind.frozen = 0;
        game.world_mut()[captain].movement = 12;
        game.type_keys("l").said("You run onto the captain's crystal sword!")
    };
    assert!((0..5).any(is_stopped));
    let mut game = facing(fighter(1).wearing("uncursed +20 leather cloak"), "captain");
    let captain = newest(&game);
    equip(&mut game, captain, SWORD);
    assert!((0..60).any(|_| game.type_keys("s").said("The captain grazes you.")));
}

/// What each blow of that monster's takes from the hero.
fn bites(game: Scenario, monster: &str) -> Vec<i32> {
    let mut game = facing(game, monster);
    let foe = newest(&game);
    game.world_mut()[HERO].level = 1;
    let mut bite = || {
        let world = game.world_mut();
        (world[HERO].hp, world.hero.nutrition, world[foe].level, world[foe].movement) = (PLENTY, 900, 40, 12);
        world.turn = world.turn.next_multiple_of(1000) + 1;
        PLENTY - game.type_keys("s").world()[HERO].hp
    };
    (0..500).map(|_| bite()).filter(|&damage| damage > 0).collect()
}

#[test]
fn armour_reduces_blows_on_what_it_covers_and_one_point_gets_through() {
    let armoured = || fighter(1).wearing("uncursed +0 harmonium helm");
    armoured().type_keys("\x18   ").expect("Your damage reduction is head 4, torso 0/0, arms 0, legs 0.");
    let (bare, helmed) = (bites(fighter(1), "wolf"), bites(armoured(), "wolf"));
    assert_eq!((span(&bare), span(&helmed)), ((2, 8), (1, 8)));
}

#[test]
fn harmonium_does_more_against_the_neutral_and_the_chaotic() {
    // The sword's least against a small monster is 11, and a helm covers one part in five.
    for (hero, least) in [("val-hum-fem-law", 7), ("val-hum-fem-neu", 6), ("bar-hum-mal-cha", 5)] {
        let game = fighter_in(PACK, hero, 1).wielding("uncursed +10 long sword");
        let mut game = facing(game, "soldier");
        let soldier = newest(&game);
        equip(&mut game, soldier, "+0 harmonium helm");
        assert_eq!(span(&wounds(&mut game, 300)), (least, 18), "{hero}");
    }
}

#[test]
fn a_hide_reduces_every_blow() {
    let game = fighter(1).wielding("uncursed +10 long sword");
    assert_eq!(span(&wounds(&mut facing(game, "Shiere Eladrin"), 150)), (9, 20));
}
