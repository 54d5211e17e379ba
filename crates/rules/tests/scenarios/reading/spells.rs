use luckstone_content::{ItemKind, Property, Skill, SkillLevel, SpeciesId};
use luckstone_world::{HERO, Trap, TrapKind};

use super::WIZARD;
use crate::scenario::Scenario;

fn master_of(seed: u64, book: ItemKind) -> Scenario {
    Scenario::room_as(seed, WIZARD).mastering(book)
}

#[test]
fn a_hero_with_no_spells_says_so() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("Z").said("You don't know any spells right now."));
    assert!(game.type_keys("#turn\n").said("You don't know how to turn undead!"));
    assert!(game.type_keys("#jump\n").said("You can't jump very far."));
}

#[test]
fn a_forgotten_spell_costs_no_energy_but_addles() {
    let mut game = master_of(2, ItemKind::SPELLBOOK_OF_DIG);
    game.world_mut().hero.spells[0].forgotten_at = 0;
    assert!(game.type_keys("Za").said("Your knowledge of this spell is twisted."));
    assert!(game.world().has(HERO, Property::Confused) || game.world().has(HERO, Property::Stunned));
    assert_eq!(game.world().hero.energy, 500);
}

#[test]
fn a_skilled_fireball_is_placed_and_bursts_several_times() {
    let mut game = master_of(3, ItemKind::SPELLBOOK_OF_FIREBALL).with_monster("hostile red mold", 5, 0);
    game.world_mut().hero.skills.of[Skill::AttackSpells].level = SkillLevel::Skilled;
    game.type_keys("Zalllll.");
    assert!(game.messages().matches("is caught in the fireball!").count() >= 2, "{}", game.messages());
    assert_eq!(game.world()[HERO].hp, 500);
}

#[test]
fn skill_blesses_remove_curse() {
    for (skill, is_lifted) in [(SkillLevel::Basic, false), (SkillLevel::Skilled, true)] {
        let mut game = master_of(4, ItemKind::SPELLBOOK_OF_REMOVE_CURSE);
        game.world_mut().hero.skills.of[Skill::ClericalSpells].level = skill;
        let loose = game.wish("cursed apple");
        game.type_keys("Za");
        assert_eq!(!game.world()[loose].is_cursed(), is_lifted);
    }
}

#[test]
fn stone_to_flesh_makes_meat_and_wakes_statues() {
    let mut game = Scenario::map(5, "@.0..").with_item("statue of a newt", 1, 0);
    let boulder = game.pos().offset(2, 0);
    game = game.mastering(ItemKind::SPELLBOOK_OF_STONE_TO_FLESH);
    assert!((0..20).any(|_| !game.type_keys("Za").said("You fail")));
    game.type_keys("l");
    assert!(game.world().pile(boulder).any(|item| game.world()[item].kind == ItemKind::HUGE_CHUNK_OF_MEAT));
    assert_eq!(game.world()[game.only_monster()].species, SpeciesId::NEWT);
}

#[test]
fn sorting_changes_the_letters_only_when_asked() {
    let mut game = master_of(6, ItemKind::SPELLBOOK_OF_SLEEP);
    game.read_new("blessed spellbook of knock", "");
    game.type_keys("++b\x1b");
    assert_eq!(game.world().hero.spells[0].book, ItemKind::SPELLBOOK_OF_SLEEP);
    game.type_keys("++b+z\x1b");
    assert_eq!(game.world().hero.spells[0].book, ItemKind::SPELLBOOK_OF_KNOCK);
}

#[test]
fn the_teleport_key_falls_back_on_the_spell() {
    let game = Scenario::dungeon(7, WIZARD, "playmode:normal");
    let mut game = game.mastering(ItemKind::SPELLBOOK_OF_TELEPORT_AWAY);
    game.world_mut().hero.skills.of[Skill::EscapeSpells].level = SkillLevel::Expert;
    let start = game.pos();
    game.type_keys("\x14");
    assert_ne!(game.pos(), start);
    assert!(game.world().hero.energy < 480);
}

#[test]
fn a_knight_jumps_as_in_chess_and_boots_any_way() {
    let mut game = Scenario::room_as(8, "kni-hum-mal-law");
    let start = game.pos();
    assert!(game.type_keys("#jump\nll.").said("Illegal move!"));
    assert_eq!(game.type_keys("#jump\nllj.").pos(), start.offset(2, 1));

    let mut game = Scenario::room(8).wearing("jumping boots");
    assert!(game.type_keys("#jump\nllll.").said("Too far!"));
    assert_eq!(game.type_keys("#jump\nlll.").pos(), start.offset(3, 0));
}

#[test]
fn a_jump_clears_a_pit_but_not_flames() {
    for (kind, text) in [(TrapKind::Pit, "You pass right over a pit."), (TrapKind::Fire, "tower of flame")] {
        let mut game = Scenario::room(8).wearing("jumping boots");
        let start = game.pos();
        game.world_mut().put_trap(Trap { seen: true, ..Trap::new(kind, start.offset(1, 0)) });
        assert!(game.type_keys("#jump\nlll.").said(text));
        assert_eq!(game.pos(), start.offset(3, 0));
    }
}

#[test]
fn a_priest_scares_zombies_and_in_time_destroys_them() {
    for (level, survivors) in [(5, 1), (6, 0)] {
        let mut game = Scenario::room_as(9, "pri-hum-mal-law").with_monster("hostile kobold zombie", 4, 0);
        game.world_mut()[HERO].level = level;
        game.type_keys("#turn\n");
        assert_eq!(game.world().monsters().count(), survivors);
        assert_eq!(game.said("turns to flee"), survivors == 1);
    }
}
