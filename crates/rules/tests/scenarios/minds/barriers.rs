use luckstone_world::{DoorState, HERO, Terrain, Trap, TrapKind};

use crate::scenario::Scenario;

const TWO_CELLS: &str = "
    -------
    |@.L..|
    -------";

fn barred() -> Scenario {
    let mut game = Scenario::map(1, TWO_CELLS).hardy();
    let pos = game.pos().offset(2, 0);
    game.world_mut().put_terrain(pos, Terrain::Bars);
    game
}

#[test]
fn each_gets_past_a_locked_door_in_its_own_way() {
    use DoorState::*;
    let cases: [(&str, &[DoorState]); 4] = [
        ("gray ooze", &[Locked]),
        ("hill giant", &[Broken, Missing]),
        ("earth elemental", &[Locked]),
        ("umber hulk", &[Broken]),
    ];
    for (name, ends) in cases {
        let mut game = Scenario::map(2, TWO_CELLS).hardy().with_monster(&format!("hostile {name}"), 3, 0);
        let (monster, door) = (game.newest(), game.pos().offset(2, 0));
        assert!(game.rest_until(100, |game| game.world()[monster].pos.x <= door.x), "{name}");
        assert!(matches!(game.world().terrain(door), Terrain::Door(door) if ends.contains(&door.state)), "{name}");
    }
}

#[test]
fn a_locked_door_stops_one_with_hands_and_no_key() {
    let mut game = Scenario::map(3, TWO_CELLS).with_monster("hostile gnome zombie", 3, 0);
    let zombie = game.newest();
    assert!(!game.rest_until(30, |game| game.world()[zombie].pos.distance(game.pos()) < 3));
}

#[test]
fn a_rider_needs_no_key() {
    assert!(Scenario::map(3, TWO_CELLS).hardy().with_famine(3).rest_until_told(3, "unlocks and opens a door."));
}

#[test]
fn a_vampire_goes_under_a_door_as_fog() {
    let mut game = Scenario::map(4, TWO_CELLS).hardy().with_monster("hostile vampire", 3, 0);
    let vampire = game.newest();
    game.world().pack(vampire).collect::<Vec<_>>().into_iter().for_each(|item| game.world_mut().discard_item(item));
    assert!(game.rest_until(80, |game| game.world()[vampire].pos.distance(game.pos()) < 3));
    assert!(game.world().terrain(game.pos().offset(2, 0)).is_shut_door());
}

#[test]
fn bars_let_the_small_through_and_feed_a_rust_monster() {
    assert!(barred().with_monster("hostile sewer rat", 3, 0).rest_until_told(10, "passes between the iron bars"));
    assert!(!barred().with_monster("hostile wolf", 3, 0).rest_until_told(20, "wolf"));
    let mut game = barred().with_monster("hostile rust monster", 3, 0);
    assert!(game.rest_until_told(10, "The rust monster eats through the iron bars."));
    assert_ne!(game.world().terrain(game.pos().offset(2, 0)), Terrain::Bars);
}

#[test]
fn a_dwarf_digs_only_with_a_pick_which_it_first_wields() {
    for has_pick in [false, true] {
        let mut game = Scenario::map(5, "@         .").hardy().with_monster("hostile dwarf", 10, 0);
        let (dwarf, pick) = (game.newest(), game.wish("uncursed pick-axe"));
        let world = game.world_mut();
        world.pack(dwarf).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
        if has_pick {
            world.link(pick, luckstone_world::Holder::Pack(dwarf));
        }
        assert_eq!(game.rest_until(30, |game| game.world()[dwarf].pos.distance(game.pos()) < 8), has_pick);
        assert_eq!(game.world().wielded(dwarf) == Some(pick), has_pick);
    }
}

#[test]
fn a_hero_who_is_a_rock_mole_chews_through_a_wall_in_four_bites() {
    let mut game = Scenario::map(6, TWO_CELLS).shaped_as("rock mole");
    let start = game.pos();
    assert!(game.type_keys("h").said("You start chewing a hole in the rock."));
    assert!(game.type_keys("hh").said("You continue chewing on the rock."));
    assert_eq!(game.pos(), start);
    assert!(game.type_keys("h").said("You chew a hole in the wall."));
    assert_eq!(game.pos(), start.offset(-1, 0));
}

#[test]
fn a_hero_who_is_a_giant_steps_over_a_stuck_boulder_but_not_through_a_crack() {
    let mut game = Scenario::map(7, "@0 \n  .").shaped_as("stone giant");
    assert!(game.type_keys("l").said("However, you could easily pick it up."), "{}", game.messages());
    assert!(game.type_keys("n").said("Your body is too large to fit through."));
}

#[test]
fn a_web_holds_burns_or_tears() {
    let cases = [("wolf", "is caught in a spider web"), ("fire vortex", "burns a"), ("mastodon", "tears through")];
    for (name, fate) in cases {
        let mut game = Scenario::map(8, "@....").hardy().with_monster(&format!("hostile {name}"), 4, 0);
        let web = Trap::new(TrapKind::Web, game.pos().offset(3, 0));
        game.world_mut().put_trap(web);
        assert!(game.rest_until_told(5, fate), "{name}");
        assert_eq!(game.world().trap_at(web.pos).is_some(), name == "wolf");
    }
}

#[test]
fn a_monster_keeps_off_a_kind_of_trap_that_it_knows_unless_that_cannot_harm_it() {
    for (name, crosses) in [("wolf", false), ("raven", true)] {
        let mut game = Scenario::map(9, "@....").hardy().with_monster(&format!("hostile {name}"), 4, 0);
        let (monster, pit) = (game.newest(), Trap::new(TrapKind::Pit, game.pos().offset(2, 0)));
        game.world_mut().put_trap(pit);
        game.world_mut()[monster].mind.known_traps |= TrapKind::Pit;
        assert_eq!(game.rest_until(20, |game| game.world()[HERO].hp < 5000), crosses, "{name}");
    }
}

#[test]
fn a_rust_monster_eats_its_way_out_of_a_bear_trap() {
    let mut game = Scenario::map(10, "@....").hardy().with_monster("hostile rust monster", 4, 0);
    let trap = Trap::new(TrapKind::Bear, game.pos().offset(3, 0));
    game.world_mut().put_trap(trap);
    assert!(game.rest_until_told(5, "The rust monster eats a bear trap!"));
    assert_eq!(game.world().trap_at(trap.pos), None);
}

#[test]
fn a_form_that_cannot_kick_or_throw_is_told_why() {
    assert!(Scenario::room(1).shaped_as("sewer rat").type_keys("\x04").said("You are too small to do any kicking."));
    assert!(Scenario::room(1).shaped_as("floating eye").type_keys("\x04").said("You have no legs to kick with."));
    assert!(Scenario::room(1).shaped_as("floating eye").type_keys("t").said("physically incapable of throwing"));
    assert!(Scenario::room(1).shaped_as("jackal").type_keys("t").said("You can't throw or shoot without hands."));
}

#[test]
fn a_hero_who_holds_a_monster_lets_go_of_it_by_stepping_away() {
    let mut game = Scenario::room(1).shaped_as("owlbear").with_monster("hostile lichen", 1, 0);
    let lichen = game.world().monsters().next();
    game.world_mut().hero.holding = lichen;
    assert!(game.type_keys("h").said("You release the lichen."), "{}", game.messages());
    assert_eq!(game.world().hero.holding, None);
}
