//! Being held fast, by a trap, a boulder or an iron ball, and getting loose.

use luckstone_content::Property;
use luckstone_world::*;

use crate::scenario::Scenario;

fn punished() -> Scenario {
    let mut game = Scenario::room(1).tough().carrying("uncursed scroll of punishment");
    game.act("r{scroll}");
    game
}

#[test]
fn a_struggle_is_told_once_until_something_else_is_said() {
    for (kind, plight) in [(TrapKind::Pit, "still in a pit"), (TrapKind::Bear, "caught in a bear trap")] {
        let mut game = Scenario::room(1).stuck_in(kind);
        assert!(game.type_keys("l").said(plight) && !game.type_keys("l").said(plight));
        assert!(game.type_keys(":l").said(plight));
    }
}

#[test]
fn a_boulder_rests_on_a_monster_in_a_pit_until_it_is_gone() {
    let game = Scenario::map(1, "@0...\n.....").with_known_trap(TrapKind::Pit, 2, 0).with_monster("tame pony", 2, 0);
    let (pit, pony) = (game.spot(2, 0), game.world().monsters().next().unwrap());
    let mut game = game.carrying("uncursed magic whistle").arranged(|world| {
        let it = &mut world[pony];
        (it.hp, it.max_hp, it.trapped, it.mind.frozen) = (500, 500, 1, 100);
    });
    game.type_keys("l").expect("The boulder falls into the pit.");
    assert!(game.world().has_boulder(pit) && game.world().is_in_pit(pony) && game.world()[pony].hp < 500);
    game.act("a{whistle}").expect("The boulder fills a pit.");
    assert_eq!(game.trap_kind_at(pit), None);
}

#[test]
fn a_thrown_ball_tears_the_hero_out_of_a_trap() {
    for (kind, harm) in [(TrapKind::Bear, "leg is severely damaged."), (TrapKind::Web, "The web is destroyed!")] {
        let game = punished();
        let ball = game.world().fetters().unwrap().ball;
        let mut game = game.stuck_in(kind).arranged(|world| {
            world.link(ball, Holder::Pack(HERO));
            world[ball].letter = Some('z');
        });
        let start = game.pos();
        game.type_keys("tzl").expect("The ball pulls you out of the").expect(harm);
        assert!(game.pos() != start && game.world()[HERO].trapped == 0);
    }
}

#[test]
fn a_ball_that_drops_into_a_pit_meets_the_monster_there() {
    let mut game = punished();
    game.type_keys("ll");
    let mut game = game.with_known_trap(TrapKind::Pit, -1, 0).with_monster("sleeping hostile iron golem", -1, 0);
    let (start, ball) = (game.pos(), game.world().fetters().unwrap().ball);
    game.type_keys("l").expect("You are jerked back by the iron ball!").expect("the iron golem");
    assert_eq!((game.pos(), game.world().item_pos(ball)), (start, Some(start.offset(-1, 0))));
}

#[test]
fn a_jump_from_the_floors_grip_only_strains_the_legs() {
    let game = Scenario::room(1).wearing("uncursed jumping boots");
    let mut game = game.arranged(|world| world.hero.mire = Some(Mire { pulls_left: 20, turns_left: 20 }));
    let start = game.pos();
    game.type_keys("#jump\nll.").expect("you're still stuck in the floor.");
    assert!(game.pos() == start && game.world().has(HERO, Property::WoundedLegs));
    game.type_keys("#jump\n").expect("Your legs are in no shape for jumping.");
}

#[test]
fn a_giant_jumps_over_a_boulder() {
    let mut game = Scenario::map(1, "@0..").afflicted_with(Property::Jumping, 50);
    let beyond = game.spot(2, 0);
    game = game.gifted_with(Property::XRayVision);
    game.type_keys("#jump\nll.").expect("There is an obstacle");
    assert_eq!(game.in_the_form_of("stone giant").type_keys("#jump\nll.").pos(), beyond);
}

#[test]
fn a_jump_gets_the_hero_out_of_a_trap() {
    for (kind, way) in [(TrapKind::Bear, "rip yourself"), (TrapKind::Web, "tear the web"), (TrapKind::Pit, "leap")] {
        let game = Scenario::room(1).wearing("uncursed jumping boots").stuck_in(kind);
        let landing = game.spot(1, 0);
        let game = game.when("#jump\nl.", way);
        assert_eq!((game.pos(), game.is_hurt()), (landing, kind == TrapKind::Bear));
    }
}

#[test]
fn a_web_gives_after_some_tugs() {
    let mut game = Scenario::room(1).stuck_in(TrapKind::Web);
    game.type_keys(&"l".repeat(20)).expect("stuck to the web.").expect("You disentangle yourself.");
    assert_eq!(game.world()[HERO].trapped, 0);
}

#[test]
fn a_ball_follows_the_hero_down_stairs_and_into_pits() {
    let at_stairs = || {
        let game = Scenario::dungeon(1, "val", "").tough().carrying("uncursed scroll of punishment");
        let mut game = game.arranged(|world| world.move_creature(HERO, world.level.stairs_down.unwrap()));
        game.act("r{scroll}");
        game.carrying("uncursed plate mail")
    };
    assert!(at_stairs().when(">", "smacks into you!").is_hurt());
    assert!(!at_stairs().when(">", "mail and it falls down the stairs with you.").carries("plate mail"));
    let game = punished().with_hidden_trap(TrapKind::Pit, 1, 0).when("l", "The iron ball falls on your head.");
    assert!(game.world()[HERO].hp <= 475);
}

#[test]
fn a_botched_rescue_hurts_the_captive_or_catches_the_helper() {
    let captive = |kind| {
        let game = Scenario::room(1).with_known_trap(kind, 1, 0).with_monster("peaceful sleeping rothe", 1, 0);
        let rothe = game.other();
        game.arranged(|world| (world[rothe].trapped, world[rothe].hp, world[rothe].max_hp) = (1, 50, 50))
    };
    let game = captive(TrapKind::Bear).when("#untrap\nl", "Whoops...");
    assert!(game.world()[game.other()].hp < 50);
    let game = captive(TrapKind::Web).when("#untrap\nl", "You're caught too!");
    assert_eq!(game.trap_kind_at(game.pos()), Some(TrapKind::Web));
}

#[test]
fn a_hero_may_slip_from_the_stirrup() {
    let game = Scenario::room(1).tough().with_monster("tame saddled pony", 1, 0).when("#ride\nln", "You slip while");
    assert!(game.is_hurt() && game.world().steed().is_none());
}
