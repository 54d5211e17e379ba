//! How much of a wall's shape the hero has made out.
//!
//! A wall's arms divide its surroundings into sides, and a look from one side shows the two arms that bound it.
//! A side that alone is unfinished rock shows nothing, so a room's walls cannot be told from the corridor behind them.

use super::{Feature, Glyph};
use crate::map::{Direction, Pos, Terrain, WallShape};
use crate::world::World;

/// A bit for each `Direction`.
type Arms = u8;

const WEST: Arms = 1 << Direction::West as u8;
const NORTH: Arms = 1 << Direction::North as u8;
const EAST: Arms = 1 << Direction::East as u8;
const SOUTH: Arms = 1 << Direction::South as u8;

/// In the order of `WallShape`.
const SHAPES: [(WallShape, Arms); 11] = [
    (WallShape::Vertical, NORTH | SOUTH),
    (WallShape::Horizontal, WEST | EAST),
    (WallShape::TopLeft, EAST | SOUTH),
    (WallShape::TopRight, WEST | SOUTH),
    (WallShape::BottomLeft, NORTH | EAST),
    (WallShape::BottomRight, WEST | NORTH),
    (WallShape::Cross, WEST | NORTH | EAST | SOUTH),
    (WallShape::TeeUp, WEST | NORTH | EAST),
    (WallShape::TeeDown, WEST | EAST | SOUTH),
    (WallShape::TeeLeft, WEST | NORTH | SOUTH),
    (WallShape::TeeRight, NORTH | EAST | SOUTH),
];

fn arms_of(shape: WallShape) -> Arms {
    SHAPES[shape as usize].1
}

impl World {
    /// What the hero knows of a square that looks like `glyph` from all round, having looked from where they are.
    #[inline]
    pub(super) fn made_out(&mut self, glyph: Glyph, pos: Pos) -> Glyph {
        match glyph {
            Glyph::Terrain(Feature::Wall(shape)) if !matches!(self.level.remembered[pos], Glyph::Terrain(Feature::Wall(known)) if known == shape) =>
            {
                let known = self.wall_made_out(shape, pos);
                self.view.half_seen.set(pos, known != glyph);
                known
            }
            _ => glyph,
        }
    }

    fn wall_made_out(&self, shape: WallShape, pos: Pos) -> Glyph {
        let arms = arms_of(shape);
        let before = match self.level.remembered[pos] {
            Glyph::Terrain(Feature::Wall(known)) if arms_of(known) & !arms == 0 => arms_of(known),
            _ => 0,
        };
        let now = pos.direction_to(self.hero_pos()).map_or(arms, |toward| self.arms_shown(arms, pos, toward));
        let known = SHAPES.iter().find(|&&(_, arms)| arms == before | now);
        known.map_or(Glyph::default(), |&(shape, _)| Glyph::Terrain(Feature::Wall(shape)))
    }

    fn arms_shown(&self, arms: Arms, pos: Pos, toward: Direction) -> Arms {
        // Each side is its first arm, and the eighths of a turn to the next.
        let sides = (0..8).step_by(2).filter(|arm| arms >> arm & 1 == 1);
        let sides = sides.map(|arm| (arm, 1 + arms.rotate_right(arm + 1).trailing_zeros()));
        let is_rock = |eighths: u32| is_unfinished(self.terrain(pos + Direction::ALL[eighths as usize % 8]));
        let is_rocky = |(arm, span): (u32, u32)| match span {
            6 => (2..=4).all(|eighths| is_rock(arm + eighths)) && !is_rock(arm + 7),
            _ => is_rock(arm + span / 2),
        };
        let is_corner = sides.clone().any(|(_, span)| span == 6);
        let is_blank = |side| is_rocky(side) && (is_corner || sides.clone().filter(|&it| is_rocky(it)).count() == 1);
        let faced = sides.clone().filter(|&(arm, span)| (toward as u32 + 8 - arm) % 8 <= span);
        faced.filter(|&side| !is_blank(side)).fold(0, |shown, (arm, span)| shown | 1 << arm | 1 << ((arm + span) % 8))
    }
}

fn is_unfinished(terrain: Terrain) -> bool {
    terrain.is_solid() || matches!(terrain, Terrain::Corridor)
}
