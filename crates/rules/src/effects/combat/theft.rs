//! Blows that take something and run.

use crate::prelude::*;

impl Game<'_> {
    pub(super) fn steal_gold(&mut self, thief: Actor, victim: Actor) {
        let Some(purse) = self.find_held(Holder::Pack(victim), ItemKind::GOLD_PIECE) else { return };
        if self[thief].is(Status::Cancelled) || self.species(victim).class == self.species(thief).class {
            return;
        }
        let total = self[purse].quantity.min(i32::MAX as u32) as i32;
        let least =
            [50, 100, 500, 1000, 5000].into_iter().zip([25, 50, 100, 500, 1000]).find(|&(limit, _)| total < limit);
        let least = if total < 50 { total } else { least.map_or(5000, |(_, least)| least) };
        let amount = self.rng.between(least..=total);
        let loot = self.take(purse, amount as u32);
        self.give(thief, loot);
        if victim == HERO {
            self.say("Your purse feels lighter.");
        }
        self.get_away(thief);
    }

    /// What is in use is five times as likely to go, but not from under other armour.
    pub(super) fn steal_item(&mut self, thief: Actor, victim: Actor) {
        let is_covered = |item: ItemId| {
            matches!(self[item].slot(), Some(Slot::Suit | Slot::Shirt)) && self.outermost_armor(victim) != Some(item)
        };
        let is_stuck = |item: ItemId| {
            self.species(thief).is(Trait::Animal) && self[item].is_cursed() && self[item].slot().is_some()
        };
        let loose = self
            .pack(victim)
            .filter(|&item| self.def(item).class != ItemClass::Coin && !is_covered(item) && !is_stuck(item));
        let choices: Vec<_> = loose.map(|item| (item, if self[item].is_worn() { 5 } else { 1 })).collect();
        if self[thief].is(Status::Cancelled) {
            return;
        }
        if let Some(loot) = self.rng.weighted(choices.into_iter()) {
            self.unequip(loot);
            if victim == HERO || self.can_see(thief) {
                self.say(format!("{} stole {}.", self.the(thief), self.full_name(loot)));
            }
            if self.exists(loot) && self.is_alive(thief) {
                self.give(thief, loot);
            }
        }
        self.get_away(thief);
    }

    fn get_away(&mut self, thief: Actor) {
        if self.is_alive(thief) {
            self.put_to_flight(thief, 0);
            if self.has(thief, Property::Teleportitis) {
                self.teleport(thief);
            }
        }
    }
}
