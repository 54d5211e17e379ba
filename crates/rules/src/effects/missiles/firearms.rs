//! How many shots a gun fires, and what becomes of them.

use crate::prelude::*;

const BURST_DIVISOR: i32 = 3;

fn mark_of(mode: FireMode) -> ItemState {
    match mode {
        FireMode::Burst => ItemState::Burst,
        FireMode::Single => ItemState::SingleShot,
    }
}

impl Game<'_> {
    /// The gun in hand, if it fires this.
    pub(crate) fn firearm_for(&self, shooter: Actor, ammunition: ItemId) -> Option<&'static Firearm> {
        self.def(self.launcher_for(shooter, ammunition)?).firearm.as_ref()
    }

    /// `None` if it is automatic.
    fn fire_mode(&self, gun: ItemId) -> Option<FireMode> {
        self.def(gun).firearm.as_ref()?.modes.iter().copied().find(|&mode| self[gun].is(mark_of(mode)))
    }

    pub(crate) fn switch_fire_mode(&mut self, gun: ItemId) {
        let modes = self.def(gun).firearm.as_ref().map_or(&[][..], |firearm| &firearm.modes);
        let now = self.fire_mode(gun);
        let next = modes.get(modes.iter().position(|&mode| Some(mode) == now).map_or(0, |at| at + 1)).copied();
        self[gun].state -= ItemState::Burst | ItemState::SingleShot;
        let setting = match next {
            None => "full automatic",
            Some(FireMode::Burst) => "burst",
            Some(FireMode::Single) => "single shot",
        };
        self.say(format!("You switch {} to {setting} mode.", self.owned_item(gun)));
        self[gun].state.extend(next.map(mark_of));
    }

    /// The shots in one action, given the usual roll. Explosives are thrown one at a time.
    pub(crate) fn shots_fired(&self, shooter: Actor, ammunition: ItemId, roll: u32) -> u32 {
        let Some((gun, firearm)) = self.wielded(shooter).zip(self.firearm_for(shooter, ammunition)) else {
            return if self.def(ammunition).explosive.is_some() { 1 } else { roll };
        };
        let automatic = roll as i32 + i32::from(firearm.rate) - i32::from(shooter == HERO);
        let shots = match self.fire_mode(gun) {
            None => automatic,
            Some(FireMode::Burst) => automatic / BURST_DIVISOR,
            Some(FireMode::Single) => 1,
        };
        shots.max(1) as u32
    }

    /// Whether nothing will be left of a missile once it is shot.
    pub(crate) fn is_spent_by_firing(&self, shooter: Actor, missile: ItemId) -> bool {
        self.def(missile).is(ItemTrait::Cartridge) && self.launcher_for(shooter, missile).is_some()
    }
}
