//! What the hero senses on reaching the quest's portal, and each of its landmarks.

use crate::prelude::*;

/// The home level's welcome cools after this many rejections.
const DISGRACE: u8 = 3;

impl Game<'_> {
    pub(crate) fn narrate_arrival(&mut self, from: LevelId) {
        if self.has_reached(QuestStep::Completed) {
            return;
        }
        let here = self.level.id;
        let is_inward = from.branch != here.branch || from.number < here.number;
        let is_won = self.has_reached(QuestStep::SlewNemesis);
        let cue = match self.dungeon.landmark_at(here) {
            Some(LandmarkId::HOME) => self.homecoming(is_inward),
            Some(LandmarkId::LOCATE) if !is_won => {
                let is_first = self.reach(QuestStep::Located);
                is_inward.then_some(if is_first { Cue::Locate } else { Cue::LocateAgain })
            }
            Some(LandmarkId::GOAL) if !is_won => Some(self.entry_to_lair()),
            _ if self.quest_entrance() == Some(here) && from.branch != BranchId::QUEST => self.leaders_call(),
            _ => None,
        };
        cue.into_iter().for_each(|cue| self.recount(cue));
    }

    pub(super) fn quest_entrance(&self) -> Option<LevelId> {
        self.dungeon.extent(BranchId::QUEST).entrance
    }

    fn leaders_call(&mut self) -> Option<Cue> {
        if self.has_reached(QuestStep::Banished) || self.has_reached(QuestStep::LostLeader) {
            return None;
        }
        Some(if self.reach(QuestStep::Called) { Cue::Call } else { Cue::Reminder })
    }

    fn homecoming(&mut self, is_inward: bool) -> Option<Cue> {
        if self.reach(QuestStep::CameHome) {
            return Some(Cue::Home);
        }
        is_inward.then_some(if self.hero.quest.rejections < DISGRACE { Cue::HomeAgain } else { Cue::HomeInDisgrace })
    }

    fn entry_to_lair(&mut self) -> Cue {
        let is_here = self.all_items().any(|item| self.is_own_quest_artifact(item));
        match self.count_confrontation() {
            0 => Cue::Goal,
            _ if is_here && self.carried_quest_artifact().is_none() => Cue::GoalAgain,
            _ => Cue::GoalEmptied,
        }
    }
}
