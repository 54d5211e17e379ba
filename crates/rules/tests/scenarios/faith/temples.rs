//! Priests in their temples, and angels in heaven.

use luckstone_content::{Alignment, Property, SpeciesId};
use luckstone_world::*;

use super::*;

const TEMPLE: &str = "
    -----------
    |...|.....|
    |..@:..._.|
    |...|.....|
    -----------";

/// The hero is a step from the door of a temple, whose priest is beside the altar.
fn before_temple(seed: u64, god: Alignment, species: SpeciesId) -> (Scenario, Actor) {
    let mut game = sturdy(untended(seed));
    let (altar, world) = (game.pos().offset(5, 0), game.world_mut());
    world.put_terrain(altar, Terrain::Altar(god));
    world.mark(altar, if species == SpeciesId::HIGH_PRIEST { Mark::HighAltar } else { Mark::Shrine });
    let mut priest = Creature::new(species, altar.offset(-1, 0));
    (priest.attitude, priest.vow) = (Attitude::Peaceful, Some(Vow { god, is_renegade: false }));
    (priest.mind.post, priest.hp, priest.max_hp) = (Some(altar), 500, 500);
    let priest = world.add_creature(priest);
    (game, priest)
}

fn untended(seed: u64) -> Scenario {
    let mut game = Scenario::map(seed, TEMPLE);
    let Pos { x, y } = game.pos();
    let floor = Rect { left: x + 2, top: y - 1, right: x + 6, bottom: y + 1 };
    game.world_mut().level.rooms.push(Room::new(floor, RoomKind::Temple));
    game
}

/// Inside, with the priest to the east.
fn beside_priest(seed: u64, god: Alignment) -> (Scenario, Actor) {
    let (mut game, priest) = before_temple(seed, god, SpeciesId::ALIGNED_PRIEST);
    game.type_keys("ll");
    face(&mut game, priest);
    (game, priest)
}

fn face(game: &mut Scenario, priest: Actor) {
    let east = game.pos().offset(1, 0);
    game.world_mut().move_creature(priest, east);
    game.world_mut().refresh_view();
}

fn donate(game: &mut Scenario, priest: Actor, purse: u32, gift: &str) {
    game.wish(&format!("{purse} gold pieces"));
    face(game, priest);
    game.type_keys(&format!("#chat\nl{gift}\n"));
}

#[test]
fn the_priest_greets_a_pilgrim_once() {
    let (mut game, _) = before_temple(1, Alignment::Lawful, SpeciesId::ALIGNED_PRIEST);
    game.type_keys("l");
    assert!(
        game.said("The priest of Tyr intones:") && game.said("sacred place") && game.said("unusual sense of peace")
    );
    assert!(!game.type_keys("hl").said("Pilgrim"));
    let (mut game, _) = before_temple(1, Alignment::Chaotic, SpeciesId::ALIGNED_PRIEST);
    assert!(game.type_keys("l").said("You have a forbidding feeling..."));
}

#[test]
fn the_priest_keeps_by_the_altar() {
    let (mut game, priest) = before_temple(1, Alignment::Lawful, SpeciesId::ALIGNED_PRIEST);
    let altar = game.world()[priest].mind.post.unwrap();
    let mut squares: Vec<_> = (0..40).map(|_| game.type_keys("s").world()[priest].pos).collect();
    squares.dedup();
    assert!(squares.len() > 5 && squares.iter().all(|pos| pos.distance(altar) <= 1), "{squares:?}");
}

#[test]
fn a_service_is_heard_from_outside() {
    let (mut game, _) = before_temple(1, Alignment::Chaotic, SpeciesId::ALIGNED_PRIEST);
    assert!((0..40).any(|_| game.type_keys("20s").said(" Loki.")));
}

#[test]
fn an_untended_temple_is_haunted() {
    let game = first_to_say("An enormous ghost appears next to you!", |seed| typed(sturdy(untended(seed)), "l"));
    assert!(game.said("You regain your composure."));
}

#[test]
fn four_hundred_a_level_buys_protection() {
    let (mut game, priest) = beside_priest(1, Alignment::Chaotic);
    let bare = game.world().armor_class(HERO);
    donate(&mut game, priest, 400, "400");
    let first = bare - game.world().armor_class(HERO);
    assert!(game.said("Thou hast been rewarded for thy devotion.") && (2..=4).contains(&first), "{}", game.messages());
    donate(&mut game, priest, 599, "599");
    assert_eq!(bare - game.world().armor_class(HERO), first + 1);
    donate(&mut game, priest, 600, "600");
    assert!(game.said("selfless generosity") && bare - game.world().armor_class(HERO) == first + 1);
}

#[test]
fn a_blessing_goes_only_to_one_who_feels_the_cost() {
    for (purse, is_blessed) in [(599, true), (600, false)] {
        let (mut game, priest) = beside_priest(1, Alignment::Lawful);
        donate(&mut game, priest, purse, "200");
        assert_eq!(game.world().has(HERO, Property::Clairvoyance), is_blessed);
    }
}

#[test]
fn an_offer_that_is_no_sum_costs_nothing() {
    for gift in ["", "lots", "-5", "99999999999999999999999999999999999999999999"] {
        let (mut game, priest) = beside_priest(1, Alignment::Lawful);
        donate(&mut game, priest, 100, gift);
        assert!(game.said("Thou shalt regret thine action!") && game.world().gold(HERO) == 100, "{gift}");
    }
}

#[test]
fn no_wild_monster_follows_the_hero_into_sanctuary() {
    for (god, is_safe) in [(Alignment::Lawful, true), (Alignment::Neutral, false)] {
        let mut game = beside_priest(1, god).0.with_monster("hostile jackal", -4, 0);
        assert_eq!((0..20).all(|_| !game.type_keys("s").said("jackal")), is_safe);
    }
}

#[test]
fn a_blow_at_a_priest_is_answered_with_lightning() {
    let game = first_to_say("bolt of lightning", |seed| typed(beside_priest(seed, Alignment::Lawful).0, "Fl"));
    assert!(game.said("Tyr roars") || game.said("Tyr's voice booms"), "{}", game.messages());
    assert_eq!(game.world().hero.piety.record, -5);
}

#[test]
fn a_priest_whose_altar_is_won_turns_hostile_and_roams() {
    let game = first_to_say("The altar glows white.", |seed| {
        let (mut game, priest) = before_temple(seed, Alignment::Neutral, SpeciesId::ALIGNED_PRIEST);
        let altar = game.world()[priest].mind.post.unwrap();
        game.world_mut().move_creature(HERO, altar);
        typed(game.on_floor("jackal corpse"), "#offer\ny")
    });
    let priest = &game.world()[game.world().monsters().next().unwrap()];
    assert!(priest.is_hostile() && priest.mind.post.is_none());
}

#[test]
fn molochs_high_priest_attacks_an_intruder() {
    let (mut game, priest) = before_temple(1, Alignment::Unaligned, SpeciesId::HIGH_PRIEST);
    assert!(game.type_keys("l").said("Infidel, you have entered Moloch's Sanctum!"));
    assert!(game.world()[priest].is_hostile());
}

#[test]
fn heavens_altars_and_priests_are_told_apart_only_close_up() {
    let (mut game, priest) = before_temple(1, Alignment::Chaotic, SpeciesId::HIGH_PRIEST);
    let (altar, world) = (game.pos().offset(5, 0), game.world_mut());
    world.refresh_view();
    assert_eq!(world.describe_square(altar), "aligned high altar");
    assert_eq!(world.describe_square(world[priest].pos), "peaceful high priest");
    world.move_creature(HERO, altar.offset(0, 1));
    world.refresh_view();
    assert_eq!(world.describe_square(altar), "chaotic high altar");
    assert_eq!(world.the(priest).text, "the high priest of Loki");
}

/// Level-teleports to the Astral Plane with that record.
fn in_heaven(game: Scenario, record: i32) -> Scenario {
    let mut game = typed(sturdy(in_standing(game, record)), "\x16?\n");
    while game.world().depth() > 0 {
        let screen = game.screen();
        let entry = screen.lines().find(|line| line.contains("astral")).and_then(|line| line.split(" - ").next());
        game.type_keys(&entry.and_then(|start| start.chars().last()).unwrap_or('>').to_string());
        assert!(entry.is_some() || game.screen() != screen, "{screen}");
    }
    game
}

#[test]
fn the_fervent_are_given_a_guardian_whom_conflict_turns() {
    let guardians =
        |game: &Scenario| game.world().monsters().filter(|&it| game.world()[it].is_tame()).collect::<Vec<_>>();
    assert!(guardians(&in_heaven(Scenario::room(1), 8)).is_empty());
    let mut game = in_heaven(Scenario::room(1), 9);
    let angel = guardians(&game)[0];
    assert_eq!(game.world().bare_name(angel), "guardian Angel of Tyr");
    assert!(game.world()[angel].level >= 15 && game.world().has(angel, Property::Reflection));
    game.world_mut()[HERO].properties.intrinsic |= Property::Conflict;
    game.world_mut().recount_properties(HERO);
    assert!((0..30).any(|_| game.type_keys("s").said("Since you desire conflict")));
    assert!(guardians(&game).is_empty());
}

#[test]
fn a_priest_rises_from_the_dead_as_a_zombie() {
    let mut game = Scenario::room(1).on_floor("aligned priest corpse").carrying("wand of undead turning");
    game.act("z{wand}>").expect("The human zombie is resurrected!");
}

#[test]
fn a_minion_that_was_stone_still_serves_its_god() {
    let vow = luckstone_world::Vow { god: luckstone_content::Alignment::Chaotic, is_renegade: false };
    let game = Scenario::room_as(1, "hea-hum-fem-neu").wielding("cockatrice corpse");
    let mut game = game.with_monster("hostile Aleax", 1, 0);
    let minion = game.world().monsters().next().unwrap();
    game.world_mut()[minion].vow = Some(vow);
    game.type_keys("#levelchange\n30\n");
    assert!((0..20).any(|_| game.type_keys("Fl").said("turns to stone")));
    let raised = (0..40).find_map(|_| {
        game.world_mut().hero.energy = 100;
        game.type_keys("Zcl").back_out();
        game.world().monsters().next()
    });
    assert_eq!(game.world()[raised.expect("the spell works at last")].vow, Some(vow));
}
