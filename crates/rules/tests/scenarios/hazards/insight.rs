//! What the hero is told of themselves.

use super::*;

/// Every page of the attributes.
fn attributes(game: &mut Scenario) -> String {
    let mut pages = game.press('\x18').screen();
    while !game.is_between_commands() {
        pages += &game.press(' ').screen();
    }
    pages
}

#[test]
fn only_enlightenment_shows_hidden_attributes() {
    let mut game = Scenario::room(1).carrying("uncursed potion of enlightenment").mortal();
    assert!(!attributes(&mut game).contains("cold resistant"));
    game.type_keys(&format!("q{}", game.letter("potion"))).must_say("You are cold resistant.").must_say("safely pray");
    assert!(!game.said("Background"));
}

#[test]
fn a_form_is_described_before_the_heros_own_self() {
    let pages = attributes(&mut Scenario::room(1).in_the_form_of("xorn"));
    for line in ["xorn form.", "You are actually a Stripling", "8 hit dice", "transformed", "walk through walls"] {
        assert!(pages.contains(line), "no {line} in {pages}");
    }
}

#[test]
fn a_weapon_is_named_by_its_skill_and_a_steed_is_mentioned() {
    let pages = attributes(&mut Scenario::room(1).wielding("katana").mounted());
    assert!(pages.contains("You are wielding a long sword.") && pages.contains("You are riding your"), "{pages}");
}

#[test]
fn deaths_are_counted() {
    let mut game = Scenario::room(1);
    game.type_keys("\x160\nyn").must_say("Your body rematerializes, and you gather up all your possessions.");
    assert!(attributes(&mut game).contains("You have been killed once."));
}
