//! Prices that are remembered, and the identities that they leave.

use super::*;

#[test]
fn an_asking_price_narrows_a_kind_down() {
    let mut game = shop(1).assisted().on_floor("scroll of identify");
    game.type_keys("\\").must_say("Prices seen").must_say("may be: identify");
    assert!(!game.said("light") && !game.said("genocide"));
    assert!(!shop(1).on_floor("scroll of identify").type_keys("\\").said("Prices seen"));
}

#[test]
fn an_offer_does_too_and_the_infobox_shows_it() {
    let mut game = shop(1).assisted().carrying("wand of death");
    game.type_keys(&format!("d{}n", game.letter("wand")));
    game.type_keys(",");
    game.type_keys(&format!("i{}/", game.letter("wand"))).must_say("offered 250").must_say("wishing");
    assert!(!game.said("striking"));
}

#[test]
fn the_truth_is_never_ruled_out() {
    for (seed, wish) in
        ["+3 speed boots", "ring of conflict", "potion of healing", "luckstone", "magic lamp"].iter().enumerate()
    {
        for charisma in [3, 7, 10, 16, 18, 25] {
            let mut game = shop(seed as u64 + charisma as u64).assisted();
            game.world_mut().hero.attributes.base[Attribute::Charisma] = charisma;
            let game = game.on_floor(wish);
            let (world, kind) = (game.world(), game.world()[game.world().pile(game.pos()).next().unwrap()].kind);
            assert!(world.price_note(kind).is_some() && world.possible_identities(kind).contains(&kind), "{wish}");
        }
    }
}
