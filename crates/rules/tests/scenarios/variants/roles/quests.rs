use enumset::EnumSet;
use luckstone_content::{Cue, LevelTrait, MonsterClass};

use super::*;
use crate::sampling::assert_odds;

const UPPER_FILLER: u8 = 2;
const LOWER_FILLER: u8 = 4;

#[track_caller]
fn assert_census(game: &Scenario, counts: &[(&str, usize)]) {
    for &(species, count) in counts {
        assert_eq!(every(game.world(), species).len(), count, "{species}");
    }
}

fn random_species(game: &mut Scenario, hundreds: usize, what: &str) -> Vec<&'static luckstone_content::Species> {
    conjure(game, hundreds, what, |world, it| {
        &world.content.species[world[it].true_species.unwrap_or(world[it].species)]
    })
}

/// Leaves out the two enemies that are named, and allows for the seventh of all monsters that are left to the usual odds.
fn assert_share_of_people(hero: &str, hundreds: usize, share: f64) {
    let people = |game: &mut Scenario, hundreds, named: &[&str]| {
        let made = random_species(game, hundreds, "*");
        (made.iter().filter(|it| it.class == MonsterClass::Human && !named.contains(&&*it.name)).count(), made.len())
    };
    let mut outside = arrive(1, hero, |world| world.dungeon.extent(BranchId::QUEST).entrance.unwrap());
    let (usual, of) = people(&mut outside, 5, &[]);
    let mut game = on_quest_level(1, hero, UPPER_FILLER);
    let (hits, trials) = people(&mut game, hundreds, &["soldier", "peasant"]);
    assert_odds("people", hits, trials, share + usual as f64 / of as f64 / 7.0);
    // The tougher members of a class are seldom drawn.
    let mut deeper = on_quest_level(1, hero, LOWER_FILLER);
    assert!((0..40).any(|_| random_species(&mut deeper, 1, "@").iter().any(|it| it.name == "sergeant")));
}

#[test]
fn people_and_sergeants_among_them_are_24_in_175_of_a_binders_enemies() {
    assert_share_of_people("bin", 20, 24.0 / 175.0);
}

#[test]
fn people_and_sergeants_among_them_are_6_in_175_of_a_nobles_enemies() {
    assert_share_of_people("nob", 30, 6.0 / 175.0);
}

#[test]
fn the_binders_village_has_two_sergeants() {
    assert_census(&visit(1, "bin", LandmarkId::LOCATE), &[("sergeant", 2), ("peasant", 16)]);
}

#[test]
fn a_sergeant_and_three_soldiers_hold_the_north_west_corner_of_the_nobles_home() {
    let game = visit(1, "nob", LandmarkId::HOME);
    assert_census(&game, &[("sergeant", 1), ("soldier", 3)]);
    let world = game.world();
    let walls: Vec<_> = Rect::MAP.squares().filter(|&pos| matches!(world.terrain(pos), Terrain::Wall(_))).collect();
    let corner = Pos::new(walls.iter().map(|pos| pos.x).min().unwrap(), walls.iter().map(|pos| pos.y).min().unwrap());
    let garrison = [every(world, "sergeant"), every(world, "soldier")].concat();
    assert!(garrison.iter().all(|&it| world[it].pos.distance(corner) <= 3));
}

#[test]
fn the_rebel_village_has_two_sergeants() {
    let counts = [("sergeant", 2), ("soldier", 6), ("captain", 1), ("peasant", 16), ("Rebel Ringleader", 1)];
    assert_census(&visit(1, "nob", LandmarkId::GOAL), &counts);
}

#[test]
fn a_pirate_meets_a_sergeant_in_tortuga_and_on_each_lower_filler_level() {
    let home = visit(1, "pir", LandmarkId::HOME);
    assert_census(&home, &[("sergeant", 1), ("soldier", 9), ("skeletal pirate", 12), ("shopkeeper", 4)]);
    assert_census(&on_quest_level(1, "pir", UPPER_FILLER), &[("sergeant", 0)]);
    for seed in 0..4 {
        let levels = Scenario::dungeon_in(PACK, seed, "pir").world().dungeon.extent(BranchId::QUEST).levels;
        for number in LOWER_FILLER..levels {
            assert_census(&on_quest_level(seed, "pir", number), &[("sergeant", 1)]);
        }
    }
}

#[test]
fn zombified_sergeants_come_to_the_ruined_future_only_after_a_level_is_made() {
    for hero in ["ana", "and"] {
        for number in 1..=5 {
            let game = on_quest_level(1, hero, number);
            assert!(game.world().is_here(LevelTrait::NoTeleport));
            assert_census(&game, &[("zombified sergeant", 0), ("zombified soldier", 0)]);
        }
        let later = random_species(&mut on_quest_level(1, hero, UPPER_FILLER), 8, "*");
        let sergeants = later.iter().filter(|it| it.name == "zombified sergeant").count();
        assert_odds("zombified sergeants", sergeants, later.len(), 1.0 / 16.0);
        assert_census(&visit(1, hero, LandmarkId::GOAL), &[("elder brain", 2), ("Eldest Brain", 1)]);
    }
}

#[test]
fn the_army_has_the_tourists_police_station() {
    let game = visit(1, "tou", LandmarkId::GOAL);
    let world = game.world();
    // The cells open off the station, and the barracks are on either side.
    let cells: Vec<_> = every(world, "prisoner").into_iter().map(|it| world[it].pos).collect();
    let first_cell = *cells.iter().min_by_key(|pos| pos.x).unwrap();
    let station = Rect::spanning(first_cell.offset(-1, -6), first_cell.offset(21, -4));
    let on_duty = |rank| every(world, rank).into_iter().filter(|&it| station.contains(world[it].pos)).count();
    assert_eq!(["sergeant", "lieutenant", "captain"].map(on_duty), [1, 2, 1]);
    assert!(on_duty("watchman") > 1 && world.monsters().all(|it| world.species(it).class != MonsterClass::Kop));
}

#[test]
fn elf_lords_have_crystal_swords_on_the_knights_quest_alone() {
    let has_sword = |world: &World, it| gear(world, it).contains(&"crystal sword");
    let mut game = visit(1, "kni", LandmarkId::GOAL);
    assert_census(&game, &[("Nimune", 1), ("Ixoth", 0), ("elf-lord", 7)]);
    assert!(game.world().squares_of(Terrain::Tree).count() > 500);
    assert!(every(game.world(), "elf-lord").into_iter().all(|it| has_sword(game.world(), it)));
    assert!(conjure(&mut game, 1, "elf-lord", has_sword).iter().all(|&has| has));
    for mut elsewhere in [Scenario::dungeon_in(PACK, 1, "kni"), on_quest_level(1, "nob", UPPER_FILLER)] {
        assert!(!conjure(&mut elsewhere, 1, "elf-lord", has_sword).contains(&true));
    }
}

#[test]
fn each_new_quest_has_its_own_words_and_each_fits_a_page() {
    let shared = Cue::Converted | Cue::GoalEmptied | Cue::ThanksAgain | Cue::BellMissing;
    for hero in ROLES {
        let game = Scenario::dungeon_in(PACK, 1, hero);
        let text = &game.world().content.quests.own[&game.world().hero.role].text;
        assert_eq!(text.keys().copied().collect::<EnumSet<Cue>>(), !shared, "{hero}");
        for words in text.values().flat_map(|it| &it.0).map(|speech| game.world().quest_words(speech)) {
            assert!(words.lines().count() <= 12 && !words.to_lowercase().contains("the the "), "{words}");
        }
    }
}
