use enumset::EnumSet;
use luckstone_content::{ItemKind, Property};
use luckstone_world::{HERO, Holder, Trap, TrapKind};

use crate::sampling::assert_odds;
use crate::scenario::Scenario;

#[test]
fn a_bear_trap_yields_to_every_diagonal_pull() {
    let mut game = Scenario::room(1).tough().with_hidden_trap(TrapKind::Bear, 1, 0);
    let pulls = usize::from(game.type_keys("l").world()[HERO].trapped);
    assert!((4..=7).contains(&pulls));
    game.type_keys(&"u".repeat(pulls)).expect("You finally wriggle free.");
}

#[test]
fn from_the_bottom_of_a_pit_only_its_rim_is_seen() {
    let mut game = Scenario::room(1).tough().with_hidden_trap(TrapKind::Pit, 1, 0);
    let far = game.spot(4, 0);
    assert!(!game.type_keys("l").world().sees(far));
    assert!((0..7).any(|_| game.type_keys("<").said("You crawl to the edge of the pit.")));
    assert!(game.world().sees(far));
}

#[test]
fn a_mine_throws_things_about_and_leaves_a_pit() {
    let mut game = Scenario::room(2).tough().with_item("20 darts", 1, 0).with_hidden_trap(TrapKind::LandMine, 1, 0);
    game.type_keys("l").expect("KAABLAMM!!!").expect("You fall into a pit!");
    let world = game.world();
    let darts: Vec<_> = world.all_items().filter(|&item| world[item].kind == ItemKind::DART).collect();
    assert_eq!(darts.iter().map(|&dart| world[dart].quantity).sum::<u32>(), 20);
    assert!(darts.iter().all(|&dart| world.item_pos(dart) != Some(game.pos())) && darts.len() > 1);
}

#[test]
fn a_floating_hero_finds_a_mine_one_time_in_three_and_that_sets_it_off() {
    let game = Scenario::room(3).tough().gifted_with(Property::Levitation).with_hidden_trap(TrapKind::LandMine, 1, 0);
    assert_odds("blasts", game.tally(150, |game| game.type_keys("l").said("air currents set it off")), 150, 1. / 3.);
}

#[test]
fn a_rolling_boulder_sets_another_going() {
    let game = Scenario::map(4, ".0.....0...\n....@......").tough();
    let trap = Trap { launch: Some(game.spot(-3, -1)), ..Trap::new(TrapKind::RollingBoulder, game.spot(1, -1)) };
    let mut game = game.arranged(|world| world.put_trap(trap));
    game.type_keys("u").expect("one boulder sets another in motion");
    assert_eq!([-4, 2, 4].map(|dx| game.world().has_boulder(game.spot(dx, 0))), [false, true, true]);
}

#[test]
fn joined_pits_are_crossed_without_a_fall() {
    let game = Scenario::room(5).tough().carrying("wand of digging (0:5)");
    let mut game = game.with_hidden_trap(TrapKind::Pit, 1, 0);
    game.type_keys("l").act("z{wand}l").expect("You dig an adjacent pit.");
    let (hp, next) = (game.world()[HERO].hp, game.spot(1, 0));
    game.type_keys("l").expect("You move into an adjacent pit.");
    assert!(game.pos() == next && game.world()[HERO].hp >= hp && game.world()[HERO].trapped > 0);
    game.type_keys("^.").expect("That is a pit dug by you.");
}

#[test]
fn what_a_boulder_buries_in_a_pit_can_be_dug_up_unless_it_has_rotted() {
    let game = Scenario::map(6, "@0...\n.....").carrying("pick-axe").with_known_trap(TrapKind::Pit, 2, 0);
    let mut game = game.with_item("ruby", 2, 0).with_item("food ration", 2, 0);
    game.type_keys("l").expect("The boulder fills a pit.").type_keys("l");
    assert_eq!(game.world().pile(game.pos()).count(), 0);
    game.world_mut().turn += 600;
    game.act("a{pick-axe}>");
    let found = |kind| game.world().find_held(Holder::Floor(game.pos()), kind).is_some();
    assert!(found(ItemKind::RUBY) && !found(ItemKind::FOOD_RATION), "{}", game.messages());
}

#[test]
fn a_steed_takes_the_fall_for_its_rider() {
    let game =
        Scenario::room(7).tough().with_monster("tame warhorse", 0, 1).with_hidden_trap(TrapKind::SpikedPit, 1, 1);
    let steed = game.world().monsters().next().unwrap();
    let mut game = game.carrying("saddle").arranged(|world| {
        let saddle = world.find_held(Holder::Pack(HERO), ItemKind::SADDLE).unwrap();
        world.link(saddle, Holder::Pack(steed));
        world.put_in_slot(steed, luckstone_content::Slot::Saddle, saddle);
        world.seat_hero_on(steed);
    });
    game.type_keys("l").expect("warhorse into a pit!");
    assert!(game.world()[HERO].hp == 500 && game.world()[steed].hp < game.world()[steed].max_hp);
}

#[test]
fn every_trap_meets_every_sort_of_body() {
    for form in ["fog cloud", "rock piercer", "iron golem", "xorn", "raven", "gremlin", "purple worm"] {
        let mut game = Scenario::room(8);
        game.type_keys(&format!("#polyself\n{form}\n")).back_out();
        assert_eq!(game.world().species(HERO).name, form);
        let (mut kinds, goal) = (EnumSet::<TrapKind>::all().iter(), game.spot(1, 0));
        let tries = kinds.len();
        let reached = game.tally(tries, |game| {
            game.world_mut().put_trap(Trap::new(kinds.next().unwrap(), goal));
            game.type_keys("l").back_out();
            game.pos().offset(1, 0) != goal
        });
        assert_eq!(reached, tries, "{form}");
    }
}

#[test]
fn a_living_statue_is_given_away_in_three_ways() {
    for (keys, message) in [
        ("l", "The statue comes to life!"),
        ("z{wand}l", "Instead of shattering, the statue of a newt suddenly comes to life!"),
        ("\x04l", "You find a newt posing as a statue."),
    ] {
        let game = Scenario::room(1).with_item("statue of a newt", 1, 0).with_hidden_trap(TrapKind::Statue, 1, 0);
        game.carrying("wand of striking").act(keys).expect(message);
    }
}

#[test]
fn what_is_dropped_at_the_edge_of_a_pit_tumbles_in() {
    Scenario::room(1).with_known_trap(TrapKind::Pit, 0, 0).act("d{dagger}").expect("The dagger tumbles into the pit.");
}

#[test]
fn a_gas_cloud_hides_whoever_is_in_it() {
    let game = Scenario::room(1).wearing("amulet of magical breathing").with_monster("hostile lichen", 2, 0);
    let mut game = game.carrying("uncursed scroll of stinking cloud");
    game.act("r{scroll}.");
    let cloud = luckstone_world::Glyph::Terrain(luckstone_world::Feature::PoisonCloud);
    assert_eq!([game.pos(), game.spot(2, 0)].map(|pos| game.world().shown(pos)), [cloud; 2]);
}

#[test]
fn the_vibrating_square_is_the_one_trap_that_can_be_teleported_onto() {
    for (kind, lands) in [(TrapKind::VibratingSquare, true), (TrapKind::SqueakyBoard, false)] {
        let mut game = Scenario::room(1).with_known_trap(kind, 2, 0);
        let square = game.spot(2, 0);
        assert_eq!(game.type_keys("\x14ll.").pos() == square, lands, "{kind:?}");
    }
}
