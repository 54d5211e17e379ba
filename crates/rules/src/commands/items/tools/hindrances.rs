//! Tools that cannot be used under water, inside a monster, or with no breath.

use crate::prelude::*;

pub(super) fn reason_against(game: &Game, item: ItemId, tool: Tool) -> Option<String> {
    let (def, is_lit) = (game.def(item), game[item].is(ItemState::Lit));
    let (is_engulfed, is_underwater) = (game.engulfer().is_some(), game.hero.is_underwater);
    let reason = match tool {
        Tool::Light if is_engulfed && !def.is(ItemTrait::Lamp) => "You don't have enough elbow-room to maneuver.",
        Tool::Light | Tool::Candelabrum if is_lit || !is_underwater => return None,
        Tool::Light if def.class == ItemClass::Potion => "There is not enough oxygen to sustain a fire.",
        Tool::Light if def.is(ItemTrait::Candle) => "Sorry, fire and water don't mix.",
        Tool::Light => "This is not a diving lamp.",
        Tool::Candelabrum => "You cannot make fire under water.",
        Tool::Camera if is_underwater => "Using your camera underwater would void the warranty.",
        Tool::Figurine if is_engulfed => "You don't have enough room in here.",
        Tool::Polearm | Tool::Hook if is_engulfed => "There's not enough room here to use that.",
        Tool::Leash if let Some(engulfer) = game.engulfer() => {
            return Some(format!("You can't leash {} from inside.", game.the(engulfer)));
        }
        Tool::Whistle | Tool::MagicWhistle if !can_blow(game) => "You are incapable of using the whistle.",
        Tool::Instrument(music)
            if !matches!(music.mundane(), Music::Harp | Music::Drum) && !is_underwater && !can_blow(game) =>
        {
            return Some(format!("You are incapable of playing {}.", game.the_item(item)));
        }
        _ => return None,
    };
    Some(reason.to_owned())
}

/// Whether the hero only finds out by trying.
pub(super) fn wastes_time(tool: Tool) -> bool {
    matches!(tool, Tool::Light | Tool::Candelabrum | Tool::Figurine | Tool::Whistle | Tool::MagicWhistle)
}

/// Anything with a voice has the breath, and so has anything else with a head and lungs of some size.
fn can_blow(world: &World) -> bool {
    let body = world.species(HERO);
    let has_lungs = body.traits.is_disjoint(Trait::Breathless | Trait::Headless)
        && body.size > Size::Tiny
        && body.class != MonsterClass::Eel;
    !world.has(HERO, Property::Strangled) && (has_lungs || !matches!(body.voice, Voice::Silent | Voice::Buzz))
}
