//! The observations that NLE lacks: the map around the hero, pictures of it, and the mask of actions.

use std::cell::Cell;

use luckstone_tty::{KeySet, Symbol, Tty, symbol_here};
use luckstone_world::{Glyph, HEIGHT, Pos, WIDTH, World};

use super::fields::{Own, Row};
use super::plan::Plan;
use crate::arrays::{MAP_COLUMNS, put, put_text};
use crate::glyphs::glyph_number;

/// The side of a tile, in pixels.
pub(super) const TILE: usize = 16;
pub(super) const CHANNELS: usize = 3;
const TILE_ROW_BYTES: usize = TILE * CHANNELS;
const LETTERS: usize = 128;
const COLORS: usize = 16;
pub(super) const ATLAS_BYTES: usize = COLORS * LETTERS * TILE * TILE_ROW_BYTES;

/// Every letter in the first colour, then in the next.
pub(super) struct Atlas(pub(super) Vec<u8>);

/// What the arrays were last written from. It must be given the same ones each time.
#[derive(Default)]
pub(super) struct Views {
    whole: Picture,
    cropped: Picture,
    mask: Mask,
}

impl Views {
    #[inline]
    pub(super) fn write(&mut self, world: &World, tty: &Tty, plan: &Plan, row: &Row) {
        let around_hero = || Frame::around(world.hero_pos(), plan.crop);
        let crops = [Own::GlyphsCrop, Own::CharsCrop, Own::ColorsCrop].map(|own| row.own(own));
        if crops.iter().any(|array| !array.is_empty()) {
            write_crops(world, around_hero(), crops);
        }
        if let array @ [_, ..] = row.own(Own::Pixels) {
            self.whole.draw(world, Frame::MAP, &plan.atlas, array);
        }
        if let array @ [_, ..] = row.own(Own::PixelsCrop) {
            self.cropped.draw(world, around_hero(), &plan.atlas, array);
        }
        if let array @ [_, ..] = row.own(Own::ActionMask) {
            self.mask.write(world, tty, &plan.actions, array);
        }
    }
}

/// A rectangle of squares, which may reach off the map.
#[derive(Clone, Copy)]
struct Frame {
    left: i32,
    top: i32,
    rows: usize,
    columns: usize,
}

impl Frame {
    const MAP: Self = Self { left: 1, top: 0, rows: HEIGHT as usize, columns: MAP_COLUMNS };

    fn around(centre: Pos, [rows, columns]: [usize; 2]) -> Self {
        Self {
            left: i32::from(centre.x) - columns as i32 / 2,
            top: i32::from(centre.y) - rows as i32 / 2,
            rows,
            columns,
        }
    }

    /// In reading order. What is off the map looks unexplored.
    #[inline]
    fn glyphs(self, world: &World) -> impl Iterator<Item = Glyph> {
        let glyph_at = |x, y| match (1..WIDTH.into()).contains(&x) && (0..HEIGHT.into()).contains(&y) {
            true => world.shown(Pos::new(x as i8, y as i8)),
            false => Glyph::default(),
        };
        (self.top..).take(self.rows).flat_map(move |y| (self.left..).take(self.columns).map(move |x| glyph_at(x, y)))
    }
}

fn write_crops(world: &World, frame: Frame, [glyphs, letters, colors]: [&[Cell<u8>]; 3]) {
    frame.glyphs(world).enumerate().for_each(|(index, glyph)| {
        put(glyphs, index, glyph_number(world.content, glyph).to_ne_bytes());
        if !(letters.is_empty() && colors.is_empty()) {
            let symbol = symbol_here(world, glyph);
            put(letters, index, [symbol.letter]);
            put(colors, index, [symbol.visible_color()]);
        }
    });
}

/// The tile that is drawn on each square.
#[derive(Default)]
struct Picture(Vec<u16>);

impl Picture {
    fn draw(&mut self, world: &World, frame: Frame, atlas: &Atlas, pixels: &[Cell<u8>]) {
        self.0.resize(frame.rows * frame.columns, u16::MAX);
        frame.glyphs(world).enumerate().for_each(|(index, glyph)| {
            let tile = tile_of(symbol_here(world, glyph));
            if std::mem::replace(&mut self.0[index], tile) != tile {
                let corner = index / frame.columns * frame.columns * TILE + index % frame.columns;
                let lines = atlas.0.chunks_exact(TILE_ROW_BYTES).skip(usize::from(tile) * TILE).take(TILE);
                for (down, line) in lines.enumerate() {
                    put_text(pixels, (corner + down * frame.columns) * TILE_ROW_BYTES, TILE_ROW_BYTES, line);
                }
            }
        });
    }
}

fn tile_of(symbol: Symbol) -> u16 {
    (usize::from(symbol.visible_color()) % COLORS * LETTERS + usize::from(symbol.letter) % LETTERS) as u16
}

#[derive(Default)]
struct Mask {
    written: Option<KeySet>,
    /// They take long to list, and stay the same all game.
    commands: Option<KeySet>,
}

impl Mask {
    fn write(&mut self, world: &World, tty: &Tty, actions: &[u8], array: &[Cell<u8>]) {
        let useful = || tty.useful_keys(Some(world));
        let keys = if tty.awaits_command() { *self.commands.get_or_insert_with(useful) } else { useful() };
        if self.written.replace(keys) != Some(keys) {
            array.iter().zip(actions).for_each(|(cell, &key)| cell.set(keys.contains(key).into()));
        }
    }
}
