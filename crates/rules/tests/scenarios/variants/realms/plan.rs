use luckstone_content::{BranchId, LandmarkId};

use super::*;
use crate::sampling::assert_odds;

fn enter_portal(game: &mut Scenario) {
    let portal = game.world().level.traps().iter().find(|trap| trap.leads_to.is_some()).expect("a portal").pos;
    let ways = [(Direction::West, "l"), (Direction::East, "h"), (Direction::North, "j"), (Direction::South, "k")];
    let is_floor = |&(way, _): &(Direction, &str)| game.world().terrain(portal + way) == Terrain::Floor;
    let (way, key) = ways.into_iter().find(is_floor).expect("floor beside it");
    send_away(game, None);
    stand_at(game, portal + way);
    game.type_keys(key);
    if game.said("Really") {
        game.type_keys("y");
    }
}

#[test]
fn an_ordinary_game_has_the_law_quest_one_chaos_quest_and_one_second_abyss_level() {
    const GAMES: usize = 120;
    let (mut mordors, mut lairs) = (0, 0);
    for seed in 0..GAMES as u64 {
        let game = Scenario::dungeon(seed, HERO_NAME, "pack:dnethack,playmode:normal");
        let (dungeon, content) = (&game.world().dungeon, game.world().content);
        let portal = |key| dungeon.extent(content.find::<BranchId>(key).unwrap()).entrance;
        let has = |key| dungeon.level_of(content.find::<LandmarkId>(key).unwrap()).is_some();
        assert_ne!(portal("mordor").is_some(), portal("mithardir").is_some());
        assert_eq!((has("mordor-court"), has("elshava")), (portal("mordor").is_some(), portal("mithardir").is_some()));
        for portal in [portal("law"), portal("mordor").or(portal("mithardir"))] {
            assert!(portal.is_some_and(|it| it.branch == BranchId::MAIN && (12..=19).contains(&it.number)));
        }
        assert!(has("lolth") != has("abyss") && has("law-top") && has("fakewiz2"));
        mordors += usize::from(has("mordor-court"));
        lairs += usize::from(has("lolth"));
    }
    assert_odds("Mordor", mordors, GAMES, 0.5);
    assert_odds("Lolth's lair", lairs, GAMES, 0.25);
}

#[test]
fn each_quest_is_announced_entered_by_portal_and_has_stairs_to_its_far_end() {
    let quests =
        [("law", "ticking", "Law 13", 13), ("mordor", "ash", "Chaos 1", 15), ("mithardir", "waves", "Chaos 1", 7)];
    for (key, omen, status, levels) in quests {
        let mut game = toughened(Scenario::dungeon_in(PACK, 2, HERO_NAME));
        let extent = game.world().dungeon.extent(game.world().content.find(key).unwrap());
        let outside = extent.entrance.unwrap();
        assert!(game.type_keys(&format!("\x16{}\n", outside.number)).said(omen), "{}", game.messages());
        enter_portal(&mut game);
        assert!(game.world().level.id == extent.entry && game.screen().contains(status), "{}", game.screen());
        enter_portal(&mut game);
        assert_eq!(game.world().level.id, outside);
        enter_portal(&mut game);
        for _ in 1..levels {
            let (level, difficulty) = (&game.world().level, game.world().difficulty());
            let (stairs, keys) = if key == "law" { (level.way_up(), "<") } else { (level.way_down(), ">") };
            send_away(&mut game, None);
            stand_at(&mut game, stairs.unwrap());
            assert_eq!(game.type_keys(keys).world().difficulty(), difficulty + 1, "{}", game.screen());
        }
        assert_eq!(game.world().level.id.number, if key == "law" { 1 } else { levels });
        assert!(game.world().depth() >= 1);
        let span = if key == "law" { "levels 13 up to 1".to_owned() } else { format!("levels 1 to {levels}") };
        assert!(game.type_keys("#overview\n").said(&span), "{}", game.messages());
    }
}

#[test]
fn a_level_teleport_counts_as_the_status_line_does_and_never_leaves_the_quest() {
    let mut game = visit(1, "law-axus");
    let branch = game.world().level.id.branch;
    for (typed, number) in [("1", 1), ("12", 12), ("40", 13)] {
        assert_eq!(game.type_keys(&format!("\x16{typed}\n")).world().level.id, LevelId { branch, number });
    }
    for _ in 0..12 {
        assert_eq!(game.type_keys("\x16*\n").world().level.id.branch, branch);
    }
}
