//! Which species a random monster is, and how strong and how friendly it comes out.

use crate::prelude::*;

/// A species' level above this stands for fixed hit points.
const HIGHEST_LEVEL: i32 = 49;
const HOPEFUL_DRAWS: usize = 4;
const HIT_DIE: Dice = Dice::new(1, 8);

impl Game<'_> {
    /// By frequency, among those neither too easy for this depth nor too hard for it and the hero.
    pub(crate) fn random_species(&mut self) -> Option<SpeciesId> {
        self.random_native().or_else(|| self.random_quest_enemy()).or_else(|| self.random_species_where(|_| true))
    }

    pub(crate) fn random_species_where(&mut self, allowed: impl Fn(&Species) -> bool) -> Option<SpeciesId> {
        let content = self.content;
        let roamers = content.tables.roamers(self.fitting_difficulties(), self.level_alignment());
        let is_fit = |game: &Self, id| {
            let species = &content.species[id];
            !game.is_extinct(id) && !game.is_out_of_place(species) && game.suits_level(species) && allowed(species)
        };
        // Most draws are fit, so the whole list is seldom sifted.
        for _ in 0..HOPEFUL_DRAWS {
            if let Some(id) = roamers.roll(|sum| self.rng.below(sum)).filter(|&id| is_fit(self, id)) {
                return Some(id);
            }
        }
        let sifted: Vec<_> = roamers.weighted().filter(|&(id, _)| is_fit(self, id)).collect();
        self.rng.weighted(sifted.iter().copied())
    }

    pub(super) fn fitting_difficulties(&self) -> std::ops::RangeInclusive<i32> {
        let difficulty = self.difficulty();
        difficulty / 6..=(difficulty + self.hero_level()) / 2
    }

    /// A member of a class by frequency, with those far too hard for this depth mostly passed over.
    pub(crate) fn random_of_class(&mut self, class: MonsterClass) -> Option<SpeciesId> {
        self.draw_from_class(class, Generation::NeverRandom | Generation::Unique)
    }

    /// The same, with those that never appear at random, such as eels.
    pub(crate) fn any_of_class(&mut self, class: MonsterClass) -> Option<SpeciesId> {
        self.draw_from_class(class, Generation::Unique.into())
    }

    fn draw_from_class(&mut self, class: MonsterClass, left_out: EnumSet<Generation>) -> Option<SpeciesId> {
        let content = self.content;
        let members = content.tables.species_of(class);
        let mut odds = Vec::with_capacity(members.len());
        let mut previous = 0;
        for (id, species) in members.iter().map(|&id| (id, &content.species[id])) {
            let is_step_up = species.difficulty > std::mem::replace(&mut previous, species.difficulty);
            // Those of Gehennom are mostly kept out, and liches always.
            let may_stray = class != MonsterClass::Lich && self.rng.one_in(9);
            let is_stray = self.is_out_of_place(species);
            if !species.generation.is_disjoint(left_out) || self.is_extinct(id) || is_stray && !may_stray {
                continue;
            }
            if !odds.is_empty()
                && is_step_up
                && i32::from(species.difficulty) > self.difficulty() / 2
                && self.rng.one_in(2)
            {
                break;
            }
            if species.frequency > 0 {
                let is_daunting = i32::from(self.level_for(id)) > self.hero_level() * 2;
                odds.push((id, i32::from(species.frequency) + 1 - i32::from(is_daunting)));
            }
        }
        self.rng.weighted(odds.iter().copied())
    }

    /// The species of a random corpse.
    pub(super) fn random_meat(&mut self, allowed: impl Fn(&Species) -> bool) -> Option<SpeciesId> {
        let content = self.content;
        let found = self.random_species_where(|species| {
            let body = species.corpse_of.map_or(species, |other| &content.species[other]);
            !body.generation.contains(Generation::NoCorpse) && allowed(body)
        })?;
        content.species[found].corpse_of.or(Some(found))
    }

    pub(crate) fn random_egg_layer(&mut self) -> Option<SpeciesId> {
        const TRIES: usize = 20;
        let content = self.content;
        let odds = |species: &Species| {
            let adult = species.grows_into.map_or(species, |adult| &content.species[adult]);
            species.born.from_egg.or(adult.is(Trait::LaysEggs).then_some(Chance::ALWAYS))
        };
        for _ in 0..TRIES {
            let id = self.random_species_where(|species| odds(species).is_some())?;
            let species = &content.species[id];
            if self.comes_up(odds(species)) {
                return species.grows_into.filter(|_| species.born.from_egg.is_none()).or(Some(id));
            }
        }
        None
    }

    /// One of those that haunt a graveyard.
    pub(crate) fn random_undead(&mut self) -> Option<SpeciesId> {
        let depth = self.difficulty();
        match (self.rng.below(100), self.rng.below(depth)) {
            (..10, 11..) => self.random_of_class(MonsterClass::Demon).or(Some(SpeciesId::GHOST)),
            (86.., 9..) => self.random_of_class(MonsterClass::Vampire),
            (..20, _) => Some(SpeciesId::GHOST),
            (..40, _) => Some(SpeciesId::WRAITH),
            _ => self.random_of_class(MonsterClass::Zombie),
        }
    }

    /// Gehennom has nothing lawful, the Rogue level only capital letters, and each Plane what can live there.
    fn suits_level(&self, species: &Species) -> bool {
        use LevelTrait::*;
        let traits = self.level.traits & (Hellish | Rogue | Earthen | Airborne | Fiery | Submerged);
        traits.iter().all(|level| match level {
            Hellish => species.alignment <= 0,
            Rogue => species.class.symbol().is_ascii_uppercase(),
            _ if species.class == MonsterClass::Elemental => species.born.home == Some(level),
            Airborne => {
                species.is_formless()
                    || !species.traits.is_disjoint(Trait::Flies | Trait::Floats)
                        && species.class != MonsterClass::Trapper
            }
            Fiery => species.resists.contains(Property::FireResistance),
            Submerged => species.is(Trait::Swims),
            _ => true,
        })
    }

    fn is_out_of_place(&self, species: &Species) -> bool {
        species.generation.contains(if self.is_here(LevelTrait::Hellish) {
            Generation::NotInGehennom
        } else {
            Generation::OnlyInGehennom
        })
    }

    /// The species' level, raised for depth and for the hero's experience by up to a half.
    pub(crate) fn level_for(&self, species: SpeciesId) -> u8 {
        let base = i32::from(self.content.species[species].level);
        if self.content.species[species].is(Trait::Relentless) {
            // Each death makes him stronger.
            return (base + i32::from(self.hero.record.census[species].died)).min(HIGHEST_LEVEL) as u8;
        } else if base > HIGHEST_LEVEL {
            return (fixed_hit_points(base) / 4) as u8;
        }
        let difficulty = self.difficulty();
        let for_depth = if difficulty < base { -1 } else { (difficulty - base) / 5 };
        let for_hero = (self.hero_level() - base).max(0) / 4;
        (base + for_depth + for_hero).clamp(0, (base * 3 / 2).min(HIGHEST_LEVEL)) as u8
    }

    pub(crate) fn roll_hit_points(&mut self, species: SpeciesId, level: u8) -> i32 {
        let species = &self.content.species[species];
        let rolled = match species.born.hit_points {
            Some(dice) => self.rng.roll(dice),
            None if i32::from(species.level) > HIGHEST_LEVEL => fixed_hit_points(species.level.into()),
            None if level == 0 => self.rng.die(4),
            // On the Planes a grown dragon has all that its dice could give.
            None if let Some(die) = species.born.hit_die
                && self.is_here(LevelTrait::Endgame)
                && species.class == MonsterClass::Dragon =>
            {
                i32::from(level) * (i32::from(die.count) * i32::from(die.sides) + i32::from(die.bonus))
            }
            None => (0..level).map(|_| self.rng.roll(species.born.hit_die.unwrap_or(HIT_DIE))).sum(),
        };
        rolled.max(1) * if species.born.home.is_some_and(|home| self.is_here(home)) { 3 } else { 1 }
    }

    /// Whether one of the species would be born peaceful, by its nature, the hero's race and their alignments.
    pub(crate) fn rolls_peaceful(&mut self, species: SpeciesId) -> bool {
        if species == self.role().nemesis {
            return false;
        }
        let (species, race) = (&self.content.species[species], self.race());
        let (alignment, record) = (i32::from(species.alignment), self.hero.piety.record);
        let is_coaligned = alignment.signum() == self.hero.alignment.sign();
        if species.voice == Voice::Bribe && self.wielded_artifact(HERO, ArtifactTrait::FromFountain).is_some() {
            return false;
        }
        if species.is(Trait::AlwaysPeaceful)
            || species.born.peaceful
            || species.born.peaceful_if_coaligned && is_coaligned
        {
            return true;
        }
        match species.voice {
            _ if species.is(Trait::AlwaysHostile) => false,
            Voice::Leader | Voice::Guardian => true,
            Voice::Nemesis => false,
            _ if !species.traits.is_disjoint(race.peaceful) => true,
            _ if !species.traits.is_disjoint(race.hostile) || !is_coaligned => false,
            _ if alignment < 0 && self.bears_the_amulet() => false,
            _ if species.is(Trait::Minion) => record >= 0,
            _ => !self.rng.one_in(16 + record.max(-15)) && !self.rng.one_in(2 + alignment.abs()),
        }
    }
}

fn fixed_hit_points(level: i32) -> i32 {
    2 * (level - 6)
}
