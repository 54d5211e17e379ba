//! What a keeper will not buy, and will not forget.

use super::*;

#[test]
fn no_chandler_buys_the_candelabrum() {
    for (name, answer) in
        [("Izchak", "You'll need 7 candles to go along with it."), ("Zarnesti", "I won't stock that.")]
    {
        let mut game = shop(1).carrying("Candelabrum of Invocation");
        let (keeper, world) = (game.world().keeper_of(0).unwrap(), game.world_mut());
        (world.shop_mut(0).kind, world[keeper].name) = (ShopKind::LIGHTING_STORE, world.intern(name));
        game.handle("d", "candelabrum", "").must_say(answer).type_keys(",");
        assert!(game.carries("candelabrum") && game.owed() == 0);
    }
}

#[test]
fn a_revived_keeper_remembers_a_robbery() {
    let mut game = shop(1).carrying("wand of death").carrying("wand of undead turning");
    let (keeper, world) = (game.world().keeper_of(0).unwrap(), game.world_mut());
    world[keeper].keeper.as_mut().unwrap().robbed = 300;
    let wands: Vec<_> = world.pack(HERO).filter(|&it| world.def(it).zap.is_some()).collect();
    for kind in [ItemKind::WAND_OF_DEATH, ItemKind::WAND_OF_UNDEAD_TURNING] {
        let wand = wands.iter().copied().find(|&it| game.world()[it].kind == kind).unwrap();
        game.type_keys(&format!("z{}l", game.world()[wand].letter.unwrap())).back_out();
    }
    assert_eq!(game.shopkeeper().keeper.unwrap().robbed, 300);
}
