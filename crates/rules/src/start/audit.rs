//! What is wrong with packs that load: levels that do not parse or build, and a plan that names levels which are not there.

use std::collections::BTreeSet;

use super::preview;
use crate::levelgen::{Access, Goal, survey};
use crate::prelude::*;

/// A line for each fault. Each level of a pack is built that many times.
pub fn audit(content: &'static Content, builds: u64) -> Vec<String> {
    let mut faults: Vec<String> = luckstone_des::faults_in(content).map(|fault| fault.to_string()).collect();
    if faults.is_empty() {
        faults.extend(missing_levels(content));
        let levels = content.levels.iter().filter(|(_, file)| !file.is_classic());
        faults.extend(levels.filter_map(|(name, file)| {
            (0..builds)
                .find_map(|seed| fault_in_build(content, name, seed))
                .map(|fault| format!("{}: {fault}", file.path))
        }));
    }
    faults
}

fn missing_levels(content: &Content) -> BTreeSet<String> {
    let landmarks =
        content.landmarks.iter().filter(|(_, it)| !it.traits.contains(LevelTrait::Rogue)).flat_map(|(id, it)| {
            let numbered = |count| (1..=count).map(|variant| format!("{}-{variant}", it.name)).collect();
            let names: Vec<String> = it.variants.map_or(vec![it.name.clone()], numbered);
            names.into_iter().map(move |name| (format!("landmark {:?}", content.key(id)), name))
        });
    let fillers = content.branches.iter().flat_map(|(id, it)| {
        it.filler
            .iter()
            .chain(&it.lower_filler)
            .map(move |name| (format!("branch {:?}", content.key(id)), name.clone()))
    });
    let for_roles = |(user, name): (String, String)| {
        content.roles.iter().map(move |(_, role)| (user.clone(), name.replace("{role}", &role.code)))
    };
    let missing = landmarks.chain(fillers).flat_map(for_roles).filter(|(_, name)| !content.levels.contains_key(name));
    missing.map(|(user, name)| format!("the {user} needs a level {name:?}; add the file {name}.des")).collect()
}

fn fault_in_build(content: &'static Content, name: &str, seed: u64) -> Option<String> {
    let world = match preview(content, &Settings::default(), name, seed) {
        Ok(world) => world,
        Err(fault) => return Some(fault),
    };
    let Goal { name: goal, pos: Pos { x, y }, .. } =
        survey(&world).into_iter().find(|it| it.access == Access::CutOff)?;
    Some(format!("with seed {seed}, {goal:?} at {x},{y} is cut off; see `luckstone level {name} --seed {seed}`"))
}
