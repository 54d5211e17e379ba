//! Names, discoveries, letters, and the further reaches of the wish parser.

use luckstone_content::ItemClass;
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn an_artifact_goes_by_its_name_alone_once_it_is_fully_known() {
    let mut game = Scenario::room(1).carrying("blessed +2 Frost Brand").carrying("Amulet of Yendor");
    assert!(game.carries("a long sword named Frost Brand"));
    assert!(game.act("\t\t\n").carries("the blessed +2 Frost Brand"));
    game.act("\\\x1b").expect("Unique items").expect("  Frost Brand [unaligned long sword]");
    game.act("`b\x1b").expect("Frost Brand [");
}

#[test]
fn a_split_stack_bumps_what_had_its_letter() {
    let mut game = Scenario::room(1).carrying("5 uncursed rocks");
    game.act("#adjust\n2{rocks}a").expect("Splitting: a - 2 rocks.").expect("Moving: f - a +1 long sword");
    assert!(game.carries("long sword (weapon in hand)"));
    assert!(game.act("Qa#adjust\nae").carries("5 rocks (in quiver pouch)"));
}

#[test]
fn a_wish_takes_sizes_pairs_and_artifacts_in_any_spelling() {
    for (wish, expected) in [
        ("uncursed very large glob of gray ooze", "an uncursed very large glob of gray ooze"),
        ("uncursed black pudding glob", "an uncursed small glob of black pudding"),
        ("uncursed wet towel", "an uncursed wet towel"),
        ("blessed +0 pair of daggers", "2 blessed +0 daggers"),
        ("3 blessed +1 MAGIC-BANE", "the blessed +1 Magicbane"),
        ("blessed +0 long sword named the excalibur", "the blessed +0 Excalibur"),
        ("blessed +0 mace named Excalibur", "a blessed +0 mace named Excalibur"),
        ("uncursed tin of pickled newt", "an uncursed tin of newt meat"),
        ("uncursed student corpse", "an uncursed archeologist corpse"),
        ("blessed Medusa's corpse", "Medusa's blessed corpse"),
    ] {
        let mut game = Scenario::room(1);
        let item = game.wish(wish);
        assert_eq!(game.world().identified_name(item), expected);
    }
}

#[test]
fn a_wish_that_names_only_a_class_truly_is_for_any_of_it() {
    let mut game = Scenario::room(1);
    for (wish, class) in
        [("wand of wonder", ItemClass::Wand), ("odd scroll", ItemClass::Scroll), ("[", ItemClass::Armor)]
    {
        let item = game.wish(wish);
        assert_eq!(game.world().def(item).class, class);
    }
    game.act("\x17trapped bear trap\n");
    assert_eq!(game.world().trap_at(game.pos()).map(|trap| trap.kind), Some(TrapKind::Bear));
}
