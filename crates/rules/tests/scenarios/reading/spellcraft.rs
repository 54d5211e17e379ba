//! Jumping and seeing by magic, and putting the known spells in order.

use luckstone_content::{ItemKind, Skill, SkillLevel};
use luckstone_world::*;

use super::WIZARD;
use crate::scenario::Scenario;

fn book_of(game: &mut Scenario, spell: &str) -> ItemKind {
    let book = game.wish(&format!("spellbook of {spell}"));
    game.world()[book].kind
}

fn master_of(spell: &str) -> Scenario {
    let mut game = Scenario::room_as(1, WIZARD);
    let book = book_of(&mut game, spell);
    game.mastering(book)
}

#[test]
fn skill_lengthens_a_magical_jump() {
    for (skill, keys, distance) in [
        (SkillLevel::Unskilled, "Zalll.", 3),
        (SkillLevel::Unskilled, "Zalllj.", 0),
        (SkillLevel::Expert, "Zalllj.", 3),
    ] {
        let mut game = master_of("jumping");
        game.world_mut().hero.skills.of[Skill::EscapeSpells].level = skill;
        let start = game.pos();
        assert_eq!(game.type_keys(keys).pos().x - start.x, distance, "{}", game.messages());
    }
}

#[test]
fn clairvoyance_maps_what_is_behind_a_wall() {
    let mut game = master_of("clairvoyance").redrawn("-----\n|@|{|\n-----");
    let fountain = game.pos().offset(2, 0);
    let unseen = game.world().shown(fountain);
    game.type_keys("Za").back_out();
    assert!(game.world().shown(fountain) != unseen && game.screen().contains('{'), "{}", game.screen());
}

#[test]
fn a_cornuthaum_blocks_the_clairvoyance_of_one_who_is_no_wizard() {
    let mut game = Scenario::room_as(1, "pri-hum-mal-neu").wearing("uncursed cornuthaum");
    let book = book_of(&mut game, "clairvoyance");
    game.mastering(book).retry("Za", "You sense a pointy hat on top of your head.");
}

#[test]
fn spells_can_be_sorted_by_school_and_level_for_good() {
    let mut game = Scenario::room_as(1, WIZARD);
    let books = ["extra healing", "magic missile", "healing", "force bolt"].map(|spell| book_of(&mut game, spell));
    for (choice, order) in [('e', [3, 1, 0, 2]), ('f', [3, 1, 2, 0]), ('g', [1, 3, 0, 2])] {
        game.world_mut().hero.spells = books.map(|book| KnownSpell { book, forgotten_at: SPELL_MEMORY }).to_vec();
        game.type_keys(&format!("++{choice}+z")).back_out();
        let known: Vec<_> = game.world().hero.spells.iter().map(|spell| spell.book).collect();
        assert_eq!(known, order.map(|place| books[place]), "{choice}");
    }
}
