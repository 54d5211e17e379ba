//! All that the player would know from the screen, as plain text for a language model.

use luckstone_rules::Picking;
use luckstone_tty::narration::{Sight, sightings, surroundings, whereabouts};
use luckstone_tty::{Host, MenuLine, Prompt, ROWS, Screen, Tty};
use luckstone_world::{HERO, ItemId, World};

/// Of each sort.
const MAX_SIGHTINGS: usize = 12;
pub(super) const MAX_TEXT_BYTES: usize = 16 << 10;

pub(super) fn describe(world: &World, tty: &Tty, heard: &str) -> String {
    let screen = Screen::of(&Tty::new(tty.preferences, Host::Program), Some(world));
    let rows = |range: std::ops::Range<usize>| range.map(|row| screen.text(row)).collect::<Vec<_>>();
    let nearest = |sight| sightings(world, sight).take(MAX_SIGHTINGS).collect();
    let carried = |item: ItemId| format!("{} - {}", world[item].letter.unwrap_or('#'), world.priced_name(item));
    let sections = [
        ("Messages", heard.lines().map(str::to_owned).collect()),
        ("Prompt", if world.is_over() { Vec::new() } else { prompt_lines(world, tty.prompt(Some(world))) }),
        ("Status", rows(ROWS - 2..ROWS)),
        ("Around you", surroundings(world).collect()),
        ("Creatures", nearest(Sight::Creature)),
        ("Items", nearest(Sight::Item)),
        ("Landmarks", nearest(Sight::Landmark)),
        ("Inventory", world.pack(HERO).map(carried).collect()),
        ("Map", without_margins(rows(1..ROWS - 2))),
    ];
    let filled = sections.iter().filter(|(_, lines)| !lines.is_empty());
    let text = filled.map(|(title, lines)| format!("{title}:\n{}\n", lines.join("\n"))).collect::<Vec<_>>().join("\n");
    let plain = |letter| if matches!(letter, '\n' | ' '..='~') { letter } else { '?' };
    text.chars().map(plain).take(MAX_TEXT_BYTES).collect()
}

/// The question itself is among the messages.
fn prompt_lines(world: &World, prompt: Prompt) -> Vec<String> {
    let advice = match prompt {
        Prompt::Command => return Vec::new(),
        Prompt::More { lines } => return [lines, vec!["Press Enter to go on.".to_owned()]].concat(),
        Prompt::Menu { picking, lines, page, pages } => return menu_lines(picking, &lines, page, pages),
        Prompt::Choice { keys, .. } if keys.is_empty() => "Answer with one key",
        Prompt::Choice { keys, .. } => &format!("Answer with one of the keys {keys}"),
        Prompt::Direction { .. } => "Give a direction key",
        Prompt::Item { .. } => "Give an item's letter",
        Prompt::Line { .. } => "Type a line and press Enter",
        Prompt::Square { cursor } => &format!(
            "The cursor is {} ({}). Move it with the direction keys and pick with a full stop",
            whereabouts(world.hero_pos(), cursor),
            Some(world.describe_square(cursor)).filter(|text| !text.is_empty()).as_deref().unwrap_or("unexplored")
        ),
    };
    vec![format!("{advice}, or press Escape.")]
}

fn menu_lines(picking: Picking, lines: &[MenuLine], page: usize, pages: usize) -> Vec<String> {
    let line = |line: &MenuLine| match line.key {
        Some(key) => format!("{key} {} {}", if line.is_picked { '+' } else { '-' }, line.text),
        None => line.text.clone(),
    };
    let advice = match picking {
        Picking::Nothing => "Press Enter to go on.",
        Picking::One => "Pick one by its key, or press Escape.",
        Picking::Many => "Pick any by their keys and press Enter, or press Escape.",
    };
    let paging = (pages > 1).then(|| format!("This is page {page} of {pages}; > and < turn the pages."));
    lines.iter().map(line).filter(|line| !line.is_empty()).chain(paging).chain([advice.to_owned()]).collect()
}

/// Blank rows and columns would only cost tokens.
fn without_margins(mut rows: Vec<String>) -> Vec<String> {
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    let indent = rows.iter().filter_map(|row| row.find(|letter| letter != ' ')).min().unwrap_or(0);
    rows.iter().skip_while(|row| row.is_empty()).map(|row| row.get(indent..).unwrap_or_default().to_owned()).collect()
}
