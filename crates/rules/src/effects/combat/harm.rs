//! What a blow does besides its damage.

use super::Blow;
use crate::prelude::*;

const VENOM_TAKES: Chance = Chance::one_in(8);
const SLEEP_TAKES: Chance = Chance::one_in(5);
const PARALYSIS_TAKES: Chance = Chance::one_in(3);
const DRAIN_TAKES: Chance = Chance::one_in(3);
/// Of stunning, confusing, slowing and draining energy.
const DAZE_TAKES: Chance = Chance::one_in(4);
const HISS: Chance = Chance::one_in(3);
const HISS_PETRIFIES: Chance = Chance::one_in(10);
const SLIMING_TURNS: i32 = 10;

impl Game<'_> {
    /// Returns the damage that is left to deal.
    pub(super) fn do_harm(&mut self, blow: &Blow, damage: i32) -> i32 {
        let Blow { attacker, defender, attack, .. } = *blow;
        if attack.means == Means::Explode {
            return self.burst(blow, damage);
        }
        match attack.harm {
            Harm::Physical => self.strike_with(blow),
            Harm::Fire => return self.scorch(blow, damage, Element::Fire, "on fire"),
            Harm::Cold => return self.scorch(blow, damage, Element::Cold, "covered in frost"),
            Harm::Shock => return self.scorch(blow, damage, Element::Shock, "zapped"),
            Harm::Acid if self.rng.one_in(3) => return self.scorch(blow, damage, Element::Acid, "covered in acid"),
            Harm::Acid => return 0,
            Harm::PoisonStrength => self.envenom(blow, Attribute::Strength),
            Harm::PoisonDexterity => self.envenom(blow, Attribute::Dexterity),
            Harm::PoisonConstitution => self.envenom(blow, Attribute::Constitution),
            Harm::Sleep => self.lull(blow),
            Harm::Paralyse => self.paralyse(blow),
            Harm::Blind => return self.afflict(blow, Property::Blinded, damage, Chance::ALWAYS),
            Harm::Confuse => return self.afflict(blow, Property::Confused, damage, DAZE_TAKES),
            Harm::Hallucinate => return self.afflict(blow, Property::Hallucinating, damage, Chance::ALWAYS),
            Harm::Stun if self.takes_effect(blow, DAZE_TAKES) => {
                self.stun(defender, damage);
                return damage / 2;
            }
            Harm::Slow if self.takes_effect(blow, DAZE_TAKES) => _ = self.slow(defender),
            Harm::DrainLife if self.takes_effect(blow, DRAIN_TAKES) => self.drain_life(defender, &Blame::by(attacker)),
            Harm::DrainEnergy if defender == HERO && self.takes_effect(blow, DAZE_TAKES) => {
                self.drain_energy(damage);
                return 0;
            }
            Harm::WoundLegs if defender == HERO && self.takes_effect(blow, Chance::ALWAYS) => self.prick_leg(attacker),
            Harm::Stick | Harm::Wrap if self.takes_effect(blow, Chance::ALWAYS) => self.take_hold(blow),
            Harm::Petrify if self.rng.happens(HISS) => self.hiss(blow),
            Harm::Teleport if self.takes_effect(blow, Chance::ALWAYS) => self.teleport(defender),
            Harm::Rust => self.wear_away(blow, Erosion::Rust),
            Harm::Corrode => self.wear_away(blow, Erosion::Corrode),
            Harm::Decay => self.wear_away(blow, Erosion::Rot),
            Harm::Disease | Harm::Pestilence if defender == HERO => {
                let turns = 20 + self.attribute(Attribute::Constitution) / 2;
                self.make_sick(turns, Property::Sick, self.true_name(attacker));
            }
            Harm::Famine if defender == HERO => {
                let pangs = self.rng.between(40..=79);
                self.change_nutrition(-pangs);
            }
            Harm::Slime if defender == HERO && self.takes_effect(blow, Chance::ALWAYS) => self.slime_hero(attacker),
            Harm::Lycanthropy if defender == HERO && self.takes_effect(blow, DAZE_TAKES) => {
                let guards = Property::ProtectionFromShapeChangers | Property::LycanthropyResistance;
                if self.hero.lycanthropy.is_none() && self[HERO].properties.active().is_disjoint(guards) {
                    self.say("You feel feverish.");
                    self.infect(self[attacker].species);
                }
            }
            Harm::StealGold => self.steal_gold(attacker, defender),
            Harm::StealItem | Harm::CharmTheft | Harm::Seduce => self.steal_item(attacker, defender),
            // The odds were against these, or they mean nothing to a monster.
            Harm::Stun
            | Harm::Slow
            | Harm::DrainLife
            | Harm::DrainEnergy
            | Harm::WoundLegs
            | Harm::Stick
            | Harm::Wrap => {}
            Harm::Petrify | Harm::Teleport | Harm::Disease | Harm::Pestilence | Harm::Famine | Harm::Slime => {}
            // These do their damage and no more.
            Harm::MagicMissile | Harm::Disintegration | Harm::RandomBreath | Harm::ClericalSpell | Harm::MageSpell => {}
            Harm::Digest | Harm::Heal | Harm::Lycanthropy | Harm::EatBrain | Harm::Death | Harm::Disenchant => {}
            Harm::StealAmulet | Harm::StealIntrinsic => {}
        }
        damage
    }

    /// Whether magic in a blow works: the attacker is not cancelled, and the defender's armour lets it through.
    fn takes_effect(&mut self, blow: &Blow, chance: Chance) -> bool {
        !self[blow.attacker].is(Status::Cancelled)
            && self.rng.below(10) >= 3 * self.magic_cancellation(blow.defender)
            && self.rng.happens(chance)
    }

    /// What the thing that a monster swung does of itself.
    fn strike_with(&mut self, blow: &Blow) {
        if blow.attack.means == Means::Hug {
            self.take_hold(blow);
        }
        let Some(weapon) = blow.weapon.filter(|_| blow.attacker != HERO) else { return };
        let blame = &Blame::by(blow.attacker);
        if self.is_petrifying(weapon) {
            self.petrify(blow.defender, blame);
        } else if self[weapon].is(ItemState::Poisoned) {
            let source = &self.the_item(weapon).text;
            self.poison(blow.defender, Poison { source, saps: Attribute::Strength, deadly_one_in: 30, blame });
        }
    }

    fn scorch(&mut self, blow: &Blow, damage: i32, element: Element, state: &str) -> i32 {
        if !self.takes_effect(blow, Chance::ALWAYS) {
            return 0;
        }
        let resists = self.has(blow.defender, element.resisted_by());
        if self.report(blow.defender, |victim| format!("{} {state}!", victim.does("are"))) && resists {
            self.say(format!("{} unharmed.", self.the(blow.defender).does("are")));
        }
        if i32::from(self[blow.attacker].level) > self.rng.below(20) {
            self.ravage_pack(blow.defender, element, &Blame::by(blow.attacker));
        }
        if resists { 0 } else { damage }
    }

    /// The attacker is the blast, and is spent with it.
    fn burst(&mut self, blow: &Blow, damage: i32) -> i32 {
        let damage = self.do_harm(&Blow { attack: Attack { means: Means::Touch, ..blow.attack }, ..*blow }, damage);
        self.spill(Holder::Pack(blow.attacker), self[blow.attacker].pos);
        self.remove_creature(blow.attacker);
        damage
    }

    fn envenom(&mut self, blow: &Blow, saps: Attribute) {
        if self.takes_effect(blow, VENOM_TAKES) {
            let organ = match blow.attack.means {
                Means::Bite => "bite",
                Means::Touch => "contact",
                Means::Weapon => "weapon",
                _ => "sting",
            };
            let source = &format!("{} {organ}", self.the(blow.attacker).possessive());
            self.poison(blow.defender, Poison { source, saps, deadly_one_in: 30, blame: &Blame::by(blow.attacker) });
        }
    }

    pub(super) fn is_still(&self, actor: Actor) -> bool {
        if actor == HERO { self.hero.helpless.is_some() } else { self[actor].is_inert() }
    }

    fn lull(&mut self, blow: &Blow) {
        let turns = self.rng.die(10);
        if !self.is_still(blow.defender)
            && self.takes_effect(blow, SLEEP_TAKES)
            && self.put_to_sleep(blow.defender, turns)
        {
            let by = self.the(blow.attacker);
            self.report(blow.defender, |victim| format!("{} put to sleep by {by}!", victim.does("are")));
        }
    }

    fn paralyse(&mut self, blow: &Blow) {
        if !self.is_still(blow.defender) && self.takes_effect(blow, PARALYSIS_TAKES) {
            let turns = self.rng.die(10);
            self.freeze(blow.defender, turns, &self.the(blow.attacker).text);
        }
    }

    pub(crate) fn freeze(&mut self, victim: Actor, turns: i32, cause: &str) {
        if self.has(victim, Property::FreeAction) {
            self.report(victim, |victim| format!("{victim} momentarily {}.", victim.verb("stiffen")));
        } else {
            self.report(victim, |victim| format!("{} frozen by {cause}!", victim.does("are")));
            self.immobilize(victim, turns, Helplessness::Paralysed);
        }
    }

    /// The damage rolled is the number of turns.
    fn afflict(&mut self, blow: &Blow, affliction: Property, turns: i32, chance: Chance) -> i32 {
        if !self[blow.attacker].is(Status::Cancelled) && self.rng.happens(chance) {
            let state = match affliction {
                Property::Blinded => "blinded",
                Property::Confused => "getting confused",
                _ => "freaked out",
            };
            if !self.has(blow.defender, affliction) {
                self.report(blow.defender, |victim| format!("{} {state}!", victim.does("are")));
            }
            self.add_timeout(blow.defender, affliction, turns);
        }
        0
    }

    /// Returns whether the hero saw it make a difference.
    pub(crate) fn slow(&mut self, victim: Actor) -> bool {
        let speeds = Property::Fast | Property::VeryFast;
        let was_fast = !self[victim].properties.active().is_disjoint(speeds);
        self.change_properties(victim, |sources| {
            sources.intrinsic -= speeds;
            sources.from_experience -= speeds;
            sources.set_turns_left(Property::VeryFast, 0);
            if victim != HERO && !was_fast {
                sources.intrinsic |= Property::Slow;
            }
        });
        (if victim == HERO { was_fast } else { !self[victim].is_inert() })
            && self.report(victim, |victim| format!("{} down.", victim.does("slow")))
    }

    pub(crate) fn drain_life(&mut self, victim: Actor, blame: &Blame) {
        if self.has(victim, Property::DrainResistance) {
            return;
        }
        if victim == HERO {
            return self.lose_level(Some(blame));
        }
        self.report(victim, |victim| format!("{victim} suddenly seems weaker!"));
        let loss = if self[victim].level == 0 { self[victim].hp } else { self.rng.dice(2, 6) };
        if self.hurt(victim, loss, blame) {
            self[victim].level = self[victim].level.saturating_sub(1);
            self[victim].max_hp = (self[victim].max_hp - loss).max(self[victim].hp);
        }
    }

    fn prick_leg(&mut self, attacker: Actor) {
        let leg = self.either_leg();
        self.say(format!(
            "{} pricks your {} leg!",
            self.the(attacker),
            if leg == Legs::Left { "left" } else { "right" }
        ));
        let longest = 60 - self.attribute(Attribute::Dexterity);
        let turns = self.rng.die(longest);
        self.wound_legs(leg, turns);
        self.abuse(Attribute::Strength);
        self.abuse(Attribute::Dexterity);
    }

    fn take_hold(&mut self, blow: &Blow) {
        if blow.defender == HERO && self.hero.held_by.is_none() && !self.slips_from_grip(blow) {
            self.hero.held_by = Some(blow.attacker);
        }
    }

    fn hiss(&mut self, blow: &Blow) {
        if self[blow.attacker].is(Status::Cancelled) {
            return;
        }
        if blow.defender == HERO {
            self.hear(format!("{} hissing!", self.the(blow.attacker).possessive()));
        }
        let is_unprotected = self.settings.calendar.moon == Moon::New
            && !self.pack(HERO).any(|item| self[item].species == Some(SpeciesId::LIZARD));
        if blow.defender != HERO || is_unprotected || self.rng.happens(HISS_PETRIFIES) {
            self.start_petrifying(blow.defender, blow.attacker);
        }
    }

    fn wear_away(&mut self, blow: &Blow, erosion: Erosion) {
        if !self[blow.attacker].is(Status::Cancelled) {
            self.erode_armor(blow.defender, erosion);
        }
    }

    fn slime_hero(&mut self, attacker: Actor) {
        if !self.has(HERO, Property::Sliming) && !self.has(HERO, Property::Unchanging) {
            self.say("You don't feel very well.");
            self.hero.doom = Some(self.true_name(attacker));
            self.set_timeout(HERO, Property::Sliming, SLIMING_TURNS);
        }
    }
}
