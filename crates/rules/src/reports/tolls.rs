//! The monsters that have died, and the species that are gone.

use crate::prelude::*;

pub(crate) fn vanquished(world: &World) -> Vec<String> {
    let dead = world.hero.record.census.written().filter(|(_, tally)| tally.died > 0);
    let mut dead: Vec<_> = dead.map(|(species, tally)| (&world.content.species[species], tally.died)).collect();
    dead.sort_by_key(|(species, _)| std::cmp::Reverse(species.level));
    if dead.is_empty() {
        return vec!["No creatures were vanquished.".to_owned()];
    }
    let mut lines = vec!["Vanquished creatures:".to_owned(), String::new()];
    lines.extend(dead.iter().map(|&(species, count)| match count {
        1 => species_with_article(species),
        _ if species.is_unique() => format!("{} ({count} times)", species_with_article(species)),
        _ => format!("{count} {}", plural(&species.name)),
    }));
    if dead.len() > 1 {
        let total: u32 = dead.iter().map(|&(_, count)| u32::from(count)).sum();
        lines.extend([String::new(), format!("{total} creatures vanquished.")]);
    }
    lines
}

/// The species of which no more can come. The death of a unique monster is no extinction.
fn gone(world: &World) -> impl Iterator<Item = (&Species, bool)> {
    let census = world.hero.record.census.written().filter(|&(id, _)| world.is_extinct(id));
    census.map(|(id, tally)| (&world.content.species[id], tally.genocided)).filter(|(species, _)| !species.is_unique())
}

/// How many species were genocided, and how many more have died out.
pub(crate) fn count_gone(world: &World) -> [usize; 2] {
    [true, false].map(|wanted| gone(world).filter(|&(_, is_genocided)| is_genocided == wanted).count())
}

pub(crate) fn genocided(world: &World) -> Vec<String> {
    let counts = count_gone(world);
    let heading = match counts {
        [0, 0] => return vec!["No species were genocided.".to_owned()],
        [_, 0] => "Genocided species:",
        [0, _] => "Extinct species:",
        _ => "Genocided or extinct species:",
    };
    let name = |(species, is_genocided): (&Species, bool)| {
        plural(&species.name) + if is_genocided { "" } else { " (extinct)" }
    };
    let totals = counts.into_iter().zip(["genocided", "extinct"]).filter(|&(count, _)| count > 0);
    let mut lines = vec![heading.to_owned(), String::new()];
    lines.extend(gone(world).map(name).chain([String::new()]));
    lines.extend(totals.map(|(count, fate)| format!("{count} species {fate}.")));
    lines
}
