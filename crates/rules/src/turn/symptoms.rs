//! How the hero's ailments go from bad to worse, and what happens when time runs out.

use crate::prelude::*;

const QUEASY_SPELL: Dice = Dice::new(2, 4);
const LOST_BY_VOMITING: i32 = 20;
const FEELS_IT_IN_THE_NECK: Chance = Chance::one_in(50);
/// From the last turn back to the first: for a hero who breathes, and for one who does not.
const STRANGLING: [(&str, &str); 5] = [
    ("You suffocate.", "You suffocate."),
    ("You're turning blue.", "Your consciousness is fading."),
    ("You can no longer breathe.", "The pressure on your {neck} increases."),
    ("You're gasping for air.", "Your blood is having trouble reaching your brain."),
    ("You find it hard to breathe.", "Your {neck} is becoming constricted."),
];

pub(super) fn worsen(game: &mut Game, property: Property, turns_left: i32) {
    match (property, turns_left) {
        (Property::SlipperyFingers, _) => super::slipping::lose_grip(game),
        (Property::Levitation, 2 | 4) => falter(game, turns_left),
        (Property::Phasing, 2 | 4) if game.species(HERO).is(Trait::PassesWalls) => {}
        (Property::Phasing, 4) => game.say("You start to feel bloated."),
        (Property::Phasing, 2) => game.say("You are feeling rather flabby."),
        (Property::Stoning, _) => stiffen(game, turns_left),
        (Property::Sliming, _) => soften(game, turns_left),
        (Property::Strangled, _) => choke(game, turns_left),
        (Property::Vomiting, _) => sicken(game, turns_left),
        _ => {}
    }
}

/// It breaks off all but a meal, which may be the cure, or the cause.
fn alarm(game: &mut Game, message: &str) {
    let limbs = if game.species(HERO).is(Trait::Limbless) { "extremities" } else { "limbs" };
    game.say(message.replace("limbs", limbs));
    if !game.is_eating() {
        game.interrupt();
    }
}

fn falter(game: &mut Game, turns_left: i32) {
    let here = game.hero_pos();
    if !game.has(HERO, Property::Levitation) || game[HERO].properties.from_gear().contains(Property::Levitation) {
        return;
    }
    if turns_left > 2 {
        game.say("You float slightly lower.");
    } else if game.terrain(here).is_liquid() && !game.is_open_water(here) {
        alarm(game, &format!("You wobble unsteadily over the {}.", game.surface_name(here)));
    } else {
        alarm(game, "You wobble unsteadily in the air.");
    }
}

fn stiffen(game: &mut Game, turns_left: i32) {
    game.abuse(Attribute::Dexterity);
    match turns_left {
        4 => {
            game.revoke(HERO, Property::Fast);
            alarm(game, "You are slowing down.");
        }
        3 => alarm(game, "Your limbs are stiffening."),
        2 => {
            alarm(game, "Your limbs have turned to stone.");
            game.make_helpless(3, Helplessness::Paralysed);
        }
        1 => {
            game.say("You have turned to stone.");
            game.set_timeout(HERO, Property::Vomiting, 0);
            game.set_timeout(HERO, Property::Sliming, 0);
        }
        _ => {}
    }
}

fn soften(game: &mut Game, turns_left: i32) {
    game.abuse(Attribute::Dexterity);
    match turns_left {
        8 if !game.is_blind(HERO) => alarm(game, "You are turning a little green."),
        6 => {
            game.revoke(HERO, Property::Fast);
            alarm(game, "Your limbs are getting oozy.");
        }
        4 => alarm(game, "Your skin begins to peel away."),
        2 => {
            alarm(game, "You are turning into a green slime.");
            game.set_timeout(HERO, Property::Stoning, 0);
        }
        _ => {}
    }
}

fn choke(game: &mut Game, turns_left: i32) {
    game.abuse(Attribute::Strength);
    if let Some(&(gasping, constricted)) = STRANGLING.get(turns_left as usize - 1) {
        let is_breathless = game.has(HERO, Property::MagicalBreathing) || game.species(HERO).is(Trait::Breathless);
        let is_felt = is_breathless || game.rng.happens(FEELS_IT_IN_THE_NECK);
        let symptom = game.embodied(if is_felt { constricted } else { gasping });
        alarm(game, &symptom);
    }
}

/// Rats and horses cannot.
fn can_vomit(world: &World) -> bool {
    let body = world.species(HERO);
    let is_rat = body.class == MonsterClass::Rodent && !body.is(Trait::Tunnels);
    !(is_rat || body.class == MonsterClass::Unicorn && !body.is(Trait::Horned))
}

/// Only the dizziness breaks off what the hero is doing.
fn sicken(game: &mut Game, turns_left: i32) {
    game.abuse(Attribute::Constitution);
    match turns_left {
        14 => game.say("You are feeling mildly nauseated."),
        11 => game.say("You feel slightly confused."),
        9 => game.suffer(Property::Confused, QUEASY_SPELL),
        8 => game.say("You can't seem to think straight."),
        6 => {
            game.suffer(Property::Stunned, QUEASY_SPELL);
            game.suffer(Property::Confused, QUEASY_SPELL);
            if !game.is_eating() {
                game.interrupt();
            }
        }
        5 => game.say("You feel incredibly sick."),
        2 if !can_vomit(game) => game.say("You gag uncontrollably."),
        2 => game.say(game.sober_or("You are about to vomit.", "You are about to hurl!")),
        _ => {}
    }
}

fn vomit(game: &mut Game) {
    game.interrupt();
    if can_vomit(game) {
        game.change_nutrition(-LOST_BY_VOMITING);
        game.say(match game.hero.hunger {
            Hunger::Fainting | Hunger::Fainted => "Your stomach heaves convulsively!",
            _ => game.sober_or("You vomit!", "You hurl chunks!"),
        });
        game.set_timeout(HERO, Property::FoodPoisoned, 0);
    } else {
        game.say("Your jaw gapes convulsively.");
    }
    game.make_helpless(2, Helplessness::Vomiting);
}

pub(super) fn run_out(game: &mut Game, property: Property) {
    match property {
        Property::Stoning => {
            game.say("You are a statue.");
            let cause = game.hero.doom.as_deref().unwrap_or("petrification");
            game.slay(HERO, &Blame::killed_by(cause).with_fate(Fate::Petrified));
        }
        Property::Sliming => turn_to_slime(game),
        Property::Sick | Property::FoodPoisoned => {
            game.say("You die from your illness.");
            let cause = game.hero.infection.as_deref().unwrap_or("an illness");
            game.slay(HERO, &Blame::killed_by(cause).with_fate(Fate::Poisoned).already_told());
        }
        Property::Strangled => suffocate(game),
        Property::Vomiting => vomit(game),
        Property::Fumbling if game.hero.moved && game.can_reach_floor() => game.trip(),
        Property::Sleepy if !game.is_unconscious() => {
            let turns = game.rng.die(20);
            if game.put_to_sleep(HERO, turns) {
                game.say("You fall asleep.");
            }
        }
        Property::Flying
            if !game.is_airborne(HERO) && !game.terrain(game.hero_pos()).is_liquid() && game[HERO].trapped == 0 =>
        {
            game.say("You land.");
            game.land(HERO);
        }
        Property::Phasing if game.has(HERO, Property::Phasing) => {}
        Property::Phasing if game.hero_pos().neighbours().all(|pos| game.terrain(pos).is_solid()) => {
            game.say("You feel hemmed in again.")
        }
        Property::Phasing => game.say(format!(
            "You're back to your {} self again.",
            if game.is_polymorphed() { "unusual" } else { "normal" }
        )),
        _ => {}
    }
}

/// Whoever is brought back stays a slime, if there are any left to be.
fn turn_to_slime(game: &mut Game) {
    game.say("You have become a green slime.");
    game.assume_form(SpeciesId::GREEN_SLIME);
    let cause = game.hero.doom.as_deref().unwrap_or("slime");
    game.slay(HERO, &Blame::killed_by(cause).with_fate(Fate::Slimed));
    if game.hero.record.census[SpeciesId::GREEN_SLIME].genocided {
        game.say("Unfortunately, green slime has been genocided...");
        game.slay(HERO, &Blame::killed_by("slimicide").with_fate(Fate::Genocided));
    }
}

/// Whoever is brought back would only be strangled again, so the amulet goes.
fn suffocate(game: &mut Game) {
    game.slay(HERO, &Blame::killed_by("strangulation").already_told());
    let noose = game.worn(HERO).find(|&item| game.def(item).confers == Some(Property::Strangled));
    if let Some(noose) = noose.filter(|_| !game.is_over()) {
        game.say("Your amulet vanishes!");
        game.destroy(noose);
    }
}
