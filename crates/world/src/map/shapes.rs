//! Measuring, moving and spreading sets of squares.

use super::grid::columns;
use super::{Direction, Pos, Rect, Region};

impl Region {
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The square that `iter` gives after so many others.
    pub fn nth(&self, mut skipped: usize) -> Option<Pos> {
        for (y, &row) in (0..).zip(&self.rows) {
            match skipped.checked_sub(row.count_ones() as usize) {
                Some(left) => skipped = left,
                None => {
                    return Some(Pos::new(
                        (0..skipped).fold(row, |bits, _| bits & (bits - 1)).trailing_zeros() as i8,
                        y,
                    ));
                }
            }
        }
        None
    }

    /// The least rectangle that holds it.
    pub fn bounds(&self) -> Option<Rect> {
        let (top, bottom) = (self.rows.iter().position(|&row| row != 0)?, self.rows.iter().rposition(|&row| row != 0)?);
        let all = self.rows.iter().fold(0, |all, row| all | row);
        Some(Rect { left: all.trailing_zeros() as i8, top: top as i8, right: all.ilog2() as i8, bottom: bottom as i8 })
    }

    /// How many of the eight squares round one on the map are in it.
    #[inline]
    pub fn neighbours_in(&self, pos: Pos) -> u32 {
        let three = |y: i8| self.rows.get(y as usize).map_or(0, |row| (row >> (pos.x - 1)) as u32 & 0b111);
        (three(pos.y - 1) << 6 | (three(pos.y) & 0b101) << 3 | three(pos.y + 1)).count_ones()
    }

    /// Moved one step; what leaves the map is lost.
    pub fn shifted(&self, way: Direction) -> Region {
        let (dx, dy) = way.delta();
        let row = |y: usize| self.rows.get((y as i8 - dy) as usize).map_or(0, |row| on_map(row << 1 >> (1 - dx)));
        Region { rows: std::array::from_fn(row) }
    }

    /// With all that is beside it.
    pub fn grown(&self) -> Region {
        self.spread(widen)
    }

    pub fn grown_straight(&self) -> Region {
        self.spread(|row| row)
    }

    fn spread(&self, from_next_row: impl Fn(u128) -> u128) -> Region {
        let row = |y: usize| self.rows.get(y).copied().unwrap_or(0);
        Region { rows: std::array::from_fn(|y| widen(row(y)) | from_next_row(row(y.wrapping_sub(1)) | row(y + 1))) }
    }

    /// The starts, and the part of this that is connected to them.
    pub fn reached_from(&self, starts: &Region) -> Region {
        self.flood(starts, Region::grown)
    }

    pub fn reached_straight_from(&self, starts: &Region) -> Region {
        self.flood(starts, Region::grown_straight)
    }

    fn flood(&self, starts: &Region, grow: impl Fn(&Region) -> Region) -> Region {
        let mut reached = *starts;
        loop {
            let mut next = &grow(&reached) & self;
            next |= starts;
            if std::mem::replace(&mut reached, next) == next {
                return reached;
            }
        }
    }

    /// Each of its connected parts.
    pub fn parts(&self) -> impl Iterator<Item = Region> + use<> {
        let mut left = *self;
        std::iter::from_fn(move || {
            let part = left.reached_from(&Region::from_iter([left.iter().next()?]));
            left = &left ^ &part;
            Some(part)
        })
    }
}

#[inline]
fn on_map(row: u128) -> u128 {
    row & columns(Rect::MAP.left.into(), Rect::MAP.right.into())
}

#[inline]
fn widen(row: u128) -> u128 {
    on_map(row << 1 | row | row >> 1)
}
