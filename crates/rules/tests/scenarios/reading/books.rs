use luckstone_content::ItemKind;
use luckstone_world::SPELL_MEMORY;

use super::WIZARD;
use crate::scenario::Scenario;

#[test]
fn a_book_teaches_four_times_and_only_a_fading_spell() {
    let mut game = Scenario::room(1);
    assert!(game.read_new("blessed spellbook of light", "").said("You learn the \"light\" spell."));
    let again = format!("r{}", game.letter("spellbook"));
    assert!(game.type_keys(&again).said("You know \"light\" quite well already."));
    for _ in 0..3 {
        game.world_mut().hero.spells[0].forgotten_at = game.world().turn + 1000;
        assert!(game.type_keys(&again).said("is keener."));
        assert!(game.world().hero.spells[0].forgotten_at >= game.world().turn + SPELL_MEMORY);
    }
    assert!(game.type_keys(&again).said("too faint to be read any more."));
    assert!(game.carries("spellbook of blank paper"));
}

#[test]
fn study_is_broken_off_by_a_threat_and_taken_up_again() {
    let mut game = Scenario::room(2).carrying("blessed spellbook of cancellation").with_monster("hostile newt", 5, 0);
    let study = format!("r{}", game.letter("spellbook"));
    assert!(game.type_keys(&study).said("You stop studying."), "{}", game.messages());
    let newt = game.only_monster();
    game.world_mut().remove_creature(newt);
    assert!(game.type_keys(&study).said("You continue your efforts to memorize the spell."));
    assert!(game.world().place_of_spell(ItemKind::SPELLBOOK_OF_CANCELLATION).is_some());
    assert!(game.world().turn < 75);
}

#[test]
fn a_wizard_is_warned_off_a_hard_book() {
    let mut game = Scenario::room_as(3, WIZARD);
    assert!(game.read_new("uncursed spellbook of finger of death", "n").said("very difficult to comprehend."));
    assert!(game.world().place_of_spell(ItemKind::SPELLBOOK_OF_FINGER_OF_DEATH).is_none());
}

#[test]
fn a_cursed_book_of_the_dead_raises_them() {
    let mut game = Scenario::room(4);
    assert!(game.read_new("cursed Book of the Dead", "").said("You raised the dead!"));
    assert!(game.world().monsters().next().is_some());
}

#[test]
fn the_first_novel_is_an_experience() {
    let mut game = Scenario::room(5);
    game.read_new("novel", "").read_new("novel", "");
    assert_eq!(game.world().hero.experience, 20);
}
