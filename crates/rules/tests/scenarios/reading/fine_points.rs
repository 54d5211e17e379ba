//! What scrolls, potions and spells do in unusual hands and places.

use luckstone_content::{ItemKind, Property};
use luckstone_world::*;

use super::WIZARD;
use crate::items::{morphed, summon_unique};
use crate::scenario::Scenario;

/// Casts the only spell until it works.
fn cast<'a>(game: &'a mut Scenario, answers: &str) -> &'a mut Scenario {
    assert!((0..50).any(|_| !game.type_keys("Za").said("You fail to cast")));
    if !answers.is_empty() {
        game.type_keys(answers);
    }
    game
}

#[test]
fn an_artifact_loses_nothing_to_a_cursed_scroll() {
    let mut game = Scenario::room(0).wielding("uncursed +2 Excalibur");
    let sword = game.world().wielded(HERO).unwrap();
    assert_eq!(
        game.read_new("cursed scroll of enchant weapon", "").expect("faintly glows black").world()[sword].enchantment,
        2
    );
}

#[test]
fn hallucination_hides_the_colour_of_a_glow() {
    let mut game = Scenario::room(0).carrying("uncursed potion of hallucination");
    game.act("q{potion}");
    assert!(!game.read_new("uncursed scroll of enchant weapon", "").expect("glows").said("blue"));
}

#[test]
fn a_healer_is_immune_to_a_potion_of_sickness() {
    let mut game = Scenario::room_as(0, "hea-hum-mal-neu").carrying("cursed potion of sickness named bile");
    game.act("q{bile}").expect("Fortunately, you have been immunized.");
}

#[test]
fn a_towel_soaks_up_water() {
    let mut game = Scenario::room(0).carrying("towel").carrying("uncursed potion of water");
    game.act("#dip\n{towel}{potion}").expect("Your towel gets").expect("The towel soaks it up!");
}

#[test]
fn drain_life_takes_a_point_from_a_thing_on_the_floor() {
    let mut game =
        Scenario::room_as(1, WIZARD).with_item("+3 dagger", 1, 0).mastering(ItemKind::SPELLBOOK_OF_DRAIN_LIFE);
    let dagger = game.world().pile(game.pos().offset(1, 0)).next().unwrap();
    assert!((0..4).any(|_| cast(&mut game, "l").world()[dagger].enchantment == 2));
}

#[test]
fn stone_to_flesh_draws_blood_from_the_dungeon() {
    let mut game = Scenario::room_as(1, WIZARD).mastering(ItemKind::SPELLBOOK_OF_STONE_TO_FLESH);
    cast(&mut game, "<").expect("Blood drips on your face.");
    cast(&mut game, ">").expect("Blood pools at your feet.");
}

#[test]
fn a_wrapping_keeps_the_spell_of_invisibility_off() {
    let mut game = Scenario::room_as(1, WIZARD);
    game.type_keys("T");
    let mut game = game.wearing("mummy wrapping").mastering(ItemKind::SPELLBOOK_OF_INVISIBILITY);
    cast(&mut game, "").expect("You feel rather itchy");
    assert_eq!(game.world()[HERO].properties.turns_left(Property::Invisible), 0);
}

#[test]
fn poison_breath_leaves_a_trail_of_gas() {
    let mut game = morphed(Scenario::room(0), "green dragon");
    game.world_mut().hero.energy = 100;
    game.world_mut().hero.max_energy = 100;
    let ahead = game.pos().offset(3, 0);
    game.type_keys("#monster\nl");
    assert!(game.world().is_in_cloud(ahead) && !game.world().is_in_cloud(ahead.offset(0, 1)));
}

#[test]
fn a_rider_comes_back_from_disintegration() {
    let mut game = morphed(Scenario::room(0), "black dragon");
    (game.world_mut().hero.energy, game.world_mut().hero.max_energy) = (500, 500);
    let rider = summon_unique(&mut game, "Famine", 2);
    game.world_mut()[rider].mind.frozen = 100;
    assert!((0..10).any(|_| game.type_keys("#monster\nl").said("reintegrates")), "{}", game.messages());
    assert!(game.world().monsters().any(|monster| monster == rider));
}

#[test]
fn striking_a_mirror_is_bad_luck() {
    let mut game = Scenario::room(0).with_item("mirror", 2, 0).carrying("uncursed wand of striking");
    let before = game.world().hero.luck;
    assert_eq!(game.act("z{wand}l").world().hero.luck, before - 2);
}

#[test]
fn a_wand_that_is_spent_on_writing_turns_to_dust() {
    let mut game = Scenario::room(0).carrying("uncursed wand of fire (0:-1)");
    assert!(!game.act("E{wand}").expect("glows violently, then turns to dust.").carries("wand"));
}

#[test]
fn a_candle_catches_light_from_burning_oil() {
    let mut game = Scenario::room(0).carrying("lit uncursed potion of oil").carrying("wax candle");
    assert!(game.act("#dip\n{candle}{potion}").expect("Your candle catches light!").carries("(lit)"));
}

#[test]
fn locking_magic_fails_on_a_trap_and_hides_a_doorway_on_the_rogue_level() {
    let at_doorway = || Scenario::map(0, "-----\n|.@:#\n-----").carrying("uncursed wand of locking");
    let mut game = at_doorway();
    let doorway = game.pos().offset(1, 0);
    game.world_mut().put_trap(Trap::new(luckstone_content::TrapKind::Bear, doorway));
    game.act("z{wand}l").expect("but quickly dissipates.");
    let mut game = at_doorway();
    game.world_mut().level.traits |= luckstone_content::LevelTrait::Rogue;
    assert!(matches!(game.act("z{wand}l").world().terrain(doorway), Terrain::SecretDoor(_)));
}

#[test]
fn a_helm_of_opposite_alignment_cannot_be_put_on_in_the_quest() {
    let mut game = Scenario::room(0).carrying("helm of opposite alignment named turncoat");
    let home = game.world().dungeon.level_of(luckstone_content::LandmarkId::HOME).unwrap();
    game.world_mut().level.id = home;
    game.act("W{turncoat}").expect("You narrowly avoid losing all chance at your goal.");
    assert_eq!(game.world().hero.alignment, luckstone_content::Alignment::Lawful);
}

#[test]
fn holy_water_burns_the_beast_out_of_a_chaotic_lycanthrope() {
    let mut game = Scenario::room_as(0, "bar-hum-mal-cha").carrying("holy water");
    game.world_mut().hero.lycanthropy = luckstone_content::Content::classic().find("wererat");
    assert!(game.act("q{potion}").expect("Your affinity to wererats disappears!").world().hero.lycanthropy.is_none());
}

#[test]
fn a_wand_of_striking_always_hits_from_inside_and_is_not_given_away_by_a_boing() {
    let mut game = crate::items::swallowed(Scenario::room(2), "trapper").carrying("uncursed wand of striking (0:20)");
    assert!((0..15).all(|_| game.act("z{wand}l").said("The wand hits")));
    let mut game = Scenario::room(0).with_monster("hostile gray dragon", 5, 0).carrying("uncursed wand of striking");
    assert!(!game.act("z{wand}l").expect("Boing!").world().knows_kind(ItemKind::WAND_OF_STRIKING));
}

#[test]
fn speeding_a_peaceful_monster_angers_it() {
    let mut game = Scenario::room(0).with_monster("peaceful gnome", 1, 0).carrying("uncursed wand of speed monster");
    let gnome = game.only_monster();
    assert!(game.act("z{wand}l").world()[gnome].is_hostile());
}

#[test]
fn a_ray_marks_an_unseen_monster_and_heals_no_golem() {
    let mut game = Scenario::room(0).with_monster("hostile stalker", 4, 0).carrying("uncursed wand of sleep");
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
    game.act("z{wand}l");
    assert!(game.said("hits it") || game.said("misses it"), "{}", game.messages());
    let mut game = Scenario::room(0).with_monster("hostile iron golem", 7, 0).carrying("uncursed wand of fire");
    let golem = game.only_monster();
    game.world_mut()[golem].hp = 10;
    assert!(game.act("z{wand}l").world()[golem].hp <= 11);
}

#[test]
fn a_wand_makes_the_hero_invisible_for_good_unless_it_is_broken() {
    let lasts = |keys| {
        let mut game = Scenario::room(1).carrying("uncursed wand of make invisible (0:2)");
        (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
        assert!(game.act(keys).world().has(HERO, Property::Invisible));
        game.world()[HERO].properties.intrinsic.contains(Property::Invisible)
    };
    assert!(lasts("z{wand}.") && !lasts("a{wand}y"));
}

#[test]
fn a_broken_wand_of_light_blinds_all_around() {
    let mut game = Scenario::room(1).with_monster("hostile troll", 1, 0).carrying("uncursed wand of light (0:2)");
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
    game.act("a{wand}y").expect("The troll is blinded by the flash!").expect("You are blinded by the flash!");
}

#[test]
fn a_potion_of_restore_ability_gives_back_lost_levels() {
    for (sanctity, level) in [("cursed", 1), ("uncursed", 2), ("blessed", 5)] {
        let mut game = Scenario::room(0).carrying(&format!("{sanctity} potion of restore ability"));
        game.world_mut().hero.peak_level = 5;
        assert_eq!(game.act("q{potion}\x1b").world().hero_level(), level);
    }
}

#[test]
fn even_an_unknown_cursed_scroll_of_identify_tells_one_thing() {
    let mut game = Scenario::room(0).carrying("ring of warning");
    assert!(
        game.read_new("cursed scroll of identify", "").expect("This is an identify scroll.").carries("ring of warning")
    );
}
