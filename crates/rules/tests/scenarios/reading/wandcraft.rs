//! Who rises from the dead and how, and the finer points of beams and rays.

use luckstone_content::{ItemKind, Property, SpeciesId, TrapKind};
use luckstone_world::*;

use crate::items::{morphed, swallowed};
use crate::scenario::Scenario;

fn armed(game: Scenario, wand: &str) -> Scenario {
    let mut game = game.carrying(&format!("uncursed wand of {wand} (0:20)"));
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (300, 300);
    game
}

fn holding(wand: &str) -> Scenario {
    armed(Scenario::room(1), wand)
}

fn top_of_pile(game: &Scenario, dx: i8) -> ItemId {
    game.world().pile(game.pos().offset(dx, 0)).next().expect("something lies there")
}

#[test]
fn an_eel_on_land_and_a_troll_before_its_bane_only_twitch() {
    let mut game = holding("undead turning").with_item("giant eel corpse", 2, 0);
    assert_eq!(game.act("z{wand}l").expect("twitches feebly.").world().monsters().count(), 0);
    let mut game = holding("undead turning").wielding("Trollsbane").with_item("troll corpse", 2, 0);
    assert_eq!(game.act("z{wand}l").expect("twitches feebly.").world().monsters().count(), 0);
}

#[test]
fn a_carried_corpse_comes_alive() {
    holding("undead turning").carrying("newt corpse").act("z{wand}.").expect("Your newt corpse suddenly comes alive!");
}

#[test]
fn a_half_eaten_corpse_rises_wounded() {
    let mut game = holding("undead turning").with_item("warhorse corpse", 5, 0);
    let corpse = top_of_pile(&game, 5);
    game.world_mut()[corpse].eaten = (game.world().nutrition_of(corpse) / 2) as u16;
    let horse = game.act("z{wand}l").only_monster();
    assert!(game.world()[horse].hp <= game.world()[horse].max_hp / 2 + 1);
}

#[test]
fn a_priests_zombie_is_fast_and_tough() {
    let mut game = holding("undead turning").with_item("aligned priest corpse", 5, 0);
    let zombie = game.act("z{wand}l").only_monster();
    assert!(game.world()[zombie].max_hp == 100 && game.world().has(zombie, Property::Fast));
}

#[test]
fn a_ghost_is_drawn_into_its_raised_body() {
    let mut game = holding("undead turning").with_item("gnome corpse named Al", 3, 0).with_monster("ghost", -5, 0);
    let (ghost, corpse) = (game.only_monster(), top_of_pile(&game, 3));
    game.world_mut()[ghost].name = game.world()[corpse].name;
    let world = game.act("z{wand}l").expect("drawn into its former body!").world();
    assert!(world.monsters().all(|monster| world[monster].species != SpeciesId::GHOST));
}

#[test]
fn a_zombie_that_turning_destroys_is_not_raised_by_the_same_zap() {
    for seed in 0..10 {
        let mut game = armed(Scenario::room(seed), "undead turning").with_monster("hostile human zombie", 2, 0);
        let zombie = game.only_monster();
        game.world_mut()[zombie].hp = 1;
        assert_eq!(game.act("z{wand}l").world().monsters().count(), 0);
    }
}

#[test]
fn striking_the_ceiling_mostly_brings_down_a_rock() {
    let falls = |&seed: &u64| armed(Scenario::room(seed), "striking").act("z{wand}<").said("A rock is dislodged");
    assert!((0..80).filter(falls).count() > 40);
}

#[test]
fn litter_does_not_shorten_a_beam_that_leaves_it_alone() {
    for seed in 0..10 {
        let game = (1..6).fold(armed(Scenario::room(seed), "striking"), |game, dx| game.with_item("axe", dx, 0));
        game.with_monster("hostile gray dragon", 6, 0).act("z{wand}l").expect("Boing!");
    }
}

#[test]
fn locking_an_unseen_hole_only_stirs_the_dust() {
    let mut game = holding("locking");
    let here = game.pos();
    game.world_mut().put_trap(Trap { seen: false, ..Trap::new(TrapKind::Hole, here) });
    let world = game.act("z{wand}>").expect("Some dust swirls beneath you.").world();
    assert!(!world.knows_kind(ItemKind::WAND_OF_LOCKING));
}

#[test]
fn opening_oneself_does_not_open_an_engulfer() {
    let mut game = swallowed(holding("opening"), "trapper");
    assert!(!game.act("z{wand}.").said("opens its mouth") && game.world().engulfer().is_some());
}

#[test]
fn probing_counts_a_swallowed_hero_and_leaves_a_cat_undecided() {
    swallowed(holding("probing"), "trapper").act("z{wand}l").expect("not carrying anything besides you.");
    let mut game = holding("probing").on_floor("empty large box");
    let chest = top_of_pile(&game, 0);
    game.world_mut()[chest].state |= ItemState::Unobserved;
    game.act("z{wand}>").expect("has a cat or its corpse inside.");
}

#[test]
fn an_unchanging_shape_withstands_cancellation() {
    let mut game = armed(morphed(Scenario::room(1), "troll"), "cancellation").wearing("amulet of unchanging");
    game.act("z{wand}.").expect("Your amulet grows hot for a moment, then cools.");
}

#[test]
fn a_worn_book_polymorphs_into_a_blank_one() {
    let fades = |seed| {
        let mut game = armed(Scenario::room(seed), "polymorph").with_item("blessed spellbook of light", 2, 0);
        let (book, pos) = (top_of_pile(&game, 2), game.pos().offset(2, 0));
        game.world_mut()[book].readings = 3;
        game.act("z{wand}l").world().find_held(Holder::Floor(pos), ItemKind::SPELLBOOK_OF_BLANK_PAPER).is_some()
    };
    assert!((0..10).filter(|&seed| fades(seed)).count() >= 5);
}

#[test]
fn rocks_meld_as_lithic_objects() {
    holding("polymorph").with_item("300 cursed rocks", 3, 0).retry("z{wand}l", "Some lithic objects meld");
}

#[test]
fn a_golems_statue_turns_into_flesh() {
    let game = Scenario::room_as(1, super::WIZARD).with_item("statue of a leather golem", 3, 0);
    let mut game = game.mastering(ItemKind::SPELLBOOK_OF_STONE_TO_FLESH);
    let golem = game.retry("Zal", "turns into flesh!").only_monster();
    assert_eq!(game.world()[golem].species, SpeciesId::FLESH_GOLEM);
}

#[test]
fn a_monster_is_seen_to_disintegrate() {
    let mut game = morphed(Scenario::room(0), "black dragon").with_monster("hostile jackal", 3, 0);
    (game.world_mut().hero.energy, game.world_mut().hero.max_energy) = (500, 500);
    assert!(!game.retry("#monster\nl", "The jackal is disintegrated!").said("You kill"));
}

#[test]
fn a_broken_wand_of_striking_hurts_without_a_bash() {
    let mut game = Scenario::room(1).carrying("uncursed wand of striking (0:2)");
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (300, 300);
    assert!(!game.act("a{wand}y").expect("A wall of force").said("bash yourself"));
    assert!(game.world()[HERO].hp < 300);
}
