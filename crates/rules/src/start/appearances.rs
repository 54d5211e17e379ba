//! Deals out what potions, scrolls and the rest look like in this game.

use crate::prelude::*;

pub(super) fn shuffle(world: &mut World) {
    for &kind in &world.content.tables.lookalikes {
        let others = &world.content.items[kind].may_look_like;
        let choice = world.rng.below(others.len() as i32 + 1) as usize;
        world.set_looks(kind, others.get(choice).copied().unwrap_or(kind));
    }
    for kinds in &world.content.tables.shuffles {
        let mut looks = kinds.clone();
        world.rng.shuffle(&mut looks);
        kinds.iter().copied().zip(looks).for_each(|(kind, looks)| world.set_looks(kind, looks));
    }
}
