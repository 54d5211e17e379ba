//! The end of a game.

use luckstone_rules::final_score;
use luckstone_world::{Ending, Fate};

use crate::scenario::Scenario;

#[test]
fn quitting_offers_each_list_and_says_farewell() {
    let mut game = Scenario::dungeon(1, "val-hum-fem-law", "disclose:ni na nv ng nc no").carrying("wand of sleep");
    game.act("#quit\ny").expect("Do you want your possessions identified? [ynq] (n)");
    game.act("y").expect("wand of sleep");
    game.act("\x1by").expect("You were cold resistant").expect("Do you want to see your conduct?");
    game.act("y").expect("You went without food.");
    game.act("q").expect("Farvel").expect("You quit in The Dungeons of Doom on dungeon level 1 with 0 points,");
}

#[test]
fn a_death_has_a_tombstone() {
    let mut game = Scenario::room(1).on_floor("cockatrice corpse");
    game.act(",y").expect("HERE LIES").expect("petrified by a").expect("You turned to stone in");
}

#[test]
fn death_takes_a_tenth_of_the_gold_and_an_escape_adds_the_gems() {
    let game = Scenario::room(1).carrying("1000 gold pieces").carrying("ruby");
    let score = |fate| {
        let mut world = game.world().clone();
        world.hero.record.deepest = 3;
        world.ending = Some(Ending { fate, epitaph: String::new(), while_helpless: None });
        final_score(&world)
    };
    let ruby = u64::from(game.world()[game.carried("red gem").unwrap()].quantity) * 3500;
    assert_eq!([score(Fate::Died), score(Fate::Quit), score(Fate::Escaped)], [1000, 1100, 1100 + ruby]);
}
