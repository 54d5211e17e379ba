//! Magicbane's blow, whose magic is the wilder the better the roll to hit and the less the blade is enchanted.

use super::smiting::Stroke;
use crate::effects::combat::{Blow, Wound};
use crate::effects::zaps::Source;
use crate::prelude::*;

/// Rolls to hit above this work no magic.
const WORST_MAGICAL_ROLL: i32 = 8;
const CONFUSES: Chance = Chance::one_in(12);
/// How hard a weapon's magic is for a monster to resist.
const WEAPON_STRENGTH: i32 = 10;
const SCARE_TURNS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Upset {
    Probe,
    Stun,
    Scare,
    Cancel,
}

impl Game<'_> {
    pub(super) fn unbalance(&mut self, stroke: &Stroke, enchantment: i32) -> Wound {
        let Blow { attacker, defender, roll, .. } = *stroke.blow;
        if roll > WORST_MAGICAL_ROLL {
            return Wound::untold(stroke.damage);
        }
        let roll = roll + i32::from(!stroke.tells);
        let scaring_roll = (WORST_MAGICAL_ROLL / 2) >> (enchantment / 3).clamp(0, 3);
        let may_stun = enchantment.max(0) < self.rng.below(if stroke.tells { 11 } else { 7 });
        let degrees = [
            (Upset::Probe, true),
            (Upset::Stun, may_stun),
            (Upset::Scare, roll <= scaring_roll),
            (Upset::Cancel, roll <= scaring_roll / 2),
        ];
        let reached = degrees.into_iter().filter(|&(_, is_reached)| is_reached);
        let (dice, upset) = reached.fold((0, Upset::Probe), |(dice, _), (upset, _)| (dice + 1, upset));
        let verbs = self.sober_or(["probes", "stuns", "scares", "cancels"], ["prods", "amazes", "tickles", "purges"]);
        let damage = stroke.damage + self.rng.dice(dice, 4);
        let wound = self.narrate(stroke, damage, |victim| format!("{} {victim}!", verbs[upset as usize]));
        let is_resisted = match upset {
            Upset::Cancel => !self.absorb_magic(attacker, defender),
            Upset::Scare => !self.scare_stiff(defender),
            Upset::Stun => false,
            Upset::Probe => {
                if attacker == HERO && (enchantment == 0 || self.rng.one_in(3 * enchantment.abs())) {
                    self.say("The probe is insightful.");
                    self.report_status(defender);
                }
                false
            }
        };
        if is_resisted {
            self.report(defender, |victim| format!("{}!", victim.does("resist")));
        }
        let (stuns, confuses) = (may_stun && (upset == Upset::Stun || is_resisted), self.rng.happens(CONFUSES));
        for (happens, daze, turns) in [(stuns, Property::Stunned, 3), (confuses, Property::Confused, 4)] {
            match defender {
                _ if !happens => {}
                HERO => self.add_timeout(HERO, daze, turns),
                monster => self.grant(monster, daze),
            }
        }
        let state = match (stuns && upset != Upset::Stun, confuses) {
            (true, true) => "stunned and confused!",
            (true, false) => "stunned.",
            (false, true) => "confused.",
            (false, false) => return wound,
        };
        self.report(defender, |victim| format!("{} {state}", victim.does("are")));
        wound
    }

    /// Returns whether it worked.
    fn absorb_magic(&mut self, attacker: Actor, victim: Actor) -> bool {
        if victim == HERO {
            self.say("You lose magical energy!");
            self.hero.max_energy = (self.hero.max_energy - 1).max(0);
            self.hero.energy = (self.hero.energy - 1).max(0);
            return true;
        }
        if self.resists_magic(victim, WEAPON_STRENGTH) {
            return false;
        }
        self.cancel(victim, Source::wand(attacker));
        if attacker == HERO && self.species(victim).attack_by(Means::Cast).is_some() {
            self.say("You absorb magical energy!");
            self.hero.max_energy += 1;
            self.hero.energy += 1;
        }
        true
    }

    /// Returns whether it worked.
    fn scare_stiff(&mut self, victim: Actor) -> bool {
        let resists = match victim {
            HERO => self.has(HERO, Property::MagicResistance),
            monster => self.rng.one_in(2) && self.resists_magic(monster, WEAPON_STRENGTH),
        };
        match victim {
            _ if resists => {}
            HERO => self.make_helpless(SCARE_TURNS, Helplessness::Frightened),
            monster => self.frighten(monster, SCARE_TURNS),
        }
        !resists
    }
}
