//! Countdowns: of luck, of properties and of helplessness.

use super::symptoms::{run_out, worsen};
use crate::prelude::*;

const MORALE_FADES: Chance = Chance::one_in(8);
const TURNS_PER_MONSTER_HIT_POINT: Turn = 20;
const TURNS_PER_POINT_OF_LUCK: Turn = 600;
const HEARS_ON_WAKING: Chance = Chance::one_in(2);
const STRANGLING_TURNS: i32 = 6;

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
        Helplessness::WritingShort => game.say("You cannot write any more."),
        Helplessness::Drunk => game.say("You awake with a headache."),
        Helplessness::Praying => game.say("You finish your prayer."),
        Helplessness::Mimicking => {
            game.unmask(HERO);
            game.say(format!("You now prefer mimicking {} again.", an(&game.race().name)));
        }
        Helplessness::Reviving => {
            game.say("You survived that attempt on your life.");
            if game.is_polymorphed() {
                game.say(format!("You are {}.", an(&game.species(HERO).name)));
            }
        }
    }
}
