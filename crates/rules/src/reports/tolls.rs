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

pub(crate) fn genocided(world: &World) -> Vec<String> {
    let gone = world.hero.record.census.written().filter(|(_, tally)| tally.genocided);
    let names: Vec<_> = gone.map(|(species, _)| plural(&world.content.species[species].name)).collect();
    if names.is_empty() {
        return vec!["No species were genocided.".to_owned()];
    }
    let total = format!("{} species genocided.", names.len());
    ["Genocided species:".to_owned(), String::new()].into_iter().chain(names).chain([String::new(), total]).collect()
}
