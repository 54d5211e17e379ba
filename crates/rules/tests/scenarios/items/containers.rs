//! Bags and boxes.

use luckstone_world::{HERO, ItemState};

use crate::scenario::Scenario;

/// With nothing in it, and neither locked nor trapped.
fn with_empty(seed: u64, wish: &str) -> Scenario {
    let mut game = Scenario::room(seed);
    let container = game.wish(wish);
    let world = game.world_mut();
    world.contents(container).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    world[container].state -= ItemState::Locked | ItemState::Trapped;
    // Full, it may have been too heavy to hold.
    if !game.world().is_carried(container) {
        game.type_keys(",y");
    }
    game
}

#[test]
fn a_bag_takes_things_and_gives_them_back() {
    let mut game = with_empty(1, "uncursed sack");
    assert_eq!(game.time("a{bag}ia\nbd\n"), 1);
    assert!(game.carries("bag containing 2 items") && !game.carries("dagger"));
    game.act("a{bag}:").expect("Contents of the bag:");
    assert!(game.act("oA\n").carries("an empty bag") && game.carries("dagger"));
}

#[test]
fn a_bag_of_holding_lightens_its_load() {
    let mut game = with_empty(1, "blessed bag of holding").carrying("40 uncursed rocks");
    let load = game.world().load(HERO);
    assert_eq!(game.act("a{bag}s{rocks}").world().load(HERO), load - 300);
}

#[test]
fn a_wand_of_cancellation_blows_up_a_bag_of_holding_only_if_charged() {
    for (charges, survives) in [(3, false), (0, true)] {
        let mut game =
            with_empty(1, "uncursed bag of holding").carrying(&format!("wand of cancellation (0:{charges})"));
        game.world_mut()[HERO].max_hp = 99;
        game.world_mut()[HERO].hp = 99;
        assert_eq!(game.act("a{bag}s{wand}").carries("bag"), survives);
    }
}

#[test]
fn a_locked_box_says_so_and_remembers() {
    let mut game = Scenario::room(1).on_floor("locked large box");
    assert_eq!(game.time("#loot\ny"), 0);
    game.expect("Hmmm, it turns out to be locked.").act("#loot\ny").expect("It is locked.");
}

#[test]
fn an_ice_box_keeps_a_corpse_fresh() {
    let mut game = with_empty(1, "ice box").carrying("uncursed jackal corpse");
    game.act("a{ice box}s{corpse}").act("d{ice box}").act("400s#loot\nyo.\n");
    let corpse = game.carried("jackal corpse").unwrap();
    assert!(game.world().turn - game.world()[corpse].made < 10 && game.world()[corpse].timer().is_some());
}

#[test]
fn tipping_spills_everything() {
    let mut game = with_empty(1, "uncursed sack");
    game.act("a{bag}sb").act("#tip\n{bag}").expect("An object spills out:");
    game.act(":").expect("You see here a +0 dagger.");
}

#[test]
fn a_bag_of_tricks_makes_monsters_and_bites() {
    let mut game = Scenario::room(1).carrying("uncursed bag of tricks (0:3)");
    assert!(game.act("a{bag}").world().monsters().next().is_some());
    Scenario::room(1).on_floor("bag of tricks").act("#loot\ny").expect("huge set of teeth and bites you!");
}
