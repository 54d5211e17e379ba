//! Makes the item wished for, within the limits of a wish; wizard mode has next to none.

use super::wording::Wish;
use crate::prelude::*;

const MOST_GOLD: u32 = 5000;
const MOST_CANDLES: u32 = 7;
const MOST_MISSILES: u32 = 20;
const MOST_GOLD_FOR_WIZARDS: u32 = 100_000_000;
const MOST_FOR_WIZARDS: u32 = 30_000;
const EXTRA_WEIGHT_OF_BALL: u16 = 160;
const HIGHEST_ENCHANTMENT: i32 = 127;
/// What comes instead of things too great to be wished for.
const CONSOLATIONS: [(ItemKind, ItemKind); 5] = [
    (ItemKind::AMULET_OF_YENDOR, ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR),
    (ItemKind::CANDELABRUM_OF_INVOCATION, ItemKind::TALLOW_CANDLE),
    (ItemKind::BELL_OF_OPENING, ItemKind::BELL),
    (ItemKind::BOOK_OF_THE_DEAD, ItemKind::SPELLBOOK_OF_BLANK_PAPER),
    (ItemKind::MAGIC_LAMP, ItemKind::OIL_LAMP),
];

pub(super) fn grant(game: &mut Game, kind: ItemKind, wish: &Wish) -> Option<ItemId> {
    if kind == ItemKind::GOLD_PIECE {
        let most = if game.is_wizard() { MOST_GOLD_FOR_WIZARDS } else { MOST_GOLD };
        return Some(game.new_gold(wish.count.unwrap_or(1).min(most)));
    }
    let kind = permitted(game, kind)?;
    let item = game.new_item(kind);
    set_make(game, item, wish);
    set_quantity(game, item, wish.count.unwrap_or(1));
    set_enchantment(game, item, wish);
    set_sanctity(game, item, wish);
    set_contents(game, item, wish);
    set_condition(game, item, wish);
    let burns =
        !game.def(item).traits.is_disjoint(ItemTrait::Lamp | ItemTrait::Candle) || kind == ItemKind::POTION_OF_OIL;
    if burns && wish.with.contains(ItemState::Lit) {
        game.kindle(item);
    }
    set_name(game, item, wish);
    Some(item)
}

/// The more artifacts there are, the likelier a wish for another is to come to nothing; one for the prize of the
/// hero's own quest always does. One that has been made already comes as a plain item.
fn set_name(game: &mut Game, item: ItemId, wish: &Wish) {
    let artifacts = &game.world.content.artifacts;
    let Some(id) = wish.artifact.filter(|&id| artifacts[id].can_be(game[item].kind)) else {
        game[item].name = wish.name.as_ref().and_then(|name| game.intern(name));
        return;
    };
    game.hero.record.breaches[Conduct::ArtifactWishless] += 1;
    game[item].quantity = 1;
    if game.is_made(id) {
        return;
    }
    let is_own_prize = artifacts[id].is(ArtifactTrait::Quest) && game.is_for_heros_role(&artifacts[id]);
    let with_this = game.artifacts.made.len() as i32 + 1;
    if !game.is_wizard() && (is_own_prize || artifacts[id].is(ArtifactTrait::NoWish) || game.rng.below(with_this) > 1) {
        game.say("For a moment, you feel something in your hands, but it disappears!");
        game.destroy(item);
    } else {
        game.make_artifact(item, id);
    }
}

/// Only weapons and armour come in other materials, and only a wizard can choose properties.
fn set_make(game: &mut Game, item: ItemId, wish: &Wish) {
    let properties = if game.is_wizard() { wish.make.properties } else { Default::default() };
    if matches!(game.def(item).class, ItemClass::Weapon | ItemClass::Armor) && wish.artifact.is_none() {
        game.remake(item, Make { properties, ..wish.make });
    }
}

fn permitted(world: &World, kind: ItemKind) -> Option<ItemKind> {
    let consolation = CONSOLATIONS.iter().find(|&&(great, _)| great == kind).map(|&(_, instead)| instead);
    match consolation {
        _ if world.is_wizard() => Some(kind),
        None if world.content.items[kind].is(ItemTrait::NoWish) => None,
        instead => instead.or(Some(kind)),
    }
}

fn is_favoured(world: &World) -> bool {
    world.is_wizard() || world.luck() >= 0
}

fn set_quantity(game: &mut Game, item: ItemId, count: u32) {
    let def = game.def(item);
    let is_missile =
        def.class == ItemClass::Weapon && matches!(def.weapon_use(), Some(WeaponUse::Ammunition | WeaponUse::Missile));
    let is_granted = game.is_wizard()
        || count < game.rng.die(6) as u32
        || count <= MOST_CANDLES && def.is(ItemTrait::Candle)
        || count <= MOST_MISSILES && (is_missile || game[item].kind == ItemKind::ROCK);
    if is_granted && def.is(ItemTrait::Stacks) && !def.is(ItemTrait::Glob) {
        game[item].quantity = count.min(MOST_FOR_WIZARDS);
    }
}

fn set_enchantment(game: &mut Game, item: ItemId, wish: &Wish) {
    let (def, rolled) = (game.def(item), i32::from(game[item].enchantment));
    if def.class == ItemClass::Wand {
        game[item].recharges = wish.recharges;
    }
    if game[item].kind == ItemKind::WAND_OF_WISHING && !game.is_wizard() {
        game[item].recharges = 1;
        game[item].enchantment = if game.rng.one_in(10) { 0 } else { -1 };
        return;
    }
    let Some(asked) = wish.enchantment.filter(|_| def.is(ItemTrait::Charged)) else { return };
    let is_enchantable = def.is_weapon_like() || matches!(def.class, ItemClass::Armor | ItemClass::Ring);
    let granted = match asked.clamp(-HIGHEST_ENCHANTMENT, HIGHEST_ENCHANTMENT) {
        asked if game.is_wizard() => asked,
        asked if !is_enchantable => asked.min(rolled).max(if def.class == ItemClass::Wand { -1 } else { 0 }),
        asked if asked.abs() > game.rng.die(5).max(rolled) => 0,
        asked if asked > 2 && !is_favoured(game) => -asked,
        asked => asked,
    };
    game[item].enchantment = granted as i8;
}

fn set_sanctity(game: &mut Game, item: ItemId, wish: &Wish) {
    game[item].sanctity = match wish.sanctity {
        Some(asked) if is_favoured(game) => asked,
        Some(_) => Sanctity::Cursed,
        // Bad luck may have turned the enchantment round.
        None if wish
            .enchantment
            .is_some_and(|asked| asked < 0 || asked > 2 && i32::from(game[item].enchantment) == -asked) =>
        {
            Sanctity::Cursed
        }
        None => return,
    };
}

fn set_contents(game: &mut Game, item: ItemId, wish: &Wish) {
    let kind = game[item].kind;
    // A quest's guardians leave the corpses of their role.
    let kin =
        |species| game.content.roles.iter().find(|(_, role)| role.guardian == species).map(|(_, role)| role.species);
    let species = wish.species.map(|species| kin(species).filter(|_| kind == ItemKind::CORPSE).unwrap_or(species));
    // A were-creature's flesh is that of its human shape.
    let as_human = |id: SpeciesId| game.content.species[id].other_form.filter(|_| !can_be_of(game, kind, id));
    let species = species.map(|id| as_human(id).unwrap_or(id)).filter(|&species| can_be_of(game, kind, species));
    if kind == ItemKind::TIN && (wish.is_empty || wish.with.contains(ItemState::Spinach) || species.is_some()) {
        game[item].species = None;
        game[item].state = wish.with & ItemState::Spinach;
    }
    if kind == ItemKind::EGG && wish.species.is_some() || species.is_some() {
        game[item].species = species;
    }
    if kind == ItemKind::TIN && species.is_some_and(|meat| game.hero.record.census[meat].genocided) {
        game[item].species = None;
    } else if kind == ItemKind::CORPSE {
        game.start_rotting(item);
    } else if kind == ItemKind::EGG {
        game.start_hatching(item);
    }
    if wish.is_empty {
        for inside in game.contents(item).collect::<Vec<_>>() {
            game.destroy(inside);
        }
        if matches!(kind, ItemKind::BAG_OF_TRICKS | ItemKind::HORN_OF_PLENTY) {
            game[item].enchantment = 0;
        }
    }
}

fn can_be_of(world: &World, kind: ItemKind, id: SpeciesId) -> bool {
    let species = &world.content.species[id];
    let has_corpse = !species.generation.contains(Generation::NoCorpse) && (!species.is_unique() || world.is_wizard());
    let adult = species.grows_into.map_or(species, |adult| &world.content.species[adult]);
    match kind {
        ItemKind::CORPSE => has_corpse,
        ItemKind::TIN => has_corpse && species.nutrition > 0,
        ItemKind::EGG => adult.is(Trait::LaysEggs) || species.born.from_egg.is_some(),
        ItemKind::FIGURINE => !species.is_unique() && !species.is(Trait::Human),
        _ => true,
    }
}

fn set_condition(game: &mut Game, item: ItemId, wish: &Wish) {
    let (def, kind, material, can_erode) = (game.def(item), game[item].kind, game.material(item), game.can_erode(item));
    let has_lock = def.is(ItemTrait::Lockable);
    let possible = [
        (ItemState::Proofed, can_erode && is_favoured(game)),
        (ItemState::Greased, true),
        (ItemState::Poisoned, (def.made.poisoned.is_some() || def.is(ItemTrait::Poisonable)) && is_favoured(game)),
        (ItemState::Locked, has_lock),
        (ItemState::BrokenLock, has_lock),
        (ItemState::Trapped, (has_lock || kind == ItemKind::TIN) && game.is_wizard()),
        (ItemState::Diluted, def.class == ItemClass::Potion && kind != ItemKind::POTION_OF_WATER),
        (ItemState::Historic, kind == ItemKind::STATUE),
    ];
    let possible: EnumSet<_> = possible.into_iter().filter(|&(_, can_be)| can_be).map(|(state, _)| state).collect();
    game[item].state = (game[item].state - wish.without) | (wish.with & possible);
    if can_erode && (material.rusts() || material.burns()) {
        game[item].rust = wish.rust;
    }
    if can_erode && (material.corrodes() || material.rots()) {
        game[item].corrosion = wish.corrosion;
    }
    if let Some(bulk) = wish.bulk.filter(|_| def.is(ItemTrait::Glob)) {
        game[item].extra_weight = bulk;
    }
    if wish.is_very && kind == ItemKind::HEAVY_IRON_BALL {
        game[item].extra_weight = EXTRA_WEIGHT_OF_BALL;
    }
    if let Some(wetness) = wish.wetness.clone().filter(|_| def.tool == Some(Tool::Towel)) {
        game[item].enchantment = game.rng.between(wetness) as i8;
    }
    // Poisoned food is as old as can be.
    if wish.with.contains(ItemState::Poisoned) && def.class == ItemClass::Food {
        game[item].made = 1;
    }
    if wish.is_partly_eaten && def.class == ItemClass::Food {
        game[item].eaten = (game.nutrition_of(item) / 2) as u16;
    }
}
