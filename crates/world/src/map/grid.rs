//! A value for each square of the map, and sets of squares.

use std::ops::{BitAnd, BitOrAssign, BitXor, Index, IndexMut, Not};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{HEIGHT, Pos, Rect, WIDTH};

const SQUARES: usize = WIDTH as usize * HEIGHT as usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T>(Box<[T; SQUARES]>);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self(Box::new([value; SQUARES]))
    }

    #[inline]
    pub fn squares_where(&self, is_wanted: impl Fn(T) -> bool) -> Region {
        let mut flags = [0; SQUARES];
        flags.iter_mut().zip(self.0.iter()).for_each(|(flag, &value)| *flag = u8::from(is_wanted(value)));
        region_of(&flags)
    }

    #[inline]
    pub(crate) fn row(&self, y: i8) -> &[T; WIDTH as usize] {
        &self.0.as_chunks().0[y as usize]
    }

    pub(crate) fn rows_of(&mut self, area: Rect) -> impl Iterator<Item = &mut [T]> {
        let rows = &mut self.0.as_chunks_mut::<{ WIDTH as usize }>().0[area.top as usize..=area.bottom as usize];
        rows.iter_mut().map(move |row| &mut row[area.left as usize..=area.right as usize])
    }

    pub(crate) fn fill(&mut self, squares: &Region, value: T) {
        for (row, mut bits) in self.0.as_chunks_mut::<{ WIDTH as usize }>().0.iter_mut().zip(squares.rows) {
            // Runs as short as a maze's are not worth finding.
            if (bits & bits >> 1 & bits >> 2 & bits >> 3).count_ones() < 8 {
                for (mut half, squares) in [bits as u64, (bits >> 64) as u64].into_iter().zip(row.chunks_mut(64)) {
                    while half != 0 {
                        squares[half.trailing_zeros() as usize] = value;
                        half &= half - 1;
                    }
                }
                continue;
            }
            while bits != 0 {
                let first = bits.trailing_zeros();
                let end = first + (bits >> first).trailing_ones();
                row[first as usize..end as usize].fill(value);
                bits = bits >> end << end;
            }
        }
    }

    /// `None` off the map.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        pos.on_map().then(|| self[pos])
    }
}

/// The squares whose flag is 1.
fn region_of(flags: &[u8; SQUARES]) -> Region {
    // Multiplying by this gathers the low bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut region = Region::default();
    for (row, flags) in region.rows.iter_mut().zip(flags.as_chunks::<{ WIDTH as usize }>().0) {
        let mut bytes = [0; 16];
        for (byte, &eight) in bytes.iter_mut().zip(flags.as_chunks().0) {
            *byte = (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8;
        }
        // Column 0 is no part of the map.
        *row = u128::from_le_bytes(bytes) & !1;
    }
    region
}

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.0[pos.y as usize * WIDTH as usize + pos.x as usize]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.0[pos.y as usize * WIDTH as usize + pos.x as usize]
    }
}

/// Saved as runs of equal squares.
impl<T: Serialize + PartialEq> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.chunk_by(T::eq).map(|run| (run.len(), &run[0])).collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Copy> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let runs = Vec::<(usize, T)>::deserialize(deserializer)?.into_iter();
        let squares: Box<[T]> =
            runs.flat_map(|(length, value)| std::iter::repeat_n(value, length)).take(SQUARES + 1).collect();
        squares.try_into().map(Self).map_err(|_| de::Error::custom("a map has the wrong number of squares"))
    }
}

/// A set of squares, as one word of bits for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    pub(crate) rows: [u128; HEIGHT as usize],
}

/// Looking a column's bit up is quicker than shifting 128 bits.
#[inline]
fn bit(x: i32) -> u128 {
    static BITS: [u128; 128] = {
        let (mut bits, mut x) = ([0; 128], 0);
        while x < bits.len() {
            bits[x] = 1 << x;
            x += 1;
        }
        bits
    };
    BITS[x as usize % BITS.len()]
}

/// The bits of the columns from `left` to `right`.
#[inline]
pub(crate) fn columns(left: i32, right: i32) -> u128 {
    if left > right { 0 } else { bit(right + 1) - bit(left) }
}

impl Region {
    /// `false` off the map.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.rows.get(pos.y as usize).is_some_and(|row| row & bit(pos.x.into()) != 0)
    }

    #[inline]
    pub fn insert(&mut self, pos: Pos) {
        self.rows[pos.y as usize] |= bit(pos.x.into());
    }

    #[inline]
    pub fn remove(&mut self, pos: Pos) {
        self.rows[pos.y as usize] &= !bit(pos.x.into());
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, member: bool) {
        if member { self.insert(pos) } else { self.remove(pos) }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// Row by row.
    #[inline]
    pub fn iter(&self) -> Squares<'_> {
        Squares { region: self, y: 0, bits: self.rows[0] }
    }
}

pub struct Squares<'a> {
    region: &'a Region,
    y: usize,
    bits: u128,
}

impl Iterator for Squares<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        while self.bits == 0 {
            self.y += 1;
            self.bits = *self.region.rows.get(self.y)?;
        }
        let x = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(Pos::new(x as i8, self.y as i8))
    }
}

impl From<Rect> for Region {
    #[inline]
    fn from(rect: Rect) -> Self {
        let mut region = Self::default();
        region.rows[rect.top as usize..=rect.bottom as usize].fill(columns(rect.left.into(), rect.right.into()));
        region
    }
}

impl BitOrAssign<&Region> for Region {
    #[inline]
    fn bitor_assign(&mut self, other: &Region) {
        self.rows.iter_mut().zip(&other.rows).for_each(|(row, other)| *row |= other);
    }
}

impl BitAnd for &Region {
    type Output = Region;

    #[inline]
    fn bitand(self, other: &Region) -> Region {
        Region { rows: std::array::from_fn(|y| self.rows[y] & other.rows[y]) }
    }
}

impl BitXor for &Region {
    type Output = Region;

    #[inline]
    fn bitxor(self, other: &Region) -> Region {
        Region { rows: std::array::from_fn(|y| self.rows[y] ^ other.rows[y]) }
    }
}

/// The rest of the map.
impl Not for &Region {
    type Output = Region;

    #[inline]
    fn not(self) -> Region {
        Region { rows: self.rows.map(|row| !row & columns(Rect::MAP.left.into(), Rect::MAP.right.into())) }
    }
}

/// Squares off the map are left out.
impl FromIterator<Pos> for Region {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Pos>>(squares: I) -> Self {
        let mut region = Self::default();
        squares.into_iter().filter(|pos| pos.on_map()).for_each(|pos| region.insert(pos));
        region
    }
}
