use luckstone_content::{Content, ItemKind, MonsterClass};

use super::*;
use crate::sampling::assert_odds;

#[test]
fn every_role_finds_its_leader_at_home_and_its_nemesis_on_the_artifact_with_the_bell() {
    for (_, role) in Content::classic().roles.iter() {
        let mut game = Scenario::seasoned(&role.code, 14, 20);
        let leader = game.attend_leader();
        assert!(!game.world()[leader].is_hostile());
        assert!(game.type_keys("#chat\nl").world().is_quest_open(), "{}: {}", role.name, game.messages());
        let world = game.visit(LandmarkId::GOAL).world();
        let nemesis = world.monsters().find(|&it| world.is_nemesis(it)).expect(&role.name);
        assert!(world[nemesis].is_hostile(), "{}", role.name);
        assert_eq!(world.pack(nemesis).filter(|&item| world[item].kind == ItemKind::BELL_OF_OPENING).count(), 1);
        let mut hoard = world.pile(world[nemesis].pos).chain(world.pack(nemesis));
        assert!(hoard.any(|item| world.is_own_quest_artifact(item)), "{}", role.name);
    }
}

#[test]
fn the_nemesis_speaks_takes_up_the_artifact_and_drops_it_in_death() {
    // A Tourist's is another role's leader.
    for (hero, challenge) in [(VALKYRIE, "little crow"), ("tou-hum-mal-neu", "resort fee")] {
        let mut game = Scenario::seasoned(hero, 30, 0).carrying("wand of fire").wielding("+7 long sword");
        let afar = game.visit(LandmarkId::GOAL).pos();
        let nemesis = game.stand_by(World::is_nemesis);
        game.type_keys("sss").world_mut().move_creature(HERO, afar);
        assert!((0..80).any(|_| game.type_keys("s").said(challenge)), "{}", game.messages());
        assert!(game.world().pack(nemesis).any(|item| game.world().is_own_quest_artifact(item)));
        game.stand_by(World::is_nemesis);
        let world = game.world_mut();
        (world[nemesis].hp, world[nemesis].mind.frozen) = (1, 100);
        let (pos, luck) = (world[nemesis].pos, world.hero.luck);
        assert!(game.type_keys("FlFlFl").said("silver bell"), "{}", game.messages());
        let world = game.world();
        assert!(world.find_held(Holder::Floor(pos), ItemKind::BELL_OF_OPENING).is_some());
        assert!(world.hero.luck == luck && world.hero.piety.record > 0 && !game.said("bad idea"));
    }
}

#[test]
fn the_master_of_thieves_has_no_bell_for_a_rogue() {
    let mut game = Scenario::seasoned("rog-hum-mal-cha", 14, 20);
    let leader = game.attend_leader();
    assert!(game.world().find_held(Holder::Pack(leader), ItemKind::BELL_OF_OPENING).is_none());
}

#[test]
fn most_random_monsters_on_the_quest_are_its_enemies() {
    let mut game = Scenario::seasoned(VALKYRIE, 14, 20).carrying("wand of create monster (0:15)");
    game.visit(LandmarkId::LOCATE).stand_by(|_, _| true);
    const ZAPS: usize = 300;
    let (wand, mut ants, mut giants) = (game.carried("wand").unwrap(), 0, 0);
    for _ in 0..ZAPS {
        let world = game.world_mut();
        world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
        world.sweep();
        // With movement to spare, no monster gets to act.
        (world[wand].enchantment, world[HERO].movement) = (5, 24);
        game.type_keys(&format!("z{}", game.letter("wand"))).back_out();
        let first = game.world().monsters().next().map(|it| game.world().species(it).class);
        ants += usize::from(first == Some(MonsterClass::Ant));
        giants += usize::from(first == Some(MonsterClass::Giant));
    }
    assert_odds("ants", ants, ZAPS, 6.0 / 7.0 * 0.8);
    assert_odds("giants", giants, ZAPS, 6.0 / 7.0 * 0.2);
}

#[test]
fn the_nemesis_makes_no_speech_to_a_hero_who_has_walked_up_to_it() {
    let mut game = Scenario::seasoned("val-hum-fem-law", 30, 20);
    game.visit(LandmarkId::GOAL).stand_by(World::is_nemesis);
    game.type_keys("ss");
    assert!(!game.world().has_reached(QuestStep::MetNemesis));
}
