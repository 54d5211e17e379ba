//! What a wish understands, and how far it goes.

use luckstone_content::{Content, ItemClass, ItemKind, ItemTrait};
use luckstone_world::*;

use crate::scenario::Scenario;

fn granted(wish: &str) -> String {
    let mut game = Scenario::room(1);
    let item = game.wish(wish);
    game.world().identified_name(item)
}

/// What a hero outside wizard mode gets from a wand of wishing.
fn granted_in_earnest(seed: u64, wish: &str) -> Item {
    let mut game = Scenario::room(seed).carrying("uncursed wand of wishing named mine");
    game.world_mut().settings.mode = Mode::Normal;
    let before: Vec<_> = game.world().all_items().collect();
    game.type_keys(&format!("z{}{wish}\n", game.letter("mine")));
    game.world()[game.world().all_items().find(|item| !before.contains(item)).unwrap()]
}

#[test]
fn every_kind_can_be_wished_for_by_its_name() {
    let mut game = Scenario::room(1);
    for (kind, def) in Content::classic().items.iter() {
        if !def.is(ItemTrait::Spare) && def.class != ItemClass::Illegal {
            let item = game.wish(&format!("{} named new", def.name));
            assert_eq!(game.world()[item].kind, kind, "{}", def.name);
            game.world_mut().discard_item(item);
        }
    }
}

#[test]
fn a_wish_takes_states_counts_species_and_other_spellings() {
    for (wish, expected) in [
        ("blessed greased fixed +2 GREY dragon scale mail", "a blessed greased +2 gray dragon scale mail"),
        ("very burnt thoroughly rotted -1 bow", "a cursed very burnt thoroughly rotted -1 bow"),
        ("uncursed rusty +0 silver sabre", "a +0 silver saber"),
        ("5 blessed poisoned +1 darts", "5 blessed poisoned +1 darts"),
        ("blessed +0 worm teeth", "2 blessed +0 worm teeth"),
        ("3 blessed +0 maces", "a blessed +0 mace"),
        ("cursed wand of digging (2:6)", "a cursed wand of digging (2:6)"),
        ("2 potions of unholy water", "2 potions of unholy water"),
        ("uncursed blank scroll", "an uncursed scroll of blank paper"),
        ("uncursed scroll of detect food", "an uncursed scroll of food detection"),
        ("uncursed +0 pair of boots of speed", "an uncursed +0 pair of speed boots"),
        ("uncursed +0 faded pall", "an uncursed +0 elven cloak"),
        ("uncursed partly eaten lizard corpse named Bob", "an uncursed partly eaten lizard corpse named Bob"),
        ("uncursed figurine of an Archon", "an uncursed figurine of an Archon"),
        ("uncursed tin of spinach", "an uncursed tin of spinach"),
        ("99999999999999999999 gold pieces", "100000000 gold pieces"),
    ] {
        assert_eq!(granted(wish), expected);
    }
}

#[test]
fn nonsense_is_asked_again_and_nothing_is_nothing() {
    let mut game = Scenario::room(1);
    let before = game.world().item_count();
    assert!(game.type_keys("\x17xyzzy (((\n").said("Nothing fitting that description exists in the game."));
    game.type_keys("nothing\n");
    assert_eq!((game.world().item_count(), game.world().hero.record.breaches[Conduct::Wishless]), (before, 0));
    assert!(game.type_keys("\x17+ +\n((\n-7\n of \n00\n").said("That's enough tries!"));
    assert_eq!(game.world().hero.record.breaches[Conduct::Wishless], 1);
}

#[test]
fn a_wizard_can_wish_for_traps_and_terrain() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("\x17land mine trap\n").said("A land mine."));
    assert_eq!(game.world().trap_at(game.pos()).map(|trap| trap.kind), Some(TrapKind::LandMine));
    assert!(game.type_keys("l\x17chaotic altar\n").said("A chaotic altar."));
    assert_eq!(game.world().terrain(game.pos()), Terrain::Altar(luckstone_content::Alignment::Chaotic));
}

#[test]
fn outside_wizard_mode_a_wish_has_limits() {
    assert_eq!(granted_in_earnest(1, "magic lamp").kind, ItemKind::OIL_LAMP);
    assert_eq!(granted_in_earnest(1, "9000 gold pieces").quantity, 5000);
    assert_eq!(granted_in_earnest(1, "20 arrows").quantity, 20);
    assert_eq!(granted_in_earnest(1, "6 potions of speed").quantity, 1);
    assert_eq!(granted_in_earnest(1, "+7 katana").enchantment, 0);
    let wand = granted_in_earnest(1, "wand of wishing (0:3)");
    assert!(wand.recharges == 1 && wand.enchantment <= 0);
    let fine = (0..150).filter(|&seed| granted_in_earnest(seed, "+3 katana").enchantment == 3).count();
    super::assert_odds("+3", fine, 150, 0.6);
}
