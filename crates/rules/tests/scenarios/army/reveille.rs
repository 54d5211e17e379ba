//! The bugle: whom it calls to arms, whom it only startles, and when a soldier thinks to play it.

use luckstone_content::{ItemKind, Property};
use luckstone_world::{Attitude, HERO, Holder, Status};

use crate::attacks::scene::{Change, Scene, put, recast, strip};
use crate::scenario::Scenario;

const READY: &str = "is now ready for battle!";
const RATTLE: &str = "You hear the rattle of battle gear being readied.";

fn bugle_for(listener: &str, dx: i8, dy: i8) -> Scene {
    Scene::of(Scenario::room(1).carrying("uncursed bugle").with_monster(listener, dx, dy), "a{bugle}y")
}

/// A soldier near death, who has only a bugle, acts. The other party is that far to the east of him.
fn bugler_near(comrade: &str, gap: i8) -> Scene {
    let game = Scenario::room(1).with_monster("hostile soldier", 2, 0).with_monster(comrade, 2 + gap, 0);
    Scene::of(game, "s").with(|world, comrade| {
        let bugler = world.monsters().next().unwrap();
        strip(world, bugler);
        put(world, ItemKind::BUGLE, Holder::Pack(bugler));
        (world[bugler].hp, world[bugler].max_hp, world[bugler].movement) = (1, 50, 12);
        (world[bugler].status, world[comrade].status) = Default::default();
    })
}

#[test]
fn a_bugle_calls_out_every_mercenary_but_a_vaults_guard() {
    for (name, heeds) in [("soldier", true), ("watchman", true), ("guard", false), ("ogre", false)] {
        let mut scene = bugle_for("peaceful soldier", 6, 0).with(|world, it| recast(world, it, name));
        let (listener, game) = (scene.other, scene.play());
        assert_eq!((game.said(READY), game.world()[listener].is_hostile()), (heeds, heeds), "{name}");
    }
}

#[test]
fn soldiers_out_of_sight_are_heard_getting_ready() {
    bugle_for("hostile soldier", 6, 0).always(READY).never(RATTLE);
    bugle_for("hostile soldier", 6, 0).given(Property::Blinded).never(READY).always(RATTLE);
    bugle_for("hostile jackal", 6, 0).given(Property::Blinded).never(RATTLE);
}

#[test]
fn a_bugle_wakes_others_by_its_players_level_and_scares_the_nearest() {
    for (level, dx, dy, wakes, flees) in [
        (1, 3, 0, true, true),
        (1, 3, 1, true, false),
        (1, 5, 2, true, false),
        (1, 6, 0, false, false),
        (2, 3, 3, true, true),
        (2, 4, 2, true, false),
        (2, 7, 3, true, false),
    ] {
        let mut scene = bugle_for("sleeping hostile jackal", dx, dy).with(|world, _| world[HERO].level = level);
        let listener = scene.other;
        let jackal = scene.play().world()[listener];
        assert_eq!((!jackal.is_inert(), jackal.is(Status::Fleeing)), (wakes, flees), "level {level}, at {dx} {dy}");
    }
}

#[test]
fn the_din_scares_neither_soldiers_nor_angels_nor_one_at_a_post_and_can_be_resisted() {
    const FLEES: &str = "turns to flee";
    bugle_for("hostile soldier", 2, 0).never(FLEES);
    bugle_for("hostile jackal", 2, 0).with(|world, it| recast(world, it, "Aleax")).never(FLEES);
    bugle_for("hostile jackal", 2, 0).with(|world, it| world[it].mind.post = Some(world[it].pos)).never(FLEES);
    // At the tenth level its resistance is a plain percentage.
    bugle_for("hostile succubus", 2, 0).with(|world, it| world[it].level = 10).assert_said(FLEES, 0.3);
}

#[test]
fn a_soldier_in_danger_plays_for_a_comrade_within_three_squares_who_is_not_ready() {
    let asleep: Change = |world, it| world[it].status |= Status::Asleep;
    let rows: [(&str, &str, i8, Change, bool); 6] = [
        ("asleep", "hostile sergeant", 3, asleep, true),
        ("held fast", "hostile sergeant", 3, |world, it| world[it].mind.frozen = 50, true),
        ("running", "hostile sergeant", 3, |world, it| world[it].status |= Status::Fleeing, true),
        ("ready", "hostile sergeant", 3, |_, _| {}, false),
        ("too far", "hostile sergeant", 4, asleep, false),
        ("no comrade", "hostile ogre", 3, asleep, false),
    ];
    for (row, comrade, gap, state, plays) in rows {
        assert_eq!(bugler_near(comrade, gap).with(state).play().said("The soldier plays a bugle!"), plays, "{row}");
    }
}

#[test]
fn a_soldiers_bugle_is_heard_if_it_is_not_seen_and_rouses_his_comrade() {
    for is_blind in [false, true] {
        let mut scene = bugler_near("peaceful sergeant", 3).with(|world, it| world[it].status |= Status::Asleep);
        if is_blind {
            scene = scene.given(Property::Blinded);
        }
        let (comrade, game) = (scene.other, scene.play());
        assert_eq!(game.said("You hear a bugle playing reveille!"), is_blind);
        assert!(!game.world()[comrade].is_inert() && game.world()[comrade].attitude == Attitude::Hostile);
    }
}
