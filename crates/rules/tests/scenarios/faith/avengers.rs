//! How a god's servant is named on a tombstone.

use luckstone_content::Alignment;
use luckstone_world::{HERO, Mode, Vow};

use crate::scenario::Scenario;

#[test]
fn a_minion_that_kills_is_named_with_its_god() {
    let mut game = Scenario::room(1).with_monster("hostile Aleax", 1, 0);
    let minion = game.world().monsters().next().unwrap();
    let world = game.world_mut();
    world[minion].vow = Some(Vow { god: Alignment::Lawful, is_renegade: false });
    (world[HERO].hp, world.settings.mode) = (1, Mode::Normal);
    assert!((0..20).any(|_| game.type_keys("s").world().ending.is_some()));
    assert_eq!(game.world().ending.as_ref().unwrap().epitaph, "killed by an Aleax of Tyr");
}
