//! Which race a monster is of, where a pack's templates give its species several.

use crate::prelude::*;

impl Game<'_> {
    /// Evenly among those whose stock is not gone, and that belong on this level if any do. Most species have none.
    #[inline]
    pub(super) fn draw_breed(&mut self, rank: SpeciesId) -> SpeciesId {
        if self.content.species[rank].breeds.is_empty() { rank } else { self.draw_among_breeds(rank).unwrap_or(rank) }
    }

    fn draw_among_breeds(&mut self, rank: SpeciesId) -> Option<SpeciesId> {
        let content = self.content;
        let breed_of = |id: SpeciesId| content.species[id].breed.as_ref();
        let mut breeds = content.species[rank].breeds.clone();
        breeds.retain(|&id| !breed_of(id).and_then(|it| it.stock).is_some_and(|stock| self.is_extinct(stock)));
        let is_native = |&id: &SpeciesId| breed_of(id).and_then(|it| it.native_to).is_some_and(|it| self.is_here(it));
        if breeds.iter().any(is_native) {
            breeds.retain(is_native);
        }
        let fitting = self.fitting_difficulties();
        let mut drawn = self.rng.pick(&breeds)?;
        for _ in 1..content.switches.breeds.draws_to_fit {
            if fitting.contains(&content.species[drawn].difficulty.into()) {
                break;
            }
            drawn = self.rng.pick(&breeds)?;
        }
        Some(drawn)
    }
}
