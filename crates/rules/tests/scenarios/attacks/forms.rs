use luckstone_content::SpeciesId;
use luckstone_world::HERO;

use super::{in_form, newest, repeat_until};
use crate::scenario::Scenario;

fn duel(seed: u64, form: &str, foe: &str) -> Scenario {
    let mut game = in_form(seed, form).with_monster(&format!("hostile {foe}"), 1, 0);
    let foe = newest(&game);
    (game.world_mut()[foe].hp, game.world_mut()[foe].max_hp) = (3000, 3000);
    game
}

#[test]
fn rust_fire_and_decay_are_the_end_of_their_golems() {
    for (form, golem) in [("rust monster", "iron golem"), ("fire ant", "paper golem"), ("brown pudding", "wood golem")]
    {
        let mut game = duel(1, form, golem);
        repeat_until(&mut game, "Fl", "You destroy");
        assert!(game.world().turn < 50, "the {golem} was worn down, not undone");
    }
}

#[test]
fn a_cockatrice_makes_any_golem_one_of_stone() {
    let mut game = duel(2, "cockatrice", "clay golem");
    repeat_until(&mut game, "Fl", "solidifies...");
    assert_eq!(game.world()[newest(&game)].species, SpeciesId::STONE_GOLEM);
}

#[test]
fn biting_a_cockatrice_is_fatal() {
    repeat_until(&mut duel(3, "wolf", "cockatrice"), "Fl", "You turn to stone...");
}

#[test]
fn a_sphere_is_spent_in_its_blast() {
    let mut game = duel(4, "shocking sphere", "ogre");
    assert!(game.type_keys("Fl").said("You explode!") && !game.world().is_polymorphed());
}

#[test]
fn an_owlbear_holds_what_it_hugs() {
    let mut game = duel(5, "owlbear", "ogre");
    repeat_until(&mut game, "Fl", "You grab the ogre!");
    assert_eq!(game.world().hero.holding, Some(newest(&game)));
    assert!(game.type_keys("Fl").said("The ogre is being crushed."));
}

#[test]
fn a_mind_flayer_that_eats_its_own_kind_is_a_cannibal() {
    let mut game = duel(6, "mind flayer", "nurse");
    repeat_until(&mut game, "Fl", "You eat the nurse's brain!");
    assert!(game.said("You cannibal!") && game.world().hero.luck < 0);
}

#[test]
fn a_mold_cannot_attack_but_burns_its_attacker() {
    let mut game = duel(7, "red mold", "ogre");
    assert!(game.type_keys("Fl").said("You have no way to attack monsters physically."));
    game.type_keys("5s5s5s");
    assert!(game.world()[newest(&game)].hp < 3000 && game.world()[HERO].species == SpeciesId::RED_MOLD);
}

#[test]
fn a_horse_kicks_with_its_hoof_alone() {
    let mut game = duel(8, "warhorse", "ogre");
    assert!(game.type_keys("\x04l").said("You kick the ogre.") && !game.said("You bite"));
    assert!(game.type_keys("Fl").said("You kick the ogre.") && game.said("You bite the ogre."));
}
