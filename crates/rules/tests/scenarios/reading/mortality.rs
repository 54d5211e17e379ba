//! Magic of life and death, on those who are hard to kill or to keep dead.

use luckstone_content::{ItemKind, Property, SpeciesId};
use luckstone_world::*;

use crate::items::{mounted, summon_unique};
use crate::scenario::Scenario;

/// A fresh corpse of that species, which is due to rise.
fn restless_corpse(game: &mut Scenario, species: &str, holder: Holder) {
    let world = game.world_mut();
    let mut corpse = Item::new(ItemKind::CORPSE);
    (corpse.species, corpse.made) = (world.content.find(species), world.turn);
    let (corpse, due) = (world.add_item(corpse), world.turn + 1);
    world.link(corpse, holder);
    world.set_timer(corpse, Some(Timer { due, event: ItemEvent::Revive }));
}

#[test]
fn a_death_ray_makes_death_half_as_strong_again() {
    let mut game = Scenario::room(1).carrying("uncursed wand of death (0:5)").redrawn(&format!("@{}", ".".repeat(30)));
    let reaper = summon_unique(&mut game, "Death", 3);
    let it = &mut game.world_mut()[reaper];
    (it.hp, it.max_hp, it.mind.frozen) = (10, 100, 100);
    game.retry("z{wand}l", "absorbs the deadly ray!");
    assert_eq!((game.world()[reaper].hp, game.world()[reaper].max_hp), (150, 150));
}

#[test]
fn a_rider_rises_where_it_fell_though_another_stands_there() {
    let mut game = Scenario::room(1).with_monster("hostile brown mold", 6, 0);
    let (mold, grave) = (game.only_monster(), game.pos().offset(6, 0));
    restless_corpse(&mut game, "Famine", Holder::Floor(grave));
    game.type_keys("s").expect("rises from the dead!");
    assert!(game.world()[mold].pos != grave && game.world().monsters().count() == 2);
}

#[test]
fn a_troll_that_rises_from_an_unseen_pack_suddenly_appears() {
    let mut game = Scenario::room(1).with_monster("peaceful gnome", 4, 0);
    let gnome = game.only_monster();
    game.endow(gnome, Property::Invisible);
    restless_corpse(&mut game, "troll", Holder::Pack(gnome));
    assert_eq!(game.type_keys("s").expect("A troll suddenly appears!").world().monsters().count(), 2);
}

#[test]
fn a_rider_s_downward_zap_of_undead_turning_reaches_the_floor() {
    let mut game = mounted(1).on_floor("newt corpse").carrying("uncursed wand of undead turning (0:5)");
    let world = game.act("z{wand}>").world();
    assert!(world.monsters().any(|monster| world.species(monster).name == "newt"));
}

#[test]
fn in_wizard_mode_a_genocide_of_everything_only_clears_the_level() {
    let mut game = Scenario::room(1).with_monster("hostile newt", 5, 0).with_monster("hostile lichen", -5, 0);
    let world = game.read_new("blessed scroll of genocide", "*\n").expect("Eliminated 2 monsters.").world();
    let newt: SpeciesId = world.content.find("newt").unwrap();
    assert!(world.monsters().count() == 0 && !world.hero.record.census[newt].genocided);
}
