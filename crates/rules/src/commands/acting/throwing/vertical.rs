//! Throwing at the floor, and throwing at the ceiling, from which things come back.

use crate::effects::combat::{Blow, Delivery};
use crate::prelude::*;

const REACHES_CEILING: Chance = Chance::new(4, 5);
const SMEAR: Dice = Dice::new(1, 25);

pub(super) fn hit_floor(game: &mut Game, missile: ItemId) {
    let here = game.hero_pos();
    match game.terrain(here) {
        Terrain::Altar(_) if !game.is_fragile(missile) => return game.set_down(missile),
        terrain if terrain.is_liquid() || terrain.is_air() => {}
        _ if game.def(missile).class == ItemClass::Coin => {
            game.say(format!("The gold hits the {}.", game.surface_name(here)))
        }
        _ => game.say(format!(
            "{} {} the {}.",
            game.full_name(missile),
            game.the_item(missile).verb("hit"),
            game.surface_name(here)
        )),
    }
    game.come_to_rest(missile, here, Some(HERO));
}

pub(super) fn toss_up(game: &mut Game, missile: ItemId) {
    let (name, here) = (game.full_name(missile), game.hero_pos());
    if game.def(missile).class == ItemClass::Coin {
        game.say_of_body("The gold hits the ceiling, then falls back on top of your {head}.");
        if let Some(helm) = game.equipped(HERO, Slot::Helm) {
            game.say(format!("Fortunately, you are wearing {}!", an(armor_noun(game, helm))));
        }
        game.place(missile, here);
        return;
    }
    let reaches = game.has_ceiling() && !game.hero.is_underwater && game.rng.happens(REACHES_CEILING);
    if reaches && game.gives_way(missile) {
        game.say(format!("{name} hits the ceiling."));
        return game.smash_by(missile, here, Some(HERO));
    }
    let ascent = match reaches {
        _ if game.hero.is_underwater => "almost hits the water above",
        _ if !game.has_ceiling() => "flies up into the sky",
        true => "hits the ceiling",
        false => "almost hits the ceiling",
    };
    game.say(format!("{name} {ascent}, then falls back on top of your {}.", game.embodied("{head}")));
    if game.def(missile).class == ItemClass::Potion {
        game.splash(missile, HERO, HERO);
    } else if game.gives_way(missile) {
        break_on_head(game, missile);
    } else {
        fall_on_head(game, missile);
    }
}

fn break_on_head(game: &mut Game, missile: ItemId) {
    let (item, here) = (game[missile], game.hero_pos());
    game.smash_by(missile, here, Some(HERO));
    let petrifies = item.species.is_some_and(|layer| game.content.species[layer].is(Trait::PetrifiesOnTouch));
    if petrifies && !game.has(HERO, Property::StoningResistance) {
        if let Some(helm) = game.equipped(HERO, Slot::Helm) {
            game.say(format!("Your {} fails to protect you.", armor_noun(game, helm)));
        }
        return game.petrify_by("elementary physics");
    }
    if matches!(item.kind, ItemKind::EGG | ItemKind::CREAM_PIE | ItemKind::BLINDING_VENOM) {
        game.say_of_body("You've got it all over your {face}!");
    }
    if matches!(item.kind, ItemKind::CREAM_PIE | ItemKind::BLINDING_VENOM) && game.equipped(HERO, Slot::Eyes).is_none()
    {
        if item.kind == ItemKind::BLINDING_VENOM && !game.is_blind(HERO) {
            game.say("It blinds you!");
        }
        game.smear_face(SMEAR);
    }
}

fn fall_on_head(game: &mut Game, missile: ItemId) {
    let dice = game.weapon_damage(missile, HERO);
    let wound = game.smite(&Blow::by_hero(HERO, Some(missile), Delivery::Thrown), dice);
    let helm = game.equipped(HERO, Slot::Helm);
    let is_hard = helm.is_some_and(|helm| game.material(helm).is_metallic());
    let damage = match wound.damage {
        _ if is_hard => 1,
        0 => game.damage_by_weight(missile),
        damage => damage,
    } + game.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE);
    match helm {
        Some(_) if is_hard && damage < game[HERO].hp && !wound.told => {
            game.say("Fortunately, you are wearing a hard helmet.")
        }
        Some(helm) if !is_hard && !game.is_petrifying(missile) => {
            game.say(format!("Your {} does not protect you.", armor_noun(game, helm)));
        }
        None if game.is_petrifying(missile) => game.petrify_by("elementary physics"),
        Some(_) | None => {}
    }
    hit_floor(game, missile);
    game.batter(HERO, damage, &Blame::killed_by("a falling object"));
}
