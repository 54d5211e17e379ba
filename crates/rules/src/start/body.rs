//! A new hero's attributes, hit points, energy and inborn properties.

use crate::prelude::*;

const ATTRIBUTE_POINTS: i32 = 75;
/// How often each attribute is then shifted, and by how much.
const QUIRK: Chance = Chance::one_in(20);
const QUIRK_SHIFT: std::ops::RangeInclusive<i32> = -2..=4;
const LEAST_SCORE: i32 = 3;

/// The hero must already carry the kit, since no one starts out burdened.
pub(super) fn build(world: &mut World) {
    let (role, race) = (world.role(), world.race());
    let hit_points = (world.rng.roll(role.hit_points.start) + world.rng.roll(race.hit_points.start)).max(1);
    (world[HERO].hp, world[HERO].max_hp) = (hit_points, hit_points);
    let energy = (world.rng.roll(role.energy.start) + world.rng.roll(race.energy.start)).max(1);
    (world.hero.energy, world.hero.max_energy) = (energy, energy);

    let inborn = role.gains.iter().chain(&race.gains).filter(|gain| gain.level <= 1);
    world[HERO].properties.from_experience = inborn.map(|gain| gain.property).collect();
    world.recount_properties(HERO);

    deal_attributes(world);
    for attribute in [Attribute::Strength, Attribute::Constitution] {
        while world.encumbrance() > Encumbrance::Unencumbered && can_rise(world, attribute) {
            world.hero.attributes.base[attribute] += 1;
        }
    }
    world.hero.attributes.peak = world.hero.attributes.base;
}

fn deal_attributes(world: &mut World) {
    let role = world.role();
    world.hero.attributes.base = role.attributes.map(|_, score| score.into());
    for _ in world.hero.attributes.base.values().sum()..ATTRIBUTE_POINTS {
        let odds =
            role.attribute_weights.map(|attribute, weight| if can_rise(world, attribute) { weight.max(0) } else { 0 });
        if let Some(attribute) = world.rng.weighted(odds.iter().map(|(attribute, &weight)| (attribute, weight.into())))
        {
            world.hero.attributes.base[attribute] += 1;
        }
    }
    for (attribute, &limit) in &world.race().attribute_limits {
        if world.rng.happens(QUIRK) {
            let shifted = world.hero.attributes.base[attribute] + world.rng.between(QUIRK_SHIFT);
            world.hero.attributes.base[attribute] = shifted.min(limit.into()).max(LEAST_SCORE);
        }
    }
}

fn can_rise(world: &World, attribute: Attribute) -> bool {
    world.hero.attributes.base[attribute] < world.race().attribute_limits[attribute].into()
}
