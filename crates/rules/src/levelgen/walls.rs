//! Walls: raising them round open ground, giving them their shapes, and fencing in the level.

use crate::prelude::*;

/// Rock beside the floor becomes wall.
pub(super) fn raise(game: &mut Game, area: &Region) {
    let floor = game.squares_where(|terrain| terrain.is_room() || terrain.is_air());
    let rock = &game.squares_where(|terrain| matches!(terrain, Terrain::Stone)) & area;
    game.fill_terrain(&(&floor.grown() & &rock), Terrain::Wall(WallShape::Horizontal));
}

/// A wall that nothing open touches is rock; the rest turn corners to meet their neighbours, and doors line up with them.
pub(super) fn shape(game: &mut Game) {
    let is_wall = |terrain| matches!(terrain, Terrain::Wall(_));
    let open: Region = game.squares_where(|terrain| !matches!(terrain, Terrain::Stone | Terrain::Wall(_)));
    let (mut walls, near_open) = (game.squares_where(is_wall), open.grown());
    game.fill_terrain(&(&walls & &!&near_open), Terrain::Stone);
    walls = &walls & &near_open;
    let doors = game.squares_where(super::doors::is_door);
    let mut joints = game.squares_where(|terrain| matches!(terrain, Terrain::Bars | Terrain::RaisedBridge { .. }));
    joints |= &walls;
    joints |= &doors;
    // Two walls that run side by side are not tied together.
    let ground = &open & &!&joints;
    let ties = Direction::STRAIGHT.map(|way| {
        let mut flanked = Region::default();
        [-2, -1, 1, 2].iter().for_each(|&eighths| flanked |= &ground.shifted(way.turned(eighths).opposite()));
        &flanked & &joints.shifted(way.opposite())
    });
    let shapes: [_; 16] = std::array::from_fn(|pattern| shape_for(std::array::from_fn(|way| pattern >> way & 1 == 1)));
    game.shape_walls(&walls, &ties, shapes);
    for pos in doors.iter() {
        let ties = |way: Direction| {
            usize::from(joints.contains(pos + way)) + usize::from(joints.contains(pos + way.opposite()))
        };
        let in_horizontal_wall = ties(Direction::West) > ties(Direction::North);
        let aligned = match game.terrain(pos) {
            Terrain::Door(door) => Terrain::Door(Door { in_horizontal_wall, ..door }),
            Terrain::SecretDoor(door) => Terrain::SecretDoor(Door { in_horizontal_wall, ..door }),
            other => other,
        };
        game.put_terrain(pos, aligned);
    }
}

fn shape_for([west, north, east, south]: [bool; 4]) -> Option<WallShape> {
    Some(match (west, north, east, south) {
        (false, false, false, false) => return None,
        (_, false, _, false) => WallShape::Horizontal,
        (false, _, false, _) => WallShape::Vertical,
        (false, false, true, true) => WallShape::TopLeft,
        (true, false, false, true) => WallShape::TopRight,
        (false, true, true, false) => WallShape::BottomLeft,
        (true, true, false, false) => WallShape::BottomRight,
        (true, true, true, false) => WallShape::TeeUp,
        (true, false, true, true) => WallShape::TeeDown,
        (true, true, false, true) => WallShape::TeeLeft,
        (false, true, true, true) => WallShape::TeeRight,
        (true, true, true, true) => WallShape::Cross,
    })
}

/// Nothing digs beyond all that has been built, nor through the outer wall of a maze.
pub(super) fn fence_in(game: &mut Game) {
    let is_maze = game.is_here(LevelTrait::Maze);
    let built = game.squares_where(|terrain| {
        !(matches!(terrain, Terrain::Stone) || is_maze && matches!(terrain, Terrain::Wall(_)))
    });
    if let Some(bounds) = built.bounds().filter(|_| !game.is_here(LevelTrait::Earthen)) {
        game.level.undiggable |= &!&Region::from(bounds);
    }
}
