//! The finer rules of risen corpses, eggs, dipping, untouchable gear, item lists and the `m` prefix.

use luckstone_content::{ItemKind, Property};
use luckstone_world::{Attitude, HERO, Holder, ItemEvent, ItemId, ItemState, Timer};

use crate::scenario::Scenario;

/// Makes the item's time come with the next turn.
fn hasten(game: &mut Scenario, item: ItemId, event: ItemEvent) {
    let due = game.world().turn + 1;
    game.world_mut().set_timer(item, Some(Timer { due, event }));
}

fn with_troll_in(container: &str) -> Scenario {
    let mut game = Scenario::room(1).with_item(container, 3, 0);
    let container = game.world().pile(game.pos().offset(3, 0)).next().unwrap();
    let corpse = game.wish("troll corpse");
    game.world_mut().link(corpse, Holder::Container(container));
    hasten(&mut game, corpse, ItemEvent::Revive);
    game
}

fn sturdy(mut game: Scenario) -> Scenario {
    let hero = &mut game.world_mut()[HERO];
    (hero.hp, hero.max_hp) = (500, 500);
    game
}

#[test]
fn a_troll_climbs_out_of_a_box_unless_it_is_locked() {
    with_troll_in("unlocked large box").act("ss").expect("troll escapes from a large box!");
    let mut game = with_troll_in("locked large box");
    game.act("ss").expect("You feel less hassled.");
    assert!(game.world().monsters().next().is_none());
}

#[test]
fn a_troll_on_the_floor_rises_from_the_dead() {
    let mut game = Scenario::room(1).with_item("troll corpse", 6, 0);
    let corpse = game.world().pile(game.pos().offset(6, 0)).next().unwrap();
    hasten(&mut game, corpse, ItemEvent::Revive);
    game.act("ss").expect("The troll rises from the dead!");
}

#[test]
fn an_egg_of_ones_own_hatches_devoted() {
    let mut game = Scenario::room(1);
    let egg = game.wish("garter snake egg");
    game.world_mut()[egg].state |= ItemState::Homemade;
    hasten(&mut game, egg, ItemEvent::Hatch);
    game.act("ss").expect("slither out of your pack!").expect("\"mommy.\"");
    assert!(matches!(game.world()[game.monster()].attitude, Attitude::Tame(pet) if pet.tameness == 20));
}

#[test]
fn a_potion_of_polymorph_that_is_dipped_is_itself_changed() {
    let mut game = Scenario::room(1);
    let potions = ["uncursed potion of polymorph", "uncursed potion of booze"].map(|wish| game.wish(wish));
    let [first, second] = potions.map(|potion| game.world()[potion].letter.unwrap());
    game.retry(&format!("#dip\n{first}{second}\x1b"), " - ");
    assert!(game.world().pack(HERO).all(|item| game.world()[item].kind != ItemKind::POTION_OF_POLYMORPH));
}

#[test]
fn any_number_of_potions_may_go_into_a_mixture_that_is_not_magical() {
    let mut game = sturdy(Scenario::room(1));
    let potions = ["20 uncursed potions of fruit juice", "uncursed potion of speed"].map(|wish| game.wish(wish));
    let [first, second] = potions.map(|potion| game.world()[potion].letter.unwrap());
    game.retry(&format!("#dip\n{first}{second}\x1b"), "15 of the");
}

#[test]
fn a_blind_hero_feels_what_acid_and_oil_do() {
    let mut game = Scenario::room(1).carrying("lichen corpse").carrying("uncursed potion of acid");
    game.endow(HERO, Property::Blinded).act("#dip\n{corpse}{potion}\x1b").expect("wrinkled around the edges.");
    let mut game = Scenario::room(1).carrying("uncursed potion of oil");
    game.endow(HERO, Property::Blinded).act("#dip\n{long sword}{potion}\x1b").expect("feels oily.");
}

#[test]
fn a_weapon_that_a_new_body_cannot_handle_falls() {
    let mut game = sturdy(Scenario::room(1)).wielding("uncursed silver saber");
    game.act("#polyself\nhorned devil\n").expect("anymore!").expect("saber falls to the floor.");
    assert!(!game.carries("saber"));
}

#[test]
fn a_list_of_things_to_wield_has_a_row_for_bare_hands() {
    let mut game = Scenario::room(1);
    game.act("w?").expect("- - your bare hands");
    assert!(game.act("-").world().wielded(HERO).is_none());
    game.act("Q*").expect("- - empty quiver (nothing readied)").back_out();
}

#[test]
fn the_prefix_picks_up_by_menu_and_loots_past_a_box() {
    let mut game = Scenario::dungeon(1, "val-hum-fem-law", "menustyle:traditional").on_floor("apple").on_floor("chest");
    game.act("m,").expect("Pick up what?").back_out();
    game.act("m\u{ec}").expect("Loot in what direction?").back_out();
}

#[test]
fn the_prefix_takes_stairs_without_picking_up() {
    for (keys, picks_up) in [("<", true), ("m<", false)] {
        let game = Scenario::dungeon(1, "val-hum-fem-law", "autopickup,pickup_types:%");
        let mut game = game.redrawn("-----\n|@>.|\n-----");
        game.act("l");
        assert_eq!(game.on_floor("apple").act(">").act(keys).carries("apple"), picks_up);
    }
}
