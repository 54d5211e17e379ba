//! WazHack's doors in walls, and the lairs behind them.

use std::collections::BTreeSet;

use luckstone_content::{DenSize, ItemClass};
use luckstone_world::{Actor, DenState, Direction, HERO, Pos, Terrain, World};

use crate::sampling::assert_odds;
use crate::scenario::Scenario;

/// The hero is alone on the level, at the door of a den of that kind as the game made it.
fn at_den(kind: &str, depth: u8) -> (Scenario, DenState) {
    let find = |seed| {
        let mut game = Scenario::dungeon_in("wazhack", seed, "tou-hum-fem-neu");
        let world = game.type_keys(&format!("\x16{depth}\n")).world_mut();
        let den = *world.level.dens.iter().find(|den| world.content.key(den.kind) == kind)?;
        world.level.dens.retain(|other| other.door == den.door);
        clear_away(world);
        let is_outside = |&pos: &Pos| world.terrain(pos) == Terrain::Floor && !den.floor.contains(pos);
        let step = Direction::STRAIGHT.map(|way| den.door + way).into_iter().find(is_outside)?;
        world.move_creature(HERO, step);
        (world[HERO].hp, world[HERO].max_hp) = (5000, 5000);
        world.touch_all();
        world.refresh_view();
        Some((game, den))
    };
    (0..100).find_map(find).unwrap_or_else(|| panic!("no {kind} den"))
}

fn clear_away(world: &mut World) -> Vec<String> {
    let monsters: Vec<Actor> = world.monsters().collect();
    let names = monsters.iter().map(|&it| world.species(it).name.clone()).collect();
    monsters.into_iter().for_each(|it| world.remove_creature(it));
    world.sweep();
    names
}

fn key_towards(from: Pos, to: Pos) -> char {
    b"ykuh.lbjn"[(3 * (to.y - from.y + 1) + to.x - from.x + 1) as usize].into()
}

#[test]
fn most_levels_have_doors_in_walls_to_small_and_large_lairs() {
    let (mut levels, mut with_dens, mut found) = (0, 0, BTreeSet::new());
    for seed in 0..30 {
        let mut game = Scenario::dungeon_in("wazhack", seed, "val");
        for depth in [1, 3, 4, 13] {
            let world = game.type_keys(&format!("\x16{depth}\n")).world();
            (levels, with_dens) = (levels + 1, with_dens + usize::from(!world.level.dens.is_empty()));
            for den in &world.level.dens {
                let (kind, area) = (&world.content.dens[den.kind], den.floor.width() * den.floor.height());
                assert!(if kind.size == DenSize::Small { area <= 6 } else { area >= 15 });
                assert!((kind.depths[0]..=kind.depths[1]).contains(&depth) && world.terrain(den.door).is_shut_door());
                assert!(den.floor.grown(1).squares().all(|pos| world.terrain(pos) != Terrain::Stone));
                found.insert((kind.size == DenSize::Large, world.content.key(den.kind)));
            }
        }
    }
    assert!(with_dens * 10 > levels * 8, "{with_dens} of {levels}");
    let small = ["dwarf", "dwarf lord", "empty", "gnome", "kobold shaman", "large kobold", "leprechaun"];
    assert_eq!(
        Vec::from_iter(found),
        [&small.map(|it| (false, it))[..], &[(true, "ogre"), (true, "ogre lord")]].concat()
    );
}

#[test]
fn a_lair_is_looked_into_by_a_search_and_sends_its_waves_one_at_a_time() {
    let lairs = [
        ("kobold shaman", 3, "normal-sized door", 3..=4, 3..=4),
        ("large kobold", 3, "normal-sized door", 1..=2, 1..=2),
        ("gnome", 3, "normal-sized door", 1..=2, 1..=2),
        ("dwarf", 3, "normal-sized door", 1..=2, 1..=3),
        ("dwarf lord", 13, "normal-sized door", 1..=3, 1..=4),
        ("leprechaun", 13, "normal-sized door", 1..=1, 1..=1),
        ("ogre", 3, "large door", 4..=5, 1..=3),
        ("ogre lord", 13, "large door", 4..=5, 1..=3),
    ];
    for (kind, depth, look, waves, sizes) in lairs {
        let (mut game, den) = at_den(kind, depth);
        let towards = key_towards(game.pos(), den.door);
        assert!(game.type_keys(&format!(";{towards}.")).said(look), "{}", game.messages());
        assert!(game.type_keys("s").said("You inspect the door"));
        let next_wave = || Some(clear_away(game.type_keys("s").world_mut())).filter(|wave| !wave.is_empty());
        let sent: Vec<_> = std::iter::from_fn(next_wave).collect();
        assert!(waves.contains(&sent.len()), "{sent:?}");
        assert!(sent.iter().all(|wave| sizes.contains(&wave.len()) && wave.iter().all(|it| it == kind)), "{sent:?}");
    }
}

#[test]
fn a_lair_has_its_hoard() {
    let hoard = |kind, depth, class| {
        let (game, den) = at_den(kind, depth);
        let items = den.floor.squares().flat_map(|pos| game.world().pile(pos));
        items.filter(|&item| game.world().def(item).class == class).map(|item| game.world()[item].quantity).sum::<u32>()
    };
    assert_eq!([hoard("kobold shaman", 3, ItemClass::Spellbook), hoard("ogre", 3, ItemClass::Armor)], [3, 5]);
    assert!((105..=197).contains(&hoard("leprechaun", 13, ItemClass::Coin)));
}

#[test]
fn opening_the_door_rouses_a_lair_and_it_has_no_lock() {
    let (game, den) = at_den("gnome", 3);
    let mut game = game.carrying("skeleton key");
    let towards = key_towards(game.pos(), den.door);
    assert!(game.type_keys(&format!("a{}{towards}", game.letter("key"))).said("This door has no lock."));
    assert!(game.type_keys(&format!("o{towards}")).said("out of the back of the lair!"), "{}", game.messages());
}

#[test]
fn walking_past_is_heard_unless_the_hero_is_stealthy_or_levitating() {
    use luckstone_content::Property::{Levitation, Stealth};
    let (mut game, den) = at_den("ogre", 3);
    let scene = game.world().clone();
    let is_along = |&pos: &Pos| scene.terrain(pos) == Terrain::Floor && pos.is_beside(den.door);
    let key = key_towards(game.pos(), game.pos().neighbours().find(is_along).unwrap()).to_string();
    for (gift, odds) in [(None, 1.0 / 6.0), (Some(Stealth), 0.0), (Some(Levitation), 0.0)] {
        let is_heard = |_: &usize| {
            let rng = std::mem::replace(game.world_mut(), scene.clone()).rng;
            game.world_mut().rng = rng;
            game.world_mut()[HERO].properties.intrinsic = gift.into_iter().collect();
            game.world_mut().recount_properties(HERO);
            game.type_keys(&key).said("You have been heard")
        };
        assert_odds("heard", (0..240).filter(is_heard).count(), 240, odds);
    }
}

#[test]
fn a_pet_leaves_a_lair_alone() {
    let (mut game, den) = at_den("ogre", 3);
    game.type_keys("\x07tame gnome lord\n99.99.");
    assert!(game.world().monsters().count() == 1 && game.world().terrain(den.door).is_shut_door());
}
