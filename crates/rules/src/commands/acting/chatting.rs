//! `#chat`: what each voice has to say.

use super::shop_talk;
use crate::prelude::*;

const THREATS: [&str; 3] = ["Resistance is useless!", "You're dog meat!", "Surrender!"];
const GRUMBLES: [&str; 3] =
    ["What lousy pay we're getting here!", "The food's not fit for Orcs!", "My feet hurt, I've been on them all day!"];
const CAUTIONS: [&str; 3] =
    ["Anything you say can be used against you.", "You're under arrest!", "Stop in the name of the Law!"];
const LAUGHS: [&str; 4] = ["giggles.", "chuckles.", "snickers.", "laughs."];
/// A pet with this long to go before it is hungry is content.
const WELL_FED: Turn = 1000;

enum Reply {
    /// Follows the monster's name.
    Does(&'static str),
    Says(&'static str),
    Nothing,
}
use Reply::{Does, Nothing, Says};

pub(super) fn chat(game: &mut Game) -> Outcome {
    if game.species(HERO).voice == Voice::Silent {
        return game.refuse(format!("As {}, you cannot speak.", an(&game.species(HERO).name)));
    } else if game.has(HERO, Property::Strangled) {
        return game.refuse("You can't speak.  You're choking!");
    } else if game.engulfer().is_some() {
        return game.refuse("They won't hear you out there.");
    } else if game.hero.is_underwater {
        return game.refuse("Your speech is unintelligible underwater.");
    } else if game.has(HERO, Property::Deaf) {
        return game.refuse("How can you hold a conversation when you cannot hear?");
    }
    if shop_talk::ask_prices(game) {
        return Ok(Time::Spent);
    }
    let monster = choose_listener(game)?;
    if game.species(monster).voice == Voice::Priest {
        game.talk_to_priest(monster);
        return Ok(Time::Spent);
    } else if game[monster].is_inert() {
        return game.refuse(format!("{} seems not to notice you.", game.the(monster)));
    }
    game[monster].status -= Status::Waiting | Status::Meditating;
    if game[monster].is_tame() && game[monster].mind.eating > 0 {
        return game.refuse(format!("{} is eating noisily.", game.the(monster)));
    }
    if game.species(monster).voice == Voice::Oracle {
        return game.consult(monster);
    } else if game.chat_about_quest(monster) {
        return Ok(Time::Spent);
    }
    let (species, is_hostile) = (game.species(monster), game[monster].is_hostile());
    match reply_of(game, monster) {
        _ if is_hostile && species.voice == Voice::Cuss => game.jeer(monster),
        _ if is_hostile && species.is(Trait::Adventurer) && game.is_here(LevelTrait::Endgame) => {
            game.rebuff_as_rival(monster)
        }
        _ if game[monster].keeper.is_some() => shop_talk::talk_shop(game, monster),
        Does(deed) => game.say(format!("{} {deed}", game.the(monster))),
        Says(words) => game.say(format!("\"{words}\"")),
        Nothing => return Err(Cancelled),
    }
    game.mark_if_unseen(monster);
    echo(game, monster);
    Ok(Time::Spent)
}

fn choose_listener(game: &mut Game) -> Result<Actor, Cancelled> {
    let pos = match game.ask_heading_with("Talk to whom? (in what direction)")? {
        Heading::Compass(direction) => game.hero_pos() + direction,
        Heading::Oneself => return game.refuse("Talking to yourself is a bad habit for a dungeoneer."),
        Heading::Up => return game.refuse("They won't hear you up there."),
        Heading::Down => return game.refuse("They won't hear you down there."),
    };
    match game.monster_at(pos) {
        Some(monster) if game[monster].disguise.is_none() && !game[monster].is(Status::Hidden) => Ok(monster),
        _ if matches!(game.level.remembered(pos), Glyph::Statue(_)) && !game.is_blind(HERO) => {
            game.refuse("The statue seems not to notice you.")
        }
        _ => Err(Cancelled),
    }
}

/// What comes of some noises.
fn echo(game: &mut Game, monster: Actor) {
    match game.species(monster).voice {
        Voice::Shriek => game.aggravate_monsters(),
        Voice::Were if game.settings.calendar.moon == Moon::Full => game.wake_near(game[monster].pos, 121),
        Voice::Boast if game[monster].is_hostile() => game.wake_near(game[monster].pos, 49),
        Voice::Bones => {
            game.say("You freeze for a moment.");
            game.make_helpless(2, Helplessness::Frightened);
        }
        _ => {}
    }
}

fn reply_of(game: &mut Game, monster: Actor) -> Reply {
    use Voice::*;
    let (creature, calendar) = (game[monster], game.settings.calendar);
    let by_temper = |calm, angry| if creature.is_hostile() { angry } else { calm };
    let mut one_of = |lines: &[&'static str]| game.rng.pick(lines).unwrap_or_default();
    let (threat, grumble, caution, laugh) = (one_of(&THREATS), one_of(&GRUMBLES), one_of(&CAUTIONS), one_of(&LAUGHS));
    match game.species(monster).voice {
        Silent => Nothing,
        Bark if calendar.moon == Moon::Full && calendar.night => Does("howls."),
        Bark => by_mood(game, monster, ["whines.", "whines.", "yips.", "barks."], by_temper("barks.", "growls.")),
        Mew => by_mood(game, monster, ["yowls.", "meows.", "purrs.", "mews."], by_temper("snarls.", "growls!")),
        Neigh => by_mood(game, monster, ["neighs.", "whinnies.", "whickers.", "whickers."], "neighs."),
        Growl => Does(by_temper("snarls.", "growls!")),
        Roar => Does(by_temper("snarls.", "roars!")),
        Buzz => Does(by_temper("drones.", "buzzes angrily.")),
        Squeak => Does("squeaks."),
        Squawk if creature.species == SpeciesId::RAVEN && creature.is_hostile() => Says("Nevermore!"),
        Squawk => Does("squawks."),
        Hiss if creature.is_hostile() => Does("hisses!"),
        Hiss => Nothing,
        Grunt => Does("grunts."),
        Wail => Does("wails mournfully."),
        Gurgle => Does("gurgles."),
        Burble => Does("burbles."),
        Shriek => Does("shrieks."),
        Bones => Does("rattles noisily."),
        Laugh => Does(laugh),
        Mumble => Does("mumbles incomprehensibly."),
        Imitate => Does("imitates you."),
        Spell => Does("seems to mutter a cantrip."),
        Were if calendar.moon == Moon::Full => Does("throws back its head and lets out a blood curdling howl!"),
        Were => Does("whispers inaudibly.  All you can make out is \"moon\"."),
        Soldier => Says(by_temper(grumble, threat)),
        Arrest => Says(by_temper("Just the facts, please.", caution)),
        Guard if game.gold(HERO) > 0 => Says("Please drop that gold and follow me."),
        Guard => Says("Please follow me."),
        Djinni if creature.species == SpeciesId::PRISONER => Says("Get me out of here."),
        Djinni if creature.is_tame() => Says("Sorry, I'm all out of wishes."),
        Djinni => Says(by_temper("I'm free!", "This will teach you not to disturb me!")),
        Nurse => Says(bedside_manner(game, monster)),
        Seduce if creature.gender != game[HERO].gender && game.rng.one_in(3) => Says("Hello, sailor."),
        Seduce => Does(if game.rng.one_in(2) { "comes on to you." } else { "cajoles you." }),
        Vampire => Says(by_temper("I only drink... potions.", "Such a fine, long neck you have.")),
        Bribe | Cuss | Nemesis if creature.is_hostile() => Does("casts aspersions on your ancestry."),
        Rider => Says("Who do you think you are, War?"),
        Boast if creature.is_hostile() => Does(match game.rng.below(4) {
            0 => "boasts about a gem collection.",
            1 => "complains about a diet of mutton.",
            _ => "shouts \"Fee Fie Foe Foo!\" and guffaws.",
        }),
        Humanoid | Boast | Bribe | Cuss | Leader | Nemesis | Guardian | Sell | Oracle | Priest => {
            small_talk(game, monster)
        }
    }
}

/// A pet's cry when it is troubled, hungry, well fed or none of those; and what any other of its kind does.
fn by_mood(world: &World, monster: Actor, cries: [&'static str; 4], wild: &'static str) -> Reply {
    let creature = &world[monster];
    let Attitude::Tame(pet) = creature.attitude else { return Does(wild) };
    let is_troubled = creature.is(Status::Fleeing) || creature.trapped > 0 || world.has(monster, Property::Confused);
    let moods = [is_troubled || pet.tameness < 5, world.turn > pet.hungry_at, pet.hungry_at > world.turn + WELL_FED];
    Does(cries[moods.into_iter().position(|holds| holds).unwrap_or(moods.len())])
}

fn bedside_manner(world: &World, nurse: Actor) -> &'static str {
    let wears = |slots: EnumSet<Slot>| slots.iter().any(|slot| world.equipped(HERO, slot).is_some());
    if world[nurse].is(Status::Cancelled) {
        "I hate this job!"
    } else if world.wielded(HERO).is_some_and(|held| world.def(held).is_weapon_like()) {
        "Put that weapon away before you hurt someone!"
    } else if wears(Slot::ARMOR - Slot::Shirt) {
        "Please undress so I can examine you."
    } else if wears(Slot::Shirt.into()) {
        "Take off your shirt, please."
    } else {
        "Relax, this won't hurt a bit."
    }
}

fn small_talk(world: &World, monster: Actor) -> Reply {
    let (creature, species) = (&world[monster], world.species(monster));
    let is_hungry = matches!(creature.attitude, Attitude::Tame(pet) if world.turn > pet.hungry_at);
    let topics = [
        (creature.is_hostile(), Does("threatens you.")),
        (creature.is(Status::Fleeing), Does("wants nothing to do with you.")),
        (creature.hp < creature.max_hp / 4, Does("moans.")),
        (world.has(monster, Property::Confused) || world.has(monster, Property::Stunned), Says("Huh?")),
        (world.is_blind(monster), Says("I can't see!")),
        (creature.trapped > 0, Says("I'm trapped!")),
        (creature.hp < creature.max_hp / 2, Does("asks for a potion of healing.")),
        (is_hungry, Says("I'm hungry.")),
        (species.is(Trait::Elf), Does("curses orcs.")),
        (species.is(Trait::Dwarf), Does("talks about mining.")),
        (species.is(Trait::LikesMagic), Does("talks about spellcraft.")),
        (species.class == MonsterClass::Centaur, Does("discusses hunting.")),
        (
            creature.species == SpeciesId::HOBBIT && creature.hp + 10 <= creature.max_hp,
            Does("complains about unpleasant dungeon conditions."),
        ),
        (creature.species == SpeciesId::HOBBIT, Does("asks you about the One Ring.")),
        (creature.species == SpeciesId::TOURIST, Says("Aloha.")),
    ];
    topics.into_iter().find(|topic| topic.0).map_or(Does("discusses dungeon exploration."), |topic| topic.1)
}
