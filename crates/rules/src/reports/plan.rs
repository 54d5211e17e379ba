//! The plan of the dungeon, as a wizard sees it.

use crate::prelude::*;

/// A branch, with a line for each of its special levels and ways out. Levels that cannot be reached yet have no id.
pub(crate) struct Chapter {
    pub(crate) heading: String,
    pub(crate) lines: Vec<(Option<LevelId>, String)>,
}

pub(crate) fn plan(world: &World) -> Vec<Chapter> {
    world.dungeon.branches.iter().map(|extent| chapter(world, extent)).collect()
}

fn chapter(world: &World, extent: &Extent) -> Chapter {
    let (dungeon, branch) = (&world.dungeon, &world.content.branches[extent.branch]);
    let mut lines: Vec<_> = ways_out(world, extent.branch).collect();
    for &(id, level) in dungeon.landmarks.iter().filter(|(_, level)| level.branch == extent.branch) {
        let landmark = &world.content.landmarks[id];
        let tune = format!(" (tune {})", String::from_utf8_lossy(&dungeon.tune));
        let tune = if landmark.traits.contains(LevelTrait::Stronghold) { &tune } else { "" };
        lines.push((level, format!("{}: {}{tune}", world.for_role(&landmark.name), dungeon.depth_of(level))));
    }
    lines.sort_by_key(|(level, _)| level.number);
    let span = match extent.levels {
        1 => format!("depth {}", extent.top),
        _ => format!("levels {} to {}", extent.top, extent.bottom()),
    };
    let entry = match extent.entry.number {
        1 => String::new(),
        number if number == extent.levels => ", entrance from below".to_owned(),
        _ => format!(", entrance on {}", dungeon.depth_of(extent.entry)),
    };
    let is_attached = branch.entrance.is_none() || extent.entrance.is_some();
    Chapter {
        heading: format!("{}: {span}{entry}", capitalized(&branch.name)),
        lines: lines.into_iter().map(|(level, text)| (is_attached.then_some(level), text)).collect(),
    }
}

fn ways_out(world: &World, from: BranchId) -> impl Iterator<Item = (LevelId, String)> {
    world.dungeon.branches.iter().filter_map(move |other| {
        let (level, branch) =
            (other.entrance.filter(|level| level.branch == from)?, &world.content.branches[other.branch]);
        let way = match branch.entrance.as_ref()?.by {
            Passage::StairsDown | Passage::StairsUp => "Stair",
            Passage::Portal | Passage::VaultPortal => "Portal",
            Passage::Holes => "Connection",
            Passage::Ascent => "One way stair",
        };
        Some((level, format!("{way} to {}: {}", capitalized(&branch.name), world.dungeon.depth_of(level))))
    })
}
