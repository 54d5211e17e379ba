//! Taking apart a trap in the floor, and what comes of bungling it.

use super::{is_deft, rescue};
use crate::effects::traps::{snare_of, the_trap};
use crate::prelude::*;

const MOST_AMMUNITION: i32 = 50;

pub(super) fn disarm(game: &mut Game, trap: Trap) -> Outcome {
    use TrapKind::*;
    let is_here = trap.pos == game.hero_pos();
    if game[HERO].trapped > 0 {
        game.say(format!(
            "You cannot deal with {} while trapped{}!",
            the_trap(trap),
            if is_here { " in it" } else { "" }
        ));
        return Ok(Time::Spent);
    }
    let lubricant = match trap.kind {
        Pit | SpikedPit if is_here => return game.refuse("You are already on the edge of the pit."),
        Pit | SpikedPit => return rescue::haul_out(game, trap),
        SqueakyBoard => Some(ItemPrompt::new("untrap with", &suits_a_board).ask(game)?.item),
        Arrow | Dart | Bear | LandMine | Web => None,
        _ => return game.refuse(format!("You cannot disable {} trap.", if is_here { "this" } else { "that" })),
    };
    require_access(game, trap)?;
    if lubricant.is_some_and(|item| !lubricates(game, item)) || !is_deft(game, trap) {
        fail(game, trap);
    } else if let Some(captive) = game.monster_at(trap.pos) {
        game.say(format!("You remove {} from {}.", the_trap(trap), game.the(captive)));
        rescue::set_free(game, captive, trap);
    } else {
        dismantle(game, trap, lubricant);
    }
    Ok(Time::Spent)
}

fn suits_a_board(world: &World, item: ItemId) -> Suits {
    let is_listed = world.def(item).tool == Some(Tool::Grease) || world.def(item).class == ItemClass::Potion;
    if is_listed { Suits::Well } else { Suits::IfInsisted }
}

fn lubricates(world: &World, item: ItemId) -> bool {
    let is_oil = world[item].kind == ItemKind::POTION_OF_OIL && !world[item].is(ItemState::Lit);
    let is_grease = world.def(item).tool == Some(Tool::Grease) && world[item].enchantment > 0;
    (is_oil || is_grease) && !world[item].is_cursed()
}

fn require_access(game: &mut Game, trap: Trap) -> Result<(), Cancelled> {
    let here = game.hero_pos();
    match game.monster_at(trap.pos) {
        Some(monster) if game[monster].trapped == 0 => game.refuse(format!("{} is in the way.", game.the(monster))),
        _ if trap.pos == here || game.has(HERO, Property::Phasing) => Ok(()),
        _ if game.has_boulder(trap.pos) => game.refuse("There is a boulder in your way."),
        _ if here.distance_squared(trap.pos) == 2 && !game.can_squeeze(HERO, here, trap.pos) => {
            game.refuse(format!("You are unable to reach the {}!", trap.kind.name()))
        }
        _ => Ok(()),
    }
}

fn dismantle(game: &mut Game, trap: Trap, lubricant: Option<ItemId>) {
    game.remove_trap(trap.pos);
    let (message, parts) = match trap.kind {
        TrapKind::Arrow => ("You disarm the trap.".to_owned(), Some(ItemKind::ARROW)),
        TrapKind::Dart => ("You disarm the trap.".to_owned(), Some(ItemKind::DART)),
        TrapKind::Bear | TrapKind::LandMine => (format!("You disarm {}.", the_trap(trap)), snare_of(trap)),
        TrapKind::Web => (format!("You succeed in removing {}.", the_trap(trap)), None),
        _ => ("You repair the squeaky board.".to_owned(), None),
    };
    game.say(message);
    if let Some(kind) = parts {
        let item = game.plain_item(kind);
        if game.def(item).is(ItemTrait::Stacks) {
            game[item].quantity = (MOST_AMMUNITION - game.lucky_roll(MOST_AMMUNITION)) as u32;
        }
        game.place(item, trap.pos);
    }
    if let Some(lubricant) = lubricant {
        if game[lubricant].kind == ItemKind::POTION_OF_OIL {
            game.discover(ItemKind::POTION_OF_OIL);
            game.use_up(lubricant);
        } else {
            game.charge_for_use(lubricant);
            game[lubricant].enchantment -= 1;
        }
        game.gain_experience(1, 5);
    }
    game.feel(trap.pos);
}

/// Luck decides whether a failure is harmless.
fn fail(game: &mut Game, trap: Trap) {
    let here = game.hero_pos();
    if game.lucky_roll(5) == 0 {
        let which = if trap.is_heros {
            "Your"
        } else if trap.pos == here {
            "This"
        } else {
            "That"
        };
        let verb = if trap.kind == TrapKind::Web { "remove" } else { "disarm" };
        return game.say(format!("{which} {} is difficult to {verb}.", trap.kind.name()));
    }
    game.say("Whoops...");
    match game.monster_at(trap.pos) {
        Some(captive) => rescue::bungle(game, captive, trap),
        None => {
            if trap.pos != here {
                game.move_creature(HERO, trap.pos);
                game.settle_fetters();
            }
            if trap.kind == TrapKind::Web
                || !game.is_airborne(HERO)
                || matches!(trap.kind, TrapKind::Arrow | TrapKind::Dart)
            {
                game.spring_trap(HERO, trap);
            }
            game.abuse(Attribute::Wisdom);
        }
    }
}
