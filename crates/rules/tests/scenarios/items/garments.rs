//! What keeps things from going on or coming off, and what their going shows.

use luckstone_content::{Property, Slot};
use luckstone_world::*;

use super::morphed;
use crate::scenario::Scenario;

#[test]
fn finding_that_gloves_are_cursed_takes_a_turn() {
    let mut game = Scenario::room(1).wearing("cursed leather gloves").carrying("ring of warning");
    assert_eq!([game.time("P{ring}l"), game.time("P{ring}l")], [1, 0]);
    game.expect("You cannot remove your gloves to put on the ring.");
}

#[test]
fn grease_does_not_loosen_a_cursed_ring() {
    let mut game = Scenario::room(1).wearing("cursed ring of warning");
    game.type_keys("R").expect("It is cursed.");
    game.world_mut()[HERO].properties.set_turns_left(Property::SlipperyFingers, 20);
    game.world_mut().recount_properties(HERO);
    game.type_keys("R").expect("Despite your slippery fingers, you can't.");
}

#[test]
fn a_small_body_takes_a_cloak_but_no_suit() {
    let mut game = morphed(Scenario::room(1), "kobold").carrying("uncursed leather armor").carrying("uncursed robe");
    game.act("W{armor}").expect("The suit will not fit on your body.");
    assert!(game.act("W{robe}").world().equipped(HERO, Slot::Cloak).is_some());
}

#[test]
fn lenses_do_not_go_over_a_blindfold() {
    let mut game = Scenario::room(1).carrying("lenses").wearing("uncursed blindfold");
    game.act("P{lenses}").expect("because you're wearing a blindfold there already.");
}

#[test]
fn a_ring_that_was_put_on_unseen_is_known_by_its_going() {
    let mut game = Scenario::room(1).wearing("uncursed blindfold").wearing("uncursed +2 ring of protection");
    game.act("R{blindfold}");
    assert!(!game.carries("ring of protection"));
    assert!(game.type_keys("R").carries("+2 ring of protection"));
}

#[test]
fn an_invisible_hero_cannot_tell_that_they_are_displaced() {
    let mut game =
        Scenario::room(1).wearing("uncursed ring of invisibility").carrying("uncursed cloak of displacement");
    let cloak =
        game.world().pack(HERO).find(|&it| game.world().def(it).confers == Some(Property::Displacement)).unwrap();
    let letter = game.world()[cloak].letter.unwrap();
    assert!(!game.type_keys(&format!("W{letter}")).said("pinpointing"));
    assert!(game.world().has(HERO, Property::Displacement) && !game.world().knows_kind(game.world()[cloak].kind));
}
