//! Peaceful monsters turning on the hero, and how those who look on take it.

use crate::prelude::*;

const HYPOCRISY: i32 = 5;
const ONLOOKER_EXCLAIMS: Chance = Chance::one_in(5);
const EXCLAMATIONS: [&str; 5] = ["Gasp!", "Uh-oh.", "Oh my!", "What?", "Why?"];
const KIN_REACTS: Chance = Chance::one_in(3);
const KIN_GROWLS: Chance = Chance::one_in(4);
const KIN_FLEES: Chance = Chance::new(5, 6);

impl Game<'_> {
    /// The hero has attacked this monster.
    pub(crate) fn provoke(&mut self, monster: Actor) {
        if monster == HERO || !self.is_alive(monster) {
            return;
        }
        self.rouse(monster);
        if self[monster].guise.is_some() {
            self.unmask(monster);
        }
        if self.stands_on_elbereth() && (!self[monster].is_hostile() || self.is_scary(self.hero_pos(), monster)) {
            self.profane_ward();
        }
        let keeps_order = self.species(monster).is(Trait::Watch) || self[monster].mind.post.is_some();
        let alarms_the_watch = keeps_order && self[monster].attitude == Attitude::Peaceful;
        self.anger(monster);
        if self[monster].keeper.is_some() && !self.shop_kept_by(monster).is_some_and(|shop| self.is_visiting(shop)) {
            self.set_in_pursuit(monster, 0);
        }
        if alarms_the_watch {
            self.anger_the_watch();
        }
    }

    fn profane_ward(&mut self) {
        self.say("You feel like a hypocrite.");
        let penalty = if self.hero.piety.record > HYPOCRISY { HYPOCRISY } else { self.rng.die(HYPOCRISY) };
        self.adjust_record(-penalty);
        if !self.is_blind(HERO) {
            self.say("The engraving beneath you fades.");
        }
        self.erase_engraving(self.hero_pos());
    }

    /// The hero has given a peaceful monster cause to be so no longer.
    pub(crate) fn anger(&mut self, monster: Actor) {
        if self[monster].attitude != Attitude::Peaceful {
            return;
        }
        self.rouse(monster);
        self.set_attitude(monster, Attitude::Hostile);
        self.adjust_record(match self[monster].vow.filter(|_| self[monster].mind.post.is_some()) {
            Some(priest) if priest.god == self.hero.alignment => -5,
            Some(_) => 2,
            None => -1,
        });
        let is_in_view = self.in_line_of_sight(self[monster].pos);
        if is_in_view && self.species(monster).is(Trait::Humanoid) {
            self.say(format!("{} gets angry!", self.the(monster)));
        } else if is_in_view && self.settings.verbose {
            self.growl(monster);
        }
        if self.is_leader(monster) {
            self.anger_guardians();
        }
        for index in 0..self.roster().len() {
            let onlooker = self.roster()[index];
            if self.is_onlooker(onlooker) {
                self.react_to_outrage(onlooker, monster);
            }
        }
    }

    fn is_onlooker(&self, monster: Actor) -> bool {
        let creature = &self[monster];
        !creature.is_hostile()
            && self.is_alive(monster)
            && self.in_line_of_sight(creature.pos)
            && !creature.is(Status::Asleep)
            && !self.species(monster).is(Trait::Mindless)
            && self.has_eyes_on_hero(monster)
    }

    fn react_to_outrage(&mut self, onlooker: Actor, victim: Actor) {
        let species = self.species(onlooker);
        if species.is(Trait::Watch) {
            self.overhear_cry("Halt!  You're under arrest!");
            self.anger_the_watch();
        } else if species.is(Trait::Humanoid) {
            self.take_sides(onlooker);
        } else if self.are_kin(self[onlooker].species, self[victim].species) && self.rng.happens(KIN_REACTS) {
            let growls = self.rng.happens(KIN_GROWLS);
            if growls {
                self.growl(onlooker);
            }
            if self.rng.happens(KIN_FLEES) {
                let turns = self.rng.between(15..=39);
                if growls { self.put_to_flight(onlooker, turns) } else { self.frighten(onlooker, turns) }
            }
        }
    }

    /// A humanoid that sees a peaceful monster attacked turns hostile, and if it is weak runs away.
    fn take_sides(&mut self, onlooker: Actor) {
        let exclaims = self.rng.happens(ONLOOKER_EXCLAIMS);
        if exclaims && let Some(cry) = self.rng.pick(&EXCLAMATIONS) {
            self.overhear_cry(cry);
        }
        if self[onlooker].mind.post.is_some() {
            return;
        }
        let flees = i32::from(self.species(onlooker).level) < self.rng.below(10);
        if flees {
            let turns = self.rng.between(25..=74);
            if exclaims { self.put_to_flight(onlooker, turns) } else { self.frighten(onlooker, turns) }
        }
        if !self[onlooker].is_tame() {
            self.set_attitude(onlooker, Attitude::Hostile);
            self.adjust_record(-1);
            if !exclaims && !flees {
                self.say(format!("{} gets angry!", self.the(onlooker)));
            }
        }
    }

    /// Whether they are one species, or one grows up into the other.
    fn are_kin(&self, one: SpeciesId, other: SpeciesId) -> bool {
        // The count bounds a pack whose species grow in a circle.
        const STAGES: usize = 8;
        let life =
            |young| std::iter::successors(Some(young), |&stage| self.content.species[stage].grows_into).take(STAGES);
        life(one).any(|stage| stage == other) || life(other).any(|stage| stage == one)
    }

    fn overhear_cry(&mut self, words: &str) {
        if !self.has(HERO, Property::Deaf) {
            self.say(format!("\"{words}\""));
        }
    }

    /// Every watchman on the level wakes and turns hostile.
    pub(crate) fn anger_the_watch(&mut self) {
        let watch: Vec<Actor> = self.monsters().filter(|&it| self.is_on_watch(it)).collect();
        let count = |is_counted: &dyn Fn(&Creature) -> bool| watch.iter().filter(|&&it| is_counted(&self[it])).count();
        let dozing = count(&Creature::is_inert);
        let in_view = count(&|guard| self.sees(guard.pos));
        let near = count(&|guard| self.sees(guard.pos) && guard.pos.is_beside(self.hero_pos()));
        for &guard in &watch {
            self[guard].status -= Status::Asleep;
            self[guard].mind.frozen = 0;
            self.set_attitude(guard, Attitude::Hostile);
        }
        if watch.is_empty() || self.has(HERO, Property::Deaf) {
            return;
        }
        if dozing > 0 {
            self.say(if dozing == 1 { "The guard wakes up!" } else { "The guards wake up!" });
        }
        self.say(match (near, in_view) {
            (1, _) => "The guard gets angry!",
            (2.., _) => "The guards get angry!",
            (0, 0) => "You hear the shrill sound of a guard's whistle.",
            (0, 1) => "You see an angry guard approaching!",
            (0, _) => "You see angry guards approaching!",
        });
    }
}
