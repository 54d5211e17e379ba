//! What some weapons can do in Skilled or Expert hands: graze, aim for weak points, and stop a charge.

use super::{Blow, Delivery};
use crate::prelude::*;

/// An expert grazes on any miss by less than this, and the skilled on one by less than this roll.
const EXPERTS_REACH: i32 = 20;
const SKILLED_REACH: Dice = Dice::new(1, 20).plus(-10);
const SKILLED_FOCUS_COSTS: i32 = 5;
const EXPERT_FOCUS_COSTS: i32 = 2;
const SKILLED_FOCUS_TELLS: Chance = Chance::one_in(5);
const SKILLED_STOP_THRUST: Chance = Chance::one_in(10);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mastery {
    Skilled,
    Expert,
}

impl Game<'_> {
    #[inline]
    fn mastery(&self, wielder: Actor, weapon: ItemId, wanted: ExpertTrait) -> Option<Mastery> {
        let stats = self.def(weapon).weapon.as_ref().filter(|stats| stats.expert.contains(wanted))?;
        let level =
            if wielder == HERO { self.skill_level(stats.skill?) } else { self.species(wielder).prowess?.skill() };
        (level >= SkillLevel::Skilled).then_some(if level == SkillLevel::Skilled {
            Mastery::Skilled
        } else {
            Mastery::Expert
        })
    }

    #[inline]
    fn mastery_in(&self, blow: &Blow, wanted: ExpertTrait) -> Option<Mastery> {
        let weapon = blow.weapon.filter(|_| blow.delivery == Delivery::Melee)?;
        self.mastery(blow.attacker, weapon, wanted)
    }

    /// An expert always does what the skilled do by that chance.
    fn brings_off(&mut self, mastery: Option<Mastery>, if_skilled: Chance) -> bool {
        mastery.is_some_and(|mastery| mastery == Mastery::Expert || self.rng.happens(if_skilled))
    }

    /// A blow that missed by that much may still cut, as if each of its dice had rolled 1. Returns whether it did.
    pub(super) fn graze(&mut self, blow: &Blow, missed_by: i32) -> bool {
        let Some((mastery, weapon)) = self.mastery_in(blow, ExpertTrait::Graze).zip(blow.weapon) else { return false };
        let reach = if mastery == Mastery::Expert { EXPERTS_REACH } else { self.rng.roll(SKILLED_REACH) };
        let Blow { attacker, defender, .. } = *blow;
        let Some((_, extra)) = self.dice_against(weapon, defender) else { return false };
        if missed_by >= reach || self.is_beyond_touch(blow.weapon, defender) {
            return false;
        }
        if self.is_witnessed(blow) {
            self.say(format!("{} {}.", self.the(attacker).does("graze"), self.the(defender)));
        }
        if attacker == HERO {
            self.hero.record.breaches[Conduct::Weaponless] += 1;
            self.provoke(defender);
        }
        let damage = 1 + i32::from(extra.count) + i32::from(extra.bonus) + i32::from(self[weapon].enchantment);
        self.inflict(&Blow { attack: Attack { harm: Harm::Physical, ..blow.attack }, ..*blow }, damage.max(1));
        if attacker == HERO {
            self.avenge_blow_on(defender);
        }
        true
    }

    pub(crate) fn can_focus_with(&self, weapon: ItemId) -> bool {
        self.mastery(HERO, weapon, ExpertTrait::FocusFire).is_some()
    }

    /// The hero chooses to; a monster does so against uneven armour.
    #[inline]
    fn focus(&self, blow: &Blow) -> Option<Mastery> {
        self.mastery_in(blow, ExpertTrait::FocusFire).filter(|_| match blow.attacker {
            HERO => self.hero.targets_weak_points,
            monster => self.has_weak_point(blow.defender, monster),
        })
    }

    #[inline]
    pub(super) fn cost_of_focus(&self, blow: &Blow) -> i32 {
        self.focus(blow).map_or(0, |it| if it == Mastery::Expert { EXPERT_FOCUS_COSTS } else { SKILLED_FOCUS_COSTS })
    }

    pub(super) fn finds_weak_point(&mut self, blow: &Blow) -> bool {
        self.brings_off(self.focus(blow), SKILLED_FOCUS_TELLS)
    }

    /// What is added against one who has just stepped straight at the weapon. A step is punished only once.
    pub(super) fn stop_thrust(&mut self, blow: &Blow) -> i32 {
        let Some((mastery, weapon)) = self.mastery_in(blow, ExpertTrait::StopThrust).zip(blow.weapon) else { return 0 };
        let Blow { attacker, defender, .. } = *blow;
        let is_locked = self.has_grip(attacker, defender) || self.has_grip(defender, attacker);
        if is_locked || !self.has_charged(defender, attacker) || self.is_beyond_touch(blow.weapon, defender) {
            return 0;
        }
        self[defender].mind.trail[0] = self[defender].pos;
        if !self.brings_off(Some(mastery), SKILLED_STOP_THRUST) {
            return 0;
        }
        if self.is_witnessed(blow) {
            self.say(format!("{} onto {}!", self.the(defender).does("run"), self.owned_item(weapon)));
        }
        let skill = if attacker == HERO { self.proficiency(blow).damage } else { 0 };
        self.roll_weapon(weapon, defender) + skill
    }

    fn has_charged(&self, mover: Actor, target: Actor) -> bool {
        let here = self[mover].pos;
        let left = match mover {
            HERO => self.hero.footprints.iter().rev().copied().find(|&pos| pos != here).filter(|_| self.hero.moved),
            monster => Some(self[monster].mind.trail[0]),
        };
        left.is_some_and(|left| here.offset(here.x - left.x, here.y - left.y) == self[target].pos)
    }
}
