//! Kicking what lies on the floor: it slides, scatters, breaks or bursts open.

use crate::effects::combat::Delivery;
use crate::effects::traps::{Meddling, Waking};
use crate::prelude::*;

const LOCK_BREAKS: Chance = Chance::one_in(5);
const LID_FLIES_OPEN: Chance = Chance::one_in(3);
/// A martial artist gets a second try at either.
const MARTIAL_RETRY: Chance = Chance::one_in(2);
const FUMBLER_MISSES: Chance = Chance::one_in(3);
const COINS_SCATTER: Chance = Chance::new(19, 20);
/// More coins than this do not slide as one.
const MOST_SLIDING_COINS: u32 = 300;

/// What a kick does to the kicker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Toe {
    Unhurt,
    Stubbed,
}

pub(super) fn kick(game: &mut Game, item: ItemId, direction: Direction) -> Toe {
    let pos = game.hero_pos() + direction;
    match game.trap_at(pos).map(|trap| trap.kind) {
        _ if game[item].kind == ItemKind::BOULDER || game.is_fetter(item) => return Toe::Stubbed,
        Some(kind @ (TrapKind::Pit | TrapKind::SpikedPit | TrapKind::Web)) => {
            game.reveal_trap(pos);
            game.say(format!("You can't kick something that's in a {}!", if kind.is_pit() { "pit" } else { "web" }));
            return Toe::Unhurt;
        }
        Some(TrapKind::Statue) => {
            game.animate_statue(pos, Waking::Noticed);
            return Toe::Unhurt;
        }
        _ => {}
    }
    if game.has(HERO, Property::Fumbling) && game.rng.happens(FUMBLER_MISSES) {
        game.say("Your clumsy kick missed.");
        return Toe::Unhurt;
    }
    if game.is_petrifying(item)
        && game.equipped(HERO, Slot::Boots).is_none()
        && !game.has(HERO, Property::StoningResistance)
    {
        game.say(format!("You kick {} with your bare feet.", game.the_item(item)));
        game.petrify_by(&format!("kicking {} barefoot", game.an_item(item)));
        return Toe::Unhurt;
    }
    let count = if game.def(item).class == ItemClass::Coin { game[item].quantity } else { 1 };

    if game.terrain(pos).blocks_way() {
        return knock_loose(game, item);
    }
    let range = range_of(game, item, count, direction);
    if game.def(item).is(ItemTrait::Lockable) {
        if range < 1 {
            game.say("THUD!");
        }
        if jolt_chest(game, item) || range < 1 {
            return Toe::Unhurt;
        }
    }
    if game.gives_way(item) {
        game.smash_by(item, pos, Some(HERO));
    } else if range >= 1 && count > 1 && game.rng.happens(COINS_SCATTER) {
        scatter_coins(game, item, pos);
    } else if range < 1 || count > MOST_SLIDING_COINS {
        game.say("Thump!");
        return jar(game);
    } else {
        let moved = game.take(item, count);
        slide(game, moved, pos, direction, range);
    }
    Toe::Unhurt
}

/// The lighter the thing and the stronger the hero, the more squares it slides.
fn range_of(game: &mut Game, item: ItemId, count: u32, direction: Direction) -> i32 {
    let beyond = game.hero_pos() + direction + direction;
    if game.terrain(beyond).blocks_way() || game.is_artifact_that(item, ArtifactTrait::Returns) {
        return 0;
    }
    let ground = game.terrain(game.hero_pos() + direction);
    let helps = i32::from(ground.is_ice() || ground.is_air())
        + i32::from(game.kicks_well())
        + i32::from(game[item].is(ItemState::Greased));
    game.strength_rating() / 2 - game.weight_of_some(item, count) / 40 + game.rng.dice(helps, 3) - 1
}

fn jar(game: &mut Game) -> Toe {
    if game.kicks_well() || game.rng.one_in(3) { Toe::Unhurt } else { Toe::Stubbed }
}

/// Something stuck in a wall or under a door.
fn knock_loose(game: &mut Game, item: ItemId) -> Toe {
    if !game.kicks_well() && game.rng.below(20) > game.attribute(Attribute::Dexterity) {
        game.say(game.seen_or(
            format!("{}n't come loose.", game.the_item(item).does("do")),
            "It doesn't come loose.".to_owned(),
        ));
        return jar(game);
    }
    game.say(game.seen_or(format!("{} loose.", game.the_item(item).does("come")), "It comes loose.".to_owned()));
    game.place(item, game.hero_pos());
    Toe::Unhurt
}

fn slide(game: &mut Game, item: ItemId, from: Pos, direction: Direction, range: i32) {
    if (game[item].is(ItemState::Greased) || game.terrain(from).is_ice()) && !game.is_blind(HERO) {
        game.say(format!(
            "Whee!  {} across the {}.",
            capitalized(&game.an_item(item).does("slide")),
            game.surface_name(from)
        ));
    }
    // It cannot cross water or a hole, and coins stop at anything that lies in their way.
    let is_gold = game.def(item).class == ItemClass::Coin;
    let is_gap = |pos: Pos| {
        is_gold && game.littered().contains(pos)
            || game.terrain(pos).is_liquid()
            || game.trap_at(pos).is_some_and(|trap| trap.kind.is_hole())
    };
    let path = std::iter::successors(Some(from + direction), |&pos| Some(pos + direction)).take(range as usize);
    let range = path.into_iter().position(is_gap).map_or(range, |before| before as i32 + 1);
    let landing = game.fly(item, from, direction, range);
    if let Some(target) = landing.target.filter(|&target| target != HERO) {
        game.missile_meets(item, target, Delivery::Kicked);
    }
    if game.exists(item) && game[item].holder() == Holder::Nothing && !game.falls_through(item, landing.pos) {
        game.place(item, landing.pos);
    }
}

fn scatter_coins(game: &mut Game, gold: ItemId, pos: Pos) {
    game.say("Thwwpingg!");
    game.say("You scatter the coins!");
    let force = game.rng.die(3);
    game.scatter(vec![gold], pos, force);
}

/// Returns whether the lock or the lid gave.
fn jolt_chest(game: &mut Game, chest: ItemId) -> bool {
    game.jolt_contents(chest);
    let is_locked = game[chest].is(ItemState::Locked);
    let gives = game.rng.happens(if is_locked { LOCK_BREAKS } else { LID_FLIES_OPEN })
        || game.kicks_well() && game.rng.happens(MARTIAL_RETRY);
    if gives {
        game.say(if is_locked { "You break open the lock!" } else { "The lid slams open, then falls shut." });
        game[chest].known |= Known::Lock;
        if is_locked {
            game.spoil_goods(chest, "break the lock on");
            game[chest].state = (game[chest].state - ItemState::Locked) | ItemState::BrokenLock;
        }
        if game[chest].is(ItemState::Trapped) {
            game.set_off_chest(chest, Meddling::Kicking);
        }
    }
    gives
}
