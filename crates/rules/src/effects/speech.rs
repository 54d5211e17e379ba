//! What each voice has to say to the hero.

use crate::prelude::*;

const THREATS: [&str; 3] = ["Resistance is useless!", "You're dog meat!", "Surrender!"];
const GRUMBLES: [&str; 3] =
    ["What lousy pay we're getting here!", "The food's not fit for Orcs!", "My feet hurt, I've been on them all day!"];
const CAUTIONS: [&str; 3] =
    ["Anything you say can be used against you.", "You're under arrest!", "Stop in the name of the Law!"];
const LAUGHS: [&str; 4] = ["giggles.", "chuckles.", "snickers.", "laughs."];
const PUZZLEMENTS: [&str; 3] = ["Huh?", "What?", "Eh?"];
const TRAPPED: &str = "I'm trapped!";
/// Under a full moon, how often a were-creature howls by day, and fails to by night.
const HOWLS_AMISS: Chance = Chance::one_in(13);
/// A pet with this long to go before it is hungry is content.
const WELL_FED: Turn = 1000;

#[derive(Clone, Copy)]
enum Reply {
    /// Follows the monster's name; "{their}" in it is filled in.
    Does(&'static str),
    /// The same, and it wakes those within that distance.
    Roars(&'static str, i32),
    Says(&'static str),
    Nothing,
}
use Reply::{Does, Nothing, Roars, Says};

impl Game<'_> {
    /// Returns whether it made any sound.
    pub(crate) fn answer_hero(&mut self, monster: Actor) -> bool {
        let reply = reply_of(self, monster);
        let deed =
            |game: &Self, deed: &str| format!("{} {}", game.the(monster), deed.replace("{their}", game.their(monster)));
        match reply {
            Does(text) | Roars(text, _) => self.say(deed(self, text)),
            Says(words) if self[monster].species == SpeciesId::DEATH => self.say(words.to_uppercase()),
            Says(words) => self.say(format!("\"{words}\"")),
            Nothing => return false,
        }
        self.follow_up(monster, reply);
        true
    }

    fn follow_up(&mut self, monster: Actor, reply: Reply) {
        let pos = self[monster].pos;
        match (reply, self.species(monster).voice) {
            (Roars(_, reach), _) => self.wake_near(pos, reach * reach),
            (Says(TRAPPED), _) => self.reveal_trap(pos),
            (_, Voice::Shriek) => self.aggravate_monsters(),
            (_, Voice::Bones) => {
                self.say("You freeze for a moment.");
                self.make_helpless(2, Helplessness::Frightened);
            }
            _ => {}
        }
    }
}

fn reply_of(game: &mut Game, monster: Actor) -> Reply {
    use Voice::*;
    let (creature, calendar) = (game[monster], game.settings.calendar);
    let by_temper = |calm, angry| if creature.is_hostile() { angry } else { calm };
    let (species, is_female) = (game.species(monster), game[HERO].gender == Gender::Female);
    let one_of = |game: &mut Game, lines: &[&'static str]| game.rng.pick(lines).unwrap_or_default();
    match species.voice {
        Silent => Nothing,
        Bark if calendar.moon == Moon::Full && calendar.night => Does("howls."),
        Bark if creature.species == SpeciesId::DINGO && creature.attitude == Attitude::Peaceful => Nothing,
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
        Grunt if species.is(Trait::Orc) && (game.is_orcish() || game.has(HERO, Property::Hallucinating)) => {
            small_talk(game, monster)
        }
        Grunt => Does("grunts."),
        Wail => Does("wails mournfully."),
        Gurgle => Does("gurgles."),
        Burble => Does("burbles."),
        Shriek => Does("shrieks."),
        Bones => Does("rattles noisily."),
        Laugh => Does(one_of(game, &LAUGHS)),
        Mumble => Does("mumbles incomprehensibly."),
        Imitate => Does("imitates you."),
        Spell => Does("seems to mutter a cantrip."),
        Were if calendar.moon == Moon::Full && calendar.night != game.rng.happens(HOWLS_AMISS) => {
            let is_rat =
                species.other_form.is_some_and(|form| game.content.species[form].class == MonsterClass::Rodent);
            match is_rat {
                true => Roars("throws back {their} head and lets out a blood curdling shriek!", 11),
                false => Roars("throws back {their} head and lets out a blood curdling howl!", 11),
            }
        }
        Were => Does("whispers inaudibly.  All you can make out is \"moon\"."),
        Soldier => Says(one_of(game, if creature.is_hostile() { &THREATS } else { &GRUMBLES })),
        Arrest if creature.is_hostile() => Says(one_of(game, &CAUTIONS)),
        Arrest => Says(if is_female { "Just the facts, Ma'am." } else { "Just the facts, Sir." }),
        Guard if game.gold(HERO) > 0 => Says("Please drop that gold and follow me."),
        Guard => Says("Please follow me."),
        Djinni if creature.species == SpeciesId::PRISONER && creature.is_hostile() => Says("Get me out of here."),
        Djinni if creature.species == SpeciesId::WATER_DEMON && creature.attitude == Attitude::Peaceful => {
            Does("gurgles.")
        }
        Djinni if creature.is_tame() => Says("Sorry, I'm all out of wishes."),
        Djinni => Says(by_temper("I'm free!", "This will teach you not to disturb me!")),
        Nurse => Says(bedside_manner(game, monster)),
        Seduce if creature.gender == game[HERO].gender => Does("cajoles you."),
        Seduce => [Says("Hello, sailor."), Does("comes on to you."), Does("cajoles you.")][game.rng.below(3) as usize],
        Vampire => Says(vampires_words(game, monster)),
        Bribe | Cuss | Nemesis if creature.is_hostile() => Does("casts aspersions on your ancestry."),
        Bribe | Cuss if species.is(Trait::Minion) && species.alignment > 0 => Says("It's not too late."),
        Bribe | Cuss => Says("We're all doomed."),
        Rider => Says("Who do you think you are, War?"),
        Boast if creature.is_hostile() => match game.rng.below(4) {
            0 => Does("boasts about {their} gem collection."),
            1 => Does("complains about a diet of mutton."),
            _ => Roars("shouts \"Fee Fie Foe Foo!\" and guffaws.", 7),
        },
        Humanoid | Boast | Leader | Nemesis | Guardian | Sell | Oracle | Priest => small_talk(game, monster),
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

fn vampires_words(world: &World, vampire: Actor) -> &'static str {
    let (is_kindred, is_night) = (world.species(HERO).class == MonsterClass::Vampire, world.settings.calendar.night);
    match world[vampire].attitude {
        Attitude::Tame(_) if is_kindred && is_night => "Good evening to you Master!",
        Attitude::Tame(_) if is_kindred => "Good day to you Master.  Why do we not rest?",
        Attitude::Tame(_) if is_night => "The night is young, and I am thirsty.",
        Attitude::Tame(_) => "I should be in my coffin at this hour.",
        Attitude::Peaceful if is_kindred && is_night => "Good feeding!",
        Attitude::Peaceful => "I only drink... potions.",
        Attitude::Hostile if is_kindred => "These hunting grounds are mine!",
        Attitude::Hostile => "Such a fine, long neck you have.",
    }
}

fn bedside_manner(world: &World, nurse: Actor) -> &'static str {
    let wears = |slots: EnumSet<Slot>| slots.iter().any(|slot| world.equipped(HERO, slot).is_some());
    if world[nurse].is(Status::Cancelled) {
        "I hate this job!"
    } else if world.wielded(HERO).is_some_and(|held| world.def(held).is_weapon_like()) {
        "Put that weapon away before you hurt someone!"
    } else if wears(Slot::ARMOR - Slot::Shirt) && world.hero.role == RoleId::HEALER {
        "Doc, I can't help you unless you cooperate."
    } else if wears(Slot::ARMOR - Slot::Shirt) {
        "Please undress so I can examine you."
    } else if wears(Slot::Shirt.into()) {
        "Take off your shirt, please."
    } else {
        "Relax, this won't hurt a bit."
    }
}

fn small_talk(game: &mut Game, monster: Actor) -> Reply {
    let (puzzlement, world) = (game.rng.pick(&PUZZLEMENTS).unwrap_or_default(), &*game.world);
    let (creature, species) = (&world[monster], world.species(monster));
    let is_hungry = matches!(creature.attitude, Attitude::Tame(pet) if world.turn > pet.hungry_at);
    let topics = [
        (creature.is_hostile(), Does("threatens you.")),
        (creature.is(Status::Fleeing), Does("wants nothing to do with you.")),
        (creature.hp < creature.max_hp / 4, Does("moans.")),
        (world.has(monster, Property::Confused) || world.has(monster, Property::Stunned), Says(puzzlement)),
        (world.is_blind(monster), Says("I can't see!")),
        (creature.trapped > 0, Says(TRAPPED)),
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
