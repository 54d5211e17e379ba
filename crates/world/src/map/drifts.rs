//! The bubbles of the Plane of Water and the clouds of the Plane of Air.

use luckstone_content::LevelTrait;
use serde::{Deserialize, Serialize};

use super::{Pos, Rect, Region, Terrain};
use crate::world::World;

/// The width and height of each size.
const SIZES: [(i8, i8); 7] = [(2, 1), (3, 2), (4, 3), (5, 3), (6, 4), (7, 4), (8, 4)];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Drift {
    pub corner: Pos,
    pub size: u8,
    pub heading: (i8, i8),
}

impl Drift {
    pub const SIZES: u8 = SIZES.len() as u8;
    pub const BOUNDS: Rect = Rect { left: 4, top: 2, right: 77, bottom: 19 };

    fn frame(self) -> Rect {
        let (width, height) = SIZES[usize::from(self.size) % SIZES.len()];
        Rect::spanning(self.corner, self.corner.offset(width - 1, height - 1))
    }

    pub fn is_in_bounds(self) -> bool {
        let frame = self.frame();
        Self::BOUNDS.contains(frame.corner()) && Self::BOUNDS.contains(Pos::new(frame.right, frame.bottom))
    }

    /// The larger ones are rounded.
    pub fn squares(self) -> Region {
        let frame = self.frame();
        let is_corner =
            |pos: &Pos| [frame.left, frame.right].contains(&pos.x) && [frame.top, frame.bottom].contains(&pos.y);
        frame.squares().filter(|pos| frame.height() < 3 || !is_corner(pos)).collect()
    }
}

impl World {
    /// Brings the terrain up to date with the level's drifts, which were `before`.
    pub fn redraw_drifts(&mut self, before: &[Drift]) {
        let is_water = self.is_here(LevelTrait::Submerged);
        let (inside, outside) = if is_water { (Terrain::Air, Terrain::Water) } else { (Terrain::Cloud, Terrain::Air) };
        let (old, new) = (covered(before), covered(&self.level.drifts));
        for pos in (&old ^ &new).iter() {
            if [inside, outside].contains(&self.terrain(pos)) {
                self.put_terrain(pos, if new.contains(pos) { inside } else { outside });
                self.set_lit(pos, !is_water || new.contains(pos));
            }
        }
    }
}

fn covered(drifts: &[Drift]) -> Region {
    let mut all = Region::default();
    drifts.iter().for_each(|drift| all |= &drift.squares());
    all
}
