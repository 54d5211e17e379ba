//! The spells that the hero knows: how likely each is to work, and how well it is remembered.

use crate::prelude::*;

/// Penalties for metal.
const METAL_PIECES: [(Slot, i32); 3] = [(Slot::Helm, 4), (Slot::Gloves, 6), (Slot::Boots, 2)];
const WORST_PENALTY: i32 = 20;
/// What an artifact that channels spells takes off the penalty.
const CHANNEL_EASES: i32 = 5;

/// Picking two spells swaps their letters.
pub(super) fn list(game: &mut Game) -> Outcome {
    if game.hero.spells.is_empty() {
        return game.refuse("You don't know any spells right now.");
    }
    if game.hero.spells.len() == 1 {
        spell_menu(game, "Currently known spells").show(game);
        return Ok(Time::Free);
    }
    let count = game.hero.spells.len();
    let mut order: Vec<usize> = (0..count).collect();
    loop {
        let mut offer = ordered_menu(game, "Currently known spells", &order);
        offer.entry(Some('+'), "[sort spells]", count);
        let (one, _) = offer.pick_one(game)?;
        if one == count {
            _ = sort(game, &mut order);
            continue;
        }
        let title = format!("Reordering spells; swap '{}' with", letter(one));
        let (other, _) = ordered_menu(game, &title, &order).pick_one(game)?;
        game.hero.spells.swap(one, other);
    }
}

/// What the list is sorted by before the spells' names.
type Rank = fn(&SpellStats) -> (u8, u8);

#[derive(Clone, Copy)]
enum Sorting {
    ByLetter,
    By(Rank),
    AsItIs,
    ForGood,
}

/// Changes the order in which the places are shown; the letters change only if the player asks.
fn sort(game: &mut Game, order: &mut [usize]) -> Result<(), Cancelled> {
    fn school(spell: &SpellStats) -> u8 {
        spell.school.map_or(0, |school| school as u8)
    }
    let orders: [(&str, Rank); 6] = [
        ("alphabetically", |_| (0, 0)),
        ("by level, low to high", |spell| (spell.level, 0)),
        ("by level, high to low", |spell| (u8::MAX - spell.level, 0)),
        ("by skill group, alphabetized within each group", |spell| (school(spell), 0)),
        ("by skill group, low to high level within group", |spell| (school(spell), spell.level)),
        ("by skill group, high to low level within group", |spell| (school(spell), u8::MAX - spell.level)),
    ];
    let mut offer = Offer::titled("View known spells list sorted");
    offer.entry(None, "by casting letter", Sorting::ByLetter);
    orders.into_iter().for_each(|(name, rank)| offer.entry(None, name, Sorting::By(rank)));
    offer.entry(None, "maintain current ordering", Sorting::AsItIs);
    offer.text("");
    offer.entry(Some('z'), "reassign casting letters to retain current order", Sorting::ForGood);
    match offer.pick_one(game)?.0 {
        Sorting::ByLetter => order.sort_unstable(),
        Sorting::By(rank) => order.sort_by_key(|&place| {
            let book = &game.content.items[game.hero.spells[place].book];
            (book.spell.as_ref().map(rank), &book.short_name)
        }),
        Sorting::AsItIs => {}
        Sorting::ForGood => {
            game.hero.spells = order.iter().map(|&place| game.hero.spells[place]).collect();
            order.sort_unstable();
        }
    }
    Ok(())
}

fn letter(place: usize) -> char {
    ('a'..='z').chain('A'..='Z').nth(place).unwrap_or('?')
}

/// Its place in the hero's list. A player who does without menus types its letter.
pub(super) fn choose_spell(game: &mut Game) -> Result<usize, Cancelled> {
    if game.settings.menu_style == MenuStyle::Traditional {
        let letters: Vec<char> = (0..game.hero.spells.len()).map(letter).collect();
        let ranges = letters.chunk_by(|one, next| one.is_lowercase() == next.is_lowercase()).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => String::from_iter(run),
        });
        let prompt = format!("Cast which spell? [{} *?]", ranges.collect::<String>());
        loop {
            match game.choose(&prompt, "", None)? {
                '*' | '?' => break,
                ' ' | '\r' | '\n' => return Err(Cancelled),
                typed if let Some(place) = letters.iter().position(|&letter| letter == typed) => return Ok(place),
                _ => game.say("You don't know that spell."),
            }
        }
    }
    Ok(spell_menu(game, "Choose which spell to cast").pick_one(game)?.0)
}

/// Its entries stand for places in the hero's list of spells.
fn spell_menu(world: &World, title: &str) -> Offer<usize> {
    ordered_menu(world, title, &Vec::from_iter(0..world.hero.spells.len()))
}

fn ordered_menu(world: &World, title: &str, order: &[usize]) -> Offer<usize> {
    let mut offer = Offer::titled(title);
    offer.heading(format!("    {:20} Level {:12} Fail Retention", "Name", "Category"));
    for &place in order {
        let known = world.hero.spells[place];
        let book = &world.content.items[known.book];
        let Some(spell) = &book.spell else { continue };
        let school = spell.school.map_or("", |school| school.name().trim_end_matches(" spells"));
        let skill = skill_at(world, spell);
        let failure = 100 - casting_chance(world, known.book, spell);
        let retention = retention(known.forgotten_at.saturating_sub(world.turn), skill);
        let row = format!("{:20}  {:2}   {school:12} {failure:3}% {retention:>9}", book.short_name, spell.level);
        offer.entry(Some(letter(place)), row, place);
    }
    offer
}

pub(super) fn skill_at(world: &World, spell: &SpellStats) -> SkillLevel {
    match spell.school.map_or(SkillLevel::Unskilled, |school| world.skill_level(school)) {
        own if !world.channels_spells() => own,
        SkillLevel::Restricted | SkillLevel::Unskilled => SkillLevel::Basic,
        SkillLevel::Basic => SkillLevel::Skilled,
        own => own.max(SkillLevel::Expert),
    }
}

/// The more skilled can tell more exactly.
fn retention(turns_left: Turn, skill: SkillLevel) -> String {
    let step = match skill {
        SkillLevel::Restricted | SkillLevel::Unskilled => 25,
        SkillLevel::Basic => 10,
        SkillLevel::Skilled => 5,
        SkillLevel::Expert | SkillLevel::Master | SkillLevel::GrandMaster => 2,
    };
    match turns_left {
        0 => "(gone)".to_owned(),
        SPELL_MEMORY.. => "100%".to_owned(),
        _ => {
            let most = turns_left.div_ceil(SPELL_MEMORY / 100).next_multiple_of(step);
            format!("{}%-{most}%", most - step + 1)
        }
    }
}

/// In percent.
pub(super) fn casting_chance(world: &World, book: ItemKind, spell: &SpellStats) -> i32 {
    let (casting, skill) = (&world.role().casting, skill_at(world, spell));
    let (level, training) = (i32::from(spell.level).max(1), (skill as i32 - 1).max(0));
    let difficulty = 4 * (level - 1) - (6 * training + world.hero_level() / 3 + 1);
    let ease = if difficulty > 0 { -(900 * difficulty + 2000).isqrt() } else { (15 * -difficulty / level).min(20) };
    let mut chance = (11 * world.attribute(casting.attribute) / 2 + ease).clamp(0, 120);
    let small_shield = world.content.items[ItemKind::SMALL_SHIELD].weight;
    if world.equipped(HERO, Slot::Shield).is_some_and(|shield| world.def(shield).weight > small_shield) {
        chance /= if book == casting.special { 2 } else { 4 };
    }
    let knack = if book == casting.special { casting.special_bonus } else { 0 };
    let first_aid = if spell.emergency { casting.healing } else { 0 };
    let help = if world.channels_spells() { CHANNEL_EASES } else { 0 };
    let penalty =
        (i32::from(casting.base + knack + first_aid) + armor_penalty(world, casting) - help).min(WORST_PENALTY);
    (chance * (WORST_PENALTY - penalty) / 15 - penalty).clamp(0, 100)
}

fn armor_penalty(world: &World, casting: &Casting) -> i32 {
    let is_metal = |slot| {
        let piece = world.equipped(HERO, slot).filter(|&piece| world[piece].kind != ItemKind::HELM_OF_BRILLIANCE);
        piece.is_some_and(|piece| world.material(piece).is_metallic())
    };
    let for_suit = match (is_metal(Slot::Suit), world.wears(HERO, ItemKind::ROBE)) {
        (true, true) => casting.metal_armor / 2,
        (true, false) => casting.metal_armor,
        (false, true) => -casting.metal_armor,
        (false, false) => 0,
    };
    let for_shield = world.equipped(HERO, Slot::Shield).map_or(0, |_| casting.shield);
    let for_pieces: i32 = METAL_PIECES.into_iter().filter(|&(slot, _)| is_metal(slot)).map(|(_, cost)| cost).sum();
    i32::from(for_suit + for_shield) + for_pieces
}
