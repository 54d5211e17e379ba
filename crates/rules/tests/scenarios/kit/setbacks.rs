//! What keeps a monster from using what it has, and the skills that the hero pays for.

use luckstone_content::{LevelTrait, Property, Skill, SkillLevel, Slot};
use luckstone_world::*;

use super::{comes_to_say, facing, has, maim};
use crate::scenario::Scenario;

#[test]
fn a_monster_tries_once_to_put_down_a_cursed_weapon() {
    let (mut game, bugbear) = facing(1, "hostile bugbear", 1, 0, &["cursed dagger", "uncursed long sword"]);
    let dagger = game.world().pack(bugbear).find(|&it| game.world()[it].is_cursed()).unwrap();
    game.world_mut().put_in_slot(bugbear, Slot::Weapon, dagger);
    assert!(comes_to_say(&mut game, "The bugbear tries to wield a long sword.", 5));
    game.must_say("The bugbear's dagger is welded to");
    assert!(!comes_to_say(&mut game, "tries to wield", 8));
    assert_eq!(game.world().wielded(bugbear), Some(dagger));
}

#[test]
fn a_shining_sword_is_seen_to_light_up() {
    let (mut game, _) = facing(1, "hostile hobbit", 1, 0, &["uncursed Sunsword"]);
    assert!(comes_to_say(&mut game, "shines brightly in the hobbit's hand!", 5));
}

#[test]
fn no_rocks_are_called_down_on_the_rogue_level() {
    for is_rogue in [false, true] {
        let (mut game, bugbear) = facing(1, "hostile bugbear", 1, 0, &["uncursed scroll of earth", "helmet"]);
        let world = game.world_mut();
        let helmet = world.pack(bugbear).find(|&it| world.def(it).armor.is_some()).unwrap();
        world.put_in_slot(bugbear, Slot::Helm, helmet);
        if is_rogue {
            world.level.traits |= LevelTrait::Rogue;
        }
        assert_eq!(comes_to_say(&mut game, "reads", 6), !is_rogue);
        assert_eq!(has(&game, bugbear, "earth"), is_rogue);
    }
}

#[test]
fn no_scroll_takes_a_monster_off_a_plane() {
    let (mut game, bugbear) = facing(1, "hostile bugbear", 1, 0, &["cursed scroll of teleportation"]);
    game.world_mut().level.traits |= LevelTrait::Endgame;
    maim(&mut game, bugbear);
    assert!(comes_to_say(&mut game, "seems very disoriented", 5));
    assert!(game.world().is_present(bugbear));
}

#[test]
fn the_wizards_tower_spoils_some_teleports() {
    let is_spoilt = |seed| {
        let (mut game, bugbear) = facing(seed, "hostile bugbear", 1, 0, &["uncursed scroll of teleportation"]);
        game.world_mut().level.traits |= LevelTrait::Warded;
        maim(&mut game, bugbear);
        comes_to_say(&mut game, "seems disoriented", 3) && game.world()[bugbear].pos.is_beside(game.pos())
    };
    assert!((0..12).any(is_spoilt));
}

#[test]
fn a_winged_monster_flies_onto_a_teleporter() {
    let (mut game, imp) = facing(6, "hostile homunculus", 1, 0, &[]);
    let pos = game.pos().offset(2, 1);
    game.world_mut().put_trap(Trap::new(TrapKind::Teleport, pos));
    maim(&mut game, imp);
    assert!(comes_to_say(&mut game, "The homunculus flies onto a teleport", 4));
}

#[test]
fn a_pet_in_the_grip_of_conflict_breaks_its_leash() {
    let (game, dog) = facing(1, "tame dog", 1, 0, &[]);
    let mut game = game.carrying("uncursed leash");
    game.act("a{leash}l");
    assert!(game.world()[dog].leash.is_some());
    game.world_mut()[HERO].properties.intrinsic |= Property::Conflict;
    game.world_mut().recount_properties(HERO);
    assert!(comes_to_say(&mut game, "The dog breaks loose of its leash!", 40));
    assert!(game.world()[dog].leash.is_none());
}

#[test]
fn a_school_of_magic_costs_fewer_slots_than_a_weapon() {
    for (skill, cost) in [(Skill::AttackSpells, 1), (Skill::Dagger, 2)] {
        let mut game = Scenario::room_as(1, "wiz-elf-mal-cha");
        let skills = &mut game.world_mut().hero.skills;
        skills.of[skill] = Proficiency { level: SkillLevel::Basic, limit: SkillLevel::Expert, practice: 80 };
        skills.slots = 2;
        game.type_keys("#enhance\nna").must_say("You are now more skilled");
        assert_eq!(game.world().hero.skills.slots, 2 - cost);
    }
}
