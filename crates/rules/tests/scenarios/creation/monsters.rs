//! What is rolled for a new monster, and what it carries.

use luckstone_content::{Content, Slot};
use luckstone_world::*;

use super::assert_odds;
use crate::sampling::{TRIALS, assert_gear, sample};
use crate::scenario::Scenario;

#[test]
fn a_soldier_stops_being_dealt_armor_at_his_target_and_wears_what_he_gets() {
    let classes = sample("soldier", |world, soldier| {
        let armor: Vec<_> = world.pack(soldier).filter(|&item| world.def(item).armor.is_some()).collect();
        assert!(armor.iter().all(|&item| world[item].is_worn()) && world.equipped(soldier, Slot::Suit).is_some());
        armor.iter().all(|&item| world[item].enchantment == 0).then(|| world.armor_class(soldier))
    });
    assert_eq!(classes.into_iter().flatten().min(), Some(2));
}

#[test]
fn dwarves_and_gnomes_have_their_own_gear() {
    assert_gear("dwarf", &[("iron shoes", 6.0 / 7.0), ("pick-axe", 0.25), ("dwarvish mattock", 0.125)]);
    assert_gear("gnome lord", &[("aklys", 1.0 / 12.0), ("crossbow", 1.0 / 12.0), ("long sword", 0.0)]);
}

#[test]
fn level_and_hit_points_follow_the_species_and_the_depth() {
    let range = |name| {
        let rolled = sample(name, |world, monster| (world[monster].level, world[monster].max_hp));
        (rolled.iter().min().copied().unwrap(), rolled.iter().max().copied().unwrap())
    };
    assert_eq!(range("newt"), ((0, 1), (0, 4)));
    assert_eq!(range("giant ant"), ((1, 1), (1, 8)));
    assert_eq!(range("wood golem"), ((6, 50), (6, 50)));
}

#[test]
fn peace_depends_on_race_and_alignment() {
    let peaceful = |name| sample(name, |world, monster| !world[monster].is_hostile()).iter().filter(|&&it| it).count();
    assert_odds("dwarves", peaceful("dwarf"), TRIALS, 15.0 / 16.0 * 5.0 / 6.0);
    assert_eq!([peaceful("gnome"), peaceful("jackal"), peaceful("white unicorn")], [0, 0, TRIALS]);
}

#[test]
fn some_are_born_asleep_unseen_or_disguised() {
    let asleep = sample("wood nymph", |world, nymph| world[nymph].is(Status::Asleep));
    assert_odds("nymphs", asleep.iter().filter(|&&it| it).count(), TRIALS, 0.8);
    for name in ["stalker", "small mimic"] {
        let game = Scenario::room(1).with_monster(name, 1, 0);
        assert!(game.world().monsters().all(|monster| !game.world().can_spot(monster)), "{name}");
    }
}

#[test]
fn every_species_can_be_made() {
    let mut game = Scenario::room(1);
    for (id, _) in Content::classic().species.iter().filter(|(_, species)| species.name != "long worm tail") {
        game.type_keys(&format!("\x07{}\n", Content::classic().key(id)));
        if game.said("force") {
            game.type_keys("y");
        }
        let monster = game.world().monsters().next().expect("it was made");
        assert_eq!(game.world()[monster].nature(), id);
        game.world_mut().remove_creature(monster);
    }
}

#[test]
fn an_extinct_species_is_no_longer_made_at_random() {
    let mut game = Scenario::room(1);
    let newt = luckstone_content::SpeciesId::NEWT;
    game.world_mut().hero.record.census[newt].born = 120;
    game.type_keys("\x07100 *\n");
    assert!(
        game.world().monsters().all(|it| game.world()[it].species != newt && game.world().species(it).difficulty <= 1)
    );
    assert!(game.world().monsters().count() >= 100);
}
