//! Bribing, taming, talking to, becoming and eating soldiers.

use luckstone_content::{Property, SpeciesId};
use luckstone_world::{Actor, Attitude, HERO, Status};

use super::RANKS;
use crate::sampling::assert_odds;
use crate::scenario::Scenario;

const TRIALS: usize = 150;

fn facing(seed: u64, hero: &str, soldier: &str) -> (Scenario, Actor) {
    let mut game = Scenario::room_as(seed, hero).with_monster(soldier, 1, 0);
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (30_000, 30_000);
    let soldier = game.world().monsters().next().unwrap();
    (game, soldier)
}

/// How many of `TRIALS` purses of that size buy peace from a hero with nothing more.
fn bribes_taken(rank: &str, amount: u32) -> usize {
    let (mut game, soldier) = facing(1, "val-hum-fem-law", &format!("hostile {rank}"));
    let post = game.world()[soldier].pos;
    let is_bought = |_: &usize| {
        let world = game.world_mut();
        world.move_creature(soldier, post);
        (world[soldier].attitude, world[soldier].movement) = (Attitude::Hostile, -100);
        game.wish(&format!("{amount} gold pieces"));
        !game.type_keys("t$l").world()[soldier].is_hostile()
    };
    (0..TRIALS).filter(is_bought).count()
}

#[test]
fn a_bribe_above_the_price_of_the_rank_is_taken_two_times_in_three() {
    for (rank, price) in RANKS.into_iter().zip([100, 250, 500, 750]) {
        assert_odds(rank, bribes_taken(rank, price + 1), TRIALS, 2.0 / 3.0);
    }
    assert_eq!(bribes_taken("sergeant", 250), 0);
}

#[test]
fn taming_only_makes_a_soldier_peaceful() {
    for rank in RANKS {
        let (game, soldier) = facing(2, "val-hum-fem-law", &format!("sleeping hostile {rank}"));
        let mut game = game.carrying("5 uncursed scrolls of taming");
        (0..5).for_each(|_| _ = game.type_keys(&format!("r{}\x1b", game.letter("scroll"))));
        assert_eq!(game.world()[soldier].attitude, Attitude::Peaceful);
    }
}

#[test]
fn a_hostile_sergeant_makes_three_threats_equally_often() {
    let (mut game, sergeant) = facing(3, "val-hum-fem-law", "hostile sergeant");
    let replies: Vec<_> = (0..TRIALS)
        .map(|_| {
            game.world_mut()[sergeant].movement = -100;
            game.type_keys("#chat\nl").messages()
        })
        .collect();
    for threat in ["\"Resistance is useless!\"", "\"You're dog meat!\"", "\"Surrender!\""] {
        assert_odds(threat, replies.iter().filter(|reply| reply.contains(threat)).count(), TRIALS, 1.0 / 3.0);
    }
}

#[test]
fn the_heros_bugle_wakes_frees_heartens_and_angers_a_sergeant() {
    let (game, sergeant) = facing(4, "val-hum-fem-law", "peaceful sergeant");
    let mut game = game.carrying("uncursed bugle");
    let creature = &mut game.world_mut()[sergeant];
    (creature.status, creature.mind.frozen, creature.movement) = (Status::Asleep | Status::Fleeing, 50, -100);
    game.type_keys(&format!("a{}y", game.letter("bugle")));
    let creature = game.world()[sergeant];
    assert!(creature.is_hostile() && !creature.is_inert() && !creature.is(Status::Fleeing), "{creature:?}");
}

#[test]
fn no_rank_is_a_form_to_take() {
    for rank in RANKS {
        let mut game = Scenario::room_as(5, "val-dwa-fem-law");
        assert!(
            game.type_keys(&format!("#polyself\n{rank}\n\x1b")).said(&format!("You can't polymorph into a {rank}."))
        );
        assert!(!game.world().is_polymorphed());
    }
}

#[test]
fn a_soldier_who_keeps_winning_rises_through_the_ranks() {
    let (mut game, soldier) = facing(6, "val-hum-fem-law", "tame soldier");
    let mut ranks = vec![SpeciesId::SOLDIER];
    for _ in 0..600 {
        let world = game.world_mut();
        (world[soldier].hp, world.hero.nutrition) = (world[soldier].max_hp, 900);
        if world.monsters().count() == 1 {
            game.type_keys("\x07sleeping hostile giant beetle\n");
        }
        ranks.push(game.type_keys("...").world()[soldier].species);
        if ranks.contains(&SpeciesId::LIEUTENANT) {
            break;
        }
    }
    ranks.dedup();
    assert_eq!(ranks, [SpeciesId::SOLDIER, SpeciesId::SERGEANT, SpeciesId::LIEUTENANT]);
}

#[test]
fn a_sergeant_is_half_a_ration_to_a_dwarf_or_a_caveman_and_a_crime_to_other_humans() {
    for (hero, is_crime) in [("val-hum-fem-law", true), ("val-dwa-fem-law", false), ("cav-hum-mal-neu", false)] {
        let mut game = Scenario::room_as(8, hero).on_floor("blessed sergeant corpse");
        game.world_mut().hero.nutrition = 200;
        let start = game.world().turn;
        assert_eq!(game.type_keys("ey").said("You cannibal!"), is_crime);
        assert_eq!(game.world().has(HERO, Property::AggravateMonsters), is_crime);
        let gained = game.world().hero.nutrition - 200 + (game.world().turn - start) as i32;
        assert!(gained == 400 || game.said("Blecch!"), "{gained}");
    }
}
