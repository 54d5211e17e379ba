//! `#sit`.

use luckstone_content::{ItemKind, SpeciesId};
use luckstone_world::*;

use super::*;

#[test]
fn what_is_sat_on_is_named() {
    assert!(typed(Scenario::room(1), "#sit\n").said("Having fun sitting on the floor?"));
    assert!(typed(standing_on(Scenario::room(1), Terrain::Sink), "#sit\n").said("Your rump gets wet."));
    assert!(typed(Scenario::room(1).on_floor("dagger"), "#sit\n").said("It's not very comfortable..."));
    assert!(!typed(Scenario::room(1).on_floor("chest"), "#sit\n").said("comfortable"));
    assert!(typed(Scenario::room(1).wearing("ring of levitation"), "#sit\n").said("You tumble in place."));
}

#[test]
fn sitting_springs_a_trap_underfoot() {
    let game = typed(typed(sturdy(Scenario::room(1)), "\x17web\n"), "#sit\n");
    assert!(game.said("You sit down.") && game.world()[HERO].trapped > 0, "{}", game.messages());
}

#[test]
fn a_hen_lays_her_own_egg_and_a_cock_none() {
    let mut game = typed(Scenario::room(1), "#polyself\ncockatrice\n");
    let (here, world) = (game.pos(), game.world_mut());
    world.pile(here).collect::<Vec<_>>().into_iter().for_each(|gear| world.discard_item(gear));
    world[HERO].gender = luckstone_content::Gender::Male;
    assert!(game.type_keys("#sit\n").said("Males can't lay eggs!"), "{}", game.messages());
    game.world_mut()[HERO].gender = luckstone_content::Gender::Female;
    let before = game.world().hero.nutrition;
    assert!(game.type_keys("#sit\n").said("You lay an egg."));
    let egg = game.world()[game.world().find_held(Holder::Floor(here), ItemKind::EGG).unwrap()];
    assert!(egg.species == Some(SpeciesId::COCKATRICE) && egg.is(ItemState::Homemade) && egg.timer().is_some());
    assert!(before - game.world().hero.nutrition >= 80);
}

#[test]
fn a_throne_wipes_out_a_species_by_decree() {
    let mut game = first_to_say("By thine Imperious order, Dame...", |seed| {
        typed(standing_on(Scenario::room(seed), Terrain::Throne), "#sit\n")
    });
    assert!(game.type_keys("jackal\n").world().hero.record.census[SpeciesId::JACKAL].genocided);
}
