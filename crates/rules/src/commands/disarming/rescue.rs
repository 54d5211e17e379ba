//! Helping a monster out of a trap.

use super::is_deft;
use crate::prelude::*;

pub(super) fn haul_out(game: &mut Game, pit: Trap) -> Outcome {
    let Some(monster) = game.monster_at(pit.pos) else { return game.refuse("Try filling the pit instead.") };
    let (name, species) = (game.the(monster), game.species(monster));
    if game[monster].trapped == 0 {
        return game.refuse(format!("{name} isn't trapped."));
    }
    let is_deft = is_deft(game, pit);
    let is_bare = game.equipped(HERO, Slot::Gloves).is_none() && !game.has(HERO, Property::StoningResistance);
    if !is_deft && !game[monster].is_inert() {
        game.say(format!("You try to reach out your arm, but {name} backs away skeptically."));
    } else if species.is(Trait::PetrifiesOnTouch) && is_bare {
        game.say(format!("You grab the trapped {} using your bare hands.", species.name));
        game.petrify_by(&format!("trying to help {} out of a pit", an(&species.name)));
    } else if !is_deft {
        game.say(format!("You try to grab {name}, but cannot get a firm grasp."));
        game.rouse(monster);
    } else {
        game.say(format!("You reach out your arm and grab {name}."));
        game.rouse(monster);
        lift(game, monster, pit);
    }
    Ok(Time::Spent)
}

fn lift(game: &mut Game, monster: Actor, pit: Trap) {
    let (name, body) = (game.the(monster), game.load(HERO) + i32::from(game.species(monster).weight));
    let is_beyond = |weight: i32| 2 * (weight - game.capacity()) >= 3 * game.capacity();
    if !is_beyond(body + game.load(monster)) {
        game.say(format!("You pull {name} out of the pit."));
        set_free(game, monster, pit);
        return game.settle_boulder(pit.pos);
    }
    game.say(format!("{name} is {} for you to lift.", if is_beyond(body) { "too heavy" } else { "carrying too much" }));
    if !pit.is_heros && can_be_won_over(game, monster) && game.lucky_roll(10) < 3 {
        game.set_attitude(monster, Attitude::Peaceful);
        game.say(format!("{name} thinks it was nice of you to try."));
    }
}

fn can_be_won_over(world: &World, monster: Actor) -> bool {
    let species = world.species(monster);
    world[monster].is_hostile()
        && !world[monster].is_inert()
        && !species.is(Trait::Mindless)
        && species.class != MonsterClass::Human
}

/// No thanks are due for undoing one's own trap.
pub(super) fn set_free(game: &mut Game, monster: Actor, trap: Trap) {
    game[monster].trapped = 0;
    if trap.is_heros {
        return;
    }
    if game.lucky_roll(10) < 8 && can_be_won_over(game, monster) {
        game.set_attitude(monster, Attitude::Peaceful);
        game.say(format!("{} is grateful.", game.the(monster)));
    }
    if game.rng.one_in(3) && game.lucky_roll(8) == 0 && game.hero.alignment == Alignment::Lawful {
        game.adjust_record(1);
        game.say("You feel that you did the right thing.");
    }
}

/// A bear trap bites deeper; a web catches the helper too.
pub(super) fn bungle(game: &mut Game, captive: Actor, trap: Trap) {
    let here = game.hero_pos();
    let has_room =
        game.trap_at(here).is_none() && game.terrain(here).is_walkable() && !game.terrain(here).is_furniture();
    if trap.kind == TrapKind::Bear {
        if game[captive].is_tame() {
            game.mistreat(captive);
        }
        let damage = game.rng.die(4);
        game.hurt(captive, damage, &Blame::by(HERO));
    } else if has_room && !game.species(HERO).is(Trait::SpinsWebs) {
        game.say("The webbing sticks to you.  You're caught too!");
        let web = Trap::new(TrapKind::Web, here);
        game.put_trap(web);
        game.spring_trap(HERO, web);
    } else {
        game.say(format!("{} remains entangled.", game.the(captive)));
    }
}
