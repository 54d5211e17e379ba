//! The hero's quest: the call, the leader, the nemesis and the artifact.

mod arrivals;
mod leader;
mod nemesis;

use crate::prelude::*;

const PAGE_WIDTH: usize = 76;
const RESCUE_IS_WORTH: i32 = 3;

impl Game<'_> {
    /// Returns whether it is news.
    fn reach(&mut self, step: QuestStep) -> bool {
        self.hero.quest.reached.insert(step)
    }

    fn recount(&mut self, cue: Cue) {
        let Some(speeches) = self.content.quests.part(self.hero.role, |quest| quest.text.get(&cue)) else { return };
        let speech = self.random_line(&speeches.0);
        let words = self.quest_words(speech.trim());
        if cue.is_remark() {
            self.say(format!("\"{words}\""));
        } else if !speech.contains('\n') {
            self.say(words);
        } else if !self.is_over() {
            let paragraphs = words.split("\n\n").map(|paragraph| wrapped(&paragraph.replace('\n', " "), PAGE_WIDTH));
            self.show_lines(paragraphs.collect::<Vec<_>>().join(&String::new()));
        }
    }

    /// The hero chats to a monster. Returns whether it has a part in the quest, and so has answered.
    pub(crate) fn chat_about_quest(&mut self, monster: Actor) -> bool {
        if self.is_leader(monster) {
            self.hold_audience(monster);
        } else if self.is_nemesis(monster) {
            self.reach(QuestStep::MetNemesis);
            self.recount(Cue::Taunt);
        } else if self[monster].species == self.role().guardian {
            let has_won = self.has_reached(QuestStep::SlewNemesis) && self.carried_quest_artifact().is_some();
            self.recount(if has_won { Cue::GuardianAfter } else { Cue::Guardian });
        } else {
            return false;
        }
        true
    }

    /// One that keeps still until the hero is beside it finds them there. The hero may be on another level after this.
    pub(crate) fn receive_visitor(&mut self, monster: Actor) {
        if self.is_leader(monster) {
            return self.accost_as_leader(monster);
        }
        self[monster].status -= Status::Meditating;
        if self[monster].species == SpeciesId::PRISONER {
            self.report(monster, |prisoner| format!("{prisoner} speaks:"));
            self.say("\"I'm finally free!\"");
            self.set_attitude(monster, Attitude::Peaceful);
            self.adjust_record(RESCUE_IS_WORTH);
            self.anger_the_watch();
        }
    }

    /// An artifact has come into the hero's pack.
    pub(super) fn notice_prize(&mut self, artifact: ItemId) {
        if self.is_own_quest_artifact(artifact) && self.reach(QuestStep::HeldArtifact) {
            self.learn(artifact, Known::Appearance);
            self.recount(Cue::Prize);
            self.exercise(Attribute::Wisdom);
        }
    }

    pub(super) fn note_death_for_quest(&mut self, victim: Actor) {
        if self.is_leader(victim) {
            self.reach(QuestStep::LostLeader);
        } else if self.is_nemesis(victim) && self.reach(QuestStep::SlewNemesis) {
            self.recount(Cue::Victory);
        }
    }
}
