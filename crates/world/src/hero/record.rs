//! What the game keeps count of, and how it ended.

use enum_map::{Enum, EnumMap};
use enumset::{EnumSet, EnumSetType};
use luckstone_content::{Alignment, BranchId, ItemKind, LandmarkId, SpeciesId};
use serde::{Deserialize, Serialize};

use super::Helplessness;
use crate::map::Depth;
use crate::sparse::PerId;
use crate::world::{Turn, World};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Points so far, before gold and depth are added.
    pub points: u64,
    pub starting_gold: u32,
    pub deepest: Depth,
    pub deaths: u32,
    /// The species that dealt the last death.
    pub slayer: Option<SpeciesId>,
    /// What the hero began as.
    pub born_as: Option<(luckstone_content::Gender, Alignment)>,
    pub has_found_bones: bool,
    /// The hero has left the dungeon by teleporting upwards: to 0 for the sky, or to a negative depth for heaven.
    #[serde(default)]
    pub aloft_at: Option<Depth>,
    /// Those that nothing else in the game records.
    pub achievements: EnumSet<Achievement>,
    /// The Castle's drawbridge has been lowered or wrecked.
    #[serde(default)]
    pub has_opened_castle: bool,
    /// Those that some shop has had.
    #[serde(default)]
    pub showpieces: Vec<ItemKind>,
    /// When the Bell last sounded on the vibrating square.
    pub bell_rung_at: Option<Turn>,
    /// Turns until the Wizard next makes trouble.
    pub harassed_in: Option<u16>,
    /// Blindness up to this turn is only something on the face, and can be wiped off.
    pub face_smeared_until: Turn,
    /// The hero's own alignment, while a helm imposes another.
    pub true_alignment: Option<Alignment>,
    /// How often each conduct has been broken.
    #[serde(with = "crate::sparse")]
    pub breaches: EnumMap<Conduct, u32>,
    pub census: PerId<SpeciesId, Tally>,
    #[serde(default)]
    pub plunder: Option<Plunder>,
}

/// What a gang has taken from a town, and not yet shared out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plunder {
    pub gang: crate::TextId,
    pub loot: Vec<crate::StoredItem>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub born: u16,
    pub died: u16,
    pub genocided: bool,
    /// The hero can tell its eggs at sight.
    #[serde(default)]
    pub egg_is_known: bool,
}

/// In the order of their bits in score logs.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum Achievement {
    Bell,
    Gehennom,
    Candelabrum,
    Book,
    Invocation,
    Amulet,
    Endgame,
    Astral,
    Ascension,
    MinesPrize,
    SokobanPrize,
    Medusa,
}

impl World {
    pub fn achievements(&self) -> EnumSet<Achievement> {
        let has_entered = |branch| self.other_levels.keys().chain([&self.level.id]).any(|level| level.branch == branch);
        let evident = [
            (Achievement::Gehennom, has_entered(BranchId::GEHENNOM)),
            (Achievement::Invocation, self.dungeon.is_invoked),
            (Achievement::Endgame, has_entered(BranchId::PLANES)),
            (Achievement::Astral, self.is_on(LandmarkId::ASTRAL)),
            (Achievement::Ascension, self.ending.as_ref().is_some_and(|ending| ending.fate == Fate::Ascended)),
            (Achievement::Medusa, self.hero.record.census[SpeciesId::MEDUSA].died > 0),
        ];
        let evident: EnumSet<_> = evident.into_iter().filter(|&(_, holds)| holds).map(|(feat, _)| feat).collect();
        evident | self.hero.record.achievements
    }
}

/// In the order of their bits in score logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
pub enum Conduct {
    Foodless,
    Vegan,
    Vegetarian,
    Atheist,
    Weaponless,
    Pacifist,
    Illiterate,
    Polypileless,
    Polyselfless,
    Wishless,
    ArtifactWishless,
    Genocideless,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub fate: Fate,
    /// As on the tombstone: "killed by a newt", "quit".
    pub epitaph: String,
    pub while_helpless: Option<Helplessness>,
}

/// Numbered as NLE numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fate {
    Died,
    Choked,
    Poisoned,
    Starved,
    Drowned,
    Burned,
    Dissolved,
    Crushed,
    Petrified,
    Slimed,
    Genocided,
    Panicked,
    Tricked,
    Quit,
    Escaped,
    Ascended,
}

impl Fate {
    pub fn is_death(self) -> bool {
        self < Fate::Panicked
    }
}
