//! Throwing: where things go, what comes back, and what is taken as a gift.

use luckstone_content::{ItemKind, Property, Slot};
use luckstone_world::*;

use super::{CAVEMAN, PLENTY, champion};
use crate::play::assert_odds;
use crate::scenario::Scenario;

#[test]
fn mjollnir_is_thrown_only_from_a_mighty_hand_and_returns_to_a_valkyrie() {
    let mut game = Scenario::room(1).carrying("uncursed Mjollnir");
    game.act("t{Mjollnir}l").expect("must be wielded before it can be thrown.");
    game.act("w{Mjollnir}t{Mjollnir}l").expect("It's too heavy.");
    game = game.wearing("uncursed gauntlets of power");
    assert!(game.act("t{Mjollnir}l").expect("returns to your hand!").carries("Mjollnir (weapon in hand)"));
    let mut game = champion(1, CAVEMAN).wearing("uncursed gauntlets of power").wielding("uncursed Mjollnir");
    assert_eq!(game.act("t{Mjollnir}l").lies_at("Mjollnir"), Some(6));
}

#[test]
fn an_aklys_returns_only_if_wielded_and_flies_no_further_than_its_cord() {
    let mut game = champion(1, CAVEMAN).wielding("uncursed aklys").with_monster("hostile lichen", 5, 0);
    assert!(!game.act("t{thonged}l").said("lichen") && game.carries("(tethered weapon in hand)"));
    assert!(!game.act("wat{thonged}h").carries("thonged"));
}

#[test]
fn a_boomerang_circles_back_if_there_is_room() {
    let hall = format!("{0}{0}{0}{0}{0}.......@.......\n{0}{0}{0}", "...............\n");
    let mut game = champion(1, CAVEMAN).redrawn(&hall).carrying("uncursed boomerang");
    assert!(game.act("t{boomerang}l").expect("You skillfully catch the boomerang.").carries("boomerang"));
    let mut game = champion(1, CAVEMAN).redrawn("@....").carrying("uncursed boomerang");
    assert_eq!(game.act("t{boomerang}l").lies_at("boomerang"), Some(2));
}

#[test]
fn a_levitating_thrower_drifts_back_the_further_the_heavier_the_thing() {
    let drift = |thing: &str| {
        let game = champion(1, CAVEMAN).carrying(&format!("uncursed {thing} named it"));
        let (start, mut game) = (game.pos(), game.wearing("ring of levitation"));
        start.x - game.act("t{named it}l").expect("in the opposite direction.").pos().x
    };
    assert_eq!([drift("dagger"), drift("ring mail")], [1, 6]);
}

#[test]
fn a_cursed_missile_slips_one_time_in_seven() {
    let mut game = champion(1, "tou-hum-mal-neu").carrying("200 cursed shuriken");
    game = game.wearing("uncursed gauntlets of power");
    assert_odds(
        (0..200).filter(|_| game.act("1t{throwing star}l").said("slips as you throw it!")).count(),
        200,
        1.0 / 7.0,
    );
}

#[test]
fn what_goes_up_comes_down_on_the_head() {
    let mut game = champion(1, CAVEMAN).carrying("uncursed +7 dagger");
    game.act("t{dagger}<").expect("then falls back on top of your head.");
    assert!(game.world()[HERO].hp < PLENTY && game.lies_at("dagger") == Some(0));
    let mut game = champion(1, CAVEMAN).wearing("uncursed dented pot").carrying("uncursed +7 dagger");
    game.act("t{dagger}<").expect("Fortunately, you are wearing a hard helmet.");
    let mut game = champion(1, CAVEMAN).wearing("leather gloves").carrying("cockatrice corpse");
    game.act("t{corpse}<").expect("You turn to stone");
}

#[test]
fn a_broken_mirror_costs_two_points_of_luck_but_merlins_does_not_break() {
    let mut game = champion(1, "kni-hum-mal-law").carrying("mirror named plain").carrying("Magic Mirror of Merlin");
    let luck = game.world().hero.luck;
    game.act("t{plain}l").expect("shatters into a thousand pieces!");
    assert!(game.act("t{Merlin}l").lies_at("Merlin").is_some());
    assert_eq!(game.world().hero.luck, luck - 2);
}

#[test]
fn a_unicorn_gives_luck_for_a_real_gem_by_how_well_it_was_known() {
    let luck_from = |gem: &str, keys: &str| {
        let mut game = champion(1, CAVEMAN).carrying(gem).with_monster("hostile gray unicorn", 1, 0);
        let luck = game.world().hero.luck;
        let letter = game.letter("red gem");
        game.act(&format!("{keys}t{letter}l"));
        assert_eq!(game.world()[game.foe()].attitude, Attitude::Peaceful);
        game.world().hero.luck - luck
    };
    assert_eq!([luck_from("ruby", ""), luck_from("ruby named nice", ""), luck_from("ruby", "\t\t\n")], [1, 2, 5]);
    assert_eq!(luck_from("red glass", ""), 0);
}

#[test]
fn a_sergeant_takes_a_big_enough_bribe_two_times_in_three() {
    let is_bought = |seed, gold| {
        let mut game =
            champion(seed, CAVEMAN).carrying(&format!("{gold} gold pieces")).with_monster("hostile sergeant", 1, 0);
        game.act("t$l").expect("catches the gold.").said("That should do.")
    };
    assert_odds((0..90).filter(|&seed| is_bought(seed, 260)).count(), 90, 2.0 / 3.0);
    assert!(!(0..10).any(|seed| is_bought(seed, 250)));
}

#[test]
fn food_tames_the_animal_that_would_eat_it_and_calms_another() {
    let attitude = |food: &str, animal: &str| {
        let mut game = champion(1, CAVEMAN).carrying(&format!("{food} named it"));
        game = game.with_monster(&format!("hostile {animal}"), 2, 0);
        let animal = game.foe();
        let pet = game.act("t{named it}l").world()[animal];
        (pet.is_tame(), pet.is_hostile())
    };
    assert_eq!(attitude("tripe ration", "dog"), (true, false));
    assert_eq!(attitude("apple", "dog"), (false, false));
    assert_eq!(attitude("tripe ration", "pony"), (false, true));
    assert_eq!(attitude("tripe ration", "jackal"), (false, true));
}

#[test]
fn poison_is_dishonourable_and_wears_off() {
    let mut game = champion(1, "sam-hum-mal-law").carrying("300 uncursed +7 poisoned darts").with_dummy("killer bee");
    game.act("1t{dart}l").expect("You dishonorably use a poisoned weapon!").expect("doesn't seem to affect");
    game.until("1t{dart}l", "Your dart is no longer poisoned.");
}

#[test]
fn firing_with_an_empty_quiver_fills_it_and_a_count_is_only_for_gold() {
    let mut game = Scenario::room(1).carrying("5 uncursed darts").carrying("30 gold pieces");
    game.act("f{dart}l").expect("You have no ammunition readied.");
    assert_eq!(game.world().equipped(HERO, Slot::Quiver), game.carried("dart"));
    game.act("t2{dart}\x1b").expect("You can only throw one item at a time.");
    assert_eq!(game.act("t12$l").world().gold(HERO), 18);
}

#[test]
fn a_pie_blinds_and_a_crysknife_let_go_is_a_tooth() {
    let mut game = champion(1, CAVEMAN).carrying("5 cream pies").carrying("uncursed crysknife").with_dummy("ogre");
    game.until("t{pie}l", "The cream pie splashes over the ogre's face!");
    assert!(game.world().has(game.foe(), Property::Blinded));
    let knife = game.carried("crysknife").unwrap();
    assert_eq!(game.act("t{crysknife}h").world()[knife].kind, ItemKind::WORM_TOOTH);
}

#[test]
fn a_missile_that_lands_on_the_stairs_goes_down_one_time_in_three() {
    let mut game = champion(1, "tou-hum-mal-neu").redrawn("|@>|").carrying("150 uncursed shuriken");
    let fallen = (0..150).filter(|_| game.act("1t{throwing star}l").said("falls down the stairs.")).count();
    assert_odds(fallen, 150, 1.0 / 3.0);
    assert!(game.world().migrants.len() > fallen, "those that stayed are knocked down later");
}

#[test]
fn a_chained_ball_flies_at_most_five_squares_and_drags_the_hero_after_it() {
    let mut game = champion(1, CAVEMAN).wearing("uncursed gauntlets of power");
    game = game.carrying("uncursed scroll of punishment named it");
    let start = game.act("r{named it}\x1b").pos();
    game.act(",").expect("a heavy iron ball (chained to you).");
    game.act("t{iron ball}l");
    assert_eq!((game.pos().x - start.x, game.lies_at("iron ball")), (4, Some(1)));
}

#[test]
fn the_missiles_of_a_volley_are_counted() {
    let mut game = champion(1, "rog-hum-mal-cha").carrying("20 uncursed elven daggers named it").with_dummy("ogre");
    game.until("t{named it}l", "The 2nd runed dagger named it hits the ogre");
}

#[test]
fn a_giant_throws_a_boulder_across_the_room() {
    let mut game = champion(1, CAVEMAN);
    game.act("#polyself\nstone giant\n").wish("boulder");
    assert_eq!(game.act("t{boulder}l").lies_at("boulder"), Some(7));
}
