//! Gazes, which need only that eyes meet.

use crate::prelude::*;

const GAZE_IS_MET: Chance = Chance::new(4, 5);
const HALLUCINATION_SHIELDS: Chance = Chance::new(3, 4);
const DIMMED_RADIANCE_IS_NOTICED: Chance = Chance::one_in(5);
const CONFUSION: Dice = Dice::new(3, 4);
const STUNNING: Dice = Dice::new(2, 6);
const RADIANCE_REACHES_SQUARED: i32 = 64;

impl Game<'_> {
    /// Returns whether it had any effect.
    pub(crate) fn gaze_at(&mut self, gazer: Actor, victim: Actor, attack: Attack) -> bool {
        if victim != HERO {
            return self.gaze_at_monster(gazer, victim, attack);
        }
        let is_shielded = self.has(HERO, Property::Hallucinating) && self.rng.happens(HALLUCINATION_SHIELDS);
        let (is_potent, is_in_line) =
            (!self.is_cancelled(gazer) && !is_shielded, self.in_line_of_sight(self[gazer].pos));
        if attack.harm == Harm::Petrify {
            return self.turn_stony_gaze(gazer, HERO, is_potent && is_in_line);
        }
        let is_seen = is_in_line && self.looks_at(HERO, gazer);
        let is_met = match attack.harm {
            Harm::Blind => is_seen && self[gazer].pos.distance_squared(self.hero_pos()) <= RADIANCE_REACHES_SQUARED,
            _ => is_seen && !self.is_blind(gazer) && self[gazer].mind.recharging == 0 && self.rng.happens(GAZE_IS_MET),
        };
        if is_met && is_potent {
            self.meet_gaze(gazer, attack);
        } else if is_met {
            self.gaze_in_vain(gazer, attack.harm);
        }
        is_met && is_potent
    }

    /// The gazer seems to suffer a little of what it meant to do. A radiant one gazes too often to be remarked on each time.
    fn gaze_in_vain(&mut self, gazer: Actor, harm: Harm) {
        let looks: &[&str] = match harm {
            Harm::Confuse => &["confused"],
            Harm::Stun => &["stunned"],
            Harm::Fire => &["irritated", "inflamed"],
            Harm::Blind if self.rng.happens(DIMMED_RADIANCE_IS_NOTICED) => &["puzzled", "dazzled"],
            _ => &[],
        };
        if let Some((look, degree)) = self.rng.pick(looks).zip(self.rng.pick(&["", "a bit ", "somewhat "])) {
            self.say(format!("{} looks {degree}{look}.", self.the(gazer)));
        }
    }

    fn meet_gaze(&mut self, gazer: Actor, attack: Attack) {
        let (name, amount) = (self.the(gazer), self.rng.roll(attack.dice));
        match attack.harm {
            Harm::Blind if self.has(HERO, Property::BlindingResistance) => return,
            Harm::Blind => {
                self.say(format!("You are blinded by {} radiance!", name.possessive()));
                self.set_timeout(HERO, Property::Blinded, amount);
                let more = self.rng.die(3) - self[HERO].properties.turns_left(Property::Stunned);
                self.stun(HERO, more.max(0));
            }
            Harm::Stun => {
                self.say(format!("{name} stares piercingly at you!"));
                let turns = self.strain_eyes(gazer, STUNNING);
                self.stun(HERO, turns);
            }
            Harm::Paralyse if self.hero.helpless.is_some() => {}
            Harm::Paralyse => {
                let turns = self.strain_eyes(gazer, attack.dice);
                self.freeze(HERO, turns, &format!("{} gaze", name.possessive()));
            }
            Harm::Fire => {
                self.say(format!("{name} attacks you with a fiery gaze!"));
                let resists = self.shrugs_off_element(HERO, Element::Fire, amount);
                if resists {
                    self.say("The fire doesn't feel hot!");
                }
                self.reach_into_pack(gazer, HERO, Element::Fire);
                self.hurt(HERO, if resists { 0 } else { amount }, &Blame::by(gazer));
            }
            _ => {
                self.say(match self.has(HERO, Property::Confused) {
                    true => "You are getting more and more confused.".to_owned(),
                    false => format!("{} gaze confuses you!", name.possessive()),
                });
                let turns = self.strain_eyes(gazer, CONFUSION);
                self.add_timeout(HERO, Property::Confused, turns);
            }
        }
        self.interrupt();
    }

    /// Rolls how long a gaze holds; the gazer needs longer than that to recover.
    fn strain_eyes(&mut self, gazer: Actor, dice: Dice) -> i32 {
        let turns = self.rng.roll(dice);
        let rest = turns + self.rng.below(6);
        self.tire(gazer, rest);
        turns
    }

    fn gaze_at_monster(&mut self, gazer: Actor, victim: Actor, attack: Attack) -> bool {
        let at = self.the(victim);
        self.report(gazer, |gazer| format!("{gazer} gazes at {at}..."));
        let is_potent = !self.is_cancelled(gazer) && !self.is_blind(gazer);
        if attack.harm == Harm::Petrify {
            return self.turn_stony_gaze(gazer, victim, is_potent);
        }
        let is_met = is_potent && self.looks_at(victim, gazer);
        if is_met {
            let damage = self.rng.roll(attack.dice);
            self.inflict(&super::Blow::of(gazer, victim, attack), damage);
        } else {
            self.report(gazer, |_| "But nothing happens.".to_owned());
        }
        is_met
    }

    pub(super) fn looks_at(&self, viewer: Actor, other: Actor) -> bool {
        if viewer == HERO {
            return self.can_see(other) && !self.is_unconscious();
        }
        !self.is_blind(viewer)
            && !self[viewer].is(Status::Asleep)
            && !self.species(viewer).is(Trait::Eyeless)
            && (!self.has(other, Property::Invisible) || self.has(viewer, Property::SeeInvisible))
    }

    /// It petrifies whoever meets it: the gazer, if it comes back from a mirror that she can see.
    fn turn_stony_gaze(&mut self, gazer: Actor, victim: Actor, is_potent: bool) -> bool {
        let gaze = format!("{} gaze", self.the(gazer).possessive());
        if !is_potent || self.is_blind(gazer) {
            self.report(gazer, |gazer| format!("{gazer} gazes ineffectually."));
        } else if self.has(victim, Property::Reflection) {
            if self.can_see(gazer) {
                self.show_reflection(victim, |mirror| format!("{gaze} is reflected by {mirror}."));
            }
            if self.has(gazer, Property::Reflection) {
                self.report(gazer, |gazer| format!("The gaze is reflected away from {gazer}!"));
            } else if !self.looks_at(gazer, victim) {
                self.report(gazer, |gazer| format!("{gazer} doesn't seem to notice that the gaze was reflected."));
            } else {
                self.slay(gazer, &Blame::by(victim).with_fate(Fate::Petrified));
            }
        } else if self.looks_at(victim, gazer) && !self.has(victim, Property::StoningResistance) {
            self.report(victim, |victim| format!("{} {gaze}.", victim.does("meet")));
            self.petrify(victim, &Blame::by(gazer));
            return true;
        }
        false
    }
}
