//! How soldiers come into the game, and with what.

use luckstone_content::{Content, Generation, ItemClass, Size, Slot, SpeciesId, Trait};
use luckstone_world::{HERO, RoomKind};

use super::RANKS;
use crate::sampling::{TRIALS, assert_gear, assert_odds, sample, tour};
use crate::scenario::Scenario;

#[test]
fn a_sergeant_has_his_published_figures() {
    let sergeant = &Content::classic().species[SpeciesId::SERGEANT];
    assert_eq!((sergeant.difficulty, sergeant.level, sergeant.speed, sergeant.armor_class), (10, 8, 10, 10));
    assert_eq!((sergeant.magic_resistance, sergeant.alignment, sergeant.frequency), (5, -3, 1));
    assert_eq!((sergeant.weight, sergeant.nutrition, sergeant.size), (1450, 400, Size::Medium));
    assert_eq!(sergeant.attacks, ["weapon 2d6 physical".to_owned().try_into().unwrap()]);
    assert!(sergeant.resists.is_empty() && sergeant.conveys.is_empty());
    assert!(sergeant.generation.contains(Generation::Genocidable));
    let nature = Trait::Strong | Trait::Carnivore | Trait::Herbivore | Trait::Infravisible | Trait::Follows;
    assert!(sergeant.traits.is_superset(nature));
}

#[test]
fn the_army_is_born_hostile_and_the_watch_peaceful() {
    for rank in RANKS {
        assert!(sample(rank, |world, soldier| world[soldier].is_hostile()).into_iter().all(|is_hostile| is_hostile));
    }
    assert!(!sample("watchman", |world, watchman| world[watchman].is_hostile()).contains(&true));
}

#[test]
fn a_sergeant_has_a_flail_or_a_mace_and_perhaps_a_sidearm() {
    let knife = 3.0 / 4.0 * 6.0 / 7.0 / 4.0;
    assert_gear("sergeant", &[("flail", 0.5), ("mace", 0.5), ("dagger", 0.25), ("spear", 1.0 / 7.0), ("knife", knife)]);
}

#[test]
fn a_sergeant_wears_mail_four_times_in_five_and_something_lighter_otherwise() {
    let heavy = [("splint mail", 0.8 * 2.0 / 3.0), ("banded mail", 0.8 / 3.0), ("plate mail", 0.0)];
    let light = [("ring mail", 0.16 * 2.0 / 3.0), ("studded leather armor", 0.16 / 3.0), ("leather armor", 0.04)];
    assert_gear("sergeant", &[heavy, light].concat());
}

#[test]
fn each_other_piece_is_the_usual_two_times_in_three_and_else_its_stand_in_half_the_time() {
    let pairs = [("helmet", "dented pot"), ("small shield", "large shield"), ("low boots", "high boots")];
    assert_gear("sergeant", &pairs.map(|(usual, other)| [(usual, 2.0 / 3.0), (other, 1.0 / 6.0)]).concat());
}

#[test]
fn gloves_or_a_cloak_go_only_to_a_sergeant_who_is_still_short_of_his_target() {
    let outfits = sample("sergeant", |world, sergeant| {
        let points =
            |slot| world.equipped(sergeant, slot).map_or(0, |it| world.def(it).armor.as_ref().unwrap().protection);
        let worth = |slot| points(slot) + world.equipped(sergeant, slot).map_or(0, |it| world[it].enchantment);
        let so_far: i8 = [Slot::Suit, Slot::Helm, Slot::Shield, Slot::Boots].map(worth).iter().sum();
        (so_far < 10, points(Slot::Gloves) > 0, points(Slot::Cloak) > 0)
    });
    let count = |wanted| outfits.iter().filter(|&&outfit| outfit == wanted).count();
    let short = outfits.iter().filter(|outfit| outfit.0).count();
    assert_odds("gloves", count((true, true, false)), short, 2.0 / 3.0);
    assert_odds("a cloak", count((true, false, true)), short, 1.0 / 6.0);
    assert_eq!(count((false, false, false)), TRIALS - short);
}

#[test]
fn all_ranks_draw_rations_and_officers_a_bugle() {
    for rank in RANKS {
        let bugle = if rank == "soldier" { 0.0 } else { 1.0 / 3.0 };
        assert_gear(rank, &[("K-ration", 1.0 / 3.0), ("C-ration", 0.5), ("bugle", bugle)]);
    }
    assert_gear("watchman", &[("tin whistle", 2.0 / 3.0), ("K-ration", 0.0), ("bugle", 0.0)]);
}

#[test]
fn officers_carry_swords() {
    assert_gear("lieutenant", &[("broadsword", 0.5), ("long sword", 0.5)]);
    for rank in ["captain", "watch captain"] {
        assert_gear(rank, &[("long sword", 0.5), ("silver saber", 0.5)]);
    }
}

#[test]
fn a_sergeant_may_have_magic_to_attack_with_to_escape_with_and_for_other_ends() {
    let carried =
        sample("sergeant", |world, it| world.pack(it).map(|item| world.def(item)).collect::<Vec<_>>()).concat();
    for name in ["wand of striking", "potion of healing", "potion of gain level"] {
        assert!(carried.iter().any(|def| def.name == name), "no {name}");
    }
    assert!(carried.iter().filter(|def| def.class == ItemClass::Wand).count() < TRIALS / 3);
}

#[test]
fn half_of_all_sergeants_come_with_one_to_three_more() {
    let mut game = Scenario::room(1);
    game.type_keys("#levelchange\n30\n");
    // With every other species gone, a random monster is a sergeant.
    for (id, _) in Content::classic().species.iter().filter(|&(id, _)| id != SpeciesId::SERGEANT) {
        game.world_mut().hero.record.census[id].born = u16::MAX;
    }
    let sizes: Vec<usize> = (0..400)
        .map(|_| {
            let world = game.world_mut();
            world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
            world.sweep();
            world.hero.record.census[SpeciesId::SERGEANT].born = 0;
            game.type_keys("\x07*\n").world().monsters().count()
        })
        .collect();
    for (size, odds) in [(1, 0.5), (2, 1.0 / 6.0), (3, 1.0 / 6.0), (4, 1.0 / 6.0)] {
        assert_odds(&format!("groups of {size}"), sizes.iter().filter(|&&it| it == size).count(), sizes.len(), odds);
    }
}

#[test]
fn three_squares_in_twenty_of_a_barracks_have_a_sleeping_sergeant() {
    let mut garrison = Vec::new();
    tour(0..28, |world| {
        let barracks = world.level.rooms.iter().filter(|room| room.kind == RoomKind::Barracks);
        let soldiers = barracks.flat_map(|room| room.floor.squares()).filter_map(|pos| world.occupant(pos));
        let soldiers = soldiers.filter(|&it| it != HERO && world.species(it).is(Trait::Mercenary));
        garrison.extend(soldiers.map(|it| (world.species(it).name.as_str(), world[it].is_inert())));
    });
    assert!(garrison.len() > 100 && garrison.iter().all(|&(_, is_asleep)| is_asleep), "{}", garrison.len());
    for (rank, odds) in RANKS.into_iter().zip([0.8, 0.15, 0.04, 0.01]) {
        assert_odds(rank, garrison.iter().filter(|&&(name, _)| name == rank).count(), garrison.len(), odds);
    }
}
