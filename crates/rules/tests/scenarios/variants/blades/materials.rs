//! Materials, fragility and properties.

use super::*;
use crate::sampling::assert_odds;

#[test]
fn a_material_changes_name_weight_and_price() {
    for (wish, name, weight, cost) in [
        ("crystal sword", "crystal sword", 120, 300),
        ("glass crystal sword", "crystal sword", 120, 300),
        ("Obsidian crystal sword", "obsidian crystal sword", 120, 300),
        ("gemstone crystal sword", "gemstone crystal sword", 110, 1500),
        ("emerald crystal sword", "green gemstone crystal sword", 110, 1500),
        ("iron crystal sword", "long sword", 40, 15),
        ("silver crystal sword", "silver long sword", 45, 45),
        ("silver dagger", "silver dagger", 12, 40),
        ("glass food ration", "food ration", 20, 45),
    ] {
        let mut game = fighter(1);
        let item = game.wish(&format!("cursed {wish}"));
        let world = game.world();
        assert_eq!((world.short_name(item).as_str(), world.weight(item), world.own_cost(item)), (name, weight, cost));
    }
    assert!(Scenario::room(1).type_keys("\x17obsidian dagger\n").said("Nothing fitting that description"));
}

#[test]
fn things_of_different_makes_do_not_stack() {
    let game = fighter(1).carrying("cursed +0 glass dagger").carrying("cursed +0 obsidian dagger");
    let game = game.carrying("cursed +0 glass dagger");
    assert!(game.carries("2 glass daggers") && game.carries("an obsidian dagger"));
}

#[test]
fn glass_is_a_die_step_keener_than_gemstone_or_iron() {
    let game = fighter(1).wielding("uncursed +0 ruby crystal sword");
    assert_eq!(span(&wounds(&mut facing(game, "jackal"), 300)), (2, 12));
    let game = fighter(1).wielding("uncursed +0 shatterproof obsidian long sword");
    assert_eq!(span(&wounds(&mut facing(game, "jackal"), 100)), (1, 10));
}

#[test]
fn silver_and_iron_hurt_those_who_hate_them() {
    assert_mean("uncursed +0 silver long sword", "human zombie", 4.5);
    assert_mean("uncursed +0 silver long sword", "quasit", 4.5 + 10.5 - 0.5);
    let mut game = facing(fighter(1).wielding("uncursed +0 long sword"), "Grey-elf");
    let elf = newest(&game);
    game.world_mut()[elf].level = 4;
    assert_eq!(span(&wounds(&mut game, 300)), (2, 12));
    game.expect("The cold iron sears the Grey-elf!");
}

#[test]
fn what_erodes_a_thing_goes_by_its_material() {
    for (wish, rusts) in [("cursed iron elven dagger", true), ("cursed glass long sword", false)] {
        let mut game = on(fighter(1), Terrain::Fountain).carrying(&format!("{wish} named it"));
        assert_eq!(game.act("#dip\n{named it}y").said("rusts"), rusts, "{}", game.messages());
    }
}

#[test]
fn glass_and_obsidian_shatter_when_thrown_unless_proofed() {
    for (wish, shatters) in
        [("crystal sword", true), ("obsidian crystal sword", true), ("shatterproof crystal sword", false)]
    {
        let mut game = fighter(1).carrying(wish);
        assert_eq!(game.act("t{crystal}l").said("shatter"), shatters, "{wish}: {}", game.messages());
    }
    assert!(!fighter(1).carrying("ruby crystal sword").act("t{crystal}l").said("shatter"));
    assert!(fighter(1).with_item("crystal sword", 1, 0).type_keys("\x04l").said("shatter"));
}

#[test]
fn a_fragile_blade_breaks_at_once_in_a_lock_even_if_cursed() {
    for (wish, breaks) in [("cursed crystal sword", true), ("cursed shatterproof crystal sword", false)] {
        let mut game = fighter(1).wielding(wish).on_floor("locked chest");
        assert_eq!(game.type_keys("#force\ny").said("broke!"), breaks, "{}", game.messages());
        assert_eq!(game.carries("crystal sword"), !breaks);
    }
}

#[test]
fn a_fragile_weapon_shatters_on_one_blow_in_two_hundred() {
    let mut game = facing(fighter(1).wielding("100 uncursed +0 glass daggers"), "jackal");
    let blows = (0..3000).filter(|_| wound(&mut game) > 0 && game.said("your glass daggers shatters!"));
    assert_odds("shattered", blows.count(), 3000, 0.005);
    assert!(!game.carries("100 "));
}

#[test]
fn a_confused_scroll_makes_it_shatterproof() {
    let mut game =
        fighter(1).wielding("uncursed crystal sword").carrying("uncursed scroll of enchant weapon named mine");
    game.wish("cursed potion of confusion named dizzy");
    game.act("q{dizzy}").back_out();
    game.act("r{named mine}").back_out();
    assert!(game.carries("shatterproof crystal sword"), "{}", game.messages());
}

#[test]
fn unruly_spares_the_chaotic_and_red_hot_those_who_resist_fire() {
    assert_mean("uncursed +0 unruly long sword", "jackal", 4.5 + 7.0);
    assert_mean("uncursed +0 unruly long sword", "goblin", 4.5);
    assert_mean("uncursed +0 red-hot long sword", "goblin", 4.5 + 7.0);
    assert_mean("uncursed +0 red-hot long sword", "fire ant", 4.5);
}

#[test]
fn heat_shows_at_once_and_unruliness_with_the_enchantment() {
    let mut game = fighter(1);
    let sword = game.wish("blessed unruly red-hot +2 shatterproof diamond crystal sword");
    assert_eq!(game.world().full_name(sword), "a red-hot white gemstone crystal sword");
    assert_eq!(game.world().identified_name(sword), "a blessed +2 unruly red-hot diamond crystal sword");
}
