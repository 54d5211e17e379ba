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
        let belongings: Vec<_> = self.pack(target).collect();
        let raised = belongings.into_iter().filter(|&item| self.exists(item) && self.quicken(item)).count();
        match (target, self.species(target).is(Trait::Undead) || target != HERO && self.is_vampire_in_guise(target)) {
            (HERO, false) => self.say("You shudder in dread."),
            (HERO, true) => {
                let more = if self.has(HERO, Property::Stunned) { "even more " } else { "" };
                self.say(format!("You feel frightened and {more}stunned."));
                self.suffer(Property::Stunned, Dice::new(1, 30));
            }
            (_, false) if raised > 0 => self.provoke(target),
            (_, false) => {}
            (_, true) => {
                let damage = source.boost(self.rng.roll(TURNING_DAMAGE));
                self.provoke(target);
                self.mark_if_unseen(target);
                let resists = self.resists_magic(target, source.strength);
                let damage = if resists { (damage + 1) / 2 } else { damage };
                if self.hurt(target, damage, &Blame::by(source.caster)) && !resists {
                    self.frighten(target, 0);
                }
            }
        }
        target == HERO
    }

    /// Opens the first that there is of a gullet, a trap and a saddle's girth; for the hero, chains and boxes too.
    fn unfasten(&mut self, target: Actor) -> bool {
        if self.engulfer() == Some(target) {
            if self.species(target).is(Trait::Animal) {
                self.say(self.seen_or(
                    format!("{} opens its mouth!", self.the(target)),
                    "You feel a sudden rush of air!".to_owned(),
                ));
            }
            self.expel_hero();
            return true;
        }
        let is_unchained = target == HERO && self.unpunish();
        if let Some(is_seen) = self.open_snare(target) {
            return is_seen || is_unchained;
        }
        let has_unlocked = target == HERO && self.work_locks_in(Holder::Pack(HERO), Beam::Open);
        let (pos, is_seen) = (self[target].pos, target == HERO || self.can_spot(target));
        let has_a_hatch = |trap: &Trap| matches!(trap.kind, TrapKind::TrapDoor | TrapKind::FallingRock);
        if let Some(trap) = self.trap_at(pos).filter(has_a_hatch) {
            self.spring_trap(target, trap);
            return is_seen;
        }
        if let Some(saddle) = self.equipped(target, Slot::Saddle) {
            let surface = self.surface_name(pos);
            self.report(target, |steed| format!("{} saddle falls to the {surface}.", steed.possessive()));
            self.place(saddle, pos);
        }
        is_unchained || has_unlocked
    }

    /// Frees a creature that a bear trap or a web holds, and returns whether that was seen.
    pub(super) fn open_snare(&mut self, target: Actor) -> Option<bool> {
        let trap = self.trap_at(self[target].pos).filter(|trap| self[target].trapped > 0 && !trap.kind.is_pit())?;
        self[target].trapped = 0;
        Some(self.report(target, |who| format!("{} released from the {}.", who.does("are"), trap.kind.name())))
    }

    /// Shuts a bear trap or a web on whoever stands in it.
    pub(super) fn fasten(&mut self, target: Actor) -> bool {
        let snare = self.trap_at(self[target].pos).filter(|trap| matches!(trap.kind, TrapKind::Bear | TrapKind::Web));
        let Some(snare) = snare.filter(|_| self[target].trapped == 0) else {
            return target == HERO && self.work_locks_in(Holder::Pack(HERO), Beam::Lock);
        };
        let is_seen = self.can_spot(target);
        self.spring_trap(target, snare);
        if self[target].trapped > 0 {
            self.provoke(target);
        }
        is_seen
    }

    fn probe(&mut self, target: Actor) -> bool {
        self.unmask(target);
        self.mark_if_unseen(target);
        self.report_status(target);
        let belongings: Vec<_> = self.pack(target).collect();
        for &item in &belongings {
            self[item].known |= Known::Appearance | Known::Lock;
            if !self[item].is(ItemState::Unobserved) {
                self[item].known |= Known::Contents;
            }
        }
        let besides = if self.engulfer() == Some(target) { " besides you" } else { "" };
        match target {
            HERO => {}
            _ if belongings.is_empty() => self.say(format!("{} is not carrying anything{besides}.", self.the(target))),
            _ => {
                let title = capitalized(&format!("{} possessions:", self.the(target).possessive()));
                Offer::titled(title).with_items(self, belongings).show(self);
            }
        }
        true
    }
}
