//! `#terrain`: the map with what lies on it peeled away.

use crate::prelude::*;

/// Each of the known views adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layers {
    Full,
    Terrain,
    Traps,
    Objects,
}

pub(super) fn show(game: &mut Game) -> Outcome {
    let mut offer = Offer::titled("View which?");
    offer.entry(None, "known map without monsters, objects, and traps", Layers::Terrain);
    offer.entry(None, "known map without monsters and objects", Layers::Traps);
    offer.entry(None, "known map without monsters", Layers::Objects);
    if game.settings.mode != Mode::Normal {
        offer.entry(None, "full map without monsters, objects, and traps", Layers::Full);
    }
    let layers = offer.pick_at_most_one(game)?.map_or(Layers::Terrain, |(layers, _)| layers);
    let dazes = Property::Hallucinating | Property::Stunned | Property::Confused;
    if layers != Layers::Full && !game[HERO].properties.active().is_disjoint(dazes) {
        return game.refuse("You are too disoriented for this.");
    }
    let mut view = Grid::default();
    Rect::MAP.squares().for_each(|pos| view[pos] = glyph_in(game, layers, pos));
    let shown = match layers {
        Layers::Full => "underlying terrain",
        Layers::Terrain => "known terrain",
        Layers::Traps => "known terrain and traps",
        Layers::Objects => "known terrain, traps, and objects",
    };
    game.browse(view, &format!("Showing {shown} only..."), "anything of interest");
    Ok(Time::Free)
}

fn glyph_in(world: &World, layers: Layers, pos: Pos) -> Glyph {
    let ground = Glyph::Terrain(world.terrain(pos).into());
    let trap = world.trap_at(pos).filter(|trap| trap.seen && layers >= Layers::Traps);
    match (world.level.remembered(pos), trap) {
        _ if layers == Layers::Full => ground,
        (item, _) if item.is_item() && layers == Layers::Objects => item,
        (_, Some(trap)) => Glyph::Trap(trap.kind),
        (Glyph::Terrain(Feature::DarkFloor), _) => Glyph::Terrain(Feature::Floor),
        (Glyph::Terrain(Feature::LitCorridor), _) => Glyph::Terrain(Feature::Corridor),
        (known @ Glyph::Terrain(_), _) => known,
        _ if world.level.explored().contains(pos) => ground,
        _ => Glyph::default(),
    }
}
