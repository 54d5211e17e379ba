//! What goes with a swing of the hero's, apart from the blow: effort, honour, remarks, and what else it meets.

use luckstone_content::{Alignment, Attribute, ItemKind, Property};
use luckstone_world::{Attitude, Door, DoorState, Encumbrance, HERO, Holder, Status, Terrain, WallShape};

use super::ring::{FULL, novice, valkyrie};
use super::scene::{Change, Scene, enshrine, put, shaped};
use crate::scenario::Scenario;

#[test]
fn a_turn_of_fighting_burns_twice_the_food() {
    for (keys, burnt) in [("s", 1), ("Fl", 2)] {
        let mut scene = Scene::attacking(valkyrie(), "newt").typing(keys);
        let before = scene.start.hero.nutrition;
        assert_eq!(before - scene.play().world().hero.nutrition, burnt, "{keys}");
    }
}

#[test]
fn fighting_under_strain_tells_on_two_turns_in_three() {
    let mut game = valkyrie();
    let rocks = game.wish("rock");
    (game.world_mut().hero.attributes.base[Attribute::Constitution], game.world_mut()[rocks].quantity) = (15, 170);
    assert_eq!(game.type_keys("s").world().hero.encumbrance, Encumbrance::Strained);
    let mut scene = Scene::attacking(game, "newt");
    for (turn, tells) in [(4, true), (5, true), (6, false)] {
        scene = scene.with(|world, _| (world.turn, world[HERO].hp) = (turn, 1));
        assert_eq!(scene.play().said("You pass out from exertion!"), tells, "turn {turn}");
    }
}

#[test]
fn the_first_swing_with_what_is_no_weapon_is_remarked_on() {
    let bow = || Scene::attacking(valkyrie().wielding("uncursed bow"), "newt");
    bow().always("You begin bashing monsters with your bow.");
    bow().with(|world, _| world.hero.last_swung = world.wielded(HERO)).never("You begin");
    bow().with(|world, _| world.settings.verbose = false).never("You begin");
    Scene::attacking(valkyrie().wielding("uncursed long sword"), "newt").never("You begin");
}

#[test]
fn so_is_the_first_swing_with_empty_hands_if_there_are_hands() {
    let disarmed = |mut game: Scenario| {
        let dagger = game.wish("dagger");
        Scene::attacking(game, "newt").with(|world, _| world.hero.last_swung = Some(dagger))
    };
    disarmed(valkyrie()).always("You begin bashing monsters with your bare hands.");
    disarmed(novice("mon-hum-mal-neu").wearing("leather gloves")).always("striking monsters with your gloved hands.");
    disarmed(shaped("tiger")).never("You begin");
}

#[test]
fn a_lawful_knight_loses_face_by_striking_the_defenceless_until_he_has_none() {
    let asleep: Change = |world, it| world[it].status |= Status::Asleep;
    let rows: [(&str, Change, Alignment, i32, bool); 7] = [
        ("asleep", asleep, Alignment::Lawful, 5, true),
        ("fleeing", |world, it| world[it].status |= Status::Fleeing, Alignment::Lawful, 5, true),
        ("a thief", |world, it| world[it].status |= Status::Fleeing | Status::Thief, Alignment::Lawful, 5, false),
        ("on guard", |_, _| {}, Alignment::Lawful, 5, false),
        ("converted", asleep, Alignment::Neutral, 5, false),
        ("all but disgraced", asleep, Alignment::Lawful, -9, true),
        ("disgraced", asleep, Alignment::Lawful, -10, false),
    ];
    for (row, state, alignment, record, is_shamed) in rows {
        let scene = Scene::attacking(novice("kni-hum-mal-law"), "newt").with(state);
        let mut scene = scene.with(|world, _| (world.hero.alignment, world.hero.piety.record) = (alignment, record));
        let game = scene.play();
        let loss = record - game.world().hero.piety.record;
        assert_eq!((game.said("You caitiff!"), loss), (is_shamed, is_shamed.into()), "{row}");
    }
}

#[test]
fn a_samurai_loses_a_point_more_than_others_by_attacking_the_peaceful() {
    for (attitude, record, is_shamed) in [
        (Attitude::Peaceful, 5, true),
        (Attitude::Hostile, 5, false),
        (Attitude::Peaceful, -9, true),
        (Attitude::Peaceful, -10, false),
    ] {
        let [samurai, other] = ["sam-hum-mal-law", "val-hum-fem-law"].map(|hero| {
            let scene = Scene::attacking(novice(hero), "newt");
            let mut scene = scene.with(|world, it| (world[it].attitude, world.hero.piety.record) = (attitude, record));
            let game = scene.play();
            (game.said("You dishonorably attack the innocent!"), game.world().hero.piety.record)
        });
        assert_eq!(samurai, (is_shamed, other.1 - i32::from(is_shamed)), "{attitude:?} at {record}");
    }
}

/// Cleaver is swung at a foe that has a newt to one side of it and a jackal to the other.
fn cleaving(foe: &str) -> Scene {
    let game = novice("bar-hum-mal-neu").wielding("uncursed Cleaver");
    let game = game.with_monster("hostile newt", 1, -1).with_monster("hostile jackal", 1, 1);
    Scene::attacking(game, foe).with(|world, _| {
        for monster in world.monsters().collect::<Vec<_>>() {
            (world[monster].hp, world[monster].max_hp) = (FULL, FULL);
        }
    })
}

#[test]
fn cleaver_sweeps_one_way_and_then_back() {
    let told = cleaving("ogre").typing("FlFl").play().messages();
    let mut struck: Vec<&str> =
        told.split("You smite the ").skip(1).filter_map(|it| it.split(['.', '!']).next()).collect();
    if struck.first() == Some(&"jackal") {
        struck.rotate_left(3);
    }
    assert_eq!(struck, ["newt", "ogre", "jackal", "jackal", "ogre", "newt"], "{told}");
}

#[test]
fn a_sweep_ends_where_the_hero_is_frozen() {
    let mut scene = cleaving("floating eye");
    let game = scene.until("You are frozen by");
    assert_ne!(game.said("You smite the newt"), game.said("You smite the jackal"), "{}", game.messages());
}

#[test]
fn only_a_swing_that_wounds_can_cut_a_worms_tail() {
    let at_tail = |luck| {
        Scene::attacking(valkyrie().wielding("uncursed long sword"), "long worm").with(|world, worm| {
            let here = world.hero_pos();
            world.drop_tail(worm);
            world.move_creature(worm, here.offset(3, 0));
            world.lay_tail(worm, [(2, 0), (1, 0), (1, 1), (1, 2)].map(|(dx, dy)| here.offset(dx, dy)));
            (world[worm].segments, world.hero.luck) = (4, luck);
        })
    };
    let is_cut = |game: &Scenario| game.world().tail_of(game.world().monsters().next().unwrap()).count() < 4;
    assert!(at_tail(50).sometimes(is_cut));
    at_tail(-50).assert_chance("cut by a miss", 0.0, is_cut);
}

fn swinging_at(game: Scenario, terrain: Terrain) -> Scene {
    Scene::of(game, "Fl").with(|world, _| world.put_terrain(world.hero_pos().offset(1, 0), terrain))
}

#[test]
fn a_swing_at_an_empty_square_names_what_it_meets() {
    let door = |state| Door { state, trapped: false, in_horizontal_wall: false };
    for (terrain, text) in [
        (Terrain::Floor, "You attack thin air."),
        (Terrain::Door(door(DoorState::Open)), "You attack thin air."),
        (Terrain::Door(door(DoorState::Closed)), "You harmlessly attack the closed door."),
        (Terrain::SecretDoor(door(DoorState::Closed)), "You harmlessly attack the wall."),
        (Terrain::Wall(WallShape::Vertical), "You harmlessly attack the wall."),
        (Terrain::SecretCorridor, "You harmlessly attack solid rock."),
        (Terrain::Tree, "You harmlessly attack the tree."),
        (Terrain::Lava, "You harmlessly attack the molten lava."),
        (Terrain::Pool, "You harmlessly attack the water."),
        (Terrain::RaisedBridge { in_horizontal_wall: false }, "You harmlessly attack the raised drawbridge."),
    ] {
        assert_eq!(swinging_at(Scenario::room(1), terrain).play().messages(), text, "{terrain:?}");
    }
    let boulder: Change = |world, _| _ = put(world, ItemKind::BOULDER, Holder::Floor(world.hero_pos().offset(1, 0)));
    swinging_at(valkyrie(), Terrain::Floor).with(boulder).always("You harmlessly attack a boulder.");
}

#[test]
fn a_weapon_rings_on_iron_bars_for_those_who_can_hear() {
    swinging_at(Scenario::room(1), Terrain::Bars).always("Clonk!");
    swinging_at(Scenario::room(1), Terrain::Bars).given(Property::Deaf).never("Clonk!");
    swinging_at(valkyrie(), Terrain::Bars).never("Clonk!").always("You harmlessly attack the iron bars.");
}

#[test]
fn a_god_avenges_half_of_the_blows_on_its_priest_in_the_temple() {
    Scene::attacking(valkyrie(), "ogre").with(enshrine).assert_said("bolt of lightning", 0.5);
}
