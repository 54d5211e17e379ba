//! The arrays that list the hero's pack.

use luckstone_world::{HERO, World};

use crate::arrays::{Arrays, INVENTORY_SIZE, Key, put, put_name};
use crate::glyphs::{NO_GLYPH, glyph_number};
use crate::tables::class_number;

const NO_CLASS: u8 = 18;

/// What the arrays were last written from.
#[derive(Clone, Debug)]
pub(crate) struct Inventory {
    /// With whether two weapons are in use, which the names show.
    revision: Option<(u64, bool)>,
    has_unsettled_names: bool,
    /// How many entries may be in use.
    length: usize,
}

impl Default for Inventory {
    fn default() -> Self {
        Self { revision: None, has_unsettled_names: false, length: INVENTORY_SIZE }
    }
}

impl Inventory {
    #[inline]
    pub(crate) fn update(&mut self, world: Option<&World>, arrays: &impl Arrays) {
        let revision = Some(world.map_or((u64::MAX, false), |world| (world.item_revision(), world.hero.two_weapons)));
        if std::mem::replace(&mut self.revision, revision) != revision || self.has_unsettled_names {
            self.write(world, arrays);
        }
    }

    fn write(&mut self, world: Option<&World>, arrays: &impl Arrays) {
        let [glyphs, letters, classes, names] =
            [Key::InvGlyphs, Key::InvLetters, Key::InvOclasses, Key::InvStrs].map(|key| arrays.get(key));
        let pack = world.into_iter().flat_map(|world| world.pack(HERO).map(move |item| (world, item)));
        let mut length = 0;
        self.has_unsettled_names = false;
        for (world, item) in pack.take(INVENTORY_SIZE) {
            put(glyphs, length, glyph_number(world.content, world.item_glyph(item)).to_ne_bytes());
            put(letters, length, [world[item].letter.map_or(0, |letter| letter as u8)]);
            put(classes, length, [class_number(world.def(item).class)]);
            if !names.is_empty() {
                put_name(names, length, &world.full_name(item));
                self.has_unsettled_names |= world.has_unsettled_name(item);
            }
            length += 1;
        }
        for unused in length..std::mem::replace(&mut self.length, length) {
            put(glyphs, unused, NO_GLYPH.to_ne_bytes());
            put(letters, unused, [0]);
            put(classes, unused, [NO_CLASS]);
            put_name(names, unused, "");
        }
    }
}
