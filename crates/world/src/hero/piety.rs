//! How the hero stands with the gods, their priests and the Oracle.

use luckstone_content::{Alignment, Gender, Property, RoleId, SpeciesId};
use serde::{Deserialize, Serialize};

use crate::settings::Calendar;
use crate::things::HERO;
use crate::world::{Turn, World};

const FIRST_PRAYER_TIMEOUT: i32 = 300;
/// The most luck, good or bad, that the hero can have without a luckstone.
pub const LUCK_LIMIT: i32 = 10;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Piety {
    /// The role whose gods these are.
    pub pantheon: RoleId,
    /// How well the hero has kept to their alignment.
    pub record: i32,
    pub anger: i32,
    pub prayer_timeout: i32,
    /// Points of armour class.
    pub protection: i32,
    pub gifts: i32,
    #[serde(default)]
    pub prayer: Option<Prayer>,
    #[serde(default)]
    pub crowned_by: Option<Alignment>,
    /// When a priest last forgave the hero's sins.
    #[serde(default)]
    pub cleansed_at: Turn,

    #[serde(default)]
    pub consulted: Consulted,
}

impl Piety {
    pub(super) fn new(pantheon: RoleId) -> Self {
        Self {
            pantheon,
            record: 0,
            anger: 0,
            prayer_timeout: FIRST_PRAYER_TIMEOUT,
            protection: 0,
            gifts: 0,
            prayer: None,
            crowned_by: None,
            cleansed_at: 0,

            consulted: Consulted::default(),
        }
    }
}

/// A prayer under way. How it will be taken is settled as it begins.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Prayer {
    pub god: Alignment,
    pub reception: Reception,
    pub began_in_trouble: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reception {
    /// It comes from one of the undead.
    Abhorred,
    TooSoon,
    Undeserved,
    /// It is made at another god's altar.
    Misdirected,
    Welcome,
}

/// What the hero has bought from the Oracle.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Consulted {
    pub minor: bool,
    pub major: bool,
    /// How many of her secrets have been told.
    pub secrets: u16,
}

impl World {
    /// Moves the game to another date, whose luck takes the place of the old one's.
    pub fn set_calendar(&mut self, calendar: Calendar) {
        let change = calendar.luck() - self.settings.calendar.luck();
        self.hero.luck = (self.hero.luck + change).clamp(-LUCK_LIMIT, LUCK_LIMIT);
        self.settings.calendar = calendar;
    }

    /// The hero's points of protection, which count for nothing while a gremlin has stolen the gift.
    #[inline]
    pub fn divine_protection(&self) -> i32 {
        if self[HERO].properties.intrinsic.contains(Property::Protection) { self.hero.piety.protection } else { 0 }
    }

    /// Whether the hero has killed the Wizard of Yendor or opened the way to the Sanctum.
    pub fn is_demigod(&self) -> bool {
        self.dungeon.is_invoked || self.hero.record.census[SpeciesId::WIZARD_OF_YENDOR].died > 0
    }

    /// What the hero becomes by ascending.
    pub fn immortal_title(&self) -> &'static str {
        if self[HERO].gender == Gender::Female { "Demigoddess" } else { "Demigod" }
    }

    /// The hero's alignment, but for any helm.
    pub fn own_alignment(&self) -> Alignment {
        self.hero.record.true_alignment.unwrap_or(self.hero.alignment)
    }

    /// The alignment that the hero began with.
    pub fn first_alignment(&self) -> Alignment {
        self.hero.record.born_as.map_or(self.own_alignment(), |(_, alignment)| alignment)
    }
}
