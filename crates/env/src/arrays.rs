//! The arrays that observations are written into.

use std::cell::Cell;

use enum_map::{Enum, EnumMap};
use luckstone_tty::{COLUMNS, ROWS};
use luckstone_world::{HEIGHT, WIDTH};
use strum::{EnumIter, EnumString, IntoStaticStr};

/// NLE leaves out column 0.
pub(crate) const MAP_COLUMNS: usize = WIDTH as usize - 1;
const MAP_ROWS: usize = HEIGHT as usize;
pub(crate) const INVENTORY_SIZE: usize = 55;
pub(crate) const NAME_BYTES: usize = 80;

/// In NLE's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Key {
    Glyphs,
    Chars,
    Colors,
    Specials,
    Blstats,
    Message,
    ProgramState,
    Internal,
    InvGlyphs,
    InvLetters,
    InvOclasses,
    InvStrs,
    ScreenDescriptions,
    TtyChars,
    TtyColors,
    TtyCursor,
    Misc,
}

impl Key {
    pub fn shape(self) -> &'static [usize] {
        match self {
            Key::Glyphs | Key::Chars | Key::Colors | Key::Specials => &[MAP_ROWS, MAP_COLUMNS],
            Key::Blstats => &[27],
            Key::Message => &[256],
            Key::ProgramState => &[6],
            Key::Internal => &[9],
            Key::InvGlyphs | Key::InvLetters | Key::InvOclasses => &[INVENTORY_SIZE],
            Key::InvStrs => &[INVENTORY_SIZE, NAME_BYTES],
            Key::ScreenDescriptions => &[MAP_ROWS, MAP_COLUMNS, NAME_BYTES],
            Key::TtyChars | Key::TtyColors => &[ROWS, COLUMNS],
            Key::TtyCursor => &[2],
            Key::Misc => &[3],
        }
    }

    /// NumPy's name for the type of its elements, and their size.
    pub fn element(self) -> (&'static str, usize) {
        match self {
            Key::Glyphs | Key::InvGlyphs => ("int16", 2),
            Key::Blstats => ("int64", 8),
            Key::ProgramState | Key::Internal | Key::Misc => ("int32", 4),
            Key::TtyColors => ("int8", 1),
            _ => ("uint8", 1),
        }
    }

    pub fn size_in_bytes(self) -> usize {
        self.shape().iter().product::<usize>() * self.element().1
    }
}

/// Memory that may be shared with another language, hence the cells.
pub trait Arrays {
    /// The bytes of an array, in the machine's order; none if it is not observed.
    fn get(&self, key: Key) -> &[Cell<u8>];
}

/// Arrays of Rust's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observations(EnumMap<Key, Vec<Cell<u8>>>);

impl Observations {
    pub fn of(keys: &[Key]) -> Self {
        Self(EnumMap::from_fn(|key| vec![Cell::new(0); if keys.contains(&key) { key.size_in_bytes() } else { 0 }]))
    }

    pub fn all() -> Self {
        Self(EnumMap::from_fn(|key: Key| vec![Cell::new(0); key.size_in_bytes()]))
    }
}

impl Arrays for Observations {
    #[inline]
    fn get(&self, key: Key) -> &[Cell<u8>] {
        &self.0[key]
    }
}

/// Writes one element, unless the array is not observed.
#[inline]
pub(crate) fn put<const N: usize>(array: &[Cell<u8>], index: usize, bytes: [u8; N]) {
    if let Some(cells) = array.get(index * N..(index + 1) * N) {
        cells.iter().zip(bytes).for_each(|(cell, byte)| cell.set(byte));
    }
}

/// Writes text over the first `length` bytes at `start`, cut short or padded with zeros.
#[inline]
pub(crate) fn put_text(array: &[Cell<u8>], start: usize, length: usize, text: &[u8]) {
    if let Some(cells) = array.get(start..start + length) {
        let (written, padding) = cells.split_at(text.len().min(length));
        written.iter().zip(text).for_each(|(cell, &byte)| cell.set(byte));
        fill(padding, 0);
    }
}

/// Writes one of a list of names, each of which ends in a zero.
#[inline]
pub(crate) fn put_name(array: &[Cell<u8>], index: usize, name: &str) {
    put_text(array, index * NAME_BYTES, NAME_BYTES, &name.as_bytes()[..name.len().min(NAME_BYTES - 1)]);
}

#[inline]
pub(crate) fn fill(array: &[Cell<u8>], byte: u8) {
    array.iter().for_each(|cell| cell.set(byte));
}
