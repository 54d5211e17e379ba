//! The questions before a deadly step or meal.

use super::*;

const SHORE: &str = "------\n|.@}.|\n------";

#[test]
fn a_step_into_known_water_or_lava_takes_a_typed_yes() {
    let mut game = Scenario::map(1, SHORE).assisted();
    let start = game.pos();
    game.type_keys("l").must_say("Really step into the water?");
    game.type_keys("y\n");
    assert_eq!((game.pos(), game.world().turn), (start, 1));
    game.world_mut().put_terrain(start.offset(1, 0), Terrain::Lava);
    game.world_mut().feel(start.offset(1, 0));
    game.type_keys("l").must_say("Really step into the lava?").type_keys("yes\n").must_say("lava");
    assert!(game.said("Die?") || game.pos() != start);
}

#[test]
fn nothing_is_asked_of_the_airborne_the_deliberate_or_a_program() {
    let mut afloat = Scenario::map(1, SHORE).wearing("ring of levitation").assisted();
    let start = afloat.pos();
    assert_eq!(afloat.type_keys("l").pos(), start.offset(1, 0));
    assert!(!Scenario::map(1, SHORE).assisted().type_keys("ml").said("Really"));
    assert!(!Scenario::map(1, SHORE).type_keys("l").said("Really"));
}

#[test]
fn unidentified_boots_are_not_given_away() {
    let mut game = Scenario::map(1, SHORE).wearing("water walking boots").assisted();
    game.world_mut().forget_kind(luckstone_content::ItemKind::WATER_WALKING_BOOTS);
    game.type_keys("l").must_say("Really step into the water?");
}

#[test]
fn deadly_flesh_is_asked_about() {
    let meals = [("cockatrice corpse", "to stone"), ("Medusa corpse", "to stone"), ("glob of green slime", "to slime")];
    for (food, warning) in meals {
        let mut game = Scenario::room(1).wearing("leather gloves").on_floor(food).assisted();
        let turn = game.world().turn;
        game.type_keys("ey").must_say(warning).type_keys("\n");
        assert!(game.world().turn == turn && game.is_between_commands(), "{food}");
    }
    let mut game = Scenario::room(1).on_floor("newt corpse").assisted();
    let corpse = game.world().pile(game.pos()).next().unwrap();
    game.world_mut()[corpse].species = Some(luckstone_content::SpeciesId::DEATH);
    game.type_keys("ey").must_say("That will kill you.");
}

#[test]
fn an_unknown_egg_is_not_given_away() {
    let mut game = Scenario::room(1).on_floor("cockatrice egg").assisted();
    let egg = game.world().pile(game.pos()).next().unwrap();
    game.world_mut()[egg].known.clear();
    assert!(!game.type_keys("ey").said("Really"));
}

#[test]
fn the_satiated_are_warned_and_may_go_on() {
    let mut game = Scenario::room(1).on_floor("apple").assisted();
    game.world_mut().hero.nutrition = 1200;
    game.type_keys("sey").must_say("may choke").type_keys("yes\n");
    assert!(game.world().pile(game.pos()).next().is_none());
}

#[test]
fn a_corpse_is_only_as_old_as_the_hero_has_seen_it_to_be() {
    let mut game = Scenario::room(1).on_floor("uncursed jackal corpse");
    game.world_mut().turn += 100;
    let mut game = game.assisted();
    assert!(!game.type_keys("sey").said("Really"));

    let mut game = Scenario::room(1).assisted().on_floor("uncursed jackal corpse");
    game.world_mut().turn += 100;
    game.type_keys("ey").must_say("old enough to be tainted");
}
