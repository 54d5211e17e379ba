//! The accuracy and the damage of what the hero throws, shoots, kicks along and thrusts.

use luckstone_content::{Attribute, Property, SkillLevel};
use luckstone_world::{HERO, Holder, ItemState, Status};

use super::measures::*;
use super::ring::{Ring, grant};
use crate::sampling::assert_odds;

const ELF: &str = "ran-elf-mal-cha";
const SAMURAI: &str = "sam-hum-mal-law";
/// The hero's level, less one, and two for being beside the target.
const POINT_BLANK: i32 = 2;
/// With the armour class of a wolf, which is of middle size.
const AT_WOLF: i32 = POINT_BLANK + 4;

/// A missile hits if this, with the hero's luck, is at least a roll of d20.
#[track_caller]
fn assert_aim(what: &str, mut ring: Ring, missile: &str, accuracy: i32) {
    let missile = pattern(&mut ring.game, &format!("uncursed +0 {missile}"));
    assert_threshold(what, 20 - accuracy, |luck| {
        ring.luck = luck;
        wound(throw(&mut ring, missile)) > 0
    });
}

fn thrower(foe: &str) -> Ring {
    Ring::new(recruit(VALKYRIE), foe)
}

#[test]
fn what_is_made_for_throwing_flies_truest() {
    for (missile, bonus) in [
        ("dart", 2),
        ("spear", 2),
        ("knife", 2),
        ("aklys", 2),
        ("boomerang", 4),
        ("short sword", -2),
        ("athame", -2 + 2),
        ("arrow", -4),
        ("heavy iron ball", 2),
    ] {
        assert_aim(missile, thrower("wolf"), missile, AT_WOLF + bonus);
    }
    // A stone giant has six hit dice.
    assert_aim("boulder", Ring::new(shaped("stone giant"), "wolf"), "boulder", AT_WOLF + 5 + 6);
}

#[test]
fn a_target_that_is_near_large_or_still_is_easier_to_hit() {
    for (what, ring, accuracy) in [
        ("five squares off", at_distance(thrower("wolf"), 5), AT_WOLF - 4),
        ("tiny", thrower("newt"), POINT_BLANK + 8 - 2),
        ("huge", thrower("ettin zombie"), POINT_BLANK + 6 + 2),
        ("asleep", thrower("wolf").with(|world, foe| world[foe].status |= Status::Asleep), AT_WOLF + 2),
        ("frozen", thrower("wolf").with(|world, foe| world[foe].mind.frozen = 50), AT_WOLF + 4),
        ("rooted", thrower("blue jelly"), POINT_BLANK + 8 + 4),
    ] {
        assert_aim(what, ring, "dart", accuracy + 2);
    }
}

#[test]
fn a_blessed_stone_seeks_out_the_undead() {
    let mut ring = thrower("human zombie");
    let stone = pattern(&mut ring.game, "blessed flint stone");
    assert_threshold("flint", 20 - (POINT_BLANK + 8 - 4 + 2), |luck| {
        ring.luck = luck;
        wound(throw(&mut ring, stone)) > 0
    });
}

#[test]
fn a_launcher_adds_its_state_and_the_archers_upbringing() {
    for (hero, launcher, missile, bonus) in [
        (VALKYRIE, "burnt +4 bow", "arrow", 3),
        (VALKYRIE, "+0 bow", "crossbow bolt", -4),
        (ELF, "+0 bow", "arrow", 1),
        (ELF, "+0 elven bow", "arrow", 2),
        (ELF, "+0 crossbow", "crossbow bolt", 0),
        (SAMURAI, "+0 yumi", "arrow", 2),
    ] {
        let ring = Ring::new(recruit(hero).wielding(&format!("uncursed {launcher}")), "wolf");
        assert_aim(&format!("{hero} with {launcher}"), ring, missile, AT_WOLF + bonus);
    }
}

#[test]
fn stiff_gauntlets_hinder_an_archer() {
    for (gloves, bonus) in [("gauntlets of power", -2), ("gauntlets of fumbling", -3)] {
        let hero = recruit(VALKYRIE).wielding("uncursed +0 bow").wearing(&format!("uncursed +0 {gloves}"));
        assert_aim(gloves, Ring::new(hero, "wolf"), "arrow", AT_WOLF + bonus);
    }
}

#[test]
fn the_longbow_of_diana_adds_at_least_a_point() {
    let mut ring = Ring::new(recruit("ran-hum-mal-cha").wielding("uncursed +0 The Longbow of Diana"), "wolf");
    let arrow = pattern(&mut ring.game, "uncursed +0 arrow");
    ring.luck = 20 - (AT_WOLF + 1);
    assert!((0..40).all(|_| wound(throw(&mut ring, arrow)) > 0));
}

#[test]
fn what_is_kicked_is_badly_aimed_and_ammunition_worst() {
    for (thing, bonus) in [("spear", -3), ("arrow", -5)] {
        let mut ring = at_distance(thrower("wolf"), 2);
        let kicked = pattern(&mut ring.game, &format!("uncursed +0 {thing}"));
        assert_threshold(thing, 20 - (AT_WOLF - 1 + bonus), |luck| {
            ring.luck = luck;
            let world = reset(&mut ring);
            let item = world.add_item(kicked);
            world.link(item, Holder::Floor(world.hero_pos().offset(1, 0)));
            ring.game.type_keys("\x04l");
            wound(&ring) > 0
        });
    }
}

#[test]
fn a_polearm_is_thrust_with_the_wielders_skill_and_no_penalty() {
    let hero = trained_to(SkillLevel::Skilled, recruit(VALKYRIE)).wielding("uncursed +0 glaive");
    let keys = format!("a{}.", hero.letter("glaive"));
    let mut ring = at_distance(Ring::new(hero, "wolf"), 2);
    assert_threshold("glaive", 20 - (AT_WOLF - 1 + 2), |luck| {
        ring.luck = luck;
        wound(afresh(&mut ring, &keys)) > 0
    });
}

#[test]
fn strength_tells_on_what_is_thrown_and_birth_on_what_is_shot() {
    // Strength adds two, and the ring three.
    for (hero, launcher, missile, span) in [
        (VALKYRIE, "bow", "dart", (6, 8)),
        (VALKYRIE, "bow", "arrow", (4, 9)),
        (VALKYRIE, "sling", "arrow", (6, 7)),
        (VALKYRIE, "elven bow", "elven arrow", (4, 10)),
        (ELF, "elven bow", "elven arrow", (5, 11)),
        (ELF, "elven bow", "arrow", (4, 9)),
        (VALKYRIE, "yumi", "ya", (4, 10)),
        (SAMURAI, "yumi", "ya", (5, 11)),
    ] {
        let archer = scored(recruit(hero), Attribute::Strength, 18).wearing("uncursed +3 ring of increase damage");
        let mut ring = Ring::new(archer.wielding(&format!("uncursed +0 {launcher}")), "wolf");
        let shot = pattern(&mut ring.game, &format!("uncursed +0 {missile}"));
        assert_span(&format!("{hero}, {launcher}, {missile}"), span, || wound(throw(&mut ring, shot)));
    }
}

#[test]
fn poison_adds_a_die_or_kills_outright() {
    let mut ring = Ring::new(recruit(ELF), "wolf");
    let dart = pattern(&mut ring.game, "uncursed poisoned +0 dart");
    let (mut kills, mut wounds, mut spent) = (0, Vec::new(), 0);
    for _ in 0..300 {
        if is_slain(throw(&mut ring, dart)) {
            assert!(ring.game.said("The poison was deadly..."));
            kills += 1;
        } else {
            assert_eq!(ring.game.said("hits the wolf!"), wound(&ring) > 4, "{}", ring.game.messages());
            wounds.push(wound(&ring));
        }
        spent += usize::from(ring.game.said("is no longer poisoned"));
    }
    assert_eq!((wounds.iter().min(), wounds.iter().max()), (Some(&2), Some(&9)));
    assert_odds("kills", kills, 300, 0.1);
    assert_odds("spent", spent, 300, 0.1);
}

#[test]
fn poison_does_nothing_to_one_that_resists_it() {
    let mut ring = thrower("wolf").with(|world, foe| grant(world, foe, Property::PoisonResistance));
    let dart = pattern(&mut ring.game, "uncursed poisoned +0 dart");
    assert_span("dart", (1, 3), || {
        assert!(throw(&mut ring, dart).game.said("The poison doesn't seem to affect the wolf."));
        wound(&ring)
    });
}

#[test]
fn poison_shames_a_samurai_and_anyone_lawful_who_has_a_name_to_lose() {
    for (hero, record, reproach) in [
        (SAMURAI, -20, Some("You dishonorably use a poisoned weapon!")),
        (VALKYRIE, 5, Some("You feel like an evil coward")),
        (VALKYRIE, -9, Some("You feel like an evil coward")),
        (VALKYRIE, -10, None),
        (ELF, 5, None),
    ] {
        let mut ring = Ring::new(recruit(hero), "human zombie").with(|world, _| world.hero.piety.record = record);
        let dart = pattern(&mut ring.game, "uncursed poisoned +0 dart");
        let game = &throw(&mut ring, dart).game;
        assert_eq!(game.said(reproach.unwrap_or("poisoned weapon")), reproach.is_some(), "{hero} at {record}");
        assert_eq!(game.world().hero.piety.record, record - i32::from(reproach.is_some()), "{hero} at {record}");
    }
}

#[test]
fn poison_tells_in_the_hand_on_a_great_blade_but_soon_wears_off() {
    let hero = recruit_in("dnethack").wielding("uncursed shatterproof +0 crystal sword");
    let (sword, mut ring) = (hero.world().wielded(HERO).unwrap(), Ring::new(hero, "human zombie"));
    let spent = (0..80).filter(|_| {
        ring.game.world_mut()[sword].state |= ItemState::Poisoned;
        assert!(ring.strike().said("The poison doesn't seem to affect"));
        !ring.game.world()[sword].is(ItemState::Poisoned)
    });
    assert_odds("spent", spent.count(), 80, 0.5);
}
