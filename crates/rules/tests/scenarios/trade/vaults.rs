//! The guard, and the way out of a vault.

use super::*;

const VAULT: &str = "
    ----
    |@.|    #
    |..|    #
    ----    #";
const INSIDE: Rect = Rect { left: 11, top: 3, right: 12, bottom: 4 };

/// The guard has come, and waits for a name.
fn challenged(gold: u32) -> Scenario {
    let mut game = Scenario::map(1, VAULT);
    game.world_mut().level.rooms.push(Room::new(INSIDE, RoomKind::Vault));
    if gold > 0 {
        game = game.with_purse(gold);
    }
    game.type_keys("l40s").must_say("one of the Vault's guards enters!").must_say("who are you?");
    game
}

fn guard(game: &Scenario) -> Option<Creature> {
    game.world().monsters().next().map(|guard| game.world()[guard])
}

fn is_sealed(game: &Scenario) -> bool {
    INSIDE.grown(1).squares().all(|pos| INSIDE.contains(pos) || game.world().terrain(pos).is_solid())
}

#[test]
fn a_hero_who_drops_the_gold_is_led_out_and_the_way_closes() {
    let mut game = challenged(100);
    game.type_keys("Nobody\n").must_say("Please drop that gold and follow me.").type_keys("d$");
    for _ in 0..30 {
        let is_clear = game.world().terrain(game.pos() + Direction::East).is_walkable();
        game.type_keys(if is_clear && game.world().monster_at(game.pos() + Direction::East).is_none() {
            "l"
        } else {
            "s"
        });
    }
    assert_eq!(game.pos(), Pos::new(18, 3));
    assert!(guard(&game).is_none() && is_sealed(&game) && game.world().terrain(Pos::new(17, 3)).is_solid());
}

#[test]
fn a_hero_who_keeps_the_gold_is_warned_and_attacked() {
    let mut game = challenged(100);
    game.type_keys("Nobody\n").type_keys("sssssssss").must_say("I repeat, drop that money").must_say("knave!");
    assert!(guard(&game).unwrap().is_hostile() && is_sealed(&game));
}

#[test]
fn croesus_is_left_alone_but_a_lawful_liar_pays_for_it() {
    let mut game = challenged(100);
    let record = game.world().hero.piety.record;
    game.type_keys("croesus\n").must_say("Sorry to have disturbed you.");
    assert!(guard(&game).is_none() && is_sealed(&game));
    assert_eq!(game.world().hero.piety.record, record - 1);
}

#[test]
fn no_one_is_croesus_once_he_is_dead() {
    let mut game = Scenario::map(1, VAULT).carrying("cursed tin whistle");
    game.world_mut().level.rooms.push(Room::new(INSIDE, RoomKind::Vault));
    game.world_mut().hero.record.census[SpeciesId::CROESUS].died = 1;
    game.type_keys("l").handle("a", "whistle", "Croesus\n").must_say("Back from the dead, are you?");
    assert!(guard(&game).unwrap().is_hostile());
}

#[test]
fn leaving_the_level_leaves_no_guard_or_gap_behind() {
    let mut game = challenged(0);
    game.type_keys("Nobody\n").must_say("Please follow me.").type_keys("\x162\n\x161\n");
    assert!(is_sealed(&game) && game.world().monsters().all(|it| game.world()[it].species != SpeciesId::GUARD));
}

#[test]
fn the_guard_will_not_see_gold_eaten() {
    let mut game = challenged(100);
    game.type_keys("Nobody\n#polyself\nxorn\n").back_out();
    game.type_keys("e");
    while game.said("here; eat") {
        game.type_keys("n");
    }
    game.type_keys("$").must_say("How dare you consume that gold, scoundrel!");
    assert!(guard(&game).unwrap().is_hostile());
}

#[test]
fn the_guard_collects_gold_that_is_left_in_the_corridor() {
    let mut game = challenged(0);
    game.type_keys("Nobody\nssl");
    assert!(!INSIDE.contains(game.pos()));
    game.with_purse(50).type_keys("d$s").must_say("picks up the gold from beneath you.");
}
