//! What the hero smells of a monster that has changed into something out of sight.

use crate::prelude::*;

fn has_a_nose(body: &Species) -> bool {
    use MonsterClass::*;
    !matches!(body.class, Golem | Eye | Jelly | Pudding | Blob | Vortex | Elemental | Fungus | Light)
}

impl Game<'_> {
    pub(super) fn catch_scent_of(&mut self, form: SpeciesId) {
        if let Some(scent) = self.scent_of(form).filter(|_| has_a_nose(self.species(HERO))) {
            self.say(scent);
        }
    }

    fn scent_of(&self, form: SpeciesId) -> Option<&'static str> {
        let species = &self.content.species[form];
        let is_den_dweller = species.is(Trait::Were) || form == SpeciesId::OWLBEAR;
        Some(match (form, species.class) {
            (SpeciesId::ROTHE | SpeciesId::MINOTAUR, _) => "You notice a bovine smell.",
            (SpeciesId::CAVEMAN | SpeciesId::CAVEWOMAN | SpeciesId::BARBARIAN | SpeciesId::NEANDERTHAL, _) => {
                "You smell body odor."
            }
            _ if is_den_dweller => "You detect an odor reminiscent of an animal's den.",
            (SpeciesId::STEAM_VORTEX, _) => "You smell steam.",
            (SpeciesId::GREEN_SLIME, _) => "Something stinks.",
            (SpeciesId::VIOLET_FUNGUS | SpeciesId::SHRIEKER, _) => "You smell mushrooms.",
            (SpeciesId::PONY, _) => "You detect an odor reminiscent of a stable.",
            (SpeciesId::JELLYFISH, _) => return None,
            (_, MonsterClass::Unicorn) if species.is(Trait::Domestic) => {
                "You detect a strong odor reminiscent of a stable."
            }
            (_, MonsterClass::Dog) => "You notice a dog smell.",
            (_, MonsterClass::Dragon) => "You smell a dragon!",
            (_, MonsterClass::Fungus) => "Something smells moldy.",
            (_, MonsterClass::Zombie) => "You smell rotting flesh.",
            (_, MonsterClass::Eel) => "You smell fish.",
            (_, MonsterClass::Orc) if self.is_orcish() => "You notice an attractive smell.",
            (_, MonsterClass::Orc) => "A foul stench makes you feel a little nauseated.",
            _ => return None,
        })
    }

    /// By birth, or in the shape of the moment.
    pub(super) fn is_orcish(&self) -> bool {
        self.race().kin == Trait::Orc || self.species(HERO).is(Trait::Orc)
    }
}
