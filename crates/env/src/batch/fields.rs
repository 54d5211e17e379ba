//! Where a batch's arrays lie in its memory: one after another, each with a row for every game.

use std::cell::Cell;

use enum_map::{Enum, EnumMap};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::plan::Plan;
use super::views::{CHANNELS, TILE};
use crate::arrays::{Arrays, Key};

/// Of a cache line, which suits every type too.
const ALIGNMENT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub(super) enum Field {
    Nle(Key),
    Own(Own),
}

/// The arrays that NLE lacks, and a `message` that holds all that a step has said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Own {
    Message,
    GlyphsCrop,
    CharsCrop,
    ColorsCrop,
    Pixels,
    PixelsCrop,
    ActionMask,
    Reward,
    Terminated,
    Truncated,
}

impl Own {
    fn is_outcome(self) -> bool {
        matches!(self, Own::Reward | Own::Terminated | Own::Truncated)
    }
}

impl Field {
    pub(super) fn observations() -> impl Iterator<Item = Field> {
        let theirs = Key::iter().filter(|&key| key != Key::Message).map(Field::Nle);
        theirs.chain(Own::iter().filter(|own| !own.is_outcome()).map(Field::Own))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Field::Nle(key) => key.into(),
            Field::Own(own) => own.into(),
        }
    }

    /// The shape of one game's part, and the name and size of its type.
    fn format(self, plan: &Plan) -> (Vec<usize>, (&'static str, usize)) {
        let like = |key: Key| (key.shape().to_vec(), key.element());
        let picture = |squares: &[usize]| (vec![squares[0] * TILE, squares[1] * TILE, CHANNELS], ("uint8", 1));
        match self {
            Field::Nle(key) => like(key),
            Field::Own(Own::Message) => like(Key::Message),
            Field::Own(Own::GlyphsCrop) => (plan.crop.to_vec(), Key::Glyphs.element()),
            Field::Own(Own::CharsCrop | Own::ColorsCrop) => (plan.crop.to_vec(), Key::Chars.element()),
            Field::Own(Own::Pixels) => picture(Key::Glyphs.shape()),
            Field::Own(Own::PixelsCrop) => picture(&plan.crop),
            Field::Own(Own::ActionMask) => (vec![plan.actions.len()], ("int8", 1)),
            Field::Own(Own::Reward) => (Vec::new(), ("float64", 8)),
            Field::Own(Own::Terminated | Own::Truncated) => (Vec::new(), ("bool", 1)),
        }
    }
}

/// One array, in NumPy's terms. The shape is of one game's part.
#[derive(Clone, Debug)]
pub struct Placement {
    pub name: &'static str,
    pub offset: usize,
    pub shape: Vec<usize>,
    pub element: &'static str,
}

pub struct Layout {
    /// For one game; none for what is not observed.
    row_bytes: EnumMap<Field, usize>,
    offsets: EnumMap<Field, usize>,
    placements: Vec<Placement>,
    count: usize,
    size: usize,
}

impl Layout {
    pub(super) fn new(plan: &Plan, count: usize) -> Self {
        let (row_bytes, offsets) = Default::default();
        let mut layout = Self { row_bytes, offsets, placements: Vec::new(), count, size: 0 };
        for field in (0..Field::LENGTH).map(Field::from_usize) {
            layout.offsets[field] = layout.size;
            if plan.fields.contains(&field) || matches!(field, Field::Own(own) if own.is_outcome()) {
                let (shape, (element, bytes)) = field.format(plan);
                layout.row_bytes[field] = shape.iter().product::<usize>() * bytes;
                layout.placements.push(Placement { name: field.name(), offset: layout.size, shape, element });
                layout.size += (layout.row_bytes[field] * count).next_multiple_of(ALIGNMENT);
            }
        }
        layout
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    #[inline]
    pub(super) fn cells<'a>(&self, memory: &'a mut [u8]) -> EnumMap<Field, &'a [Cell<u8>]> {
        let cells = Cell::from_mut(memory).as_slice_of_cells();
        self.offsets.map(|_, offset| &cells[offset..])
    }

    /// The arrays of the first so many games, then of the next, without end.
    pub(super) fn split<'a>(
        &self,
        mut memory: &'a mut [u8],
        games: usize,
    ) -> impl Iterator<Item = EnumMap<Field, &'a mut [u8]>> {
        let mut arrays = self.row_bytes.map(|_, bytes| {
            let array = memory.split_off_mut(..(bytes * self.count).next_multiple_of(ALIGNMENT)).unwrap_or_default();
            array.chunks_mut((bytes * games).max(1))
        });
        std::iter::repeat_with(move || EnumMap::from_fn(|field| arrays[field].next().unwrap_or_default()))
    }

    #[inline]
    pub(super) fn row<'a>(&'a self, arrays: &'a EnumMap<Field, &'a [Cell<u8>]>, index: usize) -> Row<'a> {
        Row { arrays, row_bytes: &self.row_bytes, index }
    }
}

/// One game's part of each array.
pub(super) struct Row<'a> {
    arrays: &'a EnumMap<Field, &'a [Cell<u8>]>,
    row_bytes: &'a EnumMap<Field, usize>,
    index: usize,
}

impl Row<'_> {
    #[inline]
    pub(super) fn own(&self, own: Own) -> &[Cell<u8>] {
        self.part(Field::Own(own))
    }

    #[inline]
    fn part(&self, field: Field) -> &[Cell<u8>] {
        let bytes = self.row_bytes[field];
        &self.arrays[field][self.index * bytes..][..bytes]
    }
}

impl Arrays for Row<'_> {
    #[inline]
    fn get(&self, key: Key) -> &[Cell<u8>] {
        self.part(Field::Nle(key))
    }
}
