//! `#chat` in a shop: prices, and what is on the keeper's mind.

use crate::effects::trade::zorkmids;
use crate::prelude::*;

/// A keeper with less gold than the first complains, and one with more than the second boasts.
const LEAN_TIMES: u32 = 50;
const GOOD_TIMES: u32 = 4000;
const PRAISES_WARES: Chance = Chance::one_in(3);
/// What costs less than this gets no high praise.
const TRIFLE: u32 = 10;

/// Asks the price of what is underfoot. Returns whether there was anything to ask about.
pub(super) fn ask_prices(game: &mut Game) -> bool {
    let here = game.hero_pos();
    let Some(keeper) = game.shop_displaying(here).and_then(|shop| game.attendant_of(shop)) else { return false };
    let wares: Vec<_> = game.pile(here).filter(|&item| game[item].kind != ItemKind::GOLD_PIECE).collect();
    if wares.is_empty() || game[keeper].is_hostile() || game[keeper].is_inert() || game.is_blind(HERO) {
        return false;
    }
    let quote = |item: ItemId, lead: &str| match (game.price_with_contents(item), game[item].quantity) {
        (0, _) => format!("{}, no charge", game.full_name(item)),
        (price, 1) => format!("{}, {lead}{}", game.full_name(item), zorkmids(price)),
        (price, quantity) => format!("{}, {lead}{} each", game.full_name(item), zorkmids(price / quantity)),
    };
    if let [only] = wares[..] {
        let quote = quote(only, "price ");
        let pitch = if game.price_with_contents(only) > 0 { sales_pitch(game, only) } else { "." };
        game.say(format!("{quote}{pitch}"));
    } else {
        let heading = ["Fine goods for sale:".to_owned(), String::new()];
        game.show_lines(heading.into_iter().chain(wares.into_iter().map(|item| quote(item, ""))).collect());
    }
    true
}

/// What ends the quoting of a price.
fn sales_pitch(game: &mut Game, item: ItemId) -> &'static str {
    if !game.rng.happens(PRAISES_WARES) {
        return if game[item].artifact.is_some() { ", one of a kind!" } else { "." };
    }
    let def = game.def(item);
    let is_arcane = match def.class {
        _ if game.knows_kind(game[item].kind) => def.is(ItemTrait::Magic),
        class => !matches!(class, ItemClass::Weapon | ItemClass::Armor | ItemClass::Tool | ItemClass::Gem),
    };
    match game.rng.below(5) {
        1 => ", a real bargain.",
        2 => ", an excellent choice.",
        3 => ", finest quality.",
        4 if game.price_with_contents(item) < TRIFLE => ".",
        4 if def.class == ItemClass::Food => ", gourmets' delight!",
        4 if is_arcane => ", painstakingly developed!",
        4 => ", superb craftsmanship!",
        _ => ".",
    }
}

pub(super) fn talk_shop(game: &mut Game, keeper: Actor) {
    if !game[keeper].is_hostile() && game.is_pursuing(keeper) {
        return game.dun(keeper);
    }
    let (name, robbed, shop) = (game.keeper_name(keeper), game.robbed_of(keeper), game.shop_kept_by(keeper));
    let (debt, credit) = shop.map_or((0, 0), |shop| (game.shop(shop).account.debt, game.shop(shop).account.credit));
    let owed = shop.map_or(0, |shop| game.owed_to(shop));
    let character = shop.and_then(|shop| game.trade_of(shop).town_keeper.as_ref()).filter(|it| it.name == name);
    let topic = if game[keeper].is_hostile() {
        let (they, sort) = (if game[keeper].gender == Gender::Female { "she" } else { "he" }, ["rude", "non-paying"]);
        format!("mentions how much {they} dislikes {} customers.", sort[usize::from(robbed > 0)])
    } else if owed > debt {
        format!("says that your bill comes to {}.", zorkmids(owed))
    } else if debt > 0 {
        format!("reminds you that you owe {} {}.", game.him_or_her(keeper), zorkmids(debt))
    } else if credit > 0 {
        format!("encourages you to use your {} of credit.", zorkmids(credit))
    } else if robbed > 0 {
        "complains about a recent robbery.".to_owned()
    } else if game.gold(keeper) < LEAN_TIMES {
        "complains that business is bad.".to_owned()
    } else if game.gold(keeper) > GOOD_TIMES {
        "says that business is good.".to_owned()
    } else if let Some(character) = character {
        format!("says: \"{}\"", game.random_line(&character.sayings))
    } else {
        "talks about the problem of shoplifters.".to_owned()
    };
    game.say(format!("{name} {topic}"));
}
