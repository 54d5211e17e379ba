//! Countdowns: what wears off, and what happens when time runs out.

use crate::prelude::*;

const MORALE_FADES: Chance = Chance::one_in(8);
const TURNS_PER_MONSTER_HIT_POINT: Turn = 20;
const TURNS_PER_POINT_OF_LUCK: Turn = 600;
const HEARS_ON_WAKING: Chance = Chance::one_in(2);
const STRANGLING_TURNS: i32 = 6;
const QUEASY_SPELL: Dice = Dice::new(2, 4);
const LOST_BY_VOMITING: i32 = 20;

#[inline]
pub(super) fn age_monster(game: &mut Game, monster: Actor) {
    let heals = game.turn.is_multiple_of(TURNS_PER_MONSTER_HIT_POINT) || game.has(monster, Property::Regeneration);
    let creature = &mut game[monster];
    creature.hp += i32::from(heals && creature.hp < creature.max_hp);
    if creature.mind.fleeing == 1 {
        creature.status -= Status::Fleeing;
    }
    for countdown in [&mut creature.mind.frozen, &mut creature.mind.fleeing, &mut creature.mind.recharging] {
        *countdown = countdown.saturating_sub(1);
    }
    for property in creature.properties.timed() {
        game.add_timeout(monster, property, -1);
    }
    if game[monster].mind.morale > 0 && game.rng.happens(MORALE_FADES) {
        game[monster].mind.morale -= 1;
    }
    game.shift_at_will(monster);
}

pub(super) fn age_hero(game: &mut Game) {
    fade_luck(game);
    if game.has(HERO, Property::Invulnerable) {
        return;
    }
    wind_up_gear(game);
    for property in game[HERO].properties.timed() {
        match game[HERO].properties.turns_left(property) {
            0 => {}
            1 => {
                game.set_timeout(HERO, property, 0);
                run_out(game, property);
            }
            left => {
                game[HERO].properties.set_turns_left(property, left - 1);
                worsen(game, property, left - 1);
            }
        }
    }
}

/// Luck drifts back to what the date makes it, unless a luckstone holds it; twice as fast under the Amulet or a god's anger.
fn fade_luck(game: &mut Game) {
    if game.turn.is_multiple_of(TURNS_PER_POINT_OF_LUCK / 2) {
        let is_hurried = || game.hero.piety.anger > 0 || game.bears_the_amulet();
        if !game.turn.is_multiple_of(TURNS_PER_POINT_OF_LUCK) && !is_hurried() {
            return;
        }
        let drift = (game.settings.calendar.luck() - game.hero.luck).signum();
        if game.luck_anchor().is_none_or(|pull| pull.signum() == drift) {
            game.hero.luck += drift;
        }
    }
}

/// Some worn things start a countdown whenever none is running.
fn wind_up_gear(game: &mut Game) {
    let sources = &game[HERO].properties;
    for property in
        (sources.from_gear() - sources.timed()) & (Property::Strangled | Property::Fumbling | Property::Sleepy)
    {
        let turns = match property {
            Property::Strangled => STRANGLING_TURNS,
            Property::Fumbling => game.rng.die(20),
            _ => game.rng.die(100),
        };
        game.set_timeout(HERO, property, turns);
    }
}

fn worsen(game: &mut Game, property: Property, turns_left: i32) {
    let message = match (property, turns_left) {
        (Property::SlipperyFingers, _) => return super::slipping::lose_grip(game),
        (Property::Levitation, 2 | 4) if game[HERO].properties.from_gear().contains(property) => return,
        (Property::Levitation, 4) => return game.say("You float slightly lower."),
        (Property::Levitation, 2) => "You wobble unsteadily in the air.",
        (Property::Stoning, 4) => {
            game.revoke(HERO, Property::Fast);
            "You are slowing down."
        }
        (Property::Stoning, 3) => "Your limbs are stiffening.",
        (Property::Stoning, 2) => {
            game.make_helpless(3, Helplessness::Paralysed);
            "Your limbs have turned to stone."
        }
        (Property::Stoning, 1) => "You have turned to stone.",
        (Property::Sliming, 8) => "You are turning a little green.",
        (Property::Sliming, 6) => {
            game.revoke(HERO, Property::Fast);
            "Your limbs are getting oozy."
        }
        (Property::Sliming, 4) => "Your skin begins to peel away.",
        (Property::Sliming, 2) => "You are turning into a green slime.",
        (Property::Strangled, 5) => "You find it hard to breathe.",
        (Property::Strangled, 4) => "You're gasping for air.",
        (Property::Strangled, 3) => "You can no longer breathe.",
        (Property::Strangled, 2) => "You're turning blue.",
        (Property::Strangled, 1) => "You suffocate.",
        (Property::Vomiting, _) => return sicken(game, turns_left),
        _ => return,
    };
    game.say(message);
    // The meal may be the cure, or the cause.
    if !game.is_eating() {
        game.interrupt();
    }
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
        2 => game.say(game.sober_or("You are about to vomit.", "You are about to hurl!")),
        _ => {}
    }
}

fn vomit(game: &mut Game) {
    game.interrupt();
    game.change_nutrition(-LOST_BY_VOMITING);
    game.say(match game.hero.hunger {
        Hunger::Fainting | Hunger::Fainted => "Your stomach heaves convulsively!",
        _ => game.sober_or("You vomit!", "You hurl chunks!"),
    });
    game.set_timeout(HERO, Property::FoodPoisoned, 0);
    game.make_helpless(2, Helplessness::Vomiting);
}

fn run_out(game: &mut Game, property: Property) {
    let doom = |game: &Game, otherwise: &str| Blame::killed_by(game.hero.doom.as_deref().unwrap_or(otherwise));
    match property {
        Property::Stoning => {
            game.say("You are a statue.");
            game.slay(HERO, &doom(game, "petrification").with_fate(Fate::Petrified));
        }
        Property::Sliming => {
            game.say("You have become a green slime.");
            // Whoever is brought back stays one.
            game.assume_form(SpeciesId::GREEN_SLIME);
            game.slay(HERO, &doom(game, "slime").with_fate(Fate::Slimed));
        }
        Property::Sick | Property::FoodPoisoned => {
            game.say("You die from your illness.");
            game.slay(HERO, &doom(game, "an illness").with_fate(Fate::Poisoned));
        }
        Property::Strangled => {
            game.slay(HERO, &Blame::killed_by("strangulation"));
            // Whoever is brought back would only be strangled again.
            let noose = game.worn(HERO).find(|&item| game.def(item).confers == Some(Property::Strangled));
            if let Some(noose) = noose.filter(|_| !game.is_over()) {
                game.say("Your amulet vanishes!");
                game.destroy(noose);
            }
        }
        Property::Vomiting => vomit(game),
        Property::Fumbling if game.hero.moved && game.can_reach_floor() => game.trip(),
        Property::Sleepy if !game.is_unconscious() => {
            let turns = game.rng.die(20);
            if game.put_to_sleep(HERO, turns) {
                game.say("You fall asleep.");
            }
        }
        _ => {}
    }
}

/// Counts down the hero's helplessness.
pub(super) fn recover(game: &mut Game) {
    if game.hero.helpless.is_some() {
        count_down_helplessness(game);
    }
    // A prayer outlasts whatever else has kept the hero still meanwhile.
    if game.hero.piety.prayer.is_some() && game.hero.helpless.is_none() {
        game.finish_prayer();
    }
}

fn count_down_helplessness(game: &mut Game) {
    let Some(helpless) = &mut game.hero.helpless else { return };
    helpless.turns -= 1;
    let Helpless { turns: 0, cause } = *helpless else { return };
    if matches!(cause, Helplessness::Fainted | Helplessness::Unconscious) && game.rng.happens(HEARS_ON_WAKING) {
        game.set_timeout(HERO, Property::Deaf, 0);
    }
    game.hero.helpless = None;
    match cause {
        Helplessness::Paralysed | Helplessness::Vomiting => game.say("You can move again."),
        Helplessness::Asleep => game.say("You wake up."),
        Helplessness::Fainted => {
            game.hero.hunger = game.hero.hunger.min(Hunger::Fainting);
            game.say("You regain consciousness.");
        }
        Helplessness::Unconscious => game.say("You are conscious again."),
        Helplessness::Frightened => game.say("You regain your composure."),
        Helplessness::Stumbling | Helplessness::Gazing | Helplessness::Digesting => {}
        Helplessness::Disrobing => game.hand_over_armor(),
        Helplessness::Entangled => game.say("You pull free."),
        Helplessness::Writing => game.finish_writing(),
        Helplessness::Praying => game.say("You finish your prayer."),
        Helplessness::Mimicking => {
            game.unmask(HERO);
            game.say(format!("You now prefer mimicking {} again.", an(&game.race().name)));
        }
        Helplessness::Reviving => game.say("You survived that attempt on your life."),
    }
}
