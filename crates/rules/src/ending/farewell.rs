//! The last page: a tombstone, and the game in three lines.

use super::score::{companions, final_score, treasures, valuables, wealth};
use crate::prelude::*;

const STONE_MARGIN: usize = 18;
const STONE_WIDTH: usize = 22;
const EPITAPH_LINES: usize = 4;

pub(super) fn last_page(world: &World, ending: &Ending) -> Vec<String> {
    let mut lines = Vec::new();
    if ending.fate.is_death() && world.settings.tombstone {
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
        lines
            .extend(valuables(world).map(|(item, worth)| {
                format!("        {} (worth {}),", world.an_item(item), counted(worth, "zorkmid"))
            }));
    } else {
        let place = match world.landmark_of(world.level.id).and_then(|landmark| landmark.title.as_ref()) {
            _ if world.hero.record.aloft_at.is_some() => "beyond the confines of the dungeon".to_owned(),
            Some(title) => format!("in The {title}"),
            None if world.extent().levels == 1 => format!("in {}", capitalized(&world.branch().name)),
            None => {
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
        wrapped(&ending.epitaph, STONE_WIDTH - 2)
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
