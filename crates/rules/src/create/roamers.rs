//! Random monsters from the table of a landmark, a quest or a branch.

use crate::prelude::*;

impl Game<'_> {
    /// What a random monster here is, unless it is left to the usual odds. The narrowest place's table holds.
    pub(super) fn random_native(&mut self) -> Option<SpeciesId> {
        let of_landmark = self.landmark_of(self.level.id).map(|landmark| &landmark.roamers);
        let of_quest = self.content.quests.own.get(&self.hero.role).filter(|_| self.is_here(LevelTrait::Quest));
        let tables = of_landmark.into_iter().chain(of_quest.map(|quest| &quest.roamers));
        let table = tables.chain([&self.branch().roamers]).find(|table| !table.is_empty())?;
        self.draw_roamer(table)
    }

    fn draw_roamer(&mut self, table: &[Roamer]) -> Option<SpeciesId> {
        let is_early = self.is_making_level();
        let lines = table.iter().filter(|line| !(line.later && is_early));
        let line = self.rng.weighted(lines.map(|line| (line, line.weight.unwrap_or(1).into())))?;
        self.roamer_of(line)
    }

    fn roamer_of(&mut self, line: &Roamer) -> Option<SpeciesId> {
        let named = line.species.filter(|&species| !self.is_extinct(self.content.rank_of(species)));
        named
            .or_else(|| self.random_of_class(line.class?))
            .or_else(|| self.draw_roamer(&line.one_of))
            .or_else(|| self.roamer_of(line.otherwise.as_ref()?))
    }
}
