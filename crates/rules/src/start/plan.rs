//! Lays out the dungeon: how long each branch is, and where its special levels and ways out lie.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::prelude::*;

/// A plan that cannot be met gives up after this many placements, and leaves out what did not fit.
const MOST_PLACEMENTS: usize = 10_000;

pub(super) fn draw(content: &Content, rng: &mut Rng, is_wizard: bool) -> Dungeon {
    let tune = [(); 5].map(|()| b'A' + rng.below(7) as u8);
    let mut dungeon = Dungeon { tune, ..Dungeon::default() };
    let mut branches: Vec<_> = content.branches.iter().collect();
    let mut landmarks: Vec<_> = content.landmarks.iter().collect();
    if !is_wizard {
        choose_among(&mut branches, |branch| branch.alternative.as_ref(), rng);
        choose_among(&mut landmarks, |landmark| landmark.alternative.as_ref(), rng);
    }
    for (id, branch) in branches {
        if branch.entrance.as_ref().is_some_and(|way| !dungeon.branches.iter().any(|it| it.branch == way.from)) {
            continue;
        }
        let levels = rng.between(branch.levels[0].into()..=branch.levels[1].into()) as u8;
        let entry = LevelId { branch: id, number: count_off(branch.entry, levels) as u8 };
        let mut extent = Extent { branch: id, levels, top: 1, entry, entrance: None };
        if let Some(entrance) = &branch.entrance {
            attach(&dungeon, &mut extent, entrance, rng);
        }
        dungeon.branches.push(extent);
        let landmarks = landmarks.iter().copied().filter(|(_, landmark)| landmark.branch == id);
        let exists = |landmark: &Landmark, rng: &mut Rng| is_wizard || landmark.chance.is_none_or(|it| rng.happens(it));
        let wanted: Vec<_> = landmarks.filter(|(_, landmark)| exists(landmark, rng)).collect();
        let fits = |count: &usize| place_all(&mut dungeon, &wanted[..*count], rng, &mut { MOST_PLACEMENTS });
        (1..=wanted.len()).rev().find(fits);
    }
    dungeon
}

/// Keeps one of each set of alternatives.
fn choose_among<I: Id, T>(entries: &mut Vec<(I, &T)>, alternative: fn(&T) -> Option<&Alternative>, rng: &mut Rng) {
    let names: BTreeSet<_> = entries.iter().filter_map(|&(_, it)| Some(&alternative(it)?.among)).collect();
    for name in names {
        let as_rival = |entry| alternative(entry).filter(|it| it.among == *name);
        let odds =
            entries.iter().filter_map(|&(id, it)| Some((id, as_rival(it)?.weight.map_or(1, |it| it.get().into()))));
        let chosen = rng.weighted(odds);
        entries.retain(|&(id, it)| as_rival(it).is_none() || Some(id) == chosen);
    }
}

fn count_off(number: i8, levels: u8) -> i32 {
    i32::from(number) + if number < 0 { i32::from(levels) + 1 } else { 0 }
}

fn range_of(dungeon: &Dungeon, branch: BranchId, place: Place) -> RangeInclusive<u8> {
    let levels = dungeon.extent(branch).levels;
    let [first, last] = place.at.map(|at| match place.after.and_then(|landmark| dungeon.level_of(landmark)) {
        Some(base) => i32::from(base.number) + i32::from(at),
        None => count_off(at, levels),
    });
    first.max(1) as u8..=last.clamp(0, levels.into()) as u8
}

/// No level has two ways to other branches.
fn attach(dungeon: &Dungeon, extent: &mut Extent, entrance: &Entrance, rng: &mut Rng) {
    let is_free = |level: &LevelId| dungeon.branches.iter().all(|other| other.entrance != Some(*level));
    let levels =
        range_of(dungeon, entrance.from, entrance.place).map(|number| LevelId { branch: entrance.from, number });
    let Some(level) = rng.pick(&levels.filter(is_free).collect::<Vec<_>>()) else { return };
    let drop = match entrance.by {
        Passage::StairsDown | Passage::Holes => 1,
        Passage::Portal | Passage::VaultPortal => 0,
        Passage::StairsUp => -1,
        // The surface lies between.
        Passage::Ascent => -2,
    };
    extent.top = dungeon.depth_of(level) + drop - Depth::from(extent.entry.number) + 1;
    if entrance.by == Passage::Portal {
        // However far it is climbed, it stays below the surface.
        extent.top = extent.top.max(1);
    }
    extent.entrance = (entrance.by != Passage::VaultPortal).then_some(level);
}

/// Takes back a choice that leaves no level for a later landmark.
fn place_all(dungeon: &mut Dungeon, wanted: &[(LandmarkId, &Landmark)], rng: &mut Rng, budget: &mut usize) -> bool {
    let Some((&(id, landmark), later)) = wanted.split_first() else { return true };
    let branch = landmark.branch;
    let levels = range_of(dungeon, branch, landmark.place).map(|number| LevelId { branch, number });
    let mut free: Vec<_> = levels.filter(|&level| dungeon.landmark_at(level).is_none()).collect();
    rng.shuffle(&mut free);
    for level in free {
        let Some(left) = budget.checked_sub(1) else { break };
        *budget = left;
        dungeon.landmarks.push((id, level));
        if place_all(dungeon, later, rng, budget) {
            return true;
        }
        dungeon.landmarks.pop();
    }
    false
}
