use super::*;

#[test]
fn the_oracle_gives_consultations_among_four_fountains() {
    let mut game = visit(1, "oracle").carrying("50 gold pieces");
    let oracle = residents(&game, "Oracle")[0];
    assert_eq!(game.world().squares_of(Terrain::Fountain).filter(|pos| pos.is_beside(oracle)).count(), 4);
    assert!(items(&game, ItemKind::STATUE).len() >= 8);
    stand_at(&mut game, oracle + Direction::West);
    game.type_keys("#chat\nl").expect("minor consultation");
}

#[test]
fn every_big_room_is_big_and_crowded() {
    for (variant, game) in variants("bigrm", 10) {
        let world = game.world();
        assert!(world.squares_of(Terrain::Floor).count() > 600, "bigrm-{variant}");
        assert!(world.monsters().count() >= 25 && world.level.traps().len() >= 4, "bigrm-{variant}");
    }
}

#[test]
fn medusa_keeps_the_stairs_and_a_statue_of_perseus() {
    for (variant, game) in variants("medusa", 4) {
        let (world, statues) = (game.world(), items(&game, ItemKind::STATUE));
        assert_eq!(residents(&game, "Medusa"), [world.level.stairs_down.unwrap()], "medusa-{variant}");
        assert_eq!(statues.iter().filter(|&&it| world.full_name(it).contains("Perseus")).count(), 1);
        assert!(statues.len() >= 8 && game.pos().x < 30, "medusa-{variant}");
    }
}

#[test]
fn only_the_first_bookshop_has_a_novel() {
    let mut game = traveller(1);
    let shop = "ROOM: \"book shop\", lit, random, random, (4,3) { ROOMDOOR: false, closed, random, random }\n";
    let text = format!(
        "LEVEL: \"oracle\"\n{}ROOM: \"ordinary\", lit, random, random, random {{ }}\nRANDOM_CORRIDORS\n",
        shop.repeat(2)
    );
    Arc::make_mut(&mut game.world_mut().settings.own_levels).files.push(OwnFile::new(vec!["oracle".into()], text));
    let game = travel(game, "oracle");
    assert_eq!((game.world().level.shops.len(), items(&game, ItemKind::NOVEL).len()), (2, 1));
}

#[test]
fn the_oracle_welcomes_a_visitor() {
    let mut game = visit(1, "oracle");
    let oracle = residents(&game, "Oracle")[0];
    let doorway = oracle.offset(-3, 0);
    stand_at(&mut game, doorway);
    game.type_keys("l").must_say("welcome to Delphi!");
}
