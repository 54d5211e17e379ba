//! Altars that are won for the hero's god, win the hero for theirs, or are profaned.

use crate::prelude::*;

const TIMEOUT_FOR_CONVERTS: i32 = 300;
/// Profaning another's altar takes luck no lower than this.
const INFIDELS_LUCK: i32 = -5;
const CURSE_IS_DOUBLE: Chance = Chance::one_in(20);

impl Game<'_> {
    /// The price of kicking an altar, or of sitting or writing on it.
    pub(crate) fn profane_altar(&mut self, god: Alignment) {
        if god == self.hero.alignment && self.hero.piety.record > -self.rng.below(4) {
            self.proclaim(god, "How darest thou desecrate my altar!");
            self.adjust_attribute(Attribute::Wisdom, -1);
            return self.adjust_record(-1);
        }
        self.say(match self.has(HERO, Property::Deaf) {
            true => format!("Despite your deafness, {} seems to say:", self.god_of(god)),
            false => format!("A voice (could it be {}?) whispers:", self.god_of(god)),
        });
        self.go_on_to_say("Thou shalt pay, infidel!");
        let luck = self.luck();
        if luck > INFIDELS_LUCK && !self.rng.one_in(luck + 6) {
            let loss = 1 + i32::from(self.rng.happens(CURSE_IS_DOUBLE));
            self.change_luck(-loss);
        }
    }

    /// By what has been offered on the altar underfoot.
    pub(super) fn insult_god(&mut self, god: Alignment) {
        if self.is_rivals_high_altar(god) { self.desecrate_high_altar(god) } else { self.offend(god) }
    }

    fn is_rivals_high_altar(&self, god: Alignment) -> bool {
        god != self.hero.alignment && self.is_marked(self.hero_pos(), Mark::HighAltar)
    }

    pub(super) fn desecrate_high_altar(&mut self, god: Alignment) {
        self.say("You feel the air around you grow charged...");
        self.say(format!("Suddenly, you realize that {} has noticed you...", self.god_of(god)));
        self.proclaim(god, "So, mortal!  You dare desecrate my High Temple!");
        self.strike_down(god);
    }

    /// A hero in good standing contends for the altar. One who has strayed changes sides, but only once.
    pub(super) fn sacrifice_to_rival(&mut self, corpse: ItemId, god: Alignment) {
        let is_molochs = god == Alignment::Unaligned;
        if self.is_rivals_high_altar(god) {
            self.desecrate_high_altar(god);
        } else if self.hero.piety.record >= 0 && !(is_molochs && self.is_here(LevelTrait::Hellish)) {
            self.consume_offering(corpse);
            self.contend_for_altar(god);
        } else if !is_molochs && self.own_alignment() == self.first_alignment() {
            self.say(format!("You have a strong feeling that {} is angry...", self.own_god()));
            self.consume_offering(corpse);
            self.change_allegiance(god);
        } else {
            self.say(format!("{} rejects your sacrifice!", self.god_of(god)));
            self.proclaim(god, "Suffer, infidel!");
            self.fall_from_grace(2);
        }
    }

    fn contend_for_altar(&mut self, rival: Alignment) {
        let (altar, own, level) = (self.hero_pos(), self.hero.alignment, self.hero_level());
        self.say(format!("You sense a conflict between {} and {}.", self.own_god(), self.god_of(rival)));
        if self.rng.below(8 + level) <= 5 {
            self.say(format!("Unluckily, you feel the power of {} decrease.", self.own_god()));
            self.change_luck(-1);
            self.abuse(Attribute::Wisdom);
            return self.risk_reprisal(rival, 7 * self.record_limit() / 8);
        }
        self.say(format!("You feel the power of {} increase.", self.own_god()));
        self.exercise(Attribute::Wisdom);
        self.change_luck(1);
        let was_shrine = self.is_shrine(altar);
        self.set_terrain(altar, Terrain::Altar(own));
        if was_shrine {
            self.mark(altar, Mark::Shrine);
        }
        if !self.is_blind(HERO) {
            self.say(format!("The altar glows {}.", ["black", "gray", "white"][(own.sign() + 1) as usize]));
        }
        self.risk_reprisal(rival, 3 * self.record_limit() / 4);
        if self.priest_at_hand().is_some_and(|priest| self.allegiance(priest) != own) {
            self.outrage_priest();
        }
    }

    /// The rival god only troubles with a hero who is seasoned, unlucky, and more zealous than `tolerance`.
    fn risk_reprisal(&mut self, rival: Alignment, tolerance: i32) {
        let (level, record) = (self.hero_level(), self.hero.piety.record);
        if self.lucky_roll(level) > 6
            && record > 0
            && self.rng.die(record) > tolerance
            && let Some(minion) = self.send_minion(rival)
        {
            self.say(format!("The voice of {} booms:", self.god_of(rival)));
            self.go_on_to_say("Thou shalt pay for thine indiscretion!");
            if self.can_spot(minion) {
                self.say(format!("{} appears before you.", self.a(minion)));
            }
        }
    }

    /// Under a helm of opposite alignment it shows only when that comes off.
    fn change_allegiance(&mut self, god: Alignment) {
        self.say(format!("{} accepts your allegiance.", self.god_of(god)));
        if self.hero.record.true_alignment.is_some() {
            self.hero.record.true_alignment = Some(god);
            self.forfeit_protection();
            self.say("You have a sense of a new direction.");
        } else {
            self.say("You have a sudden sense of a new direction.");
            self.convert(god);
        }
        self.change_luck(-3);
        self.hero.piety.prayer_timeout += TIMEOUT_FOR_CONVERTS;
    }

    /// For the worst offences, which cost some Wisdom besides.
    pub(super) fn fall_from_grace(&mut self, wisdom: i32) {
        self.adjust_record(-5);
        self.hero.piety.anger += 3;
        self.adjust_attribute_quietly(Attribute::Wisdom, -wisdom);
        if !self.is_here(LevelTrait::Hellish) {
            self.suffer_wrath(self.hero.alignment);
        }
        self.change_luck(-5);
    }
}
