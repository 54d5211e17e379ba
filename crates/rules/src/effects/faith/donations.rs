//! Talking to a priest, and what a donation buys.

use super::SINFUL;
use crate::prelude::*;

/// For each of the hero's levels. A blessing costs this, protection twice as much, and thrice is mere generosity.
const TITHE: u32 = 200;
const CLAIRVOYANCE_TURNS: std::ops::RangeInclusive<i32> = 500..=999;
/// From the first, each point of protection is harder to come by; the second is the most that can be bought.
const EASY_PROTECTION: i32 = 9;
const MOST_PROTECTION: i32 = 20;
const TURNS_BETWEEN_CLEANSINGS: Turn = 5000;
const REBUFFS: [&str; 3] = [
    "Thou wouldst have words, eh?  I'll give thee a word or two!",
    "Talk?  Here is what I have to say!",
    "Pilgrim, I would speak no longer with thee.",
];

impl Game<'_> {
    /// One who is not at peace in their own temple takes it badly.
    pub(crate) fn talk_to_priest(&mut self, priest: Actor) {
        self.hero.record.breaches[Conduct::Atheist] += 1;
        let (name, is_coaligned) = (self.the(priest), self.allegiance(priest) == self.hero.alignment);
        let has_strayed = self.hero.piety.record < 0;
        if self[priest].is(Status::Fleeing) || self[priest].mind.post.is_none() && is_coaligned && has_strayed {
            self.say(format!("{name} doesn't want anything to do with you!"));
        } else if !self.keeps_a_shrine(priest) || self[priest].is_hostile() || self[priest].is_inert() {
            if self[priest].is_inert() {
                self.say(format!("{name} breaks out of {} reverie!", self.their(priest)));
                self[priest].mind.frozen = 0;
                self.rouse(priest);
            }
            let rebuff = self.rng.pick(&REBUFFS).unwrap_or_default();
            self.go_on_to_say(rebuff);
        } else if self.gold(HERO) > 0 {
            return self.take_up_collection(priest, is_coaligned);
        } else if is_coaligned && !has_strayed {
            return self.give_alms(priest);
        } else {
            return self.say(format!("{name} is not interested."));
        }
        self.set_attitude(priest, Attitude::Hostile);
    }

    fn give_alms(&mut self, priest: Actor) {
        let name = self.the(priest);
        let bits = self.pass_gold(priest, HERO, 2);
        self.say(match bits {
            0 => format!("{name} preaches the virtues of poverty."),
            1 => format!("{name} gives you one bit for an ale."),
            _ => format!("{name} gives you two bits for an ale."),
        });
        self.exercise(Attribute::Wisdom);
    }

    fn take_up_collection(&mut self, priest: Actor, is_coaligned: bool) {
        self.say(format!("{} asks you for a contribution for the temple.", self.the(priest)));
        let gift = self.ask_for_offer(priest);
        // Such a gift is over a third of what the hero had.
        let is_felt = u64::from(self.gold(HERO)) < 2 * u64::from(gift);
        match gift / (TITHE * u32::from(self[HERO].level.max(1))) {
            _ if gift == 0 => {
                self.go_on_to_say("Thou shalt regret thine action!");
                self.adjust_record(-i32::from(is_coaligned));
            }
            0 if self.gold(HERO) > 2 * gift => self.go_on_to_say("Cheapskate."),
            0 => {
                self.go_on_to_say("I thank thee for thy contribution.");
                self.exercise(Attribute::Wisdom);
            }
            1 => {
                self.go_on_to_say("Thou art indeed a pious individual.");
                if is_felt {
                    self.bless_donor(is_coaligned);
                }
            }
            2 if self.merits_protection() => {
                self.go_on_to_say("Thou hast been rewarded for thy devotion.");
                self.extend_protection();
            }
            _ => {
                self.go_on_to_say("Thy selfless generosity is deeply appreciated.");
                if is_felt && is_coaligned {
                    self.absolve_donor();
                }
            }
        }
    }

    fn bless_donor(&mut self, is_coaligned: bool) {
        self.adjust_record(i32::from(is_coaligned && self.hero.piety.record <= SINFUL));
        self.go_on_to_say("I bestow upon thee a blessing.");
        let turns = self.rng.between(CLAIRVOYANCE_TURNS);
        self.add_timeout(HERO, Property::Clairvoyance, turns);
    }

    fn merits_protection(&mut self) -> bool {
        let points = self.hero.piety.protection;
        !self[HERO].properties.intrinsic.contains(Property::Protection)
            || points < EASY_PROTECTION
            || points < MOST_PROTECTION && self.rng.one_in(points)
    }

    fn absolve_donor(&mut self) {
        let piety = self.hero.piety;
        if piety.record < 0 && self.turn > piety.cleansed_at + TURNS_BETWEEN_CLEANSINGS {
            (self.hero.piety.record, self.hero.piety.cleansed_at) = (0, self.turn);
        } else {
            self.adjust_record(2);
        }
    }

    /// Asks the player to name a sum, and hands it over.
    pub(crate) fn ask_for_offer(&mut self, monster: Actor) -> u32 {
        let answer = self.ask_line("How much will you offer?").unwrap_or_default();
        let (name, purse) = (self.the(monster), self.gold(HERO));
        let offer = answer.split(' ').next().and_then(|sum| sum.parse::<i128>().ok()).unwrap_or(0).min(purse.into());
        self.say(match offer {
            ..0 => format!("You try to shortchange {name}, but fumble."),
            0 => "You refuse.".to_owned(),
            _ if offer == purse.into() => format!("You give {name} all your gold."),
            _ => format!("You give {name} {}.", counted(offer, "zorkmid")),
        });
        self.pass_gold(HERO, monster, offer.max(0) as u32)
    }

    /// Up to that much; returns how much there was to give.
    pub(super) fn pass_gold(&mut self, giver: Actor, taker: Actor, most: u32) -> u32 {
        let amount = most.min(self.gold(giver));
        self.hand_over_gold(giver, taker, amount);
        amount
    }
}
