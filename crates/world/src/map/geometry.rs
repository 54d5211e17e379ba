//! Squares, directions and rectangles.

use std::ops::Add;

use serde::{Deserialize, Serialize};

/// Column 0 is never part of the map.
pub const WIDTH: i8 = 80;
pub const HEIGHT: i8 = 21;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pos {
    pub x: i8,
    pub y: i8,
}

impl Pos {
    #[inline]
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn on_map(self) -> bool {
        (1..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y)
    }

    #[inline]
    pub fn offset(self, dx: i8, dy: i8) -> Pos {
        Pos::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// In steps, a diagonal counting as one.
    #[inline]
    pub fn distance(self, other: Pos) -> i32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)).into()
    }

    #[inline]
    pub fn distance_squared(self, other: Pos) -> i32 {
        i32::from(self.x.abs_diff(other.x)).pow(2) + i32::from(self.y.abs_diff(other.y)).pow(2)
    }

    #[inline]
    pub fn is_beside(self, other: Pos) -> bool {
        self.distance(other) == 1
    }

    /// On the same row, column or diagonal.
    pub fn in_line_with(self, other: Pos) -> bool {
        self.x == other.x || self.y == other.y || self.x.abs_diff(other.x) == self.y.abs_diff(other.y)
    }

    /// The step that gets closer on both axes; `None` if already there.
    pub fn direction_to(self, other: Pos) -> Option<Direction> {
        let step = (other.x.cmp(&self.x) as i8, other.y.cmp(&self.y) as i8);
        Direction::ALL.into_iter().find(|direction| direction.delta() == step)
    }

    /// The squares of the straight line to `other`, with that one and without this.
    pub fn line_to(self, other: Pos) -> impl Iterator<Item = Pos> {
        let steps = self.distance(other);
        let along = move |from: i8, to: i8, step: i32| {
            from + (2 * i32::from(to - from) * step + steps).div_euclid(2 * steps) as i8
        };
        (1..=steps).map(move |step| Pos::new(along(self.x, other.x, step), along(self.y, other.y, step)))
    }

    /// The squares around that are on the map.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Pos> + Clone {
        Direction::ALL.into_iter().map(move |direction| self + direction).filter(|pos| pos.on_map())
    }
}

impl Add<Direction> for Pos {
    type Output = Pos;

    #[inline]
    fn add(self, direction: Direction) -> Pos {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }
}

/// Clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    West,
    NorthWest,
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
}

impl Direction {
    pub const ALL: [Direction; 8] = {
        use Direction::*;
        [West, NorthWest, North, NorthEast, East, SouthEast, South, SouthWest]
    };
    pub const STRAIGHT: [Direction; 4] = [Direction::West, Direction::North, Direction::East, Direction::South];

    #[inline]
    pub fn delta(self) -> (i8, i8) {
        [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)][self as usize]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// Turned clockwise by that many eighths of a circle.
    pub fn turned(self, eighths: i32) -> Direction {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub fn opposite(self) -> Direction {
        self.turned(4)
    }
}

/// A rectangle that includes all four of its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub left: i8,
    pub top: i8,
    pub right: i8,
    pub bottom: i8,
}

impl Rect {
    pub const MAP: Rect = Rect { left: 1, top: 0, right: WIDTH - 1, bottom: HEIGHT - 1 };

    /// The part of the map within `radius` steps of `centre`.
    pub fn around(centre: Pos, radius: i8) -> Rect {
        Rect { left: centre.x, top: centre.y, right: centre.x, bottom: centre.y }.grown(radius)
    }

    /// With these two at opposite corners.
    pub fn spanning(one: Pos, other: Pos) -> Rect {
        Rect {
            left: one.x.min(other.x),
            top: one.y.min(other.y),
            right: one.x.max(other.x),
            bottom: one.y.max(other.y),
        }
    }

    /// The top left one.
    pub fn corner(self) -> Pos {
        Pos::new(self.left, self.top)
    }

    /// Larger on every side, as far as the map goes.
    pub fn grown(self, by: i8) -> Rect {
        Rect {
            left: self.left.saturating_sub(by).max(Self::MAP.left),
            top: self.top.saturating_sub(by).max(Self::MAP.top),
            right: self.right.saturating_add(by).min(Self::MAP.right),
            bottom: self.bottom.saturating_add(by).min(Self::MAP.bottom),
        }
    }

    pub fn width(self) -> i32 {
        i32::from(self.right - self.left) + 1
    }

    pub fn height(self) -> i32 {
        i32::from(self.bottom - self.top) + 1
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        (self.left..=self.right).contains(&pos.x) && (self.top..=self.bottom).contains(&pos.y)
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Pos> + Clone {
        (self.top..self.bottom + 1).flat_map(move |y| (self.left..self.right + 1).map(move |x| Pos::new(x, y)))
    }
}
