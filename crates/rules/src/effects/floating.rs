//! Leaving the ground by levitation, and coming down to it again.

use super::riding::Dismount;
use crate::prelude::*;

impl Game<'_> {
    pub(super) fn float_up(&mut self) {
        let here = self.hero_pos();
        if self.hero.is_underwater {
            self.surface();
        } else if self.hero.mire.is_some() {
            self.say("You float up, only your legs are still stuck.");
        } else if self.is_in_pit(HERO) {
            self[HERO].trapped = 0;
            self.say("You float up, out of the pit!");
            self.settle_boulder(here);
        } else if let Some(engulfer) = self.engulfer() {
            self.say(match self.species(engulfer).is(Trait::Animal) {
                true => format!("You float away from the {}.", self.surface_name(here)),
                false => format!("You spiral up into {}.", self.the(engulfer)),
            });
        } else {
            let sober = if self.is_here(LevelTrait::Airborne) {
                "You gain control over your movements."
            } else {
                "You start to float in the air!"
            };
            self.say(self.sober_or(sober, "Up, up, and awaaaay!  You're walking on air!"));
        }
        if let Some(steed) = self.steed().filter(|&steed| !self.is_airborne(steed)) {
            self.lift_or_leave(steed);
        }
        if self.has(HERO, Property::Flying) {
            self.say("You are no longer able to control your flight.");
        }
    }

    /// Only an artifact's levitation takes a steed up too.
    fn lift_or_leave(&mut self, steed: Actor) {
        if self.pack(HERO).any(|item| self.artifact_gifts(item).contains(Property::Levitation)) {
            self.say(format!("{} magically floats up!", self.the(steed)));
        } else {
            self.dismount(Dismount::Levitated);
        }
    }

    pub(super) fn float_down(&mut self) {
        self.interrupt();
        if self.has(HERO, Property::Flying) {
            return self.say("You have stopped levitating and are now flying.");
        } else if let Some(engulfer) = self.engulfer() {
            let state = if self.species(engulfer).is(Trait::Animal) { "swallowed" } else { "engulfed" };
            return self.say(format!("You float down, but you are still {state}."));
        }
        if let Some(held) = self.hero.holding.take().filter(|&held| self.is_alive(held)) {
            self.say(format!("You aren't able to maintain your hold on {}.", self.the(held)));
        }
        if let Some(holder) = self.hero.held_by.take() {
            self.say(format!("Startled, {} can no longer hold you!", self.the(holder)));
        }
        if let Some(pos) = self.sunken_ball() {
            return self.relocate(HERO, pos);
        }
        self.touch_down();
        self.land(HERO);
    }

    /// Where the hero's ball lies, if that is in water or down a hole, so that it pulls them after it.
    fn sunken_ball(&self) -> Option<Pos> {
        let Holder::Floor(pos) = self[self.fetters()?.ball].holder() else { return None };
        (self.is_sunken(pos) && self.occupant(pos).is_none()).then_some(pos)
    }

    fn touch_down(&mut self) {
        let here = self.hero_pos();
        if self.is_here(LevelTrait::Airborne) {
            self.say("You begin to tumble in place.");
        } else if self.is_here(LevelTrait::Submerged) {
            self.say("You feel heavier.");
        } else if self.is_puzzling() && self.trap_at(here).is_some() {
            self.say(self.sober_or("You fall over.", "Bummer!  You've crashed."));
            let damage = self.rng.die(2);
            if self.hurt(HERO, damage, &Blame::killed_by("dangerous winds")) {
                self.fall_on_weapon(HERO);
            }
        } else if !self.terrain(here).is_liquid() || self.has(HERO, Property::WaterWalking) {
            let gently = format!("You float gently to the {}.", self.surface_name(here));
            self.say(self.sober_or(gently.as_str(), "Bummer!  You've hit the ground."));
        }
    }

    /// Whether a creature stays clear of water and lava. A hero who clings does so only while hiding.
    pub(super) fn is_aloft(&self, actor: Actor) -> bool {
        let is_lifted = !self[actor].properties.active().is_disjoint(Property::Levitation | Property::Flying);
        if actor == HERO { is_lifted || self.hangs_from_ceiling() } else { self.is_airborne(actor) }
    }

    pub(crate) fn hangs_from_ceiling(&self) -> bool {
        self[HERO].is(Status::Hidden) && self.species(HERO).is(Trait::Hides) && self.is_airborne(HERO)
    }
}
