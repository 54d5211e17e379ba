//! What a blow does besides its damage: which harm goes where, and those that daze or drain.

use super::Blow;
use crate::effects::forms::Part;
use crate::prelude::*;

const VENOM_TAKES: Chance = Chance::one_in(8);
const SLEEP_TAKES: Chance = Chance::one_in(5);
const PARALYSIS_TAKES: Chance = Chance::one_in(3);
const DRAIN_TAKES: Chance = Chance::one_in(3);
/// Of stunning, confusing or slowing the hero, and of draining energy.
const DAZE_TAKES: Chance = Chance::one_in(4);
const BOOT_IS_PIERCED: Chance = Chance::one_in(5);

/// Those odds against the hero; a monster has no such luck.
fn against_hero(blow: &Blow, chance: Chance) -> Chance {
    if blow.defender == HERO { chance } else { Chance::ALWAYS }
}

impl Game<'_> {
    /// Returns the damage that is left to deal.
    pub(super) fn do_harm(&mut self, blow: &Blow, damage: i32) -> i32 {
        match blow.attack.harm {
            Harm::Physical if blow.attack.means == Means::Hug => return self.hug(blow, damage),
            Harm::Physical => self.strike_with(blow),
            Harm::Fire => return self.scorch(blow, damage, Element::Fire),
            Harm::Cold => return self.scorch(blow, damage, Element::Cold),
            Harm::Shock => return self.scorch(blow, damage, Element::Shock),
            Harm::Acid => return self.splash_acid(blow, damage),
            Harm::Rust => return self.wear_away(blow, damage, Erosion::Rust),
            Harm::Corrode => return self.wear_away(blow, damage, Erosion::Corrode),
            Harm::Decay => return self.wear_away(blow, damage, Erosion::Rot),
            Harm::Disenchant => self.dispel_gear(blow),
            Harm::PoisonStrength => self.envenom(blow, Attribute::Strength),
            Harm::PoisonDexterity => self.envenom(blow, Attribute::Dexterity),
            Harm::PoisonConstitution => self.envenom(blow, Attribute::Constitution),
            Harm::Sleep => self.lull(blow),
            Harm::Paralyse if blow.attacker == HERO && damage >= self[blow.defender].hp => {}
            Harm::Paralyse => self.paralyse(blow),
            Harm::Blind => return self.blind(blow, damage),
            Harm::Confuse | Harm::Hallucinate => return self.bewilder(blow, damage),
            Harm::Stun => return self.daze(blow, damage),
            Harm::Slow => self.hobble(blow),
            Harm::DrainLife => return self.touch_life(blow, damage),
            Harm::DrainEnergy => return self.sap_energy(blow, damage),
            Harm::Teleport => return self.dislocate(blow, damage),
            Harm::WoundLegs => return self.prick_leg(blow, damage),
            Harm::Stick => self.stick(blow),
            Harm::Wrap => return self.wrap(blow, damage),
            Harm::Petrify => self.hiss(blow),
            Harm::Slime => return self.slime(blow, damage),
            Harm::Lycanthropy => self.pass_on_lycanthropy(blow),
            Harm::Disease => {
                return if blow.defender == HERO && self.pass_on_disease(blow.attacker) { damage } else { 0 };
            }
            Harm::Pestilence => self.bring_pestilence(blow),
            Harm::Famine => self.bring_famine(blow),
            Harm::Death => return self.bring_death(blow, damage),
            Harm::EatBrain => return self.eat_brain(blow, damage),
            Harm::Heal => return self.nurse(blow, damage),
            Harm::StealGold => return self.steal_gold(blow, damage),
            Harm::Seduce if blow.defender == HERO => self.seduce(blow.attacker),
            Harm::StealItem | Harm::CharmTheft | Harm::Seduce => {
                self.steal(blow);
                return if blow.defender == HERO { damage } else { 0 };
            }
            Harm::StealAmulet => self.steal_prize(blow),
            Harm::StealIntrinsic => self.jinx(blow),
            Harm::Lava => return self.cling_and_burn(blow, damage),
            Harm::Flaming => return self.cut_and_burn(blow, damage),
            Harm::Seasonal => return self.harm_by_season(blow, damage),
            Harm::Web => self.enmesh(blow),
            Harm::Doubt => self.sow_doubt(blow, damage),
            // These come only by breath, spell or stomach.
            Harm::MagicMissile
            | Harm::Disintegration
            | Harm::RandomBreath
            | Harm::ClericalSpell
            | Harm::MageSpell
            | Harm::Digest => {}
        }
        damage
    }

    /// Whether magic in a blow works: the attacker is not cancelled, and the defender's armour lets it through.
    pub(super) fn takes_effect(&mut self, blow: &Blow, chance: Chance) -> bool {
        !self.is_cancelled(blow.attacker)
            && self.rng.below(10) >= 3 * self.warding(blow.defender)
            && self.rng.happens(chance)
    }

    /// Priests and minions have some of their own, and a high priest's adds to that of armour.
    fn warding(&self, actor: Actor) -> i32 {
        let (worn, species) = (self.magic_cancellation(actor), self.species(actor));
        match self[actor].species {
            SpeciesId::HIGH_PRIEST => (worn + 1).min(3),
            id => worn.max((id == SpeciesId::ALIGNED_PRIEST || species.is(Trait::Minion)).into()),
        }
    }

    pub(crate) fn is_cancelled(&self, actor: Actor) -> bool {
        self[actor].is(Status::Cancelled)
    }

    /// Whether a monster's special attacks are neither cancelled nor recovering.
    pub(crate) fn is_charged(&self, monster: Actor) -> bool {
        !self.is_cancelled(monster) && self[monster].mind.recharging == 0
    }

    /// Its special attacks need that much longer to recover.
    pub(crate) fn tire(&mut self, monster: Actor, turns: i32) {
        let recharging = &mut self[monster].mind.recharging;
        *recharging = recharging.saturating_add(turns.clamp(0, u8::MAX.into()) as u8);
    }

    pub(super) fn is_still(&self, actor: Actor) -> bool {
        if actor == HERO { self.hero.helpless.is_some() } else { self[actor].is_inert() }
    }

    /// What the thing that a monster swung does of itself.
    fn strike_with(&mut self, blow: &Blow) {
        if blow.attacker != HERO && blow.weapon.is_some_and(|weapon| self.exists(weapon) && self.is_petrifying(weapon))
        {
            self.start_petrifying(blow.defender, blow.attacker);
        }
        if let Some(blade) = blow.weapon.filter(|&blade| blow.attacker != HERO && self.is_coated(blade)) {
            let (source, blame) = (&format!("the {}", self.def(blade).name), &Blame::by(blow.attacker));
            let dose = Poison { source, saps: Attribute::Strength, dose: Dose::Thin, blame };
            self.poison(blow.defender, dose);
        }
    }

    fn envenom(&mut self, blow: &Blow, saps: Attribute) {
        if self.takes_effect(blow, VENOM_TAKES) {
            let organ = match blow.attack.means {
                Means::Bite => "bite",
                Means::Touch | Means::Lash => "contact",
                Means::Weapon if blow.weapon.is_some() => "weapon",
                Means::Weapon => "attack",
                _ => "sting",
            };
            let source = &format!("{} {organ}", self.the(blow.attacker).possessive());
            self.poison(blow.defender, Poison { source, saps, dose: Dose::Full(30), blame: &Blame::by(blow.attacker) });
        }
    }

    fn lull(&mut self, blow: &Blow) {
        let turns = self.rng.die(10);
        if !self.is_still(blow.defender)
            && self.takes_effect(blow, against_hero(blow, SLEEP_TAKES))
            && self.put_to_sleep(blow.defender, turns)
        {
            let by = self.agency(&self.the(blow.attacker).text);
            self.report(blow.defender, |victim| format!("{} put to sleep{by}!", victim.does("are")));
        }
    }

    /// " by the ghoul", unless the hero is blind.
    fn agency(&self, cause: &str) -> String {
        self.seen_or(format!(" by {cause}"), String::new())
    }

    fn paralyse(&mut self, blow: &Blow) {
        let chance = if blow.involves_hero() { PARALYSIS_TAKES } else { Chance::ALWAYS };
        if !self.is_still(blow.defender) && self.takes_effect(blow, chance) {
            let turns = self.rng.die(10);
            self.freeze(blow.defender, turns, &self.the(blow.attacker).text);
            if blow.defender == HERO && self.is_still(HERO) {
                self.abuse(Attribute::Dexterity);
            }
        }
    }

    pub(crate) fn freeze(&mut self, victim: Actor, turns: i32, cause: &str) {
        if self.has(victim, Property::FreeAction) {
            self.report(victim, |victim| format!("{victim} momentarily {}.", victim.verb("stiffen")));
        } else {
            let by = self.agency(cause);
            self.report(victim, |victim| format!("{} frozen{by}!", victim.does("are")));
            self.immobilize(victim, turns, Helplessness::Paralysed);
        }
    }

    /// The damage rolled is the number of turns. Eyes that are covered are safe from a claw.
    fn blind(&mut self, blow: &Blow, turns: i32) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        let is_safe = self.species(defender).is(Trait::Eyeless)
            || if blow.attack.means == Means::Claw {
                self.equipped(defender, Slot::Eyes).is_some()
            } else {
                self.is_cancelled(attacker)
            };
        if !is_safe {
            if !self.is_blind(defender) {
                let blinds = self.the(attacker).does("blind");
                self.report(defender, |victim| format!("{blinds} {victim}!"));
            }
            self.add_timeout(defender, Property::Blinded, turns);
        }
        0
    }

    /// For the hero the damage rolled is the number of turns.
    fn bewilder(&mut self, blow: &Blow, damage: i32) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        let takes = self.is_charged(attacker) && self.rng.happens(against_hero(blow, DAZE_TAKES));
        if defender != HERO {
            if takes && !self.has(defender, Property::Confused) {
                self.report(defender, |victim| format!("{victim} looks confused."));
                self.grant(defender, Property::Confused);
            }
            return damage;
        }
        if takes {
            let rest = damage + self.rng.below(6);
            self.tire(attacker, rest);
            let more = if self.has(HERO, Property::Confused) { "even more " } else { "" };
            self.say(format!("You are getting {more}confused."));
            self.add_timeout(HERO, Property::Confused, damage);
        }
        0
    }

    fn daze(&mut self, blow: &Blow, damage: i32) -> i32 {
        if self.is_cancelled(blow.attacker) || !self.rng.happens(against_hero(blow, DAZE_TAKES)) {
            return damage;
        }
        self.stagger(blow.defender, damage);
        if blow.defender == HERO { damage / 2 } else { damage }
    }

    /// Stuns the hero for that long, or a monster until it recovers.
    pub(super) fn stagger(&mut self, victim: Actor, turns: i32) {
        if victim == HERO {
            return self.stun(HERO, turns);
        }
        self.report(victim, |victim| format!("{victim} staggers for a moment."));
        self.grant(victim, Property::Stunned);
    }

    fn hobble(&mut self, blow: &Blow) {
        let sources = &self[blow.defender].properties;
        let own = sources.intrinsic | sources.from_experience | sources.timed();
        let can_slow = if blow.defender == HERO {
            !own.is_disjoint(Property::Fast | Property::VeryFast)
        } else {
            !self.has(blow.defender, Property::Slow)
        };
        if can_slow && self.takes_effect(blow, against_hero(blow, DAZE_TAKES)) {
            self.slow(blow.defender);
        }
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
        if victim == HERO && was_fast {
            self.abuse(Attribute::Dexterity);
            if !self[HERO].properties.active().is_disjoint(speeds) {
                self.say("Your quickness feels less natural.");
                return true;
            }
        }
        (if victim == HERO { was_fast } else { !self[victim].is_inert() })
            && self.report(victim, |victim| format!("{} down.", victim.does("slow")))
    }

    /// A level that the hero drains takes the place of the damage.
    fn touch_life(&mut self, blow: &Blow, damage: i32) -> i32 {
        let drains = self.takes_effect(blow, DRAIN_TAKES) && !self.has(blow.defender, Property::DrainResistance);
        if drains {
            self.drain_life(blow.defender, &Blame::by(blow.attacker));
        }
        if drains && blow.attacker == HERO { 0 } else { damage }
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
            self.shift_level(victim, -1);
            self[victim].max_hp = (self[victim].max_hp - loss).max(self[victim].hp);
        }
    }

    fn sap_energy(&mut self, blow: &Blow, amount: i32) -> i32 {
        if self.takes_effect(blow, DAZE_TAKES) {
            self.take_energy(blow.defender, amount);
        }
        0
    }

    /// A monster's energy is what it breathes and casts with.
    pub(super) fn take_energy(&mut self, victim: Actor, amount: i32) {
        if victim == HERO {
            self.drain_energy(amount);
        } else if [Means::Cast, Means::Breath].iter().any(|&means| self.species(victim).attack_by(means).is_some()) {
            let turns = self.rng.dice(2, 2);
            self.tire(victim, turns);
            self.report(victim, |victim| format!("{victim} seems lethargic."));
        }
    }

    /// No one is both teleported and killed: a monster does the second to another, and anyone else the first.
    fn dislocate(&mut self, blow: &Blow, damage: i32) -> i32 {
        let victim = blow.defender;
        if !blow.involves_hero() && damage >= self[victim].hp || !self.takes_effect(blow, Chance::ALWAYS) {
            return damage;
        }
        if victim == HERO && self.settings.verbose {
            let is_guided = self.has(HERO, Property::TeleportControl)
                && !self.has(HERO, Property::Stunned)
                && !self.is_unconscious();
            self.say(format!("Your position suddenly seems {}uncertain!", if is_guided { "" } else { "very " }));
        }
        self.vanish(victim);
        if self.is_alive(victim) { damage.min(self[victim].hp - 1) } else { 0 }
    }

    /// Teleports, with a word if a monster is thereby lost to view.
    pub(super) fn vanish(&mut self, actor: Actor) {
        let (name, was_seen) = (self.the(actor), actor != HERO && self.can_spot(actor));
        self.teleport(actor);
        if was_seen && self.is_alive(actor) && !self.can_spot(actor) {
            self.say(format!("{name} suddenly disappears!"));
        }
    }

    fn prick_leg(&mut self, blow: &Blow, damage: i32) -> i32 {
        let attacker = blow.attacker;
        if blow.defender != HERO {
            return if self.is_cancelled(attacker) { 0 } else { damage };
        }
        let leg = self.either_leg();
        let is_aloft = (self.steed().is_some() || self.is_airborne(HERO)) && !self.species(attacker).is(Trait::Flies);
        let boots = self.equipped(HERO, Slot::Boots).map(|boots| self[boots].kind);
        let limb = self.part_of(HERO, Part::Leg);
        let (deed, part, wounds) = match boots {
            _ if is_aloft => ("tries to reach", limb, false),
            _ if self.is_cancelled(attacker) => ("nuzzles against", limb, false),
            None => ("pricks", limb, true),
            Some(ItemKind::LOW_BOOTS | ItemKind::IRON_SHOES) if self.rng.one_in(2) => {
                ("pricks the exposed part of", limb, true)
            }
            Some(_) if self.rng.happens(BOOT_IS_PIERCED) => ("pricks through", "boot", true),
            Some(_) => ("scratches", "boot", false),
        };
        let side = if leg == Legs::Left { "left" } else { "right" };
        self.say(format!("{} {deed} your {side} {part}!", self.the(attacker)));
        if !wounds {
            return 0;
        }
        let longest = 60 - self.attribute(Attribute::Dexterity);
        let turns = self.rng.die(longest);
        self.wound_legs(leg, turns);
        self.abuse(Attribute::Strength);
        self.abuse(Attribute::Dexterity);
        damage
    }
}
