//! Each of a throne's moods, and sitting where it hurts.

use luckstone_content::{ItemKind, Property};
use luckstone_world::*;

use super::*;

const SIT: &str = "#sit\n";

fn enthroned(luck: i32) -> Scenario {
    let mut game = sturdy(standing_on(Scenario::room(1), Terrain::Throne));
    game.world_mut().hero.luck = luck;
    game
}

#[test]
fn a_throne_may_be_kind() {
    assert_eq!(enthroned(0).retry(SIT, "much, much better!").world()[HERO].max_hp, 2004);
    assert!(enthroned(0).retry(SIT, "Your vision becomes clear.").world().has(HERO, Property::SeeInvisible));
    assert!(enthroned(0).retry(SIT, "For what do you wish?").type_keys("towel\n").carries("towel"));
    assert_eq!(enthroned(-9).retry(SIT, "your luck is changing.").world().hero.luck, -8);
    assert!(enthroned(0).carrying("ruby").retry(SIT, "You are granted an insight!").carries("ruby"));
}

#[test]
fn a_throne_may_be_unkind() {
    assert_eq!(enthroned(0).carrying("90 gold pieces").retry(SIT, "you have no money!").world().gold(HERO), 0);
    assert!(enthroned(0).retry(SIT, "pretzel").world().has(HERO, Property::Confused));
    assert!(enthroned(0).retry(SIT, "Thy audience hath been summoned").world().monsters().count() > 0);
    let mut game = enthroned(5);
    let world = game.retry(SIT, "A curse upon thee").world();
    assert!(world.is_blind(HERO) && world.hero.luck < 5);
    let mut game = with_trait(enthroned(-1), LevelTrait::NoMapping);
    assert!(game.retry(SIT, "A terrible drone").world().has(HERO, Property::Confused));
}

#[test]
fn a_kicked_throne_may_open_the_floor() {
    let mut game = sturdy(Scenario::room(1));
    let throne = game.pos().offset(1, 0);
    game.world_mut().put_terrain(throne, Terrain::Throne);
    assert!(game.retry("\x04l", "opens up under you!").world().depth() > 1);
}

#[test]
fn with_no_chest_a_courtier_takes_the_tax() {
    let mut game = enthroned(0).carrying("90 gold pieces");
    let world = game.endow(HERO, Property::Confused).retry("#loot\n", "The exchequer accepts").world();
    assert!(world.monsters().any(|it| world.find_held(Holder::Pack(it), ItemKind::GOLD_PIECE).is_some()));
}

#[test]
fn sitting_in_a_trap_holds_the_hero_longer() {
    for (kind, words) in
        [(TrapKind::Bear, "with your foot in the bear trap."), (TrapKind::Web, "get entangled further!")]
    {
        let mut game = Scenario::room(1);
        let (here, world) = (game.pos(), game.world_mut());
        world.put_trap(Trap::new(kind, here));
        world[HERO].trapped = 2;
        assert!(game.type_keys(SIT).must_say(words).world()[HERO].trapped > 2);
    }
}

#[test]
fn lava_burns_one_who_sits_on_it_or_in_it() {
    for is_mired in [false, true] {
        let mut game = sturdy(Scenario::room(1));
        game.endow(HERO, Property::FireResistance).endow(HERO, Property::WaterWalking);
        game.world_mut().hero.mire = is_mired.then_some(Mire { pulls_left: 4, turns_left: 15 });
        let mut game = standing_on(game, Terrain::Lava);
        game.type_keys(SIT).must_say(if is_mired { "You sit in the lava!" } else { "The lava burns you!" });
        assert!(game.world()[HERO].hp < 2000);
    }
}

#[test]
fn sitting_on_water_may_rust_a_suit() {
    let mut game =
        standing_on(Scenario::room(1).wearing("uncursed +0 ring mail").wearing("water walking boots"), Terrain::Pool);
    assert!(game.retry(SIT, "rusts").said("You sit in the water.") && game.carries("rusty"));
}
