//! The monsters of the hero's quest: its leader and nemesis, and the enemies that roam its levels.

use crate::prelude::*;

const IS_AN_ENEMY: Chance = Chance::new(6, 7);
const IS_THE_COMMONER: Chance = Chance::new(4, 5);
const IS_THE_VERY_SPECIES: Chance = Chance::new(4, 5);

impl Game<'_> {
    /// What a random monster on the quest is, unless it is left to the usual odds.
    pub(super) fn random_quest_enemy(&mut self) -> Option<SpeciesId> {
        if !self.is_here(LevelTrait::Quest) || !self.rng.happens(IS_AN_ENEMY) {
            return None;
        }
        let [commoner, rarer] = self.content.quests.part(self.hero.role, |quest| quest.enemies)?;
        let enemy = if self.rng.happens(IS_THE_COMMONER) { commoner } else { rarer };
        let species = enemy.species.filter(|&id| !self.hero.record.census[id].genocided);
        species.filter(|_| self.rng.happens(IS_THE_VERY_SPECIES)).or_else(|| self.random_of_class(enemy.class))
    }

    /// A new monster takes the part that the hero's role gives its species, whatever its nature is otherwise.
    pub(super) fn cast_for_quest(&mut self, monster: Actor) {
        let (role, species) = (self.role(), self[monster].species);
        if species == role.leader {
            self[monster].status |= Status::LeadsQuest | Status::Meditating;
        } else if species == role.nemesis {
            self[monster].status -= Status::Meditating | Status::BornPeaceful;
            self[monster].status |= Status::OpposesQuest | Status::Waiting;
        }
    }

    pub(super) fn entrust_bell(&mut self, monster: Actor) {
        if self.is_nemesis(monster) && self.find_held(Holder::Pack(monster), ItemKind::BELL_OF_OPENING).is_none() {
            let bell = self.new_item(ItemKind::BELL_OF_OPENING);
            self.give(monster, bell);
        }
    }
}
