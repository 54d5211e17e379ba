//! The theft of gold.

use luckstone_content::{ItemKind, Property};
use luckstone_world::{Actor, HERO, Holder, Status, World};

use super::ring::valkyrie;
use super::scene::{Scene, put, shaped, wounds};
use crate::scenario::Scenario;

const LIGHTER: &str = "Your purse feels lighter.";
const SNATCHES: &str = "quickly snatches some gold";

fn with_purse(game: Scenario, amount: i32) -> Scene {
    Scene::attacked_by(game.carrying(&format!("{amount} gold pieces")), "leprechaun")
}

fn put_gold(world: &mut World, amount: u32, holder: Holder) {
    let gold = put(world, ItemKind::GOLD_PIECE, holder);
    world[gold].quantity = amount;
}

fn standing_on(amount: u32, scene: Scene) -> Scene {
    scene.with(|world, _| put_gold(world, amount, Holder::Floor(world.hero_pos())))
}

fn has_fled(thief: Actor) -> impl Fn(&Scenario) -> bool {
    move |game| game.world()[thief].is(Status::Fleeing)
}

#[test]
fn a_leprechaun_takes_all_of_a_small_purse_and_a_good_part_of_a_larger() {
    for (purse, least) in [(49, 49), (50, 25), (99, 25), (100, 50), (500, 100), (1000, 500), (5000, 1000)] {
        let taken = with_purse(valkyrie(), purse).extremes(60, |game| Some(purse - game.world().gold(HERO) as i32));
        let margin = (purse - least) / 4;
        assert!((least..=least + margin).contains(&taken.0) && taken.1 >= purse - margin, "{taken:?} of {purse}");
    }
}

#[test]
fn it_scratches_as_it_steals_and_then_runs() {
    let mut scene = with_purse(valkyrie(), 40);
    let thief = scene.other;
    assert_eq!(scene.extremes(30, |game| Some(wounds(game, HERO))), (1, 2));
    assert_eq!(scene.assert_chance("fled", 1.0, has_fled(thief)).until(LIGHTER).world().gold(thief), 40);
}

#[test]
fn it_takes_nothing_when_cancelled_nor_from_its_own_kind() {
    let keeps_all = |game: &Scenario| game.world().gold(HERO) == 40;
    let cancelled = with_purse(valkyrie(), 40);
    cancelled.with(|world, it| world[it].status |= Status::Cancelled).assert_chance("cancelled", 1.0, keeps_all);
    with_purse(shaped("leprechaun"), 40).assert_chance("its own kind", 1.0, keeps_all);
}

#[test]
fn gold_underfoot_goes_first_if_there_is_more_of_it_and_otherwise_one_time_in_five() {
    standing_on(41, with_purse(valkyrie(), 40)).always(SNATCHES).never(LIGHTER);
    standing_on(40, with_purse(valkyrie(), 40)).assert_said(SNATCHES, 0.2);
}

#[test]
fn having_snatched_it_a_leprechaun_mostly_stays_if_there_is_a_purse_as_well() {
    let mut scene = standing_on(41, with_purse(valkyrie(), 40));
    scene.assert_chance("fled", 0.2, has_fled(scene.other));
    let mut scene = standing_on(41, Scene::attacked_by(valkyrie(), "leprechaun"));
    let has_fled = has_fled(scene.other);
    assert!((0..10).all(|_| has_fled(scene.until(SNATCHES))));
}

#[test]
fn where_it_is_snatched_from_goes_by_the_heros_body() {
    standing_on(41, with_purse(valkyrie(), 40)).always("from between your feet!");
    standing_on(41, with_purse(valkyrie(), 40)).given(Property::Levitation).always("from beneath your feet!");
    standing_on(41, with_purse(shaped("salamander"), 40)).always("from between your coils!");
}

#[test]
fn a_leprechaun_of_a_hero_takes_all_of_a_purse_does_no_harm_and_stays() {
    let scene = Scene::attacking(shaped("leprechaun"), "ogre");
    let mut scene = scene.with(|world, it| put_gold(world, 900, Holder::Pack(it))).given(Property::TeleportControl);
    let (victim, game) = (scene.other, scene.until("Your purse feels heavier."));
    assert_eq!((game.world().gold(HERO), wounds(game, victim), game.said("teleport")), (900, 0, false));
}

#[test]
fn a_pet_leprechaun_robs_a_monster_and_vanishes() {
    let (scene, victim) = Scene::between("leprechaun", "ogre");
    let mut scene = scene.with(|world, _| put_gold(world, 900, Holder::Pack(victim)));
    let (thief, post) = (scene.other, scene.start[scene.other].pos);
    assert_eq!(scene.until("The leprechaun steals some gold from the ogre.").world().gold(thief), 900);
    assert!(scene.sometimes(|game| game.world().gold(thief) > 0 && game.world()[thief].pos != post));
}
