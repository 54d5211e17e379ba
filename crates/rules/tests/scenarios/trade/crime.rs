//! Robbery, vandalism, and making amends.

use luckstone_content::{Content, MonsterClass, Pack};

use super::*;

fn kops(game: &Scenario) -> usize {
    game.world().monsters().filter(|&it| game.world().species(it).class == MonsterClass::Kop).count()
}

#[test]
fn paying_off_a_robbed_keeper_sends_the_kops_away() {
    let mut game = holding(1, "cram ration").with_purse(100);
    let record = game.world().hero.piety.record;
    game.jump_to(FAR_OUTSIDE).must_say("You stole 35 zorkmids").must_say("The Keystone Kops are after you!");
    assert!(kops(&game) >= 3 && game.shopkeeper().is_hostile() && !game.carries("unpaid"));
    assert_eq!(game.world().hero.piety.record, record - 1);
    let (keeper, beside) = (game.world().keeper_of(0).unwrap(), Pos::new(20, 5));
    game.world().monster_at(beside).into_iter().for_each(|kop| game.world_mut().remove_creature(kop));
    game.world_mut().move_creature(keeper, beside);
    game.type_keys("p").must_say("you compensate Asidonhopo");
    assert_eq!((kops(&game), game.world().gold(HERO), game.shopkeeper().is_hostile()), (0, 65, false));
    assert!(FLOOR.contains(game.shopkeeper().pos));
}

#[test]
fn credit_covers_what_is_carried_out() {
    let mut game = holding(1, "cram ration").with_purse(50);
    game.type_keys("d$")
        .jump_to(FAR_OUTSIDE)
        .must_say("Your credit of 50 zorkmids is used to cover your shopping bill.");
    assert_eq!((kops(&game), game.shopkeeper().is_hostile()), (0, false));
}

#[test]
fn the_doorway_brings_a_warning_and_the_next_step_the_kops() {
    let mut game = holding(1, "cram ration");
    game.jump_to(DOOR).must_say("Please pay before leaving.");
    game.type_keys("l").must_say("The Keystone Kops appear!");
}

#[test]
fn a_debtor_who_digs_down_loses_the_pack() {
    let mut game = holding(1, "cram ration").carrying("uncursed wand of digging");
    game.handle("z", "wand", ">").must_say("grabs your backpack!");
    assert!(game.world().depth() > 1 && !game.carries("cram") && game.carries("long sword"));
}

#[test]
fn a_robbed_keeper_follows_to_another_level_and_goes_home_when_paid() {
    let mut game = holding(1, "cram ration").with_purse(100);
    game.jump_to(Pos::new(14, 4));
    let keeper = game.world().keeper_of(0).unwrap();
    game.world_mut().move_creature(keeper, POST);
    game.type_keys("\x162\n").type_keys("p").must_say("Satisfied, Asidonhopo suddenly disappears!");
    game.type_keys("\x161\n");
    assert!(FLOOR.contains(game.shopkeeper().pos) && !game.shopkeeper().is_hostile());
}

#[test]
fn a_hole_in_the_wall_is_paid_for_and_mended() {
    let (mut game, wall) = (shop(1).with_purse(500).carrying("uncursed wand of digging"), Pos::new(13, 2));
    game.handle("z", "wand", "ky").must_say("You did 200 zorkmids worth of damage!").must_say("Mollified");
    assert!(game.world().terrain(wall).is_walkable());
    game.type_keys("sssssss").must_say("a section of wall closes up!");
    assert_eq!((game.world().gold(HERO), game.world().terrain(wall).is_solid()), (300, true));
}

#[test]
fn a_vandal_who_cannot_pay_is_hunted() {
    let mut game = shop(1).carrying("uncursed wand of digging");
    game.handle("z", "wand", "k").must_say("How dare you dig into my shop?");
    assert!(game.shopkeeper().keeper.unwrap().is_pursuing);
}

#[test]
fn an_angry_keeper_charges_a_third_more_and_a_dead_one_nothing() {
    let mut game = holding(1, "cram ration");
    let keeper = game.world().keeper_of(0).unwrap();
    game.world_mut()[keeper].attitude = Attitude::Hostile;
    assert_eq!(game.owed(), 47);
    game.world_mut()[keeper].hp = 1;
    while game.world().is_present(keeper) {
        game.type_keys(if game.world().monster_at(game.pos() + Direction::East).is_some() { "Fl" } else { "s" });
        assert!(game.world().turn < 100);
    }
    assert!(game.carries("cram") && !game.carries("unpaid"));
    game.jump_to(FAR_OUTSIDE).jump_to(DOOR).must_say("This shop is deserted.");
}

#[test]
fn the_keeper_inherits_from_a_customer_who_dies() {
    let mut game = shop(1).carrying("uncursed wand of death");
    game.handle("z", "wand", ".y").must_say("Asidonhopo gratefully inherits all your possessions.");
}

#[test]
fn a_keeper_calmed_by_music_follows_and_asks_for_the_money() {
    let mut game = holding(1, "cram ration").with_purse(100).carrying("uncursed magic harp (0:90)");
    game.type_keys("#levelchange\n30\n").jump_to(FAR_OUTSIDE);
    let keeper = game.world().keeper_of(0).unwrap();
    let others: Vec<_> = game.world().monsters().filter(|&it| it != keeper).collect();
    others.into_iter().for_each(|kop| game.world_mut().remove_creature(kop));
    let is_calmed = (0..60).any(|_| !game.handle("a", "harp", "y").shopkeeper().is_hostile());
    assert!(is_calmed, "{}", game.messages());
    let is_dunned =
        game.said("forget to pay") || (0..30).any(|_| game.type_keys("s").said("Didn't you forget to pay?"));
    assert!(is_dunned && !game.shopkeeper().is_hostile());
    game.type_keys("p").must_say("You give Asidonhopo the 35 gold pieces he asked for.");
    assert!(FLOOR.contains(game.shopkeeper().pos));
}

#[test]
fn the_keeper_names_what_was_done_to_the_door() {
    for (wand, deed) in [("fire", "burn away"), ("cold", "shatter"), ("striking", "destroy")] {
        let mut game = shop(1).carrying(&format!("uncursed wand of {wand}"));
        game.jump_to(Pos::new(19, 4));
        let keeper = game.world().keeper_of(0).unwrap();
        game.world_mut().move_creature(keeper, Pos::new(11, 3));
        let door = Door { state: DoorState::Closed, trapped: false, in_horizontal_wall: false };
        game.world_mut().put_terrain(DOOR, Terrain::Door(door));
        game.handle("z", "wand", "h").must_say(&format!("{deed} my door?"));
    }
}

#[test]
fn stock_burnt_where_it_lies_is_on_the_used_up_list() {
    let mut game = shop(1).with_item("30 scrolls of light", -1, 0).carrying("uncursed wand of fire");
    game.handle("z", "wand", "h").must_say("will cost you");
    assert!(game.world().shop(0).account.debt == 0 && game.owed() > 0);
    game.type_keys("Ix").must_say("scrolls");
}

#[test]
fn a_pack_sets_a_shops_prices_and_police() {
    let shops = r#"
        [shop."general store"]
        price_percent = 200
        police.name = "The bailiffs"
        police.ranks = [{ species = "jackal", one_per = 100, extra = 2 }]"#;
    let files = [("pack.toml", "name = \"dear\"\nfiles = [\"shops.toml\"]"), ("shops.toml", shops)];
    let content = Content::with_packs(&[Pack::from_files("dear", &files).unwrap()]).unwrap();
    let mut game = shop(1).on_floor("cram ration");
    game.world_mut().reattach(Box::leak(Box::new(content)));
    game.type_keys(",").must_say("70 zorkmids").jump_to(DOOR).type_keys("l").must_say("The bailiffs appear!");
    let jackals = game.world().monsters().filter(|&it| game.world().species(it).name == "jackal").count();
    assert_eq!((jackals, kops(&game)), (2, 0));
}
