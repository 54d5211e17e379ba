//! Walls: raising them round open ground, giving them their shapes, and fencing in the level.

use crate::prelude::*;

/// Rock beside the floor becomes wall.
pub(super) fn raise(game: &mut Game, area: &Region) {
    let floor: Region =
        Rect::MAP.squares().filter(|&pos| game.terrain(pos).is_room() || game.terrain(pos).is_air()).collect();
    for pos in (&floor.grown() & area).iter() {
        if game.terrain(pos) == Terrain::Stone {
            game.put_terrain(pos, Terrain::Wall(WallShape::Horizontal));
        }
    }
}

/// A wall that nothing open touches is rock; the rest turn corners to meet their neighbours, and doors line up with them.
pub(super) fn shape(game: &mut Game) {
    let is_wall = |terrain| matches!(terrain, Terrain::Wall(_));
    let open: Region = squares_where(game, |terrain| terrain != Terrain::Stone && !is_wall(terrain));
    let (mut walls, near_open) = (squares_where(game, is_wall), open.grown());
    for pos in (&walls & &!&near_open).iter() {
        game.put_terrain(pos, Terrain::Stone);
        walls.remove(pos);
    }
    let doors = squares_where(game, super::doors::is_door);
    let mut joints = squares_where(game, |terrain| matches!(terrain, Terrain::Bars | Terrain::RaisedBridge { .. }));
    joints |= &walls;
    joints |= &doors;
    for pos in walls.iter() {
        // Two walls that run side by side are not tied together.
        let is_tied = |way: Direction| {
            let mut flanks = [-2, -1, 1, 2].into_iter().map(|eighths| pos + way.turned(eighths));
            joints.contains(pos + way) && flanks.any(|flank| open.contains(flank) && !joints.contains(flank))
        };
        if let Some(shape) = shape_for(Direction::STRAIGHT.map(is_tied)) {
            game.put_terrain(pos, Terrain::Wall(shape));
        }
    }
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

pub(super) fn squares_where(world: &World, is_wanted: impl Fn(Terrain) -> bool) -> Region {
    Rect::MAP.squares().filter(|&pos| is_wanted(world.terrain(pos))).collect()
}

/// Nothing digs beyond all that has been built, nor through the outer wall of a maze.
pub(super) fn fence_in(game: &mut Game) {
    let is_maze = game.is_here(LevelTrait::Maze);
    let built =
        squares_where(game, |terrain| terrain != Terrain::Stone && !(is_maze && matches!(terrain, Terrain::Wall(_))));
    if let Some(bounds) = built.bounds().filter(|_| !game.is_here(LevelTrait::Earthen)) {
        game.level.undiggable |= &!&Region::from(bounds);
    }
}
