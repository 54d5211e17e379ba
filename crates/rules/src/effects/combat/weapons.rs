//! What a weapon, or anything used as one, adds to a blow.

use super::{Blow, Delivery};
use crate::create::Spawn;
use crate::prelude::*;

const BLESSED_DAMAGE: Dice = Dice::new(1, 4);
const SILVER_DAMAGE: Dice = Dice::new(1, 20);
const AXE_ON_WOOD: Dice = Dice::new(1, 4);
const LIGHT_ON_GREMLIN: Dice = Dice::new(1, 8);
const BALL_WEIGHT_PER_POINT: i32 = 40;

fn fears_blessings(species: &Species) -> bool {
    !species.traits.is_disjoint(Trait::Undead | Trait::Demon)
}

impl Game<'_> {
    /// The faces of its first die, and the rest of its roll, as its material leaves them.
    pub(super) fn dice_against(&self, item: ItemId, target: Actor) -> Option<(i32, Dice)> {
        let (stats, keenness) = (self.def(item).weapon.as_ref()?, self.keenness(item));
        let is_large = self.species(target).is_large();
        let (die, extra) = if is_large { (stats.large, stats.large_extra) } else { (stats.small, stats.small_extra) };
        let honed = |faces: i32| (faces + keenness).max(faces.min(2));
        let sides = if extra.count > 0 { honed(extra.sides.into()) as u16 } else { 0 };
        Some((honed(die.into()), Dice { sides, ..extra }))
    }

    /// Its dice alone.
    pub(super) fn roll_weapon(&mut self, item: ItemId, target: Actor) -> i32 {
        self.dice_against(item, target).map_or(0, |(die, extra)| self.rng.dice(1, die) + self.rng.roll(extra))
    }

    /// The item's dice against that target, with its enchantment, blessing, silver and wear.
    pub(crate) fn weapon_damage(&mut self, item: ItemId, target: Actor) -> i32 {
        let (record, def, species) = (self[item], self.def(item), self.species(target));
        let Some(stats) = &def.weapon else { return 0 };
        let mut damage = self.roll_weapon(item, target);
        if def.is_weapon_like() {
            let enchantment = i32::from(record.enchantment);
            let further = stats.bonus_every.map_or(0, |points| enchantment.max(0) / i32::from(points.get()));
            damage = (damage + enchantment + further).max(0);
        }
        if record.make.material.unwrap_or(def.material) <= Material::Leather && species.is(Trait::ThickHide)
            || self.is_beyond_touch(Some(item), target)
        {
            damage = 0;
        }
        if def.class == ItemClass::Ball && record.extra_weight > 0 && damage > 0 {
            let die = if species.is_large() { stats.large } else { stats.small };
            damage = (damage + self.rng.die(i32::from(record.extra_weight) / BALL_WEIGHT_PER_POINT)).min(die.into());
        }
        let mut bonus = self.holy_damage(item, target);
        self.properties_of(item).for_each(|property| bonus += self.extra_damage(&property.adds, item, target));
        if stats.skill == Some(Skill::Axe) && self[target].species == SpeciesId::WOOD_GOLEM {
            bonus += self.rng.roll(AXE_ON_WOOD);
        }
        if self.radiance(item).is_some() && self[target].species == SpeciesId::GREMLIN {
            bonus += self.rng.roll(LIGHT_ON_GREMLIN);
        }
        // What an artifact is about to double is not to count twice.
        damage += if bonus > 1 && self.doubles_damage(item, target) { (bonus + 1) / 2 } else { bonus };
        if damage > 0 { (damage - i32::from(record.erosion())).max(1) } else { 0 }
    }

    /// The sum of those dice that tell on the target.
    pub(crate) fn extra_damage(&mut self, extras: &[ExtraDamage], weapon: ItemId, target: Actor) -> i32 {
        let mut sum = 0;
        for extra in extras {
            let is_spared = extra.resisted_by.is_some_and(|resistance| self.has(target, resistance))
                || extra.spares == Some(self.allegiance(target))
                || extra.holy && !(self[weapon].is_blessed() && self.species(target).is_unholy());
            sum += if is_spared { 0 } else { self.rng.roll(extra.damage) };
        }
        sum
    }

    /// A fragile weapon does not survive every blow.
    pub(super) fn risk_shattering(&mut self, weapon: ItemId, wielder: Actor) {
        let rules = self.content.switches.materials.get(&self.material(weapon));
        if self.is_alive(wielder) && self.is_apt_to_shatter(weapon) && self.comes_up(rules.and_then(|it| it.shatters)) {
            let share = if self[weapon].quantity > 1 { "one of " } else { "" };
            let name = self.owned_item(weapon);
            self.report(wielder, |_| format!("{share}{name} shatters!"));
            self.use_up(weapon);
        }
    }

    /// What a blessing, silver and iron add against those that hate them.
    pub(crate) fn holy_damage(&mut self, item: ItemId, target: Actor) -> i32 {
        let blessed = self[item].is_blessed() && fears_blessings(self.species(target));
        let iron = (self.is_cold_iron_to(item, target), Dice::new(1, self[target].level.max(1).into()));
        let bonuses = [(blessed, BLESSED_DAMAGE), (self.sears(item, target), SILVER_DAMAGE), iron];
        bonuses.into_iter().filter(|&(applies, _)| applies).map(|(_, dice)| self.rng.roll(dice)).sum()
    }

    /// A shade is touched only by silver, and by artifacts that are set against the undead.
    pub(crate) fn is_beyond_touch(&self, weapon: Option<ItemId>, target: Actor) -> bool {
        let reaches = |item| {
            self.material(item) == Material::Silver
                || self.artifact(item).is_some_and(|artifact| artifact.foes == Some(Foes::Kin(Trait::Undead)))
        };
        self[target].species == SpeciesId::SHADE && !weapon.is_some_and(reaches)
    }

    /// Its poison tells in the hand too, not only when it is thrown.
    pub(super) fn is_coated(&self, item: ItemId) -> bool {
        self[item].is(ItemState::Poisoned) && self.def(item).is(ItemTrait::Poisonable)
    }

    pub(super) fn is_cold_iron_to(&self, item: ItemId, target: Actor) -> bool {
        self.species(target).is(Trait::HatesIron) && self.material(item) == Material::Iron
    }

    pub(crate) fn sears(&self, item: ItemId, target: Actor) -> bool {
        let hates_it = self.species(target).is(Trait::HatesSilver) || target == HERO && self.hero.lycanthropy.is_some();
        hates_it && self.material(item) == Material::Silver
    }

    /// What the weapon itself adds to the chance of hitting that target.
    pub(crate) fn weapon_accuracy(&mut self, item: ItemId, target: Actor) -> i32 {
        use MonsterClass::*;
        let (def, species) = (self.def(item), self.species(target));
        let Some(stats) = def.weapon.as_ref().filter(|_| def.is_weapon_like() || def.class == ItemClass::Gem) else {
            return 0;
        };
        let suited = match stats.skill {
            Some(Skill::Spear) => matches!(species.class, Xorn | Dragon | Jabberwock | Naga | Giant),
            Some(Skill::Trident) => species.is(Trait::Swims) && matches!(species.class, Eel | Snake),
            Some(Skill::PickAxe) => species.is(Trait::PassesWalls) && species.is(Trait::ThickHide),
            _ => false,
        };
        let blessed = self[item].is_blessed() && fears_blessings(species);
        let is_afloat = stats.skill == Some(Skill::Trident)
            && species.is(Trait::Swims)
            && self.terrain(self[target].pos).is_water();
        let edge = if is_afloat { 4 } else { 2 * i32::from(suited) } + 2 * i32::from(blessed);
        i32::from(self[item].enchantment) + i32::from(stats.to_hit) + edge + self.artifact_accuracy(item, target)
    }

    /// An iron weapon cuts a black or brown pudding in two.
    pub(super) fn divide_pudding(&mut self, blow: &Blow) {
        let pudding = self[blow.defender];
        let cuts = |weapon| {
            matches!(self.material(weapon), Material::Iron | Material::Metal)
                && !matches!(self.def(weapon).weapon_use(), Some(WeaponUse::Ammunition | WeaponUse::Missile))
        };
        if !matches!(pudding.species, SpeciesId::BLACK_PUDDING | SpeciesId::BROWN_PUDDING)
            || blow.delivery != Delivery::Melee
            || pudding.hp <= 1
            || pudding.is(Status::Cancelled)
            || !blow.weapon.is_some_and(|weapon| self.exists(weapon) && cuts(weapon))
            || self.is_extinct(pudding.species)
        {
            return;
        }
        if blow.defender == HERO {
            self.divide_saying(HERO, &format!(" as {} hits you", self.the(blow.attacker)));
            return;
        }
        let spawn = Spawn::of(pudding.species).at(pudding.pos).alone().empty_handed().attitude(pudding.attitude);
        let Some(half) = self.spawn(spawn) else { return };
        self[blow.defender].hp -= pudding.hp / 2;
        self.set_level(half, pudding.level);
        (self[half].hp, self[half].max_hp) = (pudding.hp / 2, pudding.max_hp);
        self[half].status |= Status::Cloned;
        if blow.attacker == HERO || self.can_see(blow.defender) {
            self.say(format!("{} divides as {} it!", self.the(blow.defender), self.the(blow.attacker).does("hit")));
        }
        self.land(half);
    }

    /// The wielded launcher that fires this ammunition.
    pub(crate) fn launcher_for(&self, shooter: Actor, ammunition: ItemId) -> Option<ItemId> {
        self.wielded(shooter).filter(|&launcher| self.fires(launcher, ammunition))
    }

    pub(crate) fn fires(&self, launcher: ItemId, ammunition: ItemId) -> bool {
        let (launcher, ammunition) = (self.def(launcher), self.def(ammunition));
        launcher.weapon_use() == Some(WeaponUse::Launcher)
            && ammunition.weapon_use() == Some(WeaponUse::Ammunition)
            && launcher.skill() == ammunition.skill()
            && launcher.calibre == ammunition.calibre
    }

    pub(crate) fn is_made_for_throwing(&self, item: ItemId) -> bool {
        let def = self.def(item);
        let is_pointed = def.weapon.as_ref().is_some_and(|stats| stats.strike.contains(Strike::Pierce));
        def.weapon_use() == Some(WeaponUse::Missile)
            || matches!(def.skill(), Some(Skill::Spear | Skill::Hammer))
            || matches!(def.skill(), Some(Skill::Dagger | Skill::Knife)) && is_pointed
            || self[item].kind == ItemKind::AKLYS
    }
}
