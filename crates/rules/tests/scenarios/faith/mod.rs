//! Gods, temples, the Oracle and the dungeon's furniture.

mod avengers;
mod furniture;
mod mercies;
mod offering;
mod oracle;
mod prayer;
mod sitting;
mod temples;
mod thrones;
mod wrath;

use luckstone_content::{Alignment, LevelTrait};
use luckstone_world::{HERO, Piety, Terrain};

use crate::scenario::Scenario;

/// Declining wizard mode's offer to force the gods.
const PRAY: &str = "#pray\nyn";

fn piety(game: &mut Scenario) -> &mut Piety {
    &mut game.world_mut().hero.piety
}

/// With that record, and no wait before the next prayer.
fn in_standing(mut game: Scenario, record: i32) -> Scenario {
    (piety(&mut game).record, piety(&mut game).prayer_timeout) = (record, 0);
    game
}

fn standing_on(mut game: Scenario, terrain: Terrain) -> Scenario {
    let here = game.pos();
    game.world_mut().put_terrain(here, terrain);
    game
}

/// A lawful Valkyrie on an altar.
fn at_altar(seed: u64, god: Alignment) -> Scenario {
    standing_on(Scenario::room(seed), Terrain::Altar(god))
}

fn sturdy(mut game: Scenario) -> Scenario {
    let hero = &mut game.world_mut()[HERO];
    (hero.hp, hero.max_hp) = (2000, 2000);
    game
}

/// The first of many attempts, each on its own seed, that brings up this text.
#[track_caller]
fn first_to_say(text: &str, attempt: impl Fn(u64) -> Scenario) -> Scenario {
    (0..400).map(attempt).find(|game| game.said(text)).unwrap_or_else(|| panic!("nothing said {text:?}"))
}

fn typed(mut game: Scenario, keys: &str) -> Scenario {
    game.type_keys(keys);
    game
}

fn with_trait(mut game: Scenario, quality: LevelTrait) -> Scenario {
    game.world_mut().level.traits |= quality;
    game
}
