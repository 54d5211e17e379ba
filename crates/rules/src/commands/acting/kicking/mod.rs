//! Kicking doors, boxes, things, monsters and walls.

mod furniture;
mod monsters;
mod objects;
mod trees;

use crate::effects::Offence;
use crate::prelude::*;

/// A door gives if a roll below this is less than the hero's vigour.
const DOOR_ROLL: i32 = 35;
const SECRET_ROLL: i32 = 30;
const STRONG_KICK_SHATTERS: Chance = Chance::one_in(5);
const LEG_IS_HURT: Chance = Chance::one_in(3);

fn bar_to_kicking(game: &mut Game) -> Option<String> {
    let reason = match () {
        _ if game.species(HERO).class == MonsterClass::Lizard => "Your legs cannot kick effectively.",
        _ if game.has(HERO, Property::WoundedLegs) => {
            return Some(format!("{} in no shape for kicking.", game.wounded_legs().does("are")));
        }
        _ if game.hero.encumbrance > Encumbrance::Burdened => "Your load is too heavy to balance yourself for a kick.",
        _ if game.hero.is_underwater && game.rng.one_in(2) => "Your slow motion kick doesn't hit anything.",
        _ if game[HERO].trapped == 0 && game.hero.mire.is_none() && game.hero.magic.tether.is_none() => return None,
        _ if game.is_in_pit(HERO) && game.has(HERO, Property::Phasing) => return None,
        _ if game.is_in_pit(HERO) => "There's not enough room to kick down here.",
        _ => "You can't move your leg!",
    };
    Some(reason.to_owned())
}

pub(super) fn kick(game: &mut Game) -> Outcome {
    if let Some(steed) = game.steed() {
        if game.choose("Kick your steed?", "yn", Some('y'))? == 'n' {
            return Err(Cancelled);
        }
        game.say(format!("You kick {}.", game.the(steed)));
        game.spur(steed);
        return Ok(Time::Spent);
    }
    if let Some(reason) = bar_to_kicking(game) {
        // The pause keeps a direction that was typed ahead from being taken as a step.
        game.say(reason);
        game.pause();
        return Err(Cancelled);
    }
    let Heading::Compass(direction) = game.ask_heading()? else { return Err(Cancelled) };
    if let Some(engulfer) = game.engulfer() {
        let outcome = match game.rng.below(3) {
            0 => "You can't move your leg!".to_owned(),
            1 if game.species(engulfer).is(Trait::Animal) => format!("{} burps loudly.", game.the(engulfer)),
            _ => "Your feeble kick has no effect.".to_owned(),
        };
        game.say(outcome);
        return Ok(Time::Spent);
    }
    if game.is_in_pit(HERO) {
        game.say("You kick at the side of the pit.");
        return Ok(Time::Spent);
    }
    let (here, pos) = (game.hero_pos(), game.hero_pos() + direction);
    let behind = game.terrain(here + direction.opposite());
    if !game.can_reach_floor() && !behind.is_solid() && !matches!(behind, Terrain::Door(_)) {
        return game.refuse("You have nothing to brace yourself against.");
    }
    if let Some(monster) = game.monster_at(pos) {
        return monsters::kick(game, monster, direction);
    }
    game.make_noise();
    game.scuff_engraving(here, 2);
    game.forget_unseen(pos);
    match (game.pile(pos).next(), game.terrain(pos)) {
        (_, terrain) if terrain.is_water() && !game.hero.is_underwater => game.say("You splash some water around."),
        (Some(item), _) if game.can_reach_floor() || game.has_boulder(pos) => {
            let name = game.an_item(item).text;
            if objects::kick(game, item, direction) == objects::Toe::Stubbed {
                hurt_toe(game, pos, &name);
            } else if game.is_here(LevelTrait::Airborne) {
                game.recoil(direction, 1);
            }
        }
        (_, Terrain::Door(door)) if door.is_shut() && game.can_reach_floor() => kick_door(game, pos, door),
        (_, Terrain::SecretDoor(_) | Terrain::SecretCorridor) => kick_secret(game, pos),
        (_, Terrain::Tree) if trees::shake(game, pos) => {}
        (_, Terrain::RaisedBridge { .. }) => {
            hurt_toe(game, pos, "a drawbridge");
            game.say("The drawbridge is unaffected.");
        }
        (_, terrain) if terrain.is_liquid() => kick_air(game, direction),
        (_, terrain) if let Some(name) = furniture::name_of(terrain) => {
            if game.has(HERO, Property::Levitation) {
                kick_air(game, direction);
            } else if furniture::kick(game, pos) == objects::Toe::Stubbed {
                hurt_toe(game, pos, name);
            }
        }
        (_, terrain) if terrain.is_furniture() && !terrain.leads_down() || !terrain.is_walkable() => {
            stub_toe(game, pos)
        }
        _ => kick_air(game, direction),
    }
    Ok(Time::Spent)
}

fn force(game: &Game) -> i32 {
    if game.wears(HERO, ItemKind::KICKING_BOOTS) { 99 } else { game.vigour() }
}

fn kick_door(game: &mut Game, pos: Pos, door: Door) {
    game.exercise(Attribute::Dexterity);
    let flair = if game.kicks_well() { game.attribute(Attribute::Dexterity) } else { 0 };
    if game.lucky_roll(DOOR_ROLL) >= force(game) + flair {
        game.exercise(Attribute::Strength);
        game.say("WHAMMM!!!");
        return game.offend_the_watch(pos, Offence::Damaging);
    }
    if door.trapped {
        game.abuse(Attribute::Strength)
    } else {
        game.exercise(Attribute::Strength)
    }
    if door.trapped {
        game.say("You kick the door.");
        game.detonate_door(pos, HERO);
    } else if game.attribute(Attribute::Strength) > 18
        && game.shop_at(pos).is_none()
        && game.rng.happens(STRONG_KICK_SHATTERS)
    {
        game.say("As you kick the door, it shatters to pieces!");
        game.set_door(pos, DoorState::Missing);
    } else {
        game.say("As you kick the door, it crashes open!");
        game.set_door(pos, DoorState::Broken);
    }
    game.offend_the_watch(pos, Offence::BreakingIn);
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

fn stub_toe(game: &mut Game, pos: Pos) {
    let what = match game.terrain(pos) {
        Terrain::Door(_) => "a door",
        Terrain::Tree => "a tree",
        Terrain::Bars => "an iron bar",
        Terrain::StairsUp => "the stairs",
        Terrain::LadderUp => "a ladder",
        Terrain::SecretDoor(_) | Terrain::SecretCorridor => "a rock",
        _ => "a wall",
    };
    hurt_toe(game, pos, what);
}

fn hurt_toe(game: &mut Game, pos: Pos, what: &str) {
    game.say("Ouch!  That hurts!");
    game.abuse(Attribute::Dexterity);
    game.abuse(Attribute::Strength);
    game.feel(pos);
    if game.rng.happens(LEG_IS_HURT) {
        hurt_leg(game);
    }
    let worst = if game.attribute(Attribute::Constitution) > 15 { 3 } else { 5 };
    let damage = game.rng.die(worst);
    game.batter(HERO, damage, &Blame::killed_by(format!("kicking {what}")));
    if let Some(direction) = game.hero_pos().direction_to(pos).filter(|_| game.is_adrift()) {
        let range = game.rng.between(4..=5);
        game.recoil(direction, range);
    }
}

fn kick_air(game: &mut Game, direction: Direction) {
    game.abuse(Attribute::Dexterity);
    if game.kicks_well() || game.attribute(Attribute::Dexterity) >= 16 || !game.rng.happens(LEG_IS_HURT) {
        game.say("You kick at empty space.");
    } else {
        game.say("Dumb move!  You strain a muscle.");
        game.abuse(Attribute::Strength);
        hurt_leg(game);
    }
    if game.is_adrift() && game.rng.one_in(2) {
        game.recoil(direction, 1);
    }
}

fn hurt_leg(game: &mut Game) {
    let turns = game.rng.between(6..=10);
    game.wound_legs(Legs::Right, turns);
}
