//! Which attacks of a round are made, with what, and when a round breaks off.

use luckstone_content::{Attribute, Property};
use luckstone_world::{HERO, Status};

use super::measures::*;
use super::ring::{FULL, Ring, grant, valkyrie};
use crate::scenario::Scenario;

/// It does about a hundred, which nothing else in a round comes near.
const GREAT_DAGGER: &str = "uncursed +99 dagger";

/// With an armour class of nought.
fn armoured() -> Scenario {
    valkyrie().wearing("uncursed +9 small shield")
}

fn times_said(game: &Scenario, text: &str) -> usize {
    game.messages().matches(text).count()
}

#[test]
fn a_form_swings_a_weapon_with_those_attacks_that_can_hold_one() {
    let armed = |form| shaped(form).wielding(GREAT_DAGGER);
    for (what, hero, swings) in [
        ("two weapon attacks", armed("dwarf king"), 2),
        ("two claws", armed("ape"), 1),
        ("a lich's touch", armed("lich"), 1),
        ("another's touch", armed("wraith"), 0),
        ("a shaman's spell", armed("kobold shaman"), 1),
        ("the first of two weapons", two_handed(recruit(VALKYRIE), GREAT_DAGGER, "uncursed +0 knife"), 1),
        ("the second", two_handed(recruit(VALKYRIE), "uncursed +0 knife", GREAT_DAGGER), 1),
    ] {
        let mut ring = Ring::new(hero, "newt");
        assert_eq!((wound(afresh(&mut ring, "Fl")) + 50) / 100, swings, "{what}");
    }
}

#[test]
fn of_two_weapons_the_one_in_the_main_hand_is_swung_first() {
    let mut ring = Ring::new(two_handed(recruit(VALKYRIE), GREAT_DAGGER, "uncursed +0 knife"), "newt");
    let told = ring.strike().messages();
    assert!(told.starts_with("You hit the newt!") && told.ends_with("You hit the newt."), "{told}");
}

#[test]
fn the_hero_neither_casts_nor_gazes_in_a_round() {
    let mut naga = Ring::new(shaped("golden naga"), "newt");
    assert_eq!(naga.strike().messages(), "You bite the newt.");
    let mut hulk = Ring::new(shaped("umber hulk"), "newt");
    assert!(hulk.strike().said("You bite") && !hulk.game.said("gaze"));
}

#[test]
fn a_weapon_takes_the_place_of_a_forms_dice_but_not_of_its_chill() {
    let armed = |form| scored(shaped(form), Attribute::Strength, 118).wielding("uncursed +0 knife");
    assert_deals("gnome lord", Ring::new(armed("gnome lord"), "newt"), (1, 3));
    let mut lich = Ring::new(armed("lich"), "newt");
    assert_span("lich", (2, 13), || wound(afresh(&mut lich, "Fl")));
    lich.luck = HOPELESS;
    assert_eq!(wound(afresh(&mut lich, "Fl")), 0);
}

#[test]
fn a_forms_limbs_gain_from_a_ring_and_are_blunted_by_a_thick_hide() {
    for (form, foe, ring, span) in [
        ("gnome zombie", "newt", 0, (1, 5)),
        ("gnome zombie", "newt", 3, (4, 8)),
        ("gnome zombie", "crocodile", 0, (1, 3)),
        ("coyote", "crocodile", 3, (1, 4)),
    ] {
        let fight = Ring::new(shaped(form), foe).with(|world, _| world.hero.magic.eaten_damage = ring);
        assert_deals(&format!("{form} on {foe} with {ring}"), fight, span);
    }
}

#[test]
fn a_form_hits_by_its_own_prowess_whatever_the_heros_scores() {
    // A wolf has five hit dice, and one made for a hero of the thirtieth level would be of the seventh.
    for (strength, dexterity) in [(118, 18), (5, 3)] {
        let wolf = scored(scored(shaped("wolf"), Attribute::Strength, strength), Attribute::Dexterity, dexterity);
        assert_swing(&format!("Dexterity {dexterity}"), Ring::new(wolf, "newt"), 1 + 5 + (7 - 3) + 8);
    }
}

#[test]
fn a_demons_bare_blow_may_bring_help() {
    let mut ring = Ring::new(shaped("vrock"), "newt");
    assert_occurs("help", true, 4, || ring.strike().said("Some hell-p has arrived!"));
}

#[test]
fn a_centaur_kicks_with_both_hooves() {
    let mut ring = Ring::new(shaped("mountain centaur"), "newt");
    assert_eq!(times_said(&afresh(&mut ring, "\x04l").game, "You kick the newt"), 2);
}

#[test]
fn the_heros_round_ends_with_a_kill_or_with_paralysis() {
    for (form, keys) in [("jaguar", "Fl"), ("mountain centaur", "\x04l")] {
        for (foe, hp, end) in [("newt", 1, "You kill the newt!"), ("gelatinous cube", FULL, "You are frozen")] {
            let mut ring = Ring::new(shaped(form), foe).with(|world, foe| world[foe].hp = hp);
            ring.luck = -5;
            let mut ends = 0;
            for _ in 0..30 {
                if let Some((_, rest)) = afresh(&mut ring, keys).game.messages().split_once(end) {
                    let blows = ["You miss", "You hit", "You bite", "You kick"];
                    assert!(!blows.iter().any(|blow| rest.contains(blow)), "{form} after {end} {rest}");
                    ends += 1;
                }
            }
            assert!(ends > 0, "{form}: {end}");
        }
    }
}

#[test]
fn a_monkey_that_has_its_prize_does_not_stay_to_bite() {
    let mut ring = Ring::against_a_veteran(valkyrie().carrying("uncursed apple"), "monkey");
    assert_occurs("a theft", true, 2, || ring.suffer().said("stole"));
    assert!(!ring.game.said("bites"), "{}", ring.game.messages());
}

#[test]
fn a_hug_follows_only_two_hits() {
    let mut ring = Ring::new(armoured(), "owlbear").with(|world, foe| world[foe].level = 4);
    let grabs = (0..80).filter(|_| {
        let game = ring.suffer();
        assert!(!(game.said("grabs you") && game.said("misses")), "{}", game.messages());
        game.said("grabs you")
    });
    assert!(grabs.count() > 0);
}

#[test]
fn famine_starves_with_only_the_first_touch_that_lands() {
    let mut ring = Ring::new(armoured(), "jackal").with(|world, foe| recast(world, foe, "Famine"));
    for _ in 0..40 {
        let game = ring.suffer();
        let is_touched = times_said(game, "misses") < 2;
        assert_eq!(times_said(game, "your body shrivels"), is_touched.into(), "{}", game.messages());
    }
}

#[test]
fn a_winded_engulfer_strikes_a_feeble_blow_instead() {
    for (foe, text) in
        [("fire vortex", "touches you!"), ("dust vortex", "The dust vortex hits!"), ("trapper", "The trapper hits!")]
    {
        let mut ring = Ring::against_a_veteran(valkyrie(), foe).with(|world, foe| world[foe].mind.recharging = 5);
        assert_span(foe, (1, 6), || {
            let damage = suffered(&mut ring);
            assert!(ring.game.said(text), "{}", ring.game.messages());
            damage
        });
    }
    let mut ring = Ring::against_a_veteran(valkyrie(), "energy vortex");
    ring.foe_was.mind.recharging = 5;
    assert!(ring.suffer().said("misses") && !ring.game.said("engulfs"), "{}", ring.game.messages());
}

fn engulfed_by(foe: &str) -> Ring {
    let hero = gifted(valkyrie(), Property::ShockResistance);
    let mut ring = Ring::against_a_veteran(hero, foe).with(|world, _| world[HERO].level = 30);
    assert!(ring.suffer().said("engulfs you!"), "{}", ring.game.messages());
    ring
}

fn stay_inside(ring: &mut Ring) -> &Scenario {
    let world = ring.game.world_mut();
    world.hero.engulfed.as_mut().expect("the hero is inside").attacks_left = 50;
    (world.turn, world.hero.nutrition, world[HERO].movement, world[ring.foe].movement) = (1, 900, 12, 12);
    ring.game.type_keys(".")
}

#[test]
fn a_worm_does_not_bite_what_it_has_swallowed() {
    let mut ring = engulfed_by("purple worm");
    assert_eq!(stay_inside(&mut ring).messages(), "The purple worm digests you!");
}

#[test]
fn a_vortex_drains_the_more_energy_the_more_there_is() {
    let mut ring = engulfed_by("energy vortex");
    // The steps are at 2, 5, 12 and 20 points to the level. Some drain is to exceed the most of the step below.
    for (energy, most, drains, exceeds) in [
        (60, 60, 1..=3, 2),
        (60, 61, 1..=6, 3),
        (150, 150, 1..=6, 3),
        (151, 151, 2..=12, 6),
        (360, 700, 2..=12, 6),
        (361, 600, 3..=18, 12),
        (361, 601, 3..=27, 18),
    ] {
        let mut drain = || {
            let hero = &mut ring.game.world_mut().hero;
            (hero.energy, hero.max_energy) = (energy, most);
            energy - stay_inside(&mut ring).world().hero.energy
        };
        let seen: Vec<i32> = (0..100).map(|_| drain()).filter(|&drained| drained != 0).collect();
        let is_right = seen.iter().all(|it| drains.contains(it)) && seen.iter().any(|&it| it > exceeds);
        assert!(is_right, "{energy} of {most}: {seen:?}");
    }
}

#[test]
fn a_wraiths_weapon_counts_only_if_its_touch_is_cancelled_or_the_weapon_is_worse() {
    for (weapon, is_cancelled, span) in
        [("dagger", false, (1, 4)), ("dagger", true, (1 + 6, 4 + 9)), ("Stormbringer", false, (1 + 7, 4 + 13))]
    {
        let ring = Ring::against_a_veteran(gifted(valkyrie(), Property::DrainResistance), "Nazgul");
        let mut ring = foe_using(ring, &format!("uncursed +5 {weapon}"));
        ring.foe_was.mind.recharging = 50;
        ring.foe_was.status.extend(is_cancelled.then_some(Status::Cancelled));
        assert_span(weapon, span, || suffered(&mut ring));
    }
}

#[test]
fn an_armed_monster_in_its_right_mind_does_not_bite_a_cockatrice() {
    let troll =
        |hero| Ring::against_a_veteran(hero, "troll").with(|world, foe| grant(world, foe, Property::StoningResistance));
    let armed = |hero| foe_using(troll(hero), "uncursed club");
    let cockatrice = || shaped("cockatrice");
    for (what, mut ring, bites) in [
        ("armed", armed(cockatrice()), false),
        ("unarmed", troll(cockatrice()), true),
        ("confused", armed(cockatrice()).with(|world, foe| grant(world, foe, Property::Confused)), true),
        ("in conflict", armed(gifted(cockatrice(), Property::Conflict)), true),
    ] {
        assert_occurs(what, bites, 2, || ring.suffer().said("bites"));
    }
}

#[test]
fn medusa_turns_her_gaze_on_a_monster_that_she_fights() {
    let mut baiting = Baiting::beside(gifted(valkyrie(), Property::StoningResistance), "Medusa", "wolf");
    assert!(baiting.round().game.said("gazes at the wolf"), "{}", baiting.ring.game.messages());
}

#[test]
fn the_heros_form_does_not_answer_a_miss() {
    let mut ring = Ring::new(shaped("fire elemental"), "jackal");
    let answers = (0..60).filter(|_| {
        let has_missed = ring.suffer().said("misses");
        assert!(!has_missed || wound(&ring) == 0);
        wound(&ring) > 0
    });
    assert!(answers.count() > 0, "{}", ring.game.messages());
}
