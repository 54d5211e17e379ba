//! What is noted for the player after each command.

use crate::prelude::*;

pub(super) fn take_notes(world: &mut World) {
    let in_sight: Vec<_> = world.littered().iter().filter(|&pos| world.sees(pos) || pos == world.hero_pos()).collect();
    for pos in in_sight {
        let top = world.pile(pos).next();
        for item in world.pile(pos).flat_map(|item| world.with_contents(item)).collect::<Vec<_>>() {
            let is_looked_over = world[item].known.contains(Known::Appearance);
            if is_looked_over || top == Some(item) {
                note_if_corpse(world, item);
            }
            if let Some(shop) = world.vendor_of(item).filter(|&shop| is_looked_over && world.is_visiting(shop)) {
                world.note_asking_price(shop, item);
            }
        }
    }
    world.pack(HERO).collect::<Vec<_>>().into_iter().for_each(|item| note_if_corpse(world, item));
}

fn note_if_corpse(world: &mut World, item: ItemId) {
    if world[item].kind == ItemKind::CORPSE {
        world.note_corpse(item, world.turn);
    }
}
