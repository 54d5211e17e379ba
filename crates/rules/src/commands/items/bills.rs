//! Lists of what the hero owes.

use crate::effects::trade::zorkmids;
use crate::prelude::*;

fn line(letter: char, name: &str, cost: u32) -> String {
    format!("{letter} - {name:<45} {cost:>6} {}", if cost == 1 { "zorkmid" } else { "zorkmids" })
}

fn show_with_total(game: &mut Game, mut lines: Vec<String>, entries: Vec<(char, String, u32)>) {
    let total = entries.iter().map(|entry| entry.2).fold(0, u32::saturating_add);
    lines.extend(entries.iter().map(|(letter, name, cost)| line(*letter, name, *cost)));
    lines.extend([String::new(), line('*', "Total:", total)]);
    game.show_lines(lines);
}

/// `Iu`. What is in a bag has `>` for a letter.
pub(super) fn show_unpaid(game: &mut Game) {
    let carried = game.pack(HERO).flat_map(|item| game.with_contents(item));
    let entry = |item: ItemId| {
        let letter = game[item].letter.filter(|_| game.is_carried(item)).unwrap_or('>');
        (letter, game.unbilled_name(item, game[item].quantity), game.amount_due(item))
    };
    let entries: Vec<_> = carried.filter(|&item| game.creditor_for(item).is_some()).map(entry).collect();
    match &entries[..] {
        [(letter, name, cost)] => game.say_as_is(&line(*letter, name, *cost)),
        _ => show_with_total(game, Vec::new(), entries),
    }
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
    show_with_total(game, vec!["Unpaid articles already used up:".to_owned(), String::new()], used_up(game));
}

/// The hero's credit and debts with each shop on the level.
pub(super) fn report_accounts(game: &mut Game) {
    for shop in 0..game.level.shops.len() as ShopId {
        let Some(keeper) = game.keeper_of(shop) else { continue };
        let (credit, owed, is_here) = (game.shop(shop).account.credit, game.owed_to(shop), game.is_visiting(shop));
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
