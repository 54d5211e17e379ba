//! Whom a keeper lets through the door.

use super::*;

fn is_let_in(mut game: Scenario) -> bool {
    game.jump_to(OUTSIDE).type_keys("ssh");
    (0..5).any(|_| game.type_keys("s").shopkeeper().pos != POST)
}

#[test]
fn a_customer_is_let_in_unless_invisible_or_carrying_a_pick() {
    for seed in 0..3 {
        assert!(is_let_in(shop(seed)));
        assert!(!is_let_in(shop(seed).carrying("pick-axe")));
        assert!(!is_let_in(shop(seed).wearing("uncursed ring of invisibility")));
    }
}

#[test]
fn the_greeting_names_the_shop_and_objects_to_a_pick() {
    let mut game = shop(1).carrying("pick-axe");
    game.jump_to(OUTSIDE).type_keys("h").must_say("Velkommen, wizard!  Welcome again to Asidonhopo's general store!");
    game.must_say("Will you please leave your pick-axe outside?");
}

#[test]
fn a_broken_door_is_no_way_past_the_keeper() {
    let mut game = holding(1, "cram ration");
    let door = Door { state: DoorState::Broken, trapped: false, in_horizontal_wall: false };
    game.world_mut().put_terrain(DOOR, Terrain::Door(door));
    game.jump_to(Pos::new(14, 3)).type_keys("ssl").type_keys("n").must_say("Asidonhopo blocks you.");
}

#[test]
fn gold_thrown_to_a_keeper_is_credit() {
    let credited = (0..6).filter(|&seed| {
        let mut game = shop(seed).with_purse(40);
        let keeper = game.world().keeper_of(0).unwrap();
        game.world_mut().move_creature(keeper, POST);
        game.type_keys("t$l").said("You have 40 zorkmids in credit.")
    });
    assert!(credited.count() >= 3);
}

#[test]
fn taming_calms_a_keeper_and_makes_no_pet() {
    let mut game = shop(1).carrying("uncursed scroll of taming");
    let (keeper, beside) = (game.world().keeper_of(0).unwrap(), game.pos() + Direction::East);
    game.world_mut().move_creature(keeper, beside);
    game.world_mut()[keeper].attitude = Attitude::Hostile;
    for _ in 0..20 {
        if game.shopkeeper().is_hostile() {
            game = game.carrying("uncursed scroll of taming");
            game.handle("r", "scroll", "").back_out();
        }
    }
    assert_eq!(game.shopkeeper().attitude, Attitude::Peaceful);
}

#[test]
fn a_keeper_brought_back_to_life_takes_the_shop_back() {
    let mut game = shop(1).on_floor("cram ration");
    for wand in ["wand of death (0:9)", "wand of undead turning"] {
        let wand = game.wish(wand);
        let kind = game.world()[wand].kind;
        game.world_mut().learn_kind(kind);
    }
    assert!((0..9).any(|_| game.handle("z", "death", "l").world().keeper_of(0).is_none()));
    game.back_out();
    game.handle("z", "turning", "l").must_say("Asidonhopo is resurrected!");
    assert_eq!(game.shopkeeper().mind.post, Some(POST));
    assert!(game.type_keys(",").carries("unpaid"), "{}", game.messages());
}

#[test]
fn a_hallucinating_hero_gets_the_keepers_name_wrong() {
    let mut game = shop(1).carrying("uncursed potion of hallucination");
    game.handle("q", "potion", "");
    let names: std::collections::BTreeSet<_> = (0..6).map(|_| game.type_keys("p").messages()).collect();
    assert!(names.len() > 2 && names.iter().all(|it| it.contains("You do not owe")), "{names:?}");
}

#[test]
fn a_teleported_keeper_mostly_stays_in_the_shop() {
    let stays = |seed| {
        let mut game = shop(seed).carrying("wand of teleportation");
        let world = game.world_mut();
        Rect { left: 30, top: 3, right: 70, bottom: 15 }
            .squares()
            .for_each(|pos| world.put_terrain(pos, Terrain::Floor));
        game.handle("z", "wand", "l");
        FLOOR.contains(game.shopkeeper().pos)
    };
    assert!((0..6).filter(|&seed| stays(seed)).count() >= 4);
}
