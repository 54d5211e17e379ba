use luckstone_content::ShopKind;

use super::*;

#[test]
fn a_living_minetown_has_a_priest_the_watch_fountains_and_izchak() {
    for (variant, mut game) in variants("minetn", 7).skip(1) {
        let (world, temple) = (game.world(), &rooms(&game, RoomKind::Temple)[0]);
        assert!(temple.floor.squares().any(|pos| world.is_shrine(pos)), "minetn-{variant}");
        assert!(temple.contains(residents(&game, "aligned priest")[0]), "minetn-{variant}");
        assert!(residents(&game, "watchman").len() >= 3 && !residents(&game, "watch captain").is_empty());
        assert!(world.squares_of(Terrain::Fountain).filter(|&pos| world.in_town(pos)).count() >= 2);

        let shop = &rooms(&game, RoomKind::Shop(ShopKind::LIGHTING_STORE))[0];
        let [door] = shop.doors[..] else { panic!("minetn-{variant}: {:?}", shop.doors) };
        let ways = [(Direction::West, 'h'), (Direction::East, 'l'), (Direction::North, 'k'), (Direction::South, 'j')];
        let (inward, key) = ways.into_iter().find(|&(way, _)| shop.contains(door + way)).unwrap();
        stand_at(&mut game, door + inward.turned(4));
        let mut attempts = (0..20).map(|_| game.type_keys(&key.to_string()).said("Izchak's lighting store"));
        assert!(attempts.any(|is_welcomed| is_welcomed), "minetn-{variant}");
    }
}

#[test]
fn the_sacked_town_has_only_orcs_but_candles_enough() {
    let (_, game) = variants("minetn", 7).next().unwrap();
    assert!(["shopkeeper", "aligned priest", "watchman"].iter().all(|name| residents(&game, name).is_empty()));
    assert!(residents(&game, "hill orc").len() > 5 && !residents(&game, "orc shaman").is_empty());
    assert_eq!(game.world().squares_of(Terrain::Altar(luckstone_content::Alignment::Unaligned)).count(), 1);
    assert!(candles(&game) >= 7);
}

#[test]
fn every_mines_end_has_a_luckstone_that_counts_as_its_prize() {
    for (variant, mut game) in variants("minend", 3) {
        let mut prizes = items(&game, ItemKind::LUCKSTONE);
        prizes.retain(|&stone| game.world()[stone].is(ItemState::Prize));
        assert_eq!(prizes.len(), 1, "minend-{variant}");
        let pos = whereabouts(&game, prizes[0]).unwrap();
        stand_alone_at(&mut game, pos);
        if !game.type_keys(",").is_between_commands() {
            game.type_keys(".\n");
        }
        assert!(game.world().hero.record.achievements.contains(Achievement::MinesPrize), "minend-{variant}");
    }
}

#[test]
fn the_gang_that_sacked_the_town_has_gone_down_with_the_loot() {
    let (_, game) = (1..40)
        .map(|seed| (seed, visit(seed, "minetn")))
        .find(|(_, game)| residents(game, "watchman").is_empty())
        .unwrap();
    let names = |game: &Scenario| -> Vec<String> {
        game.world().monsters().filter_map(|it| Some(game.world().text(game.world()[it].name?).to_owned())).collect()
    };
    let gang = names(&game)[0].split(" of ").last().unwrap().to_owned();
    assert!(names(&game).iter().filter(|name| name.ends_with(&format!(" of {gang}"))).count() > 5);
    let mut game = travel(game, "minend");
    if !names(&game).contains(&gang) {
        let above = game.world().depth() - 1;
        game.type_keys(&format!("\x16{above}\n"));
    }
    assert!(names(&game).contains(&gang), "{:?}", names(&game));
}

#[test]
fn gnomes_found_in_the_mines_have_candles_three_times_as_often() {
    let design =
        "MAZE: \"minend-1\", '.'\nINIT_MAP: solidfill, '.'\nLOOP [100] { MONSTER: \"gnome\", random, asleep }\n";
    let lit = |seed| {
        let mut game = traveller(seed);
        for name in ["minend-1", "minend-2", "minend-3"] {
            let file = OwnFile::new(vec![name.to_owned()], design.replace("minend-1", name));
            Arc::make_mut(&mut game.world_mut().settings.own_levels).files.push(file);
        }
        let game = travel(game, "minend");
        let is_held = |&candle: &ItemId| matches!(game.world()[candle].holder(), Holder::Pack(_));
        [ItemKind::WAX_CANDLE, ItemKind::TALLOW_CANDLE]
            .into_iter()
            .flat_map(|kind| items(&game, kind))
            .filter(is_held)
            .count()
    };
    crate::sampling::assert_odds("candles", (1..=20).map(lit).sum(), 2000, 1.0 / 20.0);
}
