//! Poison, slow deaths, and the body's upkeep.

use luckstone_content::{Attribute, SpeciesId};

use super::*;

#[test]
fn a_traps_dart_saps_constitution() {
    let scene = Scenario::room(1).tough().with_hidden_trap(TrapKind::Dart, 1, 0);
    let before = scene.world().hero.attributes.base;
    let sapped = scene.tally(200, |game| {
        let now = game.type_keys("l").world().hero.attributes.base;
        assert_eq!(now[Attribute::Strength], before[Attribute::Strength]);
        now[Attribute::Constitution] < before[Attribute::Constitution] && game.said("You are hit by a little dart")
    });
    assert!(sapped > 0);
}

#[test]
fn a_sting_saps_more_than_a_dart() {
    let scene = Scenario::room(1).tough().with_monster("hostile killer bee", 1, 0);
    let before = scene.world().hero.attributes.base[Attribute::Strength];
    let sapped = scene.tally(120, |game| {
        let lost = before - game.type_keys("ss").world().hero.attributes.base[Attribute::Strength];
        assert_ne!(lost, 1);
        lost > 0
    });
    assert!(sapped > 0);
}

#[test]
fn a_trap_that_nearly_kills_brings_one_warning() {
    let game = Scenario::room(1).tough().with_hidden_trap(TrapKind::FallingRock, 1, 0).with_hidden_trap(
        TrapKind::FallingRock,
        2,
        0,
    );
    let mut game = game.arranged(|world| (world[HERO].hp, world.turn) = (40, 100));
    game.type_keys("l").must_say("Valkyrie, your life force is running out.");
    assert!(!game.type_keys("l").said("Valkyrie,"));
}

#[test]
fn a_borrowed_body_is_not_trained() {
    let mut game = Scenario::room(1).in_the_form_of("troll").gifted_with(Property::Fumbling);
    game.type_keys("50s");
    assert_eq!(game.world().hero.attributes.exercise[Attribute::Dexterity], 0);
}

#[test]
fn an_eel_dries_out_on_land() {
    let mut game = Scenario::room(1).in_the_form_of("giant eel").tough();
    assert!(game.type_keys("20s").world()[HERO].hp < 490);
}

#[test]
fn a_rat_cannot_vomit_up_bad_food() {
    let game = Scenario::room(1).in_the_form_of("sewer rat");
    let mut game = game.afflicted_with(Property::Vomiting, 3).afflicted_with(Property::FoodPoisoned, 30);
    game.type_keys("ssss").must_say("You gag uncontrollably.").must_say("Your jaw gapes convulsively.");
    assert!(game.world().has(HERO, Property::FoodPoisoned));
}

#[test]
fn a_hero_who_needs_no_air_is_strangled_all_the_same() {
    let mut game =
        Scenario::room(1).gifted_with(Property::MagicalBreathing).afflicted_with(Property::Strangled, 6).mortal();
    game.type_keys("ssssss").must_say("Your neck is becoming constricted.");
    assert_eq!(game.epitaph(), "killed by strangulation");
}

#[test]
fn no_amulet_saves_a_new_slime_from_genocide() {
    let game = Scenario::room(1).wearing("amulet of life saving").afflicted_with(Property::Sliming, 1).mortal();
    let mut game = game.arranged(|world| world.hero.record.census[SpeciesId::GREEN_SLIME].genocided = true);
    assert_eq!(game.type_keys("s").epitaph(), "killed by slimicide");
}

#[test]
fn a_wraiths_victim_rises_as_one() {
    let game = Scenario::room(1).with_monster("hostile wraith", 1, 0).mortal();
    let mut game = game.arranged(|world| (world[HERO].hp, world[HERO].level) = (1, 5));
    assert!((0..30).any(|_| game.type_keys("s").world().is_over()));
    game.must_say("Your body rises from the dead as a wraith...");
}

#[test]
fn a_chests_flame_scars_like_a_traps() {
    let scene = Scenario::room(1).tough().on_floor("trapped chest");
    let chest = scene.world().pile(scene.pos()).next().unwrap();
    let scene = scene.arranged(|world| {
        world[chest].state = luckstone_world::ItemState::Trapped.into();
    });
    let scarred =
        scene.tally(60, |game| game.type_keys("#loot\ny").said("tower of flame") && game.world()[HERO].max_hp < 500);
    assert!(scarred > 0);
}

#[test]
fn no_two_boards_squeak_alike() {
    let mut game = Scenario::map(1, "@..............");
    game.type_keys("\x17squeaky board\n").type_keys("llllllllllll").type_keys("\x17squeaky board\n");
    let notes: Vec<_> = game.world().level.traps().iter().map(|board| board.note).collect();
    assert!(notes.len() == 2 && notes[0] != notes[1], "{notes:?}");
}
