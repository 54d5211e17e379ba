//! What pets eat, and what a meal does for them.

use crate::prelude::*;

const MAX_TAMENESS: u8 = 20;
/// The age at which a corpse is too high for a pet.
const CORPSE_SPOILS: Turn = 50;

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Appeal {
    Treat,
    Carrion,
    /// Only when hungry.
    Edible,
    None,
}

impl Game<'_> {
    #[inline]
    pub(crate) fn appeal(&self, monster: Actor, item: ItemId) -> Appeal {
        if self.def(item).class == ItemClass::Food { self.appeal_of_food(monster, item) } else { Appeal::None }
    }

    fn appeal_of_food(&self, monster: Actor, item: ItemId) -> Appeal {
        let (eater, def) = (self.species(monster), self.def(item));
        let (eats_meat, eats_plants) = (eater.is(Trait::Carnivore), eater.is(Trait::Herbivore));
        let only_if = |eats, appeal| if eats { appeal } else { Appeal::None };
        match (self[item].kind, self[item].species.map(|body| &self.content.species[body])) {
            (ItemKind::TIN, _) => Appeal::None,
            (_, Some(body)) if self.would_sicken(monster, item, body) => Appeal::None,
            (ItemKind::CORPSE, Some(body)) => {
                only_if(if body.is(Trait::Vegan) { eats_plants } else { eats_meat }, Appeal::Carrion)
            }
            (ItemKind::EGG, _) => only_if(eats_meat, Appeal::Carrion),
            (ItemKind::APPLE | ItemKind::CARROT, _) => only_if(eats_plants, Appeal::Treat),
            _ if def.is(ItemTrait::Glob) => Appeal::None,
            _ if def.material == Material::Flesh => only_if(eats_meat, Appeal::Treat),
            // The list of foods has fresh produce first, and prepared food after it.
            (kind, _) => only_if(if kind <= ItemKind::SLIME_MOLD { eats_plants } else { eats_meat }, Appeal::Edible),
        }
    }

    fn would_sicken(&self, monster: Actor, item: ItemId, body: &Species) -> bool {
        let is_spoiled = self[item].kind == ItemKind::CORPSE
            && !body.is(Trait::NeverRots)
            && self[item].made + CORPSE_SPOILS <= self.turn;
        let dangers = [
            (Trait::PetrifiesOnTouch, Property::StoningResistance),
            (Trait::Acidic, Property::AcidResistance),
            (Trait::Poisonous, Property::PoisonResistance),
        ];
        is_spoiled || dangers.into_iter().any(|(danger, defence)| body.is(danger) && !self.has(monster, defence))
    }

    pub(crate) fn would_eat(&self, monster: Actor, item: ItemId) -> bool {
        let is_hungry = matches!(self[monster].attitude, Attitude::Tame(pet) if self.turn >= pet.hungry_at);
        self.appeal(monster, item) <= if is_hungry { Appeal::Edible } else { Appeal::Carrion }
    }

    /// A pet eats one of a stack. The smaller it is, the further the food goes.
    pub(crate) fn feed(&mut self, monster: Actor, food: ItemId) {
        let Attitude::Tame(pet) = self[monster].attitude else { return };
        let name = self.full_name_of_some(food, 1);
        self.report(monster, |pet| format!("{pet} eats {name}."));
        let helping = [8, 6, 5, 4, 3, 2][self.species(monster).size as usize];
        let nutrition = (self.nutrition_of(food) - i32::from(self[food].eaten)).max(0) * helping;
        let turns = if self[food].kind == ItemKind::CORPSE {
            3 + self.weight_of_some(food, 1) / 64
        } else {
            self.def(food).delay.into()
        };
        let hungry_at = pet.hungry_at.max(self.turn) + nutrition as Turn;
        let creature = &mut self[monster];
        creature.attitude =
            Attitude::Tame(Pet { tameness: (pet.tameness + 1).min(MAX_TAMENESS), hungry_at, wasted: 0, ..pet });
        creature.max_hp += pet.wasted;
        creature.mind.eating = turns.min(255) as u8;
        self.revoke(monster, Property::Confused);
        if self[food].kind == ItemKind::CORPSE && self[food].species == Some(SpeciesId::WRAITH) {
            self.grow_a_level(monster);
        }
        self.use_up(food);
    }
}
