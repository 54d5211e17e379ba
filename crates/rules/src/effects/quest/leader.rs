//! Audiences with the leader, who tests the hero, sends them on or away, and thanks them.

use crate::prelude::*;

/// One who has been found unworthy this often is banished the next time.
const PATIENCE: u8 = 7;

impl Game<'_> {
    /// The leader is beside the hero, who may be on another level after this. Away from home it keeps its peace.
    pub(crate) fn accost_as_leader(&mut self, leader: Actor) {
        if self[leader].is_hostile() {
            self.reach(QuestStep::AngeredLeader);
            self[leader].status -= Status::Meditating;
        }
        if !self.is_on(LandmarkId::HOME) {
            return;
        }
        self.interrupt();
        if self.has_reached(QuestStep::AngeredLeader) {
            self.cast_out(Cue::Banishment)
        } else {
            self.hold_audience(leader)
        }
    }

    pub(super) fn hold_audience(&mut self, leader: Actor) {
        if self[leader].is_hostile() {
            self.say(format!("{} is past listening to you.", self.the(leader)));
        } else if self.has_reached(QuestStep::Thanked) {
            if self.bears_the_amulet() { self.give_thanks(None) } else { self.recount(Cue::Afterwards) }
        } else if let Some(artifact) = self.carried_quest_artifact() {
            self.give_thanks(Some(artifact));
        } else if self.has_reached(QuestStep::Assigned) {
            self.recount(Cue::Encouragement);
        } else {
            let is_first = self.reach(QuestStep::MetLeader);
            self.recount(if is_first { Cue::Welcome } else { Cue::WelcomeAgain });
            if self.is_on(LandmarkId::HOME) {
                self.examine_candidate();
            }
        }
    }

    fn examine_candidate(&mut self) {
        if self.hero_level() < QUEST_LEVEL.into() {
            return self.reject(Cue::TooGreen);
        }
        if self.is_wizard() {
            self.disclose_standing();
        }
        if self.own_alignment() != self.first_alignment() {
            self.cast_out(Cue::Converted);
        } else if self.is_worthy_of_quest() {
            self.recount(Cue::Assignment);
            self.exercise(Attribute::Wisdom);
            self.reach(QuestStep::Assigned);
        } else if self.hero.quest.rejections >= PATIENCE {
            self.recount(Cue::Unworthy);
            self.cast_out(Cue::Banishment);
        } else {
            self.hero.quest.rejections += 1;
            self.reject(Cue::Unworthy);
        }
    }

    /// A wizard is told what is wanting, and may have a poor record mended.
    fn disclose_standing(&mut self) {
        let (first, record) = (self.first_alignment(), self.hero.piety.record);
        if self.hero.alignment != first {
            self.say(format!("You are currently {} instead of {}.", self.hero.alignment.name(), first.name()));
        } else if self.own_alignment() != first {
            self.say("You have converted.");
        } else if record < QUEST_RECORD {
            self.say(format!("You are currently {record} and require {QUEST_RECORD}."));
            if self.confirm("adjust?") {
                self.hero.piety.record = QUEST_RECORD;
            }
        }
    }

    fn reject(&mut self, reason: Cue) {
        self.recount(reason);
        self.exercise(Attribute::Wisdom);
        self.expel();
    }

    fn expel(&mut self) {
        if let Some(entrance) = self.quest_entrance() {
            self.go_to_level(entrance, Arrival::Portal);
        }
    }

    /// Both ends of the portal close for good.
    fn cast_out(&mut self, reason: Cue) {
        self.recount(reason);
        self.reach(QuestStep::Banished);
        let home = self.level.id;
        self.close_portal_to(self.quest_entrance());
        self.expel();
        self.close_portal_to(Some(home));
    }

    fn close_portal_to(&mut self, level: Option<LevelId>) {
        while let Some(portal) = level.and_then(|level| self.portal_to(level)) {
            self.remove_trap(portal);
        }
    }

    /// The leader tells the hero all about the artifact, and about the real Amulet.
    fn give_thanks(&mut self, artifact: Option<ItemId>) {
        let is_first = self.reach(QuestStep::Thanked);
        if let Some(amulet) = self.find_held(Holder::Pack(HERO), ItemKind::AMULET_OF_YENDOR) {
            self.recount(Cue::Amulet);
            self.identify(amulet);
        } else {
            self.recount(if is_first { Cue::Thanks } else { Cue::ThanksAgain });
            if self.find_held(Holder::Pack(HERO), ItemKind::BELL_OF_OPENING).is_none() {
                self.recount(Cue::BellMissing);
            }
        }
        if let Some(artifact) = artifact {
            self.reach(QuestStep::Completed);
            self.identify(artifact);
        }
    }

    /// The artifact is thrown to the leader, whom it never hurts. An angry one keeps it.
    pub(crate) fn present_artifact(&mut self, artifact: ItemId, leader: Actor) {
        self.rouse(leader);
        if self[leader].is_inert() {
            return;
        }
        self.say(format!("{} catches {}.", self.the(leader), self.the_item(artifact)));
        if self[leader].is_hostile() {
            self.give(leader, artifact);
            return;
        }
        self.give_thanks(Some(artifact));
        let returns = if self[leader].pos.is_beside(self.hero_pos()) { "hands" } else { "tosses" };
        self.say(format!("{} {returns} {} back to you.", self.the(leader), self.the_item(artifact)));
        self.give(HERO, artifact);
    }

    /// The hero has angered the leader, and so every guardian on the level.
    pub(crate) fn anger_guardians(&mut self) {
        let species = self.role().guardian;
        let is_loyal = |&it: &Actor| self[it].species == species && self[it].attitude == Attitude::Peaceful;
        let guardians: Vec<Actor> = self.monsters().filter(is_loyal).collect();
        guardians.iter().for_each(|&guardian| self.set_attitude(guardian, Attitude::Hostile));
        let name = &self.content.species[species].name;
        match guardians.iter().filter(|&&guardian| self.can_see(guardian)).count() {
            _ if self.has(HERO, Property::Hallucinating) => {}
            0 => {}
            1 => self.say(format!("The {name} appears to be angry too...")),
            _ => self.say(format!("The {} appear to be angry too...", plural(name))),
        }
    }
}
