//! The prices that the hero has seen for unidentified things, and what those leave possible.

use crate::prelude::*;

const WIDTH: usize = 72;

/// For the list of discoveries.
pub(crate) fn price_lines(world: &World) -> Vec<String> {
    let mut lines = Vec::new();
    for note in world.notes.prices.iter().filter(|note| !world.knows_kind(note.kind)) {
        lines.push(format!("  {} ({})", world.kind_name(note.kind), prices_seen(note)));
        let guesses = wrapped(&format!("may be: {}", identities(world, note.kind)), WIDTH);
        lines.extend(guesses.into_iter().map(|line| format!("      {line}")));
    }
    lines
}

/// "asked 133, offered 50".
pub(super) fn prices_seen(note: &PriceNote) -> String {
    let prices = [("asked", note.asked), ("offered", note.offered)];
    prices.iter().filter_map(|&(how, price)| Some(format!("{how} {}", price?))).collect::<Vec<_>>().join(", ")
}

/// "healing, speed", without the class's noun on each.
pub(super) fn identities(world: &World, kind: ItemKind) -> String {
    let lead = world.content.items[kind].class.noun().map(|noun| format!("{noun} of ")).unwrap_or_default();
    let names = world.possible_identities(kind).into_iter().map(|other| world.content.items[other].name.as_str());
    names.map(|name| name.strip_prefix(&lead).unwrap_or(name)).collect::<Vec<_>>().join(", ")
}
