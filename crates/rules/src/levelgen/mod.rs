//! The making of levels.

use crate::prelude::*;

pub(crate) fn generate(game: &mut Game) {
    let floor = Rect { left: 10, top: 5, right: 30, bottom: 12 };
    floor.squares().for_each(|pos| game.put_terrain(pos, Terrain::Floor));
    game.level.stairs_up = Some(Pos::new(12, 7));
}
