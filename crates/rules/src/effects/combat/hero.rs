//! What the hero's strength and skill add to a blow.

use super::Blow;
use crate::prelude::*;

/// How a blow of the hero's gets to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Melee,
    Thrown,
    Kick,
}

/// What the skill used in a blow is worth.
#[derive(Clone, Copy, Default)]
pub(super) struct Proficiency {
    skill: Option<Skill>,
    pub(super) accuracy: i32,
    damage: i32,
}

impl Game<'_> {
    pub(super) fn proficiency(&self, blow: &Blow) -> Proficiency {
        let rank = |skill| (self.skill_level(skill).max(SkillLevel::Unskilled) as usize) - 1;
        let Some(weapon) = blow.weapon else {
            let (rank, martial) = (rank(Skill::BareHands) as i32, self.role().is(RoleTrait::MartialArts));
            let (accuracy, damage) =
                if martial { (rank + 2, (rank + 1) * 3 / 2) } else { (rank / 2 + 1, (rank + 1) / 2) };
            return Proficiency { skill: Some(Skill::BareHands), accuracy, damage };
        };
        let Some(skill) = self.def(weapon).skill() else { return Proficiency::default() };
        if self.hero.two_weapons && blow.delivery == Delivery::Melee {
            let rank = rank(skill).min(rank(Skill::TwoWeapons)).min(3);
            return Proficiency {
                skill: Some(Skill::TwoWeapons),
                accuracy: [-9, -7, -5, -3][rank],
                damage: [-3, -1, 0, 1][rank],
            };
        }
        let rank = rank(skill).min(3);
        Proficiency { skill: Some(skill), accuracy: [-4, 0, 2, 3][rank], damage: [-2, 0, 1, 2][rank] }
    }

    pub(super) fn hero_damage(&mut self, blow: &Blow) -> i32 {
        if blow.delivery == Delivery::Kick {
            return self.kick_damage(blow.defender);
        }
        let is_fired = blow
            .weapon
            .is_some_and(|item| blow.delivery == Delivery::Thrown && self.launcher_for(HERO, item).is_some());
        let is_proper = blow.weapon.is_none_or(|item| is_fired || self.is_properly_used(item, blow.delivery));
        let mut damage = match blow.weapon {
            None => self.fist_damage(blow.defender),
            Some(item) if is_proper => self.weapon_damage(item, blow.defender),
            Some(item) => self.improvised_damage(item, blow.defender),
        };
        // A mere scratch shows no skill, and teaches none.
        let proficiency = if is_proper && damage > 1 { self.proficiency(blow) } else { Proficiency::default() };
        if is_proper && blow.weapon.is_some() && blow.delivery == Delivery::Melee {
            damage += self.backstab(blow.defender);
            self.hero.record.breaches[Conduct::Weaponless] += 1;
        }
        if damage > 0 {
            damage += self.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE)
                + if is_fired { 0 } else { self.strength_damage() };
        }
        if let Some(skill) = proficiency.skill {
            self.practise(skill, 1);
        }
        (damage + proficiency.damage).max(1)
    }

    /// Whether an item, delivered that way without a launcher, does the damage of its dice.
    pub(crate) fn is_properly_used(&self, item: ItemId, delivery: Delivery) -> bool {
        match self.def(item).weapon_use() {
            Some(WeaponUse::Melee) => true,
            Some(WeaponUse::Missile | WeaponUse::Polearm) => delivery == Delivery::Thrown,
            Some(WeaponUse::Launcher | WeaponUse::Ammunition) | None => false,
        }
    }

    fn fist_damage(&mut self, target: Actor) -> i32 {
        let die = if self.role().is(RoleTrait::MartialArts) { 4 } else { 2 };
        let rings = [Slot::LeftRing, Slot::RightRing].into_iter().filter_map(|slot| self.equipped(HERO, slot));
        let touching = self.equipped(HERO, Slot::Gloves).or(rings.into_iter().find(|&ring| self.sears(ring, target)));
        self.rng.die(die) + touching.map_or(0, |item| self.holy_damage(item, target))
    }

    fn improvised_damage(&mut self, item: ItemId, target: Actor) -> i32 {
        let die = if self.def(item).weapon.is_some() { 2 } else { self.weight(item) / 100 };
        self.rng.die(die).min(6) + if self.sears(item, target) { self.holy_damage(item, target) } else { 0 }
    }

    fn backstab(&mut self, target: Actor) -> i32 {
        if !self.role().is(RoleTrait::Backstabs) || !self[target].is(Status::Fleeing) || self.hero.two_weapons {
            return 0;
        }
        self.say(format!("You strike {} from behind!", self.the(target)));
        let level = self.hero_level();
        self.rng.die(level)
    }

    pub(crate) fn strength_damage(&self) -> i32 {
        match self.attribute(Attribute::Strength) {
            ..=5 => -1,
            6..=15 => 0,
            16..=17 => 1,
            18 => 2,
            19..=93 => 3,
            94..=108 => 4,
            109..STRENGTH_18_100 => 5,
            _ => 6,
        }
    }

    /// Whether the hero kicks like a martial artist, by training or by boots.
    pub(crate) fn kicks_well(&self) -> bool {
        self.role().is(RoleTrait::MartialArts) || self.wears(HERO, ItemKind::KICKING_BOOTS)
    }

    fn kick_damage(&mut self, target: Actor) -> i32 {
        let boots = self.equipped(HERO, Slot::Boots);
        let force = self.vigour() / 5 + 5 * i32::from(self.wears(HERO, ItemKind::KICKING_BOOTS));
        let mut damage = if self.species(target).is(Trait::ThickHide) { 0 } else { self.rng.dice(1, force) };
        if damage > 0 {
            self.exercise(Attribute::Dexterity);
            if self.kicks_well() {
                let flair = self.attribute(Attribute::Dexterity) / 2;
                damage += self.rng.between(0..=flair);
            }
        }
        let from_boots = boots.map_or(0, |boots| self.holy_damage(boots, target) + i32::from(self[boots].enchantment));
        (damage + from_boots + self.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE)).max(0)
    }
}
