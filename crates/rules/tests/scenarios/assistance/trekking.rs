//! Exploring, and going to remembered places.

use luckstone_content::Property;

use super::*;

const WARREN: &str = "
    -----       -----
    |.@.+#######'...|
    |...|   #   |..>|
    --L--   #   -----
      #    -:---
      #    |,,,|
           |,,_|
           -----";

fn clear_away_monsters(game: &mut Scenario) {
    let world = game.world_mut();
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    world.sweep();
}

#[test]
fn exploring_opens_doors_goes_round_locks_and_says_what_is_left() {
    let mut game = Scenario::map(1, WARREN).assisted();
    game.type_keys("~").must_say("This door is locked.").must_say("Partly explored: a locked door is in the way.");
    assert!(!game.said("The door opens."));
    let known = |pos| game.world().level.known_ground(pos);
    assert_eq!((known(Pos::new(25, 4)), known(Pos::new(20, 8))), (Feature::StairsDown, Feature::Altar));
    game.type_keys("~").must_say("This door is locked.");
    assert_eq!(game.pos(), Pos::new(12, 4));
}

#[test]
fn exploring_ends_on_real_levels_and_is_nothing_but_steps() {
    let mut found = 0;
    for seed in 0..12 {
        let mut game = Scenario::dungeon(seed, "val", "").assisted();
        (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
        let is_done = (0..120).any(|_| {
            clear_away_monsters(&mut game);
            game.type_keys("~").back_out();
            game.said("Done exploring") || game.said("Partly explored")
        });
        assert!(is_done, "seed {seed}: {}\n{}", game.messages(), game.screen());
        found += i32::from(game.world().level.explored().contains(game.world().level.stairs_down.unwrap()));
    }
    assert!(found >= 5, "only {found} staircases were found");
}

#[test]
fn danger_stops_it() {
    let mut game = Scenario::map(1, WARREN).with_monster("hostile jackal", 13, 1).assisted();
    game.type_keys("~").must_say("You stop: a jackal is in view.");
    let turn = game.world().turn;
    game.type_keys("~").must_say("Not now: a jackal is in view.");
    assert_eq!(game.world().turn, turn);

    let mut game = Scenario::map(1, WARREN).assisted();
    game.world_mut().hero.nutrition = 153;
    game.type_keys("~").must_say("hungry");
    assert!(game.world().turn < 8);

    game.world_mut()[HERO].properties.set_turns_left(Property::Confused, 20);
    game.world_mut().recount_properties(HERO);
    game.type_keys("~").must_say("Not now: you are confused.");
}

#[test]
fn a_new_item_is_visited_once_and_a_mold_is_walked_round() {
    let mut game = Scenario::room(1).with_item("apple", 5, 0).with_monster("hostile brown mold", 2, 0).assisted();
    let apple = game.world().pile(game.pos().offset(5, 0)).next().unwrap();
    game.world_mut()[apple].known.clear();
    game.type_keys("~").must_say("You see here an apple");
    game.type_keys("hh~").must_say("Done exploring");
}

#[test]
fn a_journey_takes_the_stairs_by_itself() {
    let mut game = Scenario::map(3, "-------\n|<.@_>|\n-------").with_item("apple", -1, 0).assisted();
    game.type_keys("|").pick("staircase down").type_keys(">");
    assert_eq!(game.world().depth(), 2);
    clear_away_monsters(&mut game);
    game.type_keys("|").pick("neutral altar");
    assert_eq!((game.world().depth(), game.pos()), (1, Pos::new(14, 3)));
    game.type_keys("|").pick("staircase down").type_keys(">");
    clear_away_monsters(&mut game);
    game.type_keys("|I").pick("apple").must_say("You see here an");
    assert_eq!((game.world().depth(), game.pos()), (1, Pos::new(12, 3)));
}

#[test]
fn only_what_is_remembered_is_offered() {
    let mut game = Scenario::map(1, WARREN).assisted();
    game.type_keys("|");
    assert!(!game.said("staircase") && !game.said("altar"), "{}", game.messages());
}

#[test]
fn a_program_has_none_of_it() {
    let mut game = Scenario::room(1);
    game.type_keys("~").must_say("Unknown command '~'.");
    game.type_keys("#goto\n").must_say("unknown extended command");
    game.type_keys("#herecmdmenu\n").must_say("unknown extended command");
    assert!(!game.tty().useful_keys(Some(game.world())).contains(b'|'));
    game.type_keys("#?\n");
    assert!(game.said("annotate") && !game.said("autoexplore"));
}
