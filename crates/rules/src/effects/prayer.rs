//! Prayer and sacrifice: what the hero's god will put right, and when.

use crate::prelude::*;

const PRAYER_TURNS: i32 = 3;
/// The prayer timeout at or below which a god will hear of a major trouble.
const URGENT_TIMEOUT: i32 = 200;
const USUAL_TIMEOUT: i32 = 350;
const FRESH_FOR: Turn = 50;
/// The worth of the greatest sacrifice.
const BEST_OFFERING: i32 = 24;
const DEADLY: [(Property, &str); 5] = [
    (Property::Stoning, "You feel more limber."),
    (Property::Sliming, "The slime disappears."),
    (Property::Strangled, "You can breathe again."),
    (Property::Sick, "You feel better."),
    (Property::FoodPoisoned, "You feel better."),
];

impl Game<'_> {
    pub(crate) fn begin_prayer(&mut self) {
        self.hero.record.breaches[Conduct::Atheist] += 1;
        self.say(format!("You begin praying to {}.", self.god_of(self.hero.alignment)));
        if self.is_wizard() && self.confirm("Force the gods to be pleased?") {
            let piety = &mut self.hero.piety;
            (piety.prayer_timeout, piety.anger, piety.record) = (0, 0, piety.record.max(1));
            self.hero.luck = self.hero.luck.max(0);
        }
        self.make_helpless(PRAYER_TURNS, Helplessness::Praying);
        if self.is_timely() && self.is_in_favor() {
            self.say("You are surrounded by a shimmering light.");
            self.grant(HERO, Property::Invulnerable);
        }
    }

    pub(crate) fn finish_prayer(&mut self) {
        self.say("You finish your prayer.");
        let was_heard = self.has(HERO, Property::Invulnerable);
        self.revoke(HERO, Property::Invulnerable);
        if was_heard {
            return self.answer_prayer();
        }
        if !self.is_timely() {
            self.change_luck(-3);
            self.hero.piety.anger += 1;
        }
        self.incur_wrath();
    }

    fn is_timely(&self) -> bool {
        self.hero.piety.prayer_timeout
            <= if self.is_in_major_trouble() {
                URGENT_TIMEOUT
            } else if self.fetters().is_some() {
                URGENT_TIMEOUT / 2
            } else {
                0
            }
    }

    fn is_in_favor(&self) -> bool {
        self.luck() >= 0 && self.hero.piety.anger == 0 && self.hero.piety.record >= 0
    }

    fn is_in_major_trouble(&self) -> bool {
        self.hero.hunger >= Hunger::Weak || self.is_badly_hurt() || DEADLY.iter().any(|&(ill, _)| self.has(HERO, ill))
    }

    fn is_badly_hurt(&self) -> bool {
        let (hero, level) = (&self[HERO], self.hero_level());
        let share = [5, 5, 6, 6, 7, 7, 8, 8, 9][(level as usize + 2) / 4];
        hero.hp <= 5 || hero.hp * share <= hero.max_hp.min(15 * level)
    }

    /// It takes a good record, nothing worse to see to, and either luck or an altar.
    fn stoops_to_small_troubles(&mut self) -> bool {
        let favor = self.luck() + 2 + i32::from(matches!(self.terrain(self.hero_pos()), Terrain::Altar(_)));
        !self.is_in_major_trouble() && self.hero.piety.record >= 4 && self.rng.die(favor) >= 3
    }

    fn answer_prayer(&mut self) {
        let mood = match self.hero.piety.record {
            14.. => "well-pleased",
            4.. => "pleased",
            _ => "satisfied",
        };
        self.say(format!("You feel that {} is {mood}.", self.god_of(self.hero.alignment)));
        if self.stoops_to_small_troubles() && self.unpunish() {
            self.say("Your chain disappears.");
        }
        for (ill, relief) in DEADLY {
            if self.has(HERO, ill) {
                let cause = self.worn(HERO).find(|&item| self.def(item).confers == Some(ill));
                cause.into_iter().for_each(|item| self.destroy(item));
                self.set_timeout(HERO, ill, 0);
                self.say(relief);
            }
        }
        if self.hero.hunger >= Hunger::Weak {
            self.say("Your stomach feels content.");
            self.change_nutrition(900 - self.hero.nutrition);
        }
        if self.is_badly_hurt() {
            self.say("You feel much better.");
            let boost = if self[HERO].max_hp < 5 * self.hero_level() + 11 { self.rng.die(5) } else { 0 };
            self[HERO].max_hp = (self[HERO].max_hp + boost).max(6);
            self[HERO].hp = self[HERO].max_hp;
        }
        self.restart_prayer_timeout(USUAL_TIMEOUT);
    }

    fn incur_wrath(&mut self) {
        let (god, severity) =
            (self.god_of(self.hero.alignment), (3 * self.hero.piety.anger - self.luck().min(0)).clamp(1, 15));
        self.hero.piety.protection = 0;
        let wrath = self.rng.below(severity);
        if wrath < 2 {
            self.say(format!("You feel that {god} is displeased."));
        } else if let 4 | 5 = wrath {
            self.say(format!("The voice of {god} booms out: \"Thou hast angered me.\""));
            if !self.is_blind(HERO) && !self.has(HERO, Property::MagicResistance) {
                self.say("A black glow surrounds you.");
            }
            self.curse_pack();
        } else {
            self.say(format!("The voice of {god} booms out: \"Thou must relearn thy lessons!\""));
            self.adjust_attribute(Attribute::Wisdom, -1);
            self.lose_level(None);
        }
        self.restart_prayer_timeout(300);
    }

    fn restart_prayer_timeout(&mut self, typical: i32) {
        let limit = self.streak_limit();
        self.hero.piety.prayer_timeout = self.rng.wildly_around(typical, limit);
    }

    /// A fresh corpse calms the hero's god, or shortens the wait to pray, or else brings a gift or luck.
    pub(crate) fn sacrifice(&mut self, corpse: ItemId, altar: Alignment) {
        self.hero.record.breaches[Conduct::Atheist] += 1;
        let body = self[corpse].species.map(|body| &self.world.content.species[body]);
        let Some(body) = body.filter(|_| self.turn <= self[corpse].made + FRESH_FOR) else {
            return self.say("Nothing happens.");
        };
        let (worth, god) = (i32::from(body.difficulty) + 1, self.god_of(self.hero.alignment));
        let how = if self.hero.alignment == Alignment::Lawful { "flash of light" } else { "burst of flame" };
        self.say(format!("Your sacrifice is consumed in a {how}!"));
        self.use_up(corpse);
        let piety = self.hero.piety;
        if altar != self.hero.alignment {
            self.say(format!("You sense a conflict between {god} and {}.", self.god_of(altar)));
            self.change_luck(-1);
        } else if piety.anger > 0 {
            self.hero.piety.anger = (piety.anger - worth * 3 / BEST_OFFERING).max(0);
            let is_calmer = self.hero.piety.anger < piety.anger;
            self.say(if is_calmer {
                format!("{god} seems mollified.")
            } else {
                "You have a feeling of inadequacy.".to_owned()
            });
        } else if piety.prayer_timeout > 0 {
            self.hero.piety.prayer_timeout = (piety.prayer_timeout - worth * 300 / BEST_OFFERING).max(0);
            let is_over = self.hero.piety.prayer_timeout == 0;
            self.say(if is_over { "You have a feeling of reconciliation." } else { "You have a hopeful feeling." });
        } else if !self.bestow_gift()
            && let luck @ 1.. = worth * 10 / (2 * BEST_OFFERING)
        {
            self.change_luck(luck);
            self.say("You glimpse a four-leaf clover at your feet.");
        }
    }
}
