//! The invocation, the Amulet's burdens, and the Planes.

use luckstone_content::{ItemKind, LandmarkId, SpeciesId, Trait};
use luckstone_world::*;

use super::pilot::Pilot;
use crate::scenario::Scenario;

const VALKYRIE: &str = "val-hum-fem-law";

fn on_the_square(book: &str, candles: u8) -> Pilot {
    let mut pilot = Pilot::champion(4, VALKYRIE);
    for relic in ["uncursed Candelabrum of Invocation", "uncursed Bell of Opening", book] {
        pilot.obtain(relic);
    }
    let candles = pilot.obtain(&format!("{candles} wax candles"));
    pilot.command(&format!("a{candles}y"));
    pilot.command("\x1699\n");
    pilot.go_to(pilot.level_of(LandmarkId::SANCTUM).above());
    pilot.stand_on(pilot.trap_of(TrapKind::VibratingSquare).unwrap());
    assert!(pilot.said("You feel a strange vibration under your feet."));
    pilot
}

fn on_plane(seed: u64, name: &str) -> Pilot {
    let mut pilot = Pilot::champion(seed, VALKYRIE);
    pilot.type_keys("\x16?\n");
    let entry = |pilot: &Pilot| {
        pilot.screen().lines().find(|line| line.contains(&format!(" {name}: -")))?.trim().chars().next()
    };
    pilot.until("the menu's entry", |it| entry(it).is_some(), |it| _ = it.type_keys(">"));
    pilot.command(&entry(&pilot).unwrap().to_string());
    pilot
}

#[test]
fn the_rite_raises_stairs_in_a_ring_of_fire_and_a_moat() {
    let mut pilot = on_the_square("blessed Book of the Dead", 7);
    assert!(pilot.perform_rite().contains("You are standing at the top of a stairwell leading down!"));
    let (world, here) = (pilot.world(), pilot.pos());
    assert!(here.neighbours().all(|pos| world.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::Fire)));
    assert_eq!([3, 4, 5].map(|dx| world.terrain(here.offset(dx, 0))), [Terrain::Floor, Terrain::Moat, Terrain::Moat]);
    assert!(world.hero.record.harassed_in.is_some_and(|turns| turns <= 12));
}

#[test]
fn the_rite_fails_with_six_candles_a_cursed_book_or_a_bell_long_silent() {
    assert!(on_the_square("blessed Book of the Dead", 6).perform_rite().contains("something is amiss"));
    assert!(on_the_square("cursed Book of the Dead", 7).perform_rite().contains("The runes appear scrambled."));
    let mut pilot = on_the_square("blessed Book of the Dead", 7);
    let [candelabrum, bell, book] =
        [ItemKind::CANDELABRUM_OF_INVOCATION, ItemKind::BELL_OF_OPENING, ItemKind::BOOK_OF_THE_DEAD]
            .map(|kind| pilot.holding(kind).unwrap());
    pilot.command(&format!("a{candelabrum}"));
    pilot.command(&format!("a{bell}"));
    let rung = pilot.world().turn;
    pilot.until("silence", |it| it.world().turn >= rung + 5, |it| _ = it.command("s"));
    // A passing monster may break the reading off.
    pilot.until(
        "the end of the reading",
        |it| it.said("something is amiss"),
        |it| {
            if !it.fend_off() {
                it.command(&format!("r{book}"));
            }
        },
    );
    assert!(!pilot.world().dungeon.is_invoked);
}

#[test]
fn a_slain_wizard_makes_trouble_and_comes_back_stronger() {
    let mut pilot = Pilot::champion(2, VALKYRIE);
    pilot.command("\x07Wizard of Yendor\ny");
    let wizard = |it: &Pilot| it.one_of(SpeciesId::WIZARD_OF_YENDOR);
    pilot.slay_every(SpeciesId::WIZARD_OF_YENDOR);
    assert!(pilot.world().hero.record.harassed_in.is_some_and(|turns| (45..300).contains(&turns)));
    pilot.until(
        "his return",
        |it| wizard(it).is_some(),
        |it| {
            it.world_mut().hero.record.harassed_in = Some(1);
            it.command("s");
        },
    );
    assert!(pilot.said("So thou thought thou couldst kill me, fool."));
    assert!(pilot.world()[wizard(&pilot).unwrap()].level > 30);
}

#[test]
fn a_wielded_amulet_grows_hot_beside_a_portal() {
    let mut game = Scenario::room(1).wielding("Amulet of Yendor");
    let portal = Trap::new(TrapKind::MagicPortal, game.pos().offset(2, 2));
    game.world_mut().put_trap(portal);
    assert!(game.type_keys("200s").said("feels hot!"));
}

#[test]
fn leaving_with_a_fake_is_recorded() {
    let mut game = Scenario::dungeon(1, VALKYRIE, "").carrying("cheap plastic imitation of the Amulet of Yendor");
    game.type_keys("<y");
    assert_eq!(game.world().ending.as_ref().unwrap().epitaph, "escaped (with a fake Amulet)");
}

#[test]
fn a_bubble_carries_the_hero_and_another_the_portal() {
    let mut pilot = on_plane(1, "water");
    let others: Vec<_> = pilot.world().monsters().collect();
    others.into_iter().for_each(|monster| pilot.world_mut().remove_creature(monster));
    let (mut places, mut portals) = (Region::default(), Region::default());
    for _ in 0..60 {
        pilot.command("s");
        let portal = pilot.trap_of(TrapKind::MagicPortal).unwrap();
        assert!([pilot.pos(), portal].iter().all(|&pos| pilot.world().terrain(pos) == Terrain::Air));
        places.insert(pilot.pos());
        portals.insert(portal);
    }
    assert!(places.len() > 3 && portals.len() > 3);
}

#[test]
fn a_planes_portal_takes_only_the_amulets_bearer() {
    let mut pilot = on_plane(1, "fire");
    let amulet = pilot.world().find_held(Holder::Pack(HERO), ItemKind::AMULET_OF_YENDOR).unwrap();
    pilot.world_mut().discard_item(amulet);
    pilot.stand_on(pilot.trap_of(TrapKind::MagicPortal).unwrap());
    assert!(pilot.said("You feel dizzy for a moment, but nothing happens...") && pilot.world().is_on(LandmarkId::FIRE));
}

#[test]
fn rivals_with_false_amulets_wait_on_the_astral_plane() {
    let pilot = on_plane(2, "astral");
    let world = pilot.world();
    let rivals: Vec<_> = world.monsters().filter(|&monster| world.species(monster).is(Trait::Adventurer)).collect();
    assert!((3..=6).contains(&rivals.len()));
    let fake = ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR;
    assert!(
        rivals.iter().all(|&rival| world[rival].level >= 15 && world.find_held(Holder::Pack(rival), fake).is_some())
    );
    assert!(pilot.screen().contains("Astral Plane $:"));
}
