//! Prying a lock open with a blade, or smashing it with something blunt.

use super::{begin, chests_underfoot, resume};
use crate::prelude::*;

/// The percent chance of success each action, for each face of the weapon's die against large monsters.
const CHANCE_PER_FACE: i32 = 2;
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
    let Some(weapon) = game.wielded(HERO) else {
        return game.refuse("You can't force anything when not wielding a weapon.");
    };
    let def = game.def(weapon);
    let Some((method, stats)) = method_of(def).zip(def.weapon.as_ref()) else {
        let lack = if def.is_weapon_like() { "with that" } else { "without a proper" };
        return game.refuse(format!("You can't force anything {lack} weapon."));
    };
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
    let name = game.owned_item(weapon);
    game.say(match method {
        LockMethod::Prying => format!("You force {name} into a crack and pry."),
        _ => format!("You start bashing it with {name}."),
    });
    begin(game, Lock::Chest(chest), weapon, method, CHANCE_PER_FACE * i32::from(stats.large))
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

/// A cursed blade never does, or this would be a way to be rid of one.
pub(super) fn blade_snaps(game: &mut Game, blade: ItemId) -> bool {
    let item = game[blade];
    let roll = game.rng.below(1000 - i32::from(item.enchantment));
    let snaps = roll >= BLADE_SURVIVES - LOST_PER_EROSION * i32::from(item.erosion())
        && !item.is_cursed()
        && !game.withstands(blade, 0, 99);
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
    game.destroy(lost);
}
