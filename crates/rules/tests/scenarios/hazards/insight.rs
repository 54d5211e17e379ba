//! What the hero is told of themselves.

use super::*;

/// Every page of the attributes.
fn attributes(game: &mut Scenario) -> String {
    let mut pages = game.press('\x18').screen();
    while !game.is_between_commands() {
        pages += &game.press(' ').screen();
    }
    pages
}

#[test]
fn only_enlightenment_shows_hidden_attributes() {
    let mut game = Scenario::room(1).carrying("uncursed potion of enlightenment").mortal();
    assert!(!attributes(&mut game).contains("cold resistant"));
    game.type_keys(&format!("q{}", game.letter("potion"))).must_say("You are cold resistant.").must_say("safely pray");
    assert!(!game.said("Background"));
}

#[test]
fn a_form_is_described_before_the_heros_own_self() {
    let pages = attributes(&mut Scenario::room(1).in_the_form_of("xorn"));
    for line in ["xorn form.", "You are actually a Stripling", "8 hit dice", "transformed", "walk through walls"] {
        assert!(pages.contains(line), "no {line} in {pages}");
    }
}

#[test]
fn a_weapon_is_named_by_its_skill_and_a_steed_is_mentioned() {
    let pages = attributes(&mut Scenario::room(1).wielding("katana").mounted());
    assert!(pages.contains("You are wielding a long sword.") && pages.contains("You are riding your"), "{pages}");
}

#[test]
fn deaths_are_counted() {
    let mut game = Scenario::room(1);
    game.type_keys("\x160\nyn").must_say("Your body rematerializes, and you gather up all your possessions.");
    assert!(attributes(&mut game).contains("You have been killed once."));
}

#[test]
fn the_overview_says_whether_a_puzzle_is_solved_and_what_lies_under_a_pile() {
    let game = Scenario::map(1, "@0.{").with_item("apple", 3, 0).on_a_level_that_is(LevelTrait::Puzzle);
    let mut game = game.with_known_trap(TrapKind::Pit, 2, 0);
    game.type_keys("\x0f").must_say("Unsolved.");
    game.type_keys("l\x0f").must_say("Solved.").must_say("A fountain.");
}

#[test]
fn the_overview_remembers_the_castles_tune() {
    let mut game =
        crate::places::visit(1, "castle").arranged(|world| world.hero.knows_tune = luckstone_world::TuneLore::HeardOf);
    game.type_keys("\x0f").must_say("(play 5-note tune to open or close drawbridge).");
}

#[test]
fn the_last_overview_marks_the_heros_resting_place() {
    let mut game = Scenario::room(1);
    game.type_keys("\x160\nyy");
    assert!(luckstone_rules::full_disclosure(game.world()).iter().any(|line| line.contains("you, committed suicide.")));
}

#[test]
fn an_enchanted_excalibur_finds_hidden_doors_sooner() {
    let finds = |wish| {
        Scenario::map(1, "@S#")
            .wielding(wish)
            .arranged(|world| {
                let door = luckstone_world::Door {
                    state: luckstone_world::DoorState::Closed,
                    trapped: false,
                    in_horizontal_wall: false,
                };
                world.put_terrain(world.hero_pos().offset(1, 0), Terrain::SecretDoor(door));
            })
            .tally(100, |game| game.type_keys("s").said("hidden door"))
    };
    let (plain, keen) = (finds("+0 Excalibur"), finds("+5 Excalibur"));
    assert!(plain < 42 && keen > 58, "{plain} {keen}");
}
