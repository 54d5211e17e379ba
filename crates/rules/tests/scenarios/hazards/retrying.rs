//! Playing a scene again until a chance outcome comes up.

use luckstone_world::{Actor, HERO, TrapKind};

use crate::scenario::Scenario;

impl Scenario {
    /// The first playing of these keys, each from this scene with other luck, that brings up the text.
    #[track_caller]
    pub(super) fn when(mut self, keys: &str, text: &str) -> Self {
        self.retry(keys, text);
        self
    }

    pub(super) fn is_hurt(&self) -> bool {
        self.world()[HERO].hp < self.world()[HERO].max_hp
    }

    pub(super) fn stuck_in(self, kind: TrapKind) -> Self {
        self.tough().with_known_trap(kind, 0, 0).arranged(|world| world[HERO].trapped = 20)
    }

    /// The oldest monster on the level.
    pub(super) fn other(&self) -> Actor {
        self.world().monsters().next().expect("there is a monster")
    }
}
