use luckstone_world::{HERO, Status};

use crate::scenario::Scenario;

#[test]
fn attacking_from_elbereth_erases_it_and_costs_five_unless_the_foe_ignores_it() {
    for (name, is_hypocrisy) in [("sleeping hostile mumak", true), ("sleeping hostile Elvenking", false)] {
        let mut game = Scenario::room(1).hardy().on_elbereth().with_monster(name, 1, 0);
        game.world_mut().hero.piety.record = 9;
        assert_eq!(game.type_keys("Fl").said("You feel like a hypocrite."), is_hypocrisy);
        assert_eq!(game.world().hero.piety.record, if is_hypocrisy { 4 } else { 9 });
        assert_eq!(game.world().level.engravings.is_empty(), is_hypocrisy);
    }
}

#[test]
fn a_monster_takes_fright_on_coming_up_to_elbereth() {
    let mut game = Scenario::map(2, "@..").on_elbereth().with_monster("hostile jackal", 2, 0);
    assert!(game.rest_until_told(2, "The jackal turns to flee."));
    assert!(game.world()[game.newest()].pos.is_beside(game.pos()));
}

#[test]
fn an_altar_frightens_vampires_and_garlic_stops_the_undead() {
    let mut game = Scenario::map(3, "@_..").hardy();
    game.type_keys("l");
    assert!(game.with_monster("hostile vampire", 1, 0).rest_until_told(20, "turns to flee"));
    for (name, passes) in [("hostile dwarf zombie", false), ("hostile jackal", true)] {
        let mut game = Scenario::map(3, "@...").hardy().with_item("clove of garlic", 2, 0).with_monster(name, 3, 0);
        let monster = game.newest();
        assert_eq!(game.rest_until(20, |game| game.world()[monster].pos.is_beside(game.pos())), passes);
    }
}

#[test]
fn a_gremlin_flees_from_sunsword() {
    let mut game = Scenario::room(4).hardy().wielding("Sunsword").with_monster("hostile gremlin", 1, 0);
    assert!(game.rest_until(5, |game| game.said("flees from the painful light of Sunsword") || game.said("Bright")));
}

#[test]
fn even_a_killing_blow_angers_first_and_turns_those_who_see_it() {
    let mut game = Scenario::map(5, "..@..   .")
        .wielding("+30 long sword")
        .with_monster("peaceful gnome", 1, 0)
        .with_monster("peaceful hobbit", -2, 0)
        .with_monster("peaceful hobbit", 6, 0)
        .with_monster("peaceful lichen", 2, 0);
    assert!(game.type_keys("Fl").said("The gnome gets angry!") && game.said("You kill the gnome!"));
    let hostile: Vec<bool> = game.world().monsters().map(|monster| game.world()[monster].is_hostile()).collect();
    assert_eq!(hostile, [true, false, false]);
}

#[test]
fn the_whole_watch_answers_for_one_of_its_own_or_for_a_crime_that_it_sees() {
    for (victim, witness_dx, is_arrested) in [("watchman", 6, true), ("dog", -2, true), ("dog", 6, false)] {
        let mut game = Scenario::map(6, "..@.    . .")
            .hardy()
            .with_monster(&format!("peaceful {victim}"), 1, 0)
            .with_monster("peaceful watchman", witness_dx, 0)
            .with_monster("peaceful watch captain", 8, 0);
        let captain = game.newest();
        assert_eq!(game.type_keys("Fl").said("The dog growls!"), victim == "dog");
        assert_eq!(game.world()[captain].is_hostile(), is_arrested, "{victim}");
    }
}

#[test]
fn a_shrieker_wakes_the_level() {
    let mut game = Scenario::map(7, "@.      .").with_monster("sleeping hostile gecko", 8, 0);
    let gecko = game.newest();
    game = game.hardy().with_monster("hostile shrieker", 1, 0);
    assert!(game.rest_until_told(80, "The shrieker shrieks."));
    assert!(!game.world()[gecko].is(Status::Asleep));
}

#[test]
fn a_mind_flayer_blasts_a_telepath_through_rock() {
    let mut game = Scenario::map(8, "@   .").hardy().wearing("amulet of ESP").with_monster("hostile mind flayer", 4, 0);
    assert!(game.rest_until_told(150, "It locks on to your telepathy!"));
    assert!((4985..5000).contains(&game.world()[HERO].hp));
}

#[test]
fn a_fleeing_stalker_follows_only_the_amulet_downstairs() {
    for has_amulet in [false, true] {
        let mut game = Scenario::map(9, "@>.").hardy();
        if has_amulet {
            game.wish("Amulet of Yendor");
        }
        game.type_keys("l");
        game = game.with_monster("hostile troll", 1, 0);
        let troll = game.newest();
        game.world_mut()[troll].status |= Status::Fleeing;
        let world = game.type_keys(">").world();
        assert_eq!(world.depth(), 2);
        assert_eq!(world.monsters().any(|monster| world.species(monster).name == "troll"), has_amulet);
    }
}

#[test]
fn a_demon_prince_leaves_if_paid_and_turns_hostile_if_not() {
    for (offer, is_bought) in [("1000", true), ("0", false), ("-5", false), ("much", false)] {
        let mut game = Scenario::map(10, "@.").hardy().carrying("1000 gold pieces");
        let prince = game.type_keys("\x07Geryon\ny").newest();
        assert!(game.rest_until_told(40, "for safe passage."));
        let world = game.type_keys(&format!("{offer}\n")).world();
        assert_eq!(world.is_present(prince) && world[prince].is_hostile(), !is_bought, "{offer}");
        assert_eq!((world.is_present(prince), world.gold(HERO)), if is_bought { (false, 0) } else { (true, 1000) });
    }
}
