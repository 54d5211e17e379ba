//! A monster engulfed by the hero or by a pet: what it suffers, and what sort of meal it makes.

use luckstone_content::{Property, SpeciesId};
use luckstone_world::{Attitude, Creature, Engulfed, HERO, World};

use super::ring::grant;
use super::scene::{Change, IDLE, Scene, recast, shaped, wounds};
use crate::scenario::Scenario;

const ENGULF: &str = "You engulf";
const BURP: &str = "Burrrrp!";

fn engulfing(form: &str, prey: &str) -> Scene {
    Scene::attacking(shaped(form), "ogre").with(|world, it| recast(world, it, prey))
}

#[test]
fn the_hero_engulfs_nothing_huge_and_nothing_on_a_full_stomach() {
    engulfing("trapper", "hill giant").never(ENGULF);
    // The effort of the attack burns a point first.
    engulfing("trapper", "ogre").with(|world, _| world.hero.nutrition = 1501).never(ENGULF);
    engulfing("trapper", "ogre").with(|world, _| world.hero.nutrition = 1500).always(ENGULF);
}

#[test]
fn only_a_vampire_in_another_shape_is_spat_out_as_itself() {
    for (shape, own, is_unmasked) in [
        ("vampire bat", SpeciesId::VAMPIRE, true),
        ("vampire", SpeciesId::VAMPIRE, false),
        ("ogre", SpeciesId::CHAMELEON, false),
    ] {
        let mut scene = engulfing("air elemental", shape).with(|world, it| world[it].true_species = Some(own));
        assert_eq!(scene.until(ENGULF).said("It turns into"), is_unmasked, "{shape}");
    }
}

#[test]
fn a_cockatrice_or_medusa_turns_an_eater_of_flesh_to_stone() {
    for prey in ["cockatrice", "Medusa"] {
        let mut scene = engulfing("trapper", prey);
        assert!(scene.until("Die?").said("stone"), "{prey}");
        scene.given(Property::StoningResistance).until("You totally digest");
    }
}

#[test]
fn what_is_not_digested_is_put_out_again() {
    let mut slow = engulfing("trapper", "ogre").given(Property::SlowDigestion).given(Property::MonsterDetection);
    slow.always("You regurgitate the ogre!").always("Obviously, you didn't like the ogre's taste.");
    engulfing("air elemental", "ogre").always("You expel");
    Scene::between("air elemental", "ogre").0.never("your debris").until("The ogre is regurgitated!");
}

#[test]
fn each_form_works_on_what_it_engulfs_in_its_own_way() {
    for (form, prey, text, is_hurt) in [
        ("fire vortex", "ogre", "is burning to a crisp!", true),
        ("fire vortex", "fire ant", "seems mildly hot.", false),
        ("energy vortex", "ogre", "is jolted with your electricity!", true),
        ("ochre jelly", "ogre", "is covered with your goo!", true),
        ("ochre jelly", "acid blob", "seems unharmed.", false),
        ("air elemental", "ogre", "is pummeled with your debris!", true),
        ("air elemental", "kobold zombie", "is pummeled with your debris!", true),
        ("fog cloud", "ogre", "is laden with your moisture.", true),
        ("fog cloud", "kobold zombie", "seems unharmed.", false),
        ("fog cloud", "flaming sphere", "is laden with your moisture.", true),
    ] {
        let mut scene = engulfing(form, prey);
        let victim = scene.other;
        assert_eq!(wounds(scene.until(text), victim) > 0, is_hurt, "{prey} in {form}");
    }
}

#[test]
fn flesh_is_worth_half_its_nutrition_if_it_would_have_left_a_corpse() {
    for (prey, worth) in [("ogre", (250, 250)), ("killer bee", (0, 3)), ("manes", (0, 0))] {
        let mut scene = engulfing("trapper", prey);
        let (before, here) = (scene.start.hero.nutrition, scene.start.hero_pos());
        // A point is burnt by the attack, and one in each turn since the first.
        let gain = |game: &Scenario| Some(game.world().hero.nutrition - before + game.world().turn as i32);
        assert_eq!(scene.extremes(40, gain), worth, "{prey}");
        assert_eq!(scene.never(BURP).play().pos(), here);
    }
}

#[test]
fn digesting_takes_a_turn_and_one_more_for_each_256_of_weight() {
    // Very fast, so that the next action never has to be waited for.
    let mut scene = engulfing("purple worm", "ogre").given(Property::VeryFast);
    assert_eq!(scene.extremes(40, |game| Some(game.world().turn as i32 - 1)).0, 1 + 1600 / 256);
}

#[test]
fn only_the_walking_dead_sicken_their_eater_and_four_times_in_five() {
    const SICK: &str = "You feel sick.";
    engulfing("trapper", "ogre").never(SICK);
    let mut scene = engulfing("trapper", "kobold zombie");
    scene.assert_said(SICK, 0.8);
    scene.given(Property::SicknessResistance).never(SICK);
}

#[test]
fn a_pet_is_fed_by_half_of_what_the_corpse_would_give_it() {
    let (mut scene, _) = Scene::between("purple worm", "ogre");
    let worm = scene.other;
    let hungry_at = |world: &World| match world[worm].attitude {
        Attitude::Tame(pet) => pet.hungry_at,
        _ => panic!("it has gone wild"),
    };
    // A gigantic pet gets twice the ogre's 500 from a corpse.
    assert_eq!(hungry_at(&scene.start) + 500, hungry_at(scene.until(BURP).world()));
}

#[test]
fn a_pet_swallows_its_prey_while_the_hero_is_inside_another() {
    let (scene, ogre) = Scene::between("purple worm", "ogre");
    let mut scene = scene.with(|world, _| {
        let mut trapper = Creature::new(SpeciesId::TRAPPER, world.hero_pos().offset(1, 0));
        (trapper.hp, trapper.max_hp, trapper.movement) = (50, 50, IDLE);
        let by = world.add_creature(trapper);
        (world.hero.engulfed, world.hero.held_by) = (Some(Engulfed { by, attacks_left: 20 }), Some(by));
    });
    assert!(scene.sometimes(|game| !game.world().is_present(ogre)));
}

#[test]
fn a_burp_is_not_told_to_the_deaf_or_the_terse() {
    let hushes: [Change; 2] =
        [|world, _| grant(world, HERO, Property::Deaf), |world, _| world.settings.verbose = false];
    for hush in hushes {
        assert!(!Scene::between("purple worm", "ogre").0.with(hush).until("swallows the ogre").said(BURP));
    }
}

#[test]
fn a_gas_spore_goes_off_in_the_stomach_that_digests_it() {
    let mut scene = engulfing("trapper", "gas spore");
    assert!((4..=24).contains(&wounds(scene.until("There is an explosion in your stomach!"), HERO)));

    // No pet would risk it but for conflict.
    let scene = Scene::between("trapper", "gas spore").0.given(Property::Conflict);
    let mut scene = scene.with(|world, it| (world[it].hp, world[it].max_hp, world[it].level) = (14, 14, 20));
    let eater = scene.other;
    for (text, survives) in [("The trapper seems to have indigestion.", true), ("The trapper rips open!", false)] {
        assert!((0..25).all(|_| scene.until(text).world().is_present(eater) == survives), "{text}");
    }
}
