//! What a borrowed shape senses, and when and how it is taken.

use luckstone_content::{MonsterClass, Property};
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn a_vampire_and_a_purple_worm_sense_their_prey_through_walls() {
    for (form, prey) in [("vampire", "Woodland-elf"), ("purple worm", "shrieker")] {
        let game = Scenario::map(1, "@.|..\n..|..").with_monster(prey, 3, 0).with_monster("newt", 3, 1);
        let (near, other) = (game.spot(3, 0), game.spot(3, 1));
        assert!(!matches!(game.world().shown(near), Glyph::Monster(_)));
        let mut game = game.in_the_form_of(form);
        assert!(game.world().describe_square(near).contains(prey), "{form}");
        assert!(!matches!(game.world().shown(other), Glyph::Monster(_)));
        game.type_keys(";lll.").expect("[seen: warned of");
    }
}

#[test]
fn a_vampire_with_control_may_turn_a_guise_down() {
    let mut game = Scenario::room(1).in_the_form_of("vampire").gifted_with(Property::PolymorphControl);
    game.type_keys("#polyself\nfog cloud\nn").expect("Become a fog cloud?");
    assert_eq!(game.world().species(HERO).name, "vampire");
    assert_eq!(game.type_keys("#polyself\nfog cloud\ny").world().species(HERO).name, "fog cloud");
}

#[test]
fn a_shape_can_be_asked_for_by_its_class() {
    let mut game = Scenario::room(1);
    assert_eq!(game.type_keys("#polyself\nD\n").world().species(HERO).class, MonsterClass::Dragon);
    game.type_keys("#polyself\nI\n").expect("You can't polymorph into any of those.");
}

#[test]
fn a_fit_waits_until_the_hero_can_change() {
    let game = Scenario::room(1).tough().wearing("uncursed amulet of unchanging").gifted_with(Property::Polymorphitis);
    let mut game = game.gifted_with(Property::PolymorphControl).gifted_with(Property::SlowDigestion);
    assert!(!game.type_keys("700s").said("Become what"));
    assert_eq!(game.world().hero.impending_fit, Some(Fit::Polymorphitis));
    game.type_keys("R").expect("Become what kind of monster?");
}

#[test]
fn a_new_body_ends_sickness_but_not_slime() {
    let mut game = Scenario::room(1).afflicted_with(Property::Sick, 50);
    game.type_keys("#polyself\nbrown mold\n").expect("You no longer feel sick.");
    assert!(!game.world().has(HERO, Property::Sick));
    let mut game = Scenario::room(1);
    game.type_keys("#levelchange\n5\n");
    let mut game = game.afflicted_with(Property::Sliming, 3);
    game.type_keys("#polyself\nhuman\n").expect("there is still slime on you.");
    assert_eq!(game.world()[HERO].properties.turns_left(Property::Sliming), 10);
}

#[test]
fn an_amulet_of_change_leaves_a_nymph_a_nymph() {
    let mut game = Scenario::room(1).in_the_form_of("wood nymph").carrying("amulet of change");
    game.act("P{amulet}").expect("You don't feel like yourself.");
    let world = game.world();
    assert_ne!(world[HERO].gender, world.hero.form.unwrap().own_gender);
}
