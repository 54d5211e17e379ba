//! The menus of remembered places and items to travel to.

use super::routes::{known_flights, levels_in_reach};
use super::trekking::set_out;
use crate::prelude::*;

#[derive(Clone, Copy)]
enum Answer {
    Square(LevelId, Pos),
    Items,
}

type Listing = fn(&World, &Level) -> Vec<(String, Pos)>;

pub(super) fn go_to(game: &mut Game) -> Outcome {
    let mut offer = Offer::titled("Where do you want to go?");
    offer.entry(Some('I'), "to an item...", Answer::Items);
    add_by_level(&mut offer, game, places);
    loop {
        if let Answer::Square(level, pos) = offer.pick_one(game)?.0 {
            return set_out(game, Some((level, pos)));
        }
        offer = Offer::titled("Which item?  (Type : to search.)");
        if add_by_level(&mut offer, game, items) == 0 {
            return game.refuse("You remember no items.");
        }
    }
}

/// Returns how many entries there are.
fn add_by_level(offer: &mut Offer<Answer>, world: &World, listing: Listing) -> usize {
    let mut count = 0;
    for (level, _) in levels_in_reach(world) {
        let (mut entries, is_here) = (listing(world, level), level.id == world.level.id);
        if is_here {
            entries.sort_by_key(|(_, pos)| pos.distance(world.hero_pos()));
        }
        if !entries.is_empty() {
            let note = level.annotation.as_ref().map(|note| format!(" \"{note:.20}\"")).unwrap_or_default();
            let here = if is_here { " (here)" } else { "" };
            offer.heading(format!("{}{note}{here}", capitalized(&level_name(world, level))));
        }
        count += entries.len();
        entries.into_iter().for_each(|(name, pos)| offer.entry(None, name, Answer::Square(level.id, pos)));
    }
    count
}

fn level_name(world: &World, level: &Level) -> String {
    format!("{}, level {}", world.content.branches[level.id.branch].name, world.shown_depth(level))
}

fn places(world: &World, level: &Level) -> Vec<(String, Pos)> {
    let branches: Vec<_> = known_flights(world, level).filter(|(_, to)| to.id.branch != level.id.branch).collect();
    let features = level.explored().iter().filter_map(|pos| {
        let name = match (level.known_ground(pos), level.terrain(pos)) {
            (Feature::StairsUp, _) => "staircase up",
            (Feature::StairsDown, _) => "staircase down",
            (Feature::LadderUp, _) => "ladder up",
            (Feature::LadderDown, _) => "ladder down",
            // Heaven's altars are told apart only on the spot.
            (Feature::Altar, Terrain::Altar(god)) if !level.traits.contains(LevelTrait::Astral) => {
                return Some((format!("{} altar", god.name()), pos));
            }
            (Feature::Altar, _) => "altar",
            (Feature::Fountain, _) => "fountain",
            (Feature::Throne, _) => "throne",
            (Feature::Sink, _) => "sink",
            (Feature::Forge, _) => "forge",
            _ => return None,
        };
        let beyond = branches.iter().find(|(stairs, _)| *stairs == pos);
        Some((beyond.map_or(name.to_owned(), |(_, to)| format!("{name} to {}", level_name(world, to))), pos))
    });
    let shops = level.shops.iter().filter(|shop| shop.has_been_visited);
    features.chain(shops.map(|shop| (world.content.shops[shop.kind].name.clone(), shop.door))).collect()
}

fn items(world: &World, level: &Level) -> Vec<(String, Pos)> {
    let squares = level.explored().iter().filter(|&pos| level.remembered(pos) != Glyph::Object(ItemKind::BOULDER));
    let is_in_shop = |pos| level.shops.iter().any(|shop| shop.has_been_visited && shop.displays(pos));
    let named = squares.filter_map(|pos| Some((world.remembered_item_name(level, pos)?, pos)));
    named.map(|(name, pos)| (if is_in_shop(pos) { name + " (in a shop)" } else { name }, pos)).collect()
}
