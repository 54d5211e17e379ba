//! What work at a lock teaches, costs and needs, with keys, weapons and WazHack's padlocks.

use luckstone_content::Attribute::{Dexterity, Strength};
use luckstone_world::{Door, DoorState, HERO, ItemState, Known, Terrain, TrapKind};

use crate::attacks::scene::{Scene, ensnare};
use crate::items::swallowed;
use crate::scenario::Scenario;

/// On a locked chest, with a locked door to the east.
fn at_locks(packs: &str) -> Scenario {
    let mut game = Scenario::room_in(packs, 1).on_floor("uncursed untrapped locked empty chest");
    let (pos, door) =
        (game.pos().offset(1, 0), Door { state: DoorState::Locked, trapped: false, in_horizontal_wall: false });
    game.world_mut().put_terrain(pos, Terrain::Door(door));
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
    game
}

#[test]
fn bashing_anything_and_prying_a_door_exercise_strength_and_prying_a_chest_dexterity() {
    for (weapon, keys, trained, idle) in [
        ("cursed long sword", "#force\n.y", Dexterity, Strength),
        ("cursed long sword", "#force\nl", Strength, Dexterity),
        ("cursed spear", "#force\n.y", Strength, Dexterity),
    ] {
        let mut scene = Scene::of(at_locks("slashem").wielding(weapon), keys).with(|world, _| {
            let scores = &mut world.hero.attributes;
            (scores.base[Strength], scores.base[Dexterity], scores.exercise) = (12, 12, Default::default());
        });
        assert!(scene.sometimes(|game| game.world().hero.attributes.exercise[trained] > 0), "{weapon}: {keys}");
        scene.assert_chance(weapon, 0.0, |game| game.world().hero.attributes.exercise[idle] > 0);
    }
}

#[test]
fn a_highly_enchanted_blade_never_snaps_and_a_much_disenchanted_one_does() {
    let prying = |enchantment| {
        Scene::of(at_locks("classic").wielding("uncursed knife"), "#force\ny").with(|world, _| {
            let knife = world.wielded(HERO).unwrap();
            world[knife].enchantment = enchantment;
        })
    };
    prying(50).never("broke!");
    prying(-50).until("Your knife broke!");
}

#[test]
fn a_third_of_the_chests_that_are_bashed_open_are_destroyed() {
    let mut scene = Scene::of(at_locks("classic").wielding("uncursed lance"), "#force\ny");
    scene.assert_said("In fact, you've totally destroyed the chest.", 1.0 / 3.0);
}

#[test]
fn a_key_is_offered_to_a_broken_lock_as_a_repair() {
    let mut game = at_locks("classic").carrying("skeleton key");
    let chest = game.world().pile(game.pos()).next().unwrap();
    game.world_mut()[chest].state = ItemState::BrokenLock.into();
    game.act("a{key}.").expect("here; fix its lock?");
}

#[test]
fn a_mimic_keeps_only_one_artifact_in_ten() {
    let game = Scenario::dungeon(0, "rog-hum-mal-cha", "").redrawn("-----\n|.@+.\n-----");
    let game = game.carrying("blessed Master Key of Thievery").with_monster("hostile small mimic", -1, 0);
    let looks = game.world().shown(game.pos().offset(1, 0));
    Scene::of(game, "a{Key}h").with(|world, mimic| world[mimic].disguise = Some(looks)).assert_said("absorbs it!", 0.1);
}

#[test]
fn only_a_padlock_tells_of_a_blessing_and_only_of_a_weapons_that_is_not_known() {
    for (packs, keys, is_known, tells) in [
        ("wazhack", "a{lance}y", false, true),
        ("wazhack", "a{lance}y", true, false),
        ("wazhack", "a{key}ly", false, false),
        ("wazhack", "#force\n.y", false, false),
        ("slashem", "#force\nl", false, false),
    ] {
        let game = at_locks(packs).carrying("skeleton key").wielding("blessed lance");
        let mut scene = Scene::of(game, keys).with(|world, _| {
            let lance = world.wielded(HERO).unwrap();
            if is_known {
                world[lance].known |= Known::Sanctity;
            }
        });
        assert_eq!(scene.until("You succeed in").said("From the feel of the lock"), tells, "{packs}: {keys}");
    }
}

#[test]
fn no_padlock_is_reached_from_a_pit_or_from_inside_a_monster() {
    const OFFER: &str = "Work at the padlock";
    let with_whistle = || at_locks("wazhack").carrying("uncursed tin whistle");
    assert!(with_whistle().act("a{whistle}").said(OFFER));
    let mut game = with_whistle();
    ensnare(game.world_mut(), HERO, TrapKind::Pit);
    assert!(!game.act("a{whistle}").said(OFFER));

    let mut game = swallowed(Scenario::room_in("wazhack", 1).carrying("uncursed tin whistle"), "trapper");
    let (pos, door) =
        (game.pos().offset(0, 1), Door { state: DoorState::Locked, trapped: false, in_horizontal_wall: false });
    game.world_mut().put_terrain(pos, Terrain::Door(door));
    assert!(!game.act("a{whistle}").said(OFFER));
}

#[test]
fn work_at_a_padlock_is_not_resumed_without_hands_nor_forcing_without_the_weapon_in_them() {
    for (work, meanwhile, resumes) in [
        ("a{knife}y", "", true),
        ("a{knife}y", "#polyself\ntiger\n", false),
        ("#force\nl", "", true),
        ("#force\nl", "w-", false),
    ] {
        let mut game = at_locks("wazhack").wielding("uncursed knife").with_monster("hostile lichen", -1, 0);
        let (knife, lichen) = (game.world().wielded(HERO).unwrap(), game.world().monsters().next().unwrap());
        let work = work.replace("{knife}", &game.letter("knife").to_string());
        game.retry(&work, "You stop");
        game.world_mut().remove_creature(lichen);
        if work.starts_with('a') {
            game.world_mut().take_from_slot(knife);
        }
        assert_eq!(game.type_keys(meanwhile).act("a{knife}").said("You resume"), resumes, "{work}, {meanwhile}");
    }
}
