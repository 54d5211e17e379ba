//! What comes of a monster's death.

use luckstone_content::{ItemKind, Slot, SpeciesId};
use luckstone_world::{Actor, Holder, Status, World};

use super::ring::{Ring, valkyrie};
use super::{in_form, newest};
use crate::sampling::assert_odds;
use crate::scenario::Scenario;

/// Kills so many monsters, each after a change to it, and counts the deaths that leave a thing of that kind.
fn leavings(mut game: Scenario, name: &str, kills: usize, kind: ItemKind, change: impl Fn(&mut World, Actor)) -> usize {
    let (spot, mut count) = (game.pos().offset(1, 0), 0);
    for _ in 0..kills {
        let mut ring = Ring::new(game, name).with(|world, foe| {
            world[foe].hp = 1;
            change(world, foe);
        });
        ring.strike();
        game = ring.game;
        let world = game.world_mut();
        let pile: Vec<_> = world.pile(spot).collect();
        count += usize::from(pile.iter().any(|&item| world[item].kind == kind));
        pile.into_iter().for_each(|item| world.discard_item(item));
    }
    count
}

#[test]
fn corpses_are_left_by_size_and_rarity_and_less_often_by_clones() {
    for (name, odds) in [("jackal", 0.5), ("newt", 1.0 / 3.0), ("rothe", 1.0), ("lizard", 1.0)] {
        assert_odds(name, leavings(valkyrie(), name, 60, ItemKind::CORPSE, |_, _| {}), 60, odds);
    }
    let cloned = leavings(valkyrie(), "rothe", 40, ItemKind::CORPSE, |world, foe| world[foe].status |= Status::Cloned);
    assert_odds("clone", cloned, 40, 0.5);
}

#[test]
fn a_horn_that_has_grown_back_lasts_half_the_time() {
    assert_eq!(leavings(valkyrie(), "black unicorn", 5, ItemKind::UNICORN_HORN, |_, _| {}), 5);
    let revived = leavings(valkyrie(), "black unicorn", 30, ItemKind::UNICORN_HORN, |world, foe| {
        world[foe].status |= Status::Revived
    });
    assert_odds("horn", revived, 30, 0.5);
}

#[test]
fn the_tiny_are_mostly_petrified_into_rocks() {
    let statues =
        |name| leavings(in_form(1, "cockatrice"), name, 40, ItemKind::STATUE, |world, foe| world[foe].hp = 100);
    assert_eq!(statues("jackal"), 40);
    assert_odds("statue", statues("newt"), 40, 1.0 / 3.0);
}

#[test]
fn a_vampire_in_a_guise_escapes_petrifying_once() {
    let mut ring = Ring::new(in_form(1, "cockatrice"), "vampire bat")
        .with(|world, foe| world[foe].true_species = Some(SpeciesId::VAMPIRE));
    assert!(ring.strike().said("A vampire rises from the floor with renewed agility!"));
    assert_eq!(ring.game.world()[ring.foe].true_species, None);
}

#[test]
fn two_dead_kops_in_five_come_back() {
    let (mut game, mut returns) = (valkyrie(), 0);
    for _ in 0..60 {
        let mut ring = Ring::new(game, "Keystone Kop").with(|world, foe| world[foe].hp = 1);
        ring.strike();
        game = ring.game;
        if game.world().monsters().next().is_some() {
            let kop = newest(&game);
            game.world_mut().remove_creature(kop);
            returns += 1;
        }
    }
    assert_odds("return", returns, 60, 0.4);
}

#[test]
fn the_revived_are_worth_less_the_more_have_died() {
    let worth = |died, status: Option<Status>| {
        let mut ring = Ring::new(valkyrie(), "rothe").with(|world, foe| {
            (world[foe].hp, world[foe].level, world.hero.record.census[SpeciesId::ROTHE].died) = (1, 4, died);
            world[foe].status.extend(status);
        });
        ring.strike().world().hero.experience
    };
    assert_eq!(
        [
            worth(99, None),
            worth(19, Some(Status::Revived)),
            worth(20, Some(Status::Revived)),
            worth(40, Some(Status::Cloned))
        ],
        [17, 17, 9, 5]
    );
}

#[test]
fn an_amulet_saves_only_the_living() {
    for (name, is_saved) in [("ogre", true), ("gnome mummy", false)] {
        let mut ring = Ring::new(valkyrie(), name).with(|world, foe| world[foe].hp = 1);
        let (amulet, world) = (ring.game.wish("amulet of life saving"), ring.game.world_mut());
        world.link(amulet, Holder::Pack(ring.foe));
        world.put_in_slot(ring.foe, Slot::Amulet, amulet);
        assert_eq!(ring.strike().said("But wait..."), is_saved);
    }
}
