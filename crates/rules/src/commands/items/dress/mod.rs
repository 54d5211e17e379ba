//! Putting on and taking off armour, rings, amulets and eyewear.

mod doffing;
mod donning;
mod stripping;

pub(super) use doffing::{doff, go_on_undressing, remove, take_off};
pub(super) use donning::{don, go_on_dressing, put_on, wear};
pub(super) use stripping::{give_up_stripping, go_on_stripping, take_off_several};

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Apparel {
    Armor,
    Accessory,
}

impl Apparel {
    fn of(def: &ItemDef) -> Option<Self> {
        def.worn_in().map(|slot| if Slot::ARMOR.contains(slot) { Self::Armor } else { Self::Accessory })
    }
}

/// The plain word for a weapon.
fn weapon_noun(world: &World, weapon: ItemId) -> &'static str {
    match world.def(weapon).skill() {
        Some(skill) if (Skill::ShortSword..=Skill::Saber).contains(&skill) => "sword",
        Some(Skill::Axe) => "axe",
        _ => "weapon",
    }
}

/// The weapon that has to leave the hand for a moment if a slot is to be filled or emptied.
fn weapon_in_the_way(world: &World, slot: Slot) -> Option<ItemId> {
    world.wielded(HERO).filter(|&weapon| match slot {
        Slot::Gloves | Slot::RightRing => true,
        Slot::Suit | Slot::Shirt | Slot::LeftRing => world.is_two_handed(weapon),
        _ => false,
    })
}

/// The welded weapon that keeps something out of a slot, or in it.
fn weld_barring(game: &mut Game, slot: Slot) -> Option<ItemId> {
    weapon_in_the_way(game, slot).and_then(|_| game.find_welded())
}

fn is_in_bear_trap(world: &World) -> bool {
    world[HERO].trapped > 0 && world.trap_at(world.hero_pos()).is_some_and(|trap| trap.kind == TrapKind::Bear)
}

/// Whether the action now beginning is the last of work that lasts until that turn. Speed does not shorten it.
fn is_last_action(world: &World, until: Turn) -> bool {
    let ends_the_turn = world[HERO].movement < 2 * ACTION;
    world.turn + Turn::from(ends_the_turn) >= until
}

/// What is worn over an item, and keeps hands off it.
pub(super) fn covering(world: &World, item: ItemId) -> Option<ItemId> {
    match world[item].slot() {
        Some(Slot::LeftRing | Slot::RightRing) => world.equipped(HERO, Slot::Gloves),
        _ => doffing::layers_over(world, item).next(),
    }
}
