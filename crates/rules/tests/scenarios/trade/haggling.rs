//! What a keeper offers, refuses and charges in the less usual cases.

use luckstone_content::{ItemKind, ShopKind};
use luckstone_world::*;

use super::{holding, shop};

#[test]
fn izchak_will_not_take_the_candelabrum_and_nor_will_his_rivals() {
    let mut game = shop(1).carrying("Candelabrum of Invocation");
    game.world_mut().shop_mut(0).kind = ShopKind::LIGHTING_STORE;
    game.handle("d", "candelabrum", "").must_say("I won't stock that.").type_keys(",");
    let world = game.world_mut();
    let (keeper, name) = (world.keeper_of(0).unwrap(), world.intern("Izchak"));
    world[keeper].name = name;
    game.handle("d", "candelabrum", "").must_say("I'd hang onto that").must_say("You'll need 7 candles");
}

#[test]
fn an_angry_keeper_does_not_confiscate_what_the_shop_has_no_use_for() {
    let mut game = shop(1).carrying("rock");
    let world = game.world_mut();
    let keeper = world.keeper_of(0).unwrap();
    (world[keeper].attitude, world[keeper].mind.frozen) = (Attitude::Hostile, 50);
    game.handle("d", "rock", "").must_say("seems uninterested");
    assert!(game.shopkeeper().is_inert());
    assert!(game.world().pile(game.pos()).all(|item| game.world()[item].claim == Claim::NoCharge));
}

#[test]
fn an_offer_for_what_is_in_a_bag_counts_the_items() {
    let mut game = shop(1).carrying("empty sack").carrying("tallow candle");
    let (bag, candle) = (game.carried("bag").unwrap(), game.carried("candle").unwrap());
    let world = game.world_mut();
    world.shop_mut(0).kind = ShopKind::LIGHTING_STORE;
    world.link(candle, Holder::Container(bag));
    game.handle("d", "bag", "").must_say("for your item in your bag.  Sell it?");
    game.type_keys("y").must_say("You sold a bag");
}

#[test]
fn unpaid_glass_is_cheaper_once_it_is_known() {
    let mut game = shop(1).carrying("blessed scroll of identify").on_floor("worthless piece of red glass");
    let before = game.type_keys(",").owed();
    let (gem, world) = (game.carried("gem").unwrap(), game.world_mut());
    let others: Vec<_> = world.pack(HERO).filter(|&item| item != gem).collect();
    for item in others {
        let kind = world[item].kind;
        world.learn_kind(kind);
        world[item].known = enumset::EnumSet::all();
    }
    game.handle("r", "scroll", "").back_out();
    assert!(game.world().knows_kind(ItemKind::WORTHLESS_PIECE_OF_RED_GLASS) && before > 100 && game.owed() == 5);
}

#[test]
fn a_book_that_teaches_nothing_costs_no_fee() {
    let mut game = holding(1, "blessed spellbook of light");
    let first = game.handle("r", "spellbook", "").world().shop(0).account.debt;
    game.handle("r", "spellbook", "").must_say("quite well already");
    assert!(first > 0 && game.world().shop(0).account.debt == first);
}

#[test]
fn a_keeper_who_cannot_be_seen_cannot_be_paid() {
    let mut game = holding(1, "axe").with_purse(100).wearing("uncursed blindfold");
    assert!(game.type_keys("p").must_say("You can't see...").owed() > 0);
}
