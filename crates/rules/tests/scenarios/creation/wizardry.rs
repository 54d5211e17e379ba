//! The commands of wizard mode.

use luckstone_content::{Gender, ItemKind, Property, SpeciesId};
use luckstone_world::*;

use crate::scenario::Scenario;

const SECRETS: &str = "
    -------
    |..@..S#H#
    -------";

#[test]
fn mapping_shows_hidden_corridors_and_detection_shows_hidden_doors() {
    let mut game = Scenario::map(1, SECRETS);
    let (door, passage) = (game.pos().offset(3, 0), game.pos().offset(5, 0));
    game.type_keys("\x06");
    assert_eq!(game.world().shown(passage), Glyph::Terrain(Feature::Corridor));
    assert!(matches!(game.world().terrain(door), Terrain::SecretDoor(_)));
    game.type_keys("\x05");
    assert!(game.world().terrain(door).is_shut_door() && game.world().turn == 1);
}

#[test]
fn a_monster_is_made_to_order() {
    let mut game = Scenario::room(1);
    game.type_keys("\x072 tame sleeping invisible female jackals\n");
    let world = game.world();
    assert_eq!(world.monsters().count(), 2);
    for jackal in world.monsters() {
        assert!(world[jackal].is_tame() && world[jackal].is(Status::Asleep) && world.has(jackal, Property::Invisible));
        assert!(world[jackal].gender == Gender::Female && world[jackal].pos.is_beside(game.pos()));
    }
}

#[test]
fn genesis_questions_the_unique_and_refuses_the_unknown_and_the_excessive() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("\x07xyzzy\n\x1b").said("I've never heard of such monsters."));
    assert!(game.type_keys("\x0799999999999 newts\n").said("at most 100"));
    assert!(game.type_keys("\x07Medusa\nn").said("Creating doppelganger instead; force Medusa?"));
    let made: Vec<_> = game.world().monsters().map(|monster| game.world()[monster]).collect();
    assert!(matches!(made[..], [it] if it.species == SpeciesId::MEDUSA && it.nature() == SpeciesId::DOPPELGANGER));
}

#[test]
fn teleporting_goes_where_it_is_told_but_only_for_wizards() {
    let mut game = Scenario::room(1);
    let goal = game.pos().offset(3, 1);
    assert_eq!(game.type_keys("\x14llln").type_keys("h.").pos(), goal);
    game.world_mut().settings.mode = Mode::Normal;
    assert!(game.type_keys("\x14").said("You don't know that spell."));
}

#[test]
fn level_teleport_stops_at_the_bottom_and_has_a_menu() {
    let mut game = Scenario::dungeon(1, "val", "");
    game.type_keys("\x16999\n");
    assert!(game.world().is_on(luckstone_content::LandmarkId::VALLEY));
    assert!(game.type_keys("\x16?\na").said("The Dungeons of Doom: levels 1 to"));
    assert_eq!(game.world().depth(), 1);
}

#[test]
fn experience_identity_and_properties_can_be_set() {
    let mut game = Scenario::room(1).carrying("uncursed ruby");
    assert!(game.type_keys("#levelchange\n5\n").said("Welcome to experience level 5."));
    assert_eq!(game.type_keys("#levelchange\n-4\n").world().hero_level(), 1);
    assert!(game.type_keys("\t\t\n").said("an uncursed ruby") && game.world().knows_kind(ItemKind::RUBY));
    assert!(game.type_keys("#wizintrinsic\ng\n").said("Timeout for confused set to 30."));
    assert_eq!(game.world()[HERO].properties.turns_left(Property::Confused), 30);
}
