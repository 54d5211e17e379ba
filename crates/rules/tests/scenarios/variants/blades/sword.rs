//! The crystal sword in the hand.

use super::*;

const SWORD: &str = "uncursed shatterproof +0 crystal sword";

#[test]
fn all_three_variants_have_it_with_the_same_figures() {
    let rows = [
        "Symbol ) (weapon)",
        "Appearance crystal sword",
        "Damage vs. small 2d8",
        "Damage vs. large 2d12",
        "Damage type pierce, slash",
        "To-hit bonus +0",
        "Weapon skill long sword",
        "Magical no",
        "Base price 300 zm",
        "Weight 120",
        "Material glass",
        "Size large",
        "Share of its class 0.2%",
    ];
    ["dnethack", "notdnethack", "notnotdnethack"].into_iter().for_each(|it| assert_figures(it, "crystal sword", &rows));
    assert!(Scenario::room(1).type_keys("\x17crystal sword\n").said("Nothing fitting that description"));
}

#[test]
fn it_rolls_two_dice_and_adds_strength() {
    let mut game = facing(fighter(1).wielding(SWORD), "jackal");
    assert_eq!(span(&wounds(&mut game, 400)), (2, 16));
    game.world_mut().hero.attributes.base[Attribute::Strength] = 18;
    assert_eq!(span(&wounds(&mut game, 400)), (4, 18));
    assert_eq!(span(&wounds(&mut facing(fighter(1).wielding(SWORD), "tiger"), 700)), (2, 24));
}

#[test]
fn a_third_of_its_enchantment_is_added_again() {
    for (enchantment, bonus) in [(2, 2), (3, 4), (7, 9)] {
        let game = fighter(1).wielding(&format!("uncursed shatterproof +{enchantment} crystal sword"));
        assert_eq!(span(&wounds(&mut facing(game, "jackal"), 400)), (2 + bonus, 16 + bonus));
    }
}

#[test]
fn it_takes_two_hands_unless_the_wielder_is_large() {
    let mut game = Scenario::room_in(PACK, 1).carrying(SWORD);
    game.act("w{crystal}").expect("while wearing a shield");
    assert!(game.act("T").act("w{crystal}").carries("(weapon in hands)"), "{}", game.messages());
    assert!(game.type_keys("#polyself\nogre king\n").carries("(weapon in hand)"), "{}", game.messages());
    assert!(game.act("W{buckler}").carries("(being worn)"), "{}", game.messages());
}

#[test]
fn a_wielder_who_shrinks_loses_the_shield() {
    let mut game = fighter(1);
    game.type_keys("#polyself\nogre king\n");
    let mut game = game.wielding(SWORD).wearing("uncursed kite shield");
    game.type_keys("#polyself\nelf zombie\n").expect("can no longer hold your kite shield");
    assert!(game.carries("(weapon in hands)"));
}

#[test]
fn sickness_poisons_it_and_the_poison_is_delivered_by_hand() {
    let mut game = fighter(1).wielding(SWORD).carrying("2 uncursed potions of sickness named bad");
    game.act("#dip\n{long sword}{named bad}").expect("Interesting...");
    game.act("#dip\n{crystal}{named bad}").expect("forms a coating on the poisoned crystal sword").back_out();
    let mut game = facing(game, "killer bee");
    wound(&mut game);
    game.expect("The poison doesn't seem to affect the killer bee.");

    let mut game = facing(fighter(1), "soldier");
    let soldier = newest(&game);
    equip(&mut game, soldier, "poisoned shatterproof crystal sword");
    assert!((0..20).any(|_| game.type_keys("s").said("The crystal sword was poisoned!")));
}

#[test]
fn engraving_never_dulls_it() {
    let mut game = fighter(1).carrying("uncursed -3 crystal sword");
    game.act("E{crystal}Elbereth\n");
    let (world, sword) = (game.world(), game.carried("crystal").unwrap());
    let engraving = world.level.engraving_at(game.pos()).unwrap();
    assert_eq!((engraving.text.as_str(), engraving.medium, world[sword].enchantment), ("Elbereth", Medium::Carved, -3));
}

#[test]
fn it_engraves_on_grass_sand_and_soil() {
    for cover in [Cover::Grass, Cover::Sand, Cover::Soil] {
        let mut game = fighter(1).carrying(SWORD);
        let squares = Region::from_iter([game.pos()]);
        game.world_mut().level.spread(Some(cover), &squares);
        game.act("E{crystal}Elbereth\n").expect(cover.name());
        assert_eq!(game.world().level.engraving_at(game.pos()).unwrap().text, "Elbereth");
        assert_eq!(game.world()[game.carried("crystal").unwrap()].enchantment, 0);
    }
}

#[test]
fn monsters_rank_it_between_a_church_hammer_and_a_rod_of_force() {
    for (other, wielded) in [("church-hammer", "crystal sword"), ("rod of force", "rod of force")] {
        let mut game = facing(fighter(1), "soldier");
        let soldier = newest(&game);
        for wish in [SWORD, &format!("uncursed {other}"), "uncursed tsurugi"] {
            equip(&mut game, soldier, wish);
        }
        let world = game.type_keys("sss").world();
        assert_eq!(world.def(world.wielded(soldier).unwrap()).name, wielded);
    }
}

#[test]
fn the_other_weapons_have_their_dice() {
    assert_figures(PACK, "mace", &["Damage vs. small 1d10+1", "Damage vs. large 1d10"]);
    assert_figures(PACK, "church-hammer", &["Damage vs. small 2d8+2", "Damage vs. large 2d8", "To-hit bonus -2"]);
    assert_figures(PACK, "high-elven warsword", &["Damage vs. small 1d10+1d6", "To-hit bonus +2", "Size huge"]);
    assert_mean("uncursed +0 rod of force", "tiger", 6.5);
}
