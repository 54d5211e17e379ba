use luckstone_content::LevelTrait;

use super::*;
use crate::sampling::assert_odds;

#[test]
fn lolths_lair_has_vaults_that_may_hold_crystal_swords_and_in_one_game_of_three_a_false_temple() {
    const LAIRS: usize = 60;
    let (mut temples, mut swords, mut counts) = (0, 0, [0; 3]);
    for world in builds("lolth", LAIRS as u64) {
        let lolth = world[all_of(&world, "Avatar of Lolth")[0]].pos;
        let mut chests = lying(&world, "chest");
        chests.retain(|&(pos, _)| world.trap_at(pos).is_none());
        assert!(
            chests.len().is_multiple_of(4)
                && chests.iter().all(|&(_, it)| (1..=8).contains(&world.contents(it).count()))
        );
        counts[chests.len() / 4 - 1] += 1;
        let loot = chests.iter().flat_map(|&(_, chest)| world.contents(chest));
        swords += loot.filter(|&item| key_of(&world, item) == "crystal sword").count();
        temples += all_of(&world, "false priest").len();
        assert!(all_of(&world, "priestess of Ghaunadaur").len() >= 4);
        assert!(world.is_here(LevelTrait::NoTeleport) && world.is_here(LevelTrait::NoMapping));
        let hub = Rect::around(lolth, 8).squares().filter(|&pos| world.terrain(pos) == Terrain::Floor);
        assert!(hub.map(|pos| world.trap_at(pos)).all(|trap| trap.is_some_and(|it| it.kind == TrapKind::Web)));
    }
    assert!(swords > 0);
    counts.iter().for_each(|&count| assert_odds("vaults", count, LAIRS, 1.0 / 3.0));
    assert_odds("false temples", temples, LAIRS, 1.0 / 3.0);
}

#[track_caller]
fn assert_unmasked(world: &World, priest: Actor) {
    let swords = world.pack(priest).filter(|&item| key_of(world, item) == "crystal sword");
    assert_eq!((world.species(priest).name.as_str(), world[priest].level, swords.count()), ("lilitu", 18, 2));
    assert!(world[priest].is_hostile());
    assert_eq!(
        world.equipped(priest, luckstone_content::Slot::Suit).map(|it| key_of(world, it)),
        Some("crystal plate mail")
    );
}

#[test]
fn the_priest_of_the_false_temple_turns_into_a_lilitu_with_two_crystal_swords_when_approached() {
    let has_priest = |game: &Scenario| !all_of(game.world(), "false priest").is_empty();
    let mut game = (0..).map(|seed| visit(seed, "lolth")).find(has_priest).unwrap();
    let priest = all_of(game.world(), "false priest")[0];
    send_away(&mut game, Some(priest));
    assert!(!game.type_keys("ss").world()[priest].is_hostile());
    let pos = game.world()[priest].pos;
    stand_at(&mut game, pos.offset(-2, 0));
    assert!(game.type_keys("ss").said("The priest transforms into a lilitu!"), "{}", game.messages());
    assert_unmasked(game.world(), priest);
}

#[test]
fn a_false_priest_that_is_killed_from_afar_transforms_instead() {
    let mut game = toughened(Scenario::room_in(PACK, 1)).carrying("wand of death").with_monster("false priest", 6, 0);
    let (priest, wand) = (all_of(game.world(), "false priest")[0], game.letter("wand"));
    assert!(game.type_keys(&format!("z{wand}l")).said("transforms"), "{}", game.messages());
    assert_unmasked(game.world(), priest);
}
