//! The spells that no wand, scroll or potion stands in for.

use luckstone_content::{Attribute, Property, Skill, SkillLevel};
use luckstone_world::*;

use crate::scenario::Scenario;

/// A mighty wizard who knows that one spell, and is unskilled in attack.
fn caster(spell: &str) -> Scenario {
    let mut game = Scenario::room_as(1, "wiz-hum-mal-neu");
    let book = game.wish(&format!("spellbook of {spell}"));
    let world = game.world_mut();
    world.hero.spells = vec![KnownSpell { book: world[book].kind, forgotten_at: SPELL_MEMORY }];
    (world.hero.energy, world.hero.max_energy, world.hero.attributes.base[Attribute::Intelligence]) = (500, 900, 25);
    (world[HERO].level, world[HERO].hp, world[HERO].max_hp) = (30, 500, 900);
    world.hero.skills.of[Skill::ClericalSpells].level = SkillLevel::Expert;
    world.hero.skills.of[Skill::AttackSpells].level = SkillLevel::Unskilled;
    game
}

/// With a monster that stands still, that far to the east.
fn facing(game: Scenario, name: &str, dx: i8) -> (Scenario, Actor) {
    let mut game = game.with_monster(name, dx, 0);
    let monster = game.world().monster_at(game.pos().offset(dx, 0)).unwrap();
    let it = &mut game.world_mut()[monster];
    (it.hp, it.max_hp, it.mind.frozen) = (300, 400, 100);
    (game, monster)
}

#[test]
fn the_haze_of_protection_thickens_and_thins() {
    let mut game = caster("protection");
    let bare = game.world().armor_class(HERO);
    assert_eq!(game.type_keys("Za").expect("golden haze").world().armor_class(HERO), bare - 5);
    assert_eq!(game.type_keys("Za").expect("more dense").world().armor_class(HERO), bare - 9);
    assert_eq!(game.type_keys("22s").expect("less dense").world().armor_class(HERO), bare - 8);
}

#[test]
fn an_unskilled_fireball_and_a_missile_fly_to_the_first_monster() {
    for spell in ["fireball", "magic missile"] {
        let (mut game, ape) = facing(caster(spell), "hostile ape", 5);
        assert!(game.type_keys("Zal").world()[ape].hp < 300, "{}", game.messages());
    }
    assert!(caster("fireball").type_keys("Za.").expect("on top of yourself").world()[HERO].hp < 500);
}

#[test]
fn healing_mends_a_monster_and_draining_takes_a_level() {
    let (mut game, ape) = facing(caster("extra healing"), "peaceful ape", 2);
    assert!(game.type_keys("Zal").expect("looks much better").world()[ape].hp > 305);
    let (mut game, ape) = facing(caster("drain life"), "hostile ape", 2);
    let level = game.world()[ape].level;
    assert_eq!(game.type_keys("Zal").expect("seems weaker").world()[ape].level, level - 1);
}

#[test]
fn stone_to_flesh_softens_a_golem_and_the_casters_gems() {
    let (mut game, golem) = facing(caster("stone to flesh").carrying("ruby"), "hostile stone golem", 2);
    assert_eq!(game.type_keys("Zal").world().species(golem).name, "flesh golem");
    assert!(game.type_keys("Za.").carries("meatball"));
}

#[test]
fn the_cures_cure_and_haste_hastens() {
    for (spell, property, is_left) in [
        ("cure blindness", Property::Blinded, false),
        ("cure sickness", Property::Sliming, false),
        ("haste self", Property::VeryFast, true),
    ] {
        let mut game = caster(spell);
        if !is_left {
            game.world_mut()[HERO].properties.set_turns_left(property, 50);
            game.world_mut().recount_properties(HERO);
        }
        assert_ne!(game.world().has(HERO, property), is_left);
        assert_eq!(game.type_keys("Za").world().has(HERO, property), is_left, "{spell}");
    }
}

#[test]
fn a_familiar_is_tame() {
    let mut game = caster("create familiar");
    let world = game.type_keys("Za").world();
    assert!(world.monsters().any(|familiar| world[familiar].is_tame()));
}

#[test]
fn the_amulet_drains_a_caster_who_may_then_fall_short() {
    let mut game = caster("light").carrying("Amulet of Yendor");
    game.world_mut().hero.energy = 5;
    game.type_keys("Za").expect("draining your energy").expect("don't have enough energy");
    assert!(game.world().hero.energy < 5);
}

#[test]
fn a_book_read_in_confusion_teaches_nothing() {
    let mut game = Scenario::room(1).carrying("blessed spellbook of light");
    game.world_mut()[HERO].properties.set_turns_left(Property::Confused, 50);
    game.world_mut().recount_properties(HERO);
    game.act("r{spellbook}");
    assert!(game.said("over and over again") || game.said("tear the spellbook"));
    assert!(game.world().hero.spells.is_empty());
}

#[test]
fn teleporting_at_will_costs_energy_and_food() {
    let mut game = Scenario::dungeon(1, "wiz-hum-mal-neu", "playmode:explore");
    let world = game.world_mut();
    world[HERO].properties.intrinsic |= Property::Teleportitis;
    world.recount_properties(HERO);
    (world[HERO].level, world.hero.energy, world.hero.max_energy) = (12, 40, 40);
    let (from, nutrition) = (game.pos(), game.world().hero.nutrition);
    game.type_keys("\x14");
    assert!(game.pos() != from && game.world().hero.energy < 20 && game.world().hero.nutrition <= nutrition - 100);
}
