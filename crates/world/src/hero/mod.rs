//! What the hero has beyond the record shared with monsters.

mod activity;
mod attributes;
mod chores;
mod form;
mod magic;
mod piety;
mod quest;
mod record;
mod skills;
mod troubles;

use luckstone_content::{Alignment, Attribute, Race, RaceId, Role, RoleId};
use serde::{Deserialize, Serialize};

pub use activity::*;
pub use attributes::*;
pub use chores::*;
pub use form::*;
pub use magic::*;
pub use piety::*;
pub use quest::*;
pub use record::*;
pub use skills::*;
pub use troubles::*;

use crate::map::Pos;
use crate::things::{Actor, Encumbrance, HERO, ItemId};
use crate::world::{Turn, World};

pub const MAX_EXPERIENCE_LEVEL: u8 = 30;
const STARTING_NUTRITION: i32 = 900;
const FOOTPRINTS: usize = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    pub name: String,
    pub role: RoleId,
    pub race: RaceId,
    pub alignment: Alignment,
    pub piety: Piety,
    #[serde(default)]
    pub quest: QuestProgress,
    pub attributes: AttributeScores,
    pub form: Option<Form>,
    /// The beast that the hero turns into.
    pub lycanthropy: Option<luckstone_content::SpeciesId>,
    /// A change of shape that came over the hero while they were helpless, and waits until they can move.
    #[serde(default)]
    pub impending_fit: Option<Fit>,
    pub skills: Skills,
    pub spells: Vec<KnownSpell>,
    #[serde(default)]
    pub magic: Magic,
    pub experience: u64,
    /// The hit points and energy that each level above the first brought, to be taken back with it.
    pub level_gains: Vec<(i32, i32)>,
    pub peak_level: u8,
    pub energy: i32,
    pub max_energy: i32,
    pub nutrition: i32,
    pub hunger: Hunger,
    /// As last reported to the player.
    pub encumbrance: Encumbrance,
    /// Without what a luckstone adds.
    pub luck: i32,
    pub two_weapons: bool,
    /// The hero aims for weak armour, with a weapon that allows it.
    #[serde(default)]
    pub targets_weak_points: bool,
    /// The levitation in effect is of the kind that `>` ends.
    pub can_land_at_will: bool,
    pub held_by: Option<Actor>,
    #[serde(default)]
    pub engulfed: Option<Engulfed>,
    /// The monster that the hero's form has a grip on.
    #[serde(default)]
    pub holding: Option<Actor>,
    /// The armour that the hero has been charmed into taking off, and the thief who waits for it.
    #[serde(default)]
    pub promised: Option<(ItemId, Actor)>,
    pub ride: Option<Ride>,
    #[serde(default)]
    pub is_underwater: bool,
    #[serde(default)]
    pub mire: Option<Mire>,
    /// Something holds the hero to the floor, so that they can neither levitate nor fly.
    #[serde(default)]
    pub is_grounded: bool,
    #[serde(default)]
    pub knows_tune: TuneLore,
    /// Which are hurt, for as long as the hero has wounded legs.
    pub wounded: Legs,
    /// What is turning the hero to stone or to slime, and what has made them deathly ill.
    pub doom: Option<String>,
    #[serde(default)]
    pub infection: Option<String>,
    pub activity: Option<Activity>,
    /// A lock that was left half picked or forced.
    pub unfinished_lock: Option<LockWork>,
    /// The digging or trap setting last worked at, which can be taken up where it was left.
    #[serde(default)]
    pub unfinished_chore: Option<Chore>,
    /// The square that a hero in a tunnelling form is chewing through, and the effort so far.
    #[serde(default)]
    pub chewing: Option<(Pos, i32)>,
    /// Some pet may be on a leash.
    #[serde(default)]
    pub leads_pets: bool,
    /// The hero has put on armour since the game began.
    #[serde(default)]
    pub has_dressed: bool,
    pub helpless: Option<Helpless>,
    /// The last action was a step.
    pub moved: bool,
    pub last_destination: Option<Pos>,
    /// The action in which a stethoscope was last used, the first use being free.
    pub last_listened: Option<u64>,
    pub last_heard_fighting: Turn,
    pub last_pushed_boulder: Turn,
    #[serde(default)]
    pub last_warned_of_death: Turn,
    /// What the hero last attacked with; a change to something unsuitable is remarked on.
    pub last_swung: Option<ItemId>,
    /// What the hero last aimed a polearm at, which may be gone.
    #[serde(default)]
    pub last_thrust_at: Option<Actor>,
    /// The latest message, if it is one that is not said twice running.
    #[serde(default)]
    pub refrain: Option<String>,
    pub last_letter: Option<char>,
    /// The way that was last given as an answer, which a spell takes if it is given none.
    pub last_aim: Option<crate::Direction>,
    /// Where the last turns ended, oldest first; monsters follow these.
    pub footprints: std::collections::VecDeque<Pos>,
    pub record: Record,
}

impl Hero {
    pub(crate) fn new(name: String, role: RoleId, race: RaceId, alignment: Alignment) -> Self {
        Self {
            name,
            role,
            race,
            alignment,
            piety: Piety::new(role),
            quest: QuestProgress::default(),
            attributes: AttributeScores::default(),
            form: None,
            lycanthropy: None,
            impending_fit: None,
            skills: Skills::default(),
            spells: Vec::new(),
            magic: Magic::default(),
            experience: 0,
            level_gains: Vec::new(),
            peak_level: 1,
            energy: 0,
            max_energy: 0,
            nutrition: STARTING_NUTRITION,
            hunger: Hunger::NotHungry,
            encumbrance: Encumbrance::Unencumbered,
            luck: 0,
            two_weapons: false,
            targets_weak_points: false,
            can_land_at_will: false,
            held_by: None,
            engulfed: None,
            holding: None,
            promised: None,
            ride: None,
            is_underwater: false,
            mire: None,
            is_grounded: false,
            knows_tune: TuneLore::Nothing,
            wounded: Legs::Right,
            doom: None,
            infection: None,
            activity: None,
            unfinished_lock: None,
            unfinished_chore: None,
            chewing: None,
            leads_pets: false,
            has_dressed: false,
            helpless: None,
            moved: false,
            last_destination: None,
            last_listened: None,
            last_heard_fighting: 0,
            last_pushed_boulder: 0,
            last_warned_of_death: 0,
            last_swung: None,
            last_thrust_at: None,
            refrain: None,
            last_letter: None,
            last_aim: None,
            footprints: Default::default(),
            record: Record::default(),
        }
    }

    pub fn leave_footprint(&mut self, pos: Pos) {
        if self.footprints.len() == FOOTPRINTS {
            self.footprints.pop_front();
        }
        self.footprints.push_back(pos);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ride {
    pub steed: Actor,
    /// Since the last point of practice.
    pub steps: u8,
    /// Turns left.
    pub gallop: u8,
}

/// The hero is stuck in lava.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mire {
    /// Until they reach its edge.
    pub pulls_left: u8,
    /// Until they go under.
    pub turns_left: u8,
}

/// What the hero knows of the tune that works the Castle's drawbridge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TuneLore {
    #[default]
    Nothing,
    HeardOf,
    Known,
}

/// The hero is inside a monster, which also holds them. It keeps its own square beside theirs, and moving either
/// one ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Engulfed {
    pub by: Actor,
    /// Until the hero is digested or put out.
    pub attacks_left: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Legs {
    Left,
    Right,
    Both,
}

/// Numbered as NLE numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hunger {
    Satiated,
    NotHungry,
    Hungry,
    Weak,
    Fainting,
    Fainted,
    Starved,
}

impl World {
    #[inline]
    pub fn role(&self) -> &'static Role {
        &self.content.roles[self.hero.role]
    }

    #[inline]
    pub fn race(&self) -> &'static Race {
        &self.content.races[self.hero.race]
    }

    #[inline]
    pub fn hero_level(&self) -> i32 {
        self[HERO].level.into()
    }

    pub fn rank(&self) -> &'static str {
        if self.is_polymorphed() {
            return &self.species(HERO).name;
        }
        self.role().rank(self[HERO].level, self[HERO].gender)
    }

    pub fn god_of(&self, alignment: Alignment) -> &'static str {
        self.content.roles[self.hero.piety.pantheon].gods.get(alignment as usize).map_or("Moloch", String::as_str)
    }

    /// Like `god_of`, but a hallucinating hero hears some other name.
    pub fn god_as_heard(&self, alignment: Alignment) -> &'static str {
        if !self.has(HERO, luckstone_content::Property::Hallucinating) {
            return self.god_of(alignment);
        }
        let real = self.content.roles.iter().flat_map(|(_, role)| &role.gods);
        let mut names = real.chain(&self.content.prose.imagined_gods.lines);
        let choice = self.whim(Pos::new(alignment as i8, 0), names.clone().count().max(1));
        names.nth(choice).map_or("Moloch", String::as_str)
    }

    /// The hero's encumbrance, worked out afresh only if something that bears on it has changed.
    #[inline]
    pub fn reweigh(&mut self) -> Encumbrance {
        let AttributeScores { base, temporary, .. } = &self.hero.attributes;
        let sturdiness = [Attribute::Strength, Attribute::Constitution].map(|score| base[score] + temporary[score]);
        let basis = Some((self.item_revision, sturdiness, self.footing()));
        if std::mem::replace(&mut self.last_weighed, basis) == basis {
            self.hero.encumbrance
        } else {
            self.encumbrance()
        }
    }

    /// With what luckstones add or take away.
    pub fn luck(&self) -> i32 {
        self.hero.luck + self.luckstones().map_or(0, |balance| if balance < 0 { -3 } else { 3 })
    }

    /// Which way luckstones let luck drift: above 0 only up, below 0 only down, and at 0 not at all.
    pub fn luck_anchor(&self) -> Option<i32> {
        let stones = self.pack(HERO).filter(|&item| self.confers_luck(item));
        stones.map(|stone| self[stone].quantity as i32 * self[stone].sanctity.sign()).reduce(|a, b| a + b)
    }

    /// How many more of the luckstones carried are not cursed than are; `None` without any.
    pub fn luckstones(&self) -> Option<i32> {
        let stones = self.pack(HERO).filter(|&item| self.confers_luck(item));
        stones
            .map(|stone| self[stone].quantity as i32 * if self[stone].is_cursed() { -1 } else { 1 })
            .reduce(|a, b| a + b)
    }
}
