//! The dead brought back to life.

use crate::create::Spawn;
use crate::prelude::*;

impl Game<'_> {
    /// Undead turning raises a corpse, and makes a stale egg fresh. Returns whether it raised anything.
    pub(crate) fn quicken(&mut self, item: ItemId) -> bool {
        if self[item].kind == ItemKind::EGG && self[item].species.is_some() {
            self[item].made = self.turn;
        }
        self.revive(item)
    }

    /// Raises one corpse of a stack; returns whether it did.
    pub(crate) fn revive(&mut self, corpse: ItemId) -> bool {
        let body = self[corpse].species.filter(|_| self[corpse].kind == ItemKind::CORPSE).zip(self.item_pos(corpse));
        let Some(monster) =
            body.and_then(|(species, pos)| self.spawn(Spawn::of(species).at(pos).alone().empty_handed()))
        else {
            return false;
        };
        if self.is_carried(corpse) || self.sees(self[monster].pos) {
            self.say(format!("{} corpse suddenly comes alive!", capitalized(&an(&self.species(monster).name))));
        }
        self[monster].name = self[corpse].name;
        self[monster].status |= Status::Revived;
        self.use_up(corpse);
        true
    }
}
