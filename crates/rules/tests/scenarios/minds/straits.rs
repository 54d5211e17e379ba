//! Monsters in rare straits: cornered on the stairs, wet, cut in two, or made to watch.

use luckstone_content::{LevelTrait, Property, SpeciesId};
use luckstone_world::*;

use crate::items::{morphed, summon_unique};
use crate::scenario::Scenario;

/// It is to the east, and acts in the next turn.
fn beside(monster: &str) -> (Scenario, Actor) {
    let mut game = Scenario::room(1).hardy().with_monster(monster, 1, 0);
    let (monster, world) = (game.newest(), game.world_mut());
    world.pack(monster).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    world[monster].movement = 12;
    (game, monster)
}

fn hand(game: &mut Scenario, monster: Actor, wish: &str) {
    let item = game.wish(wish);
    game.back_out();
    game.world_mut().link(item, Holder::Pack(monster));
}

#[test]
fn a_dying_monster_leaves_the_dungeon_unless_it_has_a_relic() {
    for has_relic in [false, true] {
        let (mut game, bugbear) = beside("hostile bugbear");
        if has_relic {
            hand(&mut game, bugbear, "Bell of Opening");
        }
        let world = game.world_mut();
        world.put_terrain(world[bugbear].pos, Terrain::StairsUp);
        (world[bugbear].hp, world[bugbear].max_hp) = (1, 60);
        assert_eq!(game.type_keys("s").said("escapes the dungeon!"), !has_relic);
        assert_eq!(game.world().is_present(bugbear), has_relic);
    }
}

#[test]
fn the_amulets_bearer_zaps_the_hero_away_and_not_itself() {
    let (mut game, bugbear) = beside("hostile bugbear");
    hand(&mut game, bugbear, "uncursed wand of teleportation (0:3)");
    let world = game.world_mut();
    let amulet = world.add_item(Item::new(luckstone_content::ItemKind::AMULET_OF_YENDOR));
    world.link(amulet, Holder::Pack(bugbear));
    (world[bugbear].hp, world[bugbear].max_hp) = (1, 60);
    game.type_keys("s").must_say("The bugbear zaps").must_say("want to be teleported?");
}

#[test]
fn water_rusts_an_iron_golem() {
    let (mut game, golem) = beside("hostile iron golem");
    let world = game.world_mut();
    world.put_terrain(world[golem].pos, Terrain::Pool);
    let most = world[golem].max_hp;
    assert!(game.retry("s", "The iron golem rusts.").world()[golem].max_hp < most);
}

#[test]
fn a_worm_that_is_cut_in_half_is_two_worms() {
    let (mut game, worm) = beside("hostile long worm");
    let (here, world) = (game.pos(), game.world_mut());
    world.lay_tail(worm, [here.offset(1, 1), here.offset(0, 1), here.offset(0, 2)]);
    (world[worm].hp, world[worm].max_hp, world[worm].movement) = (500, 500, -1000);
    let world = game.retry("Fj", "in half.").world();
    assert_eq!(world.monsters().map(|it| world.tail_of(it).count()).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn a_crawling_worm_grows() {
    let (mut game, worm) = beside("peaceful long worm");
    game.world_mut()[worm].segments = 0;
    assert!((0..100).any(|_| {
        game.world_mut()[worm].movement = 12;
        game.type_keys("s").world()[worm].segments > 0
    }));
}

#[test]
fn kin_may_flee_from_an_outrage() {
    let (game, victim) = beside("peaceful little dog");
    let mut game = game.with_monster("peaceful dog", -3, 0);
    let (onlooker, world) = (game.newest(), game.world_mut());
    (world[victim].hp, world[victim].max_hp) = (500, 500);
    assert!(game.retry("Fl", "The dog turns to flee.").world()[onlooker].is(Status::Fleeing));
}

#[test]
fn a_pet_that_is_dragged_from_a_trap_may_turn_on_the_hero() {
    let (mut game, dog) = beside("tame dog");
    let world = game.world_mut();
    world.put_trap(Trap::new(TrapKind::Pit, world[dog].pos));
    (world[dog].trapped, world[dog].movement) = (1, -1000);
    assert!(game.retry("l", "You frighten").world()[dog].is_hostile());
}

#[test]
fn a_pet_ghoul_prefers_an_old_corpse() {
    for (age, is_eaten) in [(0, false), (100, true)] {
        let mut game = Scenario::room(1).with_item("jackal corpse", 1, 0).with_monster("tame ghoul", 1, 0);
        let (ghoul, world) = (game.newest(), game.world_mut());
        world.turn += age;
        world[ghoul].movement = 12;
        assert_eq!(game.type_keys("s").said("eats a jackal corpse"), is_eaten, "{}", game.messages());
    }
}

#[test]
fn a_demon_prince_asks_nothing_of_a_demon() {
    let mut game = morphed(Scenario::room(1), "vrock");
    summon_unique(&mut game, "Asmodeus", 1);
    assert!(game.rest_until_told(4, "Good hunting, Sister."));
}

#[test]
fn an_unseen_hero_is_swung_at_wildly() {
    let (mut game, jackal) = beside("hostile jackal");
    game.endow(HERO, Property::Invisible).world_mut()[jackal].mind.quarry = Pos::new(1, 1);
    assert_eq!(game.retry("s", "The jackal snaps wildly and misses!").world()[HERO].hp, 5000);
}

#[test]
fn in_gehennom_a_summons_may_be_answered_by_a_demon() {
    let (mut game, lich) = beside("hostile demilich");
    let world = game.world_mut();
    world.level.traits |= LevelTrait::Hellish;
    (world[lich].level, world[lich].mind.quarry) = (18, world.hero_pos());
    world[HERO].level = 1;
    let start = world.clone();
    let is_demon_alone = (0..1500).any(|attempt| {
        game.world_mut().clone_from(&start);
        game.world_mut().rng = Rng::new(attempt, 0);
        game.type_keys("s").back_out();
        let world = game.world();
        world.species(game.newest()).class == luckstone_content::MonsterClass::Demon
            && !world.species(game.newest()).is(luckstone_content::Trait::Summoned)
    });
    assert!(is_demon_alone);
}

#[test]
fn the_sleeping_wizard_notices_the_amulet() {
    let mut game = Scenario::room(1).hardy().carrying("the Amulet of Yendor");
    game.back_out();
    let mut wizard = Creature::new(SpeciesId::WIZARD_OF_YENDOR, game.pos().offset(6, 0));
    (wizard.status, wizard.movement) = (Status::Asleep.into(), -1000);
    let wizard = game.world_mut().add_creature(wizard);
    assert!(!game.retry("s", "somebody noticed your taking the Amulet").world()[wizard].is(Status::Asleep));
}

#[test]
fn the_mysterious_force_hinders_a_monster_with_the_amulet() {
    let (mut game, bugbear) = beside("hostile bugbear");
    let world = game.world_mut();
    let amulet = world.add_item(Item::new(luckstone_content::ItemKind::AMULET_OF_YENDOR));
    world.link(amulet, Holder::Pack(bugbear));
    world.level.traits |= LevelTrait::Hellish;
    world.put_terrain(world[bugbear].pos, Terrain::StairsUp);
    (world[bugbear].hp, world[bugbear].max_hp) = (1, 60);
    let world = game.retry("s", "a mysterious force momentarily surrounds").world();
    assert_eq!(world.migrants.last().map(|it| it.0), world.level_below());
}

#[test]
fn a_covetous_monster_that_is_hurt_stays_within_the_wizards_tower() {
    let (mut game, lich) = beside("hostile master lich");
    let (here, world) = (game.pos(), game.world_mut());
    let (tower, stairs) = (Rect::around(here, 3), here.offset(-2, 0));
    world.level.traits |= LevelTrait::Warded;
    world.level.landing_from_above = Some(Zone { within: Rect::MAP, except: Some(tower) });
    world.put_terrain(stairs, Terrain::StairsUp);
    world.level.stairs_up = Some(stairs);
    (world[lich].hp, world[lich].max_hp, world[lich].status) = (5, 500, Status::Cancelled.into());
    let places: Vec<Pos> = (0..12).map(|_| game.type_keys("s").world()[lich].pos).collect();
    assert!(places.iter().all(|&pos| tower.contains(pos)) && places.iter().filter(|&&pos| pos == stairs).count() < 6);
}

#[test]
fn a_zoo_is_heard_while_someone_in_it_sleeps() {
    let mut game = Scenario::map(1, "@.. ...").with_monster("hostile kobold", 5, 0);
    let (kobold, here, world) = (game.newest(), game.pos(), game.world_mut());
    world.level.rooms.push(Room::new(Rect::around(here.offset(5, 0), 1), RoomKind::Zoo));
    assert!(!game.type_keys("600s").said("reminiscent"));
    game.world_mut()[kobold].status |= Status::Asleep;
    game.retry("20s", "reminiscent");
}
