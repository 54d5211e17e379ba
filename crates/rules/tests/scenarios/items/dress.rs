//! Armour, rings, amulets and eyewear.

use luckstone_content::{Alignment, Gender, Property};
use luckstone_world::HERO;

use crate::scenario::Scenario;

#[test]
fn a_suit_takes_five_turns_and_shows_its_enchantment() {
    let mut game = Scenario::room(1).carrying("uncursed +2 ring mail");
    assert_eq!(game.time("W{ring mail}"), 5);
    assert!(game.expect("You finish your dressing maneuver.").carries("+2 ring mail (being worn)"));
    assert_eq!(game.time("T{ring mail}"), 5);
    assert_eq!(game.world().armor_class(HERO), 6);
}

#[test]
fn a_cloak_is_in_the_way_of_a_suit() {
    let mut game = Scenario::room(1).wearing("uncursed ring mail").wearing("uncursed leather cloak");
    game.act("T{ring mail}").expect("You can't take that off without taking off your cloak first.");
    game.carrying("T-shirt").act("W{T-shirt}").expect("You can't wear that over your cloak.");
}

#[test]
fn trying_to_shed_a_cursed_thing_shows_the_curse_and_takes_no_time() {
    let mut game = Scenario::room(1).wearing("cursed +0 low boots");
    assert_eq!(game.time("T{boots}"), 0);
    assert!(game.expect("You can't.  They are cursed.").carries("cursed +0"));
}

#[test]
fn what_shows_its_effect_is_identified() {
    for (wish, name, is_identified) in [
        ("uncursed +2 ring of protection", "+2 ring of protection", true),
        ("uncursed +0 ring of protection", "ring of protection", false),
        ("uncursed ring of levitation", "ring of levitation", true),
        ("uncursed ring of stealth", "ring of stealth", false),
        ("uncursed speed boots", "speed boots", true),
        ("uncursed cloak of displacement", "cloak of displacement", true),
        ("uncursed cloak of magic resistance", "cloak of magic resistance", false),
    ] {
        assert_eq!(Scenario::room(1).wearing(wish).carries(name), is_identified, "{wish}");
    }
}

#[test]
fn a_helm_of_opposite_alignment_curses_itself_and_converts_its_wearer_while_worn() {
    let mut game = Scenario::room(1).wearing("uncursed helm of opposite alignment");
    let helm = game.carried("opposite alignment").unwrap();
    assert!(game.world()[helm].is_cursed() && game.world().hero.alignment == Alignment::Chaotic);
    game.world_mut()[helm].sanctity = luckstone_world::Sanctity::Uncursed;
    assert_eq!(game.act("T{helm}").world().hero.alignment, Alignment::Lawful);
}

#[test]
fn an_amulet_of_change_changes_sex_and_is_spent() {
    let mut game = Scenario::room(1).carrying("amulet of change");
    assert!(!game.act("P{amulet}").carries("amulet"));
    assert_eq!(game.world()[HERO].gender, Gender::Male);
}

#[test]
fn a_blindfold_blinds_until_it_is_removed() {
    let mut game = Scenario::room(1).wearing("uncursed blindfold");
    game.act(":").expect("You feel no objects here.");
    assert!(!game.act("R").world().is_blind(HERO));
}

#[test]
fn a_smock_resists_acid_and_a_wrapping_shows_the_invisible() {
    assert!(Scenario::room(1).wearing("alchemy smock").world().has(HERO, Property::AcidResistance));
    let game = Scenario::room(1).wearing("ring of invisibility").wearing("mummy wrapping");
    assert!(!game.world().has(HERO, Property::Invisible));
}

#[test]
fn stripping_takes_the_sum_of_the_delays() {
    let mut game = Scenario::room(1).wearing("uncursed ring mail").wearing("uncursed leather cloak");
    assert_eq!(game.time("A[\n.\n"), 1 + 1 + 5);
    assert_eq!(game.expect("You finish disrobing.").world().armor_class(HERO), 10);
}

#[test]
fn armor_comes_off_by_its_plain_name() {
    for (armor, noun) in [("ring mail", "mail"), ("leather armor", "suit"), ("red dragon scales", "dragon scales")] {
        let mut game = Scenario::room(1).wearing(&format!("uncursed {armor}"));
        game.act(&format!("T{{{armor}}}")).expect(&format!("You finish taking off your {noun}."));
    }
}
