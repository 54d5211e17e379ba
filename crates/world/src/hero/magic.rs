//! What scrolls and spells have left on the hero.

use luckstone_content::ItemKind;
use serde::{Deserialize, Serialize};

use crate::things::{HERO, Holder, ItemId};
use crate::world::{Turn, World};

/// Turns for which a spell is remembered.
pub const SPELL_MEMORY: Turn = 20_000;
pub const FULL_SANITY: Turn = 100;
/// Turns for each point.
const SANITY_RETURNS_EVERY: Turn = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownSpell {
    pub book: ItemKind,
    pub forgotten_at: Turn,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Magic {
    /// How many more blows will confuse.
    pub confusing_blows: u16,
    pub haze: Haze,
    /// Ask `World::fetters`, which knows whether they still hold.
    pub fetters: Option<Fetters>,
    #[serde(default)]
    pub tether: Option<Tether>,
    /// A book that was put down half read.
    pub unfinished_study: Option<Study>,
    pub has_read_a_novel: bool,
    /// When the hero will have all their sanity back.
    #[serde(default)]
    pub sane_at: Turn,
    /// What rings that were eaten add to accuracy, and to damage.
    #[serde(default)]
    pub eaten_accuracy: i32,
    #[serde(default)]
    pub eaten_damage: i32,
}

/// The golden haze of the spell of protection.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Haze {
    /// Of armour class.
    pub points: i32,
    pub turns_per_point: u8,
    /// Until the next point fades.
    pub turns_left: u8,
}

/// The ball and chain of a punished hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fetters {
    pub ball: ItemId,
    pub chain: ItemId,
}

/// The hero is chained to a ball that is buried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tether {
    pub anchor: crate::Pos,
    /// Until it comes up.
    pub pulls_left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub book: ItemId,
    pub actions_left: u16,
}

impl World {
    /// Out of `FULL_SANITY`.
    pub fn lost_sanity(&self) -> Turn {
        self.hero.magic.sane_at.saturating_sub(self.turn).div_ceil(SANITY_RETURNS_EVERY)
    }

    pub fn lose_sanity(&mut self, points: Turn) {
        let due = self.hero.magic.sane_at.max(self.turn) + points * SANITY_RETURNS_EVERY;
        self.hero.magic.sane_at = due.min(self.turn + FULL_SANITY * SANITY_RETURNS_EVERY);
    }

    /// The hero's ball and chain, unless one of them has been destroyed or made off with.
    #[inline]
    pub fn fetters(&self) -> Option<Fetters> {
        let is_loose = |item| {
            self.exists(item) && matches!(self[item].holder(), Holder::Floor(_) | Holder::Pack(HERO) | Holder::Nothing)
        };
        self.hero.magic.fetters.filter(|fetters| is_loose(fetters.ball) && is_loose(fetters.chain))
    }

    /// Whether an item is the ball or the chain that the hero drags.
    #[inline]
    pub fn is_fetter(&self, item: ItemId) -> bool {
        self.fetters().is_some_and(|fetters| item == fetters.ball || item == fetters.chain)
    }

    /// The spell's place in the hero's list, be it remembered or not.
    pub fn place_of_spell(&self, book: ItemKind) -> Option<usize> {
        self.hero.spells.iter().position(|known| known.book == book)
    }
}
