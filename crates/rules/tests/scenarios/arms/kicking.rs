//! Kicking things and monsters.

use luckstone_content::ItemKind;
use luckstone_world::*;

use super::{CAVEMAN, PLENTY, champion, span};

const KICK_EAST: &str = "\x04l";

#[test]
fn one_of_a_stack_slides_the_further_the_lighter_it_is() {
    let slides_to = |thing: &str| {
        let mut game = champion(1, CAVEMAN).redrawn("|@..........|").with_item(thing, 1, 0);
        let world = game.act(KICK_EAST).world();
        world.littered().iter().map(|pos| pos.x - world.hero_pos().x).collect::<Vec<_>>()
    };
    assert_eq!(slides_to("3 daggers"), [1, 7]);
    assert_eq!(slides_to("two-handed sword"), [4]);
    assert_eq!(slides_to("plate mail"), [1]);
    assert_eq!(slides_to("Mjollnir"), [1]);
}

#[test]
fn a_kicked_weapon_can_hit() {
    let mut game = champion(1, CAVEMAN).with_item("+7 dagger", 1, 0).with_monster("hostile lichen", 3, 0);
    game.act(KICK_EAST).expect("You kill the lichen!");
}

#[test]
fn coins_scatter_and_none_is_lost() {
    let mut game = champion(1, CAVEMAN).with_item("200 gold pieces", 1, 0);
    let world = game.act(KICK_EAST).expect("You scatter the coins!").world();
    let heaps: Vec<_> = world.all_items().filter(|&item| world[item].kind == ItemKind::GOLD_PIECE).collect();
    assert!(heaps.len() > 1);
    assert_eq!(heaps.iter().map(|&heap| world[heap].quantity).sum::<u32>(), 200);
}

#[test]
fn potions_shatter_and_a_cockatrice_needs_boots() {
    let mut game = champion(1, CAVEMAN).with_item("3 potions of water", 1, 0);
    assert_eq!(game.act(KICK_EAST).expect("shatter!").act("\x1b").lies_at("potion"), None);
    champion(1, CAVEMAN).with_item("cockatrice corpse", 1, 0).act(KICK_EAST).expect("with your bare feet.");
    let mut game = champion(1, CAVEMAN).wearing("uncursed low boots").with_item("cockatrice corpse", 1, 0);
    assert_eq!(game.act(KICK_EAST).lies_at("corpse"), Some(7));
}

#[test]
fn a_kick_does_a_fifteenth_of_three_scores_and_nothing_to_a_thick_hide() {
    assert_eq!(span(&champion(1, "hea-hum-mal-neu").with_dummy("ogre").wounds(KICK_EAST, 60)), (1, 3));
    assert_eq!(champion(1, CAVEMAN).with_dummy("baluchitherium").wounds(KICK_EAST, 5), [0].into());
}

#[test]
fn a_nimble_monster_may_dodge_and_a_martial_kick_sends_one_reeling() {
    let happens = |hero, text| {
        (0..40).any(|seed| {
            let mut game = champion(seed, hero).with_monster("hostile jackal", 1, 0);
            let jackal = game.foe();
            let jackal = &mut game.world_mut()[jackal];
            (jackal.hp, jackal.max_hp) = (PLENTY, PLENTY);
            game.act(KICK_EAST).said(text)
        })
    };
    assert!(happens(CAVEMAN, "nimbly evading your kick.") && happens("mon-hum-mal-neu", "reels from the blow."));
}

#[test]
fn a_levitating_kicker_needs_something_at_their_back() {
    let mut game = champion(1, CAVEMAN).wearing("ring of levitation");
    game.act(KICK_EAST).expect("You have nothing to brace yourself against.");
    assert_eq!(game.world()[HERO].hp, PLENTY);
}
