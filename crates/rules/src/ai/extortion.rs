//! A demon prince at peace asking a price for safe passage.

use crate::prelude::*;

/// The most that it asks, in percent of the hero's gold; half as much of a hero of its own alignment.
const GREATEST_SHARE: i32 = 80;
const HOME_SURCHARGE: i32 = 20;
/// For each point of Charisma, the most by which an offer may fall short and still, with luck, be taken.
const HAGGLING_ROOM: i32 = 5;
const BEYOND_HAGGLING: i32 = HAGGLING_ROOM * 25;
const HEARS_ON_REVIVING: Chance = Chance::one_in(2);

/// `Time::Spent` if the demon has gone; otherwise it is hostile now.
pub(crate) fn extort(game: &mut Game, demon: Actor) -> Time {
    let is_deceived = game[demon].mind.quarry != game.hero_pos();
    if is_deceived {
        game.say(format!("{} whispers at thin air.", game.the(demon)));
    } else if game.wielded_artifact(HERO, ArtifactTrait::FromFountain).is_some() {
        return turn_hostile(game, demon, "looks very angry.");
    } else {
        revive_if_fainted(game);
    }
    game.interrupt();
    let was_unseen = !game.can_spot(demon);
    game.revoke(demon, Property::Invisible);
    if was_unseen && !is_deceived {
        game.report(demon, |demon| format!("{demon} appears before you."));
    }
    if game.species(HERO).class == MonsterClass::Demon {
        let kin = if game[HERO].gender == Gender::Female { "Sister" } else { "Brother" };
        if game.has(HERO, Property::Deaf) {
            game.report(demon, |demon| format!("{demon} says something."));
        } else {
            game.say(format!("{} says, \"Good hunting, {kin}.\"", game.the(demon)));
        }
        game.teleport(demon);
        return Time::Spent;
    }
    if is_deceived { turn_hostile(game, demon, "gets angry!") } else { bargain(game, demon) }
}

fn revive_if_fainted(game: &mut Game) {
    if game.hero.helpless.take_if(|helpless| helpless.cause == Helplessness::Fainted).is_none() {
        return;
    }
    game.hero.hunger = game.hero.hunger.min(Hunger::Fainting);
    game.say("You revive.");
    if game.rng.happens(HEARS_ON_REVIVING) {
        game.set_timeout(HERO, Property::Deaf, 0);
    }
}

fn bargain(game: &mut Game, demon: Actor) -> Time {
    let purse = i64::from(game.gold(HERO));
    let is_coaligned = i32::from(game.species(demon).alignment.signum()) == game.hero.alignment.sign();
    let share = game.rng.die(GREATEST_SHARE) + if game.is_here(LevelTrait::Hellish) { HOME_SURCHARGE } else { 0 };
    let mut demand = purse * i64::from(share) / if is_coaligned { 200 } else { 100 };
    if demand == 0 || game.hero.helpless.is_some() {
        game.set_attitude(demon, Attitude::Hostile);
        return Time::Free;
    }
    if game.has(HERO, Property::Deaf) {
        game.report(demon, |demon| format!("{demon} seems to be demanding something."));
        return turn_hostile(game, demon, "gets angry...");
    }
    // Nothing buys off one that has the Amulet, which would leave the game with it.
    if game.has_the_amulet(demon) {
        demand = purse + i64::from(BEYOND_HAGGLING + game.rng.below(1000));
    }
    game.say(format!("{} demands {} for safe passage.", game.the(demon), counted(demand, "zorkmid")));
    let paid = i64::from(game.ask_for_offer(demon));
    let leeway = HAGGLING_ROOM * game.attribute(Attribute::Charisma);
    let farewell = match demand - paid {
        ..=0 => "vanishes, laughing about cowardly mortals.",
        short if paid > 0 && i64::from(game.rng.die(leeway)) > short => "scowls at you menacingly, then vanishes.",
        _ => return turn_hostile(game, demon, "gets angry..."),
    };
    game.say(format!("{} {farewell}", game.the(demon)));
    game.take_leave(demon);
    Time::Spent
}

fn turn_hostile(game: &mut Game, demon: Actor, sign: &str) -> Time {
    game.say(format!("{} {sign}", game.the(demon)));
    game.set_attitude(demon, Attitude::Hostile);
    Time::Free
}
