//! The record that the hero and every monster share.

use enum_map::EnumMap;
use enumset::{EnumSet, EnumSetType};
use luckstone_content::{Alignment, Gender, Slot, SpeciesId};
use serde::{Deserialize, Serialize};

use super::{Handle, ItemId, PropertySources, TextId};
use crate::map::{Pos, TrapKind};
use crate::view::Glyph;
use crate::world::Turn;

/// The hero or a monster.
pub type Actor = Handle<Creature>;

pub const HERO: Actor = Handle::FIRST;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub species: SpeciesId,
    /// What a shapeshifter is, whatever it seems.
    pub true_species: Option<SpeciesId>,
    /// The length of a long worm's tail, when it is all unwound.
    pub segments: u8,
    /// Changed only through `World::move_creature`.
    pub pos: Pos,
    /// For the hero, the experience level.
    pub level: u8,
    pub hp: i32,
    pub max_hp: i32,
    /// Twelve points buy an action.
    pub movement: i16,
    pub gender: Gender,
    pub name: Option<TextId>,
    pub attitude: Attitude,
    /// Whom a priest or a minion serves.
    #[serde(default)]
    pub vow: Option<Vow>,
    pub status: EnumSet<Status>,
    /// Turns left in a pit, web or bear trap, for the hero; a monster there has at least 1.
    pub trapped: u8,
    pub properties: PropertySources,
    pub mind: Mind,
    /// What a mimic passes for.
    pub disguise: Option<Glyph>,
    /// The species that it is drawn as, while it moves and fights as itself.
    #[serde(default)]
    pub guise: Option<SpeciesId>,
    /// The hero's leash that it is on.
    #[serde(default)]
    pub leash: Option<ItemId>,
    #[serde(default)]
    pub keeper: Option<crate::Keeper>,
    pub(crate) pack: Option<ItemId>,
    #[serde(with = "crate::sparse")]
    pub(crate) equipment: EnumMap<Slot, Option<ItemId>>,
}

impl Creature {
    /// Hostile, awake, and with one hit point.
    pub fn new(species: SpeciesId, pos: Pos) -> Self {
        Self {
            species,
            true_species: None,
            segments: 0,
            pos,
            level: 0,
            hp: 1,
            max_hp: 1,
            movement: 0,
            gender: Gender::Male,
            name: None,
            attitude: Attitude::Hostile,
            vow: None,
            status: EnumSet::empty(),
            trapped: 0,
            properties: PropertySources::default(),
            mind: Mind::default(),
            disguise: None,
            guise: None,
            leash: None,
            keeper: None,
            pack: None,
            equipment: EnumMap::default(),
        }
    }

    #[inline]
    pub fn is(&self, status: Status) -> bool {
        self.status.contains(status)
    }

    /// Its species, whatever shape it has taken.
    pub fn nature(&self) -> SpeciesId {
        self.true_species.unwrap_or(self.species)
    }

    #[inline]
    pub fn is_tame(&self) -> bool {
        matches!(self.attitude, Attitude::Tame(_))
    }

    #[inline]
    pub fn is_hostile(&self) -> bool {
        self.attitude == Attitude::Hostile
    }

    /// A monster that is asleep or cannot move.
    #[inline]
    pub fn is_inert(&self) -> bool {
        self.is(Status::Asleep) || self.mind.frozen > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attitude {
    Hostile,
    Peaceful,
    Tame(Pet),
}

/// A priest who tends a temple also has its altar for a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vow {
    pub god: Alignment,
    /// It treats the hero as its god would not.
    pub is_renegade: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pet {
    /// From 1 to 20.
    pub tameness: u8,
    pub hungry_at: Turn,
    /// How keen it is to fetch things.
    pub fetching: u8,
    /// Hit points that starving has taken off its maximum.
    pub wasted: i32,
    /// How often the hero has mistreated it.
    #[serde(default)]
    pub grievances: u8,
    /// It makes straight for the hero until this turn.
    #[serde(default)]
    pub called_until: Turn,
    /// When it last dropped something, set back by how far from the hero that was. A treat soon after trains it.
    #[serde(default)]
    pub delivered_at: Option<Turn>,
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum Status {
    /// Until something disturbs it.
    Asleep,
    /// Keeps still until it sees the hero or is hurt.
    Waiting,
    /// Keeps still until it is roused, though it may speak to a hero beside it.
    Meditating,
    /// The hero's leader, and their nemesis.
    LeadsQuest,
    OpposesQuest,
    Fleeing,
    /// Under an object, in the water or on the ceiling.
    Hidden,
    Cancelled,
    Revived,
    Cloned,
    /// It was peaceful when made, which counts against whoever kills it.
    BornPeaceful,
    /// It has warped to the hero before, so its coming is no longer news.
    Familiar,
    /// It came in answer to a shop's alarm, and goes when the keeper is satisfied.
    CalledOut,
    /// One of those who stand together on a level that is a syndicate.
    Staff,
    /// It came out of a den, which sends no more until it is dealt with.
    OfAWave,
    /// It has robbed the hero, and so is fair game even in flight.
    Thief,
    /// The last fight that the hero heard, and did not see, was a distant one.
    HeardAfar,
    /// It has found that the weapon in its hand will not be put down.
    Thwarted,
    /// Dead or departed; the record lasts until the next sweep.
    Gone,
}

/// What a monster is in the middle of, and what it has learnt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    /// Turns of paralysis or of magical sleep.
    pub frozen: u8,
    /// Turns of flight left; 0 while fleeing means until it takes heart.
    pub fleeing: u8,
    pub eating: u8,
    /// Turns until it can use a special attack again.
    pub recharging: u8,
    /// What a commander has added to its accuracy and its damage.
    #[serde(default)]
    pub morale: u8,
    /// The low byte of the turn in which it last attacked another monster.
    #[serde(default)]
    pub fought_on: u8,
    /// Where it takes the hero to be.
    pub quarry: Pos,
    /// The squares that it last left, latest first.
    pub trail: [Pos; 4],
    /// Where a pet that has lost the hero is making for.
    pub waypoint: Option<Pos>,
    pub known_traps: EnumSet<TrapKind>,
    /// The square that a shopkeeper or a priest keeps to.
    pub post: Option<Pos>,
}
