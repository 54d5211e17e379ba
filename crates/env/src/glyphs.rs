//! NLE's numbers for what a square can show.

use luckstone_content::Id;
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

#[inline]
pub fn glyph_number(glyph: Glyph) -> i16 {
    (match glyph {
        Glyph::Terrain(_) | Glyph::Trap(_) => FEATURES + feature_number(glyph).unwrap_or(0),
        Glyph::Object(kind) => OBJECTS + kind.index(),
        Glyph::Corpse(species) => CORPSES + species.index(),
        Glyph::Statue(species) => STATUES + species.index(),
        Glyph::Monster(species) => MONSTERS + species.index(),
        Glyph::Pet(species) => PETS + species.index(),
        Glyph::Detected(species) => DETECTED + species.index(),
        Glyph::Ridden(species) => RIDDEN + species.index(),
        Glyph::Innards(species, side) => INNARDS + 8 * species.index() + usize::from(side),
        Glyph::Unseen => UNSEEN,
        Glyph::Warning(level) => WARNINGS + usize::from(level),
    }) as i16
}
