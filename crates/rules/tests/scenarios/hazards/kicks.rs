//! Kicking doors, boxes, furniture and thin air.

use luckstone_content::Property;
use luckstone_world::*;

use crate::scenario::Scenario;

const KICK: &str = "\x04l";

#[test]
fn a_kick_finds_secret_doors_and_passages() {
    for (drawing, news) in [("@S.", "You kick open a secret door!"), ("@H#", "You kick open a secret passage!")] {
        let game = Scenario::map(1, drawing).tough().when(KICK, news);
        assert!(game.world().terrain(game.spot(1, 0)).is_walkable());
    }
}

#[test]
fn a_trapped_door_goes_off_when_it_is_kicked_in() {
    let door = Door { state: DoorState::Locked, trapped: true, in_horizontal_wall: false };
    let game = Scenario::map(1, "@L.").tough().with_ground(Terrain::Door(door), 1, 0).when(KICK, "You kick the door.");
    assert!(game.is_hurt() && game.world().has(HERO, Property::Stunned));
}

#[test]
fn a_kick_at_nothing_may_strain_a_muscle() {
    let game =
        Scenario::room(1).arranged(|world| world.hero.attributes.base[luckstone_content::Attribute::Dexterity] = 9);
    assert!(game.when(KICK, "Dumb move!").world().has(HERO, Property::WoundedLegs));
}

#[test]
fn a_fountain_rusts_the_boots_that_kick_it() {
    let game = Scenario::map(1, "@{").tough().wearing("uncursed iron shoes").when(KICK, "rust");
    assert!(game.carries("rusty"));
}

#[test]
fn an_altar_resents_a_kick() {
    let mut game = Scenario::map(1, "@_").tough();
    assert!(game.type_keys(KICK).expect("You kick the altar.").said("infidel"), "{}", game.messages());
}

#[test]
fn a_kick_breaks_a_lock_and_the_potions_behind_it() {
    let mut game = Scenario::map(1, "@.|").with_item("locked chest", 1, 0).carrying("potion of water");
    let chest = game.world().pile(game.spot(1, 0)).next().unwrap();
    let potion = game.carried("potion").unwrap();
    game.world().contents(chest).collect::<Vec<_>>().into_iter().for_each(|it| game.world_mut().discard_item(it));
    game.world_mut().link(potion, Holder::Container(chest));
    game.world_mut()[chest].state -= ItemState::Trapped;
    let mut game = game.when(KICK, "You hear a muffled shatter.");
    assert!(!game.world()[chest].has_contents());
    game.world_mut()[chest].state = ItemState::Locked.into();
    assert!(game.when(KICK, "You break open the lock!").world()[chest].is(ItemState::BrokenLock));
}

#[test]
fn a_kick_frees_a_thing_from_a_wall_but_not_from_a_pit() {
    let game = Scenario::map(1, "@|").tough().with_item("dart", 1, 0).when(KICK, "The dart comes loose.");
    assert!(game.world().littered().contains(game.pos()));
    let mut game = Scenario::room(1).with_item("dart", 1, 0).with_hidden_trap(TrapKind::Pit, 1, 0);
    game.type_keys(KICK).expect("You can't kick something that's in a pit!");
    assert!(game.world().trap_at(game.spot(1, 0)).unwrap().seen);
}

#[test]
fn bars_stop_a_mace_and_let_a_dart_through() {
    let barred = || Scenario::room(1).with_ground(Terrain::Bars, 1, 0);
    let game = barred().carrying("uncursed mace").when("t{mace}l", "Clonk!");
    assert!(game.world().littered().contains(game.pos()));
    let mut game = barred().carrying("uncursed dart");
    game.act("t{dart}l");
    assert!(game.world().littered().iter().all(|pos| pos.x > game.pos().x + 1));
}

#[test]
fn a_hero_who_hurtles_is_hurt_by_a_wall_and_angers_a_monster() {
    let aloft =
        |drawing| Scenario::map(1, drawing).tough().wearing("uncursed ring of levitation").carrying("iron chain");
    assert!(aloft("|@...").when("t{chain}l", "Ouch!").is_hurt());
    let game =
        aloft("..@...").with_monster("peaceful sleeping rothe", -1, 0).when("t{chain}l", "You bump into a rothe.");
    assert!(game.world()[game.other()].is_hostile());
}

#[test]
fn what_is_thrown_may_come_back_on_the_thrower() {
    assert!(Scenario::room(1).carrying("cream pie").when("t{pie}<", "all over your face!").world().is_blind(HERO));
    let game = Scenario::room(1).tough().wielding("uncursed aklys").afflicted_with(Property::Hallucinating, 50);
    assert!(game.when("t{weapon in}l", "hitting your arm!").is_hurt());
}
