//! What is rolled for a new item.

use luckstone_content::ItemKind;
use luckstone_world::*;

use super::assert_odds;
use crate::scenario::Scenario;

const TRIALS: usize = 400;

/// Each item wished for, with the number of stacks inside it.
fn sample(wish: &str) -> Vec<(Item, usize)> {
    let mut game = Scenario::room(1);
    let make = |_| {
        let id = game.wish(wish);
        let made = (game.world()[id], game.world().contents(id).count());
        game.world_mut().discard_item(id);
        made
    };
    (0..TRIALS).map(make).collect()
}

fn count(items: &[(Item, usize)], is_so: impl Fn(&Item) -> bool) -> usize {
    items.iter().filter(|(item, _)| is_so(item)).count()
}

#[test]
fn one_weapon_in_eleven_is_enchanted_and_as_many_are_cursed_and_worse() {
    let maces = sample("mace");
    assert_odds("enchanted", count(&maces, |mace| mace.enchantment > 0), TRIALS, 1.0 / 11.0);
    assert_odds("worse", count(&maces, |mace| mace.enchantment < 0), TRIALS, 1.0 / 11.0);
    assert_eq!(count(&maces, |mace| mace.enchantment != 0 && (mace.enchantment < 0) != mace.is_cursed()), 0);
}

#[test]
fn harmful_things_are_nearly_always_cursed() {
    assert_odds("rings", count(&sample("ring of hunger"), Item::is_cursed), TRIALS, 0.9);
    assert_odds("potions", count(&sample("potion of speed"), Item::is_cursed), TRIALS, 1.0 / 8.0);
}

#[test]
fn a_chest_is_mostly_locked_and_then_holds_more() {
    let chests = sample("chest");
    assert_odds("locked", count(&chests, |chest| chest.is(ItemState::Locked)), TRIALS, 0.8);
    assert_odds("trapped", count(&chests, |chest| chest.is(ItemState::Trapped)), TRIALS, 0.1);
    let fullest = |locked| chests.iter().filter(|(it, _)| it.is(ItemState::Locked) == locked).map(|it| it.1).max();
    assert_eq!((fullest(false), fullest(true)), (Some(5), Some(7)));
}

#[test]
fn wands_that_need_no_aim_have_more_charges() {
    for wand in sample("wand").into_iter().map(|(wand, _)| wand) {
        let charges = match wand.kind {
            ItemKind::WAND_OF_WISHING => 1..=3,
            kind if kind <= ItemKind::WAND_OF_CREATE_MONSTER => 11..=15,
            _ => 4..=8,
        };
        assert!(charges.contains(&wand.enchantment), "{wand:?}");
    }
}
