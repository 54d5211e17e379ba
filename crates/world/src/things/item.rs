//! The record of one item, or one stack of like items.

use enumset::{EnumSet, EnumSetType};
use luckstone_content::{ArtifactId, ItemKind, Slot, SpeciesId};
use serde::{Deserialize, Serialize};

use super::{Actor, Handle, TextId};
use crate::map::Pos;
use crate::world::Turn;

pub type ItemId = Handle<Item>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    pub quantity: u32,
    pub sanctity: Sanctity,
    /// Also the charges of a wand or a tool, the candles in a candelabrum, the wetness of a towel, and which
    /// earlier hero's fruit a slime mold is.
    pub enchantment: i8,
    pub recharges: u8,
    /// How often a book has been studied.
    #[serde(default)]
    pub readings: u8,
    /// Degrees, to 3, of rust or burning.
    pub rust: u8,
    /// Degrees, to 3, of corrosion or rot.
    pub corrosion: u8,
    pub state: EnumSet<ItemState>,
    pub known: EnumSet<Known>,
    /// Whose corpse, egg, tin, statue or figurine it is.
    pub species: Option<SpeciesId>,
    /// What a corpse or a statue keeps of who it was.
    pub spirit: Option<Spirit>,
    pub name: Option<TextId>,
    pub artifact: Option<ArtifactId>,
    #[serde(default, skip_serializing_if = "super::Make::is_usual")]
    pub make: super::Make,
    /// The letter that it has, or last had, in the hero's pack.
    pub letter: Option<char>,
    /// The turn from which a corpse or other food ages.
    pub made: Turn,
    /// Turns of light left.
    pub fuel: u16,
    /// Nutrition already taken from it.
    pub eaten: u16,
    /// A glob's weight, or how much heavier an iron ball has grown.
    pub extra_weight: u16,
    #[serde(default)]
    pub claim: crate::Claim,
    /// An arbitrary number that it keeps for good, by which shops mark some goods up. 0 until it is in play.
    #[serde(default)]
    pub(crate) lot: u8,
    pub(crate) timer: Option<Timer>,
    pub(crate) holder: Holder,
    pub(crate) slot: Option<Slot>,
    pub(crate) next: Option<ItemId>,
    pub(crate) contents: Option<ItemId>,
}

impl Item {
    /// One, uncursed, and with nothing known about it.
    pub fn new(kind: ItemKind) -> Self {
        Self {
            kind,
            quantity: 1,
            sanctity: Sanctity::Uncursed,
            enchantment: 0,
            recharges: 0,
            readings: 0,
            rust: 0,
            corrosion: 0,
            state: EnumSet::empty(),
            known: EnumSet::empty(),
            species: None,
            spirit: None,
            name: None,
            artifact: None,
            make: super::Make::default(),
            letter: None,
            made: 0,
            fuel: 0,
            eaten: 0,
            extra_weight: 0,
            claim: crate::Claim::None,
            lot: 0,
            timer: None,
            holder: Holder::Nothing,
            slot: None,
            next: None,
            contents: None,
        }
    }

    #[inline]
    pub fn holder(&self) -> Holder {
        self.holder
    }

    /// Where its owner has it in use.
    #[inline]
    pub fn slot(&self) -> Option<Slot> {
        self.slot
    }

    pub fn timer(&self) -> Option<Timer> {
        self.timer
    }

    pub fn is_worn(&self) -> bool {
        self.slot.is_some_and(Slot::is_worn)
    }

    pub fn has_contents(&self) -> bool {
        self.contents.is_some()
    }

    #[inline]
    pub fn is(&self, state: ItemState) -> bool {
        self.state.contains(state)
    }

    pub fn is_cursed(&self) -> bool {
        self.sanctity == Sanctity::Cursed
    }

    pub fn is_blessed(&self) -> bool {
        self.sanctity == Sanctity::Blessed
    }

    /// The worse of its two kinds of damage.
    pub fn erosion(&self) -> u8 {
        self.rust.max(self.corrosion)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spirit {
    pub level: u8,
    pub max_hp: u16,
    pub is_peaceful: bool,
    /// 0 if it was no pet.
    pub tameness: u8,
    #[serde(default)]
    pub grievances: u8,
    pub was_betrayed: bool,
    pub is_cancelled: bool,
    #[serde(default)]
    pub calling: Option<Calling>,
}

/// What a monster goes back to when it is brought back to life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Calling {
    Keeping { home: crate::LevelId, shop: crate::ShopId, bias: u8 },
    Serving(super::Vow),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holder {
    /// In flight, or newly made: it must be put somewhere or destroyed before the action ends.
    Nothing,
    Floor(Pos),
    Pack(Actor),
    Container(ItemId),
    /// Destroyed; the record lasts until the next sweep.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sanctity {
    Cursed,
    Uncursed,
    Blessed,
}

impl Sanctity {
    /// −1, 0 or 1.
    pub fn sign(self) -> i32 {
        self as i32 - 1
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cursed => "cursed",
            Self::Uncursed => "uncursed",
            Self::Blessed => "blessed",
        }
    }
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum ItemState {
    /// Safe from rust, fire, rot and corrosion.
    Proofed,
    Greased,
    Poisoned,
    Locked,
    BrokenLock,
    Trapped,
    Lit,
    Diluted,
    /// Last left the hero's hands by being thrown.
    Thrown,
    /// Food that has been found to be rotten.
    Rotten,
    /// The food last bitten into, which can be taken up again with no fresh risk.
    Tasted,
    /// A tin that holds no meat.
    Spinach,
    /// A tin that the hero made, or an egg that the hero laid.
    Homemade,
    Historic,
    /// What the Mines' End or Sokoban is visited for, until the hero has had it.
    Prize,
    /// A box whose cat is neither alive nor dead until someone looks.
    Unobserved,
    /// A scroll of scare monster that has been picked up before.
    Handled,
    /// An explosive whose fuse is burning.
    Armed,
    /// The settings of a gun that is not on automatic.
    Burst,
    SingleShot,
    /// Food that was begun on a full stomach, and so may choke.
    Surfeit,
    /// The horn of a unicorn that had been dead before, which polymorphs as a thing without magic.
    Regrown,
}

/// What the hero has learnt about one item, as against its kind.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum Known {
    Appearance,
    Sanctity,
    /// Also the charges, and what is in a tin or an egg.
    Enchantment,
    Proofing,
    Contents,
    Lock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub due: Turn,
    pub event: ItemEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemEvent {
    RotAway,
    /// A light's fuel runs out.
    BurnOut,
    Hatch,
    /// A corpse gets up again.
    Revive,
    /// A figurine comes to life, if it is cursed and carried.
    Animate,
    /// A fuse runs out; the second if the hero lit it.
    Explode,
    ExplodeForHero,
}
