//! The arrays that have an element for each square.

use std::cell::Cell;

use luckstone_content::{Content, ItemKind};
use luckstone_tty::{FEATURES, feature_number, symbol_here};
use luckstone_world::{Feature, Glyph, Pos, Region, World};

use crate::arrays::{Arrays, Key, MAP_COLUMNS, fill, put, put_name};
use crate::glyphs::glyph_number;

const CORPSE: u8 = 1;
const UNSEEN: u8 = 2;
const DETECTED: u8 = 4;
const PET: u8 = 8;
const RIDDEN: u8 = 16;
const STATUE: u8 = 32;
const PILE: u8 = 64;

pub(crate) struct MapArrays<'a> {
    glyphs: &'a [Cell<u8>],
    letters: &'a [Cell<u8>],
    colors: &'a [Cell<u8>],
    specials: &'a [Cell<u8>],
    descriptions: &'a [Cell<u8>],
}

impl<'a> MapArrays<'a> {
    #[inline]
    pub(crate) fn of(arrays: &'a impl Arrays) -> Self {
        Self {
            glyphs: arrays.get(Key::Glyphs),
            letters: arrays.get(Key::Chars),
            colors: arrays.get(Key::Colors),
            specials: arrays.get(Key::Specials),
            descriptions: arrays.get(Key::ScreenDescriptions),
        }
    }

    /// Makes every square unexplored, with that letter.
    pub(crate) fn blank(&self, letter: u8, described: &Region) {
        let unexplored = glyph_number(Content::classic(), Glyph::default()).to_ne_bytes();
        self.glyphs.chunks_exact(unexplored.len()).for_each(|glyph| put(glyph, 0, unexplored));
        fill(self.letters, letter);
        [self.colors, self.specials].into_iter().for_each(|array| fill(array, 0));
        if !self.descriptions.is_empty() {
            described.iter().for_each(|pos| put_name(self.descriptions, index_of(pos), ""));
        }
    }

    #[inline]
    pub(crate) fn write(&self, world: &World, pos: Pos) {
        let (glyph, index) = (world.shown(pos), index_of(pos));
        put(self.glyphs, index, glyph_number(world.content, glyph).to_ne_bytes());
        if !(self.letters.is_empty() && self.colors.is_empty()) {
            let symbol = symbol_here(world, glyph);
            put(self.letters, index, [symbol.letter]);
            put(self.colors, index, [symbol.visible_color()]);
        }
        if !self.specials.is_empty() {
            put(self.specials, index, [specials(world, glyph, pos)]);
        }
        if !self.descriptions.is_empty() {
            match fixed_description(glyph) {
                Some(description) => put_name(self.descriptions, index, description),
                None => put_name(self.descriptions, index, &world.describe_square(pos)),
            }
        }
    }
}

#[inline]
fn index_of(pos: Pos) -> usize {
    pos.y as usize * MAP_COLUMNS + pos.x as usize - 1
}

fn specials(world: &World, glyph: Glyph, pos: Pos) -> u8 {
    let pile = || if world.pile(pos).nth(1).is_some() { PILE } else { 0 };
    match glyph {
        Glyph::Terrain(_) | Glyph::Trap(_) | Glyph::Monster(_) | Glyph::Warning(_) | Glyph::Innards(..) => 0,
        Glyph::Object(ItemKind::BOULDER) => 0,
        Glyph::Object(_) => pile(),
        Glyph::Corpse(_) => CORPSE | pile(),
        Glyph::Statue(_) => STATUE | pile(),
        Glyph::Pet(_) => PET,
        Glyph::Ridden(_) => RIDDEN,
        Glyph::Detected(_) => DETECTED,
        Glyph::Unseen => UNSEEN,
    }
}

/// The description, for a glyph that always has the same one.
#[inline]
fn fixed_description(glyph: Glyph) -> Option<&'static str> {
    match glyph {
        Glyph::Terrain(Feature::Blank) => Some(""),
        Glyph::Terrain(Feature::Altar | Feature::Doorway | Feature::Cloud) => None,
        Glyph::Terrain(Feature::ClosedDoor { look, .. }) if look != luckstone_world::DoorLook::Plain => None,
        _ => feature_number(glyph).map(|number| FEATURES[number].1),
    }
}
