//! Lines of sight.
//!
//! Each quarter of the view is swept a row at a time, away from the viewer, through the openings of the row before.
//! The edges of an opening are found by drawing straight lines to them; a room seen from inside needs none.

use crate::map::{Pos, Region, WIDTH, columns};

/// The squares in view from `origin`, with the opaque ones that bound them.
pub(super) fn view_from(clear: &Region, origin: Pos) -> Region {
    let mut seen = Region::default();
    Half::<1>::new(clear, origin, &mut seen).sweep();
    Half::<-1>::new(clear, origin, &mut seen).sweep();
    seen
}

/// Whether the squares between two others are clear. Where the line runs between two squares, it takes the outer one.
#[inline]
pub(super) fn is_clear_between(clear: &Region, from: Pos, to: Pos) -> bool {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (long, short) = (i32::from(dx.abs().max(dy.abs())), i32::from(dx.abs().min(dy.abs())));
    let straight = if dx.abs() > dy.abs() { (dx.signum(), 0) } else { (0, dy.signum()) };
    let (mut pos, mut drift) = (from, long);
    (1..long).all(|_| {
        drift += 2 * short;
        let (x, y) = if drift >= 2 * long { (dx.signum(), dy.signum()) } else { straight };
        drift -= if drift >= 2 * long { 2 * long } else { 0 };
        pos = Pos::new(pos.x + x, pos.y + y);
        clear.contains(pos)
    })
}

/// The east of the view if `SIDE` is 1, and the west if it is −1. Columns are counted outward from the viewer's.
struct Half<'a, const SIDE: i32> {
    clear: &'a Region,
    origin: Pos,
    /// The map's last column.
    edge: i32,
    /// 1 going down the map, −1 going up.
    heading: i32,
    seen: &'a mut Region,
}

impl<'a, const SIDE: i32> Half<'a, SIDE> {
    fn new(clear: &'a Region, origin: Pos, seen: &'a mut Region) -> Self {
        let edge = if SIDE > 0 { WIDTH - 1 - origin.x } else { origin.x - 1 };
        Self { clear, origin, edge: edge.into(), heading: 1, seen }
    }

    fn sweep(mut self) {
        let y = i32::from(self.origin.y);
        let wall = (1 + self.run(self.clear.rows[y as usize], 1)).min(self.edge);
        self.reveal(y, 0, wall);
        for heading in [-1, 1] {
            self.heading = heading;
            self.look_along(y + heading, 0, wall);
        }
    }

    /// Row `y`, through an opening from `near` to `far` in the row before.
    fn look_along(&mut self, y: i32, mut near: i32, far: i32) {
        let Some(&row) = self.clear.rows.get(y as usize) else { return };
        while near <= far {
            near = match self.run(row, near) {
                0 => self.follow_wall(y, near, near + self.run(!row, near) - 1, far),
                width => self.look_into_gap(y, near, (near + width).min(self.edge), far),
            };
        }
    }

    /// A wall shows one square past an opening that ends in the clear, so that corners do. Returns where to go on.
    fn follow_wall(&mut self, y: i32, first: i32, last: i32, far: i32) -> i32 {
        let last = last.min(far + i32::from(self.is_clear(y - self.heading, far))).min(self.edge);
        self.reveal(y, first, last);
        last + 1
    }

    /// The clear squares from `first` up to `wall`. Returns where to go on.
    fn look_into_gap(&mut self, y: i32, first: i32, wall: i32, far: i32) -> i32 {
        // Most rows of a room are as wide as the one before.
        if first == 0 && (1..=far).contains(&wall) {
            self.reveal(y, 0, wall);
            self.look_along(y + self.heading, 0, wall);
            return wall + 1;
        }
        let near = (first..wall + 1).find(|&column| column == 0 || self.has_line(y, column)).unwrap_or(wall + 1);
        if near >= self.edge && near > 0 {
            self.reveal(y, near, self.edge);
            return self.edge + 1;
        } else if near >= wall && near > 0 {
            return wall;
        }
        let hidden = if far < wall { (far..wall + 1).find(|&column| !self.has_line(y, column)) } else { None };
        let last = hidden.map_or(wall, |column| column - 1);
        if last < near {
            return near.max(far + 1);
        }
        // A wall that runs along the viewer's column stays in view past a break in it.
        let last = if last == 0 && !self.is_clear(y, 1) { self.edge.min(1) } else { last };
        self.reveal(y, near, last);
        self.look_along(y + self.heading, near, last);
        last + 1
    }

    #[inline]
    fn x(&self, column: i32) -> i32 {
        i32::from(self.origin.x) + SIDE * column
    }

    /// How many bits are set in a row, from that column outward.
    #[inline]
    fn run(&self, row: u128, column: i32) -> i32 {
        let x = self.x(column);
        (if SIDE > 0 { (row >> x).trailing_ones() } else { (row << (127 - x)).leading_ones() }) as i32
    }

    #[inline]
    fn is_clear(&self, y: i32, column: i32) -> bool {
        self.clear.contains(Pos::new(self.x(column) as i8, y as i8))
    }

    /// The same line as `is_clear_between` draws, but a row at a time and from the far end, where it is mostly stopped.
    fn has_line(&self, y: i32, column: i32) -> bool {
        let (rows, origin) = ((y - i32::from(self.origin.y)).abs(), i32::from(self.origin.y));
        if column <= rows {
            let column_at = |row| (2 * row * column + rows) / (2 * rows);
            return (1..rows).rev().all(|row| self.is_clear(origin + row * self.heading, column_at(row)));
        }
        let mut last = column - 1;
        (0..rows + 1).rev().all(|row| {
            let first = (((2 * row - 1) * column + 2 * rows - 1) / (2 * rows)).max(1);
            let run = self.run(self.clear.rows[(origin + row * self.heading) as usize], first);
            first + run > std::mem::replace(&mut last, first - 1)
        })
    }

    #[inline]
    fn reveal(&mut self, y: i32, near: i32, far: i32) {
        let (near, far) = (self.x(near), self.x(far));
        self.seen.rows[y as usize] |= if SIDE > 0 { columns(near, far) } else { columns(far, near) };
    }
}
