//! What shows from where: the edges of shadows, and the shapes of walls.

use luckstone_world::{Feature, Glyph, WallShape};

use crate::scenario::Scenario;

fn shown(game: &Scenario, dx: i8, dy: i8) -> Glyph {
    game.world().shown(game.pos().offset(dx, dy))
}

fn wall(shape: WallShape) -> Glyph {
    Glyph::Terrain(Feature::Wall(shape))
}

#[test]
fn a_line_that_runs_between_two_squares_is_blocked_by_the_outer_one() {
    let past = |drawing| {
        let game = Scenario::map(0, drawing);
        game.world().in_line_of_sight(game.pos().offset(2, 1))
    };
    assert!(past("@0..\n....\n...."));
    assert!(!past("@...\n.0..\n...."));
}

#[test]
fn a_junction_of_walls_takes_shape_as_its_sides_are_seen() {
    let mut game = Scenario::map(0, "-------\n|.@|..|\n|.....|\n-------");
    let junction = game.pos().offset(1, -1);
    game.world_mut().put_terrain(junction, luckstone_world::Terrain::Wall(WallShape::TeeDown));
    game.world_mut().remember(junction, Glyph::default());
    game.type_keys("s");
    assert_eq!(game.world().shown(junction), wall(WallShape::TopRight));
    game.type_keys("jllk");
    assert_eq!(game.world().shown(junction), wall(WallShape::TeeDown));
}

#[test]
fn a_rooms_wall_cannot_be_told_from_the_corridor_behind_it() {
    let game = Scenario::map(0, "@####\n-----\n|...|\n-----");
    assert_eq!(shown(&game, 1, 1), Glyph::default());
    let game = Scenario::map(0, "#####\n-----\n|@..|\n-----");
    assert_eq!(shown(&game, 0, -1), wall(WallShape::Horizontal));
}
