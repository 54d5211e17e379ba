use luckstone_content::{LevelTrait, Property};
use luckstone_world::{Rect, Terrain, TrapKind};

use crate::scenario::Scenario;

fn digger(seed: u64) -> Scenario {
    Scenario::map(seed, "@|.|.").carrying("wand of digging (0:8)").carrying("pick-axe")
}

fn ground(game: &Scenario, dx: i8) -> Terrain {
    game.world().terrain(game.spot(dx, 0))
}

#[test]
fn a_wand_opens_one_square_of_a_maze_and_leaves_no_doorway_in_a_cavern() {
    let mut game = digger(1).on_a_level_that_is(LevelTrait::Maze);
    game.act("z{wand}l");
    assert!(ground(&game, 1) == Terrain::Floor && ground(&game, 3).is_solid());
    let mut game = digger(1).on_a_level_that_is(LevelTrait::Cavern);
    game.act("z{wand}l");
    assert_eq!([ground(&game, 1), ground(&game, 3)], [Terrain::Corridor; 2]);
}

#[test]
fn some_walls_stop_picks_wands_and_those_who_walk_through_walls() {
    let game = digger(2).gifted_with(Property::Phasing);
    let mut game =
        game.arranged(|world| (world.level.undiggable, world.level.unphasable) = (Rect::MAP.into(), Rect::MAP.into()));
    let start = game.pos();
    game.act("z{wand}la{pick-axe}l").expect("This wall is too hard to dig into.");
    assert!(ground(&game, 1).is_solid() && game.type_keys("l").pos() == start);
}

#[test]
fn a_hard_floor_yields_only_a_pit() {
    let mut game = digger(3).on_a_level_that_is(LevelTrait::HardFloor);
    game.act("z{wand}>").act("z{wand}>").expect("The floor here is too hard to dig in.");
    assert_eq!((game.world().depth(), game.trap_kind_at(game.pos())), (1, Some(TrapKind::Pit)));
}

#[test]
fn a_hole_beside_one_square_of_moat_floods_half_the_time() {
    let game = Scenario::room(4).carrying("wand of digging (0:8)").with_ground(Terrain::Moat, 1, 0);
    let game = game.on_a_level_that_is(LevelTrait::HardFloor);
    let floods = game.tally(80, |game| game.act("z{wand}>").said("the hole fills with water!"));
    crate::sampling::assert_odds("floods", floods, 80, 0.5);
}

#[test]
fn a_tree_gives_up_its_fruit_once() {
    let mut game = Scenario::room(5).tough().with_ground(Terrain::Tree, 1, 0);
    let mut harvests = 0;
    for _ in 0..40 {
        let world = game.world_mut();
        world[luckstone_world::HERO].properties.set_turns_left(Property::WoundedLegs, 0);
        world.recount_properties(luckstone_world::HERO);
        world.monsters().collect::<Vec<_>>().into_iter().for_each(|bee| world.remove_creature(bee));
        harvests += usize::from(game.type_keys("\x04l").said("fall from the tree!"));
    }
    assert_eq!(harvests, 1);
}
