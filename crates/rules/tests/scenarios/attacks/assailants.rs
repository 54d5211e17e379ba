//! How surely and how hard monsters strike the hero and each other.

use luckstone_content::{Property, SpeciesId};
use luckstone_world::{Attitude, HERO, Status, Trap, TrapKind};

use super::measures::*;
use super::ring::{FULL, Ring, grant, novice, valkyrie};
use crate::scenario::Scenario;

fn with_armour_class(hero: Scenario, class: i32) -> Scenario {
    hero.wearing(&format!("uncursed +{} Hawaiian shirt", 10 - class))
}

#[test]
fn a_monster_hits_the_hero_by_its_training_and_its_morale() {
    // Against an armour class of nought, it takes eleven points never to miss.
    for (packs, foe, morale, level) in [
        ("classic", "jackal", 0, 11),
        ("classic", "jackal", 3, 11 - 3),
        ("evilhack", "soldier", 0, 11 - 5),
        ("dnethack", "soldier", 0, 11 - 2),
    ] {
        let mut ring = Ring::new(with_armour_class(recruit_in(packs), 0), "jackal").with(|world, it| {
            recast(world, it, foe);
            world[it].mind.morale = morale;
        });
        assert_threshold(&format!("{packs} {foe}"), level, |level| {
            ring.foe_was.level = level as u8;
            !ring.suffer().said("misses")
        });
    }
}

#[test]
fn a_trapped_monster_has_two_less_to_hit() {
    let mut ring = Ring::new(valkyrie(), "wolf");
    ring.game.world_mut().put_trap(Trap::new(TrapKind::Bear, ring.foe_was.pos));
    assert_threshold("trapped", 3, |level| {
        ring.foe_was.level = level as u8;
        let foe = ring.foe;
        let wolf = &mut reset(&mut ring)[foe];
        (wolf.trapped, wolf.movement) = (1, 12);
        !ring.game.type_keys("s").said("misses")
    });
}

#[test]
fn armour_below_zero_counts_for_only_a_part_of_itself() {
    let mut ring = Ring::new(with_armour_class(valkyrie(), -20), "jackal");
    assert_occurs("a bite", true, 12, || ring.suffer().said("bites"));
}

#[test]
fn a_touch_that_does_no_damage_does_none_through_armour() {
    let mut ring = Ring::against_a_veteran(with_armour_class(valkyrie(), -5), "lichen");
    assert!(suffered(&mut ring) == 0 && ring.game.said("touches you"));
}

#[test]
fn morale_adds_only_to_a_physical_blow_that_hurts() {
    for (foe, span) in [("jackal", (4, 5)), ("centipede", (1, 3))] {
        let mut ring = Ring::against_a_veteran(gifted(valkyrie(), Property::PoisonResistance), foe);
        ring.foe_was.mind.morale = 3;
        assert_span(foe, span, || suffered(&mut ring));
    }
    let mut baiting = Baiting::new("wolf", "shade");
    baiting.ring.game.world_mut()[baiting.pet].mind.morale = 3;
    assert_eq!(wound(baiting.round()), 0);
}

#[test]
fn gauntlets_of_power_add_to_a_monsters_weapon() {
    let ring = foe_using(Ring::against_a_veteran(valkyrie(), "kobold"), "uncursed +0 worm tooth");
    let mut ring = foe_using(ring, "uncursed +0 gauntlets of power");
    assert_span("kobold", (1 + 1 + 3, 4 + 2 + 6), || suffered(&mut ring));
}

#[test]
fn silver_sears_a_hero_who_is_a_lycanthrope() {
    for beast in [None, Some(SpeciesId::WEREWOLF)] {
        let ring = Ring::against_a_veteran(gifted(valkyrie(), Property::Unchanging), "kobold");
        let mut ring = foe_using(ring, "uncursed silver saber").with(|world, _| world.hero.lycanthropy = beast);
        assert_eq!(ring.suffer().said("sears"), beast.is_some());
    }
}

#[test]
fn only_the_mitre_and_only_on_a_priest_keeps_off_the_undead() {
    for (hero, helm) in [("pri-hum-mal-law", "helmet"), (VALKYRIE, "The Mitre of Holiness")] {
        let ring = Ring::against_a_veteran(novice(hero).wearing(&format!("uncursed +0 {helm}")), "kobold zombie");
        let mut ring = ring.with(|world, _| (world.settings.calendar.midnight, world[HERO].hp) = (false, FULL));
        assert_span(hero, (1, 4), || suffered(&mut ring));
    }
}

#[test]
fn a_bite_gives_away_a_hidden_snake() {
    let hero = valkyrie().with_item("uncursed apple", 1, 0);
    let mut ring = Ring::against_a_veteran(hero, "garter snake");
    ring.foe_was.status |= Status::Hidden;
    assert!(ring.bout(".", 12).said("was hidden under"), "{}", ring.game.messages());
}

#[test]
fn a_blow_wakes_no_hero_who_is_awake() {
    let mut ring = Ring::against_a_veteran(valkyrie(), "jackal");
    assert_occurs("woken", false, 10, || ring.suffer().said("awakens"));
}

#[test]
fn one_monster_hits_another_by_its_level_its_hatred_and_the_others_state() {
    Baiting::new("wolf", "jackal").assert_sure_from("alert", 21 - 7);
    Baiting::new("Woodland-elf", "goblin").assert_sure_from("an elf on an orc", 21 - 10 - 1);
    Baiting::new("Woodland-elf", "kobold").assert_sure_from("an elf on another", 21 - 10);
    let mut asleep = Baiting::new("wolf", "jackal");
    asleep.ring.foe_was.status |= Status::Asleep;
    asleep.assert_sure_from("asleep", 21 - 7 - 4);
    let Baiting { ring, pet } = Baiting::new("wolf", "jackal");
    let ring = ring.with(|world, foe| grant(world, foe, Property::Confused));
    Baiting { ring, pet }.assert_sure_from("confused", 21 - 7 - 4);
}

#[test]
fn it_is_the_heros_present_shape_that_hates_orcs() {
    let mut elf = recruit("ran-elf-mal-cha");
    elf.type_keys("#levelchange\n30\n#polyself\nwolf\n");
    assert_swing("an elf as a wolf", Ring::new(super::hardy(elf), "goblin"), 1 + 5 + (7 - 3) + 10);
}

#[test]
fn between_monsters_a_thick_hide_stops_only_kicks() {
    for (pet, foe, span) in
        [("pony", "jackal", (2, 8)), ("pony", "crocodile", (1, 2)), ("gnome zombie", "crocodile", (1, 5))]
    {
        let mut baiting = Baiting::new(pet, foe);
        assert_span(&format!("{pet} on {foe}"), span, || wound(baiting.round()));
    }
}

#[test]
fn only_a_worm_spares_its_prey_and_only_to_swallow_it() {
    for (pet, foe, is_swallowed) in [("purple worm", "shrieker", true), ("purple worm", "jackal", false)] {
        let mut baiting = Baiting::new(pet, foe);
        baiting.ring.foe_was.hp = 2;
        assert!(is_slain(baiting.round()));
        assert_eq!(baiting.ring.game.said("swallows"), is_swallowed, "{pet} on {foe}");
    }
}

#[test]
fn a_pets_bite_does_not_turn_a_peaceful_monster_on_the_hero() {
    let mut baiting = Baiting::new("wolf", "gnome");
    baiting.ring.game.world_mut()[baiting.ring.foe].attitude = Attitude::Peaceful;
    let ring = baiting.round();
    assert!(wound(ring) > 0 && !ring.game.world()[ring.foe].is_hostile());
    assert!(!ring.game.said("you notice"));
}

#[test]
fn a_pet_does_not_blame_the_hero_for_anothers_bite_nor_flee_from_it() {
    let mut baiting = Baiting::new("wolf", "jackal");
    let (pet, foe) = (baiting.pet, &mut baiting.ring.foe_was);
    (foe.level, foe.mind.fought_on) = (40, 0);
    let bond = baiting.ring.game.world()[pet].attitude;
    assert_occurs("an answer", true, 2, || baiting.round().game.said("The jackal bites"));
    let world = baiting.ring.game.world();
    let tameness = |attitude| if let Attitude::Tame(bond) = attitude { bond.tameness } else { 0 };
    assert_eq!(tameness(world[pet].attitude), tameness(bond));
    assert!(!world[pet].is(Status::Fleeing) && world[HERO].hp == world[HERO].max_hp);
}
