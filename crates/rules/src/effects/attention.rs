//! Monsters being woken and noticed, and their attitude to the hero.

use crate::prelude::*;

const ALARMING_DISTANCE_SQUARED: i32 = 81;

impl Game<'_> {
    /// A noise wakes those within a squared distance of it.
    pub(crate) fn wake_near(&mut self, pos: Pos, distance_squared: i32) {
        for index in 0..self.roster().len() {
            let monster = self.roster()[index];
            if self[monster].pos.distance_squared(pos) < distance_squared {
                self[monster].status -= Status::Asleep;
                if !self.species(monster).is_unique() {
                    self[monster].status -= Status::Waiting;
                }
            }
        }
    }

    /// The racket of kicking or bashing, which carries further the more experienced the hero is.
    pub(crate) fn make_noise(&mut self) {
        let reach = 20 * self.hero_level();
        self.wake_near(self.hero_pos(), reach);
        self.call_pets(reach);
    }

    /// Wakes every monster on the level, and frees one in five of those that cannot move.
    pub(crate) fn aggravate_monsters(&mut self) {
        for index in 0..self.roster().len() {
            let monster = self.roster()[index];
            self[monster].status -= Status::Asleep | Status::Waiting;
            if self[monster].mind.frozen > 0 && self.rng.one_in(5) {
                self[monster].mind.frozen = 0;
            }
        }
    }

    pub(crate) fn rouse(&mut self, monster: Actor) {
        self[monster].status -= Status::Asleep | Status::Waiting | Status::Meditating;
        self[monster].mind.eating = 0;
        self.unmask(monster);
    }

    pub(crate) fn set_attitude(&mut self, monster: Actor, attitude: Attitude) {
        let was = std::mem::replace(&mut self[monster].attitude, attitude);
        if self[monster].is(Status::Staff) && (was, attitude) == (Attitude::Peaceful, Attitude::Hostile) {
            self.close_ranks();
        }
        if !self[monster].is_tame() {
            self.slip_leash(monster);
        }
        self.touch_creature(monster);
    }

    /// A hostile monster that the hero can see coming.
    pub(crate) fn is_threat(&self, monster: Actor) -> bool {
        self.is_present(monster)
            && self[monster].is_hostile()
            && self[monster].pos.distance_squared(self.hero_pos()) <= ALARMING_DISTANCE_SQUARED
            && self.in_line_of_sight(self[monster].pos)
            && !self[monster].is_inert()
            && self.species(monster).has_habit(Habit::Fights)
            && self.can_spot(monster)
            && !self.is_scary(self.hero_pos(), monster)
    }

    /// A hero who is warned of a monster hiding beside them finds it.
    pub(crate) fn sense_lurkers(&mut self) {
        for pos in self.hero_pos().neighbours() {
            if let Some(lurker) =
                self.monster_at(pos).filter(|&it| self[it].is(Status::Hidden) && self.warning_of(it).is_some())
            {
                self.say(format!(
                    "Your danger sense causes you to take a second {}.",
                    self.seen_or("look close by", "grope around")
                ));
                self.unmask(lurker);
                self.mark_if_unseen(lurker);
                self.say(format!("You find {}.", self.a(lurker)));
            }
        }
    }

    /// Marks the square of a monster that the hero has noticed but cannot spot.
    pub(crate) fn mark_if_unseen(&mut self, monster: Actor) {
        if !self.can_spot(monster) && self.is_present(monster) {
            let pos = self[monster].pos;
            self.remember(pos, Glyph::Unseen);
        }
    }
}
