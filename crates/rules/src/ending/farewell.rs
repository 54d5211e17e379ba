//! The last page: a tombstone, and the game in three lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::WITH_THE_AMULET;
use super::score::{companions, final_score, treasures, valuables, wealth};
use crate::prelude::*;

const STONE_MARGIN: usize = 18;
const STONE_WIDTH: usize = 22;
const EPITAPH_LINES: usize = 4;

pub(super) fn last_page(world: &World, ending: &Ending) -> Vec<String> {
    let mut lines = Vec::new();
    if ending.fate < Fate::Genocided && world.settings.tombstone {
        lines = tombstone(world, ending);
    }
    let role = world.role();
    let title = if ending.fate == Fate::Ascended { world.immortal_title() } else { role.title(world[HERO].gender) };
    lines.push(format!("{} {} the {title}...", role.farewell, world.hero.name));
    lines.push(String::new());
    let (ended, points) = (ended(ending.fate), counted(final_score(world), "point"));
    if matches!(ending.fate, Fate::Escaped | Fate::Ascended) {
        let party: String = companions(world).map(|pet| format!(" and {}", world.the(pet))).collect();
        let went = if ending.fate == Fate::Escaped { "escaped from the dungeon" } else { "went to your reward" };
        lines.push(format!("You{party} {went} with {points},"));
        lines.extend(treasures(world).map(|(name, worth, points)| {
            format!("{name} (worth {} and {})", counted(worth, "zorkmid"), counted(points, "point"))
        }));
        lines.extend(appraisal(world));
    } else {
        let is_elemental = world.is_here(LevelTrait::Endgame) && !world.is_here(LevelTrait::Astral);
        let place = match world.landmark_of(world.level.id).and_then(|landmark| landmark.title.as_ref()) {
            _ if world.hero.record.aloft_at.is_some() => "beyond the confines of the dungeon".to_owned(),
            Some(title) if !is_elemental => format!("in The {title}"),
            _ if is_elemental || world.extent().levels == 1 => format!("in {}", capitalized(&world.branch().name)),
            _ => {
                format!("in {} on dungeon level {}", capitalized(&world.branch().name), world.shown_depth(&world.level))
            }
        };
        let ended = if world.hero.record.aloft_at.is_some_and(|depth| depth < 0) { "passed away" } else { ended };
        lines.push(format!("You {ended} {place} with {points},"));
    }
    lines.push(format!("and {} of gold, after {}.", counted(wealth(world), "piece"), counted(world.turn, "move")));
    let hit_points = counted(world[HERO].max_hp, "hit point");
    lines.push(format!("You were level {} with a maximum of {hit_points} when you {ended}.", world.hero_level()));
    lines
}

/// A line for each kind of gem and then of amulet, the most numerous first. All glass is one kind.
fn appraisal(world: &World) -> Vec<String> {
    let mut lots: BTreeMap<(bool, Option<&str>), (u64, u64)> = BTreeMap::new();
    for (item, worth) in valuables(world) {
        let def = world.def(item);
        let is_amulet = def.class == ItemClass::Amulet;
        let name = (is_amulet || def.material != Material::Glass).then(|| world.content.key(world[item].kind));
        let lot = lots.entry((is_amulet, name)).or_default();
        *lot = (lot.0 + u64::from(world[item].quantity), lot.1 + worth);
    }
    let mut lots: Vec<_> = lots.into_iter().collect();
    lots.sort_by_key(|&((is_amulet, _), (count, _))| (is_amulet, Reverse(count)));
    let line = |((_, name), (count, worth)): ((bool, Option<&str>), (u64, u64))| match name {
        Some(name) if count == 1 => format!("{count:8} {name} (worth {worth} zorkmids),"),
        Some(name) => format!("{count:8} {} (worth {worth} zorkmids),", plural(name)),
        None => format!("{count:8} worthless piece{} of colored glass,", if count == 1 { "" } else { "s" }),
    };
    lots.into_iter().map(line).collect()
}

fn ended(fate: Fate) -> &'static str {
    match fate {
        Fate::Died => "died",
        Fate::Choked => "choked",
        Fate::Poisoned => "were poisoned",
        Fate::Starved => "starved",
        Fate::Drowned => "drowned",
        Fate::Burned => "burned",
        Fate::Dissolved => "dissolved in the lava",
        Fate::Crushed => "were crushed",
        Fate::Petrified => "turned to stone",
        Fate::Slimed => "turned into slime",
        Fate::Genocided => "were genocided",
        Fate::Panicked => "panicked",
        Fate::Tricked => "were tricked",
        Fate::Quit => "quit",
        Fate::Escaped => "escaped",
        Fate::Ascended => "ascended",
    }
}

fn tombstone(world: &World, ending: &Ending) -> Vec<String> {
    let mut words = vec!["HERE LIES".to_owned(), String::new(), world.hero.name.clone()];
    words.push(format!("{} Au", wealth(world)));
    words.extend(
        wrapped(ending.epitaph.trim_end_matches(WITH_THE_AMULET), STONE_WIDTH - 2)
            .into_iter()
            .chain(std::iter::repeat(String::new()))
            .take(EPITAPH_LINES),
    );
    words.push(world.settings.calendar.year.to_string());

    let top = ["          ____", "     .---'    '---.", "  .-'      ()      '-.", " /                    \\"];
    let face = words.iter().map(|words| format!("|{words:^STONE_WIDTH$.STONE_WIDTH$}|"));
    let foot = ["|______________________|", "[========================]"];
    let stone = top.into_iter().map(str::to_owned).chain(face).chain(foot.into_iter().map(str::to_owned));
    let margin = |row: &str| " ".repeat(STONE_MARGIN - usize::from(row.starts_with('[')));
    [String::new()].into_iter().chain(stone.map(|row| margin(&row) + &row)).chain([String::new()]).collect()
}
