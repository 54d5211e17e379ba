//! Reading scrolls, books and whatever else has words on it.

use super::studying;
use crate::prelude::*;

pub(super) fn read(game: &mut Game) -> Outcome {
    game.require_bearable_load()?;
    let judge = |world: &World, item| match world.def(item) {
        def if def.script.is_some() || def.spell.is_some() => Suits::Well,
        def if def.legend.is_some() => Suits::Quietly,
        _ if world[item].kind == ItemKind::CAN_OF_GREASE => Suits::Quietly,
        _ => Suits::Not,
    };
    let item = ItemPrompt::new("read", &judge).with_gold().ask(game)?.item;
    let def = game.def(item);
    if let Some(legend) = def.legend {
        return read_legend(game, item, legend);
    }
    if game[item].kind == ItemKind::CAN_OF_GREASE {
        return game.refuse(format!("This {} has no label.", game.short_name(item)));
    }
    let Some(script) = def.script else { return studying::open(game, item) };
    if game.is_blind(HERO) && !game[item].known.contains(Known::Appearance) {
        return game.refuse("Being blind, you cannot read the formula on the scroll.");
    }
    game.read_scroll(item, script);
    Ok(Time::Spent)
}

fn read_legend(game: &mut Game, item: ItemId, legend: Legend) -> Outcome {
    let prose = &game.content.prose;
    let is_covered = game[item].slot() == Some(Slot::Shirt) && game.equipped(HERO, Slot::Suit).is_some();
    let (lead, words) = match legend {
        Legend::Fortune => return break_cookie(game, item),
        Legend::Card => (game.seen_or("It reads:", "You feel the embossed numbers:"), card_details(game, item)),
        Legend::Coin => {
            (game.seen_or("You read:", "You feel the embossed words:"), line_for(game, item, &prose.coin_mottoes))
        }
        _ if game.is_blind(HERO) => return game.refuse("You can't feel any Braille writing."),
        Legend::Shirt if is_covered => return game.refuse("Your shirt is obscured by your armor."),
        Legend::Shirt => ("It reads:", line_for(game, item, &prose.shirt_slogans)),
        Legend::Apron => ("It reads:", line_for(game, item, &prose.apron_slogans)),
        Legend::Wrapper => ("The wrapper reads:", line_for(game, item, &prose.candy_wrappers)),
        Legend::Label => ("It reads:", format!("One {}.  Keep dry, and use sparingly.", game.def(item).name)),
    };
    game.say(lead);
    game.say(format!("\"{words}\""));
    game.hero.record.breaches[Conduct::Illiterate] += 1;
    Ok(Time::Spent)
}

fn break_cookie(game: &mut Game, cookie: ItemId) -> Outcome {
    game.say("You break up the cookie and throw away the pieces.");
    if game.is_blind(HERO) {
        game.say("What a pity that you cannot read it!");
    } else {
        let sanctity = game[cookie].sanctity;
        let fortune = game.fortune(sanctity);
        game.say("It reads:");
        game.say(fortune);
        game.hero.record.breaches[Conduct::Illiterate] += 1;
    }
    game.use_up(cookie);
    Ok(Time::Spent)
}

/// The same for an item each time that it is read.
fn line_for(world: &World, item: ItemId, choices: &Lines) -> String {
    let number = world.serial_number(item) as usize % choices.lines.len().max(1);
    choices.lines.get(number).cloned().unwrap_or_default()
}

fn card_details(world: &World, card: ItemId) -> String {
    let number = world.serial_number(card);
    let issuer = line_for(world, card, &world.content.prose.card_issuers);
    format!("{issuer}  {:04} {:04} {:04}", number % 10_000, (number >> 16) % 10_000, (number >> 32) % 10_000)
}
