//! Luck, and the hero's record with their alignment.

use crate::prelude::*;

/// How strongly one who has taken a vow leans toward law or chaos.
const DEVOTEES_ZEAL: i32 = 5;

impl Game<'_> {
    pub(crate) fn change_luck(&mut self, change: i32) {
        self.hero.luck = (self.hero.luck + change).clamp(-LUCK_LIMIT, LUCK_LIMIT);
    }

    /// From 0 to `bound` − 1, and the lower the luckier the hero is.
    pub(crate) fn lucky_roll(&mut self, bound: i32) -> i32 {
        let luck = self.luck();
        let nudge = if bound <= 15 { (luck.abs() + 1) / 3 * luck.signum() } else { luck };
        let roll = self.rng.below(bound);
        if nudge != 0 && !self.rng.one_in(37 + nudge.abs()) { (roll - nudge).clamp(0, bound - 1) } else { roll }
    }

    /// Virtue can only be stored up slowly.
    pub(crate) fn adjust_record(&mut self, change: i32) {
        let (record, limit) = (self.hero.piety.record, self.record_limit());
        self.hero.piety.record = if change > 0 { (record + change).min(limit) } else { record + change };
    }

    pub(super) fn record_limit(&self) -> i32 {
        10 + self.turn as i32 / 200
    }

    /// What the gods make of the hero's killing this monster.
    pub(super) fn judge_kill(&mut self, victim: Actor) {
        let (monster, species) = (self[victim], self.species(victim));
        let worth = self.alignment_worth(victim);
        let is_murder = species.is(Trait::Human)
            && species.traits.is_disjoint(Trait::AlwaysHostile | Trait::Adventurer)
            && !self.is_nemesis(victim)
            && worth <= 0;
        if is_murder && self.hero.alignment != Alignment::Chaotic {
            self.revoke(HERO, Property::Telepathy);
            self.change_luck(-2);
            self.say("You murderer!");
        }
        if monster.is_tame() || !monster.is_hostile() && self.rng.one_in(2) {
            self.change_luck(-1);
        }
        if species.is(Trait::KeepsOutOfLine) && self.allegiance(victim) == self.hero.alignment {
            self.change_luck(-5);
            self.say("You feel guilty...");
        }
        if self.is_leader(victim) {
            self.adjust_record(-(self.hero.piety.record + self.record_limit() / 2));
            let probably = if self.has_reached(QuestStep::Completed) { "probably " } else { "" };
            self.say(format!("That was {probably}a bad idea..."));
        } else if species.voice == Voice::Nemesis || self.is_nemesis(victim) {
            self.adjust_record(self.record_limit() / 4);
        } else if species.voice == Voice::Guardian {
            self.adjust_record(-self.record_limit() / 8);
            self.say(self.sober_or("That was probably a bad idea...", "Whoopsie-daisy!"));
        } else if let Some(vow) = monster.vow.filter(|_| monster.mind.post.is_some()) {
            self.judge_priests_death(vow.god);
        } else if monster.is_tame() {
            self.adjust_record(-15);
            self.hear(self.sober_or("the rumble of distant thunder...", "the studio audience applaud!"));
        } else if !monster.is_hostile() {
            self.adjust_record(-5);
        }
        self.adjust_record(worth);
    }

    fn judge_priests_death(&mut self, god: Alignment) {
        if god == self.hero.alignment {
            self.adjust_record(-2);
            self.forfeit_protection();
        } else {
            self.adjust_record(2);
        }
    }

    fn alignment_worth(&self, victim: Actor) -> i32 {
        let species = self.species(victim);
        let was_peaceful = self[victim].is(Status::BornPeaceful) || self[victim].is_tame();
        let side = self.allegiance(victim);
        let leaning = self[victim].vow.map_or(species.alignment.into(), |vow| DEVOTEES_ZEAL * vow.god.sign());
        let (zeal, coaligned) = (leaning.abs(), side == self.hero.alignment);
        match side {
            _ if species.voice == Voice::Leader && !self.is_nemesis(victim) => -20,
            Alignment::Unaligned if was_peaceful => 0,
            Alignment::Unaligned => 20,
            _ if species.is(Trait::AlwaysPeaceful) => zeal.max(5) * if was_peaceful { -3 } else { 3 },
            _ if species.is(Trait::AlwaysHostile) => zeal.max(5) * i32::from(!coaligned),
            _ if coaligned => zeal.max(3) * if was_peaceful { -3 } else { 1 },
            _ => zeal,
        }
    }
}
