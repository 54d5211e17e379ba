//! The sounds that hint at what a level holds.

use crate::prelude::*;

/// One turn in this many, one source is considered; each has its own odds within that.
const ANY_SOUND: i32 = 100;
const ROOM_ODDS: i32 = 200;
const ORACLE_ODDS: i32 = 400;

/// Some sentences, and one more that only a hallucinating hero can get.
type Sounds = (&'static [&'static str], &'static str);

const FOUNTAIN: Sounds = (
    &["You hear bubbling water.", "You hear water falling on coins.", "You hear the splashing of a naiad."],
    "You hear a soda fountain!",
);
const SINK: Sounds = (&["You hear a slow drip.", "You hear a gurgling noise."], "You hear dishes being washed!");
const PATROL: &str = "You hear the footsteps of a guard on patrol.";
const FULL_VAULT: Sounds = (&[PATROL, "You hear someone counting money."], "You hear Ebenezer Scrooge!");
const EMPTY_VAULT: Sounds = (&[PATROL, "You hear someone searching."], "You hear Ebenezer Scrooge!");
const SHOP: Sounds = (
    &["You hear someone cursing shoplifters.", "You hear the chime of a cash register."],
    "You hear Neiman and Marcus arguing!",
);
const SWAMP: Sounds = (&["You hear mosquitoes!", "You smell marsh gas!"], "You hear Donald Duck!");
const COURT: Sounds = (
    &[
        "You hear the tones of courtly conversation.",
        "You hear a sceptre pounded in judgment.",
        "Someone shouts \"Off with {their} head!\"",
    ],
    "You hear Queen Beruthiel's cats!",
);
const BEEHIVE: Sounds = (&["You hear a low buzzing.", "You hear an angry drone."], "You hear bees in your bonnet!");
const MORGUE: Sounds = (
    &["You suddenly realize it is unnaturally quiet.", "The hair on the back of your neck stands up."],
    "The hair on your head seems to stand up.",
);
const BARRACKS: Sounds = (
    &["You hear blades being honed.", "You hear loud snoring.", "You hear dice being thrown."],
    "You hear General MacArthur!",
);
const ZOO: Sounds = (
    &[
        "You hear a sound reminiscent of an elephant stepping on a peanut.",
        "You hear a sound reminiscent of a seal barking.",
    ],
    "You hear Doctor Dolittle!",
);

/// Drawing once for all the sources keeps a quiet turn to a single roll.
#[inline]
pub(super) fn overhear(game: &mut Game) {
    if game.rng.one_in(ANY_SOUND) && !game.has(HERO, Property::Deaf) && game.engulfer().is_none() {
        listen(game);
    }
}

/// Several rooms of a kind are no louder than one.
fn listen(game: &mut Game) {
    let has = |terrain| game.squares_of(terrain).next().is_some();
    let features = [(has(Terrain::Fountain), FOUNTAIN, 400), (has(Terrain::Sink), SINK, 300)];
    let mut sources: Vec<_> = features.into_iter().filter(|it| it.0).map(|(_, sounds, odds)| (sounds, odds)).collect();
    for sounds in game.level.rooms.iter().filter_map(|room| sounds_of(game, room)) {
        if !sources.contains(&(sounds, ROOM_ODDS)) {
            sources.push((sounds, ROOM_ODDS));
        }
    }
    for (sounds, odds) in sources {
        if game.rng.below(odds) < ANY_SOUND {
            tell(game, sounds);
        }
    }
    listen_for_rites(game);
}

fn tell(game: &mut Game, (sober, imagined): Sounds) {
    let choice = game.rng.below(sober.len() as i32) as usize + game.sober_or(0, 1);
    let sentence = sober.get(choice).unwrap_or(&imagined);
    match sentence.strip_prefix("You hear ") {
        Some(sound) => _ = game.hear(sound),
        None => game.say(sentence.replace("{their}", if game[HERO].gender == Gender::Female { "her" } else { "his" })),
    }
}

fn listen_for_rites(game: &mut Game) {
    let has_temple = game.level.rooms.iter().any(|room| room.kind == RoomKind::Temple);
    if has_temple
        && game.rng.below(ROOM_ODDS) < ANY_SOUND
        && let Some(sound) = game.sound_of_worship()
    {
        game.hear(sound);
    }
    if game.is_here(LevelTrait::Delphi)
        && game.rng.below(ORACLE_ODDS) < ANY_SOUND
        && let Some(sound) = game.sound_of_oracle()
    {
        game.hear(sound);
    }
}

/// A lair is heard until the hero has been into it, and only while its own sort of monster is there.
fn sounds_of(game: &Game, room: &Room) -> Option<Sounds> {
    let houses = |belongs: fn(&Species) -> bool| {
        !room.entered && game.monsters().any(|it| room.contains(game[it].pos) && belongs(game.species(it)))
    };
    let has_gold =
        || room.floor.squares().any(|pos| game.find_held(Holder::Floor(pos), ItemKind::GOLD_PIECE).is_some());
    let is_tended = || game.monsters().any(|it| game[it].keeper.is_some() && room.contains(game[it].pos));
    let (is_heard, sounds) = match room.kind {
        RoomKind::Vault => (game.vault_guard().is_none(), if has_gold() { FULL_VAULT } else { EMPTY_VAULT }),
        RoomKind::Shop(_) => (is_tended() && game.level.vigil.visit.is_none(), SHOP),
        RoomKind::Swamp => (!room.entered, SWAMP),
        RoomKind::Court => (houses(|it| !it.is(Trait::Animal)), COURT),
        RoomKind::Beehive => (houses(|it| it.class == MonsterClass::Ant), BEEHIVE),
        RoomKind::Morgue => (houses(|it| it.is(Trait::Undead)), MORGUE),
        RoomKind::Barracks => (houses(|it| it.is(Trait::Mercenary)), BARRACKS),
        RoomKind::Zoo => (houses(|_| true), ZOO),
        RoomKind::Ordinary
        | RoomKind::Temple
        | RoomKind::LeprechaunHall
        | RoomKind::CockatriceNest
        | RoomKind::Anthole => {
            return None;
        }
    };
    Some(sounds).filter(|_| is_heard && !room.contains(game.hero_pos()))
}
