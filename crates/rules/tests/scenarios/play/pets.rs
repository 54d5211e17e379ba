use luckstone_content::SpeciesId;
use luckstone_world::Attitude;

use crate::scenario::Scenario;

#[test]
fn a_pet_fights_what_it_dares_and_grows_from_it() {
    let mut game = Scenario::room(1).with_monster("tame dog", 1, 0).with_monster("hostile lichen", 2, 0);
    let dog = game.world().monsters().next().unwrap();
    let before = game.world()[dog].max_hp;
    assert!((0..80).any(|_| game.type_keys(".").said("The lichen is killed!")));
    assert!(game.world()[dog].max_hp > before && game.world().hero.experience == 0);

    let mut game = Scenario::room(1).with_monster("tame kitten", 1, 0).with_monster("sleeping hostile mumak", 2, 0);
    assert!(!game.type_keys(&".".repeat(60)).said("The kitten"));
}

#[test]
fn a_pet_goes_for_a_treat_and_is_the_tamer_for_it() {
    let mut game = Scenario::room(2).with_monster("tame little dog", 1, 0).with_item("tripe ration", 4, 0);
    assert!((0..30).any(|_| game.type_keys(".").said("The little dog eats")));
    let dog = game.world().monsters().next().unwrap();
    assert!(matches!(game.world()[dog].attitude, Attitude::Tame(pet) if pet.tameness == 11));
}

#[test]
fn thrown_food_tames_a_domestic_animal() {
    let mut game = Scenario::room(3).carrying("tripe ration").with_monster("hostile large cat", 3, 0);
    game.type_keys(&format!("t{}l", game.letter("tripe")));
    assert!(game.world().monsters().all(|cat| game.world()[cat].is_tame()), "{}", game.messages());
}

#[test]
fn only_a_pet_beside_the_hero_comes_down_the_stairs() {
    for (gap, follows) in [(1, true), (4, false)] {
        let mut game = Scenario::map(4, ".@>.....");
        game.type_keys("l");
        let mut game = game.with_monster("tame pony", gap, 0);
        let world = game.type_keys(">").world();
        assert_eq!(world.monsters().any(|monster| world[monster].species == SpeciesId::PONY), follows);
    }
}

#[test]
fn a_pet_with_nothing_to_eat_weakens_and_starves() {
    let mut game = Scenario::room(5).wearing("ring of slow digestion").with_monster("tame kitten", 1, 0);
    assert!((0..40).any(|_| game.type_keys("99.").said("The kitten is confused from hunger.")));
    assert!((0..40).any(|_| game.type_keys("99.").said("The kitten starves.")));
}
