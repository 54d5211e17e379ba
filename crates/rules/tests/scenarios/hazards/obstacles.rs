//! What stops a step or a run, and what does not.

use luckstone_content::ItemKind;
use luckstone_world::Encumbrance;

use super::*;

fn talkative(game: Scenario) -> Scenario {
    game.arranged(|world| world.settings.mention_walls = true)
}

#[test]
fn a_run_says_what_has_stopped_it() {
    talkative(Scenario::map(1, "@...0..")).type_keys("Gl").must_say("A boulder blocks your path.");
    talkative(Scenario::map(1, "@...+")).type_keys("Gl").must_say("You stop in front of the door.");
    talkative(Scenario::map(1, "@####\n   #")).type_keys("gl").must_say("The corridor widens here.");
    let mut game = talkative(Scenario::room(1).with_monster("sleeping lichen", 4, 0));
    game.type_keys("L").must_say("A lichen blocks your path.");
}

#[test]
fn only_a_headlong_run_goes_onto_a_known_trap() {
    for (keys, distance) in [("Gl", 2), ("L", 3)] {
        let mut game = Scenario::room(1).with_known_trap(TrapKind::SqueakyBoard, 3, 0);
        let start = game.pos();
        assert_eq!(game.type_keys(keys).pos(), start.offset(distance, 0));
    }
}

#[test]
fn a_push_ends_a_run() {
    let mut game = Scenario::map(1, "@.0......");
    let start = game.pos();
    assert_eq!(game.type_keys("L").pos(), start.offset(2, 0));
}

#[test]
fn any_rider_can_have_a_boulder_pushed() {
    let mut game = Scenario::map(1, "......\n@.0...\n......").mounted();
    let beyond = game.spot(2, 0);
    game.type_keys("l").must_say("moves the boulder.");
    assert!(game.world().has_boulder(beyond));
}

#[test]
fn a_boulder_on_a_level_teleporter_goes_to_any_level() {
    let scene = Scenario::map(1, "@0..").with_known_trap(TrapKind::LevelTeleport, 2, 0);
    let mut levels = std::collections::BTreeSet::new();
    let gone = scene.tally(20, |game| {
        game.type_keys("l");
        levels.extend(game.world().migrants.iter().map(|(level, _)| level.number));
        game.said("You push the boulder and suddenly it disappears!")
    });
    assert!(gone < 20 && levels.len() > 1, "{gone} {levels:?}");
}

#[test]
fn a_rider_rises_before_a_boulder() {
    let mut game = Scenario::map(1, "......\n@0....\n......").tough().with_item("lichen corpse", 2, 0);
    let (start, corpse) = (game.pos(), game.world().pile(game.spot(2, 0)).next().unwrap());
    game.world_mut()[corpse].species = game.world().content.find("Famine");
    game.type_keys("l").must_say("You sense movement on the other side.");
    assert!(game.pos() == start && game.world().monsters().count() == 1);
}

#[test]
fn a_cautious_step_into_a_friend_begs_pardon() {
    let mut game = Scenario::room(1).with_monster("tame kitten", 1, 0);
    let start = game.pos();
    assert_eq!(game.type_keys("ml").must_say("Pardon me, kitten.").pos(), start);
}

#[test]
fn a_mold_is_rooted() {
    let mut game = Scenario::room(1).in_the_form_of("brown mold");
    let start = game.pos();
    assert_eq!(game.type_keys("l").must_say("You are rooted to the ground.").pos(), start);
}

#[test]
fn the_rogue_levels_doorways_are_not_taken_diagonally() {
    let mut game = Scenario::map(1, "@|\n.:").on_a_level_that_is(LevelTrait::Rogue);
    let start = game.pos();
    assert_eq!(game.type_keys("n").pos(), start);
    assert_eq!(Scenario::map(1, "@|\n.:").type_keys("n").pos(), start.offset(1, 1));
}

#[test]
fn a_long_worms_body_cannot_be_stepped_across() {
    let game = Scenario::room(1).with_monster("sleeping long worm", 4, -2);
    let (start, worm) = (game.pos(), game.world().monsters().next().unwrap());
    let mut game = game.arranged(|world| {
        world.drop_tail(worm);
        world.move_creature(worm, start.offset(1, 0));
        world[worm].segments = 1;
        world.lay_tail(worm, [start.offset(0, 1)]);
    });
    assert_eq!(game.type_keys("n").must_say("The long worm is in your way.").pos(), start);
}

#[test]
fn a_grip_is_slipped_sooner_if_its_owner_is_paralysed() {
    let escapes = |frozen| {
        let game = Scenario::room(1).tough().with_monster("hostile lichen", 1, 0);
        let holder = game.world().monsters().next().unwrap();
        let held = game.arranged(|world| (world.hero.held_by, world[holder].mind.frozen) = (Some(holder), frozen));
        held.tally(100, |game| game.type_keys("h").said("You pull free"))
    };
    assert!(escapes(0) < 20 && escapes(50) > 22);
}

#[test]
fn a_heavy_load_cannot_be_hauled_out_of_the_water() {
    let game = Scenario::map(1, "@}.").gifted_with(Property::MagicalBreathing).tough();
    let mut game = game.carrying("90 rocks");
    game.type_keys("l");
    let rocks = game.world().find_held(luckstone_world::Holder::Pack(HERO), ItemKind::ROCK).unwrap();
    game.world_mut()[rocks].quantity = 140;
    game.type_keys("s");
    assert!(game.world().hero.encumbrance > Encumbrance::Burdened);
    let pool = game.pos();
    assert_eq!(game.type_keys("llll").must_say("too much to climb out of the water.").pos(), pool);
}
