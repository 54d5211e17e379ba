use luckstone_content::{Material, Slot};

use super::*;
use crate::sampling::{TRIALS, assert_gear_in, assert_odds, sample_in};

fn sword_of(world: &World, owner: Actor) -> Option<ItemId> {
    world.pack(owner).find(|&item| key_of(world, item) == "crystal sword")
}

fn facing(monster: &str, seed: u64) -> Scenario {
    toughened(Scenario::room_in(PACK, seed)).with_monster(&format!("hostile {monster}"), 1, 0)
}

/// Waits until the hero has been told something.
#[track_caller]
fn endure_until(game: &mut Scenario, text: &str) {
    assert!((0..150).any(|_| game.type_keys("s").said(text)), "never {text:?}: {}", game.messages());
}

#[test]
fn a_shiere_has_a_crystal_sword_and_wears_crystal_armor() {
    let is_fitted = |world: &World, it| {
        let wears = [Slot::Suit, Slot::Shield, Slot::Boots].map(|slot| world.equipped(it, slot).is_some());
        let has_wand = world.pack(it).any(|item| key_of(world, item) == "wand of striking");
        sword_of(world, it).is_some() && wears == [true; 3] && has_wand
    };
    assert!(sample_in(PACK, "Shiere Eladrin", is_fitted).into_iter().all(|is_fitted| is_fitted));
}

#[test]
fn one_gae_in_six_has_a_blessed_crystal_sword_of_gemstone() {
    let swords = sample_in(PACK, "Gae Eladrin", |world, it| {
        let sword = sword_of(world, it)?;
        assert!(world[sword].is_blessed() && world.material(sword) == Material::Gemstone);
        Some(world.content.key(world[sword].make.gem?))
    });
    let gems: Vec<_> = swords.into_iter().flatten().collect();
    assert_odds("swords", gems.len(), TRIALS, 1.0 / 6.0);
    let rare = ["ruby", "jacinth", "topaz", "diamond"].map(|gem| (gem, 1.0 / 12.0));
    for (gem, odds) in rare.into_iter().chain([("emerald", 2.0 / 3.0)]) {
        assert_odds(gem, gems.iter().filter(|it| it.contains(gem)).count(), gems.len(), odds);
    }
}

#[test]
fn a_brighid_has_a_proofed_red_hot_obsidian_crystal_sword() {
    let is_armed = |world: &World, it| {
        sword_of(world, it).is_some_and(|sword| {
            world[sword].is(ItemState::Proofed)
                && world.material(sword) == Material::Obsidian
                && has_property(world, sword, "red-hot")
        })
    };
    assert!(sample_in(PACK, "Brighid Eladrin", is_armed).into_iter().all(|is_armed| is_armed));
}

#[test]
fn a_priestess_of_ghaunadaur_has_a_crystal_sword_and_kicks_up_webs() {
    assert_gear_in(PACK, "priestess of Ghaunadaur", &[("crystal sword", 1.0)]);
    let mut game = facing("priestess of Ghaunadaur", 1);
    endure_until(&mut game, "spider web");
    assert!(game.world().level.traps().iter().any(|trap| trap.kind == TrapKind::Web));
}

#[test]
fn a_shiere_strikes_once_more_for_every_ten_levels() {
    for (level, blows) in [(9, 1), (12, 2), (20, 3), (30, 4)] {
        let mut game = facing("Shiere Eladrin", 1);
        let shiere = all_of(game.world(), "Shiere Eladrin")[0];
        let world = game.world_mut();
        world[shiere].level = level;
        world.pack(shiere).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
        let told = (0..5).map(|_| game.type_keys("s").messages()).find(|told| !told.is_empty()).unwrap();
        assert_eq!(told.matches("hits").count() + told.matches("misses").count(), blows, "{told}");
    }
}

#[test]
fn a_gaes_vines_burn_in_summer_and_freeze_in_winter() {
    for (turn, harm) in [(250, "You're on fire!"), (750, "You're covered in frost!")] {
        let mut game = facing("Gae Eladrin", 1);
        game.world_mut().turn = turn;
        endure_until(&mut game, harm);
        assert!(game.said("lashes you"));
    }
}

#[test]
fn a_brighid_burns_and_holds_fast_and_is_hot_to_strike() {
    let mut game = facing("Brighid Eladrin", 1);
    endure_until(&mut game, "You're on fire!");
    assert!((0..20).any(|_| game.type_keys("s").world().hero.held_by.is_some()));
    assert!((0..20).any(|_| game.type_keys("Fl").said("suddenly very hot")));
}

#[test]
fn a_lilitus_sting_puts_off_safe_prayer() {
    let mut game = facing("lilitu", 1);
    game.world_mut().hero.piety.prayer_timeout = 0;
    endure_until(&mut game, "You doubt that Tyr is listening.");
    assert!(game.world().hero.piety.prayer_timeout > 0);
}

#[test]
fn the_arsenal_launches_boulders_down_its_gallery() {
    let mut game = visit(1, "law-arsenal");
    let arsenal = all_of(game.world(), "the Arsenal")[0];
    send_away(&mut game, Some(arsenal));
    let pos = game.world()[arsenal].pos;
    stand_at(&mut game, pos.offset(-7, 0));
    endure_until(&mut game, "The Arsenal launches a volley of boulders!");
    assert!(lying(game.world(), "boulder").len() >= 2);
}

#[test]
fn the_ruler_of_each_place_fights_a_hero_who_attacks() {
    let rulers = [
        ("law-axus", "Axus"),
        ("law-top", "Oona"),
        ("mithardir-glass", "Alabaster King"),
        ("mordor-court", "ogre emperor"),
        ("mordor-shelob", "Shelob"),
        ("mordor-bottom", "Lungorthin"),
        ("lolth", "Avatar of Lolth"),
    ];
    for (level, name) in rulers {
        let mut game = visit(1, level);
        let ruler = all_of(game.world(), name)[0];
        send_away(&mut game, Some(ruler));
        let pos = game.world()[ruler].pos + Direction::East;
        game.world_mut().remove_trap(pos);
        stand_at(&mut game, pos);
        game.type_keys("Fh").back_out();
        for _ in 0..12 {
            game.type_keys("s").back_out();
        }
        assert!(game.world()[HERO].hp < game.world()[HERO].max_hp, "{name}: {}", game.screen());
    }
}
