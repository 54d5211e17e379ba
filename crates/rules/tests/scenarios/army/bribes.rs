//! Gold thrown to soldiers and to others who care for it.

use luckstone_content::Attribute;
use luckstone_world::HERO;

use crate::attacks::scene::{Scene, recast};
use crate::scenario::Scenario;

fn throwing(keys: &'static str, purse: u32, catcher: &str) -> Scene {
    Scene::of(Scenario::room(1).carrying(&format!("{purse} gold pieces")).with_monster(catcher, 1, 0), keys)
}

#[test]
fn a_soldier_asks_more_of_the_rich_and_the_great() {
    // He asks 100, a tenth of what is kept back, and one of 0, 3, 6, 9 and 12 for the level.
    for (keys, purse, fifths) in [("t$l", 101, 1), ("t$l", 113, 5), ("t200$l", 1200, 0), ("t213$l", 1213, 5)] {
        let mut scene = throwing(keys, purse, "hostile soldier");
        scene = scene.with(|world, _| (world[HERO].level, world.hero.attributes.base[Attribute::Charisma]) = (30, 10));
        scene.assert_said("\"That should do.  Now beat it!\"", 2.0 / 3.0 * f64::from(fifths) / 5.0);
    }
}

#[test]
fn only_a_mercenary_says_whether_it_is_enough() {
    throwing("t$l", 5, "hostile soldier").always("\"That's not enough, coward!\"");
    throwing("t$l", 5, "hostile ogre").always("The ogre catches the gold.").never("\"");
}

#[test]
fn one_that_cannot_move_does_not_catch_gold() {
    let mut scene = throwing("t$l", 5000, "hostile soldier").with(|world, it| world[it].mind.frozen = 50);
    let (soldier, game) = (scene.other, scene.play());
    assert!(game.said("harmlessly hit the soldier.") && game.world()[soldier].is_hostile(), "{}", game.messages());
}

#[test]
fn gold_insults_one_time_in_four_but_a_guard_takes_it_as_his_due() {
    for (name, odds) in [("ogre", 0.25), ("guard", 0.0)] {
        let mut scene = throwing("t$l", 5, "peaceful ogre").with(|world, it| recast(world, it, name));
        let catcher = scene.other;
        scene.assert_chance(name, odds, |game| game.world()[catcher].is_hostile());
        assert_eq!(scene.play().said("I'll take care of that; please move along."), name == "guard");
    }
}
