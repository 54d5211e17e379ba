//! Lists of what the hero owes.

use crate::effects::trade::zorkmids;
use crate::prelude::*;

fn line(letter: char, name: &str, cost: u32) -> String {
    format!("{letter} - {name:<45} {cost:>6} {}", if cost == 1 { "zorkmid" } else { "zorkmids" })
}

fn total_line(costs: impl Iterator<Item = u32>) -> String {
    line('*', "Total:", costs.fold(0, u32::saturating_add))
}

/// `Iu`. What is in a bag has `>` for a letter.
pub(super) fn show_unpaid(game: &mut Game) {
    let carried = game.pack(HERO).flat_map(|item| game.with_contents(item));
    let goods: Vec<_> = carried.filter(|&item| game.creditor_for(item).is_some()).collect();
    let entry = |item: ItemId| {
        let letter = game[item].letter.filter(|_| game.is_carried(item)).unwrap_or('>');
        line(letter, &game.unbilled_name(item, game[item].quantity), game.amount_due(item))
    };
    if let [only] = goods[..] {
        return game.say_as_is(&entry(only));
    }
    let mut lines = Vec::new();
    for class in game.classes_in_order().filter(|&class| goods.iter().any(|&item| game.def(item).class == class)) {
        lines.push(format!("Unpaid {}", class.heading()));
        lines.extend(goods.iter().copied().filter(|&item| game.def(item).class == class).map(entry));
    }
    lines.extend([String::new(), total_line(goods.iter().map(|&item| game.amount_due(item)))]);
    game.show_lines(lines);
}

/// The goods used up and the fees run up in the shop that the hero is in.
pub(super) fn used_up(world: &World) -> Vec<(char, String, u32)> {
    let Some(Visit { shop, .. }) = world.level.vigil.visit else { return Vec::new() };
    let account = &world.shop(shop).account;
    let goods = account.used_up.iter().map(|goods| ('x', goods.name.clone(), world.with_grudge(shop, goods.cost)));
    let fees = (account.debt > 0).then(|| ('$', "usage charges and/or other fees".to_owned(), account.debt));
    goods.chain(fees).collect()
}

/// `Ix`.
pub(super) fn show_used_up(game: &mut Game) {
    let (entries, mut lines) = (used_up(game), vec!["Unpaid articles already used up:".to_owned(), String::new()]);
    lines.extend(entries.iter().map(|(letter, name, cost)| line(*letter, name, *cost)));
    lines.extend([String::new(), total_line(entries.iter().map(|entry| entry.2))]);
    game.show_lines(lines);
}

/// The hero's credit and debts with each shop on the level.
pub(super) fn report_accounts(game: &mut Game) {
    for shop in 0..game.level.shops.len() as ShopId {
        let Some(keeper) = game.keeper_of(shop) else { continue };
        let (credit, owed, is_here) = (game.shop(shop).account.credit, game.owed_to(shop), game.is_visiting(shop));
        if is_here && credit == 0 && owed == 0 {
            game.say("You have no credit or debt in here.");
            continue;
        }
        if credit > 0 {
            game.say(format!("You have {} credit at {}.", zorkmids(credit), game.shop_sign(shop, keeper)));
        } else if is_here {
            game.say("You have no credit in here.");
        }
        if owed > 0 {
            game.say(format!("You owe {} {}.", game.keeper_name(keeper), zorkmids(owed)));
        } else if is_here {
            game.say("You don't owe any money here.");
        }
    }
}
