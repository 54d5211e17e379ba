//! What a creature has in use, and how well that protects it.

use luckstone_content::{ItemClass, ItemKind, ItemTrait, Material, MonsterClass, Property, Slot, SpeciesId, Trait};

use super::{Actor, HERO, Holder, ItemId};
use crate::world::World;

impl World {
    #[inline]
    pub fn equipped(&self, actor: Actor, slot: Slot) -> Option<ItemId> {
        self[actor].equipment[slot]
    }

    #[inline]
    pub fn wielded(&self, actor: Actor) -> Option<ItemId> {
        self.equipped(actor, Slot::Weapon)
    }

    /// Armour, rings, amulet, eyewear and saddle.
    pub fn worn(&self, actor: Actor) -> impl Iterator<Item = ItemId> {
        self[actor]
            .equipment
            .iter()
            .filter(|&(slot, _)| slot.is_worn() && slot != Slot::Skin)
            .filter_map(|(_, item)| *item)
    }

    pub fn wears(&self, actor: Actor, kind: ItemKind) -> bool {
        self.worn(actor).any(|item| self[item].kind == kind)
    }

    /// The sum of the enchantments on what is worn of that kind, such as rings of increase damage, and of any eaten.
    pub fn worn_bonus(&self, actor: Actor, kind: ItemKind) -> i32 {
        let eaten = match (actor, kind) {
            (HERO, ItemKind::RING_OF_INCREASE_ACCURACY) => self.hero.magic.eaten_accuracy,
            (HERO, ItemKind::RING_OF_INCREASE_DAMAGE) => self.hero.magic.eaten_damage,
            _ => 0,
        };
        let worn = self.worn(actor).filter(|&item| self[item].kind == kind);
        eaten + worn.map(|item| i32::from(self[item].enchantment)).sum::<i32>()
    }

    /// Whether a creature's shape lets it wear a piece of armour.
    pub fn fits_body(&self, actor: Actor, item: ItemId) -> bool {
        let (body, def) = (self.species(actor), self.def(item));
        match def.armor.as_ref().map(|armor| armor.slot) {
            Some(Slot::Suit) if self[actor].species == SpeciesId::HOBBIT && def.is(ItemTrait::Elven) => true,
            Some(Slot::Suit | Slot::Cloak | Slot::Shirt) => !body.bursts_armor() && !body.slips_out_of_armor(),
            Some(Slot::Helm) if body.is(Trait::Horned) && def.material > Material::Leather => false,
            Some(Slot::Boots) if body.is(Trait::Slithers) || body.class == MonsterClass::Centaur => false,
            Some(_) => body.can_wield(),
            None => true,
        }
    }

    pub fn is_two_handed(&self, item: ItemId) -> bool {
        let def = self.def(item);
        let wielder = || self.species(if let Holder::Pack(owner) = self[item].holder { owner } else { HERO });
        def.is_weapon_like() && def.size.map_or(def.is(ItemTrait::Bulky), |size| size > wielder().size)
    }

    /// A cursed weapon that will not leave the hand.
    pub fn is_welded(&self, item: ItemId) -> bool {
        let sticks = self.def(item).is_weapon_like()
            || matches!(self[item].kind, ItemKind::HEAVY_IRON_BALL | ItemKind::IRON_CHAIN | ItemKind::TIN_OPENER);
        self[item].slot == Some(Slot::Weapon) && self[item].is_cursed() && sticks
    }

    /// Puts a carried item in a slot, and no more: `equip` in the rules is what makes it felt.
    pub fn put_in_slot(&mut self, actor: Actor, slot: Slot, item: ItemId) {
        debug_assert_eq!(self[item].holder, Holder::Pack(actor));
        self.take_from_slot(item);
        if let Some(displaced) = self[actor].equipment[slot].replace(item) {
            self[displaced].slot = None;
            self.note_artifact_handled(displaced);
        }
        self[item].slot = Some(slot);
        self.note_artifact_handled(item);
        self.recount_properties(actor);
    }

    pub fn take_from_slot(&mut self, item: ItemId) {
        if let (Some(slot), Holder::Pack(actor)) = (self[item].slot, self[item].holder) {
            self[item].slot = None;
            self[actor].equipment[slot] = None;
            self.note_artifact_handled(item);
            self.recount_properties(actor);
            if actor == HERO && matches!(slot, Slot::Weapon | Slot::AlternateWeapon) {
                self.hero.two_weapons = false;
            }
        }
    }

    /// An artifact in use may give light, or show its foes.
    fn note_artifact_handled(&mut self, item: ItemId) {
        if self[item].artifact.is_some() {
            self.lights_changed();
            self.touch_all();
        }
    }

    /// Lower is better.
    pub fn armor_class(&self, actor: Actor) -> i32 {
        let gear: i32 = self.worn(actor).map(|item| self.protection_from(item)).sum();
        let divine = if actor == HERO { self.divine_protection() + self.hero.magic.haze.points } else { 0 };
        (i32::from(self.species(actor).armor_class) - gear - divine).clamp(-128, 127)
    }

    fn protection_from(&self, id: ItemId) -> i32 {
        let (item, def) = (&self[id], self.def(id));
        match &def.armor {
            Some(armor) => {
                i32::from(armor.protection - armor.protection.min(item.erosion() as i8)) + i32::from(item.enchantment)
            }
            None if def.class == ItemClass::Ring && def.confers == Some(Property::Protection) => {
                item.enchantment.into()
            }
            None => 0,
        }
    }

    /// From 0 to 3: how well magical side effects of a blow are kept out.
    pub fn magic_cancellation(&self, actor: Actor) -> i32 {
        let armor = self.worn(actor).filter_map(|item| self.def(item).armor.as_ref());
        let best = armor.map(|armor| i32::from(armor.cancellation)).max().unwrap_or(0);
        if self[actor].properties.from_gear.contains(Property::Protection) {
            (best + 1).min(3)
        } else {
            best.max((actor == HERO && self.divine_protection() + self.hero.magic.haze.points > 0).into())
        }
    }
}
