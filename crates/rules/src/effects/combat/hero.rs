//! What the hero's strength and skill add to a blow.

use super::{Blow, Wound};
use crate::prelude::*;

/// Only the second-best roll to hit, and a skilled one, can shatter a weapon.
const SHATTERING_ROLL: i32 = 2;
const POISON_KILLS: Chance = Chance::one_in(10);
const POISON_DAMAGE: Dice = Dice::new(1, 6);

/// How a blow of the hero's gets to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Melee,
    Thrown,
    /// A thing that is kicked along the floor.
    Kicked,
    Kick,
}

/// What the skill used in a blow is worth.
#[derive(Clone, Copy, Default)]
pub(super) struct Proficiency {
    skill: Option<Skill>,
    pub(super) accuracy: i32,
    pub(super) damage: i32,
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
        let seat = self.steed().map(|_| rank(Skill::Riding).min(3));
        let (jolts, weight) = seat.map_or((0, 0), |seat| ([2, 1, 0, 0][seat], [0, 0, 1, 2][seat]));
        let rank = rank(skill).min(3);
        Proficiency { skill: Some(skill), accuracy: [-4, 0, 2, 3][rank] - jolts, damage: [-2, 0, 1, 2][rank] + weight }
    }

    /// What a blow with a hand, a weapon or anything else comes to. The thing used may not survive it.
    pub(super) fn hero_wound(&mut self, blow: &Blow) -> Wound {
        let Blow { defender, weapon, delivery, .. } = *blow;
        let is_fired =
            weapon.is_some_and(|item| delivery == Delivery::Thrown && self.launcher_for(HERO, item).is_some());
        let is_armed = weapon.is_some_and(|item| self.def(item).is_weapon_like());
        if is_armed && weapon.is_some_and(|item| self[item].slot().is_some()) {
            self.hero.record.breaches[Conduct::Weaponless] += 1;
        }
        let is_proper = weapon.is_none_or(|item| is_fired || self.is_properly_used(item, delivery));
        let base = match weapon {
            None => self.fist_damage(defender),
            Some(item) if is_proper => self.weapon_damage(item, defender),
            Some(item) => return self.improvise(blow, item),
        };
        // A mere scratch shows no skill, and teaches none.
        let proficiency = if base > 1 { self.proficiency(blow) } else { Proficiency::default() };
        let mut wound = match weapon {
            Some(item) => self.wound_with(blow, item, base),
            None => Wound::untold(base),
        };
        if wound.damage == 0 && (wound.told || self.is_beyond_touch(weapon, defender)) {
            return wound;
        }
        if wound.damage > 0 {
            let archery = weapon.filter(|_| is_fired).map(|item| i32::from(self.is_born_to(item)));
            wound.damage += self.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE)
                + archery.unwrap_or_else(|| self.strength_damage());
        }
        if let Some(skill) = proficiency.skill {
            self.practise(skill, 1);
        }
        wound.damage = (wound.damage + proficiency.damage).max(1);
        match weapon {
            Some(item)
                if self.is_coated(item) || delivery == Delivery::Thrown && self[item].is(ItemState::Poisoned) =>
            {
                self.poison_with(blow, item, wound)
            }
            None if self.staggers(defender, wound.damage) => Wound::told(wound.damage),
            _ => wound,
        }
    }

    /// Whether an item, delivered that way without a launcher, does the damage of its dice.
    fn is_properly_used(&self, item: ItemId, delivery: Delivery) -> bool {
        match self.def(item).weapon_use().filter(|_| self.def(item).is_weapon_like()) {
            Some(WeaponUse::Melee) => true,
            Some(WeaponUse::Polearm) if self.steed().is_some() => true,
            Some(WeaponUse::Missile | WeaponUse::Polearm) => delivery != Delivery::Melee,
            Some(WeaponUse::Launcher | WeaponUse::Ammunition) | None => false,
        }
    }

    /// Whether the hero shoots the ammunition of their own people from the bow of their own people.
    pub(crate) fn is_born_to(&self, ammunition: ItemId) -> bool {
        self.launcher_for(HERO, ammunition).is_some_and(|bow| match (self[bow].kind, self[ammunition].kind) {
            (ItemKind::ELVEN_BOW, ItemKind::ELVEN_ARROW) => self.race().kin == Trait::Elf,
            (ItemKind::YUMI, ItemKind::YA) => self.hero.role == RoleId::SAMURAI,
            _ => false,
        })
    }

    fn fist_damage(&mut self, target: Actor) -> i32 {
        let die = if self.role().is(RoleTrait::MartialArts) { 4 } else { 2 };
        let rings = [Slot::LeftRing, Slot::RightRing].into_iter().filter_map(|slot| self.equipped(HERO, slot));
        let touching = self.equipped(HERO, Slot::Gloves).or(rings.into_iter().find(|&ring| self.sears(ring, target)));
        let punch = if self.is_beyond_touch(None, target) { 0 } else { self.rng.die(die) };
        punch + touching.map_or(0, |item| self.holy_damage(item, target))
    }

    fn wound_with(&mut self, blow: &Blow, weapon: ItemId, mut damage: i32) -> Wound {
        let target = blow.defender;
        let has_room = damage > 1
            && blow.delivery == Delivery::Melee
            && self.hero.held_by != Some(target)
            && !self.hero.two_weapons
            && !self.is_artifact_that(weapon, ArtifactTrait::Cleaves);
        let backstabs = has_room
            && self.role().is(RoleTrait::Backstabs)
            && !self.is_polymorphed()
            && self[target].is(Status::Fleeing);
        if backstabs {
            self.say(format!("You strike {} from behind!", self.the(target)));
            let level = self.hero_level();
            damage += self.rng.die(level);
        }
        let told = backstabs || has_room && blow.roll == SHATTERING_ROLL && self.shatters_guard(weapon, target);
        let wound = self.smite(blow, damage);
        let charge = (blow.delivery == Delivery::Melee && damage > 1).then(|| self.joust(weapon, target)).flatten();
        let damage = wound.damage + charge.unwrap_or(0) + self.stop_thrust(blow);
        if charge.is_some() && damage < self[target].hp {
            self.knock_back(target);
        }
        Wound { damage, told: told || wound.told || charge.is_some() }
    }

    /// A great blade in skilled hands breaks the weapon that parries it, half of the time if both are sound.
    fn shatters_guard(&mut self, weapon: ItemId, target: Actor) -> bool {
        let def = self.def(weapon);
        let is_kenjutsu = self.hero.role == RoleId::SAMURAI
            && self[weapon].kind == ItemKind::KATANA
            && self.equipped(HERO, Slot::Shield).is_none();
        let is_mighty = def.class == ItemClass::Weapon
            && (self.is_two_handed(weapon) || is_kenjutsu)
            && def.skill().is_some_and(|skill| self.skill_level(skill) >= SkillLevel::Skilled);
        let is_rigid =
            |&guard: &ItemId| self.material(guard) > Material::Leather && self[guard].kind != ItemKind::RUBBER_HOSE;
        let Some(guard) = self.wielded(target).filter(|guard| is_mighty && is_rigid(guard)) else { return false };
        if self.withstands(guard, 50 + 15 * (i32::from(self[weapon].erosion()) - i32::from(self[guard].erosion())), 100)
        {
            return false;
        }
        self.say(format!("{} from the force of your blow!", self.owned_item(guard).does("shatter")));
        self.destroy(guard);
        if !self.rng.one_in(4) {
            let turns = self.rng.dice(2, 3);
            self.frighten(target, turns);
        }
        true
    }

    /// Once in a long while an unarmoured fist knocks a monster back.
    fn staggers(&mut self, target: Actor, damage: i32) -> bool {
        let (species, rank) = (self.species(target), self.skill_level(Skill::BareHands) as i32);
        let is_unhindered = [Slot::Suit, Slot::Shield].into_iter().all(|slot| self.equipped(HERO, slot).is_none());
        let can_reel = damage > 1
            && !self.is_polymorphed()
            && is_unhindered
            && !species.is_large()
            && !species.is(Trait::ThickHide);
        let staggers = can_reel && self.rng.die(100) < rank;
        if staggers {
            self.report(target, |target| format!("{target} staggers from your powerful strike!"));
            self.grant(target, Property::Stunned);
            self[target].movement = 0;
            if damage < self[target].hp {
                self.knock_back(target);
            }
        }
        staggers
    }

    fn poison_with(&mut self, blow: &Blow, missile: ItemId, wound: Wound) -> Wound {
        if self.role().is(RoleTrait::Honorable) {
            self.say("You dishonorably use a poisoned weapon!");
            self.adjust_record(-self.hero.alignment.sign());
        } else if self.hero.alignment == Alignment::Lawful && self.hero.piety.record > -10 {
            self.say("You feel like an evil coward for using a poisoned weapon.");
            self.adjust_record(-1);
        }
        let is_immune = self.has(blow.defender, Property::PoisonResistance);
        let kills = !is_immune && self.rng.happens(POISON_KILLS);
        let damage = wound.damage + if is_immune || kills { 0 } else { self.rng.roll(POISON_DAMAGE) };
        self.describe_hit(blow, Wound { damage, ..wound });
        if is_immune {
            self.say(format!("The poison doesn't seem to affect {}.", self.the(blow.defender)));
        } else if kills {
            self.say("The poison was deadly...");
            self.slay(blow.defender, &Blame::by(HERO));
        }
        let doses = (10 - self.weight(missile) / 10).max(2);
        if self.exists(missile) && self.rng.one_in(doses) {
            self[missile].state -= ItemState::Poisoned;
            self.say(format!("Your {} is no longer poisoned.", self.short_name(missile)));
        }
        Wound::told(damage)
    }

    pub(crate) fn strength_damage(&self) -> i32 {
        match self.attribute(Attribute::Strength) {
            _ if self.is_polymorphed() => 0,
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

    pub(crate) fn kick_damage(&mut self, target: Actor, is_clumsy: bool) -> i32 {
        let boots = self.equipped(HERO, Slot::Boots);
        let force = self.vigour() / 5 + 5 * i32::from(self.wears(HERO, ItemKind::KICKING_BOOTS));
        let is_wasted = self.species(target).is(Trait::ThickHide) || self.is_beyond_touch(None, target);
        let mut damage = if is_wasted { 0 } else { self.rng.dice(1, if is_clumsy { force / 2 } else { force }) };
        if damage > 0 {
            self.exercise(Attribute::Dexterity);
            if self.kicks_well() {
                if damage > 1 && self.role().is(RoleTrait::MartialArts) {
                    self.practise(Skill::BareHands, 1);
                }
                let flair = self.attribute(Attribute::Dexterity) / 2;
                damage += self.rng.between(0..=flair);
            }
        }
        let from_boots = boots.map_or(0, |boots| self.holy_damage(boots, target) + i32::from(self[boots].enchantment));
        (damage + from_boots + self.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE)).max(0)
    }

    /// A second weapon that is cursed, or held in slippery fingers, falls. Returns whether it did.
    pub(crate) fn fumble_second_weapon(&mut self) -> bool {
        let is_unruly = |&second: &ItemId| self[second].is_cursed() || self.has(HERO, Property::SlipperyFingers);
        let Some(second) = self.equipped(HERO, Slot::AlternateWeapon).filter(is_unruly) else { return false };
        if !self.has(HERO, Property::SlipperyFingers) {
            self.learn(second, Known::Sanctity);
        }
        self.say(format!("{} from your hands!", self.owned_item(second).does("slip")));
        let dropped = self.take(second, u32::MAX);
        self.set_down(dropped);
        true
    }
}
