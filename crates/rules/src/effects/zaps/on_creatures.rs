//! What beams do to the hero and to monsters.

use super::Source;
use crate::prelude::*;

const STRIKING_DAMAGE: Dice = Dice::new(2, 12);
const TURNING_DAMAGE: Dice = Dice::new(1, 8);
const SYSTEM_SHOCK: Chance = Chance::one_in(25);

impl Game<'_> {
    /// Returns whether the effect was plain to see.
    pub(crate) fn beam_meets_creature(&mut self, beam: Beam, source: Source, target: Actor) -> bool {
        let was_seen = self.can_spot(target);
        let is_plain = match beam {
            Beam::Strike => self.strike(target, source),
            Beam::MakeInvisible => self.make_invisible(target),
            Beam::Probe => return self.probe(target),
            Beam::Open => return self.unfasten(target),
            Beam::Lock => return self.work_locks_in(Holder::Pack(target), beam) && target == HERO,
            Beam::TurnUndead => return self.turn_undead(target, source),
            Beam::Teleport => {
                self.teleport(target);
                target == HERO
            }
            _ if self.resists_magic(target, source.strength) => false,
            Beam::Slow => self.slow(target),
            Beam::Speed => self.hasten(target),
            Beam::Polymorph => self.reshape(target, source),
            Beam::Cancel => {
                self.cancel(target);
                false
            }
        };
        if source.caster == HERO {
            self.provoke(target);
        }
        is_plain && was_seen
    }

    fn strike(&mut self, target: Actor, source: Source) -> bool {
        let noun = source.noun;
        if self.has(target, Property::MagicResistance) {
            self.report(target, |_| "Boing!".to_owned());
        } else if target == source.caster || self.rng.die(20) < 10 + self.armor_class(target) {
            let damage = self.rng.roll(STRIKING_DAMAGE);
            match target == source.caster {
                true => self.say("You bash yourself!"),
                false => {
                    _ = self
                        .report(target, |who| format!("The {noun} hits {who}{}", if damage > 4 { "!" } else { "." }))
                }
            }
            self.hurt_by_magic(target, damage, source, noun);
        } else {
            self.report(target, |who| format!("The {noun} misses {who}."));
            return false;
        }
        true
    }

    /// On the hero it mostly wears off.
    fn make_invisible(&mut self, target: Actor) -> bool {
        let is_new = !self.has(target, Property::Invisible);
        if target == HERO && !self.rng.one_in(10) {
            let turns = self.rng.between(31..=45);
            self.add_timeout(HERO, Property::Invisible, turns);
        } else {
            if is_new && target != HERO {
                self.report(target, |who| format!("{who} turns transparent!"));
            }
            self.grant(target, Property::Invisible);
        }
        is_new && !self.is_blind(HERO)
    }

    /// Returns whether it made a difference.
    pub(crate) fn hasten(&mut self, target: Actor) -> bool {
        if self.has(target, Property::Slow) {
            self.revoke(target, Property::Slow);
        } else if self.has(target, Property::Fast) {
            return false;
        } else {
            self.grant(target, Property::Fast);
        }
        self.report(target, |who| {
            if target == HERO { "You speed up.".to_owned() } else { format!("{who} is suddenly moving faster.") }
        })
    }

    fn reshape(&mut self, target: Actor, source: Source) -> bool {
        if target != HERO && self.has(target, Property::MagicResistance) || self.has(target, Property::Unchanging) {
            return false;
        }
        if target != HERO && self.rng.happens(SYSTEM_SHOCK) {
            self.report(target, |who| format!("{who} shudders!"));
            self.slay(target, &Blame::by(source.caster));
        } else {
            self.polymorph(target);
        }
        true
    }

    pub(crate) fn cancel(&mut self, target: Actor) {
        if target == HERO {
            self.pack(HERO).collect::<Vec<_>>().into_iter().for_each(|item| self.cancel_item(item));
        } else {
            self[target].status |= Status::Cancelled;
            self.unmask(target);
        }
    }

    fn turn_undead(&mut self, target: Actor, source: Source) -> bool {
        let raised = self.pack(target).collect::<Vec<_>>().into_iter().filter(|&item| self.revive(item)).count();
        if self.species(target).is(Trait::Undead) {
            let damage = self.rng.roll(TURNING_DAMAGE);
            self.provoke(target);
            if self.hurt_by_magic(target, damage, source, source.noun) && !self.resists_magic(target, source.strength) {
                self.frighten(target, 0);
            }
        } else if target == HERO {
            self.say("You shudder in dread.");
        }
        raised > 0 || target == HERO
    }

    fn unfasten(&mut self, target: Actor) -> bool {
        let is_freed = std::mem::take(&mut self[target].trapped) > 0
            && self.report(target, |who| format!("{} released.", who.does("are")));
        self.work_locks_in(Holder::Pack(target), Beam::Open) && target == HERO || is_freed
    }

    fn probe(&mut self, target: Actor) -> bool {
        self.unmask(target);
        self.report_status(target);
        let belongings: Vec<_> = self.pack(target).collect();
        belongings.iter().for_each(|&item| self[item].known |= Known::Appearance | Known::Lock | Known::Contents);
        match target {
            HERO => {}
            _ if belongings.is_empty() => self.say(format!("{} is not carrying anything.", self.the(target))),
            _ => {
                let title = capitalized(&format!("{} possessions:", self.the(target).possessive()));
                Offer::titled(title).with_items(self, belongings).show(self);
            }
        }
        true
    }
}
