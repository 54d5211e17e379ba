//! What things weigh, and how much a hero can bear.

use luckstone_content::{Attribute, ItemKind, ItemTrait, Material, MonsterClass, Property, Size, Trait};
use serde::{Deserialize, Serialize};

use super::{Actor, HERO, ItemId, Sanctity};
use crate::world::World;

/// Nothing weighs more, so that sums cannot overflow.
const MAX_WEIGHT: i32 = 1 << 24;
const MAX_CAPACITY: i32 = 1000;
const HUMAN_WEIGHT: i32 = 1450;
const LOST_TO_A_WOUNDED_LEG: i32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Encumbrance {
    #[default]
    Unencumbered,
    Burdened,
    Stressed,
    Strained,
    Overtaxed,
    Overloaded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footing {
    is_airborne: bool,
    steed: Option<luckstone_content::SpeciesId>,
    is_lame_in_both: bool,
}

impl World {
    /// Of the whole stack, with its contents.
    pub fn weight(&self, id: ItemId) -> i32 {
        self.weight_of_some(id, self[id].quantity)
    }

    pub fn weight_of_some(&self, id: ItemId, count: u32) -> i32 {
        let (item, def) = (&self[id], self.def(id));
        let body = item.species.map(|species| i64::from(self.content.species[species].weight));
        let each = match (item.kind, body) {
            (ItemKind::GOLD_PIECE, _) => return (count.saturating_add(50) / 100) as i32,
            (ItemKind::CORPSE, Some(body)) => body,
            (ItemKind::STATUE, Some(body)) => body * 3 / 2,
            _ if def.is(ItemTrait::Glob) => item.extra_weight.into(),
            _ => self.own_weight(id) + i64::from(item.extra_weight),
        };
        let mut total = each * i64::from(count);
        if item.eaten > 0 {
            let whole = i64::from(self.nutrition_of(id)).max(1);
            total = (total * (whole - i64::from(item.eaten)) / whole).max(1);
        }
        let inside = self.contents(id).fold(0, |sum, inner| (sum + self.weight(inner)).min(MAX_WEIGHT));
        (total + i64::from(self.weight_within(id, inside))).min(MAX_WEIGHT.into()) as i32
    }

    /// What a weight comes to when it is inside a container.
    pub fn weight_within(&self, container: ItemId, weight: i32) -> i32 {
        match (self[container].kind, self[container].sanctity) {
            (ItemKind::BAG_OF_HOLDING, Sanctity::Cursed) => weight * 2,
            (ItemKind::BAG_OF_HOLDING, Sanctity::Uncursed) => (weight + 1) / 2,
            (ItemKind::BAG_OF_HOLDING, Sanctity::Blessed) => (weight + 3) / 4,
            _ => weight,
        }
    }

    /// Of one of the stack, uneaten.
    pub fn nutrition_of(&self, id: ItemId) -> i32 {
        match self[id].species {
            Some(species) if self[id].kind == ItemKind::CORPSE => self.content.species[species].nutrition.into(),
            _ if self.def(id).is(ItemTrait::Glob) => self[id].extra_weight.into(),
            _ => self.def(id).nutrition.into(),
        }
    }

    /// Whether a creature's body can make a meal of something that is not food.
    pub fn can_digest(&self, actor: Actor, item: ItemId) -> bool {
        let (body, material) = (self.species(actor), self.material(item));
        let suits = match material {
            _ if body.does(luckstone_content::Harm::Rust) => material == Material::Iron,
            _ if material.is_metallic() => body.is(Trait::Metallivore),
            _ => material.is_organic() && body.is(Trait::EatsOrganics) && !self[item].has_contents(),
        };
        suits && !self.def(item).is(ItemTrait::Unique)
    }

    pub fn load(&self, actor: Actor) -> i32 {
        let borne = self.pack(actor).filter(|&item| !self.is_plaything(actor, item));
        borne.fold(0, |load, item| self.weight(item).saturating_add(load))
    }

    /// A boulder is no burden to a giant.
    pub fn is_plaything(&self, actor: Actor, item: ItemId) -> bool {
        self[item].kind == ItemKind::BOULDER && self.species(actor).is(luckstone_content::Trait::ThrowsRocks)
    }

    /// What the hero can carry unburdened.
    pub fn capacity(&self) -> i32 {
        if self.has(HERO, Property::Levitation)
            || self.is_here(luckstone_content::LevelTrait::Airborne)
            || self.steed().is_some_and(|steed| self.species(steed).is(Trait::Strong))
        {
            return MAX_CAPACITY;
        }
        let own = 25 * (self.strength_rating() + self.attribute(Attribute::Constitution)) + 50;
        let body = self.species(HERO);
        let sound = match i32::from(body.weight) {
            _ if !self.is_polymorphed() => own,
            _ if body.class == MonsterClass::Nymph => MAX_CAPACITY,
            0 => own * body.size as i32 / Size::Medium as i32,
            weight if weight > HUMAN_WEIGHT || !body.is(Trait::Strong) => own * weight / HUMAN_WEIGHT,
            _ => own,
        };
        let sound = sound.min(MAX_CAPACITY);
        let limping = self.has(HERO, Property::WoundedLegs) && !self.has(HERO, Property::Flying);
        let legs = if self.hero.wounded == crate::Legs::Both { 2 } else { 1 };
        if limping { (sound - legs * LOST_TO_A_WOUNDED_LEG).max(0) } else { sound }
    }

    /// What bears on the hero's capacity besides their body and gear.
    #[inline]
    pub fn footing(&self) -> Footing {
        Footing {
            is_airborne: self.is_here(luckstone_content::LevelTrait::Airborne),
            steed: self.steed().map(|steed| self[steed].species),
            is_lame_in_both: self.hero.wounded == crate::Legs::Both,
        }
    }

    /// How the hero would be slowed by carrying that much.
    pub fn encumbrance_under(&self, load: i32) -> Encumbrance {
        use Encumbrance::*;
        let capacity = self.capacity().max(1);
        if load <= capacity {
            return Unencumbered;
        }
        let degree = (i64::from(load - capacity) * 2 / i64::from(capacity)).min(4);
        [Burdened, Stressed, Strained, Overtaxed, Overloaded][degree as usize]
    }

    pub fn encumbrance(&self) -> Encumbrance {
        self.encumbrance_under(self.load(HERO))
    }
}
