//! Prices, the bill, paying and selling.

use super::*;

#[test]
fn goods_are_priced_on_the_floor_and_in_the_pack_until_paid_for() {
    let mut game = shop(1).with_purse(200).on_floor("2 cram rations");
    game.type_keys(":").must_say("2 cram rations (for sale, 70 zorkmids)");
    game.type_keys("#chat\n").must_say("price 35 zorkmids each");
    game.type_keys(",").must_say("only 35 zorkmids per cram ration").must_say("(unpaid, 70 zorkmids)");
    game.type_keys("py").must_say("You bought 2 cram rations for 70 gold pieces.").must_say("Thank you for shopping");
    assert_eq!((game.world().gold(HERO), game.carries("unpaid")), (130, false));
}

#[test]
fn unpaid_goods_do_not_merge_with_the_heros_own_and_can_be_put_back_in_part() {
    let mut game = holding(1, "3 uncursed cram rations").carrying("uncursed cram ration");
    assert!(game.carries("3 cram rations (unpaid, 105") && game.carries("a cram ration"));
    game.handle("d2", "unpaid", "");
    assert_eq!(game.owed(), 35);
}

#[test]
fn an_itemized_bill_is_paid_line_by_line() {
    let mut game = holding(1, "cram ration").with_purse(500).on_floor("+2 long sword");
    game.type_keys(",");
    game.type_keys("Iu").must_say("Total:").must_say("70 zorkmids").back_out();
    game.type_keys("pyny").must_say("Itemized billing?");
    assert_eq!((game.world().gold(HERO), game.owed()), (465, 35));
    assert!(game.carries("cram ration (unpaid"));
}

#[test]
fn what_the_hero_will_not_sell_stays_free_to_take() {
    let mut game = shop(1).carrying("+0 plate mail");
    game.handle("d", "plate mail", "n").must_say("offers 300 gold pieces for your plate mail.  Sell it?");
    game.type_keys(":").must_say("(no charge)").type_keys(",");
    assert_eq!((game.owed(), game.carries("plate mail")), (0, true));
}

#[test]
fn a_keeper_who_runs_out_of_gold_offers_credit() {
    let mut game = shop(1).carrying("+0 gray dragon scale mail").carrying("+0 red dragon scale mail");
    game.handle("d", "gray", "y").type_keys("h").handle("d", "red dragon", "y").must_say("offers only 400 gold pieces");
    game = game.carrying("+0 plate mail");
    game.handle("d", "plate mail", "y").must_say("Will you accept 270 zorkmids in credit");
    game.type_keys("$").must_say("You have 270 zorkmids credit at Asidonhopo's general store.");
}

#[test]
fn gold_taken_back_from_the_floor_comes_out_of_credit_and_then_is_owed() {
    let mut game = shop(1).on_floor("30 gold pieces").with_purse(100);
    game.type_keys("d$").must_say("You have established 100 zorkmids credit.");
    game.type_keys(",").must_say("Your credit is erased.").must_say("You owe Asidonhopo 30 zorkmids.");
    game.type_keys("p").must_say("you picked up in the store");
    assert_eq!((game.world().gold(HERO), game.owed()), (100, 0));
}

#[test]
fn goods_in_the_heros_bag_are_still_owed_for() {
    let mut game = holding(1, "cram ration").carrying("uncursed sack");
    let ration = game.letter("cram");
    game.handle("a", "bag", &format!("s{ration}"));
    assert!(game.carries("(contents, 35 zorkmids)"));
    game.handle("d", "bag", "n").type_keys(":").must_say("(contents, 35 zorkmids)");
    assert_eq!(game.owed(), 0);
}

#[test]
fn glass_is_sold_as_a_gem_and_neither_is_bought_as_one() {
    let mut game = shop(1).on_floor("worthless piece of green glass").carrying("emerald");
    game.type_keys(",");
    assert!([2500, 300].contains(&game.owed()), "{}", game.owed());
    let emerald = game.world().find_held(Holder::Pack(HERO), ItemKind::EMERALD).unwrap();
    assert!((1..=4).contains(&game.world().offer_for(0, emerald)));
}

#[test]
fn hunger_and_artifacts_cost_more() {
    let mut game = shop(1).on_floor("cram ration");
    game.world_mut().hero.nutrition = 100;
    game.type_keys("s,");
    assert_eq!(game.owed(), 70);
    assert_eq!(holding(1, "+0 Sting").owed(), 3200);
}

#[test]
fn autopickup_leaves_the_stock_alone() {
    let mut game = shop(1).with_item("30 gold pieces", -1, 0);
    game.type_keys("@h");
    assert_eq!(game.world().gold(HERO), 0);
}

#[test]
fn the_bill_is_itemized_in_the_order_of_taking() {
    let mut game = holding(1, "apple").with_purse(500);
    let apple = game.carried("apple").unwrap();
    game = game.on_floor("carrot");
    game.type_keys(",");
    game.world_mut()[apple].letter = Some('z');
    game.type_keys("py").must_say("An apple for");
}

#[test]
fn a_deaf_customer_is_thanked_with_a_nod() {
    let mut game = holding(1, "apple").with_purse(500);
    game.world_mut()[HERO].properties.intrinsic |= luckstone_content::Property::Deaf;
    game.world_mut().recount_properties(HERO);
    game.type_keys("py").must_say("nods appreciatively at you for shopping in his general store!");
}
