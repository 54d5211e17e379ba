//! Monsters being woken, angered, frightened and found out.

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
        self.wake_near(self.hero_pos(), 20 * self.hero_level());
    }

    /// Wakes every monster on the level, and frees one in five of those that cannot move.
    pub(crate) fn aggravate_monsters(&mut self) {
        self.wake_near(self.hero_pos(), i32::MAX);
        for monster in self.monsters().collect::<Vec<_>>() {
            if self.rng.one_in(5) {
                self[monster].mind.frozen = 0;
            }
        }
    }

    /// Brings a mimic or a hider into the open; returns whether it was one.
    pub(crate) fn unmask(&mut self, monster: Actor) -> bool {
        let creature = &mut self[monster];
        let was_hiding = creature.disguise.take().is_some() | creature.status.remove(Status::Hidden);
        if was_hiding {
            self.touch_creature(monster);
        }
        was_hiding
    }

    pub(crate) fn rouse(&mut self, monster: Actor) {
        self[monster].status -= Status::Asleep | Status::Waiting | Status::Meditating;
        self[monster].mind.eating = 0;
        self.unmask(monster);
    }

    /// The hero has done something hostile to this monster.
    pub(crate) fn provoke(&mut self, monster: Actor) {
        if monster == HERO || !self.is_alive(monster) {
            return;
        }
        self.rouse(monster);
        if self[monster].attitude != Attitude::Peaceful {
            return;
        }
        self.set_attitude(monster, Attitude::Hostile);
        self.adjust_record(-1);
        if self.species(monster).is(Trait::Humanoid) {
            self.report(monster, |monster| format!("{monster} gets angry!"));
        }
    }

    pub(crate) fn set_attitude(&mut self, monster: Actor, attitude: Attitude) {
        self[monster].attitude = attitude;
        if !self[monster].is_tame() {
            self.slip_leash(monster);
        }
        self.touch_creature(monster);
    }

    /// A pet that the hero hurts grows wilder.
    pub(crate) fn mistreat(&mut self, monster: Actor) {
        let Attitude::Tame(pet) = self[monster].attitude else { return };
        let tameness = pet.tameness.saturating_sub(1);
        self.set_attitude(
            monster,
            if tameness == 0 { Attitude::Peaceful } else { Attitude::Tame(Pet { tameness, ..pet }) },
        );
        let cry = match self.species(monster).voice {
            Voice::Mew => "yowls",
            Voice::Bark | Voice::Growl => "yelps",
            Voice::Roar => "snarls",
            Voice::Squeak => "squeals",
            Voice::Squawk => "screaks",
            _ => return,
        };
        self.say(format!("{} {cry}!", self.the(monster)));
    }

    /// For that many turns, or with 0 until it takes heart.
    pub(crate) fn put_to_flight(&mut self, monster: Actor, turns: i32) {
        if self.hero.held_by == Some(monster) {
            self.hero.held_by = None;
            self.say("You get released!");
        }
        if self[monster].status.insert(Status::Fleeing) {
            self[monster].mind.fleeing = if turns == 0 { 0 } else { turns.clamp(2, 127) as u8 };
            self[monster].mind.trail = Default::default();
        }
    }

    /// Like `put_to_flight`, for a fright that shows.
    pub(crate) fn frighten(&mut self, monster: Actor, turns: i32) {
        if !self[monster].is(Status::Fleeing) && self[monster].disguise.is_none() {
            let can_run = self[monster].mind.frozen == 0 && self.species(monster).speed > 0;
            self.report(monster, |monster| {
                format!("{monster} {}.", if can_run { "turns to flee" } else { "seems to flinch" })
            });
        }
        self.put_to_flight(monster, turns);
    }

    /// Whether a monster dreads a square: it has a scroll of scare monster, or the hero stands on Elbereth.
    pub(crate) fn is_scary(&self, pos: Pos, monster: Actor) -> bool {
        let species = self.species(monster);
        let is_warded = || {
            let respects_it = species.class != MonsterClass::Human && self[monster].species != SpeciesId::MINOTAUR;
            pos == self.hero_pos()
                && respects_it
                && self[monster].is_hostile()
                && !self.is_blind(monster)
                && self.level.engraving_at(pos).is_some_and(|engraving| engraving.text.eq_ignore_ascii_case("Elbereth"))
        };
        let is_fearless =
            species.class == MonsterClass::Angel || species.voice == Voice::Rider || self[monster].mind.post.is_some();
        !is_fearless && (self.find_held(Holder::Floor(pos), ItemKind::SCROLL_OF_SCARE_MONSTER).is_some() || is_warded())
    }

    /// A hostile monster that the hero can see coming.
    pub(crate) fn is_threat(&self, monster: Actor) -> bool {
        self.is_present(monster)
            && self[monster].is_hostile()
            && self[monster].pos.distance_squared(self.hero_pos()) <= ALARMING_DISTANCE_SQUARED
            && self.in_line_of_sight(self[monster].pos)
            && !self[monster].is_inert()
            && self.can_attack(monster)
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
