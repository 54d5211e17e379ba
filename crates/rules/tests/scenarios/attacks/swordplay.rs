//! What training, a mount and the choice of weapon do for the hero at close quarters.

use luckstone_content::SkillLevel::{Basic, Expert, GrandMaster, Master, Skilled, Unskilled};
use luckstone_content::{Attribute, Property, Skill, SkillLevel, Slot};
use luckstone_world::{Conduct, HERO, Item, Known, Sanctity, Status, Terrain};

use super::measures::*;
use super::ring::Ring;
use crate::sampling::assert_odds;
use crate::scenario::Scenario;

const ROGUE: &str = "rog-hum-mal-cha";
const SAMURAI: &str = "sam-hum-mal-law";
const ROTHE: i32 = 7;

#[test]
fn two_weapons_cost_less_with_training() {
    for (level, accuracy, damage) in [(Unskilled, -9, -3), (Basic, -7, -1), (Skilled, -5, 0), (Expert, -3, 1)] {
        let hero = two_handed(trained_to(level, recruit(VALKYRIE)), "uncursed +5 knife", "uncursed +5 stiletto");
        let mut ring = Ring::new(hero, "rothe");
        let what = format!("{level:?}");
        assert_span(&what, (2 * (6 + damage), 2 * (7 + damage)), || wound(afresh(&mut ring, "Fl")));
        assert_swing(&what, ring, BEGINNER + ROTHE + 5 + accuracy);
    }
}

#[test]
fn a_poor_rider_is_jolted_and_a_good_one_adds_the_steeds_weight() {
    for (level, accuracy, damage) in [(Unskilled, -2, 0), (Expert, 0, 2)] {
        let hero = mounted(recruit(VALKYRIE).wielding("uncursed +1 knife"));
        let mut ring = Ring::new(hero, "rothe").with(|world, _| world.hero.skills.of[Skill::Riding].level = level);
        let what = format!("{level:?}");
        assert_span(&what, (2 + damage, 3 + damage), || wound(afresh(&mut ring, "Fl")));
        assert_swing(&what, ring, BEGINNER + ROTHE + 1 + accuracy);
    }
}

#[test]
fn a_weapon_is_apt_to_the_hide_and_the_stuff_of_its_target() {
    for (weapon, foe, span) in [
        ("bullwhip", "newt", (1, 2)),
        ("dagger", "crocodile", (1, 3)),
        ("axe", "wood golem", (2, 8)),
        ("axe", "rothe", (1, 4)),
        ("dagger", "wood golem", (1, 3)),
        ("dagger", "killer bee", (1, 4)),
        ("Sunsword", "gremlin", (2, 16)),
        ("Sunsword", "shade", (2, 16)),
        ("Dragonbane", "shade", (0, 0)),
        ("silver dagger", "newt", (1, 4)),
        ("dagger", "homunculus", (1, 4)),
        ("glaive", "newt", (1, 2)),
    ] {
        assert_deals(&format!("{weapon} on {foe}"), wielder(&format!("uncursed +0 {weapon}"), foe), span);
    }
}

#[test]
fn no_strength_helps_a_whip_through_a_thick_hide() {
    let hero = scored(recruit(VALKYRIE), Attribute::Strength, 18).wielding("uncursed +5 bullwhip");
    assert_deals("whip", Ring::new(hero, "crocodile"), (1, 1));
}

#[test]
fn an_artifact_that_doubles_its_damage_does_not_double_a_blessing() {
    // The blade itself does nothing, so all that is doubled is half of a d4, rounded up.
    let mut ring = wielder("blessed -8 Sunsword", "kobold zombie");
    let wounds: Vec<i32> = (0..200).map(|_| wound(afresh(&mut ring, "Fl"))).collect();
    assert!(wounds.iter().all(|wound| [2, 4].contains(wound)), "{wounds:?}");
    assert_odds("fours", wounds.iter().filter(|&&wound| wound == 4).count(), 200, 0.5);
}

#[test]
fn iron_burns_an_elf_by_its_level_where_elves_hate_it() {
    for (weapon, span) in [("dagger", (2, 6)), ("club", (1, 6))] {
        let ring = Ring::new(recruit_in("dnethack").wielding(&format!("uncursed +0 {weapon}")), "Grey-elf");
        assert_deals(weapon, ring.with(|world, elf| world[elf].level = 2), span);
    }
}

#[test]
fn a_trident_finds_swimmers_and_a_pick_finds_what_swims_in_rock() {
    for (weapon, foe, is_afloat, accuracy) in [
        ("trident", "garter snake", false, 8 + 2),
        ("trident", "newt", false, 8),
        ("trident", "newt", true, 8 + 4),
        ("trident", "bat", true, 8),
        ("pick-axe", "xorn", false, -2 + 2),
        ("pick-axe", "crocodile", false, 5),
    ] {
        let ground = if is_afloat { Terrain::Pool } else { Terrain::Floor };
        let ring = wielder(&format!("uncursed +0 {weapon}"), foe);
        let ring = ring.with(|world, foe| world.put_terrain(world[foe].pos, ground));
        assert_swing(&format!("{weapon} on {foe}, {ground:?}"), ring, BEGINNER + accuracy);
    }
}

#[test]
fn grayswandir_adds_at_least_a_point_to_hit() {
    let mut ring = wielder("uncursed +0 Grayswandir", "rothe");
    ring.luck = 21 - (BEGINNER + ROTHE + 1);
    assert!((0..40).all(|_| !ring.strike().said("You miss")));
}

#[test]
fn only_a_weapon_in_the_hand_breaks_weaponless_conduct() {
    let breaches = |ring: &Ring| ring.game.world().hero.record.breaches[Conduct::Weaponless];
    for (held, count) in [("uncursed dagger", 1), ("uncursed food ration", 0)] {
        assert_eq!(breaches(afresh(&mut wielder(held, "newt"), "Fl")), count, "{held}");
    }
    let mut ring = Ring::new(recruit(VALKYRIE), "newt");
    let dagger = pattern(&mut ring.game, "uncursed dagger");
    assert_eq!(breaches(throw(&mut ring, dagger)), 0);
}

fn behind(hero: Scenario) -> Ring {
    Ring::new(hero, "newt").with(|world, foe| world[foe].status |= Status::Fleeing)
}

#[test]
fn a_backstab_takes_a_rogue_with_one_weapon_and_room_to_use_it() {
    const STAB: &str = "You strike the newt from behind!";
    let rogue = || recruit(ROGUE).wielding("uncursed +1 dagger");
    for (what, mut ring, stabs) in [
        ("a rogue", behind(rogue()), true),
        ("face to face", Ring::new(rogue(), "newt"), false),
        ("a Valkyrie", behind(recruit(VALKYRIE).wielding("uncursed +1 dagger")), false),
        ("a scratch", behind(recruit(ROGUE).wielding("uncursed -3 dagger")), false),
        ("two weapons", behind(two_handed(recruit(ROGUE), "uncursed +1 dagger", "uncursed +1 knife")), false),
        ("Cleaver", behind(recruit(ROGUE).wielding("uncursed +1 Cleaver")), false),
    ] {
        assert!((0..15).all(|_| ring.strike().said(STAB) == stabs), "{what}");
    }
    let mut ring = behind(rogue());
    let knife = pattern(&mut ring.game, "uncursed +1 knife");
    assert!(!throw(&mut ring, knife).game.said(STAB));
    let foe = ring.foe;
    reset(&mut ring).hero.held_by = Some(foe);
    assert!(ring.game.type_keys("Fl").said("You hit") && !ring.game.said(STAB));
    assert_deals("with Strength", behind(scored(rogue(), Attribute::Strength, 18)), (2 + 1 + 2, 5 + 1 + 2));
}

fn lancer(lance: &str, foe: &str) -> Ring {
    Ring::new(mounted(recruit(VALKYRIE).wielding(lance)), foe)
}

#[test]
fn a_joust_adds_two_dice_and_drives_its_target_back() {
    let mut ring = lancer("uncursed +1 lance", "wolf");
    let jousts = (0..100).filter(|_| {
        let jousted = afresh(&mut ring, "Fl").game.said("You joust the wolf!");
        assert!(if jousted { 4..=27 } else { 2..=7 }.contains(&wound(&ring)), "{}", wound(&ring));
        assert_eq!(ring.game.world()[ring.foe].pos, ring.foe_was.pos.offset(jousted.into(), 0));
        jousted
    });
    assert_odds("jousts", jousts.count(), 100, 0.4);
}

#[test]
fn neither_a_scratch_nor_a_thrust_from_afar_is_a_joust() {
    let mut ring = lancer("uncursed -5 lance", "wolf");
    assert_occurs("a scratch", false, 20, || ring.strike().said("joust"));
    let mut ring = at_distance(lancer("uncursed +1 lance", "wolf"), 2);
    let keys = format!("a{}.", ring.game.letter("lance"));
    assert!((0..15).all(|_| wound(afresh(&mut ring, &keys)) > 0 && !ring.game.said("joust")));
}

#[test]
fn one_that_a_joust_kills_falls_where_it_stood() {
    let mut ring = lancer("uncursed +1 lance", "lizard").with(|world, foe| world[foe].hp = 15);
    let mut falls = 0;
    for _ in 0..150 {
        if is_slain(afresh(&mut ring, "Fl")) {
            assert!(ring.game.world().pile(ring.foe_was.pos).next().is_some(), "{}", ring.game.messages());
            falls += 1;
        }
    }
    assert!(falls > 0);
}

/// A foe whose weapon is replaced whenever it breaks.
struct Parry {
    ring: Ring,
    guard: Item,
}

impl Parry {
    fn new(hero: Scenario, level: SkillLevel, blade: &str, guard: &str, wear: u8) -> Self {
        let mut game = trained_to(level, hero).wielding(&format!("uncursed +2 {blade}"));
        let mut guard = pattern(&mut game, guard);
        guard.corrosion = wear;
        Self { ring: Ring::new(game, "gnome"), guard }
    }

    fn breaks(&mut self) -> bool {
        let (foe, world) = (self.ring.foe, self.ring.game.world_mut());
        if world.wielded(foe).is_none() {
            issue(world, foe, self.guard);
        }
        let is_broken = self.ring.strike().world().wielded(foe).is_none();
        assert_eq!(self.ring.game.said("from the force of your blow!"), is_broken);
        is_broken
    }
}

#[test]
fn a_great_blade_in_skilled_hands_breaks_a_rigid_guard() {
    let shielded = recruit(SAMURAI).wearing("uncursed small shield");
    for (hero, level, blade, guard, breaks) in [
        (recruit(SAMURAI), Skilled, "katana", "club", true),
        (recruit(SAMURAI), Skilled, "long sword", "club", false),
        (shielded, Skilled, "katana", "club", false),
        (recruit(VALKYRIE), Skilled, "katana", "club", false),
        (recruit(VALKYRIE), Basic, "two-handed sword", "club", false),
        (recruit(VALKYRIE), Skilled, "unicorn horn", "club", false),
        (recruit(VALKYRIE), Skilled, "two-handed sword", "bullwhip", false),
        (recruit(VALKYRIE), Skilled, "two-handed sword", "rubber hose", false),
    ] {
        let mut parry = Parry::new(hero, level, blade, guard, 3);
        assert_occurs(&format!("{level:?} {blade} on {guard}"), breaks, 21, || parry.breaks());
    }
}

#[test]
fn a_worn_guard_mostly_breaks_on_the_one_roll_and_its_owner_mostly_flees() {
    let mut parry = Parry::new(recruit(VALKYRIE), Skilled, "two-handed sword", "club", 3);
    let mut flights = Vec::new();
    for _ in 0..600 {
        if parry.breaks() {
            flights.push(parry.ring.game.said("to flee"));
        }
    }
    assert_odds("broken", flights.len(), 600, 0.05 * 0.95);
    assert_odds("fled", flights.iter().filter(|&&fled| fled).count(), flights.len(), 0.75);
}

#[test]
fn a_rusty_blade_seldom_breaks_a_guard_that_is_sounder() {
    let rusty = |wear| Parry::new(recruit(VALKYRIE), Skilled, "thoroughly rusty two-handed sword", "club", wear);
    let mut parry = rusty(2);
    assert_occurs("against a worn guard", true, 57, || parry.breaks());
    // One blow in 400 is to be expected.
    let mut parry = rusty(0);
    assert!((0..1200).filter(|_| parry.breaks()).count() < 12);
}

#[test]
fn a_second_weapon_slips_if_it_is_cursed_or_the_fingers_are_greasy() {
    for is_greasy in [false, true] {
        let mut game = two_handed(recruit(VALKYRIE), "uncursed dagger", "uncursed knife");
        game.type_keys("#twoweapon\n");
        let knife = game.world().equipped(HERO, Slot::AlternateWeapon).unwrap();
        if is_greasy {
            game = gifted(game, Property::SlipperyFingers);
        } else {
            game.world_mut()[knife].sanctity = Sanctity::Cursed;
        }
        assert!(game.type_keys("#twoweapon\n").said("slips from your hands!"), "{}", game.messages());
        assert!(!game.carries("knife") && !game.world().hero.two_weapons);
        assert_eq!(game.world()[knife].known.contains(Known::Sanctity), !is_greasy);
    }
}

#[test]
fn bare_hands_improve_with_training_and_martial_arts_faster() {
    for (hero, level, accuracy, most) in [
        (VALKYRIE, Basic, 1, 2 + 1),
        (VALKYRIE, Master, 3, 2 + 2),
        (SAMURAI, Basic, 3, 4 + 3),
        (SAMURAI, GrandMaster, 7, 4 + 9),
    ] {
        let (what, mut ring) = (format!("{level:?} {hero}"), Ring::new(trained_to(level, recruit(hero)), "rothe"));
        assert_span(&what, (1, most), || wound(afresh(&mut ring, "Fl")));
        assert_swing(&what, ring, BEGINNER + ROTHE + accuracy);
    }
}
