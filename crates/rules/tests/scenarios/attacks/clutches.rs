//! Being stuck to, hugged and drowned, and slipping free.

use luckstone_content::{Attribute, ItemKind, Property};
use luckstone_world::{Status, Terrain};

use super::ring::valkyrie;
use super::scene::{Scene, recast, shaped};
use crate::scenario::Scenario;

const GRABS: &str = "grabs you!";
const CRUSHED: &str = "You are being crushed.";

fn held_by(game: Scenario, holder: &str) -> Scene {
    Scene::attacked_by(game, holder).with(|world, it| world.hero.held_by = Some(it))
}

fn held_by_an_eel(game: Scenario) -> Scene {
    held_by(game, "python").with(|world, it| {
        recast(world, it, "giant eel");
        world.put_terrain(world[it].pos, Terrain::Pool);
    })
}

fn is_strained(game: &Scenario) -> bool {
    game.world().hero.attributes.exercise[Attribute::Strength] < 0
}

#[test]
fn one_who_is_held_is_squeezed_and_the_weaker_for_it() {
    held_by(valkyrie(), "rope golem").always("You are being choked.");
    held_by(valkyrie(), "couatl").always(CRUSHED).never("drowns");
    held_by(valkyrie(), "owlbear").always(CRUSHED).assert_chance("strained", 0.5, is_strained);
}

#[test]
fn a_hero_who_hugs_grabs_first_and_crushes_after() {
    let mut scene = Scene::attacking(shaped("owlbear"), "ogre");
    scene.always("You grab the ogre!").never("crushed");
    scene.typing("FlFl").always("The ogre is being crushed.");
}

#[test]
fn no_one_gets_a_grip_on_a_hero_who_is_held_already_or_is_made_for_gripping() {
    let scene = Scene::attacked_by(valkyrie().with_monster("hostile lichen", -1, 0), "owlbear");
    let lichen = scene.start.monsters().next();
    scene.with(|world, _| world.hero.held_by = lichen).never(GRABS);
    Scene::attacked_by(shaped("owlbear"), "owlbear").never(GRABS);
}

#[test]
fn a_lichen_sticks_to_the_hero_unless_it_is_cancelled_and_never_to_a_monster() {
    let is_stuck = |game: &Scenario| game.world().hero.held_by.is_some();
    let mut scene = Scene::attacked_by(valkyrie(), "lichen");
    scene.assert_chance("stuck", 1.0, is_stuck);
    scene.with(|world, it| world[it].status |= Status::Cancelled).assert_chance("cancelled", 0.0, is_stuck);
    assert!(!is_stuck(Scene::between("lichen", "newt").0.until("The lichen touches the newt")));
}

#[test]
fn an_eel_drowns_only_one_who_needs_air_and_does_not_crush() {
    const DROWNS: &str = "drowns you...";
    held_by_an_eel(valkyrie()).until(DROWNS);
    held_by_an_eel(valkyrie()).given(Property::MagicalBreathing).never(DROWNS).never(CRUSHED);
    held_by_an_eel(shaped("kobold zombie")).never(DROWNS);
}

#[test]
fn oilskin_defeats_a_hug_unless_a_curse_has_it_fail_one_time_in_three() {
    let scene = Scene::attacked_by(valkyrie().wearing("uncursed oilskin cloak"), "owlbear");
    let mut scene = scene.with(|world, _| world.forget_kind(ItemKind::OILSKIN_CLOAK));
    scene.never(GRABS).never("grease").until("grabs you, but cannot hold onto your slippery cloak!");
    scene.with(|world, _| _ = world.learn_kind(ItemKind::OILSKIN_CLOAK)).until("your slippery oilskin cloak!");
    Scene::attacked_by(valkyrie().wearing("cursed oilskin cloak"), "owlbear").assert_said(GRABS, 0.5 / 3.0);
}

#[test]
fn grease_defeats_hugs_and_coils_and_wears_off_half_of_the_time() {
    let greased = || valkyrie().wearing("uncursed greased leather jacket");
    Scene::attacked_by(greased(), "owlbear").never(GRABS).assert_said("The grease wears off.", 0.5 / 2.0);
    Scene::attacked_by(greased(), "couatl").until("The couatl slips off of your greased leather jacket!");
}
