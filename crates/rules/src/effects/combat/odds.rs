//! The chance of a blow landing: it hits if its accuracy is more than a roll of d20.

use super::{Blow, Delivery};
use crate::prelude::*;

pub(super) const MONK_IN_ARMOR: i32 = -20;

impl Game<'_> {
    pub(crate) fn accuracy(&mut self, blow: &Blow) -> i32 {
        let Blow { attacker, defender, weapon, .. } = *blow;
        let armor = self.armor_class(defender);
        let hates = self.is_kind_of(attacker, Trait::Elf) && defender != HERO && self.species(defender).is(Trait::Orc);
        let common = self.training(attacker) + i32::from(hates);
        let by_side = match (attacker, defender) {
            (HERO, _) => armor + self.hero_accuracy(blow),
            // Below zero, the hero's armour class counts for a random part of itself.
            (_, HERO) => {
                let armor = if armor < 0 { -self.rng.die(-armor) } else { armor };
                (10 + armor + self.edge_over_hero(attacker)).max(1 - common)
            }
            _ => armor + 4 * i32::from(self[defender].is_inert() || self.has(defender, Property::Confused)),
        };
        common
            + by_side
            + i32::from(self.species(attacker).to_hit)
            + weapon.map_or(0, |weapon| self.weapon_accuracy(weapon, defender))
            - self.cost_of_focus(blow)
    }

    /// What the hero's level is worth; or a monster's level, prowess and morale.
    fn training(&self, attacker: Actor) -> i32 {
        let (level, species) = (self.hit_dice(attacker), self.species(attacker));
        if attacker == HERO {
            return level;
        }
        species.attack_bonus.unwrap_or(self.content.switches.combat.attack_bonus).at(level)
            + species.prowess.map_or(0, Prowess::to_hit)
            + i32::from(self[attacker].mind.morale)
    }

    fn is_kind_of(&self, actor: Actor, kin: Trait) -> bool {
        if actor == HERO && !self.is_polymorphed() { self.race().kin == kin } else { self.species(actor).is(kin) }
    }

    fn edge_over_hero(&self, monster: Actor) -> i32 {
        4 * i32::from(self.hero.helpless.is_some())
            - 2 * i32::from(!self.has_eyes_on_hero(monster))
            - 2 * i32::from(self[monster].trapped > 0)
    }

    /// Whether a monster could see the hero, given a line of sight.
    #[inline]
    pub(crate) fn has_eyes_on_hero(&self, monster: Actor) -> bool {
        !self.is_blind(monster) && (!self.has(HERO, Property::Invisible) || self.has(monster, Property::SeeInvisible))
    }

    /// How much easier a monster's state makes it to hit.
    fn openness(&self, monster: Actor) -> i32 {
        let creature = &self[monster];
        let lapses = [self.has(monster, Property::Stunned), creature.is(Status::Fleeing), creature.is(Status::Asleep)];
        2 * lapses.into_iter().map(i32::from).sum::<i32>() + 4 * i32::from(creature.mind.frozen > 0)
    }

    fn hero_accuracy(&mut self, blow: &Blow) -> i32 {
        let gifts =
            self.luck() + self.dexterity_accuracy() + self.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_ACCURACY);
        match blow.delivery {
            Delivery::Melee | Delivery::Kick => {
                let is_by_hand = matches!(blow.attack.means, Means::Weapon | Means::Claw);
                let skill = if is_by_hand { self.proficiency(blow).accuracy } else { 0 };
                let body = if self.is_polymorphed() { self.form_accuracy() - self.bodily_accuracy() } else { 0 };
                gifts + body + skill + self.melee_accuracy() + self.openness(blow.defender)
            }
            Delivery::Thrown | Delivery::Kicked => {
                let range = (3 - self.hero_pos().distance(self[blow.defender].pos)).max(-4);
                let size = self.species(blow.defender).size as i32 - Size::Medium as i32;
                let target = &self[blow.defender];
                let is_still = target.mind.frozen > 0 || self.species(blow.defender).speed == 0;
                let stillness = 2 * i32::from(target.is(Status::Asleep)) + 4 * i32::from(is_still);
                gifts - 1 + range + size + stillness + self.missile_accuracy(blow)
            }
        }
    }

    fn dexterity_accuracy(&self) -> i32 {
        match self.attribute(Attribute::Dexterity) {
            ..=3 => -3,
            4..=5 => -2,
            6..=7 => -1,
            score => (score - 14).max(0),
        }
    }

    /// What the hero's body adds to any swing, at a monster or at rock.
    pub(crate) fn bodily_accuracy(&self) -> i32 {
        self.dexterity_accuracy() + self.strength_accuracy()
    }

    /// A form's prowess takes the place of Strength and Dexterity.
    fn form_accuracy(&self) -> i32 {
        i32::from(self.level_for(self[HERO].species)) - 3
    }

    /// Beginners get a point for nothing.
    fn strength_accuracy(&self) -> i32 {
        let strength = match self.attribute(Attribute::Strength) {
            ..=5 => -2,
            6..=7 => -1,
            8..=16 => 0,
            17..=68 => 1,
            69..STRENGTH_18_100 => 2,
            _ => 3,
        };
        strength + i32::from(self.hero_level() < 3)
    }

    pub(super) fn is_monkish(&self) -> bool {
        self.role().is(RoleTrait::Ascetic) && !self.is_polymorphed()
    }

    fn melee_accuracy(&self) -> i32 {
        let is_free = |slot| self.equipped(HERO, slot).is_none();
        let discipline = match self.is_monkish() {
            true if !is_free(Slot::Suit) => MONK_IN_ARMOR,
            true if is_free(Slot::Weapon) && is_free(Slot::Shield) => self.hero_level() / 3 + 2,
            _ => 0,
        };
        let load = (2 * self.hero.encumbrance as i32 - 1).max(0);

        1 + self.strength_accuracy() + discipline - load - 3 * i32::from(self[HERO].trapped > 0)
    }

    fn missile_accuracy(&mut self, blow: &Blow) -> i32 {
        let Some(missile) = blow.weapon else { return 0 };
        let (def, skill) = (self.def(missile), self.proficiency(blow).accuracy);
        let is_ammunition = def.weapon_use() == Some(WeaponUse::Ammunition);
        match self.launcher_for(HERO, missile) {
            _ if def.class == ItemClass::Ball => 2 * i32::from(!self.is_fetter(missile)),
            _ if def.class == ItemClass::Rock => 6,
            _ if blow.delivery == Delivery::Kicked => -3 - 2 * i32::from(is_ammunition),
            Some(launcher) => skill + self.launcher_accuracy(launcher, blow.defender),
            None if is_ammunition => -4,
            None if def.skill() == Some(Skill::Boomerang) => skill + 4,
            None if self.is_made_for_throwing(missile) => skill + 2,
            // A polearm that is thrust is still in hand.
            None if self[missile].slot().is_some() => skill,
            None => skill - 2,
        }
    }

    /// Elves and samurai are raised to the bow, and stiff gloves get in the way of its string.
    fn launcher_accuracy(&mut self, launcher: ItemId, target: Actor) -> i32 {
        let own_bow = match (self.race().kin, self.hero.role) {
            (Trait::Elf, _) => Some(ItemKind::ELVEN_BOW),
            (_, RoleId::SAMURAI) => Some(ItemKind::YUMI),
            _ => None,
        };
        let upbringing = own_bow.map_or(0, |own| 1 + i32::from(self[launcher].kind == own));
        let gloves = match self.equipped(HERO, Slot::Gloves).map(|gloves| self[gloves].kind) {
            Some(ItemKind::GAUNTLETS_OF_POWER) => -2,
            Some(ItemKind::GAUNTLETS_OF_FUMBLING) => -3,
            _ => 0,
        };
        let archery = if self.def(launcher).skill() == Some(Skill::Bow) { upbringing + gloves } else { 0 };
        let quality = i32::from(self[launcher].enchantment) - i32::from(self[launcher].erosion());
        let make = self.def(launcher).weapon.as_ref().map_or(0, |stats| stats.to_hit.into());
        make + quality + archery + self.artifact_accuracy(launcher, target)
    }
}
