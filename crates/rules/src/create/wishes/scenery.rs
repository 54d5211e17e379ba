//! The traps and terrain that can be wished for in wizard mode.

use super::lookup::plain;
use crate::prelude::*;

const TERRAIN: [(&str, Terrain); 14] = [
    ("fountain", Terrain::Fountain),
    ("forge", Terrain::Forge),
    ("throne", Terrain::Throne),
    ("sink", Terrain::Sink),
    ("pool", Terrain::Pool),
    ("moat", Terrain::Moat),
    ("lava", Terrain::Lava),
    ("moltenlava", Terrain::Lava),
    ("grave", Terrain::Grave),
    ("headstone", Terrain::Grave),
    ("tree", Terrain::Tree),
    ("bars", Terrain::Bars),
    ("ironbars", Terrain::Bars),
    ("poolofwater", Terrain::Pool),
];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Scenery {
    Trap(TrapKind),
    Terrain(Terrain),
    EnchantedFountain,
    /// Of any alignment, if none was named.
    Altar(Option<Alignment>),
}

impl Scenery {
    /// Anything may follow a trap's name, which tells "land mine trap" from the item.
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = plain(name);
        if name == "magicfountain" {
            return Some(Self::EnchantedFountain);
        } else if let Some(alignment) = name.strip_suffix("altar") {
            return Some(Self::Altar(EnumSet::<Alignment>::all().iter().find(|it| it.name() == alignment)));
        }
        let trap = EnumSet::<TrapKind>::all().iter().find(|kind| name.starts_with(&plain(kind.name())));
        let terrain = TERRAIN.iter().find(|(word, _)| *word == name).map(|&(_, terrain)| Self::Terrain(terrain));
        trap.map(Self::Trap).or(terrain)
    }
}
