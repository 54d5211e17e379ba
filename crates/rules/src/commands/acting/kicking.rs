//! Kicking doors, boxes, things, monsters and walls.

use crate::commands::fighting;
use crate::effects::combat::{Blow, Delivery};
use crate::prelude::*;

/// A door gives if a roll below this is less than the hero's vigour.
const DOOR_ROLL: i32 = 35;
const SECRET_ROLL: i32 = 30;
const STRONG_KICK_SHATTERS: Chance = Chance::one_in(5);
const LOCK_BREAKS: Chance = Chance::one_in(5);
const LID_FLIES_OPEN: Chance = Chance::one_in(3);
/// A martial artist gets a second try at either.
const MARTIAL_RETRY: Chance = Chance::one_in(2);
const LEG_IS_HURT: Chance = Chance::one_in(3);

pub(super) fn kick(game: &mut Game) -> Outcome {
    if game.has(HERO, Property::WoundedLegs) {
        return game.refuse("Your leg is in no shape for kicking.");
    }
    if game.hero.encumbrance > Encumbrance::Burdened {
        return game.refuse("Your load is too heavy to balance yourself for a kick.");
    }
    if game[HERO].trapped > 0 {
        return game.refuse(if game.is_in_pit(HERO) {
            "There's not enough room to kick down here."
        } else {
            "You can't move your leg!"
        });
    }
    let Heading::Compass(direction) = game.ask_heading()? else { return Err(Cancelled) };
    let (here, pos) = (game.hero_pos(), game.hero_pos() + direction);
    if let Some(monster) = game.monster_at(pos) {
        return kick_monster(game, monster);
    }
    game.make_noise();
    game.scuff_engraving(here, 2);
    game.forget_unseen(pos);
    match (game.pile(pos).next(), game.terrain(pos)) {
        (_, Terrain::Pool) => game.say("You splash some water around."),
        (Some(item), _) if game.can_reach_floor() => kick_item(game, item, direction),
        (_, Terrain::Door(door)) if door.is_shut() && game.can_reach_floor() => kick_door(game, pos, door),
        (_, Terrain::SecretDoor(_) | Terrain::SecretCorridor) => kick_secret(game, pos),
        (_, Terrain::Sink) => game.say("Klunk!  The pipes vibrate noisily."),
        (_, terrain) if terrain.is_furniture() && terrain != Terrain::StairsDown || !terrain.is_walkable() => {
            stub_toe(game, pos)
        }
        _ => kick_air(game),
    }
    Ok(Time::Spent)
}

fn force(game: &Game) -> i32 {
    if game.wears(HERO, ItemKind::KICKING_BOOTS) { 99 } else { game.vigour() }
}

fn kick_monster(game: &mut Game, monster: Actor) -> Outcome {
    fighting::confirm_attack(game, monster)?;
    fighting::exert(game);
    game.make_noise();
    let burden = game.load(HERO) * 10 / game.capacity().max(1);
    let is_clumsy = !game.kicks_well() && burden >= 7 && game.rng.one_in(if burden >= 9 { 2 } else { burden - 4 });
    if is_clumsy {
        game.say("Your clumsy kick does no damage.");
        game.provoke(monster);
    } else if game.is_alive(monster) {
        let blow = Blow::by_hero(monster, None, Delivery::Kick);
        game.land_blow(&blow);
        game.retaliate(&blow, true);
    }
    Ok(Time::Spent)
}

fn kick_door(game: &mut Game, pos: Pos, door: Door) {
    game.exercise(Attribute::Dexterity);
    game.exercise(Attribute::Strength);
    let flair = if game.kicks_well() { game.attribute(Attribute::Dexterity) } else { 0 };
    if game.lucky_roll(DOOR_ROLL) >= force(game) + flair {
        game.say("WHAMMM!!!");
    } else if door.trapped {
        game.say("You kick the door.");
        game.detonate_door(pos, HERO);
    } else if game.attribute(Attribute::Strength) > 18 && game.rng.happens(STRONG_KICK_SHATTERS) {
        game.say("As you kick the door, it shatters to pieces!");
        game.set_door(pos, DoorState::Missing);
    } else {
        game.say("As you kick the door, it crashes open!");
        game.set_door(pos, DoorState::Broken);
    }
}

fn kick_secret(game: &mut Game, pos: Pos) {
    if game.rng.below(SECRET_ROLL) >= force(game) || !game.can_reach_floor() {
        return stub_toe(game, pos);
    }
    game.exercise(Attribute::Dexterity);
    game.reveal_secret(pos);
    match game.door_at(pos) {
        None => game.say("Crash!  You kick open a secret passage!"),
        Some(door) if door.state == DoorState::Locked && !door.trapped => {
            game.say("Crash!  Your kick uncovers a secret door!")
        }
        Some(door) => {
            game.say("Crash!  You kick open a secret door!");
            if door.trapped { game.detonate_door(pos, HERO) } else { game.set_door(pos, DoorState::Open) }
        }
    }
}

/// The lighter the thing and the stronger the hero, the further it slides.
fn kick_item(game: &mut Game, item: ItemId, direction: Direction) {
    let pos = game.hero_pos() + direction;
    if game.def(item).class == ItemClass::Rock {
        return stub_toe(game, pos);
    }
    let flair = if game.kicks_well() { game.rng.die(3) } else { 0 };
    let range = game.strength_rating() / 2 - game.weight_of_some(item, 1) / 40 + flair;
    let slides = range >= 2 && !game.terrain(pos + direction).blocks_sight();
    game.say(format!("You kick {}.", game.full_name_of_some(item, 1)));
    if game.def(item).is(ItemTrait::Lockable) {
        if !slides {
            game.say("THUD!");
        }
        if jolt_chest(game, item) || !slides {
            return;
        }
    }
    if game.is_fragile(item) {
        let one = game.take(item, 1);
        game.smash(one, pos);
    } else if slides {
        let moved = game.take(item, if game.def(item).class == ItemClass::Coin { u32::MAX } else { 1 });
        game.fly(moved, pos, direction, range - 1, HERO);
    } else {
        game.say("Thump!");
        if !game.kicks_well() && !game.rng.one_in(3) {
            stub_toe(game, pos);
        }
    }
}

/// Returns whether the lock or the lid gave.
fn jolt_chest(game: &mut Game, chest: ItemId) -> bool {
    for item in game.contents(chest).collect::<Vec<_>>() {
        if game.is_fragile(item) && !game.rng.one_in(3) {
            game.hear("a muffled shatter.");
            game.use_up(item);
        }
    }
    let is_locked = game[chest].is(ItemState::Locked);
    let gives = game.rng.happens(if is_locked { LOCK_BREAKS } else { LID_FLIES_OPEN })
        || game.kicks_well() && game.rng.happens(MARTIAL_RETRY);
    if gives {
        game.say(if is_locked { "You break open the lock!" } else { "The lid slams open, then falls shut." });
        game[chest].known |= Known::Lock;
        if game[chest].state.remove(ItemState::Locked) {
            game[chest].state |= ItemState::BrokenLock;
        }
        if game[chest].is(ItemState::Trapped) {
            game.spring_chest_trap(chest);
        }
    }
    gives
}

fn stub_toe(game: &mut Game, pos: Pos) {
    game.say("Ouch!  That hurts!");
    game.abuse(Attribute::Dexterity);
    game.abuse(Attribute::Strength);
    game.feel(pos);
    if game.rng.happens(LEG_IS_HURT) {
        hurt_leg(game);
    }
    let worst = if game.attribute(Attribute::Constitution) > 15 { 3 } else { 5 };
    let damage = game.rng.die(worst);
    let what = if game.terrain(pos).is_solid() { "a wall" } else { "something hard" };
    game.batter(HERO, damage, &Blame::killed_by(format!("kicking {what}")));
}

fn kick_air(game: &mut Game) {
    game.abuse(Attribute::Dexterity);
    if game.kicks_well() || game.attribute(Attribute::Dexterity) >= 16 || !game.rng.happens(LEG_IS_HURT) {
        game.say("You kick at empty space.");
    } else {
        game.say("Dumb move!  You strain a muscle.");
        game.abuse(Attribute::Strength);
        hurt_leg(game);
    }
}

fn hurt_leg(game: &mut Game) {
    let turns = game.rng.between(6..=10);
    game.set_timeout(HERO, Property::WoundedLegs, turns);
}
