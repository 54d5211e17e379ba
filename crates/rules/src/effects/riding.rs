//! The hero in the saddle, and coming out of it.

use crate::prelude::*;

const FALL: Dice = Dice::new(1, 10).plus(9);
const LAMENESS: Dice = Dice::new(1, 5).plus(4);
const GALLOP_LASTS: Dice = Dice::new(1, 20).plus(29);
const STEPS_PER_PRACTICE: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dismount {
    ByChoice,
    Thrown,
    Fell,
    /// The rider or the steed is no longer the shape for it.
    Unfit,
    Levitated,
}

impl Game<'_> {
    pub(crate) fn fits_a_saddle(&self) -> bool {
        let body = self.species(HERO);
        body.is(Trait::Humanoid) && body.size > Size::Tiny && !body.is_large() && !body.is(Trait::Slithers)
    }

    pub(crate) fn can_ride(&self, steed: Actor) -> bool {
        self.fits_a_saddle() && self[steed].is_tame() && self.species(steed).takes_a_saddle()
    }

    pub(crate) fn mount(&mut self, steed: Actor) {
        self.rouse(steed);
        let before = self[HERO].properties;
        self.seat_hero_on(steed);
        self.settle_properties(HERO, &before);
        self.land(HERO);
    }

    /// The steed stays where it is, and the hero lands beside it.
    pub(crate) fn dismount(&mut self, manner: Dismount) {
        let Some(steed) = self.steed() else { return };
        let beside: Vec<_> = self.hero_pos().neighbours().filter(|&pos| self.is_safe_landing(HERO, pos)).collect();
        let ground = self.rng.pick(&beside).or_else(|| self.vacant_near(self.hero_pos(), self[HERO].species));
        let Some(ground) = ground else { return self.slay(steed, &Blame::killed_by("a crush")) };
        let (name, before) = (self.the(steed), self[HERO].properties);
        self.say(match manner {
            Dismount::ByChoice => format!("You dismount {name}."),
            Dismount::Thrown => format!("You are thrown off of {name}!"),
            Dismount::Fell => format!("You fall off of {name}!"),
            Dismount::Levitated => format!("You cannot stay on {name}."),
            Dismount::Unfit => format!("You can no longer ride {name}."),
        });
        self.unseat_hero(ground);
        self.settle_properties(HERO, &before);
        if matches!(manner, Dismount::Thrown | Dismount::Fell) {
            let (damage, turns) = (self.rng.roll(FALL), self.rng.roll(LAMENESS));
            self.wound_legs(Legs::Both, turns);
            self.batter(HERO, damage, &Blame::killed_by("a riding accident"));
        } else if self.has(HERO, Property::WoundedLegs) {
            // In the saddle, it was the steed's legs that were hurt.
            self.set_timeout(HERO, Property::WoundedLegs, 0);
        }
        self.land(HERO);
        if self.is_alive(steed) {
            self.land(steed);
        }
    }

    /// A kick tries a steed's patience, and if it bears that, it gallops.
    pub(crate) fn spur(&mut self, steed: Actor) {
        if self[steed].is_inert() {
            return self.prod(steed);
        }
        self.try_patience(steed);
        let tameness = if let Attitude::Tame(pet) = self[steed].attitude { pet.tameness.into() } else { 0 };
        if tameness == 0 || self.hero_level() + tameness < self.rng.die(20) {
            return self.dismount(Dismount::Thrown);
        }
        self.say(format!("{} gallops!", self.the(steed)));
        let turns = self.rng.roll(GALLOP_LASTS) as u8;
        self.hero.ride.iter_mut().for_each(|ride| ride.gallop = ride.gallop.saturating_add(turns));
    }

    /// Half of the time it brings a steed that cannot move a little nearer to doing so.
    fn prod(&mut self, steed: Actor) {
        let responds = self.rng.one_in(2);
        if responds {
            self[steed].mind.frozen = self[steed].mind.frozen.saturating_sub(2);
            self[steed].status -= Status::Asleep;
        }
        let answer = match self[steed].is_inert() {
            false => "rouses itself!",
            true if responds => "stirs.",
            true => "does not respond.",
        };
        self.say(format!("{} {answer}", self.the(steed)));
    }

    /// Takes a point of tameness from a steed.
    pub(crate) fn try_patience(&mut self, steed: Actor) {
        self.change_bond(steed, |pet| pet.tameness = pet.tameness.saturating_sub(1));
        if self.bond(steed).is_some_and(|pet| pet.tameness == 0) {
            self.set_attitude(steed, Attitude::Peaceful);
        }
    }

    /// Once a turn: the rider learns, a gallop tires, and a steed that has ceased to be one is left.
    pub(crate) fn ride_on(&mut self) {
        let (has_moved, Some(ride)) = (self.hero.moved, &mut self.hero.ride) else { return };
        ride.steps = (ride.steps + u8::from(has_moved)) % STEPS_PER_PRACTICE;
        let Ride { steed, steps, gallop } = *ride;
        ride.gallop = gallop.saturating_sub(1);
        if gallop == 1 {
            self.say(format!("{} stops galloping.", self.the(steed)));
        }
        if has_moved && steps == 0 {
            self.practise(Skill::Riding, 1);
        }
        if !self[steed].is_tame() || self.has(HERO, Property::Conflict) && !self.resists_magic(steed, 5) {
            self.dismount(Dismount::Thrown);
        } else if !self.can_ride(steed) {
            self.dismount(Dismount::Unfit);
        } else if self.equipped(steed, Slot::Saddle).is_none() {
            self.dismount(Dismount::Fell);
        }
    }

    /// A charge with a lance: the extra damage, if it is driven home. Once in a long while the lance breaks.
    pub(crate) fn joust(&mut self, lance: ItemId, target: Actor) -> Option<i32> {
        let is_steady = self[HERO].properties.active().is_disjoint(Property::Fumbling | Property::Stunned);
        let is_charge = self.steed().is_some() && self.def(lance).skill() == Some(Skill::Lance) && is_steady;
        let skill = self.skill_level(Skill::Lance).max(SkillLevel::Unskilled) as i32;
        let roll = is_charge.then(|| self.rng.below(5)).filter(|&roll| roll < skill)?;
        self.say(format!("You joust {}!", self.the(target)));
        if roll == 0
            && self.lucky_roll(50) == 49
            && !self.species(target).is(Trait::Unsolid)
            && !self.withstands(lance, 0, 100)
        {
            self.say(format!("{} on impact!", self.owned_item(lance).does("shatter")));
            self.use_up(lance);
        }
        self.grant(target, Property::Stunned);
        self[target].movement = 0;
        Some(self.rng.dice(2, 10))
    }
}
