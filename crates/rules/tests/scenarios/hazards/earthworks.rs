//! Going down pits on purpose, and what digging and blasting do to their surroundings.

use luckstone_content::{ItemClass, LevelTrait, Property};
use luckstone_world::{HERO, Terrain, TrapKind};

use crate::scenario::Scenario;

const DIGGING: &str = "uncursed wand of digging (0:5)";

#[test]
fn going_down_at_the_brink_of_a_pit_is_a_plunge() {
    let mut game = Scenario::room(1).tough().with_known_trap(TrapKind::Pit, 0, 0);
    assert!(game.type_keys(">").expect("You plunge into a pit!").world()[HERO].trapped > 0);
}

#[test]
fn a_flier_can_go_down_a_hole_on_purpose() {
    let mut game = Scenario::room(1).gifted_with(Property::Flying).with_known_trap(TrapKind::Hole, 0, 0);
    assert!(game.type_keys(">").world().depth() > 1);
}

#[test]
fn a_boulder_falls_into_a_hole_that_is_dug_under_it() {
    let mut game = Scenario::room(1).carrying(DIGGING).on_floor("boulder");
    game.act("z{wand}>").expect("KADOOM!");
    assert!(!game.world().has_boulder(game.pos()) && game.trap_kind_at(game.pos()).is_none());
    assert_eq!(game.world().depth(), 1);
}

#[test]
fn a_boulder_that_settles_into_a_pit_flattens_its_spikes() {
    let game = Scenario::room(1).carrying(DIGGING).on_floor("boulder").stuck_in(TrapKind::SpikedPit);
    let game = game.when("z{wand}>", "The boulder settles into the pit.");
    assert!(!game.world().has_boulder(game.pos()) && game.trap_kind_at(game.pos()) == Some(TrapKind::Pit));
}

#[test]
fn digging_from_a_pit_toward_a_pool_floods_the_pit() {
    let mut game = Scenario::room(1).carrying(DIGGING).stuck_in(TrapKind::Pit).with_ground(Terrain::Pool, 1, 0);
    let pit = game.pos();
    game.act("z{wand}l").expect("Suddenly water flows in from the adjacent pit!");
    assert!(game.world().terrain(pit).is_water() && game.trap_kind_at(pit).is_none());
}

#[test]
fn what_is_too_hard_in_a_maze_only_glows() {
    for (obstacle, news) in [
        (Terrain::Stone, "The rock glows then fades."),
        (Terrain::Tree, "The tree shudders but is unharmed."),
        (Terrain::Wall(luckstone_world::WallShape::Vertical), "The wall glows then fades."),
    ] {
        let game = Scenario::room(1).on_a_level_that_is(LevelTrait::Maze).with_ground(obstacle, 1, 0);
        let east = game.spot(1, 0);
        let mut game = game.arranged(|world| world.level.undiggable.insert(east)).carrying(DIGGING);
        assert_eq!(game.act("z{wand}l").expect(news).world().terrain(east), obstacle);
    }
}

fn digging_in_earth(pick: &str, news: &str) -> Scenario {
    let game = Scenario::map(1, "...\n..@\n...").on_a_level_that_is(LevelTrait::Earthen);
    game.wielding(pick).when("a{pick-axe}l", news)
}

#[test]
fn in_solid_earth_a_blessed_pick_may_open_a_cave() {
    let game = digging_in_earth("blessed +5 pick-axe", "A mysterious force creates a cave around you!");
    assert!(game.pos().neighbours().all(|pos| game.world().terrain(pos) == Terrain::Floor));
}

#[test]
fn in_solid_earth_a_cursed_pick_may_bring_the_ceiling_down() {
    let game = digging_in_earth("cursed +5 pick-axe", "The ceiling collapses around you!");
    assert!(game.pos().neighbours().all(|pos| game.world().terrain(pos) == Terrain::Stone));
}

#[test]
fn one_felled_tree_in_five_leaves_fruit() {
    let game = Scenario::room(1).with_ground(Terrain::Tree, 1, 0).wielding("uncursed +7 axe");
    let tree = game.spot(1, 0);
    let fruitful = game.tally(100, |game| {
        let world = game.act("a{axe}l").expect("You cut down the tree.").world();
        world.pile(tree).any(|item| world.def(item).class == ItemClass::Food)
    });
    crate::play::assert_odds(fruitful, 100, 0.2);
}

#[test]
fn a_land_mine_shatters_a_potion_that_lies_on_it() {
    let game = Scenario::room(1).tough().with_item("potion of fruit juice", 1, 0);
    let potion = game.world().pile(game.spot(1, 0)).next().unwrap();
    let kind = game.world()[potion].kind;
    let mut game = game.with_hidden_trap(TrapKind::LandMine, 1, 0).when("l", "shatters!");
    game.expect("You smell a peculiar odor...").back_out();
    assert!(game.world().all_items().all(|item| game.world()[item].kind != kind));
}

#[test]
fn a_fumbler_trips_over_what_lies_underfoot() {
    let stumbling_over = |wish| Scenario::room(1).with_item(wish, 1, 0).afflicted_with(Property::Fumbling, 1).mortal();
    stumbling_over("long sword").type_keys("l").expect("You trip over a long sword.");
    let mut game = stumbling_over("cockatrice corpse");
    game.type_keys("l");
    assert!(game.epitaph().contains("tripping over a cockatrice corpse"), "{}", game.epitaph());
}
