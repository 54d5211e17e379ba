//! Stepping into a monster without a fight: changing places with a pet, and stumbling on or after a stranger.

use luckstone_content::{ItemKind, Property};
use luckstone_world::{Attitude, Door, DoorState, Glyph, HERO, Holder, Status, Terrain, Trap, TrapKind, WallShape};

use super::ring::{grant, valkyrie};
use super::scene::{Change, Scene, ensnare, punished, put, shaped};
use crate::scenario::Scenario;

const SWAP: &str = "You swap places with";
const IN_THE_WAY: &str = "is in the way!";

fn into_pet(game: Scenario, pet: &str) -> Scene {
    Scene::of(game.with_monster(&format!("tame {pet}"), 1, 0), "l")
}

fn aslant_into_pet(pet: &str) -> Scene {
    Scene::of(valkyrie().with_monster(&format!("tame {pet}"), 1, 1), "n")
}

#[test]
fn a_pet_stands_fast_one_time_in_seven_and_a_still_one_mostly() {
    const STILL: &str = "doesn't seem to move!";
    into_pet(valkyrie(), "dog").assert_said(IN_THE_WAY, 1.0 / 7.0).never(STILL);
    into_pet(valkyrie(), "dog").with(|world, dog| world[dog].mind.frozen = 50).assert_said(STILL, 5.0 / 7.0);
    into_pet(valkyrie(), "brown mold").assert_said(STILL, 5.0 / 7.0);
}

#[test]
fn a_muddled_hero_attacks_a_pet() {
    for muddle in [Property::Confused, Property::Stunned, Property::Hallucinating] {
        let mut scene = into_pet(valkyrie(), "dog").given(muddle);
        assert!(scene.sometimes(|game| game.said("You hit") || game.said("You miss")), "{muddle:?}");
    }
}

#[test]
fn there_is_no_changing_places_in_chains_with_a_long_worm_or_from_inside_a_wall() {
    into_pet(punished(valkyrie()), "dog").always(IN_THE_WAY);
    into_pet(valkyrie(), "long worm").always(IN_THE_WAY);
    let wall_in: Change = |world, _| world.put_terrain(world.hero_pos(), Terrain::Wall(WallShape::Vertical));
    into_pet(shaped("xorn"), "dog").with(wall_in).always(IN_THE_WAY);
    into_pet(shaped("xorn"), "earth elemental").with(wall_in).until(SWAP);
}

#[test]
fn a_pet_cannot_leave_a_pit_that_has_a_boulder_over_it() {
    let pit: Change = |world, pet| ensnare(world, pet, TrapKind::Pit);
    let boulder: Change = |world, pet| _ = put(world, ItemKind::BOULDER, Holder::Floor(world[pet].pos));
    into_pet(shaped("xorn"), "dog").with(pit).with(boulder).never(SWAP).until("Your dog can't move out of that pit.");
    into_pet(shaped("xorn"), "dog").with(pit).until(SWAP);
    into_pet(shaped("xorn"), "dog").with(boulder).until(SWAP);
}

#[test]
fn only_a_tiny_pet_fits_beside_a_boulder() {
    let boulder: Change = |world, _| _ = put(world, ItemKind::BOULDER, Holder::Floor(world.hero_pos()));
    into_pet(valkyrie(), "newt").with(boulder).until(SWAP);
    into_pet(valkyrie(), "kitten").with(boulder).never(SWAP).until("won't fit into the same spot that you're at.");
}

#[test]
fn a_grid_bug_changes_places_only_straight_and_a_big_pet_not_through_a_tight_gap() {
    into_pet(valkyrie(), "grid bug").until(SWAP);
    aslant_into_pet("grid bug").never(SWAP).until("Your grid bug can't move diagonally.");
    let gap: Change = |world, _| {
        for (dx, dy) in [(1, 0), (0, 1)] {
            world.put_terrain(world.hero_pos().offset(dx, dy), Terrain::Stone);
        }
    };
    aslant_into_pet("horse").until(SWAP);
    aslant_into_pet("horse").with(gap).never(SWAP).until("Your horse won't fit through.");
    aslant_into_pet("kitten").with(gap).until(SWAP);
}

#[test]
fn the_hero_stumbles_after_a_leprechaun_only_if_free_to_take_that_step() {
    let doorway: Change = |world, _| {
        let door = Door { state: DoorState::Open, trapped: false, in_horizontal_wall: false };
        world.put_terrain(world.hero_pos(), Terrain::Door(door));
    };
    let rows: [(&str, Scenario, Change, bool); 5] = [
        ("free", valkyrie(), |_, _| {}, true),
        ("trapped", valkyrie(), |world, _| ensnare(world, HERO, TrapKind::Bear), false),
        ("chained", punished(valkyrie()), |_, _| {}, false),
        ("in a doorway", valkyrie(), doorway, false),
        ("onto a trap", valkyrie(), |world, it| world.put_trap(Trap::new(TrapKind::Web, world[it].pos)), false),
    ];
    for (row, game, hindrance, follows) in rows {
        let here = game.pos();
        let scene = Scene::of(game.with_monster("hostile leprechaun", 1, 1), "n").with(hindrance);
        let mut scene = scene.with(|world, it| world[it].status = Status::Fleeing.into());
        assert_eq!(scene.until("stumble forwards").pos(), if follows { here.offset(1, 1) } else { here }, "{row}");
    }
}

#[test]
fn only_a_sticky_monster_in_disguise_catches_one_who_stumbles_on_it() {
    let disguised: Change = |world, it| world[it].disguise = Some(Glyph::Object(ItemKind::GOLD_PIECE));
    let invisible: Change = |world, it| grant(world, it, Property::Invisible);
    for (name, cover, text, catches) in [
        ("large mimic", disguised, "That gold was a large mimic!", true),
        ("jackal", disguised, "That gold was a jackal!", false),
        ("lichen", invisible, "There's something there you can't see!", false),
    ] {
        let mut scene = Scene::attacking(valkyrie(), name).typing("l").with(cover);
        assert_eq!(scene.until(text).world().hero.held_by.is_some(), catches, "{name}");
    }
}

#[test]
fn stumbling_on_a_peaceful_monster_angers_it_unless_it_was_hiding() {
    let invisible: Change = |world, it| grant(world, it, Property::Invisible);
    let submerged: Change = |world, it| {
        world.put_terrain(world[it].pos, Terrain::Pool);
        world[it].status |= Status::Hidden;
    };
    for (cover, text, angers) in
        [(invisible, "something there you can't see!", true), (submerged, "There's a hidden monster there!", false)]
    {
        let scene = Scene::attacking(valkyrie(), "water moccasin").typing("l").with(cover);
        let mut scene = scene.with(|world, it| world[it].attitude = Attitude::Peaceful);
        let snake = scene.other;
        assert_eq!(scene.until(text).world()[snake].is_hostile(), angers, "{text}");
    }
}
