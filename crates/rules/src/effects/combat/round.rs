//! A round at close quarters: which of its attacks an attacker makes, and with what.

use super::odds::MONK_IN_ARMOR;
use super::{Blow, Delivery, HERO_ATTACK};
use crate::prelude::*;

/// What an engulfer strikes with while it gets its breath back.
const FEEBLE_BLOW: Dice = Dice::new(1, 6);
/// Of a paralysed monster that the hero swings at.
const SNAPS_OUT_OF_IT: Chance = Chance::one_in(10);

/// What has come of a round so far.
#[derive(Default)]
struct Round {
    /// The latest hits in a row.
    run_of_hits: u8,
    last_harm: Option<Harm>,
    weapon_swings: u8,
}

impl Game<'_> {
    /// One round of every attack that the attacker has at close quarters. Returns whether any landed.
    pub(crate) fn melee(&mut self, attacker: Actor, defender: Actor) -> bool {
        let (body, was_fleeing) = (self[attacker].species, self[attacker].is(Status::Fleeing));
        let attacks: &[Attack] = match attacker {
            HERO if self.hero.two_weapons => &[HERO_ATTACK, HERO_ATTACK],
            HERO if !self.is_polymorphed() => &[HERO_ATTACK],
            _ => &self.species(attacker).attacks,
        };
        let is_between_monsters = attacker != HERO && defender != HERO;
        if is_between_monsters {
            self[attacker].mind.fought_on = self.turn as u8;
        }
        if is_between_monsters && self[defender].is(Status::Hidden) {
            self.unmask(defender);
            if self.can_see(defender) {
                self.say(format!("Suddenly, you notice {}.", self.a(defender)));
            }
        }
        let (mut round, mut landed) = (Round::default(), false);
        for (index, &attack) in attacks.iter().enumerate() {
            if !self.is_alive(attacker) || !self.is_alive(defender) || !self.is_within_reach(attacker, defender) {
                break;
            }
            let has_broken_off = self[attacker].species != body
                || self[attacker].is(Status::Fleeing) && !was_fleeing
                || index > 0 && self.is_still(attacker);
            if has_broken_off {
                break;
            }
            let attack = self.adapt(attacker, defender, attack, &round);
            let hit = self.attempt(Blow::of(attacker, defender, attack), index as i32, &mut round);
            round.run_of_hits = if hit { round.run_of_hits + 1 } else { 0 };
            round.last_harm = Some(attack.harm);
            landed |= hit;
        }
        landed
    }

    /// A kick in a form that is made for kicking is all of the form's kicks. Returns whether it has any.
    pub(crate) fn kick_in_form(&mut self, target: Actor) -> bool {
        let kicks = self.species(HERO).attacks.iter().filter(|attack| attack.means == Means::Kick);
        let can_kick = self.is_polymorphed() && kicks.clone().next().is_some();
        for &kick in kicks.filter(|_| can_kick) {
            if self.is_alive(target) && self.is_polymorphed() && !self.is_still(HERO) {
                self.exchange(Blow::of(HERO, target, kick), 0);
            }
        }
        can_kick
    }

    /// Some attacks give way to a lesser one, or are cut to their victim's measure.
    fn adapt(&self, attacker: Actor, defender: Actor, attack: Attack, round: &Round) -> Attack {
        use Harm::*;
        let is_winded = attack.means == Means::Engulf && self[attacker].mind.recharging > 0;
        let is_repeat = round.run_of_hits > 0 && round.last_harm == Some(attack.harm);
        match attack.harm {
            Disease | Pestilence | Famine if is_repeat => Attack { harm: Stun, ..attack },
            DrainEnergy if defender == HERO => Attack { dice: self.energy_drain(attack.dice), ..attack },
            _ if attack.means == Means::Weapon && self.trusts_to_weapon(attacker) => {
                Attack { harm: Physical, ..attack }
            }
            _ if !is_winded || self.engulfer() == Some(attacker) => attack,
            Acid | Shock | Cold | Fire => Attack { means: Means::Touch, dice: FEEBLE_BLOW, ..attack },
            _ => Attack { means: Means::Claw, dice: FEEBLE_BLOW, harm: Physical, ..attack },
        }
    }

    /// A monster whose only use of a weapon is to carry its touch strikes in earnest, if its touch has been cancelled
    /// or the weapon is worse.
    fn trusts_to_weapon(&self, attacker: Actor) -> bool {
        let is_dire = |weapon| {
            self.is_petrifying(weapon)
                || self[weapon]
                    .artifact
                    .is_some_and(|it| [ArtifactId::STORMBRINGER, ArtifactId::VORPAL_BLADE].contains(&it))
        };
        let is_plain = |attack: &Attack| attack.means == Means::Weapon && attack.harm == Harm::Physical;
        attacker != HERO
            && !self.species(attacker).attacks.iter().any(is_plain)
            && (self.is_cancelled(attacker) || self.wielded(attacker).is_some_and(is_dire))
    }

    /// The more energy there is, the more is drained.
    fn energy_drain(&self, Dice { count, sides, .. }: Dice) -> Dice {
        let (level, energy, most) = (self.hero_level().max(6), self.hero.energy, self.hero.max_energy);
        if energy <= 5 * level && count > 1 {
            Dice::new(count - 1, if most <= 2 * level && sides > 3 { sides - 3 } else { sides })
        } else if energy > 12 * level {
            Dice::new(count.saturating_add(1), if most > 20 * level { sides.saturating_add(3) } else { sides })
        } else {
            Dice::new(count, sides)
        }
    }

    /// Returns whether the attack was made, and landed.
    fn attempt(&mut self, blow: Blow, earlier_attacks: i32, round: &mut Round) -> bool {
        use Means::*;
        let Blow { attacker, defender, attack, .. } = blow;
        if attacker == HERO && self.hero_swings(attack, round) {
            return self.swing(blow, round);
        }
        match attack.means {
            _ if self.engulfer() == Some(attacker) => attack.means == Engulf && self.work_on_engulfed(&blow),
            Passive | DeathBlast | Spit | Breath | Volley => false,
            _ if self.hit_dice(attacker) < attack.from_level.into() => false,
            Gaze | Cast if attacker == HERO => false,
            // A gaze that petrifies is turned on the hero all the time.
            Gaze => (defender != HERO || attack.harm != Harm::Petrify) && self.gaze_at(attacker, defender, attack),
            Cast => defender == HERO && self.cast_at_hero(attacker, attack),
            Explode => self.burst(&blow),
            Hug if round.run_of_hits < 2 && !self.has_grip(attacker, defender) => false,
            Weapon => {
                let weapon = self.wielded(attacker);
                let hit = self.exchange(Blow { weapon, ..blow }, earlier_attacks);
                if hit && self.comes_up(self.species(attacker).knocks_back) {
                    self.drive_back(attacker, defender);
                }
                hit
            }
            Claw | Bite | Kick | Butt | Touch | Sting | Tentacle | Lash if self.shrinks_from(attacker, defender) => {
                false
            }
            Claw | Bite | Kick | Butt | Touch | Sting | Tentacle | Lash | Hug | Engulf => {
                self.exchange(blow, earlier_attacks)
            }
        }
    }

    /// A monster that has a weapon and its wits does not touch what would turn it to stone.
    fn shrinks_from(&self, attacker: Actor, defender: Actor) -> bool {
        self.species(defender).is(Trait::PetrifiesOnTouch)
            && attacker != HERO
            && self.wielded(attacker).is_some()
            && !self.has(attacker, Property::Confused)
            && !self.has(HERO, Property::Conflict)
    }

    /// A form's first claw can hold a weapon, as can a lich's touch; a shaman has no spells, and only hits.
    fn hero_swings(&self, attack: Attack, round: &Round) -> bool {
        use MonsterClass::*;
        let (body, has_spare_weapon) = (self.species(HERO), round.weapon_swings == 0 && self.wielded(HERO).is_some());
        match attack.means {
            Means::Weapon => true,
            Means::Claw => has_spare_weapon && body.can_wield(),
            Means::Touch => has_spare_weapon && body.class == Lich,
            Means::Cast => round.weapon_swings == 0 && matches!(body.class, Kobold | Orc | Gnome),
            _ => false,
        }
    }

    /// The weapon's damage takes the place of a form's, but a form's other harms come on top of it.
    fn swing(&mut self, blow: Blow, round: &mut Round) -> bool {
        let slot = if self.hero.two_weapons && round.weapon_swings > 0 { Slot::AlternateWeapon } else { Slot::Weapon };
        round.weapon_swings += 1;
        let body = self[HERO].species;
        let hit = self.exchange(Blow::by_hero(blow.defender, self.equipped(HERO, slot), Delivery::Melee), 0);
        let has_more = !matches!(blow.attack.harm, Harm::Physical | Harm::MageSpell) && self[HERO].species == body;
        if hit && has_more && self.is_alive(blow.defender) && self.is_within_reach(HERO, blow.defender) {
            let damage = self.rng.roll(blow.attack.dice);
            self.inflict(&blow, damage);
        }
        hit
    }

    /// One blow, and the defender's answer to it. Returns whether it hit.
    fn exchange(&mut self, mut blow: Blow, earlier_attacks: i32) -> bool {
        let hit = blow.attack.means == Means::Hug || self.aim(&mut blow, earlier_attacks);
        if hit && blow.attack.means == Means::Kick && blow.defender == HERO && self.species(HERO).is(Trait::ThickHide) {
            return false;
        }
        let (body, hp) = (self[blow.defender].species, self[blow.defender].hp);
        if hit && blow.attack.means == Means::Engulf {
            self.engulf(&blow);
        } else if hit {
            self.land_blow(&blow);
        }
        // The hero's form answers only a blow that hurts, but even the one that ends it.
        if blow.defender != HERO {
            self.retaliate(&blow, hit);
        } else if self[HERO].hp < hp || self[HERO].species != body {
            self.retaliate_as(body, &blow, hit);
        }
        if let Some(weapon) = blow.weapon.filter(|&weapon| hit && self.exists(weapon)) {
            self.risk_shattering(weapon, blow.attacker);
        }
        hit
    }

    /// Rolls to hit, each later attack of a monster's round on a larger die, and says so if it misses.
    fn aim(&mut self, blow: &mut Blow, earlier_attacks: i32) -> bool {
        let accuracy = self.accuracy(blow);
        blow.roll = self.rng.die(20 + if blow.attacker == HERO { 0 } else { earlier_attacks });
        self.describe_swing(blow);
        if blow.attacker == HERO && self[blow.defender].mind.frozen > 0 && self.rng.happens(SNAPS_OUT_OF_IT) {
            self[blow.defender].mind.frozen = 0;
        }
        let is_winded = blow.attack.means == Means::Engulf && self[blow.attacker].mind.recharging > 0;
        let hits =
            accuracy > blow.roll && !is_winded || blow.attacker == HERO && self.engulfer() == Some(blow.defender);
        if !hits && !self.graze(blow, blow.roll - accuracy) {
            let is_hampered = blow.attacker == HERO && self.is_monkish() && self.equipped(HERO, Slot::Suit).is_some();
            if is_hampered && accuracy - MONK_IN_ARMOR > blow.roll {
                self.say("Your armor is rather cumbersome...");
            }
            self.describe_miss(blow, accuracy == blow.roll);
            if blow.attacker != HERO || self[blow.defender].mind.frozen == 0 {
                self.disturb_defender(blow);
            }
        } else if hits && blow.attacker == HERO && !self.is_polymorphed() {
            self.exercise(Attribute::Dexterity);
        }
        hits
    }

    /// Whether a monster has any attack that it can begin.
    pub(crate) fn can_attack(&self, monster: Actor) -> bool {
        self.species(monster).has_habit(Habit::Fights)
    }
}
