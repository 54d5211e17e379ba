//! Where a new or displaced monster can be put.

use crate::prelude::*;

const RANDOM_TRIES: usize = 50;
const STRANDED_EEL: Chance = Chance::one_in(13);

impl Game<'_> {
    /// Whether the terrain and any boulder suit the species, whoever is there now.
    pub(crate) fn is_habitable(&self, species: SpeciesId, pos: Pos) -> bool {
        let species = &self.content.species[species];
        self.can_bear(species, pos) && (species.class != MonsterClass::Eel || self.terrain(pos).is_water())
    }

    fn can_bear(&self, species: &Species, pos: Pos) -> bool {
        match self.terrain(pos) {
            _ if !pos.on_map() => false,
            // With no surface, there is nothing to fly over.
            Terrain::Water if self.is_open_water(pos) => {
                !species.traits.is_disjoint(Trait::Swims | Trait::Amphibious | Trait::Breathless)
            }
            Terrain::Pool | Terrain::Moat | Terrain::Water => {
                !species.traits.is_disjoint(Trait::Swims | Trait::Flies | Trait::Floats | Trait::Clings)
            }
            // An eye cannot stand the heat.
            Terrain::Lava if species.class == MonsterClass::Eye && !species.is(Trait::Breathless) => false,
            Terrain::Lava => !species.traits.is_disjoint(Trait::Fiery | Trait::Flies | Trait::Floats | Trait::Clings),
            _ if species.is(Trait::PassesWalls) => self.admits_phasing(pos),
            terrain if terrain.is_shut_door() => species.is(Trait::Amorphous),
            terrain => terrain.is_walkable() && (!self.has_boulder(pos) || species.is(Trait::ThrowsRocks)),
        }
    }

    /// With no species, whether it suits one that walks.
    pub(super) fn is_vacant_for(&mut self, species: Option<SpeciesId>, pos: Pos) -> bool {
        let species = species.unwrap_or(SpeciesId::HUMAN);
        self.occupant(pos).is_none()
            && self.can_bear(&self.content.species[species], pos)
            && (self.is_habitable(species, pos) || self.rng.happens(STRANDED_EEL))
    }

    /// One of the nearest vacant squares around `pos`, never `pos` itself.
    pub(crate) fn vacant_near(&mut self, pos: Pos, species: SpeciesId) -> Option<Pos> {
        (1..WIDTH).find_map(|radius| {
            let ring = Rect::around(pos, radius).squares().filter(|near| near.distance(pos) == radius.into());
            let vacant: Vec<_> = ring.filter(|&near| self.is_vacant_for(Some(species), near)).collect();
            self.rng.pick(&vacant)
        })
    }

    /// A vacant square anywhere, out of the hero's sight if there is one.
    pub(super) fn vacant_anywhere(&mut self, species: Option<SpeciesId>) -> Option<Pos> {
        let is_watched = !self.is_making_level();
        if is_watched {
            self.refresh_view();
        }
        for _ in 0..RANDOM_TRIES {
            let pos = Pos::new(self.rng.between(2..=78) as i8, self.rng.below(HEIGHT.into()) as i8);
            if !(is_watched && self.sees(pos)) && self.is_vacant_for(species, pos) {
                return Some(pos);
            }
        }
        let vacant: Vec<_> = Rect::MAP.squares().filter(|&pos| self.is_vacant_for(species, pos)).collect();
        let unseen: Vec<_> = vacant.iter().copied().filter(|&pos| !(is_watched && self.sees(pos))).collect();
        self.rng.pick(&unseen).or_else(|| self.rng.pick(&vacant))
    }
}
