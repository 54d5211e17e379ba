//! Kicking a monster, which may block the kick, dodge it, or be sent reeling.

use crate::commands::fighting;
use crate::effects::combat::{Blow, Delivery};
use crate::prelude::*;

const FLOATING_KICK_MISSES: Chance = Chance::one_in(3);
const MARTIAL_KICK_FLOORS: Chance = Chance::one_in(3);
/// A monster that is slower than this never gets out of the way.
const DODGING_SPEED: u8 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Good,
    Clumsy,
    Useless,
}

pub(super) fn kick(game: &mut Game, monster: Actor, direction: Direction) -> Outcome {
    fighting::confirm_attack(game, monster)?;
    fighting::exert(game);
    game.make_noise();
    game.scuff_engraving(game.hero_pos(), 2);
    if !game.is_alive(monster) || game.hero.helpless.is_some() {
        return Ok(Time::Spent);
    }
    if game.unmask(monster) {
        let what = if game.can_spot(monster) { game.a(monster).text } else { "something hidden".to_owned() };
        game.say(format!("There is {what} here."));
    }
    game.provoke(monster);
    game.mark_if_unseen(monster);
    if game.kick_in_form(monster) {
        return Ok(Time::Spent);
    }
    let (blow, species) = (Blow::by_hero(monster, None, Delivery::Kick), game.species(monster));
    let is_underfoot = !game.can_reach_floor() && species.size == Size::Tiny && !species.is(Trait::Flies);
    let form = form(game);
    let hit = if is_underfoot && game.rng.happens(FLOATING_KICK_MISSES) {
        game.say("Floating in the air, you miss wildly!");
        game.abuse(Attribute::Dexterity);
        false
    } else if form == Form::Useless {
        game.say("Your clumsy kick does no damage.");
        false
    } else {
        game.say(format!("You kick {}.", game.the(monster)));
        !avoids(game, monster, form)
    };
    if hit {
        land(game, &blow, form);
    }
    game.retaliate(&blow, hit);
    if game.is_adrift() {
        let theirs = i32::from(species.weight).max(1);
        let own = i32::from(game.species(HERO).weight) + game.load(HERO);
        game.recoil(direction, (3 * theirs / own.max(1)).max(1));
    }
    Ok(Time::Spent)
}

/// It is hard to kick near the limit of what can be carried unburdened, or in bulky armour.
fn form(game: &mut Game) -> Form {
    let (spare, capacity) = (game.capacity() - game.load(HERO), game.capacity());
    let strain = [capacity / 10, capacity / 5, capacity * 3 / 10].into_iter().position(|margin| spare < margin);
    if let Some(ease) = strain.map(|degree| degree as i32) {
        if game.rng.one_in(2 + ease) {
            return if game.kicks_well() && game.rng.one_in(2) { Form::Good } else { Form::Useless };
        }
        if game.rng.one_in(1 + ease) {
            return Form::Clumsy;
        }
    }
    let is_bulky = game.equipped(HERO, Slot::Suit).is_some_and(|suit| game.def(suit).is(ItemTrait::Bulky));
    let trips =
        game.has(HERO, Property::Fumbling) || is_bulky && game.attribute(Attribute::Dexterity) < game.rng.die(25);
    if trips { Form::Clumsy } else { Form::Good }
}

fn avoids(game: &mut Game, monster: Actor, form: Form) -> bool {
    let (creature, species, is_clumsy) = (game[monster], game.species(monster), form == Form::Clumsy);
    let is_alert = creature.properties.active().is_disjoint(Property::Blinded | Property::Stunned | Property::Confused)
        && !creature.is_inert()
        && creature.trapped == 0;
    let is_nimble = species.speed >= DODGING_SPEED
        && (is_clumsy || !species.is_large())
        && species.traits.is_disjoint(Trait::ThickHide | Trait::Eyeless)
        && species.class != MonsterClass::Eel;
    if !is_alert || !is_nimble || !game.rng.one_in(if is_clumsy { 3 } else { 4 }) {
        return false;
    }
    let (name, kick) = (game.the(monster), if is_clumsy { "clumsy kick" } else { "kick" });
    let blocking_odds = if game.kicks_well() { 5 } else { 3 };
    if species.has_hands() && game.rng.one_in(blocking_odds) {
        game.say(format!("{name} blocks your {kick}."));
        return true;
    }
    let Some(aside) = game.vacant_near(game.hero_pos(), creature.species) else { return false };
    let gaits = [
        (Trait::Teleports, "teleports"),
        (Trait::Floats, "floats"),
        (Trait::Flies, "swoops"),
        (Trait::Limbless, "slides"),
    ];
    let moves = gaits.into_iter().find(|&(gait, _)| species.is(gait)).map_or("jumps", |(_, verb)| verb);
    game.say(format!("{name} {moves}, {} evading your {kick}.", if is_clumsy { "easily" } else { "nimbly" }));
    game.relocate(monster, aside);
    true
}

fn land(game: &mut Game, blow: &Blow, form: Form) {
    let monster = blow.defender;
    let damage = game.kick_damage(monster, form == Form::Clumsy);
    if damage == 0 && game.is_beyond_touch(None, monster) {
        return game.say("Your kick passes harmlessly through.");
    }
    fighting::check_chivalry(game, monster);
    game.inflict(blow, damage);
    let can_reel = game.is_alive(monster) && !game.species(monster).is_large() && game[monster].mind.frozen == 0;
    if can_reel && game.kicks_well() && game.rng.happens(MARTIAL_KICK_FLOORS) && game.room_behind(monster).is_some() {
        game.say(format!("{} reels from the blow.", game.the(monster)));
        game.knock_back(monster);
    }
}
