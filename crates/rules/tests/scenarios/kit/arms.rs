use luckstone_content::{ItemKind, Property, Slot};
use luckstone_world::HERO;

use super::{comes_to_say, facing};

fn choice_of(monster: &str, belongings: &[&str]) -> Option<ItemKind> {
    let (mut game, monster) = facing(1, monster, 1, 0, belongings);
    game.type_keys("....");
    game.world().wielded(monster).map(|weapon| game.world()[weapon].kind)
}

#[test]
fn a_monster_wields_the_best_that_it_can_handle() {
    let rack = ["uncursed dagger", "uncursed two-handed sword", "uncursed mace"];
    assert_eq!(choice_of("hostile bugbear", &rack), Some(ItemKind::TWO_HANDED_SWORD));
    assert_eq!(choice_of("hostile kobold", &rack), Some(ItemKind::MACE));
    assert_eq!(choice_of("hostile hill giant", &["long sword", "club"]), Some(ItemKind::CLUB));
    assert_eq!(choice_of("hostile bone devil", &["silver saber"]), None);
}

#[test]
fn a_cursed_weapon_welds_itself_to_a_monster() {
    let (mut game, _) = facing(2, "hostile bugbear", 1, 0, &["cursed long sword"]);
    assert!(comes_to_say(&mut game, "welds itself to the bugbear's hand!", 6));
}

#[test]
fn only_a_gloved_monster_wields_a_cockatrice() {
    for is_gloved in [false, true] {
        let game = super::sturdy(crate::scenario::Scenario::room(3)).wearing("leather gloves");
        let (mut game, orc) =
            super::equipped(game, "hostile bugbear", 2, 0, &["cockatrice corpse", "+3 gauntlets of power"]);
        let world = game.world_mut();
        let gloves = world.find_held(luckstone_world::Holder::Pack(orc), ItemKind::GAUNTLETS_OF_POWER).unwrap();
        if is_gloved {
            world.put_in_slot(orc, Slot::Gloves, gloves)
        } else {
            world.discard_item(gloves)
        }
        assert_eq!(comes_to_say(&mut game, "wields a cockatrice corpse", 3), is_gloved);
    }
}

#[test]
fn an_elf_lord_looses_several_arrows_at_once() {
    let (mut game, _) = facing(4, "hostile elf-lord", 7, 0, &["uncursed elven bow", "30 uncursed elven arrows"]);
    assert!(comes_to_say(&mut game, "wields an elven bow!", 2));
    assert!(comes_to_say(&mut game, " elven arrows!", 3));
}

#[test]
fn a_polearm_strikes_from_two_squares_off() {
    let (mut game, troll) = facing(5, "hostile troll", 2, 0, &["uncursed glaive"]);
    let pos = game.world()[troll].pos;
    pos.neighbours().for_each(|near| game.world_mut().put_terrain(near, luckstone_world::Terrain::Pool));
    assert!(comes_to_say(&mut game, "The troll thrusts a", 6));
}

#[test]
fn a_giant_throws_its_boulder() {
    let (mut game, giant) = facing(6, "hostile stone giant", 6, 0, &[]);
    let world = game.world_mut();
    let boulder = world.add_item(luckstone_world::Item::new(ItemKind::BOULDER));
    world.link(boulder, luckstone_world::Holder::Pack(giant));
    assert!(comes_to_say(&mut game, "The stone giant throws a boulder!", 5));
}

#[test]
fn a_kops_pie_blinds_the_hero() {
    let (mut game, _) = facing(7, "hostile Keystone Kop", 7, 0, &["9 uncursed cream pies", "dagger"]);
    assert!(comes_to_say(&mut game, "You've been creamed.", 14));
    assert!(game.world().has(HERO, Property::Blinded));
}

#[test]
fn a_thrown_cockatrice_egg_starts_the_hero_stiffening() {
    let (mut game, _) = facing(8, "hostile bugbear", 7, 0, &["6 uncursed cockatrice eggs"]);
    assert!((0..8).any(|_| game.type_keys(".").world().has(HERO, Property::Stoning)));
}

#[test]
fn a_hero_in_unicorn_shape_catches_a_slung_gem() {
    let mut game = crate::scenario::Scenario::room(9);
    game.type_keys("#polyself\nwhite unicorn\n");
    let (mut game, _) = super::equipped(game, "hostile hobbit", 7, 0, &["uncursed sling", "5 uncursed rubies"]);
    assert!(comes_to_say(&mut game, "You accept the hobbit's gift", 16));
}

#[test]
fn a_bullwhip_disarms_the_hero() {
    let (mut game, _) = facing(10, "hostile bugbear", 1, 0, &["uncursed bullwhip"]);
    assert!((0..120).any(|_| game.type_keys(".").world().wielded(HERO).is_none()));
}

#[test]
fn a_blow_from_a_wielded_cockatrice_starts_the_hero_stiffening() {
    let game = super::sturdy(crate::scenario::Scenario::room(11)).wearing("leather gloves");
    let (mut game, _) = super::equipped(game, "hostile iron golem", 1, 0, &["cockatrice corpse"]);
    let golem = game.world().monsters().next().unwrap();
    game.world_mut()[golem].properties.intrinsic |= Property::StoningResistance;
    game.world_mut().recount_properties(golem);
    assert!((0..12).any(|_| game.type_keys(".").world().has(HERO, Property::Stoning)));
}
