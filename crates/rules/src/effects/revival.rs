//! The dead brought back to life.

use crate::create::Spawn;
use crate::prelude::*;

impl Game<'_> {
    /// Undead turning raises a corpse, and makes a stale egg fresh. Returns whether it raised anything.
    pub(crate) fn quicken(&mut self, item: ItemId) -> bool {
        if self[item].kind == ItemKind::EGG && self[item].species.is_some() {
            self[item].made = self.turn;
            if self[item].timer().is_none() {
                self.start_hatching(item);
            }
        }
        self.revive(item)
    }

    pub(super) fn spirit_of(&self, monster: Actor, was_betrayed: bool) -> Spirit {
        let (creature, pet) = (&self[monster], self.bond(monster));
        Spirit {
            level: creature.level,
            max_hp: (creature.max_hp + pet.map_or(0, |pet| pet.wasted)).clamp(1, u16::MAX.into()) as u16,
            is_peaceful: !creature.is_hostile(),
            tameness: pet.map_or(0, |pet| pet.tameness),
            grievances: pet.map_or(0, |pet| pet.grievances),
            was_betrayed,
            is_cancelled: creature.is(Status::Cancelled),
        }
    }

    /// Makes a new monster who its corpse or statue was.
    pub(crate) fn restore_spirit(&mut self, monster: Actor, remains: ItemId) {
        self[monster].name = self[remains].name;
        let Some(spirit) = self[remains].spirit else { return };
        let attitude = self.attitude_reborn(monster, spirit);
        self.set_attitude(monster, attitude);
        let creature = &mut self[monster];
        (creature.level, creature.hp, creature.max_hp) = (spirit.level, spirit.max_hp.into(), spirit.max_hp.into());
        if spirit.is_cancelled {
            creature.status |= Status::Cancelled;
        }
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
        self.restore_spirit(monster, corpse);
        self[monster].status |= Status::Revived;
        self.use_up(corpse);
        true
    }
}
