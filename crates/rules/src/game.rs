//! The world together with its player: what every rule is handed.

use std::ops::{Deref, DerefMut};

use crate::effects::trade::Selling;
use crate::prelude::*;

/// The movement points that an action costs, and that a turn gives at normal speed.
pub(crate) const ACTION: i16 = 12;

/// How deep effects may cause effects, such as a trap that throws its victim onto another.
const MAX_NESTING: u8 = 8;

pub(crate) struct Game<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) player: &'a mut dyn Player,
    nesting: u8,
    /// Which of a volley is in the air, from 1.
    pub(crate) shot: Option<u32>,
    /// The hero's own action is under way, so what comes of it is their fault.
    pub(crate) hero_acts: bool,
    pub(crate) selling: Selling,
    /// What a keeper would call any damage that the hero's action does, if not breaking or digging.
    pub(crate) misdeed: Option<&'static str>,
    /// Answers that were given before the command, to its first question of which item and of which way.
    pub(crate) item_in_mind: Option<ItemId>,
    pub(crate) direction_in_mind: Option<Direction>,
    /// The `m` prefix: what is underfoot is passed over or, if it is being picked up, shown in a menu.
    pub(crate) skips_floor: bool,
}

/// The player backed out, or the command was refused. No time passes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cancelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Time {
    Free,
    Spent,
}

/// How a command went.
pub(crate) type Outcome = Result<Time, Cancelled>;

impl<'a> Game<'a> {
    pub(crate) fn new(world: &'a mut World, player: &'a mut dyn Player) -> Self {
        Self {
            world,
            player,
            nesting: 0,
            shot: None,
            hero_acts: false,
            selling: Selling::Unasked,
            misdeed: None,
            item_in_mind: None,
            direction_in_mind: None,
            skips_floor: false,
        }
    }

    /// Runs an effect that may set off others like it; one nested too deep fizzles.
    pub(crate) fn nested(&mut self, effect: impl FnOnce(&mut Self)) {
        if self.nesting < MAX_NESTING {
            self.nesting += 1;
            effect(self);
            self.nesting -= 1;
        }
    }

    /// Whether a creature can still act or be acted on: it is here, and the game goes on.
    #[inline]
    pub(crate) fn is_alive(&self, actor: Actor) -> bool {
        self.is_present(actor) && !self.is_over()
    }
}

impl Deref for Game<'_> {
    type Target = World;

    #[inline]
    fn deref(&self) -> &World {
        self.world
    }
}

impl DerefMut for Game<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut World {
        self.world
    }
}
