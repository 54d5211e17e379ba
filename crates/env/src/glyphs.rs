//! NLE's numbers for what a square can show.

use luckstone_content::{Content, Id};
use luckstone_tty::feature_number;
use luckstone_world::Glyph;

const MONSTERS: usize = 0;
const PETS: usize = 381;
const UNSEEN: usize = 762;
const DETECTED: usize = 763;
const CORPSES: usize = 1144;
const RIDDEN: usize = 1525;
const OBJECTS: usize = 1906;
const FEATURES: usize = 2359;
const INNARDS: usize = 2541;
const WARNINGS: usize = 5589;
const STATUES: usize = 5595;
pub(crate) const NO_GLYPH: i16 = 5976;

/// A pack's species or item has the number of the classic one that is most like it.
#[inline]
pub fn glyph_number(content: &Content, glyph: Glyph) -> i16 {
    let number = |species| content.stand_ins.species(species).index();
    (match glyph {
        Glyph::Terrain(_) | Glyph::Trap(_) => FEATURES + feature_number(glyph).unwrap_or(0),
        Glyph::Object(kind) => OBJECTS + content.stand_ins.item(kind).index(),
        Glyph::Corpse(species) => CORPSES + number(species),
        Glyph::Statue(species) => STATUES + number(species),
        Glyph::Monster(species) => MONSTERS + number(species),
        Glyph::Pet(species) => PETS + number(species),
        Glyph::Detected(species) => DETECTED + number(species),
        Glyph::Ridden(species) => RIDDEN + number(species),
        Glyph::Innards(species, side) => INNARDS + 8 * number(species) + usize::from(side),
        Glyph::Unseen => UNSEEN,
        Glyph::Warning(level) => WARNINGS + usize::from(level),
    }) as i16
}
