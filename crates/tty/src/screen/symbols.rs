//! The letter and the colour of everything that the map shows.

use luckstone_content::{Color, Content, ItemClass, ItemKind, LevelTrait};
use luckstone_world::{Cover, DoorLook, Feature, Glyph, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub letter: u8,
    pub color: Color,
}

impl Symbol {
    /// From 0 to 15. Black things are drawn dark grey, so that they can be seen.
    #[inline]
    pub fn visible_color(self) -> u8 {
        match (self.letter, self.color) {
            (b' ', _) => Color::Black as u8,
            (_, Color::Black) => Color::DarkGray as u8,
            (_, color) => color as u8,
        }
    }
}

const FIRST_WALL: usize = 1;
const FIRST_TRAP: usize = 42;
pub(crate) const FIRST_INNARDS: usize = 79;

macro_rules! features {
    ($($letter:literal $color:ident $name:literal),* $(,)?) => {
        [$((Symbol { letter: $letter, color: Color::$color }, $name)),*]
    };
}

/// Terrain, traps and passing effects with their names, numbered as NLE numbers them.
pub const FEATURES: [(Symbol, &str); 96] = features![
    b' ' DarkGray "dark part of a room",
    b'|' Gray "wall", b'-' Gray "wall", b'-' Gray "wall", b'-' Gray "wall", b'-' Gray "wall", b'-' Gray "wall",
    b'-' Gray "wall", b'-' Gray "wall", b'-' Gray "wall", b'|' Gray "wall", b'|' Gray "wall",
    b'.' Gray "doorway", b'-' Brown "open door", b'|' Brown "open door",
    b'+' Brown "closed door", b'+' Brown "closed door", b'#' Cyan "iron bars", b'#' Green "tree",
    b'.' Gray "floor of a room", b'.' Black "dark part of a room", b'#' Gray "corridor", b'#' Gray "lit corridor",
    b'<' Gray "staircase up", b'>' Gray "staircase down", b'<' Brown "ladder up", b'>' Brown "ladder down",
    b'_' Gray "altar", b'|' White "grave", b'\\' Yellow "opulent throne", b'#' Gray "sink",
    b'{' BrightBlue "fountain", b'}' Blue "water", b'.' Cyan "ice", b'}' Red "molten lava",
    b'.' Brown "lowered drawbridge", b'.' Brown "lowered drawbridge",
    b'#' Brown "raised drawbridge", b'#' Brown "raised drawbridge",
    b' ' Cyan "air", b'#' Gray "cloud", b'}' Blue "water",
    b'^' Cyan "arrow trap", b'^' Cyan "dart trap", b'^' Gray "falling rock trap", b'^' Brown "squeaky board",
    b'^' Cyan "bear trap", b'^' Red "land mine", b'^' Gray "rolling boulder trap",
    b'^' BrightBlue "sleeping gas trap", b'^' Blue "rust trap", b'^' Orange "fire trap", b'^' Black "pit",
    b'^' Black "spiked pit", b'^' Brown "hole", b'^' Brown "trap door", b'^' Magenta "teleportation trap",
    b'^' Magenta "level teleporter", b'^' BrightMagenta "magic portal", b'"' Gray "web", b'^' Gray "statue trap",
    b'^' BrightBlue "magic trap", b'^' BrightBlue "anti-magic field", b'^' BrightGreen "polymorph trap",
    b'~' Magenta "vibrating square",
    // Beams, flashes, a boomerang and the sparkle of resistance.
    b'|' Gray "", b'-' Gray "", b'\\' Gray "", b'/' Gray "", b'*' White "", b'!' White "", b')' Brown "",
    b'(' Brown "", b'0' BrightBlue "", b'#' BrightBlue "", b'@' BrightBlue "", b'*' BrightBlue "",
    b'#' BrightGreen "poison cloud", b'?' BrightGreen "valid position",
    // The inside of a stomach, and an explosion.
    b'/' Green "", b'-' Green "", b'\\' Green "", b'|' Green "", b'|' Green "", b'\\' Green "", b'-' Green "",
    b'/' Green "",
    b'/' Orange "", b'-' Orange "", b'\\' Orange "", b'|' Orange "", b' ' Orange "", b'|' Orange "",
    b'\\' Orange "", b'-' Orange "", b'/' Orange "",
];

const WARNINGS: [Color; 6] = [Color::White, Color::Red, Color::Red, Color::Red, Color::Magenta, Color::BrightMagenta];

/// The place in `FEATURES` of terrain or of a trap.
#[inline]
pub fn feature_number(glyph: Glyph) -> Option<usize> {
    let feature = match glyph {
        Glyph::Terrain(feature) => feature,
        Glyph::Trap(kind) => return Some(FIRST_TRAP + kind as usize),
        _ => return None,
    };
    Some(match feature {
        Feature::Blank => 0,
        Feature::Wall(shape) => FIRST_WALL + shape as usize,
        Feature::Doorway => 12,
        Feature::OpenDoor { in_horizontal_wall } => 13 + usize::from(in_horizontal_wall),
        Feature::ClosedDoor { in_horizontal_wall, .. } => 15 + usize::from(in_horizontal_wall),
        Feature::Bars => 17,
        Feature::Tree => 18,
        Feature::Floor | Feature::Covered(_) => 19,
        Feature::DarkFloor => 20,
        Feature::Corridor => 21,
        Feature::LitCorridor => 22,
        Feature::StairsUp => 23,
        Feature::StairsDown => 24,
        Feature::LadderUp => 25,
        Feature::LadderDown => 26,
        Feature::Altar => 27,
        Feature::Grave => 28,
        Feature::Throne => 29,
        Feature::Sink => 30,
        Feature::Fountain | Feature::Forge => 31,
        Feature::Pool => 32,
        Feature::Ice => 33,
        Feature::Lava => 34,
        Feature::LoweredBridge { runs_east_west } => 35 + usize::from(runs_east_west),
        Feature::RaisedBridge { in_horizontal_wall } => 37 + usize::from(in_horizontal_wall),
        Feature::Air => 39,
        Feature::Cloud => 40,
        Feature::Water => 41,
        Feature::PoisonCloud => 77,
    })
}

/// As the hero's level draws it: the Rogue level has symbols of its own, and no colour.
#[inline]
pub fn symbol_here(world: &World, glyph: Glyph) -> Symbol {
    let usual = symbol_of(world.content, glyph);
    if !world.is_here(LevelTrait::Rogue) {
        return usual;
    }
    Symbol {
        letter: glyph.rogue_symbol(world.content).map_or(usual.letter, |letter| letter as u8),
        color: Color::DarkGray,
    }
}

#[inline]
pub fn symbol_of(content: &Content, glyph: Glyph) -> Symbol {
    let (letter, color) = match glyph {
        // Only its colour tells a lit corridor from a dark one.
        Glyph::Terrain(Feature::LitCorridor) => ('#', Color::White),
        Glyph::Terrain(Feature::ClosedDoor { look: DoorLook::Padlocked, .. }) => ('+', Color::Yellow),
        Glyph::Terrain(Feature::ClosedDoor { look: DoorLook::Small, .. }) => ('+', Color::Red),
        Glyph::Terrain(Feature::ClosedDoor { look: DoorLook::Large, .. }) => ('+', Color::Orange),
        Glyph::Terrain(Feature::Forge) => ('{', Color::Orange),
        Glyph::Terrain(Feature::Covered(Cover::Grass)) => ('.', Color::Green),
        Glyph::Terrain(Feature::Covered(Cover::Sand)) => ('.', Color::Yellow),
        Glyph::Terrain(Feature::Covered(Cover::Soil)) => ('.', Color::Brown),
        Glyph::Terrain(_) | Glyph::Trap(_) => return FEATURES[feature_number(glyph).unwrap_or(0)].0,
        Glyph::Object(kind) => (content.items[kind].class.symbol(), content.items[kind].color),
        Glyph::Corpse(species) => (ItemClass::Food.symbol(), content.species[species].color),
        Glyph::Statue(species) => (content.species[species].class.symbol(), content.items[ItemKind::STATUE].color),
        Glyph::Monster(species) | Glyph::Pet(species) | Glyph::Detected(species) | Glyph::Ridden(species) => {
            (content.species[species].class.symbol(), content.species[species].color)
        }
        Glyph::Innards(species, side) => {
            (FEATURES[FIRST_INNARDS + usize::from(side % 8)].0.letter.into(), content.species[species].color)
        }
        Glyph::Unseen => ('I', Color::DarkGray),
        Glyph::Warning(level) => ((b'0' + level.min(5)).into(), WARNINGS[usize::from(level.min(5))]),
    };
    Symbol { letter: letter as u8, color }
}
