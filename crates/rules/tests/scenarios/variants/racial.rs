//! Soldiers of many races, and sergeants in the Castle's towers.

use luckstone_content::{ItemKind, Property, SpeciesId};
use luckstone_world::{Actor, HERO, World};

use crate::places::travel;
use crate::sampling::{TRIALS, assert_gear_in, assert_odds, sample_in};
use crate::scenario::Scenario;

const RANKS: [&str; 4] = ["soldier", "sergeant", "lieutenant", "captain"];
const GRUNTS: [&str; 9] = ["kobold", "gnomish", "orcish", "dwarvish", "elven", "human", "ogre", "ettin", "giant"];
const EVIL_ONES: [&str; 8] = ["human", "elven", "dwarvish", "gnomish", "giant", "drow", "centaur", "orcish"];

fn name(world: &World, monster: Actor) -> String {
    world.species(monster).name.clone()
}

fn hardy(mut game: Scenario) -> Scenario {
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (5000, 5000);
    game
}

/// The names of a hundred of a rank, made on this level.
fn muster(game: &mut Scenario, rank: &str) -> Vec<String> {
    let before: Vec<Actor> = game.world().monsters().collect();
    game.type_keys(&format!("\x07100 {rank}\n"));
    game.world().monsters().filter(|it| !before.contains(it)).map(|it| name(game.world(), it)).collect()
}

#[test]
fn each_race_is_as_likely_as_another() {
    // On the first level no race's difficulty fits, and the last draw stands.
    for (pack, races) in [("grunthack", &GRUNTS[..]), ("evilhack", &EVIL_ONES[..])] {
        let made = sample_in(pack, "sergeant", name);
        for race in races {
            let count = made.iter().filter(|name| **name == format!("{race} sergeant")).count();
            assert_odds(race, count, TRIALS, 1.0 / races.len() as f64);
        }
    }
}

#[test]
fn every_rank_comes_in_every_race_that_it_can() {
    for rank in RANKS {
        let evil_ones = if rank == "captain" { &EVIL_ONES[..6] } else { &EVIL_ONES[..] };
        for (pack, races) in [("grunthack", &GRUNTS[..]), ("evilhack", evil_ones)] {
            let mut made = muster(&mut Scenario::room_in(pack, 1), rank);
            let mut wanted: Vec<_> = races.iter().map(|race| format!("{race} {rank}")).collect();
            [&mut made, &mut wanted].into_iter().for_each(|names| names.sort());
            made.dedup();
            assert_eq!(made, wanted);
        }
    }
}

#[test]
fn a_grunts_race_shifts_its_level_and_is_drawn_to_suit_the_depth() {
    let mut game = Scenario::room_in("grunthack", 1);
    let content = game.world().content;
    for (race, shift) in GRUNTS.into_iter().zip([-3, -2, -2, -1, -1, 0, 1, 2, 3]) {
        let species = &content.species[content.find(&format!("{race} sergeant")).unwrap()];
        assert_eq!([species.level, species.difficulty].map(i32::from), [8 + shift, 10 + shift]);
    }
    game.type_keys("#levelchange\n17\n");
    let made = muster(&mut game, "sergeant");
    let fitting = made.iter().filter(|name| GRUNTS[..5].iter().any(|race| name.starts_with(race))).count();
    assert!(fitting >= 98, "{made:?}");
}

#[test]
fn in_the_mines_grunts_are_dwarves_and_gnomes() {
    let mut game = travel(hardy(Scenario::dungeon_in("grunthack", 1, "val")), "minend");
    let made = muster(&mut game, "soldier");
    assert!(made.len() > 20 && made.iter().all(|name| name == "dwarvish soldier" || name == "gnomish soldier"));
}

#[test]
fn a_race_that_is_genocided_sends_no_more_and_a_rank_that_is_takes_every_race_with_it() {
    let mut game = Scenario::room_in("evilhack", 1).carrying("2 uncursed scrolls of genocide");
    let read = format!("r{}", game.letter("scrolls"));
    game.type_keys(&format!("{read}dwarf\n"));
    assert!(!muster(&mut game, "sergeant").contains(&"dwarvish sergeant".to_owned()));
    assert!(game.type_keys(&format!("{read}elven sergeant\n")).said("Wiped out all sergeants."));
    assert_eq!(game.world().monsters().count(), 0);
}

#[test]
fn a_grunt_has_the_resistances_and_leaves_the_fresh_corpse_of_its_race() {
    let elves = sample_in("grunthack", "elven soldier", |world, it| world.has(it, Property::SleepResistance));
    assert!(elves.iter().all(|&resists| resists));
    let mut game = Scenario::room_in("grunthack", 2).carrying("wand of death").with_monster("ogre soldier", 2, 0);
    game.type_keys(&format!("z{}l", game.letter("wand")));
    let world = game.world();
    let corpse = world.pile(game.pos().offset(2, 0)).find(|&item| world[item].kind == ItemKind::CORPSE).unwrap();
    assert!(world[corpse].species == Some(SpeciesId::OGRE) && world[corpse].made > 0);
}

#[test]
fn a_soldier_is_promoted_within_its_race() {
    let content = Scenario::room_in("evilhack", 1).world().content;
    let next = |name| content.species[content.find(name).unwrap()].grows_into.map(|id| content.key(id));
    assert_eq!([next("elven soldier"), next("orcish lieutenant")], [Some("elven sergeant"), None]);
}

#[test]
fn a_grunt_sergeant_has_the_bow_of_its_race() {
    assert_gear_in("grunthack", "human sergeant", &[("bow", 0.5), ("arrow", 0.5), ("crossbow", 0.5), ("flail", 0.5)]);
    for (race, bow) in [("elven", "elven bow"), ("orcish", "orcish bow"), ("dwarvish", "crossbow")] {
        let quivers = sample_in("grunthack", &format!("{race} sergeant"), |world, it| {
            let shot =
                world.pack(it).find(|&item| ["arrow", "bolt"].iter().any(|end| world.def(item).name.ends_with(end)));
            shot.filter(|_| world.pack(it).any(|item| world.def(item).name == bow)).map(|item| world[item].quantity)
        });
        assert_eq!((quivers.iter().min(), quivers.iter().max()), (Some(&Some(3)), Some(&Some(14))));
    }
}

#[test]
fn an_evil_sergeant_has_the_arms_of_its_race() {
    let arms = [
        ["flail", "mace"],
        ["elven broadsword", "quarterstaff"],
        ["morning star", "dwarvish mattock"],
        ["flail", "mace"],
        ["heavy war hammer", "battle-axe"],
        ["dark elven broadsword", "dark elven short sword"],
        ["club", "mace"],
        ["orcish morning star", "orcish short sword"],
    ];
    for (race, [one, other]) in EVIL_ONES.into_iter().zip(arms) {
        let always = |owner| f64::from(race == owner);
        let odds = [(one, 0.5), (other, 0.5), ("boulder", always("giant")), ("crossbow", always("centaur"))];
        assert_gear_in("evilhack", &format!("{race} sergeant"), &odds);
    }
}

#[test]
fn a_giant_knocks_the_hero_back_one_blow_in_six() {
    let mut game = hardy(Scenario::room_in("evilhack", 1)).with_monster("hostile giant sergeant", 1, 0);
    let giant = game.world().monsters().next().unwrap();
    game.world().pack(giant).collect::<Vec<_>>().into_iter().for_each(|item| game.world_mut().discard_item(item));
    game.world_mut()[giant].movement = 12;
    let (scene, mut hits, mut knocks) = (game.world().clone(), 0, 0);
    for _ in 0..400 {
        let rng = std::mem::replace(game.world_mut(), scene.clone()).rng;
        game.world_mut().rng = rng;
        hits += usize::from(game.type_keys("s").said("hits!"));
        knocks += usize::from(game.said("You are knocked back!") && game.pos() == scene.hero_pos().offset(-1, 0));
    }
    assert!(hits == 400, "its +5 to hit leaves it no way to miss: {hits}");
    assert_odds("knocks", knocks, hits, 1.0 / 6.0);
}

#[test]
fn sergeants_hold_the_castles_towers_with_their_races_bows_where_they_have_races() {
    let garrison = |packs| {
        let game = travel(hardy(Scenario::dungeon_in(packs, 3, "val")), "castle");
        let (world, mut posted) = (game.world(), Vec::new());
        for it in world.monsters().filter(|&it| !world[it].is(luckstone_world::Status::Asleep)) {
            let rank = world.content.key(world.content.rank_of(world[it].species));
            let has_bow = world.pack(it).any(|item| world.def(item).name.ends_with("bow"));
            posted.extend(RANKS.contains(&rank).then(|| (world[it].pos.x > 50, rank, has_bow, name(world, it))));
        }
        posted
    };
    let count = |posted: &[(bool, &str, bool, String)], post| posted.iter().filter(|it| (it.0, it.1) == post).count();
    let posts = [(true, "sergeant"), (true, "soldier"), (false, "soldier"), (false, "lieutenant")];
    let (classic, spork) = (garrison("classic"), garrison("sporkhack"));
    assert_eq!(posts.map(|post| count(&classic, post)), [0, 8, 8, 1]);
    assert_eq!(posts.map(|post| count(&spork, post)), [8, 0, 8, 1]);
    let evil = garrison("sporkhack,evilhack");
    assert!(evil.iter().filter(|it| it.1 == "sergeant").all(|it| it.2 != it.3.starts_with("giant")), "{evil:?}");
}
