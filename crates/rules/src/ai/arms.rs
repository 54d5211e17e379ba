//! Monsters choosing weapons, and throwing and firing them.

use crate::effects::artifacts::dares_to_touch;
use crate::prelude::*;

const MISSILE_RANGE: i32 = 8;

fn uses_weapons(world: &World, monster: Actor) -> bool {
    world.species(monster).attack_by(Means::Weapon).is_some()
}

/// Takes the best weapon for close quarters in hand, if that is not there already.
pub(super) fn ready_weapon(game: &mut Game, monster: Actor) -> Time {
    if !uses_weapons(game, monster) {
        return Time::Free;
    }
    let has_both_hands = game.species(monster).is(Trait::Strong) && game.equipped(monster, Slot::Shield).is_none();
    let suits = |&item: &ItemId| {
        game.def(item).is_weapon_like()
            && game.def(item).weapon_use() == Some(WeaponUse::Melee)
            && (has_both_hands || !game.is_two_handed(item))
            && !game.sears(item, monster)
            && dares_to_touch(game, monster, item)
    };
    let might = |&item: &ItemId| {
        game.def(item).weapon.as_ref().map(|stats| {
            (
                game[item].artifact.is_some(),
                i32::from(stats.small) + stats.small_extra.max(),
                game[item].slot().is_some(),
            )
        })
    };
    match game.pack(monster).filter(suits).max_by_key(might) {
        Some(weapon) => wield(game, monster, weapon),
        None => Time::Free,
    }
}

pub(super) fn wield(game: &mut Game, monster: Actor, weapon: ItemId) -> Time {
    if game.wielded(monster).is_some_and(|held| held == weapon || game.is_welded(held)) {
        return Time::Free;
    }
    let name = game.full_name(weapon);
    game.report(monster, |monster| format!("{monster} wields {name}!"));
    game.equip(monster, Slot::Weapon, weapon);
    Time::Spent
}

/// Throws or fires something at the hero, if it has anything and a clear line.
pub(super) fn shoot(game: &mut Game, monster: Actor) {
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    if !pos.in_line_with(quarry) || !game.in_line_of_sight(pos) || !uses_weapons(game, monster) {
        return;
    }
    let launcher_of = |missile| game.pack(monster).find(|&launcher| game.fires(launcher, missile));
    let is_spare = |item| {
        game.is_made_for_throwing(item)
            && game[item].artifact.is_none()
            && (game[item].slot().is_none() || game[item].quantity > 1)
    };
    let missile =
        game.pack(monster).find(|&item| launcher_of(item).is_some() || is_spare(item) && !game.is_welded(item));
    let Some((missile, direction)) = missile.zip(pos.direction_to(quarry)) else { return };
    let launcher = launcher_of(missile);
    if launcher.is_some_and(|launcher| wield(game, monster, launcher) == Time::Spent) {
        return;
    }
    let shot = game.take(missile, 1);
    let (verb, name) = (if launcher.is_some() { "shoots" } else { "throws" }, game.an_item(shot));
    game.report(monster, |monster| format!("{monster} {verb} {name}!"));
    game.interrupt();
    game.hurl(monster, shot, direction, MISSILE_RANGE.min(pos.distance(quarry) + 1));
}
