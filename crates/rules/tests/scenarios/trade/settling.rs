//! Talking to a keeper, falling short of a bill, making peace, and dying in debt.

use luckstone_content::ItemKind;
use luckstone_world::*;

use super::{OUTSIDE, holding, shop};
use crate::scenario::Scenario;

/// The keeper is angry, and stays put.
fn angered(mut game: Scenario) -> Scenario {
    let world = game.world_mut();
    let keeper = world.keeper_of(0).unwrap();
    (world[keeper].attitude, world[keeper].movement) = (Attitude::Hostile, -100);
    game
}

#[test]
fn a_keeper_talks_of_the_bill_the_debt_or_the_credit() {
    holding(1, "axe").type_keys("l#chat\nl").must_say("your bill comes to");
    for (credit, debt, topic) in [(0, 7, "7 zorkmids."), (9, 0, "9 zorkmids of credit"), (0, 0, "shoplifters")] {
        let mut game = shop(1);
        let account = &mut game.world_mut().shop_mut(0).account;
        (account.credit, account.debt) = (credit, debt);
        game.type_keys("l#chat\nl").must_say(topic);
    }
}

#[test]
fn a_pile_is_priced_on_a_page() {
    shop(1)
        .on_floor("+0 axe")
        .on_floor("pear")
        .type_keys("#chat\n")
        .must_say("Fine goods for sale:")
        .must_say("zorkmids");
}

#[test]
fn a_thousand_gold_pieces_are_offered_to_a_keeper_who_was_not_robbed() {
    angered(shop(1).with_purse(999)).type_keys("p").must_say("don't have enough to interest");
    let mut game = angered(shop(1).with_purse(1001));
    assert_eq!(game.type_keys("p").must_say("You try to appease").world().gold(HERO), 1);
    assert_eq!(game.shopkeeper().is_hostile(), game.said("as angry as ever"));
}

#[test]
fn a_short_purse_buys_what_it_can() {
    holding(1, "+0 axe").type_keys("p").must_say("You have no money or credit.");
    holding(1, "+0 axe").with_purse(1).type_keys("p").must_say("don't have enough money to buy the item");
    let mut game = holding(1, "+0 axe").with_purse(20).on_floor("+0 katana");
    game.type_keys(",pn").must_say("You bought an axe").must_say("don't have gold enough to pay for the");
    assert!(!game.said("Thank you") && game.world().gold(HERO) == 12);
}

#[test]
fn credit_and_dropped_gold_go_to_a_debt() {
    let mut game = shop(1).with_purse(30);
    game.world_mut().shop_mut(0).account.debt = 50;
    game.type_keys("p").must_say("But you don't have enough gold.");
    assert_eq!(game.type_keys("d10$").must_say("partially paid off").owed(), 40);
    game.world_mut().shop_mut(0).account.credit = 25;
    assert_eq!(game.type_keys("p").must_say("partially offset by your credit").world().gold(HERO), 5);
}

#[test]
fn an_angry_keeper_takes_what_is_dropped() {
    let mut game = angered(shop(1).carrying("axe"));
    game.handle("d", "axe", "").must_say("Thank you, scum!");
    assert!(game.world().pile(game.pos()).all(|axe| game.world().vendor_of(axe).is_some()));
}

#[test]
fn breaking_stock_from_outside_is_theft() {
    let mut game = shop(1).on_floor("potion of booze").carrying("uncursed wand of striking");
    let world = game.world_mut();
    let keeper = world.keeper_of(0).unwrap();
    world.move_creature(keeper, world[keeper].pos.offset(0, -1));
    world[keeper].mind.frozen = 50;
    game.jump_to(OUTSIDE).handle("z", "wand", "h");
    assert!(game.shopkeeper().is_hostile() && game.shopkeeper().keeper.is_some_and(|books| books.robbed > 0));
}

#[test]
fn a_keeper_catches_a_pick_that_is_thrown_in() {
    let mut game = shop(1);
    game.jump_to(OUTSIDE).wish("uncursed pick-axe");
    let world = game.world_mut();
    let keeper = world.keeper_of(0).unwrap();
    world.move_creature(keeper, super::POST.offset(0, -1));
    world.refresh_view();
    game.handle("t", "pick-axe", "h").must_say("nimbly catches");
    assert!(game.world().find_held(Holder::Pack(keeper), ItemKind::PICK_AXE).is_some());
}

#[test]
fn a_keeper_takes_all_from_a_debtor_who_dies_in_the_shop() {
    let mut game = holding(1, "axe").with_purse(50).carrying("uncursed wand of death");
    game.handle("z", "wand", ".y").must_say("comes and takes all your possessions.");
    assert_eq!(game.world().gold(HERO), 0);
}
