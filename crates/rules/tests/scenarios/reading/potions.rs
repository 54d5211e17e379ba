//! Dipping, alchemy, and potions that are thrown or burning.

use luckstone_content::{Attribute, ItemKind, Property};
use luckstone_world::*;

use crate::scenario::Scenario;

/// Returns the scene and the thing dipped.
fn dipped(seed: u64, thing: &str, potion: &str) -> (Scenario, ItemId) {
    let mut game = Scenario::room(seed);
    let items = [thing, potion].map(|wish| game.wish(wish));
    let world = game.world_mut();
    (world[HERO].hp, world[HERO].max_hp) = (200, 200);
    let [first, second] = items.map(|item| world[item].letter.unwrap());
    game.type_keys(&format!("#dip\n{first}{second}\x1b"));
    (game, items[0])
}

#[test]
fn healing_and_speed_mostly_mix_into_extra_healing() {
    let mixes = |seed| {
        let (game, potion) = dipped(seed, "uncursed potion of healing", "uncursed potion of speed");
        game.world()[potion].kind == ItemKind::POTION_OF_EXTRA_HEALING && game.carries("diluted")
    };
    assert!((1..4).any(mixes));
}

#[test]
fn a_cursed_mixture_explodes_and_one_with_no_recipe_is_lost() {
    let (game, potion) = dipped(1, "cursed potion of healing", "uncursed potion of speed");
    assert!(game.said("BOOM!") && !game.world().exists(potion) && game.world()[HERO].hp < 200);
    let (game, potion) = dipped(1, "diluted uncursed potion of booze", "uncursed potion of levitation");
    assert!(!game.world().exists(potion) || game.world()[potion].kind == ItemKind::POTION_OF_WATER);
}

#[test]
fn oil_takes_off_rust_and_fills_a_lamp_that_is_not_lit() {
    let (game, axe) = dipped(1, "very rusty axe", "uncursed potion of oil");
    assert_eq!(game.world()[axe].rust, 1);
    let (game, _) = dipped(1, "lit oil lamp", "uncursed potion of oil");
    assert!(game.world()[HERO].hp < 200);
    assert!(dipped(1, "axe", "cursed potion of oil").0.world().has(HERO, Property::SlipperyFingers));
    let mut game = Scenario::room(1).carrying("oil lamp").carrying("uncursed potion of oil");
    let lamp = game.carried("lamp").unwrap();
    game.world_mut()[lamp].fuel = 0;
    assert_eq!(game.act("#dip\n{lamp}{potion}").world()[lamp].fuel, 800);
}

#[test]
fn acid_corrodes_healing_washes_off_poison_and_holy_water_blesses() {
    let (game, axe) = dipped(1, "uncursed axe", "potion of acid");
    assert_eq!(game.world()[axe].corrosion, 1);
    let (game, dart) = dipped(1, "poisoned dart", "potion of healing");
    assert!(!game.world()[dart].is(ItemState::Poisoned));
    let (game, axe) = dipped(1, "uncursed axe", "holy water");
    assert!(game.world()[axe].is_blessed() && game.said("light blue aura"));
}

#[test]
fn a_potion_of_polymorph_changes_what_is_dipped() {
    let changes = |seed| {
        let (game, axe) = dipped(seed, "axe", "potion of polymorph");
        !game.world().exists(axe) && game.world().knows_kind(ItemKind::POTION_OF_POLYMORPH)
    };
    assert!((1..4).any(changes));
}

#[test]
fn burning_oil_burns_the_drinker_and_explodes_when_thrown() {
    for keys in ["q{potion}", "t{potion}>"] {
        let mut game = Scenario::room(1).carrying("lit uncursed potion of oil");
        (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (100, 100);
        assert!(game.act(keys).world()[HERO].hp < 99, "{keys}");
    }
}

#[test]
fn water_hurts_the_undead_if_holy_and_an_iron_golem_if_plain() {
    for (water, name, sign) in
        [("holy water", "human zombie", "in pain"), ("uncursed potion of water", "iron golem", "rusts")]
    {
        let mut game = Scenario::room(1).wielding(water).with_monster(&format!("hostile {name}"), 1, 0);
        let (monster, world) = (game.world().monster_at(game.pos().offset(1, 0)).unwrap(), game.world_mut());
        (world[monster].hp, world[monster].max_hp, world[monster].mind.frozen, world[HERO].level) = (99, 99, 50, 30);
        assert!(game.type_keys("Fl").expect(sign).world()[monster].hp < 99);
    }
}

#[test]
fn vapours_restore_a_point_or_sicken() {
    let mut game = Scenario::room(1).carrying("uncursed potion of restore ability");
    game.world_mut().hero.attributes.base[Attribute::Wisdom] -= 2;
    let wisdom = game.world().attribute(Attribute::Wisdom);
    assert_eq!(game.act("t{potion}>\x1b").world().attribute(Attribute::Wisdom), wisdom + 1);
    let mut game = Scenario::room(1).carrying("uncursed potion of sickness");
    let health = game.world()[HERO].hp;
    assert_eq!(game.act("t{potion}>\x1b").world()[HERO].hp, health - 5);
}

#[test]
fn a_cursed_potion_of_gain_level_lifts_the_drinker_through_the_ceiling() {
    let mut game = Scenario::dungeon(1, "val-hum-fem-law", "").carrying("cursed potion of gain level");
    assert_eq!(game.act("\x163\nq{potion}").expect("through the ceiling").world().depth(), 2);
}
