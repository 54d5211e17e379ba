//! Monsters against monsters.

use luckstone_content::{Property, Slot};
use luckstone_world::{Actor, Holder, Pos};

use super::ring::{FULL, grant, valkyrie};
use super::scene::Scene;
use super::{newest, repeat_until};
use crate::scenario::Scenario;

/// A seasoned pet at the end of a passage, with a sturdy foe between it and the hero.
fn feud(game: Scenario, pet: &str, foe: &str) -> (Scenario, Actor, Actor) {
    let mut game = game.with_monster(&format!("tame {pet}"), 4, 0);
    let pet = newest(&game);
    game = game.with_monster(&format!("hostile {foe}"), 3, 0);
    let (foe, world) = (newest(&game), game.world_mut());
    for fighter in [pet, foe] {
        (world[fighter].hp, world[fighter].max_hp, world[fighter].level) = (FULL, FULL, 40);
    }
    world[foe].movement = -10_000;
    (game, pet, foe)
}

fn passage() -> Scenario {
    valkyrie().redrawn("@....")
}

#[test]
fn a_monster_answers_a_pet_once_a_turn() {
    let (mut game, pet, _) = feud(passage(), "large dog", "jackal");
    let answers = (0..20).map(|_| {
        game.world_mut()[pet].movement = 60;
        game.type_keys("s").messages().matches("The jackal bites").count()
    });
    assert_eq!(answers.max(), Some(1));
}

#[test]
fn a_monster_that_has_attacked_the_hero_can_still_answer_a_pet() {
    let game = valkyrie().redrawn("@..").with_monster("hostile jackal", 1, 0);
    let jackal = newest(&game);
    let mut scene = Scene::of(game.with_monster("tame large dog", 2, 0), "s").with(|world, dog| {
        for (fighter, movement) in [(jackal, 12), (dog, 24)] {
            let it = &mut world[fighter];
            (it.hp, it.max_hp, it.level, it.movement) = (FULL, FULL, 40, movement);
        }
    });
    assert!(scene.sometimes(|game| {
        let told = game.messages();
        told.split_once("The jackal bites!").is_some_and(|(_, rest)| rest.contains("The jackal bites the large dog."))
    }));
}

#[test]
fn a_fight_is_heard_again_when_it_comes_nearer() {
    let (mut game, pet, foe) =
        feud(valkyrie().redrawn("@.......").wearing("uncursed blindfold"), "large dog", "jackal");
    let here = game.pos();
    let mut fight_at = |dx: i8| {
        let world = game.world_mut();
        world.lift_creature(pet);
        world.move_creature(foe, Pos::new(here.x + dx, here.y));
        world.move_creature(pet, Pos::new(here.x + dx + 1, here.y));
        world[pet].movement = 12;
        game.type_keys("s").messages()
    };
    assert!(fight_at(6).contains("You hear some noises in the distance."));
    assert!(!fight_at(6).contains("You hear"));
    assert!(fight_at(2).contains("You hear some noises."));
}

#[test]
fn a_pets_iron_divides_a_pudding() {
    let (mut game, pet, _) = feud(valkyrie().redrawn("@....\n....."), "ogre", "brown pudding");
    let sword = game.wish("long sword");
    game.world_mut().link(sword, Holder::Pack(pet));
    game.world_mut().put_in_slot(pet, Slot::Weapon, sword);
    repeat_until(&mut game, "s", "The brown pudding divides as the ogre hits it!");
}

#[test]
fn a_purple_worm_leaves_a_shrieker_alive_to_swallow_it_and_takes_its_place() {
    let (mut game, worm, shrieker) = feud(passage(), "purple worm", "shrieker");
    let spot = game.world()[shrieker].pos;
    game.world_mut()[shrieker].hp = 2;
    repeat_until(&mut game, "s", "The purple worm swallows the shrieker.");
    assert!(game.said("Burrrrp!") && game.world()[worm].pos == spot);
}

#[test]
fn one_that_bites_a_cockatrice_is_stone_before_it_does_harm() {
    let (mut game, pet, foe) = feud(passage(), "cockatrice", "wolf");
    (game.world_mut()[pet].movement, game.world_mut()[foe].movement) = (-10_000, 0);
    grant(game.world_mut(), luckstone_world::HERO, Property::Conflict);
    repeat_until(&mut game, "s", "The wolf turns to stone.");
    assert_eq!(game.world()[pet].hp, FULL);
}

#[test]
fn a_minion_has_a_point_of_cancellation_of_its_own() {
    for (foe, always) in [("ogre", true), ("couatl", false)] {
        let mut ring = super::ring::Ring::new(super::in_form(1, "grid bug"), foe);
        assert_eq!((0..30).all(|_| ring.strike().said("zapped")), always);
    }
}

#[test]
fn breathing_makes_a_pet_hungry() {
    let (mut game, pet, foe) = feud(valkyrie().redrawn("@....."), "red dragon", "troll");
    let (here, world) = (game.pos(), game.world_mut());
    world.move_creature(pet, here.offset(1, 0));
    world.move_creature(foe, here.offset(5, 0));
    let hungry_at = |game: &Scenario| match game.world()[pet].attitude {
        luckstone_world::Attitude::Tame(pet) => pet.hungry_at,
        _ => 0,
    };
    let before = hungry_at(&game);
    repeat_until(&mut game, "s", "breathes fire!");
    assert_eq!(hungry_at(&game), before - 10);
}
