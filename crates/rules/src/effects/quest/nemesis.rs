//! What the nemesis has to say.

use crate::prelude::*;

const TAUNTS: Chance = Chance::one_in(5);

impl Game<'_> {
    /// The nemesis ends its action beside the hero, having begun it at `from`. It makes a speech on coming up, until it
    /// tires of them, and only jeers in the thick of the fight.
    pub(crate) fn accost_as_nemesis(&mut self, from: Pos) {
        let has_come_up = !from.is_beside(self.hero_pos());
        let is_first = has_come_up && self.reach(QuestStep::MetNemesis);
        let earlier = has_come_up.then(|| self.count_confrontation());
        let cue = match earlier {
            Some(_) if self.carried_quest_artifact().is_some() => Cue::Demand,
            Some(_) if is_first => Cue::Challenge,
            Some(..4) => Cue::ChallengeAgain,
            Some(..7) => Cue::ChallengeOften,
            _ if self.rng.happens(TAUNTS) => Cue::Taunt,
            _ => return,
        };
        self.recount(cue);
    }

    /// Returns how many there were before.
    pub(super) fn count_confrontation(&mut self) -> u8 {
        let earlier = self.hero.quest.confrontations;
        self.hero.quest.confrontations = earlier.saturating_add(1);
        earlier
    }
}
