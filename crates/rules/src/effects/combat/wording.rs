//! What the hero is told of a blow.

use super::{Blow, Delivery};
use crate::prelude::*;

/// The noise of an unseen fight is mentioned at most this often.
const TURNS_BETWEEN_NOISES: Turn = 10;

impl Game<'_> {
    pub(super) fn describe_swing(&mut self, blow: &Blow) {
        let Some(weapon) = blow.weapon.filter(|_| blow.defender == HERO && self.settings.verbose) else { return };
        if self.can_see(blow.attacker) {
            let thrusts = self.def(weapon).weapon.as_ref().is_some_and(|stats| stats.strike.contains(Strike::Pierce));
            let (who, their) = (self.the(blow.attacker), self.their(blow.attacker));
            let share = if self[weapon].quantity > 1 { "one of " } else { "" };
            self.say(format!(
                "{who} {} {share}{their} {}.",
                if thrusts { "thrusts" } else { "swings" },
                self.short_name(weapon)
            ));
        }
    }

    pub(super) fn describe_miss(&mut self, blow: &Blow, narrowly: bool) {
        if !self.is_witnessed(blow) {
            return;
        }
        let (attacker, defender) = (blow.attacker, blow.defender);
        self.say(match (attacker, defender) {
            (HERO, _) => format!("You miss {}.", self.the(defender)),
            (_, HERO) => format!(
                "{} {}misses!",
                self.the(attacker),
                if narrowly && self.settings.verbose { "just " } else { "" }
            ),
            _ => format!("{} misses {}.", self.the(attacker), self.the(defender)),
        });
    }

    pub(super) fn describe_hit(&mut self, blow: &Blow, damage: i32) {
        if !self.is_witnessed(blow) {
            return;
        }
        let (attacker, defender) = (blow.attacker, blow.defender);
        let verb = match blow.attack.means {
            Means::Bite => "bites",
            Means::Kick if defender == HERO => "kicks",
            Means::Sting => "stings",
            Means::Butt => "butts",
            Means::Touch => "touches",
            Means::Hug => "squeezes",
            Means::Explode => return self.say(format!("{} explodes!", self.the(attacker))),
            Means::Tentacle => {
                return self.say(format!("{} tentacles suck {}!", self.the(attacker).possessive(), self.the(defender)));
            }
            _ => "hits",
        };
        match (attacker, defender) {
            (HERO, _) => self.describe_heros_hit(blow, damage),
            (_, HERO) if matches!(blow.attack.means, Means::Touch | Means::Hug) => {
                self.say(format!("{} {verb} you!", self.the(attacker)));
            }
            (_, HERO) => self.say(format!("{} {verb}!", self.the(attacker))),
            _ => self.say(format!("{} {verb} {}.", self.the(attacker), self.the(defender))),
        }
        if blow.weapon.is_some_and(|weapon| self.sears(weapon, defender)) && self.can_spot(defender) {
            self.say(format!("The silver sears {}!", self.the(defender)));
        }
    }

    /// A killing blow goes without saying.
    fn describe_heros_hit(&mut self, blow: &Blow, damage: i32) {
        let target = self.the(blow.defender);
        let end = if damage > 4 && self.can_see(blow.defender) { "!" } else { "." };
        match (blow.delivery, blow.weapon) {
            (Delivery::Kick, _) => self.say(format!("You kick {target}.")),
            _ if damage >= self[blow.defender].hp => {}
            (Delivery::Thrown, Some(missile)) => {
                self.say(format!("{} {target}{end}", self.the_item(missile).does("hit")))
            }
            _ => self.say(format!("You hit {target}{end}")),
        }
    }

    /// Whether the hero can tell what is happening. A fight out of sight is only heard.
    fn is_witnessed(&mut self, blow: &Blow) -> bool {
        let sides = [blow.attacker, blow.defender];
        let seen = sides.into_iter().any(|side| side == HERO || self.sees(self[side].pos) && self.can_spot(side));
        if seen {
            for side in sides {
                self.unmask(side);
                self.mark_if_unseen(side);
            }
        } else if self.turn > self.hero.last_heard_fighting + TURNS_BETWEEN_NOISES {
            self.hero.last_heard_fighting = self.turn;
            let is_far = self[blow.attacker].pos.distance_squared(self.hero_pos()) > 15;
            self.hear(if is_far { "some noises in the distance." } else { "some noises." });
        }
        seen
    }
}
