//! What a game was worth.

use crate::prelude::*;

const PER_LEVEL: u64 = 50;
/// Each of the ten levels below this depth earns a bonus.
const GREAT_DEPTH: u64 = 20;
const PER_GREAT_LEVEL: u64 = 1000;

/// The points of a game that has ended, or of one that ended now by quitting.
pub fn final_score(world: &World) -> u64 {
    let record = &world.hero.record;
    let fate = world.ending.as_ref().map_or(Fate::Quit, |ending| ending.fate);
    let profit = wealth(world).saturating_sub(record.starting_gold.into());
    let tax = if fate.is_death() { profit / 10 } else { 0 };
    let deepest = record.deepest.max(1) as u64;
    let for_depth = PER_LEVEL * (deepest - 1) + PER_GREAT_LEVEL * deepest.saturating_sub(GREAT_DEPTH).min(10);
    let earned = record.points + profit - tax + for_depth;
    match fate {
        Fate::Ascended => earned + reward_for_loyalty(world, earned) + brought_out(world),
        Fate::Escaped => earned + brought_out(world),
        _ => earned,
    }
}

/// Nothing for an ascension under another god than the first, and half for one who needs a helm to be back with him.
fn reward_for_loyalty(world: &World, earned: u64) -> u64 {
    match world.first_alignment() {
        first if first != world.hero.alignment => 0,
        first if first != world.own_alignment() => earned / 2,
        _ => earned,
    }
}

/// Gold in the purse and in bags.
pub(super) fn wealth(world: &World) -> u64 {
    let gold = belongings(world).into_iter().filter(|&item| world.def(item).class == ItemClass::Coin);
    gold.map(|gold| u64::from(world[gold].quantity)).sum()
}

/// All that the hero carries, however deep in bags.
pub(super) fn belongings(world: &World) -> Vec<ItemId> {
    world.pack(HERO).flat_map(|item| world.with_contents(item)).collect()
}

/// Gems and amulets, with what each stack would fetch.
pub(super) fn valuables(world: &World) -> impl Iterator<Item = (ItemId, u64)> {
    let is_valuable = |def: &ItemDef| {
        def.class == ItemClass::Amulet || def.class == ItemClass::Gem && def.material != Material::Mineral
    };
    let is_plain = move |&item: &ItemId| is_valuable(world.def(item)) && world[item].artifact.is_none();
    let items = belongings(world).into_iter().filter(is_plain);
    items.map(|item| (item, u64::from(world[item].quantity) * u64::from(world.def(item).cost)))
}

/// Artifacts and the means of invocation, with what each would fetch and the points that it earns.
pub(super) fn treasures(world: &World) -> impl Iterator<Item = (String, u64, u64)> {
    belongings(world).into_iter().filter_map(|item| {
        let def = world.def(item);
        let is_ritual = def.is(ItemTrait::Unique) && def.class != ItemClass::Amulet;
        let artifact = world.artifact(item).map(|artifact| (artifact.name.clone(), u64::from(artifact.cost)));
        let (name, worth) = artifact.or(is_ritual.then(|| (format!("The {}", def.name), def.cost.into())))?;
        Some((name, worth, worth * 5 / 2))
    })
}

/// The pets that leave the dungeon with the hero.
pub(super) fn companions(world: &World) -> impl Iterator<Item = Actor> {
    world.monsters().filter(|&pet| world[pet].is_tame() && world[pet].pos.is_beside(world.hero_pos()))
}

fn brought_out(world: &World) -> u64 {
    let goods = valuables(world).map(|(_, worth)| worth).chain(treasures(world).map(|(_, _, points)| points));
    goods.chain(companions(world).map(|pet| world[pet].hp as u64)).sum()
}
