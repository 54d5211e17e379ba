//! New heroes, their kits and their pets.

use luckstone_content::{Content, ItemClass, ItemKind, Property, Skill, SkillLevel, Slot};
use luckstone_world::*;

use super::assert_odds;
use crate::scenario::Scenario;

#[test]
fn every_role_and_race_starts_on_the_stairs_unburdened_with_nothing_cursed_or_unknown() {
    let content = Content::classic();
    for (_, role) in content.roles.iter() {
        for (&race, seed) in role.races.iter().flat_map(|race| (0..4).map(move |seed| (race, seed))) {
            let game = Scenario::dungeon(seed, &format!("{}-{}", role.code, content.races[race].code), "");
            let world = game.world();
            assert_eq!(
                (world.terrain(game.pos()), world.encumbrance()),
                (Terrain::StairsUp, Encumbrance::Unencumbered)
            );
            for item in world.pack(HERO) {
                assert!(!world[item].is_cursed() && world.is_fully_identified(item), "{}", world.full_name(item));
            }
        }
    }
}

#[test]
fn a_valkyrie_has_her_sword_and_shield_and_one_time_in_six_a_lamp() {
    let games: Vec<_> = (0..240).map(|seed| Scenario::dungeon(seed, "val-hum-fem-law", "")).collect();
    for game in &games {
        assert!(game.carries("+1 long sword (weapon in hand)") && game.carries("+3 small shield (being worn)"));
        assert!(game.carries("+0 dagger (alternate weapon") && game.world().has(HERO, Property::ColdResistance));
    }
    assert_odds("lamps", games.iter().filter(|game| game.carries("oil lamp")).count(), games.len(), 1.0 / 6.0);
    let skill = |skill| games[0].world().hero.skills.of[skill];
    assert_eq!(
        skill(Skill::LongSword),
        Proficiency { level: SkillLevel::Basic, limit: SkillLevel::Expert, practice: 20 }
    );
    assert_eq!((skill(Skill::Axe).level, skill(Skill::Whip).level), (SkillLevel::Unskilled, SkillLevel::Restricted));
}

#[test]
fn a_race_brings_its_own_make_of_things() {
    let (elf, gnome) = (Scenario::dungeon(1, "ran-elf", ""), Scenario::dungeon(1, "ran-gno", ""));
    assert!(elf.carries("+1 elven bow") && elf.carries("+2 elven cloak") && elf.carries("lembas"));
    assert!(elf.world().knew_from_the_start(ItemKind::ELVEN_BOOTS));
    assert!(gnome.carries("+2 crossbow bolts (in quiver") && !gnome.world().knows_kind(ItemKind::ELVEN_BOOTS));
}

#[test]
fn a_wizards_random_things_are_screened_and_the_books_are_learnt() {
    for seed in 0..150 {
        let game = Scenario::dungeon(seed, "wiz-orc", "");
        let world = game.world();
        for barred in ["wishing", "nothing", "hunger", "amnesia", "poison resistance", "+0 ring", "blank"] {
            assert!(!game.carries(barred), "{barred} with seed {seed}");
        }
        let rings: Vec<_> = world.pack(HERO).filter(|&item| world.def(item).class == ItemClass::Ring).collect();
        assert_ne!(world[rings[0]].kind, world[rings[1]].kind);
        let [first, second] = world.hero.spells[..] else { panic!("{:?}", world.hero.spells) };
        assert!(first.book == ItemKind::SPELLBOOK_OF_FORCE_BOLT && second.book != first.book);
        assert!(world.content.items[second.book].spell.as_ref().unwrap().level <= 3);
    }
}

#[test]
fn a_knights_pony_is_saddled_and_a_samurais_dog_has_a_name() {
    let pet_of = |game: &Scenario| game.world().monsters().find(|&monster| game.world()[monster].is_tame()).unwrap();
    let (knight, samurai) = (Scenario::dungeon(2, "kni", "pettype:cat"), Scenario::dungeon(2, "sam", "pettype:cat"));
    assert!(knight.world().equipped(pet_of(&knight), Slot::Saddle).is_some());
    assert_eq!(samurai.world().bare_name(pet_of(&samurai)), "Hachi");
    assert!(samurai.world()[pet_of(&samurai)].pos.is_beside(samurai.pos()));
}

#[test]
fn a_priest_borrows_gods_and_an_explorer_gets_a_wand_of_wishing() {
    let priest = Scenario::dungeon(3, "pri", "playmode:explore");
    assert_ne!(priest.world().god_of(priest.world().hero.alignment), "Moloch");
    assert!(priest.carries("4 potions of holy water") && priest.carries("wand of wishing (0:3)"));
}

#[test]
fn appearances_are_dealt_anew_within_their_groups() {
    let potions = |seed| {
        let game = Scenario::dungeon(seed, "val", "");
        let kinds = game.world().content.items.iter().filter(|(_, def)| def.class == ItemClass::Potion);
        kinds.map(|(kind, _)| game.world().appearance(kind).unwrap()).collect::<Vec<_>>()
    };
    let (mut one, mut other) = (potions(1), potions(2));
    assert!(one != other && one.last() == Some(&"clear"));
    one.sort_unstable();
    other.sort_unstable();
    assert_eq!(one, other);
}
