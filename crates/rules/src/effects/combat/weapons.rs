//! What a weapon, or anything used as one, adds to a blow.

use crate::prelude::*;

const BLESSED_DAMAGE: Dice = Dice::new(1, 4);
const SILVER_DAMAGE: Dice = Dice::new(1, 20);
const AXE_ON_WOOD: Dice = Dice::new(1, 4);

fn fears_blessings(species: &Species) -> bool {
    !species.traits.is_disjoint(Trait::Undead | Trait::Demon)
}

impl Game<'_> {
    /// The item's dice against that target, with its enchantment, blessing, silver and wear.
    pub(crate) fn weapon_damage(&mut self, item: ItemId, target: Actor) -> i32 {
        let (record, def, species) = (self[item], self.def(item), self.species(target));
        let Some(stats) = &def.weapon else { return 0 };
        let (die, extra) =
            if species.is_large() { (stats.large, stats.large_extra) } else { (stats.small, stats.small_extra) };
        let mut damage = self.rng.dice(1, die.into()) + self.rng.roll(extra);
        if def.is_weapon_like() {
            damage = (damage + i32::from(record.enchantment)).max(0);
        }
        if def.material <= Material::Leather && species.is(Trait::ThickHide) {
            damage = 0;
        }
        damage += self.holy_damage(item, target);
        if stats.skill == Some(Skill::Axe) && self[target].species == SpeciesId::WOOD_GOLEM {
            damage += self.rng.roll(AXE_ON_WOOD);
        }
        if damage > 0 { (damage - i32::from(record.erosion())).max(1) } else { 0 }
    }

    /// What a blessing and silver add against those that hate them.
    pub(crate) fn holy_damage(&mut self, item: ItemId, target: Actor) -> i32 {
        let blessed = self[item].is_blessed() && fears_blessings(self.species(target));
        let bonuses = [(blessed, BLESSED_DAMAGE), (self.sears(item, target), SILVER_DAMAGE)];
        bonuses.into_iter().filter(|&(applies, _)| applies).map(|(_, dice)| self.rng.roll(dice)).sum()
    }

    pub(crate) fn sears(&self, item: ItemId, target: Actor) -> bool {
        self.material(item) == Material::Silver && self.species(target).is(Trait::HatesSilver)
    }

    /// What the weapon itself adds to the chance of hitting that target.
    pub(crate) fn weapon_accuracy(&self, item: ItemId, target: Actor) -> i32 {
        use MonsterClass::*;
        let (def, species) = (self.def(item), self.species(target));
        let Some(stats) = def.weapon.as_ref().filter(|_| def.is_weapon_like()) else { return 0 };
        let suited = match stats.skill {
            Some(Skill::Spear) => matches!(species.class, Xorn | Dragon | Jabberwock | Naga | Giant),
            Some(Skill::Trident) => species.is(Trait::Swims) && matches!(species.class, Eel | Snake),
            Some(Skill::PickAxe) => species.is(Trait::PassesWalls) && species.is(Trait::ThickHide),
            _ => false,
        };
        let blessed = self[item].is_blessed() && fears_blessings(species);
        i32::from(self[item].enchantment) + i32::from(stats.to_hit) + 2 * (i32::from(suited) + i32::from(blessed))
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
    }

    pub(crate) fn is_made_for_throwing(&self, item: ItemId) -> bool {
        let def = self.def(item);
        def.weapon_use() == Some(WeaponUse::Missile)
            || matches!(def.skill(), Some(Skill::Dagger | Skill::Knife | Skill::Spear | Skill::Hammer))
            || self[item].kind == ItemKind::AKLYS
    }
}
