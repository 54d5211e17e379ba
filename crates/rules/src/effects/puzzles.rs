//! Sokoban's rules, which hold on a puzzle level until the last of its pits and holes is filled.

use crate::prelude::*;

impl Game<'_> {
    #[inline]
    pub(crate) fn is_puzzling(&self) -> bool {
        self.is_here(LevelTrait::Puzzle) && self.level.traps().iter().any(|trap| trap.kind.gapes() && !trap.is_heros)
    }

    /// Whether a trap is one of a puzzle's pits or holes.
    pub(crate) fn draws_down(&self, trap: Trap) -> bool {
        trap.kind.gapes() && !trap.is_heros && self.is_here(LevelTrait::Puzzle)
    }

    /// The hero has got round a puzzle instead of solving it.
    pub(crate) fn cheat_at_puzzle(&mut self) {
        if self.is_puzzling() {
            self.change_luck(-1);
        }
    }
}
