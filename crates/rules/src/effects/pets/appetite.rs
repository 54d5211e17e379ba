//! What a pet makes of the things that it finds.

use crate::effects::antidotes::is_slimeproof;
use crate::prelude::*;

/// The ages at which a corpse is too high for most pets, and an egg past hatching.
const CORPSE_SPOILS: Turn = 50;
const EGG_SPOILS: Turn = 400;
const PEOPLES: EnumSet<Trait> =
    enumset::enum_set!(Trait::Human | Trait::Elf | Trait::Dwarf | Trait::Gnome | Trait::Giant | Trait::Demon);

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Appeal {
    Treat,
    Carrion,
    /// Only when hungry.
    Edible,
    /// At most something to fetch.
    None,
}

impl Appeal {
    fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Appeal::None }
    }
}

impl Game<'_> {
    pub(crate) fn needs_food(&self, monster: Actor) -> bool {
        !self.species(monster).traits.is_disjoint(Trait::Carnivore | Trait::Herbivore)
    }

    pub(crate) fn is_starving(&self, monster: Actor) -> bool {
        self.bond(monster).is_some_and(|pet| pet.wasted > 0)
    }

    pub(crate) fn is_hungry(&self, monster: Actor) -> bool {
        self.bond(monster).is_some_and(|pet| self.turn >= pet.hungry_at)
    }

    #[inline]
    pub(crate) fn appeal(&self, monster: Actor, item: ItemId) -> Appeal {
        if self.def(item).class == ItemClass::Food {
            self.appeal_of_food(monster, item)
        } else if !self.species(monster).has_habit(Habit::EatsLitter) {
            Appeal::None
        } else {
            self.appeal_of_material(monster, item)
        }
    }

    /// Those that eat metal like iron best.
    fn appeal_of_material(&self, monster: Actor, item: ItemId) -> Appeal {
        let is_rusting = self.material(item).rusts() && !self[item].is(ItemState::Proofed);
        let is_safe = self.is_wholesome(monster, item) && self[item].artifact.is_none() && !self.sears(item, monster);
        if is_rusting { Appeal::Treat } else { Appeal::Edible }.only_if(is_safe && self.can_digest(monster, item))
    }

    fn appeal_of_food(&self, monster: Actor, item: ItemId) -> Appeal {
        let (eater, kind) = (self.species(monster), self[item].kind);
        let (eats_meat, eats_plants) = (eater.is(Trait::Carnivore), eater.is(Trait::Herbivore));
        let (is_starving, body) = (self.is_starving(monster), self[item].species.map(|id| &self.content.species[id]));
        let is_deadly = |body: &Species| {
            body.voice == Voice::Rider
                || body.is(Trait::PetrifiesOnTouch) && !self.has(monster, Property::StoningResistance)
        };
        match (kind, body) {
            (ItemKind::TIN, _) => Appeal::Edible.only_if(eater.is(Trait::Metallivore) && self.needs_food(monster)),
            _ if !self.needs_food(monster) || body.is_some_and(is_deadly) => Appeal::None,
            _ if self[monster].species == SpeciesId::GHOUL => self.appeal_to_ghoul(monster, item),
            (ItemKind::CORPSE, Some(body)) => self.appeal_of_corpse(monster, item, body),
            (ItemKind::EGG, _) => Appeal::Carrion.only_if(eats_meat),
            (ItemKind::GLOB_OF_GREEN_SLIME, _) => Appeal::Edible.only_if(is_starving || is_slimeproof(self, monster)),
            (ItemKind::CLOVE_OF_GARLIC, _) if eater.is(Trait::Undead) => Appeal::None,
            (ItemKind::APPLE | ItemKind::CARROT, _) if eats_plants => Appeal::Treat,
            (ItemKind::CARROT, _) if self.is_blind(monster) => Appeal::Treat,
            (ItemKind::BANANA, _) if eats_plants && eater.class == MonsterClass::Ape => Appeal::Treat,
            _ if self.def(item).material == Material::Flesh && !self.def(item).is(ItemTrait::Glob) => {
                Appeal::Treat.only_if(eats_meat)
            }
            // The list of foods has fresh produce first, and prepared food after it.
            _ => Appeal::Edible
                .only_if(is_starving || if kind <= ItemKind::SLIME_MOLD { eats_plants } else { eats_meat }),
        }
    }

    fn appeal_of_corpse(&self, monster: Actor, corpse: ItemId, body: &Species) -> Appeal {
        let eater = self.species(monster);
        let dangers = [(Trait::Acidic, Property::AcidResistance), (Trait::Poisonous, Property::PoisonResistance)];
        let would_sicken = self.is_spoiled(corpse, body) && eater.class != MonsterClass::Fungus
            || dangers.into_iter().any(|(danger, defence)| body.is(danger) && !self.has(monster, defence));
        let is_kin =
            eater.is(Trait::Humanoid) && !eater.is(Trait::Undead) && !(eater.traits & body.traits).is_disjoint(PEOPLES);
        match () {
            _ if would_sicken => Appeal::None,
            _ if body.is(Trait::Vegan) => Appeal::Carrion.only_if(eater.is(Trait::Herbivore)),
            _ if !eater.is(Trait::Carnivore) => Appeal::None,
            _ if is_kin => Appeal::Edible.only_if(self.is_starving(monster) && !eater.is(Trait::Elf)),
            _ => Appeal::Carrion,
        }
    }

    /// A ghoul wants its food high, and takes it fresh only when starving.
    fn appeal_to_ghoul(&self, ghoul: Actor, food: ItemId) -> Appeal {
        let fresh = Appeal::Edible.only_if(self.is_starving(ghoul));
        match (self[food].kind, self[food].species.map(|id| &self.content.species[id])) {
            (ItemKind::CORPSE, Some(body)) if self.is_spoiled(food, body) => Appeal::Treat,
            (ItemKind::CORPSE, Some(body)) => fresh.only_if(!body.is(Trait::Vegan)),
            (ItemKind::EGG, _) if self[food].made + EGG_SPOILS < self.turn => Appeal::Carrion,
            (ItemKind::EGG, _) => fresh,
            _ => Appeal::None,
        }
    }

    fn is_spoiled(&self, corpse: ItemId, body: &Species) -> bool {
        !body.is(Trait::NeverRots) && self[corpse].made + CORPSE_SPOILS <= self.turn
    }

    pub(crate) fn would_eat(&self, monster: Actor, item: ItemId) -> bool {
        self.appeal(monster, item) <= if self.is_hungry(monster) { Appeal::Edible } else { Appeal::Carrion }
    }
}
