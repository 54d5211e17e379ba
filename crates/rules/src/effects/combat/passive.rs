//! What it costs to strike certain monsters.

use super::{Blow, Delivery};
use crate::prelude::*;

/// How often a monster that survives a blow answers it.
const ANSWERS: Chance = Chance::new(2, 3);
const ACID_SPLASHES: Chance = Chance::one_in(2);
const ACID_EATS_ARMOR: Chance = Chance::one_in(30);
const WEAPON_SUFFERS: Chance = Chance::one_in(6);
/// The gaze of a floating eye sometimes holds the unwise this long.
const LONG_TRANCE: i32 = 127;

/// No dice means one more than the monster's level.
fn passive_dice(attack: &Attack, level: u8) -> Dice {
    if attack.dice.count == 0 { Dice { count: level.saturating_add(1), ..attack.dice } } else { attack.dice }
}

impl Game<'_> {
    /// The defender's passive attack, whether or not the blow hit or the defender lives.
    pub(crate) fn retaliate(&mut self, blow: &Blow, hit: bool) {
        let Blow { attacker, defender, .. } = *blow;
        let Some(attack) = self.species(defender).attack_by(Means::Passive) else { return };
        if !self.is_alive(attacker) {
            return;
        }
        let dice = passive_dice(attack, self[defender].level);
        let amount = self.rng.roll(dice);
        if hit {
            self.answer_contact(blow, attack.harm, amount);
        }
        if self.is_alive(defender) && !self[defender].is(Status::Cancelled) && self.rng.happens(ANSWERS) {
            match attack.harm {
                Harm::Paralyse => self.transfix(blow, amount),
                Harm::Stun if !self.has(attacker, Property::Stunned) => self.stun(attacker, amount),
                Harm::Cold => self.radiate(blow, amount, Element::Cold, "suddenly very cold"),
                Harm::Fire => self.radiate(blow, amount, Element::Fire, "suddenly very hot"),
                Harm::Shock => self.radiate(blow, amount, Element::Shock, "jolted with electricity"),
                _ => {}
            }
        }
    }

    /// What striking a monster does to the thing that struck it.
    pub(crate) fn wear_by_contact(&mut self, item: ItemId, monster: Actor) {
        let erosion = match self.species(monster).attack_by(Means::Passive).map(|attack| attack.harm) {
            Some(Harm::Rust) => Some(Erosion::Rust),
            Some(Harm::Corrode) => Some(Erosion::Corrode),
            Some(Harm::Acid) => self.rng.happens(WEAPON_SUFFERS).then_some(Erosion::Corrode),
            Some(Harm::Fire) => self.rng.happens(WEAPON_SUFFERS).then_some(Erosion::Burn),
            _ => None,
        };
        if let Some(erosion) = erosion.filter(|_| self.exists(item)) {
            self.erode(item, erosion);
        }
    }

    fn answer_contact(&mut self, blow: &Blow, harm: Harm, amount: i32) {
        let touching =
            if blow.delivery == Delivery::Kick { self.equipped(blow.attacker, Slot::Boots) } else { blow.weapon };
        touching.into_iter().for_each(|item| self.wear_by_contact(item, blow.defender));
        let is_gloved = blow.delivery == Delivery::Melee && self.equipped(blow.attacker, Slot::Gloves).is_some();
        if harm == Harm::Petrify && touching.is_none() && !is_gloved {
            self.petrify(blow.attacker, &Blame::by(blow.defender));
        } else if harm == Harm::Acid && self.rng.happens(ACID_SPLASHES) {
            let state = format!("splashed by {} acid", self.the(blow.defender).possessive());
            self.radiate(blow, amount, Element::Acid, &state);
            if self.rng.happens(ACID_EATS_ARMOR) {
                self.erode_armor(blow.attacker, Erosion::Corrode);
            }
        }
    }

    fn radiate(&mut self, blow: &Blow, damage: i32, element: Element, state: &str) {
        if self.has(blow.attacker, element.resisted_by()) {
            self.report(blow.attacker, |victim| format!("{} unaffected.", victim.does("are")));
            return;
        }
        self.report(blow.attacker, |victim| format!("{} {state}!", victim.does("are")));
        self.hurt(blow.attacker, damage, &Blame::by(blow.defender));
        // Cold things feed on the heat that they take.
        if element == Element::Cold {
            let mold = &mut self[blow.defender];
            mold.hp += damage / 2;
            mold.max_hp = mold.max_hp.max(mold.hp);
        }
    }

    fn transfix(&mut self, blow: &Blow, turns: i32) {
        let Blow { attacker, defender, .. } = *blow;
        if self.species(defender).class != MonsterClass::Eye {
            return self.freeze(attacker, turns, &self.the(defender).text);
        }
        let eyes_meet =
            !self.is_blind(attacker) && !self.is_blind(defender) && (attacker != HERO || self.can_see(defender));
        let gaze = format!("{} gaze", self.the(defender).possessive());
        if eyes_meet && self.has(attacker, Property::Reflection) {
            self.report(attacker, |_| format!("{gaze} is reflected."));
        } else if eyes_meet {
            let is_lost = attacker == HERO && self.attribute(Attribute::Wisdom) <= 12 && self.rng.one_in(4);
            self.freeze(attacker, if is_lost { LONG_TRANCE } else { turns }, &gaze);
        }
    }

    /// The most that striking a monster once could cost the attacker.
    pub(crate) fn worst_retaliation(&self, attacker: Actor, defender: Actor) -> i32 {
        let Some(attack) = self
            .species(defender)
            .attacks
            .iter()
            .find(|attack| matches!(attack.means, Means::Passive | Means::DeathBlast))
        else {
            return 0;
        };
        let resistance = match attack.harm {
            Harm::Acid => Property::AcidResistance,
            Harm::Cold => Property::ColdResistance,
            Harm::Fire => Property::FireResistance,
            Harm::Shock => Property::ShockResistance,
            Harm::Physical => Property::Invulnerable,
            Harm::Petrify if !self.has(attacker, Property::StoningResistance) => return i32::MAX,
            _ => return 0,
        };
        if self.has(attacker, resistance) { 0 } else { passive_dice(attack, self[defender].level).max() }
    }
}
