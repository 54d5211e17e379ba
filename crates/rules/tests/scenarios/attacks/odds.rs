//! The exact accuracy, damage and odds of blows.

use luckstone_content::{Attribute, Property, Skill, SkillLevel};
use luckstone_world::{HERO, Status};

use super::ring::{FULL, Ring, grant, novice, valkyrie};
use crate::sampling::assert_odds;

/// A point for anyone, one for the level and one for being a beginner.
const BEGINNER: i32 = 3;
const NEWT: i32 = 8;
/// Unskilled fists add a point.
const PUNCH: i32 = BEGINNER + NEWT + 1;

fn scoring(attribute: Attribute, score: i32) -> Ring {
    Ring::new(valkyrie(), "newt").with(|world, _| world.hero.attributes.base[attribute] = score)
}

fn armed(weapon: &str, foe: &str) -> Ring {
    Ring::new(valkyrie().wielding(weapon), foe)
}

fn skilled(skill: Skill, level: SkillLevel, ring: Ring) -> Ring {
    ring.with(|world, _| world.hero.skills.of[skill].level = level)
}

#[test]
fn strength_and_dexterity_tell_on_accuracy_by_steps() {
    for (score, bonus) in [(5, -2), (6, -1), (7, -1), (8, 0), (16, 0), (17, 1), (68, 1), (69, 2), (117, 2), (118, 3)] {
        scoring(Attribute::Strength, score).assert_accuracy(PUNCH + bonus);
    }
    for (score, bonus) in [(3, -3), (4, -2), (5, -2), (6, -1), (7, -1), (8, 0), (15, 1), (18, 4)] {
        scoring(Attribute::Dexterity, score).assert_accuracy(PUNCH + bonus);
    }
}

#[test]
fn a_beginner_has_a_point_for_nothing_until_the_third_level() {
    for (level, bonus) in [(2, 1), (3, 1), (4, 2)] {
        Ring::new(valkyrie(), "newt").with(|world, _| world[HERO].level = level).assert_accuracy(PUNCH + bonus);
    }
}

#[test]
fn a_monster_off_its_guard_is_easier_to_hit() {
    let newt = || Ring::new(valkyrie(), "newt");
    newt().with(|world, foe| world[foe].status |= Status::Asleep).assert_accuracy(PUNCH + 2);
    newt().with(|world, foe| world[foe].status |= Status::Fleeing).assert_accuracy(PUNCH + 2);
    newt().with(|world, foe| grant(world, foe, Property::Stunned)).assert_accuracy(PUNCH + 2);
    newt().with(|world, foe| world[foe].mind.frozen = 50).assert_accuracy(PUNCH + 4);
}

#[test]
fn a_weapon_adds_its_make_its_magic_and_its_aptness() {
    armed("uncursed +3 dagger", "newt").assert_accuracy(BEGINNER + NEWT + 2 + 3);
    armed("blessed +0 long sword", "newt").assert_accuracy(BEGINNER + NEWT);
    armed("blessed +0 long sword", "kobold zombie").assert_accuracy(BEGINNER + 10 + 2);
    skilled(Skill::Spear, SkillLevel::Basic, armed("uncursed +0 spear", "baby red dragon"))
        .assert_accuracy(BEGINNER + 2 + 2);
    Ring::new(valkyrie().wearing("uncursed +3 ring of increase accuracy"), "newt").assert_accuracy(PUNCH + 3);
}

#[test]
fn skill_tells_on_accuracy_and_on_any_blow_but_a_scratch() {
    use SkillLevel::*;
    for (level, bonus, damage) in
        [(Unskilled, -4, (1, 2)), (Basic, 0, (1, 4)), (Skilled, 2, (1, 5)), (Expert, 3, (1, 6))]
    {
        let mut ring = skilled(Skill::Dagger, level, armed("uncursed +0 dagger", "newt"));
        assert_eq!(ring.damage_dealt(30), damage, "{level:?}");
        ring.assert_accuracy(BEGINNER + NEWT + 2 + bonus);
    }
}

#[test]
fn an_elf_hates_orcs() {
    Ring::new(novice("ran-elf-mal-cha"), "goblin").assert_accuracy(BEGINNER + 10 + 1 + 1);
    Ring::new(valkyrie(), "goblin").assert_accuracy(BEGINNER + 10 + 1);
}

#[test]
fn a_monk_fights_best_with_nothing_and_worst_in_a_suit() {
    let monk = || novice("mon-hum-mal-neu");
    let facing_rothe = |game| Ring::new(game, "rothe");
    facing_rothe(monk()).assert_accuracy(BEGINNER + 7 + 3 + 2);
    facing_rothe(monk().wearing("uncursed +0 small shield")).assert_accuracy(BEGINNER + 7 + 3);
    let mut suited = facing_rothe(monk().wearing("uncursed +0 leather jacket"));
    suited.luck = 8;
    suited.assert_said(Ring::strike, "Your armor is rather cumbersome...", 1.0);
    suited.assert_accuracy(BEGINNER + 7 + 3 - 20);
}

#[test]
fn strength_tells_on_damage_by_steps() {
    assert_eq!(scoring(Attribute::Strength, 5).damage_dealt(15), (1, 1));
    for (score, bonus) in
        [(6, 0), (15, 0), (16, 1), (17, 1), (18, 2), (19, 3), (93, 3), (94, 4), (108, 4), (109, 5), (117, 5), (118, 6)]
    {
        assert_eq!(scoring(Attribute::Strength, score).damage_dealt(15), (1 + bonus, 2 + bonus), "at {score}");
    }
}

#[test]
fn a_weapons_damage_goes_by_its_state_and_its_target() {
    for (weapon, foe, damage) in [
        ("uncursed +3 dagger", "newt", (4, 7)),
        ("uncursed +3 dagger", "rothe", (4, 6)),
        ("uncursed very rusty +3 dagger", "newt", (2, 5)),
        ("blessed +0 dagger", "newt", (1, 4)),
        ("blessed +0 dagger", "kobold zombie", (2, 8)),
        ("uncursed +3 dagger", "shade", (0, 0)),
        ("uncursed +3 bow", "newt", (1, 2)),
    ] {
        assert_eq!(armed(weapon, foe).damage_dealt(80), damage, "{weapon} on {foe}");
    }
    assert_eq!(Ring::new(valkyrie().wearing("uncursed +3 ring of increase damage"), "newt").damage_dealt(15), (4, 5));
    let (least, most) = armed("uncursed +0 silver dagger", "homunculus").damage_dealt(80);
    assert!((2..6).contains(&least) && (21..=24).contains(&most));
}

#[test]
fn a_rogue_strikes_from_behind_for_up_to_a_level_more() {
    let rogue = || {
        Ring::new(novice("rog-hum-mal-cha").wielding("uncursed +1 dagger"), "newt")
            .with(|world, _| world[HERO].level = 3)
    };
    assert_eq!(rogue().damage_dealt(30), (2, 5));
    assert_eq!(rogue().with(|world, foe| world[foe].status |= Status::Fleeing).damage_dealt(80), (3, 8));
}

#[test]
fn a_monster_hits_by_its_level_and_the_heros_armour() {
    Ring::new(valkyrie(), "jackal").assert_never_misses_from(1);
    Ring::new(valkyrie().wearing("uncursed +3 small shield"), "jackal").assert_never_misses_from(5);
    Ring::new(valkyrie(), "jackal")
        .with(|world, _| grant(world, HERO, Property::Invisible))
        .assert_never_misses_from(3);
}

#[test]
fn armour_below_zero_and_midnight_tell_on_wounds() {
    let shielded =
        |points| Ring::against_a_veteran(valkyrie().wearing(&format!("uncursed +{points} small shield")), "wolf");
    assert_eq!(shielded(9).damage_taken(80), (2, 8));
    assert_eq!(shielded(10).damage_taken(80), (1, 7));
    // An armour class of -5 takes d5 off a bite of 2d4, which leaves the least wound 33 times in 80.
    let mut deep = shielded(14);
    assert_odds("a point", (0..300).filter(|_| deep.damage_taken(1) == (1, 1)).count(), 300, 33.0 / 80.0);
    let halved = Ring::against_a_veteran(valkyrie(), "wolf");
    assert_eq!(halved.with(|world, _| grant(world, HERO, Property::HalfPhysicalDamage)).damage_taken(80), (1, 4));
    for (midnight, damage) in [(false, (1, 4)), (true, (2, 8))] {
        let ring = Ring::against_a_veteran(valkyrie(), "kobold zombie");
        assert_eq!(ring.with(|world, _| world.settings.calendar.midnight = midnight).damage_taken(80), damage);
    }
}

#[test]
fn the_mitre_halves_what_the_undead_do_to_a_priest() {
    let mitred = |foe| {
        let ring = Ring::against_a_veteran(novice("pri-hum-mal-law").wearing("uncursed +0 The Mitre of Holiness"), foe);
        ring.with(|world, _| world.settings.calendar.midnight = false)
    };
    assert_eq!(mitred("kobold zombie").damage_taken(30), (1, 2));
    assert_eq!(mitred("giant rat").damage_taken(30), (1, 3));
}

#[test]
fn each_point_of_cancellation_keeps_out_three_tenths_of_magic() {
    for (armor, odds) in
        [("small shield", 1.0), ("leather cloak", 0.7), ("oilskin cloak", 0.4), ("cloak of protection", 0.1)]
    {
        let hero = valkyrie().wearing(&format!("uncursed {armor}"));
        Ring::against_a_veteran(hero, "grid bug").assert_said(Ring::suffer, "You get zapped!", odds);
    }
    let cancelled = Ring::against_a_veteran(valkyrie(), "grid bug");
    cancelled.with(|world, foe| world[foe].status |= Status::Cancelled).assert_said(Ring::suffer, "zapped", 0.0);
}

#[test]
fn special_attacks_take_at_their_odds() {
    for (foe, text, odds) in [
        ("homunculus", "put to sleep", 0.2),
        ("ghoul", "You are frozen by", 1.0 / 3.0),
        ("scorpion", "was poisoned!", 0.125),
        ("cockatrice", "hissing!", 1.0 / 3.0),
        ("owlbear", "grabs you!", 0.5),
        ("python", "swings itself around you!", 0.1),
        ("pyrolisk", "fiery gaze", 0.8),
    ] {
        let immunities = [Property::PoisonResistance, Property::StoningResistance];
        let ring = Ring::against_a_veteran(valkyrie(), foe);
        ring.with(|world, _| immunities.into_iter().for_each(|it| grant(world, HERO, it))).assert_said(
            Ring::suffer,
            text,
            odds,
        );
    }
}

#[test]
fn passive_attacks_answer_at_their_odds() {
    for (foe, text, odds) in [
        ("red mold", "You are suddenly very hot!", 2.0 / 3.0),
        ("brown mold", "You feel a mild chill.", 2.0 / 3.0),
        ("acid blob", "You are splashed by the acid blob's acid!", 0.5),
    ] {
        Ring::new(valkyrie(), foe).assert_said(Ring::strike, text, odds);
    }
    let mut eye = Ring::new(valkyrie().wearing("uncursed ring of free action"), "floating eye");
    eye.assert_said(Ring::strike, "You momentarily stiffen under the floating eye's gaze!", 2.0 / 3.0);
}

#[test]
fn a_swing_frees_one_paralysed_monster_in_ten() {
    let mut ring = Ring::new(valkyrie(), "newt").with(|world, foe| world[foe].mind.frozen = 50);
    let foe = ring.foe;
    assert_odds("freed", (0..300).filter(|_| ring.strike().world()[foe].mind.frozen == 0).count(), 300, 0.1);
}

#[test]
fn only_a_monster_that_is_half_dead_takes_flight_from_a_blow() {
    let mut wounded = Ring::new(valkyrie(), "newt").with(|world, foe| world[foe].hp = 2400);
    wounded.assert_said(Ring::strike, "turns to flee", 0.04);
    assert!((0..500).any(|_| wounded.strike().said("turns to flee")));
    let mut ring = Ring::new(valkyrie(), "newt").with(|world, foe| world[foe].hp = 2502);
    assert!((0..150).all(|_| !ring.strike().said("turns to flee")));
}

#[test]
fn two_weapons_are_each_swung_at_a_cost() {
    let mut game = valkyrie().wielding("uncursed +0 dagger");
    game.type_keys("x");
    game = game.wielding("uncursed +0 elven dagger");
    assert!(game.type_keys("#twoweapon\n").world().hero.two_weapons, "{}", game.messages());
    let mut ring = Ring::new(game, "newt");
    assert_eq!(ring.strike().messages().matches("You hit").count(), 2);
    ring.assert_accuracy(BEGINNER + NEWT + 2 - 9);
}

#[test]
fn a_load_and_a_trap_hamper_a_swing() {
    let mut laden = valkyrie().carrying("uncursed heavy iron ball").carrying("uncursed heavy iron ball");
    assert_eq!(laden.type_keys("s").world().hero.encumbrance, luckstone_world::Encumbrance::Burdened);
    Ring::new(laden, "newt").assert_accuracy(PUNCH - 1);
    let snared = Ring::new(valkyrie(), "newt").with(|world, _| {
        world.put_trap(luckstone_world::Trap::new(luckstone_world::TrapKind::Bear, world.hero_pos()));
        world[HERO].trapped = 5;
    });
    snared.assert_accuracy(PUNCH - 3);
}

#[test]
fn each_later_attack_of_a_round_is_rolled_on_a_larger_die() {
    let mut ring = Ring::new(valkyrie(), "rothe").with(|world, foe| world[foe].level = 1);
    assert!((0..60).all(|_| ring.suffer().said("The rothe hits!")));
    assert!((0..100).any(|_| ring.suffer().said("misses")));
    ring.assert_never_misses_from(3);
}

#[test]
fn a_casters_spell_fails_by_its_level() {
    for (level, odds) in [(2, 1.0), (4, 0.5), (10, 0.2)] {
        let mut ring = Ring::new(valkyrie(), "kobold shaman").with(|world, foe| {
            world[foe].level = level;
            [Property::MagicResistance, Property::SeeInvisible].into_iter().for_each(|it| grant(world, HERO, it));
        });
        ring.assert_said(Ring::suffer, "The air crackles around", odds);
    }
}

#[test]
fn a_fire_that_is_resisted_does_nothing_and_a_mold_burns_by_its_level() {
    let mut resisted =
        Ring::against_a_veteran(valkyrie(), "fire ant").with(|world, _| grant(world, HERO, Property::FireResistance));
    assert_eq!(resisted.damage_taken(80), (2, 8));
    let mut mold = Ring::new(valkyrie(), "red mold").with(|world, foe| world[foe].level = 1);
    let burns: Vec<i32> = (0..120).map(|_| FULL - mold.strike().world()[HERO].hp).filter(|&burn| burn > 0).collect();
    assert_eq!((burns.iter().min(), burns.iter().max()), (Some(&2), Some(&8)));
}
