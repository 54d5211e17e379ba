//! Broken wands, blasts, and what magic makes of gold, lamps, leashes and the unique dead.

use luckstone_content::{ItemKind, Property, SpeciesId};
use luckstone_world::*;

use crate::items::morphed;
use crate::places::travel;
use crate::scenario::Scenario;

fn sturdy(mut game: Scenario) -> Scenario {
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
    game
}

/// With one charge, so that digging makes only pits.
fn break_beside(neighbour: char, wand: &str) -> Scenario {
    let game = sturdy(Scenario::map(1, &format!(".....\n..@{neighbour}.\n.....")));
    let mut game = game.carrying(&format!("uncursed wand of {wand} (0:1)"));
    game.act("a{wand}y");
    game
}

#[test]
fn a_broken_wand_of_digging_leaves_a_pit_where_a_wall_or_a_door_was() {
    for neighbour in ['|', '+'] {
        let game = break_beside(neighbour, "digging");
        let east = game.pos().offset(1, 0);
        assert!(!game.world().terrain(east).blocks_way() && game.world().trap_at(east).is_some());
    }
}

#[test]
fn a_magical_blast_shows_a_secret_door_and_only_striking_breaks_it() {
    break_beside('S', "magic missile").expect("The blast reveals a secret door.").expect("The door remains intact.");
    let mut game = break_beside('S', "striking");
    game.expect("The door crashes open!");
    assert!(!game.world().terrain(game.pos().offset(1, 0)).blocks_way());
}

#[test]
fn a_broken_wand_of_death_makes_a_death_field() {
    break_beside('.', "death").expect("You are caught in the death field!");
}

#[test]
fn a_paper_golem_that_a_blast_burns_leaves_no_paper() {
    let game = sturdy(Scenario::room(1)).with_monster("hostile paper golem", 1, 0);
    let mut game = game.carrying("uncursed wand of fire (0:8)");
    let east = game.pos().offset(1, 0);
    let world = game.act("a{wand}y").world();
    assert_eq!(world.monsters().count(), 0);
    assert!(world.pile(east).all(|item| world[item].kind != ItemKind::SCROLL_OF_BLANK_PAPER));
}

#[test]
fn the_blind_cannot_tell_what_exploded() {
    let game = sturdy(Scenario::room(1)).with_monster("hostile gas spore", 1, 0);
    let mut game = game.carrying("uncursed wand of striking (0:20)");
    game.endow(HERO, Property::Blinded).retry("z{wand}l", "You are caught in the explosion!");
}

#[test]
fn a_unique_corpse_that_never_lived_rises_as_a_doppelganger_in_its_shape() {
    let mut game = Scenario::room(1).with_item("newt corpse", 5, 0).carrying("uncursed wand of undead turning (0:5)");
    let corpse = game.world().pile(game.pos().offset(5, 0)).next().unwrap();
    game.world_mut()[corpse].species = game.world().content.find("Croesus");
    let monster = game.act("z{wand}l").expect("Croesus is resurrected!").only_monster();
    assert_eq!(game.world()[monster].nature(), SpeciesId::DOPPELGANGER);
}

#[test]
fn gold_is_not_proof_against_polymorph() {
    let game = Scenario::room(1).with_item("100 gold pieces", 2, 0);
    game.carrying("uncursed wand of polymorph (0:5)").retry("z{wand}l", "You feel shuddering vibrations.");
}

#[test]
fn a_magic_lamp_takes_oil_like_any_other() {
    let mut game = Scenario::room(1).carrying("uncursed potion of oil");
    let lamp = game.wish("uncursed magic lamp named old");
    game.act("#dip\n{named old}{potion}").expect("with oil.");
    assert!(!game.carries("potion") && game.world()[lamp].kind == ItemKind::MAGIC_LAMP);
}

#[test]
fn a_lit_lamp_that_is_dipped_in_oil_makes_a_fireball() {
    let mut game = sturdy(Scenario::room(1)).carrying("uncursed oil lamp").carrying("uncursed potion of oil");
    game.act("a{lamp}").act("#dip\n{lamp}{potion}").expect("You are caught in the fireball!");
}

#[test]
fn a_loosened_rock_falls_on_what_the_form_has_for_a_head() {
    let mut game = morphed(Scenario::room(1), "water elemental").carrying("uncursed wand of digging (0:5)");
    game.act("z{wand}<").expect("It falls on your central core!");
}

#[test]
fn an_invoked_portal_takes_a_leashed_pet_along() {
    let game = travel(sturdy(Scenario::room_as(1, super::WIZARD)), "minetn");
    let town = game.world().level.id;
    let mut game = game.redrawn("@........");
    // A drawing counts as the first level.
    game.world_mut().level.id = town;
    let mut game = game.carrying("uncursed leash").carrying("Eye of the Aethiopica").with_monster("tame pony", 1, 0);
    let (pet, beside, far) = (game.only_monster(), game.pos().offset(1, 0), game.pos().offset(6, 0));
    game.world_mut().move_creature(pet, beside);
    game.act("a{leash}l").expect("You slip the leash around your");
    game.world_mut().move_creature(pet, far);
    game.act("#invoke\n{Aethiopica}a").expect("shimmering sphere");
    assert!(game.world().level.id.branch != town.branch && game.carries("leash (attached to a pony)"));
}
