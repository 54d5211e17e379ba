//! The sounds that hint at what a level holds.

use crate::prelude::*;

/// One turn in this many, one source is considered; each has its own odds within that.
const ANY_SOUND: i32 = 100;

const FOUNTAIN: &[&str] = &["bubbling water.", "water falling on coins.", "the splashing of a naiad."];
const SINK: &[&str] = &["a slow drip.", "a gurgling noise."];

/// Drawing once for all the sources keeps a quiet turn to a single roll.
#[inline]
pub(super) fn overhear(game: &mut Game) {
    if game.rng.one_in(ANY_SOUND) {
        listen(game);
    }
}

fn listen(game: &mut Game) {
    let has = |terrain| game.squares_of(terrain).next().is_some();
    let features = [(has(Terrain::Fountain), FOUNTAIN, 400), (has(Terrain::Sink), SINK, 300)];
    let features = features.into_iter().filter(|source| source.0).map(|(_, sounds, odds)| (sounds, odds));
    let rooms = game.level.rooms.iter().filter(|room| !room.floor.contains(game.hero_pos()));
    let sources: Vec<_> = features.chain(rooms.filter_map(|room| Some((sounds_of(game, room)?, 200)))).collect();
    for (sounds, odds) in sources {
        if game.rng.below(odds) < ANY_SOUND {
            let sound = game.rng.pick(sounds).unwrap_or_default();
            game.hear(sound);
        }
    }
    listen_for_rites(game);
}

fn listen_for_rites(game: &mut Game) {
    let has_temple = game.level.rooms.iter().any(|room| room.kind == RoomKind::Temple);
    if has_temple && game.rng.below(200) < ANY_SOUND {
        game.sound_of_worship().map(|sound| game.hear(sound));
    }
    if game.is_here(LevelTrait::Delphi) && game.rng.below(400) < ANY_SOUND {
        game.sound_of_oracle().map(|sound| game.hear(sound));
    }
}

fn sounds_of(world: &World, room: &Room) -> Option<&'static [&'static str]> {
    let is_inhabited = world.monsters().any(|monster| room.floor.contains(world[monster].pos));
    let has_gold =
        || room.floor.squares().any(|pos| world.find_held(Holder::Floor(pos), ItemKind::GOLD_PIECE).is_some());
    Some(match room.kind {
        RoomKind::Vault if has_gold() => &["the footsteps of a guard on patrol.", "someone counting money."],
        RoomKind::Vault => &["the footsteps of a guard on patrol.", "someone searching."],
        RoomKind::Swamp => &["mosquitoes!"],
        _ if !is_inhabited => return None,
        RoomKind::Court => &["the tones of courtly conversation.", "a sceptre pounded in judgment."],
        RoomKind::Beehive => &["a low buzzing.", "an angry drone."],
        RoomKind::Barracks => &["blades being honed.", "loud snoring.", "dice being thrown."],
        RoomKind::Zoo => {
            &["a sound reminiscent of an elephant stepping on a peanut.", "a sound reminiscent of a seal barking."]
        }
        RoomKind::Shop(_) => &["someone cursing shoplifters.", "the chime of a cash register."],
        RoomKind::Ordinary
        | RoomKind::Temple
        | RoomKind::Morgue
        | RoomKind::LeprechaunHall
        | RoomKind::CockatriceNest
        | RoomKind::Anthole => {
            return None;
        }
    })
}
