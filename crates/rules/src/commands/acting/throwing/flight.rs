//! One throw, from the hand to wherever it ends: on the floor, with a monster, or back in the hand.

use super::vertical;
use crate::effects::combat::{Blow, Delivery};
use crate::prelude::*;

const SLIPS: Chance = Chance::one_in(7);
/// How often a weapon that returns fails to; and how often, if it does, it is not caught.
const RETURN_FAILS: Chance = Chance::one_in(100);
const POTION_HITS_STEED: Chance = Chance::new(5, 6);
const BOLT_RANGE: i32 = 8;
const CHAINED_RANGE: i32 = 5;
const GIANTS_RANGE: i32 = 20;
const TETHER_LENGTH: i32 = 4;
const IMPAIRMENTS: Properties =
    enumset::enum_set!(Property::Confused | Property::Stunned | Property::Hallucinating | Property::Fumbling);

/// A missile that has left the pack, and how it was held.
#[derive(Clone, Copy)]
struct Throw {
    missile: ItemId,
    slot: Option<Slot>,
    two_weapons: bool,
    returns: bool,
    is_impaired: bool,
}

pub(super) fn launch(game: &mut Game, stack: ItemId, count: u32, aimed: Heading) {
    let (slot, two_weapons) = (game[stack].slot(), game.hero.two_weapons);
    let is_own_hammer =
        game.artifact(stack).is_some_and(|it| it.is(ArtifactTrait::Returns) && game.is_for_heros_role(it));
    let returns = slot == Some(Slot::Weapon) && (is_own_hammer || game[stack].kind == ItemKind::AKLYS);
    let missile = game.take(stack, count);
    game[missile].state |= ItemState::Thrown;
    if game[missile].kind == ItemKind::LOADSTONE {
        game[missile].sanctity = Sanctity::Cursed;
    }
    game.arm(missile, HERO);
    let slipped = mishap(game, missile, aimed);
    let is_impaired =
        slipped.is_some() || game.is_blind(HERO) || !game[HERO].properties.active().is_disjoint(IMPAIRMENTS);
    let throw = Throw { missile, slot, two_weapons, returns, is_impaired };
    match slipped.unwrap_or(aimed) {
        // From inside a monster, one way is as good as another.
        _ if game.engulfer().is_some() => fly_straight(game, throw, Direction::West),
        way @ (Heading::Up | Heading::Down) if game.is_spent_by_firing(HERO, missile) => {
            let surface = if way == Heading::Up { "ceiling" } else { game.surface_name(game.hero_pos()) };
            game.say(format!("{} the {surface}.", game.the_missile(missile).does("hit")));
            game.destroy(missile);
        }
        Heading::Up if returns && !is_impaired => {
            game.say(format!("{} the ceiling and returns to your hand!", game.the_item(missile).does("hit")));
            catch(game, throw);
        }
        Heading::Up => vertical::toss_up(game, missile),
        Heading::Down
            if let Some(steed) = game.steed()
                && game.def(missile).class == ItemClass::Potion
                && game.rng.happens(POTION_HITS_STEED) =>
        {
            game.splash(missile, steed, HERO)
        }
        Heading::Down | Heading::Oneself => vertical::hit_floor(game, missile),
        Heading::Compass(direction)
            if game.def(missile).skill() == Some(Skill::Boomerang) && !game.hero.is_underwater =>
        {
            circle(game, throw, direction)
        }
        Heading::Compass(direction) => fly_straight(game, throw, direction),
    }
}

/// The way that it goes instead, if a curse or grease sends it astray or the hero is too spent to hold it.
fn mishap(game: &mut Game, missile: ItemId, aimed: Heading) -> Option<Heading> {
    let (item, name, weight) = (game[missile], game.the_item(missile), game.weight(missile));
    let Creature { hp, max_hp, .. } = game[HERO];
    let stamina = if game.is_polymorphed() { 5 } else { 10 };
    let is_spent = hp < stamina && hp < max_hp && weight > 2 * hp && !game.is_here(LevelTrait::Airborne);
    if aimed != Heading::Down && is_spent && game.encumbrance_under(game.load(HERO) + weight) > Encumbrance::Burdened {
        game.say(format!("You have so little stamina, {name} drops from your grasp."));
        game.abuse(Attribute::Constitution);
        return Some(Heading::Down);
    }
    let (is_fired, is_greased) = (game.launcher_for(HERO, missile).is_some(), item.is(ItemState::Greased));
    let is_unruly = is_greased || item.is_cursed() && (is_fired || game.is_made_for_throwing(missile));
    if !is_unruly || !matches!(aimed, Heading::Compass(_)) || !game.rng.happens(SLIPS) {
        return None;
    }
    game.say(if is_fired {
        format!("{}!", name.does("misfire"))
    } else {
        format!("{} as you throw it!", name.does("slip"))
    });
    Some(if game.rng.one_in(9) { Heading::Down } else { Heading::Compass(game.random_direction()) })
}

/// How far the missile flies, and how far a levitating hero drifts the other way.
fn ranges(game: &Game, throw: Throw) -> (i32, i32) {
    let (def, launcher) = (game.def(throw.missile), game.launcher_for(HERO, throw.missile));
    let is_bolt = launcher.is_some() && def.skill() == Some(Skill::Crossbow);
    let force = if is_bolt { 18 } else { game.strength_rating() } / 2;
    let drag = game.weight(throw.missile) / if def.class == ItemClass::Ball { 100 } else { 40 };
    let mut range = match (force - drag).max(1) {
        _ if let Some(firearm) = game.firearm_for(HERO, throw.missile) => firearm.range.into(),
        range if def.explosive.is_some() => range,
        _ if is_bolt => BOLT_RANGE,
        _ if game[throw.missile].kind == ItemKind::BOULDER => GIANTS_RANGE,
        _ if game.is_fetter(throw.missile) && game.hero.held_by.is_some() => 1,
        range if game.is_fetter(throw.missile) => range.min(CHAINED_RANGE),
        range if launcher.is_some() => range + 1,
        range if def.weapon_use() == Some(WeaponUse::Ammunition) && def.class != ItemClass::Gem => range / 2,
        range => range,
    };
    let drift = if game.is_adrift() && def.class != ItemClass::Coin { (force - range).max(1) } else { 0 };
    if drift > 0 {
        range = (range - drift).max(1);
    }
    if game.is_artifact_that(throw.missile, ArtifactTrait::Returns) {
        range = (range + 1) / 2;
    } else if throw.returns {
        range = range.min(TETHER_LENGTH);
    }
    (if game.hero.is_underwater { 1 } else { range }, drift)
}

fn fly_straight(game: &mut Game, throw: Throw, direction: Direction) {
    let (missile, (range, drift)) = (throw.missile, ranges(game, throw));
    let is_spent = game.is_spent_by_firing(HERO, missile);
    let landing = game.fly(missile, game.hero_pos(), direction, range);
    if !game.keeper_catches(missile, landing.pos)
        && let Some(target) = landing.target
    {
        let hp = game[target].hp;
        game.missile_meets(missile, target, Delivery::Thrown);
        if game.is_alive(target) && game[target].hp < hp && game.def(missile).is_weapon_like() {
            game.cut_tail_with(target, landing.pos, Some(missile));
        }
    }
    if is_spent {
        game.destroy(missile);
    }
    if throw.returns && game.exists(missile) && game[missile].holder() == Holder::Nothing {
        come_back(game, throw);
    }
    game.come_to_rest(missile, landing.pos, Some(HERO));
    if drift > 0 {
        game.recoil(direction, drift);
    }
}

fn come_back(game: &mut Game, throw: Throw) {
    let name = game.the_item(throw.missile);
    if game.rng.happens(RETURN_FAILS) {
        return game.say(format!("{} to return!", name.does("fail")));
    }
    if !throw.is_impaired && !game.rng.happens(RETURN_FAILS) {
        game.say(format!("{} to your hand!", name.does("return")));
        return catch(game, throw);
    }
    if game.rng.one_in(2) {
        let at = if game.can_reach_floor() { "at" } else { "beneath" };
        let lands = game.seen_or(format!("{} back to you, landing", name.does("return")), "Something lands".to_owned());
        game.say(format!("{lands} {at} your feet."));
    } else {
        game.say(game.seen_or(name.does("fly") + " back toward you, hitting", name.does("hit")) + " your arm!");
        let damage = 1 + game.rng.die(3);
        let wound = game.smite(&Blow::by_hero(HERO, Some(throw.missile), Delivery::Thrown), damage);
        game.batter(HERO, wound.damage, &Blame::killed_by(game.an_item(throw.missile).text));
    }
    game.place(throw.missile, game.hero_pos());
}

/// Back to the slot that it was thrown from.
fn catch(game: &mut Game, throw: Throw) {
    let stack = game.give(HERO, throw.missile);
    if let Some(slot) = throw.slot.filter(|&slot| game.equipped(HERO, slot).is_none()) {
        game.equip(HERO, slot, stack);
        game.hero.two_weapons = throw.two_weapons;
    }
}

fn circle(game: &mut Game, throw: Throw, direction: Direction) {
    if game.is_adrift() {
        game.recoil(direction, 1);
    }
    let (boomerang, landing) = (throw.missile, game.fly_round(direction));
    match landing.target {
        Some(HERO)
            if !game.has(HERO, Property::Fumbling) && game.rng.below(20) < game.attribute(Attribute::Dexterity) =>
        {
            game.say("You skillfully catch the boomerang.");
            game.exercise(Attribute::Dexterity);
            catch(game, throw);
        }
        Some(HERO) => _ = game.missile_strikes(boomerang, HERO, None, 10 + i32::from(game[boomerang].enchantment)),
        Some(monster) => game.missile_meets(boomerang, monster, Delivery::Thrown),
        None => {}
    }
    game.come_to_rest(boomerang, landing.pos, Some(HERO));
}
