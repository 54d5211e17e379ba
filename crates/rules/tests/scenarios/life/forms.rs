use luckstone_content::{Property, SpeciesId};
use luckstone_world::{HERO, Terrain};

use crate::scenario::Scenario;

fn polymorphed(mut game: Scenario, form: &str) -> Scenario {
    game.type_keys(&format!("#polyself\n{form}\n"));
    assert_eq!(game.world().species(HERO).name, form, "{}", game.messages());
    game
}

#[test]
fn a_form_shows_on_the_status_line_and_ends_when_its_hit_points_do() {
    let game = Scenario::room(1).carrying("wand of striking (0:8)");
    let own = game.world()[HERO].max_hp;
    let mut game = polymorphed(game, "gnome lord");
    assert!(game.screen().contains("Wizard the Gnome Lord") && game.screen().contains("HD:3"), "{}", game.screen());
    game.world_mut()[HERO].hp = 1;
    assert!(game.type_keys(&format!("z{}.", game.letter("wand"))).said("You return to human form!"));
    assert_eq!((game.world()[HERO].max_hp, game.world().hero.record.deaths), (own, 0));
}

#[test]
fn a_dragon_is_what_scales_make_of_a_polymorph_and_they_come_back_afterwards() {
    let mut game = Scenario::room(2).wearing("red dragon scale mail").carrying("wand of polymorph (0:5)");
    assert!(game.type_keys(&format!("z{}.", game.letter("wand"))).said("reverts to scales as you merge with them."));
    assert!(game.world()[HERO].species == SpeciesId::RED_DRAGON && game.carries("(embedded in your skin)"));
    assert!((0..20).any(|_| game.type_keys("20s").said("You return to human form!")));
    assert!(game.carries("red dragon scales (being worn)"));
}

#[test]
fn a_form_without_hands_cannot_hold_open_or_throw() {
    let mut game = polymorphed(Scenario::map(3, "@+."), "wolf");
    assert!(game.said("You find you must drop your long sword!"));
    for (keys, refusal) in [("w", "Don't be ridiculous!"), ("t", "without hands"), ("l", "you have no hands!")] {
        assert!(game.type_keys(keys).said(refusal), "{keys}: {}", game.messages());
    }
}

#[test]
fn a_dragon_breathes_for_fifteen_energy() {
    let mut game = polymorphed(Scenario::map(4, "@.+."), "red dragon");
    assert!(game.type_keys("#monster\n").said("You don't have enough energy to breathe!"));
    game.world_mut().hero.energy = 20;
    assert!(game.type_keys("#monster\nl").said("The door is consumed in flames!"));
    assert_eq!(game.world().hero.energy, 5);
}

#[test]
fn a_xorn_walks_through_walls_and_eats_metal() {
    let mut game = polymorphed(Scenario::map(5, "@|."), "xorn");
    let hunger = game.type_keys("l").world().hero.nutrition;
    assert!(matches!(game.world().terrain(game.pos()), Terrain::Wall(_)));
    game.type_keys(&format!("e{}", game.letter("dagger")));
    assert!(!game.carries("dagger") && game.world().hero.nutrition > hunger);
}

#[test]
fn the_flesh_of_a_werewolf_infects_and_wolfsbane_cures() {
    let mut game = Scenario::room_as(6, "cav-hum-mal-neu").carrying("sprig of wolfsbane");
    game.world_mut()[HERO].properties.intrinsic |= Property::PoisonResistance;
    game.world_mut().recount_properties(HERO);
    let mut game = game.on_floor("blessed werewolf corpse");
    game.type_keys("ey");
    assert_eq!(game.world().hero.lycanthropy, Some(SpeciesId::WEREWOLF), "{}", game.messages());
    assert!((0..40).any(|_| game.type_keys("20s").said("You turn into a werewolf!")));
    assert!(game.type_keys(&format!("e{}", game.letter("wolfsbane"))).said("You feel purified."));
    assert!(!game.world().is_polymorphed());
}

#[test]
fn a_hero_who_is_remade_keeps_their_mind_and_changes_level_by_at_most_two() {
    let mut game = Scenario::room(7);
    game.type_keys("#levelchange\n10\n");
    let mut steps = std::collections::BTreeSet::new();
    for _ in 0..40 {
        game.type_keys("#levelchange\n10\n#polyself\nhuman\n");
        assert!(
            game.said("You feel like a new")
                && game.world().hero.level_gains.len() as i32 == game.world().hero_level() - 1
        );
        steps.insert(game.world().hero_level() - 10);
    }
    assert!(steps.into_iter().eq(-2..=2));
}
