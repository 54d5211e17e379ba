//! Fees, and goods that are used up, spoilt or lost.

use luckstone_content::{Content, ItemClass, ItemTrait};

use super::*;
use crate::items::matrix::{hand_over, use_it};

#[test]
fn a_charge_costs_a_quarter_of_a_wand_and_the_last_all_of_it() {
    let mut game = holding(1, "uncursed wand of light (0:2)");
    game.handle("z", "wand", "").must_say("Usage fee, 25 zorkmids.");
    game.handle("z", "wand", "").must_say("Usage fee, 100 zorkmids.");
    assert!(!game.handle("z", "wand", "").said("Usage fee"));
    game.handle("d", "wand", "");
    assert_eq!(game.owed(), 125);
}

#[test]
fn lighting_oil_is_taxed_and_buys_it() {
    let mut game = holding(1, "uncursed potion of oil");
    game.handle("a", "oil", "").must_say("50 zorkmids (Yendorian Fuel Tax)").must_say("You burn that");
    assert_eq!((game.owed(), game.carries("unpaid")), (300, false));
}

#[test]
fn what_is_drunk_stays_on_the_bill() {
    let mut game = holding(1, "2 uncursed potions of healing").with_purse(500);
    game.handle("q", "healing", "").type_keys("Ix").must_say("already used up").must_say("100 zorkmids").back_out();
    game.type_keys("pn").must_say("You paid for a potion of healing at a cost of 100 gold pieces.");
    assert_eq!(game.world().gold(HERO), 300);
}

#[test]
fn a_bite_of_the_stock_buys_it() {
    let mut game = shop(1).on_floor("uncursed apple");
    game.type_keys("ey").must_say("You bite that, you pay for it!");
    assert_eq!(game.owed(), 7);
}

#[test]
fn cancelled_stock_is_charged_at_its_old_price() {
    let mut game = shop(1).with_item("+3 long sword", -1, 0).carrying("uncursed wand of cancellation");
    game.handle("z", "wand", "h").must_say("You cancel that, you pay for it!");
    game.type_keys("h").must_say("(no charge)");
    assert_eq!(game.owed(), 45);
}

#[test]
fn stock_that_the_hero_breaks_or_sends_away_is_owed_for() {
    let mut game = holding(1, "potion of healing");
    game.handle("t", "healing", "h").must_say("You owe Asidonhopo 100 zorkmids for it!");
    let mut game = holding(1, "cram ration");
    game.jump_to(Pos::new(11, 4));
    let keeper = game.world().keeper_of(0).unwrap();
    game.world_mut().move_creature(keeper, Pos::new(15, 3));
    game.handle("t", "cram", "l").must_say("You owe Asidonhopo 35 zorkmids for it!");
}

#[test]
fn polymorphing_the_stock_is_not_forgiven() {
    let angered = (0..6).filter(|&seed| {
        let mut game = shop(seed).with_item("long sword", -1, 0).carrying("uncursed wand of polymorph");
        game.handle("z", "wand", "h").said("Asidonhopo gets angry!") && game.shopkeeper().is_hostile()
    });
    assert!(angered.count() >= 3);
}

#[test]
fn forcing_a_shops_box_buys_it() {
    let mut game = shop(1).on_floor("locked large box").wielding("cursed long sword");
    let price = game.world().asking_price(0, game.world().pile(game.pos()).next().unwrap());
    game.type_keys("#force\ny").must_say("You break the lock on that, you pay for it!");
    assert_eq!(game.owed(), price);
}

#[test]
fn a_smashed_box_is_paid_for_with_what_broke_inside() {
    let mut wrecks = 0;
    for seed in 0..10 {
        let mut game = shop(seed).wielding("mace").on_floor("locked large box");
        let (chest, potion) = (game.world().pile(game.pos()).next().unwrap(), game.wish("potion of healing"));
        let world = game.world_mut();
        world.contents(chest).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
        world.link(potion, Holder::Container(chest));
        let price = world.price_with_contents(chest);
        if game.type_keys("#force\ny\x1b").said("totally destroyed") {
            assert_eq!(game.owed(), price);
            wrecks += 1;
        }
    }
    assert!(wrecks > 0);
}

#[test]
fn no_kind_of_goods_can_be_used_and_not_be_owed_for() {
    for (kind, def) in Content::classic().items.iter().filter(|(_, def)| !def.is(ItemTrait::Spare)) {
        let verb = match def.class {
            ItemClass::Food => "e",
            ItemClass::Potion => "q",
            ItemClass::Scroll | ItemClass::Spellbook => "r",
            ItemClass::Wand => "z",
            ItemClass::Tool => "a",
            _ => continue,
        };
        let mut game = shop(1);
        hand_over(&mut game, kind, Sanctity::Uncursed);
        let item = game.world().lettered('Z').unwrap();
        game.world_mut()[item].claim = Claim::Unpaid { shop: 0, price: 10 };
        let heard = use_it(&mut game, verb);
        let is_owed = game.world().keeper_of(0).is_none() || game.owed() > 0 || game.shopkeeper().is_hostile();
        assert!(is_owed, "{} was free: {heard}", def.name);
    }
}
