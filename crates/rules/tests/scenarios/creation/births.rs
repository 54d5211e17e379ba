//! How a few monsters come out in particular places.

use luckstone_content::LevelTrait;
use luckstone_world::Glyph;

use crate::scenario::Scenario;

#[test]
fn a_new_long_worm_has_its_tail_laid_out() {
    let mut game = Scenario::room(1);
    game.type_keys(&"\x07long worm\n".repeat(3));
    let world = game.world();
    assert!(world.monsters().all(|worm| world.tail_of(worm).count() == usize::from(world[worm].segments)));
    assert!(world.has_tails());
}

#[test]
fn a_dragon_of_the_planes_has_eight_hit_points_a_level() {
    let mut game = Scenario::room(1);
    game.world_mut().level.traits |= LevelTrait::Endgame;
    let world = game.type_keys("\x07red dragon\n").world();
    let dragon = &world[world.monsters().next().unwrap()];
    assert_eq!(dragon.max_hp, 8 * i32::from(dragon.level));
}

#[test]
fn a_mimic_in_a_maze_may_pass_for_a_statue() {
    let mut game = Scenario::room(1);
    game.world_mut().level.traits |= LevelTrait::Maze;
    let world = game.type_keys(&"\x07small mimic\n".repeat(8)).world();
    assert!(world.monsters().any(|it| matches!(world[it].disguise, Some(Glyph::Statue(_)))));
}
