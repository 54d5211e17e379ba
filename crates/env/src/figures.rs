//! The short arrays of numbers: `blstats`, `misc`, `internal` and `program_state`.

use std::cell::Cell;

use luckstone_content::{Attribute, Id};
use luckstone_tty::{Status, Tty};
use luckstone_world::{Terrain, World};

use crate::arrays::put;

#[inline]
pub(crate) fn write_blstats(array: &[Cell<u8>], world: &World, status: &Status) {
    let (pos, level) = (world.hero_pos(), world.level.id);
    let attribute = |attribute| i64::from(status.attributes[attribute]);
    let figures: [i64; 27] = [
        i64::from(pos.x - 1).max(0),
        pos.y.into(),
        status.strength_rating.into(),
        attribute(Attribute::Strength),
        attribute(Attribute::Dexterity),
        attribute(Attribute::Constitution),
        attribute(Attribute::Intelligence),
        attribute(Attribute::Wisdom),
        attribute(Attribute::Charisma),
        status.score as i64,
        status.hp.into(),
        status.max_hp.into(),
        status.depth.into(),
        status.gold.into(),
        status.energy.into(),
        status.max_energy.into(),
        status.armor_class.into(),
        status.hit_dice.unwrap_or(0).into(),
        status.level.into(),
        status.experience as i64,
        status.turn.into(),
        status.hunger as i64,
        status.encumbrance as i64,
        level.branch.index() as i64,
        level.number.into(),
        status.conditions.into(),
        status.alignment.sign().into(),
    ];
    if let Some(array) = array.get(..size_of_val(&figures)) {
        figures.iter().enumerate().for_each(|(index, figure)| put(array, index, figure.to_ne_bytes()));
    }
}

#[inline]
pub(crate) fn write_misc(array: &[Cell<u8>], tty: &Tty) {
    write_all(array, waiting_flags(tty));
}

pub(crate) fn write_internal(array: &[Cell<u8>], world: Option<&World>, tty: &Tty) {
    let [for_key, for_line, for_reader] = waiting_flags(tty);
    let [deepest, on_stairs_down, nutrition, points] = world.map_or([0; 4], |world| {
        let (hero, on_stairs_down) = (&world.hero, world.terrain(world.hero_pos()) == Terrain::StairsDown);
        [hero.record.deepest, on_stairs_down.into(), hero.nutrition, hero.record.points.try_into().unwrap_or(i32::MAX)]
    });
    write_all(array, [deepest, for_key, for_line, for_reader, on_stairs_down, 0, 0, nutrition, points]);
}

/// `has_begun` once the greeting has been read.
pub(crate) fn write_program_state(array: &[Cell<u8>], world: Option<&World>, has_begun: bool) {
    let is_over = world.is_some_and(World::is_over);
    write_all(array, [is_over, false, false, has_begun, false, world.is_some() && !is_over].map(i32::from));
}

#[inline]
fn waiting_flags(tty: &Tty) -> [i32; 3] {
    let waiting = tty.waiting();
    [waiting.for_key, waiting.for_line, waiting.for_reader].map(i32::from)
}

#[inline]
fn write_all<const N: usize>(array: &[Cell<u8>], figures: [i32; N]) {
    figures.iter().enumerate().for_each(|(index, figure)| put(array, index, figure.to_ne_bytes()));
}
