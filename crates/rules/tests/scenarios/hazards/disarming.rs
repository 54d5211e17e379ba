use luckstone_content::ItemKind;
use luckstone_world::{Door, DoorState, Holder, Terrain, TrapKind};

use crate::sampling::assert_odds;
use crate::scenario::Scenario;

#[test]
fn one_try_in_three_leaves_a_mine_to_be_carried_off() {
    let game = Scenario::room(1).tough().with_known_trap(TrapKind::LandMine, 1, 0);
    let spot = Holder::Floor(game.spot(1, 0));
    let salvaged =
        game.tally(120, |game| game.type_keys("#untrap\nl").world().find_held(spot, ItemKind::LAND_MINE).is_some());
    assert_odds("mines", salvaged, 120, 1. / 3.);
}

#[test]
fn only_oil_or_grease_mends_a_board() {
    let board =
        || Scenario::room(2).carrying("uncursed can of grease (0:5)").with_known_trap(TrapKind::SqueakyBoard, 1, 0);
    assert!(board().tally(20, |game| game.act("#untrap\nl{grease}").said("You repair the squeaky board.")) > 0);
    assert_eq!(board().tally(20, |game| game.act("#untrap\nl{dagger}").said("You repair")), 0);
}

#[test]
fn magical_traps_and_empty_pits_cannot_be_disarmed() {
    let mut game = Scenario::room(3).with_known_trap(TrapKind::Fire, 1, 0).with_known_trap(TrapKind::Pit, -1, 0);
    game.type_keys("#untrap\nl").expect("You cannot disable that trap.");
    game.type_keys("#untrap\nh").expect("Try filling the pit instead.");
    game.type_keys("#untrap\nj").expect("You know of no traps there.");
    assert_eq!(game.world().turn, 1);
}

#[test]
fn a_novice_finds_the_trap_on_a_chest_one_time_in_three() {
    let game = Scenario::room(4).on_floor("trapped chest");
    assert_odds(
        "finds",
        game.tally(120, |game| game.type_keys("#untrap\n.y").said("You find a trap on")),
        120,
        1. / 3.,
    );
}

#[test]
fn the_master_key_never_misses_the_trap_on_a_door() {
    let door = Terrain::Door(Door { state: DoorState::Locked, trapped: true, in_horizontal_wall: false });
    let game = Scenario::room_as(5, "rog-hum-mal-cha").tough().carrying("uncursed Master Key of Thievery");
    assert_eq!(game.with_ground(door, 1, 0).tally(15, |game| game.type_keys("#untrap\nly").said("You disarm it!")), 15);
}

#[test]
fn a_monster_pulled_from_a_pit_is_mostly_grateful() {
    let game = Scenario::room(6).tough().with_monster("hostile jackal", 1, 0).with_known_trap(TrapKind::Pit, 1, 0);
    let jackal = game.world().monsters().next().unwrap();
    let game = game.arranged(|world| world[jackal].trapped = 1);
    assert_odds("thanks", game.tally(120, |game| game.type_keys("#untrap\nl").said("is grateful.")), 120, 0.8 / 3.);
}
