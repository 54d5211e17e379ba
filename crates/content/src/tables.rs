//! The definitions sorted in the ways that random draws need, worked out once.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::catalog::Catalog;
use crate::defs::{Alignment, Generation, ItemClass, ItemDef, Material, MonsterClass, Species};
use crate::ids::{ItemKind, SpeciesId};

const LEANINGS: [Alignment; 4] = [Alignment::Unaligned, Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic];

#[derive(Debug)]
pub struct Tables {
    /// Each with the sum of its probability and those before it.
    items: BTreeMap<ItemClass, Vec<(ItemKind, i32)>>,
    species: BTreeMap<char, Vec<SpeciesId>>,
    /// By difficulty.
    roamers: Vec<Roamer>,
    /// Each with the least depth at which it is found, shallowest first.
    precious_stones: Vec<(ItemKind, u8)>,
    /// The kinds that trade appearances.
    pub shuffles: Vec<Vec<ItemKind>>,
    /// The kinds that may look like another.
    pub lookalikes: Vec<ItemKind>,
}

/// A species that appears at random.
#[derive(Clone, Copy, Debug)]
struct Roamer {
    id: SpeciesId,
    difficulty: u8,
    /// For each of `LEANINGS`: its weight, and the sum of the weights before it.
    odds: [(i32, i32); LEANINGS.len()],
}

/// The species of some difficulties, weighted for a level of some alignment.
#[derive(Clone, Copy, Debug)]
pub struct Roamers<'a> {
    members: &'a [Roamer],
    leaning: usize,
}

impl Roamers<'_> {
    /// The one that a roll below the sum of their weights stands for.
    pub fn roll(self, roll_below: impl FnOnce(i32) -> i32) -> Option<SpeciesId> {
        let end = |roamer: &Roamer| roamer.odds[self.leaning].0 + roamer.odds[self.leaning].1;
        let start = self.members.first().map_or(0, |first| first.odds[self.leaning].1);
        let roll = start + roll_below(self.members.last().map_or(0, end) - start);
        self.members.get(self.members.partition_point(|roamer| end(roamer) <= roll)).map(|roamer| roamer.id)
    }

    pub fn weighted(self) -> impl Iterator<Item = (SpeciesId, i32)> {
        self.members.iter().map(move |roamer| (roamer.id, roamer.odds[self.leaning].0))
    }
}

/// What a level's alignment adds to a species' frequency.
fn favour(leaning: Alignment, alignment: i8) -> i32 {
    let own = i32::from(alignment).clamp(-20, 20);
    match leaning {
        Alignment::Lawful => (20 + own) / 8,
        Alignment::Neutral => (20 - own.abs()) / 4,
        Alignment::Chaotic => (20 - own) / 8,
        Alignment::Unaligned => 0,
    }
}

impl Tables {
    pub(crate) fn of(all_items: &Catalog<ItemKind, ItemDef>, all_species: &Catalog<SpeciesId, Species>) -> Self {
        let (mut items, mut species, mut shuffles) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (kind, def) in all_items.iter() {
            let class: &mut Vec<(ItemKind, i32)> = items.entry(def.class).or_default();
            class.push((kind, class.last().map_or(0, |last| last.1) + i32::from(def.probability)));
            def.shuffle.iter().for_each(|group| shuffles.entry(group).or_insert_with(Vec::new).push(kind));
        }
        all_species.iter().for_each(|(id, it)| species.entry(it.class.symbol()).or_insert_with(Vec::new).push(id));
        let roams = |species: &Species| species.generation.is_disjoint(Generation::NeverRandom | Generation::Unique);
        let mut roaming: Vec<_> = all_species.iter().filter(|(_, species)| roams(species)).collect();
        roaming.sort_by_key(|(_, species)| species.difficulty);
        let mut odds = [(0, 0); LEANINGS.len()];
        let roamer = |(id, it): (SpeciesId, &Species)| {
            for ((weight, before), leaning) in odds.iter_mut().zip(LEANINGS) {
                *before += std::mem::replace(weight, i32::from(it.frequency) + favour(leaning, it.alignment));
            }
            Roamer { id, difficulty: it.difficulty, odds }
        };
        let roamers = roaming.into_iter().map(roamer).collect();
        let is_precious = |def: &ItemDef| def.class == ItemClass::Gem && def.material == Material::Gemstone;
        let stones =
            all_items.iter().filter(|(_, def)| is_precious(def)).map(|(kind, def)| (kind, def.made.least_depth));
        let mut precious_stones: Vec<_> = stones.collect();
        precious_stones.sort_by_key(|&(_, least_depth)| least_depth);
        let lookalikes =
            all_items.iter().filter(|(_, def)| !def.may_look_like.is_empty()).map(|(kind, _)| kind).collect();
        Self { items, species, roamers, precious_stones, shuffles: shuffles.into_values().collect(), lookalikes }
    }

    pub fn items_of(&self, class: ItemClass) -> impl Iterator<Item = ItemKind> + Clone {
        self.odds_of(class).iter().map(|&(kind, _)| kind)
    }

    /// The member of a class that a roll below the sum of their probabilities stands for.
    pub fn roll_item(&self, class: ItemClass, roll_below: impl FnOnce(i32) -> i32) -> Option<ItemKind> {
        let odds = self.odds_of(class);
        let roll = roll_below(odds.last()?.1);
        odds.get(odds.partition_point(|&(_, sum)| sum <= roll)).map(|&(kind, _)| kind)
    }

    fn odds_of(&self, class: ItemClass) -> &[(ItemKind, i32)] {
        self.items.get(&class).map_or(&[], Vec::as_slice)
    }

    /// Those that are found at that depth.
    pub fn precious_stones(&self, depth: i32) -> &[(ItemKind, u8)] {
        &self.precious_stones[..self.precious_stones.partition_point(|&(_, least)| i32::from(least) <= depth)]
    }

    pub fn species_of(&self, class: MonsterClass) -> &[SpeciesId] {
        self.species.get(&class.symbol()).map_or(&[], Vec::as_slice)
    }

    pub fn roamers(&self, difficulties: RangeInclusive<i32>, leaning: Option<Alignment>) -> Roamers<'_> {
        let easier = |than: i32| self.roamers.partition_point(|roamer| i32::from(roamer.difficulty) < than);
        let members = self.roamers.get(easier(*difficulties.start())..easier(difficulties.end() + 1)).unwrap_or(&[]);
        Roamers { members, leaning: LEANINGS.iter().position(|&other| Some(other) == leaning).unwrap_or(0) }
    }
}
