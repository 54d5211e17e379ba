//! Playing instruments.

use super::spend_charge;
use crate::effects::army::MUSIC_STRENGTH;
use crate::effects::zaps::Source;
use crate::prelude::*;

/// A roll below Dexterity, with the hero's level, must beat this for plain music to charm.
const VIRTUOSITY: i32 = 25;
const LULLED_TURNS: Dice = Dice::new(10, 10);
const DEAFNESS: Dice = Dice::new(1, 20).plus(29);
/// The dice of a horn's blast at oneself, which are doubled.
const POINT_BLANK_DICE: u8 = 6;

pub(super) fn play(game: &mut Game, instrument: ItemId, music: Music) -> Outcome {
    if game.hero.is_underwater {
        return game.refuse("You can't play music underwater!");
    }
    let muddles = game[HERO].properties.active() & (Property::Stunned | Property::Confused | Property::Hallucinating);
    if music.mundane() != Music::Drum && muddles.is_empty() {
        let Ok(improvises) = game.confirm_or_quit("Improvise?") else { return game.refuse("Never mind.") };
        if !improvises {
            return super::tunes::play(game, instrument);
        }
    }
    game.say(match muddles.iter().collect::<Vec<_>>()[..] {
        [] => format!("You start playing {}.", game.owned_item(instrument)),
        [Property::Stunned] if game.has(HERO, Property::Deaf) => "You feel a monotonous vibration.".to_owned(),
        [Property::Confused] if game.has(HERO, Property::Deaf) => "You feel a jarring vibration.".to_owned(),
        [Property::Stunned] => "You radiate an obnoxious droning sound.".to_owned(),
        [Property::Confused] => "You generate a raucous noise.".to_owned(),
        [_] => "You disseminate a kaleidoscopic display of floating butterflies.".to_owned(),
        _ => "What you perform is quite far from music...".to_owned(),
    });
    let is_steady = (muddles - Property::Hallucinating).is_empty();
    match music.mundane() {
        plain if plain == music || is_steady && spend_charge(game, instrument) => {
            improvise(game, instrument, music, is_steady);
        }
        Music::Drum => {
            game.say("You manage a drumroll.");
            startle(game, 5);
        }
        plain => improvise(game, instrument, plain, is_steady),
    }
    Ok(Time::Spent)
}

fn improvise(game: &mut Game, instrument: ItemId, music: Music, is_steady: bool) {
    let (dexterity, force) = (game.attribute(Attribute::Dexterity), (game.hero_level() - 1) / 3 + 1);
    let is_fine = is_steady && game.rng.below(dexterity) + game.hero_level() > VIRTUOSITY;
    let (name, is_deaf) = (game.the_item(instrument), game.has(HERO, Property::Deaf));
    match music {
        Music::Flute if is_fine => {
            game.say(format!("{name} trills."));
            calm(game, MonsterClass::Snake, "freezes, then sways with the music");
        }
        Music::Flute => game.say(format!("{name} toots.")),
        Music::Harp if is_fine => {
            game.say(format!("{name} produces a lilting melody."));
            calm(game, MonsterClass::Nymph, "listens cheerfully to the music, then seems quieter");
        }
        Music::Harp => game.say(format!("{name} twangs.")),
        Music::Horn => {
            game.say(if is_deaf { "You blow into the horn." } else { "You produce a frightful, grave sound." });
            startle(game, 30);
        }
        Music::Bugle => {
            let noise = format!("You extract a loud noise from {}.", game.owned_item(instrument));
            game.say(if is_deaf { "You blow into the bugle." } else { &noise });
            game.sound_reveille(HERO);
        }
        Music::Drum => {
            game.say(if is_deaf { "You pound on the drum." } else { "You beat a deafening row!" });
            game.suffer(Property::Deaf, DEAFNESS);
            startle(game, 40);
        }
        Music::Lullaby => lull(game),
        Music::Blast(ray) => return blast(game, instrument, ray),
        Music::Charm => {
            game.say(format!("{name} produces very attractive music."));
            charm(game, force);
        }
        Music::Earthquake => {
            game.say("You produce a heavy, thunderous rolling!");
            game.say("The entire dungeon is shaking around you!");
            game.quake(force);
            game.raise_din(game.hero_pos(), i32::from(WIDTH) * i32::from(HEIGHT), |_| true);
            return game.recognise(instrument);
        }
    }
    if matches!(music.mundane(), Music::Flute | Music::Harp) {
        game.exercise(Attribute::Dexterity);
    } else {
        game.abuse(Attribute::Wisdom);
    }
}

/// The monsters nearer than a squared distance.
fn audience(world: &World, reach: i32) -> Vec<Actor> {
    world.monsters().filter(|&monster| world[monster].pos.distance_squared(world.hero_pos()) < reach).collect()
}

/// A din carries so far for each of the hero's levels.
fn startle(game: &mut Game, reach_per_level: i32) {
    game.raise_din(game.hero_pos(), reach_per_level * game.hero_level(), |_| true);
}

fn calm(game: &mut Game, class: MonsterClass, response: &str) {
    for monster in audience(game, 3 * game.hero_level()) {
        if game.species(monster).class == class && game[monster].mind.frozen == 0 {
            game.rouse(monster);
            if game[monster].is_hostile() {
                game.set_attitude(monster, Attitude::Peaceful);
            }
            game.report(monster, |monster| format!("{monster} {response}."));
        }
    }
}

fn lull(game: &mut Game) {
    game.say(format!("You produce {} music.", game.sober_or("soft", "piped")));
    for monster in audience(game, 5 * game.hero_level()) {
        let turns = game.rng.roll(LULLED_TURNS);
        if !game.resists_magic(monster, MUSIC_STRENGTH) && game.put_to_sleep(monster, turns) {
            game[monster].status |= Status::Asleep;
        }
    }
}

fn charm(game: &mut Game, force: i32) {
    for monster in audience(game, force + 1) {
        if !game.resists_magic(monster, MUSIC_STRENGTH) {
            game.tame(monster);
        }
    }
}

fn blast(game: &mut Game, horn: ItemId, ray: Ray) {
    let Ok(heading) = game.ask_heading() else { return game.say(format!("{} vibrates.", game.the_item(horn))) };
    let count = if heading == Heading::Oneself { POINT_BLANK_DICE } else { game.rng.between(6..=11) as u8 };
    game.recognise(horn);
    game.shoot_ray(ray, Dice::new(count, 6), Source { noun: "horn", ..Source::wand(HERO) }, heading);
}
