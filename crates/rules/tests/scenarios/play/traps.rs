use enumset::EnumSet;
use luckstone_world::{HERO, Trap, TrapKind};

use crate::scenario::Scenario;

fn stepping_on(seed: u64, mut game: Scenario, kind: TrapKind) -> Scenario {
    let trap = Trap { seen: false, ..Trap::new(kind, game.pos().offset(1, 0)) };
    let world = game.world_mut();
    world.put_trap(trap);
    world.rng = luckstone_world::Rng::new(seed, 0);
    (world[HERO].hp, world[HERO].max_hp) = (200, 200);
    game.type_keys("l");
    game
}

#[test]
fn each_trap_says_what_it_does() {
    let traps = [
        (TrapKind::Arrow, "An arrow shoots out at you!"),
        (TrapKind::Dart, "A little dart shoots out at you!"),
        (TrapKind::FallingRock, "a rock falls on your head!"),
        (TrapKind::SqueakyBoard, "A board beneath you squeaks"),
        (TrapKind::Bear, "A bear trap closes on your foot!"),
        (TrapKind::LandMine, "KAABLAMM!!!"),
        (TrapKind::RollingBoulder, "no boulder was released"),
        (TrapKind::SleepingGas, "A cloud of gas puts you to sleep!"),
        (TrapKind::Rust, "A gush of water hits you"),
        (TrapKind::Fire, "A tower of flame"),
        (TrapKind::Pit, "You fall into a pit!"),
        (TrapKind::SpikedPit, "sharp iron spikes"),
        (TrapKind::TrapDoor, "A trap door opens up under you!"),
        (TrapKind::LevelTeleport, "You step onto a level teleport trap!"),
        (TrapKind::Web, "spider web"),
        (TrapKind::AntiMagic, "magical energy drain away"),
        (TrapKind::Polymorph, "You feel a change coming over you."),
    ];
    for (kind, message) in traps {
        let game = stepping_on(1, Scenario::room(1), kind);
        assert!(game.said(message), "{kind:?}: {}", game.messages());
    }
}

#[test]
fn a_pit_holds_the_hero_for_some_turns_and_a_floating_one_not_at_all() {
    let mut game = stepping_on(2, Scenario::room(2), TrapKind::Pit);
    let pit = game.pos();
    assert_eq!(game.type_keys("ll").pos(), pit);
    assert_ne!(game.type_keys("llllll").pos(), pit);
    assert_eq!(stepping_on(2, Scenario::room(2).wearing("ring of levitation"), TrapKind::Pit).messages(), "");
}

#[test]
fn monsters_meet_every_trap_with_no_harm_to_the_game() {
    for kind in EnumSet::<TrapKind>::all() {
        let mut game = Scenario::map(3, "@......").with_monster("hostile hill orc", 5, 0);
        let (orc, pos) = (game.world().monsters().next().unwrap(), game.pos().offset(4, 0));
        game.world_mut().put_trap(Trap::new(kind, pos));
        game.type_keys("...\x1b");
        assert!(!game.world().is_present(orc) || game.world()[orc].mind.known_traps.contains(kind), "{kind:?}");
    }
}

#[test]
fn deep_water_soaks_the_pack_and_the_hero_crawls_out() {
    let mut game = Scenario::map(4, ".@}.").carrying("10 scrolls of light");
    game.world_mut().hero.luck = -5;
    assert!(game.type_keys("l").said("Pheew!  That was close."));
    assert!(game.carries("unlabeled scrolls"));
}
