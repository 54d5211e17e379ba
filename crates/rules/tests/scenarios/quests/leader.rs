use luckstone_content::{Alignment, ItemKind};

use super::*;

const CHAT: &str = "#chat\nl";

#[test]
fn the_leader_calls_once_and_then_reminds() {
    let mut game = Scenario::seasoned(VALKYRIE, 10, 20);
    let entrance = game.entrance();
    assert!(game.journey_to(entrance).said("You receive a faint telepathic message from the Norn"));
    assert!(game.journey_to(LevelId::FIRST).journey_to(entrance).said("You again sense the Norn"));
    assert!(game.visit(LandmarkId::HOME).said("nothing ever dripped"));
    assert!(!game.journey_to(entrance).said("Norn"), "one who has just left her needs no reminder");
    assert!(game.visit(LandmarkId::HOME).said("more open water"));
    assert!(game.type_keys("#overview\n").said("Summoned by the Norn.") && game.said("Home."));
}

#[test]
fn a_hero_below_level_fourteen_is_sent_back_to_the_portal() {
    let mut game = Scenario::seasoned(VALKYRIE, 13, 20);
    game.attend_leader();
    assert!(game.linger().said("loosely spun"), "{}", game.messages());
    let home = game.world().dungeon.level_of(LandmarkId::HOME).unwrap();
    assert_eq!((game.world().level.id, game.world().portal_to(home)), (game.entrance(), Some(game.pos())));
    assert_eq!(game.world().hero.quest.rejections, 0, "youth is not held against anyone");
}

#[test]
fn the_stairs_open_on_assignment_and_only_while_the_hero_is_worthy() {
    let mut game = Scenario::seasoned(VALKYRIE, 14, 20);
    game.attend_leader();
    assert!(game.take_stairs_down().said("A mysterious force prevents you from descending."));
    game.stand_by(World::is_leader);
    assert!(game.linger().said("It will hold"));
    game.world_mut().hero.piety.record = 19;
    assert!(game.take_stairs_down().is_home());
    game.world_mut().hero.piety.record = 20;
    assert_eq!(game.take_stairs_down().world().level.id.number, 2);
}

#[test]
fn a_wizard_may_have_the_record_adjusted() {
    let mut game = Scenario::seasoned(VALKYRIE, 14, 3);
    game.attend_leader();
    assert!(game.type_keys(CHAT).said("You are currently 3 and require 20.") && game.said("adjust?"));
    assert!(game.type_keys("y").world().is_quest_open());
}

#[test]
fn the_eighth_rejection_seals_the_portal() {
    let mut game = Scenario::seasoned(VALKYRIE, 14, 19);
    game.world_mut().settings.mode = Mode::Normal;
    let home = game.world().dungeon.level_of(LandmarkId::HOME).unwrap();
    for attempt in 1..=8 {
        assert_eq!(game.visit(LandmarkId::HOME).said("back to bailing"), attempt > 3);
        game.stand_by(World::is_leader);
        assert!(game.type_keys(CHAT).said("it wanders") && !game.is_home());
        assert_eq!(game.said("shears"), attempt == 8);
        assert_eq!(game.world().has_reached(QuestStep::Banished), attempt == 8);
    }
    assert_eq!(game.world().portal_to(home), None);
    assert!(game.type_keys("#overview\n").said("Sealed portal to The Quest.") && game.said("no way back"));
}

#[test]
fn a_convert_is_banished_but_one_in_a_helm_only_turned_away() {
    for (own, is_banished) in [(None, true), (Some(Alignment::Lawful), false)] {
        let mut game = Scenario::seasoned(VALKYRIE, 14, 20);
        game.attend_leader();
        let hero = &mut game.world_mut().hero;
        (hero.alignment, hero.record.true_alignment) = (Alignment::Chaotic, own);
        assert!(!game.type_keys(CHAT).is_home());
        let home = game.world().dungeon.level_of(LandmarkId::HOME).unwrap();
        assert_eq!(game.world().portal_to(home).is_none(), is_banished);
    }
}

#[test]
fn attacking_the_leader_angers_the_guardians_and_ends_in_banishment() {
    let mut game = Scenario::seasoned(VALKYRIE, 14, 20);
    game.attend_leader();
    let mut game = game.with_monster("warrior", -1, 0);
    assert!(game.type_keys("Fl").said("The warrior appears to be angry too..."), "{}", game.messages());
    game.type_keys("ssss");
    assert!(game.world().has_reached(QuestStep::Banished) && !game.is_home());
}

#[test]
fn killing_the_leader_costs_the_record_and_leaves_the_way_shut() {
    let mut game = Scenario::seasoned(VALKYRIE, 30, 20).wielding("+7 katana");
    let leader = game.attend_leader();
    game.world_mut()[leader].hp = 1;
    assert!(game.type_keys("Fl").said("That was a bad idea..."));
    assert!(game.world().hero.piety.record < -20);
    assert!(game.take_stairs_down().is_home());
    let entrance = game.entrance();
    assert!(!game.journey_to(LevelId::FIRST).journey_to(entrance).said("Norn"));
}

#[test]
fn the_artifact_completes_the_quest_whether_shown_or_thrown() {
    for is_thrown in [false, true] {
        let mut game = Scenario::seasoned(VALKYRIE, 14, 20);
        let orb = game.wish("Orb of Fate");
        assert!(game.said("packed like herring"));
        let (letter, leader) = (game.world()[orb].letter.unwrap(), game.attend_leader());
        game.type_keys(&if is_thrown { format!("t{letter}l") } else { CHAT.to_owned() });
        assert!(game.said("looks once into the Orb") && game.said("silver bell"), "{}", game.messages());
        assert_eq!(game.said("The Norn hands the Orb of Fate back to you."), is_thrown);
        assert!(game.carries("Orb of Fate (0:") && game.world().has_reached(QuestStep::Completed));
        assert!(!game.world()[leader].is_hostile());
    }
}

#[test]
fn the_leader_knows_the_real_amulet() {
    let mut game = Scenario::seasoned(VALKYRIE, 14, 20).carrying("Orb of Fate").carrying("Bell of Opening");
    game.attend_leader();
    assert!(!game.type_keys(CHAT).said("silver bell"));
    game.wish("Amulet of Yendor");
    game.back_out();
    game.stand_by(World::is_leader);
    assert!(game.type_keys(CHAT).said("that is the true one"), "{}", game.messages());
    assert!(game.world().knows_kind(ItemKind::AMULET_OF_YENDOR));
}

#[test]
fn a_prisoner_is_freed_by_a_visit() {
    let mut game = Scenario::room(1).with_monster("prisoner", 2, 0);
    game.world_mut().hero.piety.record = 0;
    assert!(game.type_keys("lss").said("I'm finally free!"));
    assert_eq!(game.world().hero.piety.record, 3);
}
