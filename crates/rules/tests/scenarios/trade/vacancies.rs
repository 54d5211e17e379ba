//! What the overview says of a shop whose keeper is gone.

use luckstone_content::ShopKind;
use luckstone_world::{Room, RoomKind};

use super::{FLOOR, shop};

#[test]
fn a_shop_without_its_keeper_is_untended() {
    let mut game = shop(1);
    let room = Room { entered: true, ..Room::new(FLOOR, RoomKind::Shop(ShopKind::GENERAL_STORE)) };
    game.world_mut().level.rooms.push(room);
    game.type_keys("\x0f").expect("A general store.").back_out();
    game.type_keys("\x162\n\x0f").expect("A general store.").back_out();
    let world = game.type_keys("\x161\n").world_mut();
    world.remove_creature(world.keeper_of(0).unwrap());
    world.sweep();
    game.type_keys("\x0f").expect("An untended shop.").back_out();
    game.type_keys("\x162\n\x0f").expect("An untended shop.");
}
