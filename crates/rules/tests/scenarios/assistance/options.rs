//! NetHack's options that bear on the rules.

use super::*;

#[test]
fn the_last_exception_that_matches_overrules_the_classes() {
    let game = Scenario::room(1).with_item("3 arrows", 1, 0).with_item("apple", 1, 0).with_item("pear", 1, 0);
    let mut game = game.with_options("autopickup,pickup_types:%");
    let exception = |text, is_wanted| PickupException { pattern: Pattern::new(text).unwrap(), is_wanted };
    game.world_mut().settings.pickup_exceptions =
        vec![exception(".*", false), exception("*arrow$", true), exception("pear", true)];
    assert!(Pattern::new(":0)").unwrap().is_match("a wand (1:0)"));
    game.type_keys("l");
    assert!(game.carries("arrows") && game.carries("pear") && !game.carries("apple"));
}

#[test]
fn pickup_burden_asks_sooner() {
    let heavy = || Scenario::room(1).carrying("plate mail").on_floor("heavy iron ball");
    assert!(heavy().type_keys(",").carries("iron ball"));
    heavy()
        .with_options("pickup_burden:U")
        .type_keys(",")
        .must_say("You have a little trouble lifting")
        .must_say("Continue?");
}

#[test]
fn autodig_digs_until_it_is_through() {
    let mut game = Scenario::map(1, "----\n|.@|\n----").wielding("pick-axe").with_options("autodig");
    let wall = game.pos().offset(1, 0);
    game.type_keys("l");
    assert!(!game.world().terrain(wall).is_solid(), "{}", game.messages());
}

#[test]
fn autoquiver_prefers_what_the_launcher_shoots() {
    let mut game =
        Scenario::room(1).carrying("5 darts").carrying("9 arrows").wielding("bow").with_options("autoquiver");
    game.type_keys("fl").must_say("You ready:");
    assert!(game.carries("arrows (in quiver)"));
}

#[test]
fn pushweapon_keeps_the_old_weapon_ready() {
    let game = Scenario::room(1).with_options("pushweapon").wielding("mace");
    assert!(game.carries("long sword (alternate weapon"));
}

#[test]
fn paranoia_wants_whole_words() {
    let mut game =
        Scenario::room(1).with_monster("peaceful gnome", 1, 0).with_options("paranoid_confirmation:attack Confirm R");
    let turn = game.world().turn;
    game.type_keys("ly\n").must_say("\"Yes\" or \"No\": Really attack the gnome?").type_keys("no\n");
    assert_eq!(game.world().turn, turn);
    game.type_keys("T").must_say("What do you want to take off?").back_out();
    game.type_keys("#pray\n").must_say("You begin praying");
}

#[test]
fn lists_follow_the_order_that_is_asked_for() {
    let listed = |options| Scenario::room(1).with_options(options).type_keys("i").messages();
    let comes_first = |text: String, one, other| text.find(one).unwrap() < text.find(other).unwrap();
    assert!(comes_first(listed("packorder:%["), "food ration", "long sword"));
    assert!(comes_first(listed("sortloot:full"), "dagger", "long sword"));
    assert!(comes_first(listed("sortloot:loot"), "long sword", "dagger"));
    assert!(!listed("!sortpack").contains("Weapons"));
}

#[test]
fn without_fixinv_the_letters_close_up() {
    let mut game = Scenario::room(1).with_options("!fixinv");
    game.type_keys("db");
    assert_eq!(game.letter("shield"), 'b');
    game.type_keys(",");
    assert_eq!(game.world().pack(HERO).last(), game.carried("dagger"));
}

#[test]
fn each_menu_style_drops_things_its_own_way() {
    for (style, keys) in [("traditional", "D)\nny"), ("combination", "D)\nb\n"), ("partial", "Db\n")] {
        let mut game = Scenario::room(1).with_options(&format!("menustyle:{style}"));
        game.type_keys(keys);
        assert!(!game.carries("dagger") && game.carries("long sword"), "{style}: {}", game.messages());
    }
}

#[test]
fn the_small_switches_of_menus_and_names() {
    let mut game = Scenario::room(1).on_floor("unlocked chest").carrying("9 gold pieces");
    assert!(!game.carries("uncursed +1 long sword"));
    game = game.with_options("lootabc,force_invmenu,goldX,!implicit_uncursed");
    assert!(game.carries("uncursed +1 long sword"));
    game.type_keys("w").must_say("b - ").back_out();
    game.type_keys("D").must_say("unknown Bless/Curse").back_out();
    game.type_keys("#loot\ny").must_say("b - put something in");
}

#[test]
fn acoustics_can_be_turned_off() {
    let hears = |options| {
        let mut game = Scenario::map(1, "-----\n|{.@|\n-----").with_options(options);
        (0..12).any(|_| {
            game.world_mut().hero.nutrition = 900;
            game.type_keys("300s").said("You hear")
        })
    };
    assert!(hears("acoustics") && !hears("!acoustics"));
}

#[test]
fn the_blind_nudist_keeps_two_conducts_until_she_dresses() {
    let mut game = Scenario::dungeon(1, "val", "blind,nudist");
    assert!(game.world().is_blind(HERO) && !game.carries("shield"));
    game.type_keys("#conduct\n").must_say("blind from birth").must_say("faithfully nudist");
    assert!(!game.wearing("leather cloak").type_keys("#conduct\n").said("nudist"));
}

#[test]
fn the_old_styles_ask_what_to_do_with_a_container_by_a_key() {
    let mut game = Scenario::room(1).carrying("sack").carrying("apple").with_options("menustyle:traditional");
    let sack = game.letter("bag");
    assert!(game.type_keys(&format!("a{sack}")).said("[:oibrsq?] (q)"));
    assert!(!game.type_keys("i%\na").carries("apple"));
    assert!(game.type_keys(&format!("a{sack}?")).said("take something out"));
    assert!(game.type_keys("o%\na").carries("apple"));
}

#[test]
fn a_wizard_sees_weights_and_steers_changes_of_shape() {
    let game = Scenario::room(1).carrying("wand of polymorph").with_monster("newt", 1, 0);
    let mut game = game.with_options("wizweight,monpolycontrol");
    assert!(game.type_keys("i").said("(7 aum)"));
    let wand = game.letter("wand");
    assert!(game.type_keys(&format!("\x1bz{wand}l")).said("Change the newt at"));
    assert!(game.type_keys("lichen\n").said("turns into a lichen"));
}

#[test]
fn autodig_also_digs_down() {
    let mut game = Scenario::room(1).wielding("uncursed pick-axe");
    assert!(game.type_keys(">").said("You can't go down here."));
    assert!(game.with_options("autodig").type_keys(">").said("You dig a pit in the floor."));
}
