//! What beams do to the hero and to monsters.

use super::Source;
use crate::prelude::*;

const STRIKING_DAMAGE: Dice = Dice::new(2, 12);
const TURNING_DAMAGE: Dice = Dice::new(1, 8);

/// The squared distance from which a hero can tell that they have moved, though still in sight of where they were.
const PLAIN_JUMP: i32 = 16;

impl Game<'_> {
    /// Returns whether the effect was plain to see.
    pub(crate) fn beam_meets_creature(&mut self, beam: Beam, source: Source, target: Actor) -> bool {
        let was_seen = self.can_spot(target);
        let is_plain = match beam {
            Beam::Strike => self.strike(target, source),
            Beam::MakeInvisible => self.make_invisible(target),
            Beam::Probe => return self.probe(target),
            Beam::Open => return self.unfasten(target),
            Beam::Lock => return self.fasten(target),
            Beam::TurnUndead => return self.turn_undead(target, source),
            Beam::Heal | Beam::ExtraHeal => {
                self.mend(target, source, if beam == Beam::Heal { Potency::Plain } else { Potency::Extra });
                return was_seen;
            }
            Beam::StoneToFlesh => {
                self.soften(target);
                return false;
            }
            Beam::DrainLife => {
                self.sap_life(target, source);
                true
            }
            Beam::Teleport => self.banish(target),
            Beam::Polymorph => self.reshape(target, source.strength, source.caster),
            _ if self.resists_magic(target, source.strength) => false,
            Beam::Slow if self.engulfer() == Some(target) && self.species(target).is(Trait::Whirly) => {
                self.slow(target);
                self.say(format!("You disrupt {}!", self.the(target)));
                self.say("A huge hole opens up...");
                self.expel_hero();
                true
            }
            Beam::Slow => self.slow(target),
            Beam::Speed => self.hasten(target),
            Beam::Cancel => {
                self.cancel(target, source);
                false
            }
        };
        if source.caster == HERO && !(beam == Beam::Speed && self[target].is_tame()) {
            self.provoke(target);
        } else if target != HERO && self.is_alive(target) {
            self.rouse(target);
        }
        is_plain && was_seen
    }

    fn strike(&mut self, target: Actor, source: Source) -> bool {
        let noun = source.noun;
        if target != HERO {
            self.unmask(target);
        }
        self.mark_if_unseen(target);
        if self.has(target, Property::MagicResistance) {
            self.say("Boing!");
            return target == HERO;
        } else if target == source.caster {
            self.say("You bash yourself!");
            self.abuse(Attribute::Strength);
            let damage = self.rng.roll(STRIKING_DAMAGE);
            self.batter(target, damage, &Blame::killed_by(an(noun)));
        } else if self.engulfer() == Some(target) || self.rng.die(20) < 10 + self.armor_class(target) {
            let damage = source.boost(self.rng.roll(STRIKING_DAMAGE));
            self.say(format!("The {noun} hits {}{}", self.the(target), if damage > 4 { "!" } else { "." }));
            self.hurt_by_magic(target, damage, source, noun);
        } else {
            self.say(format!("The {noun} misses {}.", self.the(target)));
        }
        true
    }

    fn make_invisible(&mut self, target: Actor) -> bool {
        if target != HERO {
            return self.turn_invisible(target);
        }
        if self.wrapping_itches() {
            return false;
        }
        let is_new = !self.has(HERO, Property::Invisible);
        self.grant(HERO, Property::Invisible);
        is_new && !self.is_blind(HERO)
    }

    /// Returns whether the hero wears something that keeps a spell of invisibility off.
    pub(crate) fn wrapping_itches(&mut self) -> bool {
        let wrapping = self.worn(HERO).find(|&item| self.def(item).blocks.contains(Property::Invisible));
        wrapping.inspect(|&it| self.say(format!("You feel rather itchy under {}.", self.owned_item(it)))).is_some()
    }

    /// For good. Returns whether the hero could see the monster turn transparent.
    pub(crate) fn turn_invisible(&mut self, monster: Actor) -> bool {
        let is_new = !self.has(monster, Property::Invisible);
        self.unmask(monster);
        self.grant(monster, Property::Invisible);
        is_new && self.can_spot(monster) && self.report(monster, |who| format!("{who} turns transparent!"))
    }

    /// Returns whether it made a difference.
    pub(crate) fn hasten(&mut self, target: Actor) -> bool {
        let sources = self[target].properties;
        if self.has(target, Property::Slow) {
            self.revoke(target, Property::Slow);
        } else {
            self.grant(target, Property::Fast);
        }
        match target {
            _ if sources.active().contains(Property::Fast) => false,
            HERO if sources.active().contains(Property::VeryFast) => {
                self.say("Your quickness feels more natural.");
                true
            }
            HERO => {
                self.say("You speed up.");
                self.exercise(Attribute::Dexterity);
                true
            }
            _ => !self[target].is_inert() && self.report(target, |who| format!("{who} is suddenly moving faster.")),
        }
    }

    fn banish(&mut self, target: Actor) -> bool {
        let from = self[target].pos;
        if self.altar_tended_by(target).is_some() {
            return self.report(target, |priest| format!("{priest} resists your magic!"));
        }
        self.unmask(target);
        if target == HERO {
            self.teleport(HERO)
        } else {
            self.teleport_at_random(target)
        }
        target == HERO
            && (self.has(HERO, Property::TeleportControl)
                || !self.in_line_of_sight(from)
                || from.distance_squared(self.hero_pos()) >= PLAIN_JUMP)
    }

    fn turn_undead(&mut self, target: Actor, source: Source) -> bool {
        let raised = self.pack(target).collect::<Vec<_>>().into_iter().filter(|&item| self.quicken(item)).count();
        match (target, self.species(target).is(Trait::Undead) || target != HERO && self.is_vampire_in_guise(target)) {
            (HERO, false) => self.say("You shudder in dread."),
            (HERO, true) => {
                self.say("You feel frightened and stunned.");
                self.suffer(Property::Stunned, Dice::new(1, 30));
            }
            (_, false) => {}
            (_, true) => {
                let damage = source.boost(self.rng.roll(TURNING_DAMAGE));
                self.provoke(target);
                let survives = self.hurt_by_magic(target, damage, source, source.noun);
                if survives && !self.resists_magic(target, source.strength) {
                    self.frighten(target, 0);
                }
            }
        }
        raised > 0 || target == HERO
    }

    /// Opens whatever holds a creature, or holds it up.
    pub(super) fn unfasten(&mut self, target: Actor) -> bool {
        let pos = self[target].pos;
        if target == HERO && self.unpunish() {
            self.say("Your chain quivers for a moment.");
            return true;
        }
        if let Some(engulfer) = self.engulfer().filter(|&engulfer| [engulfer, HERO].contains(&target)) {
            if self.species(engulfer).is(Trait::Animal) {
                self.say(self.seen_or(
                    format!("{} opens its mouth!", self.the(engulfer)),
                    "You feel a sudden rush of air!".to_owned(),
                ));
            }
            self.expel_hero();
            return true;
        }
        if self.hero.held_by.is_some_and(|holder| [holder, HERO].contains(&target)) {
            self.hero.held_by = None;
            self.say("You are released.");
            return true;
        }
        let is_plain = match self.trap_at(pos) {
            Some(trap) if self[target].trapped > 0 && !trap.kind.is_pit() => {
                self[target].trapped = 0;
                self.report(target, |who| format!("{} released from the {}.", who.does("are"), trap.kind.name()))
            }
            Some(trap) if trap.kind.is_hole() && !self.is_airborne(target) => {
                let is_seen = self.can_spot(target);
                self.spring_trap(target, trap);
                return is_seen;
            }
            _ => false,
        };
        if let Some(saddle) = self.equipped(target, Slot::Saddle) {
            self.report(target, |steed| format!("{} saddle falls to the floor.", steed.possessive()));
            self.place(saddle, pos);
        }
        target == HERO && self.work_locks_in(Holder::Pack(HERO), Beam::Open) || is_plain
    }

    /// Shuts a bear trap or a web on whoever stands in it.
    pub(super) fn fasten(&mut self, target: Actor) -> bool {
        let snare = self.trap_at(self[target].pos).filter(|trap| matches!(trap.kind, TrapKind::Bear | TrapKind::Web));
        let Some(snare) = snare.filter(|_| self[target].trapped == 0) else {
            return target == HERO && self.work_locks_in(Holder::Pack(HERO), Beam::Lock);
        };
        let is_seen = self.can_spot(target);
        self.spring_trap(target, snare);
        is_seen
    }

    fn probe(&mut self, target: Actor) -> bool {
        self.unmask(target);
        self.mark_if_unseen(target);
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
