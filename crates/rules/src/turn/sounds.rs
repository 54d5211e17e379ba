//! The sounds that hint at what a level holds.

use crate::effects::forms::Part;
use crate::prelude::*;

/// Each turn spins a wheel of this many slots, on which each source has its own.
const WHEEL: i32 = 1200;
const SLOTS: [(Source, i32); 12] = [
    (Source::Feature(Terrain::Fountain, FOUNTAIN), WHEEL / 400),
    (Source::Feature(Terrain::Sink, SINK), WHEEL / 300),
    (Source::Room(RoomKind::Vault), ROOM_SLOTS),
    (Source::Room(RoomKind::Swamp), ROOM_SLOTS),
    (Source::Room(RoomKind::Court), ROOM_SLOTS),
    (Source::Room(RoomKind::Beehive), ROOM_SLOTS),
    (Source::Room(RoomKind::Morgue), ROOM_SLOTS),
    (Source::Room(RoomKind::Barracks), ROOM_SLOTS),
    (Source::Room(RoomKind::Zoo), ROOM_SLOTS),
    (Source::Shop, ROOM_SLOTS),
    (Source::Temple, ROOM_SLOTS),
    (Source::Oracle, WHEEL / 400),
];
const ROOM_SLOTS: i32 = WHEEL / 200;
/// So few are not heard once they are awake.
const FEW_SOLDIERS: usize = 5;
/// The rest of the wheel is silence.
const LOUD_SLOTS: i32 = {
    let (mut total, mut index) = (0, 0);
    while index < SLOTS.len() {
        total += SLOTS[index].1;
        index += 1;
    }
    total
};

#[derive(Clone, Copy)]
enum Source {
    Feature(Terrain, Sounds),
    Room(RoomKind),
    Shop,
    Temple,
    Oracle,
}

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
    &["You suddenly realize it is unnaturally quiet.", "The {hair} on the back of your {neck} stand{s} up."],
    "The {hair} on your {head} seem{s} to stand up.",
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

/// One wheel for all the sources keeps a quiet turn to a single roll.
#[inline]
pub(super) fn overhear(game: &mut Game) {
    let mut slot = game.rng.below(WHEEL);
    if slot >= LOUD_SLOTS
        || game.has(HERO, Property::Deaf)
        || game.engulfer().is_some()
        || game.hero.is_underwater
        || !game.settings.acoustics
    {
        return;
    }
    for (source, slots) in SLOTS {
        if slot < slots {
            return listen(game, source);
        }
        slot -= slots;
    }
}

/// Several rooms of a kind are no louder than one.
fn listen(game: &mut Game, source: Source) {
    let from_rooms = |is_source: &dyn Fn(RoomKind) -> bool| {
        game.level.rooms.iter().filter(|room| is_source(room.kind)).find_map(|room| sounds_of(game, room))
    };
    let sounds = match source {
        Source::Feature(terrain, sounds) => game.squares_of(terrain).next().map(|_| sounds),
        Source::Room(kind) => from_rooms(&|other| other == kind),
        Source::Shop => from_rooms(&|kind| matches!(kind, RoomKind::Shop(_))),
        Source::Temple => return listen_at_temple(game),
        Source::Oracle => return listen_at_delphi(game),
    };
    if let Some(sounds) = sounds {
        tell(game, sounds);
    }
}

fn tell(game: &mut Game, (sober, imagined): Sounds) {
    let choice = game.rng.below(sober.len() as i32) as usize + game.sober_or(0, 1);
    let sentence = sober.get(choice).unwrap_or(&imagined);
    match sentence.strip_prefix("You hear ") {
        Some(sound) => _ = game.hear(sound),
        None => game.say(fitted_to_hero(game, sentence)),
    }
}

fn fitted_to_hero(game: &Game, sentence: &str) -> String {
    let [hair, neck, head] = [Part::Hair, Part::Neck, Part::Head].map(|part| game.part_of(HERO, part));
    let their = if game[HERO].gender == Gender::Female { "her" } else { "his" };
    let ending = if hair.ends_with('s') || matches!(hair, "cilia" | "setae") { "" } else { "s" };
    let words = [("{their}", their), ("{hair}", hair), ("{neck}", neck), ("{head}", head), ("{s}", ending)];
    words.into_iter().fold(sentence.to_owned(), |text, (blank, word)| text.replace(blank, word))
}

fn listen_at_temple(game: &mut Game) {
    if game.level.rooms.iter().any(|room| room.kind == RoomKind::Temple)
        && let Some(sound) = game.sound_of_worship()
    {
        game.hear(sound);
    }
}

fn listen_at_delphi(game: &mut Game) {
    if game.is_here(LevelTrait::Delphi)
        && let Some(sound) = game.sound_of_oracle()
    {
        game.hear(sound);
    }
}

/// A lair is heard until the hero has been into it, and only while its own sort of monster is there.
fn sounds_of(game: &Game, room: &Room) -> Option<Sounds> {
    let dwellers = || game.monsters().filter(|&it| !room.entered && room.contains(game[it].pos));
    let houses = |belongs: fn(&Species, bool) -> bool| {
        dwellers().any(|it| belongs(game.species(it), game[it].is(Status::Asleep)))
    };
    let is_garrisoned = || dwellers().filter(|&it| game.species(it).is(Trait::Mercenary)).count() > FEW_SOLDIERS;
    let has_gold =
        || room.floor.squares().any(|pos| game.find_held(Holder::Floor(pos), ItemKind::GOLD_PIECE).is_some());
    let is_tended = || game.monsters().any(|it| game[it].keeper.is_some() && room.contains(game[it].pos));
    let (is_heard, sounds) = match room.kind {
        RoomKind::Vault => (game.vault_guard().is_none(), if has_gold() { FULL_VAULT } else { EMPTY_VAULT }),
        RoomKind::Shop(_) => (is_tended() && game.level.vigil.visit.is_none(), SHOP),
        RoomKind::Swamp => (!room.entered, SWAMP),
        RoomKind::Court => (
            houses(|it, sleeps| (sleeps || it.is(Trait::Lord) || it.is(Trait::Prince)) && !it.is(Trait::Animal)),
            COURT,
        ),
        RoomKind::Beehive => (houses(|it, _| it.class == MonsterClass::Ant && it.is(Trait::Flies)), BEEHIVE),
        RoomKind::Morgue => (houses(|it, _| it.is(Trait::Undead)), MORGUE),
        RoomKind::Barracks => (houses(|it, sleeps| sleeps && it.is(Trait::Mercenary)) || is_garrisoned(), BARRACKS),
        RoomKind::Zoo => (houses(|it, sleeps| sleeps || it.is(Trait::Animal)), ZOO),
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
