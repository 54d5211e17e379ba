//! Studying a book: how long it takes, and whether it is too hard.

use crate::prelude::*;

const CRUMBLES_AFTER_FAILURE: Chance = Chance::one_in(3);
/// Understanding is a roll of this die against the reader's ability.
const MASTERY: i32 = 20;
const FIRST_NOVELS_EXPERIENCE: u64 = 20;

pub(super) fn open(game: &mut Game, book: ItemId) -> Outcome {
    let (kind, level) = (game[book].kind, level_of(game, book));
    if game.is_blind(HERO) && kind != ItemKind::BOOK_OF_THE_DEAD {
        let what = if kind == ItemKind::NOVEL { "words" } else { "mystic runes" };
        return game.refuse(format!("Being blind, you cannot read the {what}."));
    }
    if kind == ItemKind::SPELLBOOK_OF_BLANK_PAPER {
        game.say("This spellbook is all blank.");
        game.discover(kind);
        return Ok(Time::Spent);
    }
    game.hero.record.breaches[Conduct::Illiterate] += u32::from(kind != ItemKind::BOOK_OF_THE_DEAD);
    let is_confused = game.has(HERO, Property::Confused);
    let unfinished = game.hero.magic.unfinished_study.filter(|study| study.book == book && !is_confused);
    if kind == ItemKind::NOVEL {
        read_novel(game);
        game.charge_for_use(book);
        return Ok(Time::Spent);
    }
    if !is_confused && nods_off(game, kind, level, unfinished.is_some()) {
        return Ok(Time::Spent);
    }
    if let Some(study) = unfinished {
        game.say("You continue your efforts to memorize the spell.");
        game.hero.activity = Some(Activity::Studying(study));
    } else if dares(game, book) {
        begin(game, book);
    }
    Ok(Time::Spent)
}

fn level_of(world: &World, book: ItemId) -> u8 {
    world.def(book).spell.as_ref().map_or(0, |spell| spell.level)
}

fn read_novel(game: &mut Game) {
    let passage = game.random_line(&game.content.prose.novel_passages.lines);
    game.say(format!("\"{passage}\""));
    game.discover(ItemKind::NOVEL);
    if !std::mem::replace(&mut game.hero.magic.has_read_a_novel, true) {
        game.gain_experience(FIRST_NOVELS_EXPERIENCE, 0);
    }
}

/// Only Wisdom keeps the reader of a dull book awake.
fn nods_off(game: &mut Game, kind: ItemKind, level: u8, is_resumed: bool) -> bool {
    if game.appearance(kind) != Some("dull") || game.has(HERO, Property::SleepResistance) {
        return false;
    }
    let interest = game.attribute(Attribute::Wisdom) + if is_resumed { game.rng.die(level.into()) } else { 0 };
    let boredom = game.rng.die(25) - interest;
    if boredom > 0 {
        game.say_of_body("This book is so dull that you can't keep your {eyes} open.");
        let turns = boredom + game.rng.die(2 * i32::from(level));
        game.put_to_sleep(HERO, turns);
    }
    boredom > 0
}

fn ability(world: &World, book: ItemId) -> i32 {
    let lenses = if world.wears(HERO, ItemKind::LENSES) { 2 } else { 0 };
    world.attribute(Attribute::Intelligence) + 4 + world.hero_level() / 2 - 2 * i32::from(level_of(world, book))
        + lenses
}

/// Whether it takes ability to read, rather than going by its blessing or its curse.
fn is_a_test(world: &World, book: ItemId) -> bool {
    world[book].sanctity == Sanctity::Uncursed && world[book].kind != ItemKind::BOOK_OF_THE_DEAD
}

/// The arcane can tell that a book may be beyond them.
fn dares(game: &mut Game, book: ItemId) -> bool {
    let ability = ability(game, book);
    let is_warned = is_a_test(game, book)
        && ability < MASTERY
        && game.role().is(RoleTrait::Arcane)
        && !game.has(HERO, Property::Confused);
    let very = if ability < 12 { "very " } else { "" };
    !is_warned || game.confirm(format!("This spellbook is {very}difficult to comprehend.  Continue?"))
}

fn begin(game: &mut Game, book: ItemId) {
    let (level, is_of_the_dead) = (level_of(game, book), game[book].kind == ItemKind::BOOK_OF_THE_DEAD);
    let factor = match level {
        ..=2 => 1,
        3..=4 => level - 1,
        5..=6 => level,
        7.. => 8,
    };
    let study = Study { book, actions_left: u16::from(factor) * u16::from(game.def(book).delay) };
    let is_too_hard = match is_a_test(game, book) {
        true => game.rng.die(MASTERY) > ability(game, book),
        false => game[book].is_cursed() && !is_of_the_dead,
    };
    game.hero.magic.unfinished_study = None;
    if is_too_hard {
        fail(game, book);
    } else if game.has(HERO, Property::Confused) {
        game.muddle_through(book, "first");
    } else {
        game.say(format!("You begin to {} the runes.", if is_of_the_dead { "recite" } else { "memorize" }));
        game.hero.activity = Some(Activity::Studying(study));
        return;
    }
    pore_in_vain(game, study);
}

fn fail(game: &mut Game, book: ItemId) {
    let has_exploded = game.suffer_from_book(level_of(game, book));
    if game.exists(book) && (has_exploded || game.rng.happens(CRUMBLES_AFTER_FAILURE)) {
        if !has_exploded {
            game.say("The spellbook crumbles to dust!");
        }
        game.offer_to_call(book);
        game.use_up(book);
    }
}

/// A reader who has lost the thread spends the time all the same, and nothing can break it off.
fn pore_in_vain(game: &mut Game, study: Study) {
    if study.actions_left > 0 && !game.is_over() {
        game.make_helpless(study.actions_left.into(), Helplessness::Paralysed);
    }
}

/// Lenses make half of the actions count double.
pub(crate) fn go_on_studying(game: &mut Game, mut study: Study) -> Outcome {
    let book = study.book;
    game.hero.magic.unfinished_study = None;
    if !game.exists(book) || !game.is_carried(book) || game[book].kind == ItemKind::SPELLBOOK_OF_BLANK_PAPER {
        return game.refuse("You stop studying.");
    }
    if game.wears(HERO, ItemKind::LENSES) && game.rng.one_in(2) {
        study.actions_left = study.actions_left.saturating_sub(1);
    }
    if game.has(HERO, Property::Confused) {
        game.muddle_through(book, "next");
        pore_in_vain(game, study);
    } else if let Some(actions_left) = study.actions_left.checked_sub(1) {
        game.hero.activity = Some(Activity::Studying(Study { book, actions_left }));
    } else {
        finish(game, book);
    }
    Ok(Time::Spent)
}

fn finish(game: &mut Game, book: ItemId) {
    game.exercise(Attribute::Wisdom);
    if game[book].kind == ItemKind::BOOK_OF_THE_DEAD {
        return game.recite_book_of_the_dead(book);
    }
    let level = level_of(game, book);
    if game.learn_from_book(book) {
        game.charge_for_use(book);
    }
    if game[book].is_cursed() && game.suffer_from_book(level) {
        game.destroy(book);
    }
}
