//! For authors of levels: what one looks like, and whether all that matters on it can be reached.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use luckstone_content::Content;
use luckstone_des::load_file;
use luckstone_rules::{Access, preview, survey};
use luckstone_tty::symbol_of;
use luckstone_world::{Glyph, HEIGHT, HERO, Pos, Rect, Settings, Terrain, World};

use crate::Failure;
use crate::arguments::Arguments;

pub(crate) fn show(arguments: &Arguments, name: Option<&str>, builds: u64) -> Result<Vec<String>, Failure> {
    let options = arguments.options()?;
    let (content, mut settings) = (options.content(), options.settings);
    let name = match name {
        None => return Ok(content.levels.keys().cloned().collect()),
        Some(file) if Path::new(file).extension().is_some() => {
            load_file(Arc::make_mut(&mut settings.own_levels), content, file.as_ref())?
        }
        Some(name) => name.to_owned(),
    };
    let first = arguments.seed.unwrap_or(0);
    inspect(content, &settings, &name, (0..builds).map(|build| first.wrapping_add(build)))
}

/// The first build drawn, and a survey of them all. It fails if anything is ever cut off.
fn inspect(
    content: &'static Content,
    settings: &Settings,
    name: &str,
    seeds: impl Iterator<Item = u64>,
) -> Result<Vec<String>, Failure> {
    let (mut lines, mut found) = (Vec::new(), BTreeMap::new());
    for seed in seeds {
        let world = preview(content, settings, name, seed)?;
        if lines.is_empty() {
            lines = (0..HEIGHT).map(|y| draw_row(&world, y)).collect();
            lines.push(format!("{} monsters and {} traps", world.roster().len(), world.level.traps().len()));
        }
        for goal in survey(&world) {
            found.entry((goal.access, goal.name)).or_insert((0, seed, goal.pos)).0 += 1;
        }
    }
    for ((access, name), (count, seed, Pos { x, y })) in &found {
        let access = match access {
            Access::OnFoot => "on foot",
            Access::OverWaterOrLava => "over water or lava",
            Access::ByDigging => "by digging",
            Access::CutOff => "CUT OFF",
        };
        lines.push(format!(
            "{}: {access}, {count} times (first with seed {seed}, at {x},{y})",
            name.replace(char::is_control, "?")
        ));
    }
    if found.keys().any(|(access, _)| *access == Access::CutOff) {
        return Err(format!("part of {name:?} cannot be reached\n{}", lines.join("\n")).into());
    }
    Ok(lines)
}

fn draw_row(world: &World, y: i8) -> String {
    let squares = Rect { top: y, bottom: y, ..Rect::MAP }.squares();
    squares.map(|pos| symbol_at(world, pos)).collect::<String>().trim_end().to_owned()
}

fn symbol_at(world: &World, pos: Pos) -> char {
    let glyph = match (world.occupant(pos), world.terrain(pos), world.trap_at(pos), world.pile(pos).next()) {
        (Some(HERO), ..) => return '@',
        (_, Terrain::SecretDoor(_), ..) => return 'S',
        (_, Terrain::SecretCorridor, ..) => return 'H',
        (Some(monster), ..) => Glyph::Monster(world[monster].nature()),
        (_, terrain, Some(trap), _) if !terrain.is_stairs() => Glyph::Trap(trap.kind),
        (_, terrain, _, Some(item)) if terrain.is_walkable() && !terrain.is_furniture() => {
            Glyph::Object(world[item].kind)
        }
        (_, terrain, ..) => Glyph::Terrain(terrain.into()),
    };
    symbol_of(world.content, glyph).letter.into()
}
