//! A level built for its author to look at.

use crate::levelgen::{self, MAX_STEPS};
use crate::prelude::*;

const VISITORS_LEVEL: u8 = 14;

/// Of the role whose Quest the level is part of, if any.
fn visitor(content: &Content, level: &str) -> Identity {
    let code = level.split('-').next().unwrap_or_default();
    let role = content
        .roles
        .iter()
        .find(|(_, role)| role.code.eq_ignore_ascii_case(code))
        .map_or(RoleId::VALKYRIE, |(id, _)| id);
    let alignment = content.roles[role].alignments.iter().next().unwrap_or(Alignment::Neutral);
    Identity { name: "Visitor".to_owned(), role, race: RaceId::HUMAN, gender: Gender::Female, alignment }
}

fn levels(world: &World) -> impl Iterator<Item = LevelId> {
    world.dungeon.branches.iter().flat_map(|extent| (extent.top..=extent.bottom()).map(|depth| extent.level_at(depth)))
}

/// A new game in which the hero has just come to that level, where the plan has it or else as the second.
pub fn preview(content: &'static Content, settings: &Settings, name: &str, seed: u64) -> Result<World, String> {
    let mut world = World::new(
        content,
        Settings { mode: Mode::Wizard, ..settings.clone() },
        Seeds::all(seed),
        visitor(content, name),
    );
    world.dungeon = super::plan::draw(content, &mut Rng::new(seed, 1), true);
    world[HERO].level = VISITORS_LEVEL;
    let is_it = |&id: &LevelId| levelgen::designs_for(&world, id).iter().any(|other| other.eq_ignore_ascii_case(name));
    let planned = levels(&world).find(is_it);
    if planned.is_none()
        && world.settings.own_levels.file_of(name).is_none()
        && !world.content.levels.contains_key(name)
    {
        return Err(format!("there is no level named {name:?}"));
    }
    let id = planned.unwrap_or(LevelId::FIRST.below());
    let unattached = world.dungeon.branches.iter_mut().find(|extent| extent.entry == id && id != LevelId::FIRST);
    if let Some(extent) = unattached {
        extent.entrance.get_or_insert(LevelId::main(u8::MAX));
    }
    world.level = world.planned_level(id);
    let mut nobody = Transcript::default();
    let game = &mut Game::new(&mut world, &mut nobody);
    super::appearances::shuffle(game);
    super::take_vows(game);
    if levelgen::generate_named(game, name).is_err() {
        return Err(format!("level {name:?} takes more than the limit of {MAX_STEPS} steps to build"));
    }
    let is_climbed = game.extent().entry.number > 1;
    let came_from = if id == game.extent().entry {
        game.link_at(id).map(|link| link.to)
    } else {
        Some(if is_climbed { id.below() } else { id.above() })
    };
    let way_in = came_from.and_then(|level| game.way_to(level));
    game.put_hero_on_level(
        way_in,
        if is_climbed { game.level.landing_from_below } else { game.level.landing_from_above },
    );
    world.sweep();
    world.reattach(content);
    Ok(world)
}
