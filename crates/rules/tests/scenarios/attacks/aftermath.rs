//! What else comes of the hero's blows and misses: exercise, flight, broken blades and divided puddings.

use luckstone_content::{Attribute, Property};
use luckstone_world::{Attitude, HERO, Pet, Status};

use super::measures::*;
use super::newest;
use super::ring::{Ring, novice, valkyrie};

fn bond(ring: &Ring) -> Pet {
    let Attitude::Tame(bond) = ring.game.world()[ring.foe].attitude else { panic!("it is not tame") };
    bond
}

fn against_a_pet(species: &str) -> Ring {
    let game = valkyrie().with_monster("tame jackal", -3, 0);
    let (model, ring) = (newest(&game), Ring::new(game, species));
    ring.with(|world, foe| {
        let Attitude::Tame(bond) = world[model].attitude else { panic!("it is not tame") };
        world[foe].attitude = Attitude::Tame(Pet { tameness: 10, ..bond });
        world.remove_creature(model);
        world.sweep();
    })
}

#[test]
fn a_pet_resents_a_blow_only_if_it_hurts() {
    for (pet, tameness) in [("wolf", 9), ("shade", 10)] {
        assert_eq!(bond(afresh(&mut against_a_pet(pet), "Fl")).tameness, tameness, "{pet}");
    }
}

#[test]
fn a_pet_flees_ten_turns_for_each_point_of_a_roll_on_its_wound() {
    let mut ring = against_a_pet("wolf");
    let pet = ring.foe;
    assert_span("tens of turns", (1, 2), || {
        ring.game.world_mut()[pet].attitude = ring.foe_was.attitude;
        // One turn has passed already.
        let turns = i32::from(ring.strike().world()[pet].mind.fleeing) + 1;
        assert_eq!(turns % 10, 0);
        turns / 10
    });
}

#[test]
fn the_hero_does_not_grow_from_a_kill_as_a_monster_does() {
    let mut ring = Ring::new(valkyrie(), "newt").with(|world, foe| {
        (world[HERO].hp, world[HERO].max_hp, world[foe].hp) = (5, 5, 1);
    });
    assert!(is_slain(afresh(&mut ring, "Fl")));
    assert_eq!(ring.game.world()[HERO].max_hp, 5);
}

#[test]
fn glowing_hands_are_spent_only_by_a_blow_of_the_hand() {
    let mut ring = Ring::against_a_veteran(valkyrie(), "rothe").with(|world, _| world.hero.magic.confusing_blows = 1);
    let dart = pattern(&mut ring.game, "uncursed dart");
    assert!(!throw(&mut ring, dart).game.said("Your hands"));
    assert!(!ring.suffer().said("Your hands"));
    assert!(ring.strike().said("Your hands stop glowing red."));
}

#[test]
fn only_the_heros_own_hits_exercise_dexterity() {
    for (what, luck, keys, foes_movement, exercises) in
        [("hits", 50, "Fl", IDLE, true), ("misses", HOPELESS, "Fl", IDLE, false), ("bites", 50, "s", 12, false)]
    {
        let mut ring = Ring::against_a_veteran(scored(valkyrie(), Attribute::Dexterity, 3), "jackal");
        ring.luck = luck;
        ring.game.world_mut().hero.attributes.exercise[Attribute::Dexterity] = 0;
        assert_occurs(what, exercises, 2, || {
            ring.bout(keys, foes_movement).world().hero.attributes.exercise[Attribute::Dexterity] > 0
        });
    }
}

#[test]
fn only_a_monk_blames_a_suit_and_only_for_a_miss_that_it_caused() {
    const MONK: &str = "mon-hum-mal-neu";
    // But for the jacket, the last would have an accuracy of one, which no roll is below.
    for (hero, armor, luck, one_in) in
        [(VALKYRIE, "leather jacket", -10, 2), (MONK, "small shield", -10, 2), (MONK, "leather jacket", -12, 20)]
    {
        let mut ring = Ring::new(novice(hero).wearing(&format!("uncursed +0 {armor}")), "rothe");
        ring.luck = luck;
        assert_occurs(&format!("{hero} in {armor}"), false, one_in, || ring.strike().said("cumbersome"));
    }
}

#[test]
fn a_miss_wakes_a_sleeper_unless_it_cannot_move() {
    for frozen in [0, 50] {
        let mut ring = Ring::new(valkyrie(), "newt").with(|world, foe| {
            (world[foe].status, world[foe].mind.frozen) = (Status::Asleep.into(), frozen);
        });
        ring.luck = HOPELESS;
        for _ in 0..5 {
            let foe = ring.foe;
            let newt = ring.strike().world()[foe];
            assert_eq!(newt.is(Status::Asleep), newt.mind.frozen > 0);
        }
    }
}

#[test]
fn a_glass_blade_shatters_only_on_a_hit_and_one_at_a_time() {
    let mut ring = Ring::new(recruit_in("dnethack").wielding("2 uncursed +0 glass daggers"), "newt");
    ring.luck = HOPELESS;
    assert_occurs("on a miss", false, 200, || ring.strike().said("shatters"));
    ring.luck = 50;
    for text in ["One of your glass daggers shatters!", "Your glass dagger shatters!"] {
        assert_occurs(text, true, 200, || ring.strike().said("shatters"));
        assert!(ring.game.said(text), "{}", ring.game.messages());
    }
    assert!(!ring.game.carries("dagger"));
}

#[test]
fn a_pudding_with_life_to_share_is_cut_into_halves() {
    for (what, hp, is_cancelled, halves) in
        [("whole", 101, false, &[50, 50][..]), ("nearly dead", 2, false, &[1]), ("cancelled", 101, true, &[100])]
    {
        // The knife does a point, and the hero can feel what comes of it.
        let hero = gifted(recruit(VALKYRIE).wielding("uncursed -2 knife"), Property::Blinded);
        let mut ring = Ring::new(hero, "brown pudding");
        ring.foe_was.hp = hp;
        ring.foe_was.status.extend(is_cancelled.then_some(Status::Cancelled));
        let (foe, game) = (ring.foe, ring.strike());
        let world = game.world();
        assert_eq!(world.monsters().map(|it| world[it].hp).collect::<Vec<_>>(), halves, "{what}");
        assert_eq!(game.said("divides as you hit it!"), halves.len() == 2, "{what}");
        assert!(world.monsters().all(|it| world[it].is(Status::Cloned) == (it != foe)), "{what}");
    }
}
