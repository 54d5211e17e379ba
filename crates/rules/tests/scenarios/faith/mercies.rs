//! The rarer things that a god mends or does, and what a priest does for the poor and the penitent.

use luckstone_content::{Attribute, ItemKind, Property, SpeciesId};
use luckstone_world::*;

use super::*;
use crate::items::swallowed;

#[test]
fn a_prayer_ends_each_dire_ailment() {
    use Property::*;
    for ill in [Stoning, Sliming, Sick, Blinded, Hallucinating, Stunned] {
        let mut game = in_standing(at_altar(1, Alignment::Lawful), 20);
        let world = game.world_mut();
        world[HERO].properties.set_turns_left(ill, 50);
        world.recount_properties(HERO);
        world.hero.luck = 10;
        world.touch_all();
        assert!(!game.type_keys(PRAY).world().has(HERO, ill), "{ill:?}: {}", game.messages());
    }
}

#[test]
fn a_prayer_takes_away_a_noose_and_a_chain() {
    let game = typed(in_standing(Scenario::room(1).wearing("cursed amulet of strangulation"), 20), PRAY);
    assert!(game.said("Your amulet vanishes!") && !game.world().has(HERO, Property::Strangled));
    let mut game = in_standing(at_altar(1, Alignment::Lawful), 20).carrying("uncursed scroll of punishment");
    game.act("r{scroll}").back_out();
    assert!(game.retry(PRAY, "Your chain disappears.").world().fetters().is_none());
}

#[test]
fn a_prayer_gives_strength_back_to_one_who_is_collapsing() {
    let mut game = Scenario::room(1);
    let rocks = game.wish("rock");
    let mut game = in_standing(game, 20);
    let world = game.world_mut();
    world.hero.attributes.base[Attribute::Strength] = 3;
    world[rocks].quantity = 200;

    assert!(game.retry(PRAY, "You feel much stronger.").world().attribute(Attribute::Strength) > 10);
}

#[test]
fn water_on_the_altar_is_blessed() {
    let game = typed(in_standing(at_altar(1, Alignment::Lawful).on_floor("2 uncursed potions of water"), 5), PRAY);
    assert!(game.said("The potions on the altar glow light blue"));
    let water = game.world().find_held(Holder::Floor(game.pos()), ItemKind::POTION_OF_WATER).unwrap();
    assert!(game.world()[water].is_blessed());
}

#[test]
fn a_corpse_shortens_the_wait_for_the_next_prayer() {
    let mut game = at_altar(1, Alignment::Lawful).on_floor("jackal corpse");
    piety(&mut game).prayer_timeout = 1000;
    game.type_keys("#offer\ny").must_say("You have a hopeful feeling.");
    assert!(piety(&mut game).prayer_timeout < 990);
}

#[test]
fn the_blood_of_kin_stains_an_altar_or_floods_it() {
    let game = typed(sturdy(at_altar(1, Alignment::Lawful)).on_floor("human corpse"), "#offer\ny");
    assert!(
        game.said("stained with human blood") && game.world().terrain(game.pos()) == Terrain::Altar(Alignment::Chaotic)
    );
    let game = typed(sturdy(at_altar(1, Alignment::Chaotic)).on_floor("human corpse"), "#offer\ny");
    assert!(game.said("The blood floods the altar") && game.world().terrain(game.pos()) == Terrain::Floor);
}

#[test]
fn sitting_on_a_strange_altar_costs_luck() {
    let mut game = at_altar(1, Alignment::Chaotic);
    game.world_mut().hero.luck = 10;
    (0..4).for_each(|_| _ = game.type_keys("#sit\n").must_say("Thou shalt pay, infidel!"));
    assert!(game.world().hero.luck < 10);
}

#[test]
fn the_amulet_is_not_taken_below_heaven() {
    let mut game = at_altar(1, Alignment::Lawful).carrying("the Amulet of Yendor");
    game.back_out();
    assert!(game.act("#offer\n{Amulet}").must_say("an urge to return to the surface").carries("Amulet"));
}

#[test]
fn an_engulfer_takes_the_bolt_that_is_meant_for_the_hero() {
    let mut game = swallowed(sturdy(Scenario::room(1)), "fog cloud");
    (piety(&mut game).anger, piety(&mut game).record) = (9, -5);
    assert!(game.retry(PRAY, "The fog cloud fries to a crisp!").world().engulfer().is_none());
}

/// A lawful priest with a few coins, east of the hero in their temple.
fn in_temple() -> (Scenario, Actor) {
    let mut game = sturdy(Scenario::room(1));
    let (here, world) = (game.pos(), game.world_mut());
    let altar = here.offset(2, 0);
    world.level.rooms.push(Room::new(Rect::around(here, 3), RoomKind::Temple));
    world.put_terrain(altar, Terrain::Altar(Alignment::Lawful));
    world.mark(altar, Mark::Shrine);
    let mut priest = Creature::new(SpeciesId::ALIGNED_PRIEST, here.offset(1, 0));
    (priest.attitude, priest.vow) = (Attitude::Peaceful, Some(Vow { god: Alignment::Lawful, is_renegade: false }));
    (priest.mind.post, priest.movement) = (Some(altar), -1000);
    let (priest, coins) = (world.add_creature(priest), world.add_item(Item::new(ItemKind::GOLD_PIECE)));
    world[coins].quantity = 9;
    world.link(coins, Holder::Pack(priest));
    (game, priest)
}

#[test]
fn a_priest_gives_alms_to_the_faithful_poor() {
    assert_eq!(in_temple().0.type_keys("#chat\nl").must_say("two bits for an ale").world().gold(HERO), 2);
}

#[test]
fn a_generous_gift_wipes_out_sins_once_in_a_long_while() {
    for (turn, record) in [(6000, 0), (10, -8)] {
        let mut game = in_standing(in_temple().0, -10).carrying("600 gold pieces");
        game.world_mut().turn = turn;
        assert_eq!(piety(game.type_keys("#chat\nl600\n")).record, record);
    }
}

#[test]
fn a_priest_who_is_woken_to_talk_is_angry() {
    let (mut game, priest) = in_temple();
    game.world_mut()[priest].status |= Status::Asleep;
    assert!(game.type_keys("#chat\nl").must_say("reverie!").world()[priest].is_hostile());
}
