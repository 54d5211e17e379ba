//! Prying a lock open with a blade, or smashing it with something blunt.

use super::{begin, chests_underfoot, is_mimic, no_door, resume, use_lock_tool};
use crate::commands::items::dig_instead;
use crate::effects::Offence;
use crate::prelude::*;

/// A blade survives an action this often in a thousand less its enchantment.
const BLADE_SURVIVES: i32 = 992;
const LOST_PER_EROSION: i32 = 10;

fn method_of(weapon: &ItemDef) -> Option<LockMethod> {
    use Skill::*;
    match weapon.skill().filter(|_| weapon.is_weapon_like())? {
        Dagger | Knife | Axe | ShortSword | Broadsword | LongSword | TwoHandedSword | Scimitar | Saber => {
            Some(LockMethod::Prying)
        }
        Club | Mace | MorningStar | Hammer | Quarterstaff | Polearms | Spear | Trident | Lance | PickAxe => {
            Some(LockMethod::Bashing)
        }
        _ => None,
    }
}

pub(super) fn force(game: &mut Game) -> Outcome {
    if game.engulfer().is_some() {
        return game.refuse("You can't force anything from inside here.");
    }
    let Some(weapon) = game.wielded(HERO) else {
        return game.refuse("You can't force anything when not wielding a weapon.");
    };
    let (def, rules) = (game.def(weapon), &game.world.content.switches.force);
    if rules.doors && def.picks_locks.is_some() {
        return use_lock_tool(game, weapon);
    }
    let Some(method) = method_of(def) else {
        let lack = if def.is_weapon_like() { "with that" } else { "without a proper" };
        return game.refuse(format!("You can't force anything {lack} weapon."));
    };
    if rules.doors {
        if resume(game, weapon) {
            return Ok(Time::Spent);
        }
        match game.ask_heading() {
            Ok(Heading::Compass(direction)) => return force_door(game, weapon, method, game.hero_pos() + direction),
            Ok(Heading::Up) => return game.refuse("There isn't any sort of lock up there."),
            Ok(Heading::Down | Heading::Oneself) => {}
            Err(Cancelled) => return game.refuse("Never mind."),
        }
    }
    if !game.can_reach_floor() {
        return game.refuse("You cannot reach the floor.");
    }
    if resume(game, weapon) {
        return Ok(Time::Spent);
    }
    let Some(chest) = choose_locked_chest(game)? else {
        game.say("You decide not to force the issue.");
        return Ok(Time::Spent);
    };
    set_to(game, Lock::Chest(chest), weapon, method, rules.box_odds)
}

fn force_door(game: &mut Game, weapon: ItemId, method: LockMethod, pos: Pos) -> Outcome {
    if game.is_in_pit(HERO) {
        return game.refuse("You can't reach it from here.");
    }
    if is_mimic(game, pos) {
        return Ok(Time::Spent);
    }
    if game.drawbridge_at(pos).is_some() {
        return game.refuse("The drawbridge is too solid to force open.");
    }
    let Some(door) = game.door_at(pos) else { return no_door(game) };
    match door.state {
        DoorState::Missing => game.refuse("This doorway has no door."),
        DoorState::Broken => game.refuse("This door is broken."),
        DoorState::Open => game.refuse("This door is already open."),
        DoorState::Closed | DoorState::Locked if dig_instead(game, pos) => Ok(Time::Spent),
        DoorState::Closed | DoorState::Locked => {
            set_to(game, Lock::Door(pos), weapon, method, game.content.switches.force.door_odds)
        }
    }
}

/// A blade leaves the door broken, and anything blunt leaves none.
pub(super) fn break_door(game: &mut Game, pos: Pos, method: LockMethod) {
    match game.door_at(pos) {
        Some(door) if door.trapped => game.detonate_door(pos, HERO),
        _ if method == LockMethod::Prying => game.set_door(pos, DoorState::Broken),
        _ => game.set_door(pos, DoorState::Missing),
    }
    if game.shop_at(pos).is_some() {
        game.offend_the_watch(pos, Offence::BreakingIn);
    }
}

fn set_to(game: &mut Game, lock: Lock, weapon: ItemId, method: LockMethod, odds: ForceOdds) -> Outcome {
    let faces = game.def(weapon).weapon.as_ref().map_or(0, |stats| i32::from(stats.large));
    let chance = i32::from(odds.base)
        + i32::from(odds.per_face) * faces
        + i32::from(odds.per_enchantment) * i32::from(game[weapon].enchantment);
    let name = game.owned_item(weapon);
    game.say(match method {
        LockMethod::Prying => format!("You force {name} into a crack and pry."),
        _ => format!("You start bashing it with {name}."),
    });
    begin(game, lock, weapon, method, chance)
}

fn choose_locked_chest(game: &mut Game) -> Result<Option<ItemId>, Cancelled> {
    for chest in chests_underfoot(game) {
        if !game[chest].is(ItemState::Locked) {
            let state = if game[chest].is(ItemState::BrokenLock) { "broken" } else { "unlocked" };
            game[chest].known -= Known::Lock;
            game.say(format!("There is {} here, but its lock is already {state}.", game.full_name(chest)));
            game[chest].known |= Known::Lock;
            continue;
        }
        let question = format!("There is {} here; force its lock?", game.full_name(chest));
        game[chest].known |= Known::Lock;
        if game.confirm_or_quit(question)? {
            return Ok(Some(chest));
        }
    }
    Ok(None)
}

/// A cursed blade never does, or this would be a way to be rid of one; but a fragile one always does.
pub(super) fn blade_snaps(game: &mut Game, blade: ItemId) -> bool {
    let item = game[blade];
    let roll = game.rng.below(1000 - i32::from(item.enchantment));
    let snaps = roll >= BLADE_SURVIVES - LOST_PER_EROSION * i32::from(item.erosion())
        && !item.is_cursed()
        && !game.withstands(blade, 0, 99)
        || game.is_apt_to_shatter(blade);
    if snaps {
        game.say(format!("{}{} broke!", if item.quantity > 1 { "one of " } else { "" }, game.owned_item(blade)));
        game.use_up(blade);
    }
    snaps
}

pub(super) fn break_lock(game: &mut Game, chest: ItemId, method: LockMethod) {
    let rules = &game.world.content.switches.force;
    if method == LockMethod::Prying || !game.rng.happens(rules.wrecks_box) {
        game.spoil_goods(chest, "break the lock on");
        game[chest].state = (game[chest].state - ItemState::Locked) | ItemState::BrokenLock;
        return;
    }
    game.say(format!("In fact, you've totally destroyed {}.", game.the_item(chest)));
    for item in game.contents(chest).collect::<Vec<_>>() {
        if game.def(item).class == ItemClass::Potion {
            wreck(game, item, game[item].quantity);
        } else if game.rng.happens(rules.wrecks_contents) {
            wreck(game, item, 1);
        }
    }
    game.spill(Holder::Container(chest), game.hero_pos());
    game.destroy(chest);
}

fn wreck(game: &mut Game, stack: ItemId, count: u32) {
    let lost = game.take(stack, count);
    let name = game.an_item(lost);
    game.say(match game.material(lost) {
        Material::Paper => format!("{} torn to shreds!", name.does("are")),
        Material::Wax => format!("{} crushed!", name.does("are")),
        Material::Veggy => format!("{} pulped!", name.does("are")),
        Material::Flesh => format!("{} mashed!", name.does("are")),
        Material::Glass => format!("{}!", name.does("shatter")),
        Material::Wood => format!("{} to fragments!", name.does("splinter")),
        _ => format!("{} destroyed!", name.does("are")),
    });
    if game.def(lost).class == ItemClass::Potion {
        game.breathe_vapour(lost);
    }
    game.destroy(lost);
}
