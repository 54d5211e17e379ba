//! The line that a vault's guard takes, and keepers who are not to be fooled.

use luckstone_content::Property;

use super::*;

const VAULT: &str = "
    ----
    |@.|
    |..|
    ----";

/// The guard has had an answer. The corridor is down and to the right.
fn escorted(gold: u32) -> Scenario {
    let mut game = Scenario::map(1, VAULT);
    let world = game.world_mut();
    world.level.rooms.push(Room::new(Rect { left: 11, top: 3, right: 12, bottom: 4 }, RoomKind::Vault));
    for x in 16..19 {
        world.put_terrain(Pos::new(x, 7), Terrain::Corridor);
    }
    if gold > 0 {
        game = game.with_purse(gold);
    }
    game.type_keys("l40sNobody\n").must_say("I don't know you.");
    game
}

#[test]
fn the_guard_makes_for_the_corridor_by_a_staircase() {
    let game = escorted(0);
    let escort = game.world().level.vigil.escort.as_ref().unwrap();
    let way: Vec<_> = escort.opened.iter().map(|it| it.0).chain(escort.ahead.iter().rev().copied()).collect();
    let staircase = [(13, 3), (14, 3), (14, 4), (14, 5), (15, 5), (15, 6), (16, 6), (16, 7)];
    assert_eq!(way, staircase.map(|(x, y)| Pos::new(x, y)));
}

#[test]
fn a_guard_who_is_left_behind_dismisses_the_poor_and_hunts_the_rich() {
    for gold in [0, 100] {
        let mut game = escorted(gold);
        let guard = game.world().monsters().next().unwrap();
        game.jump_to(Pos::new(18, 7));
        let heard = game.messages() + &game.type_keys("ss").messages();
        match gold {
            0 => assert!(heard.contains("Well, begone.") && !game.world().is_present(guard), "{heard}"),
            _ => assert!(game.world()[guard].is_hostile(), "{heard}"),
        }
    }
}

#[test]
fn a_displaced_image_does_not_fool_a_keeper() {
    let mut game = shop(1);
    let (keeper, world) = (game.world().keeper_of(0).unwrap(), game.world_mut());
    world[HERO].properties.intrinsic |= Property::Displacement;
    world.recount_properties(HERO);
    world[keeper].attitude = Attitude::Hostile;
    let is_seen_through = (0..20).any(|_| {
        let world = game.world_mut();
        world.move_creature(keeper, world.hero_pos().offset(1, 0));
        world[keeper].mind.quarry = Pos::new(11, 3);
        game.type_keys("s").said("Your displaced image doesn't fool Asidonhopo!")
    });
    assert!(is_seen_through);
}

#[test]
fn unpaid_food_that_a_pet_catches_is_charged_for() {
    let mut game = holding(1, "tripe ration").with_monster("tame dog", -1, 0);
    game.handle("t", "tripe", "h").must_say("That tripe ration will cost you");
    assert!(game.owed() > 0);
}

#[test]
fn a_guard_who_has_set_out_gives_one_warning_about_gold() {
    let mut game = escorted(0);
    let guard = game.world().monsters().next().unwrap();
    game.type_keys("ss");
    game = game.with_purse(10);
    game.type_keys("sss").must_say("Drop all your gold, scoundrel!").must_say("So be it, rogue!");
    assert!(game.world()[guard].is_hostile());
}

#[test]
fn a_guard_catches_thrown_gold() {
    let mut game = escorted(100);
    game.type_keys("t$l").must_say("I'll take care of that; please move along.");
    assert_eq!(game.world().gold(HERO), 0);
}

#[test]
fn a_departing_guard_mends_the_vault() {
    let (mut game, breach) = (escorted(0), Pos::new(10, 3));
    game.world_mut().put_terrain(breach, Terrain::Corridor);
    game.jump_to(Pos::new(18, 7)).type_keys("ss");
    assert_eq!(game.world().terrain(breach), Terrain::Wall(WallShape::Vertical));
}

#[test]
fn a_sleeping_keeper_wakes_for_a_sale() {
    let mut game = shop(1).carrying("towel");
    let keeper = game.world().keeper_of(0).unwrap();
    game.world_mut()[keeper].status |= Status::Asleep;
    assert!(!game.handle("d", "towel", "y").must_say("wakes up.").shopkeeper().is(Status::Asleep));
}
