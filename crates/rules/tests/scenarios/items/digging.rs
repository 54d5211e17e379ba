//! Picks and axes.

use luckstone_content::ItemKind;
use luckstone_world::*;

use crate::scenario::Scenario;

fn beside(seed: u64, terrain: Terrain, tool: &str) -> Scenario {
    let mut game = Scenario::room(seed).carrying(tool);
    let east = game.pos().offset(1, 0);
    game.world_mut().put_terrain(east, terrain);
    game
}

fn east_of(game: &Scenario) -> Terrain {
    game.world().terrain(game.pos().offset(1, 0))
}

#[test]
fn digging_down_makes_a_pit_and_then_a_hole() {
    let mut game = Scenario::room(1).carrying("uncursed +0 pick-axe");
    game.act("a{pick}>").expect("You dig a pit in the floor.");
    assert!(game.world()[HERO].trapped > 0);
    game.act("a{pick}>").expect("You dig a hole through the floor.");
    assert_eq!(game.world().depth(), 2);
}

#[test]
fn a_pick_cuts_rock_and_an_axe_cuts_trees() {
    let mut game = beside(1, Terrain::Stone, "uncursed +0 pick-axe");
    game.act("a{pick}").expect("[l>]").act("l");
    assert_eq!(east_of(&game), Terrain::Corridor);
    beside(1, Terrain::Tree, "uncursed +0 pick-axe").act("a{pick}l").expect("You need an axe to cut down a tree.");
    beside(1, Terrain::Stone, "uncursed +0 axe").act("a{axe}l").expect("You need a pick to dig rock.");
    let mut game = beside(1, Terrain::Tree, "uncursed +0 axe");
    assert_eq!(east_of(game.act("a{axe}l")), Terrain::Floor);
}

#[test]
fn an_axe_breaks_a_locked_door() {
    let mut game = Scenario::map(1, "|@L.|").carrying("uncursed +0 axe");
    game.act("a{axe}l").expect("You break through the door.");
    assert!(matches!(east_of(&game), Terrain::Door(door) if door.state == DoorState::Broken));
}

#[test]
fn fighting_a_boulder_with_a_pick_leaves_rocks() {
    let mut game = Scenario::map(1, "|@0.|").wielding("uncursed +0 pick-axe");
    game.act("Fl").expect("The boulder falls apart.");
    assert!(game.world().find_held(Holder::Floor(game.pos().offset(1, 0)), ItemKind::ROCK).is_some());
}

#[test]
fn interrupted_digging_keeps_its_progress() {
    let mut game =
        Scenario::map(1, "|...........@|").carrying("uncursed -2 pick-axe").with_monster("hostile jackal", -11, 0);
    game.act("a{pick}l").expect("You stop digging.");
    let jackal = game.monster();
    game.world_mut().remove_creature(jackal);
    let resumed = game.time("a{pick}l");
    game.expect("You continue digging.").expect("You make an opening in the wall.");
    assert!(resumed < Scenario::map(1, "|@|").carrying("uncursed -2 pick-axe").time("a{pick}l"));
}

#[test]
fn what_is_underfoot_decides_what_digging_does() {
    let cases = [
        (Terrain::StairsDown, "The stairs are too hard to dig in."),
        (Terrain::Sink, "The pipes break!"),
        (Terrain::Fountain, "Dry up fountain?"),
        (Terrain::Grave, "You have violated the sanctity of this grave!"),
    ];
    for (terrain, outcome) in cases {
        let mut game = Scenario::room(1).carrying("uncursed +0 pick-axe").standing_on(terrain);
        game.act("a{pick}>").expect(outcome);
    }
}
