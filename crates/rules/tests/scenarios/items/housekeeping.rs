//! Everyday commands in their rarer cases: the quiver, letters, names, tins, lamps and odd meals.

use luckstone_content::{ItemKind, Property, Slot};
use luckstone_world::*;

use super::morphed;
use crate::scenario::Scenario;

#[test]
fn the_quiver_takes_the_weapon_in_hand_only_on_a_yes_and_can_be_emptied() {
    let mut game = Scenario::room(1);
    let quivered = |game: &Scenario| game.world().equipped(HERO, Slot::Quiver);
    assert_eq!(quivered(game.act("Q{long sword}n").expect("remains wielded")), None);
    assert!(quivered(game.act("Q{long sword}y").expect("now empty handed")).is_some());
    assert_eq!(quivered(game.type_keys("Q-").expect("no ammunition readied")), None);
}

#[test]
fn adjusting_a_stack_to_its_own_letter_collects_its_like() {
    let mut game = Scenario::room(1).carrying("5 uncursed +0 darts");
    game.act("#adjust\n2{darts}z").expect("Splitting:");
    assert!(game.type_keys("#adjust\nzz").expect("Collecting").carries("5 darts"));
}

#[test]
fn a_kind_is_called_from_the_floor_and_from_the_discoveries_and_then_wished_for() {
    let mut game = Scenario::room(1).on_floor("potion of speed");
    assert_eq!(game.type_keys("Cf.fizz\n").world().called(ItemKind::POTION_OF_SPEED), Some("fizz"));
    let menu = game.type_keys("Cd").screen();
    let letter = menu.lines().find_map(|line| line.split_once(" - potion called")?.0.chars().last()).unwrap();
    game.type_keys(&format!("{letter}zoom\n"));
    let potion = game.wish("potion called zoom");
    assert_eq!(game.world()[potion].kind, ItemKind::POTION_OF_SPEED);
}

#[test]
fn a_box_on_the_floor_is_tipped_unless_it_is_locked() {
    Scenario::room(1).on_floor("locked chest").type_keys("#tip\ny").expect("It's locked.");
    let mut game = Scenario::room(1).on_floor("empty sack");
    let (here, world) = (game.pos(), game.world_mut());
    let (sack, pear) = (world.pile(here).next().unwrap(), world.add_item(Item::new(ItemKind::PEAR)));
    world.link(pear, Holder::Container(sack));
    assert_eq!(game.type_keys("#tip\ny").world()[pear].holder(), Holder::Floor(here));
}

#[test]
fn a_trapped_tin_explodes() {
    let mut game =
        Scenario::room(1).wielding("blessed tin opener").carrying("trapped uncursed tin of newt meat named x");
    let health = game.world()[HERO].hp;
    assert!(game.act("e{named x}").expect("KABOOM!!").world()[HERO].hp < health);
}

#[test]
fn a_lamp_flickers_and_goes_out() {
    let mut game = Scenario::room(1).carrying("uncursed oil lamp");
    let lamp = game.carried("lamp").unwrap();
    game.world_mut()[lamp].fuel = 27;
    game.act("a{lamp}30s").expect("about to go out").expect("has gone out");
    assert!(!game.world()[lamp].is(ItemState::Lit));
}

#[test]
fn a_rust_monster_spits_out_what_is_rustproof() {
    let mut game = morphed(Scenario::room(1), "rust monster").on_floor("rustproof axe");
    let axe = game.world().pile(game.pos()).next().unwrap();
    assert!(!game.type_keys("ey").expect("You spit the axe out").world()[axe].is(ItemState::Proofed));
}

#[test]
fn an_eaten_amulet_may_give_its_property() {
    let mut game = morphed(Scenario::room(1), "xorn");
    let conveys = |_| {
        game.wish("uncursed amulet of ESP");
        game.act("e{amulet}").world()[HERO].properties.intrinsic.contains(Property::Telepathy)
    };
    assert!((0..25).any(conveys));
}

#[test]
fn a_stalker_makes_the_invisible_so_for_good_and_a_mechanic_slows_the_fast() {
    for (corpse, had, changes) in
        [("stalker", Property::Invisible, Property::SeeInvisible), ("quantum mechanic", Property::Fast, Property::Fast)]
    {
        let mut game =
            Scenario::room(1).carrying(&format!("blessed tin of {corpse} meat")).wielding("blessed tin opener");
        game.world_mut()[HERO].properties.intrinsic |= had;
        game.world_mut().recount_properties(HERO);
        let before = game.world().has(HERO, changes);
        assert_ne!(game.act("e{tin}y").world().has(HERO, changes), before, "{corpse}");
    }
}

#[test]
fn new_writing_in_the_dust_wipes_out_the_old_and_a_marker_dries_in_mid_word() {
    let mut game = Scenario::room(1).carrying("uncursed magic marker (0:2)");
    game.act("E-x\nE{marker}Elbereth\n").expect("You wipe out the message").expect("Your marker dries out.");
    assert_eq!(game.world().level.engraving_at(game.pos()).map(|it| it.text.as_str()), Some("Elbe"));
}

#[test]
fn the_fountain_curses_a_sword_that_a_neutral_hero_dips() {
    let curses = |seed| {
        let mut game = Scenario::room_as(seed, "val-hum-fem-neu").standing_on(Terrain::Fountain);
        let world = game.world_mut();
        world[HERO].level = 10;
        let sword = game.carried("long sword").unwrap();
        game.act("#dip\n{long sword}y").said("freezing mist") && game.world()[sword].is_cursed()
    };
    assert!((1..20).any(curses));
}
