//! The settings for how much the rules do unasked, and how they list things and ask about them.

use enumset::EnumSetType;
use luckstone_content::ItemClass;
use serde::{Deserialize, Serialize};

use crate::{Pattern, Pos};

/// The order of classes in lists of items, unless the player has another.
pub const USUAL_PACK_ORDER: [ItemClass; 17] = {
    use ItemClass::*;
    [
        Coin, Amulet, Weapon, Armor, Food, Scroll, Spellbook, Potion, Ring, Wand, Tool, Gem, Rock, Ball, Chain, Venom,
        Illegal,
    ]
};

/// Help that NetHack does not give. It shows only what the hero could know, and never changes the odds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Assistance {
    pub autoexplore: bool,
    /// Travel to a remembered place on any level.
    pub journeys: bool,
    /// Ask before a step or a meal that is known to be deadly.
    pub safeguards: bool,
    pub item_actions: bool,
    pub infobox: bool,
    pub price_notes: bool,
}

/// Overrules the classes that autopickup takes, for the items whose names match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PickupException {
    pub pattern: Pattern,
    pub is_wanted: bool,
}

/// Which lists of items are sorted by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SortLoot {
    None,
    /// Those without inventory letters.
    Loot,
    Full,
}

/// How several items are chosen: first their classes, and then the items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MenuStyle {
    /// Symbols are typed, and then there is a question for each item.
    Traditional,
    /// Symbols are typed, and then there is a menu.
    Combination,
    /// One menu of all the items.
    Partial,
    /// Two menus.
    Full,
}

/// A question that takes a typed "yes" instead of `y`, or that is otherwise not asked.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum Paranoia {
    /// Where "yes" must be typed, so must "no".
    Confirm,
    Quit,
    Die,
    Bones,
    Attack,
    WandBreak,
    WereChange,
    /// Ask before praying.
    Pray,
    /// Ask what to take off, even if there is only one thing.
    Remove,
}

/// Which squares the cursor's shortcuts visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CursorFilter {
    #[default]
    None,
    InView,
    /// The hero's room or corridor.
    InArea,
}

/// How the place of a square is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coordinates {
    #[default]
    None,
    /// "(2n,3w)".
    Compass,
    /// "(2north,3west)".
    FullCompass,
    /// "<x,y>".
    Map,
    /// "[row,column]", from 1.
    Screen,
}

impl Coordinates {
    pub fn of(self, pos: Pos, hero: Pos) -> String {
        let legs = [(pos.y - hero.y, "south", "north"), (pos.x - hero.x, "east", "west")];
        let legs = legs.iter().filter(|leg| leg.0 != 0);
        let legs = legs.map(|&(steps, forth, back)| (steps.abs(), if steps > 0 { forth } else { back }));
        let in_steps =
            |(steps, way): (i8, &str)| format!("{steps}{}", if self == Self::Compass { &way[..1] } else { way });
        match self {
            Self::None => String::new(),
            Self::Map => format!("<{},{}>", pos.x, pos.y),
            Self::Screen => format!("[{:02},{:02}]", pos.y + 2, pos.x),
            _ if pos == hero => "(here)".to_owned(),
            _ if pos.is_beside(hero) => format!("({})", legs.map(|(_, way)| way).collect::<String>()),
            _ => format!("({})", legs.map(in_steps).collect::<Vec<_>>().join(",")),
        }
    }
}

/// How the cursor that picks a square behaves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct CursorSettings {
    pub describes: bool,
    pub filter: CursorFilter,
    /// A shortcut opens a menu of its squares.
    pub uses_menus: bool,
    /// The keys for running pass over squares that look alike, instead of eight.
    pub skips_alike: bool,
    pub coordinates: Coordinates,
}

impl Default for CursorSettings {
    fn default() -> Self {
        Self {
            describes: true,
            filter: CursorFilter::None,
            uses_menus: false,
            skips_alike: false,
            coordinates: Coordinates::None,
        }
    }
}
