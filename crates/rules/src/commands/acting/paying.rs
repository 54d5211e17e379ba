//! `p`: settling debts, the bill, and a keeper's grievances.

use crate::effects::trade::zorkmids;
use crate::prelude::*;

const PEACE_OFFERING: u32 = 1000;
const OFFERING_IS_SPURNED: Chance = Chance::one_in(3);

/// A line of the bill.
#[derive(Clone, Copy)]
enum Entry {
    /// By its place in the account, 1 being the last.
    UsedUp(usize),
    Kept(ItemId),
}

pub(super) fn pay(game: &mut Game) -> Outcome {
    let keeper = choose_keeper(game)?;
    let shop = game.shop_kept_by(keeper).filter(|&shop| game.owes(shop));
    if shop.is_some() || game.robbed_of(keeper) > 0 {
        game.rouse_keeper(keeper);
    }
    if game[keeper].is_inert() {
        let state = if game.rng.one_in(2) { "seems to be napping" } else { "doesn't respond" };
        return game.refuse(format!("{} {state}.", game.keeper_name(keeper)));
    }
    match shop {
        Some(shop) => return settle(game, shop, keeper),
        None if game.robbed_of(keeper) > 0 && !game[keeper].is_hostile() && game.is_pursuing(keeper) => {
            repay(game, keeper)
        }
        None if game.robbed_of(keeper) > 0 => compensate(game, keeper),
        None if game[keeper].is_hostile() => placate(game, keeper),
        None => {
            game.say(format!("You do not owe {} anything.", game.keeper_name(keeper)));
            if game.gold(HERO) == 0 && game.shop_kept_by(keeper).is_some_and(|shop| game.is_visiting(shop)) {
                fall_short(game, keeper);
            }
        }
    }
    Ok(Time::Spent)
}

fn choose_keeper(game: &mut Game) -> Result<Actor, Cancelled> {
    let here = game.hero_pos();
    let keepers: Vec<_> = game.monsters().filter(|&monster| game[monster].keeper.is_some()).collect();
    let resident = game.level.vigil.visit.and_then(|visit| game.attendant_of(visit.shop));
    let beside: Vec<_> = keepers.iter().copied().filter(|&keeper| game[keeper].pos.is_beside(here)).collect();
    let seen: Vec<_> = keepers.iter().copied().filter(|&keeper| game.can_spot(keeper)).collect();
    if let Some(&angry) = beside.iter().find(|&&keeper| game[keeper].is_hostile()) {
        return Ok(angry);
    }
    let (keeper, too_far) = match seen[..] {
        [] if game.is_blind(HERO) && (!keepers.is_empty() || !game.has(HERO, Property::Telepathy)) => {
            return game.refuse("You can't see...");
        }
        [] => return game.refuse("There appears to be no shopkeeper here to receive your payment."),
        [only] => (only, "not near enough"),
        _ => {
            let pos = game.ask_position("Pay whom?", "the creature you want to pay", here)?;
            match game.occupant(pos) {
                Some(HERO) => return game.refuse("You are generous to yourself."),
                Some(keeper) if seen.contains(&keeper) => (keeper, "too far"),
                Some(other) if game.can_spot(other) => {
                    return game.refuse(format!("{} is not interested in your payment.", game.the(other)));
                }
                _ if !game.sees(pos) => {
                    return game.refuse(format!("You can't {} anyone there.", game.seen_or("see", "sense")));
                }
                _ => return game.refuse("There is no one there to receive your payment."),
            }
        }
    };
    if !beside.contains(&keeper) && Some(keeper) != resident {
        return game.refuse(format!("{} is {too_far} to receive your payment.", game.keeper_name(keeper)));
    }
    Ok(keeper)
}

/// " seem to", if the hero has gold that the keeper cannot see.
fn seem_to(world: &World) -> &'static str {
    if world.stashed_gold() > 0 { " seem to" } else { "" }
}

fn fall_short(game: &mut Game, keeper: Actor) {
    game.say(match game.gold(HERO) {
        0 => format!("Moreover, you{} have no money.", seem_to(game)),
        _ => format!("Besides, you don't have enough to interest {}.", game.him_or_her(keeper)),
    });
}

/// The keeper has come after the hero, but politely.
fn repay(game: &mut Game, keeper: Actor) {
    let (robbed, gold, name) = (game.robbed_of(keeper), game.gold(HERO), game.keeper_name(keeper));
    let they = if game[keeper].gender == Gender::Female { "she" } else { "he" };
    let has_stash = game.stashed_gold() > 0;
    game.say(match gold {
        0 => format!("You{} have no money.", seem_to(game)),
        _ if gold > robbed => format!("You give {name} the {} {they} asked for.", counted(robbed, "gold piece")),
        _ => format!("You give {name} all your{} gold.", if has_stash { " openly kept" } else { "" }),
    });
    game.pay_keeper(keeper, gold.min(robbed));
    if has_stash && gold <= robbed {
        game.say(if gold == 0 { "But you have some gold stashed away." } else { "But you have hidden gold!" });
    }
    if gold == 0 {
        return;
    }
    if gold < robbed / 2 || gold < robbed && has_stash {
        game.say(format!("Unfortunately, {they} doesn't look satisfied."));
    } else {
        game.appease_keeper(keeper);
    }
}

/// Half of what was stolen will do, if it is all that the hero has.
fn compensate(game: &mut Game, keeper: Actor) {
    let (robbed, gold, their) = (game.robbed_of(keeper), game.gold(HERO), game.their(keeper));
    game.say(format!("{} is after blood, not money!", game.keeper_name(keeper)));
    if gold == 0 || gold < robbed / 2 || gold < robbed && game.stashed_gold() > 0 {
        return fall_short(game, keeper);
    }
    game.say(format!("But since {their} shop has been robbed recently,"));
    let partly = if gold < robbed { "partially " } else { "" };
    game.say_as_is(&format!("you {partly}compensate {} for {their} losses.", game.keeper_name(keeper)));
    game.pay_keeper(keeper, gold.min(robbed));
    game.appease_keeper(keeper);
}

fn placate(game: &mut Game, keeper: Actor) {
    let name = game.keeper_name(keeper);
    game.say(format!("{name} is after your hide, not your money!"));
    if game.gold(HERO) < PEACE_OFFERING {
        return fall_short(game, keeper);
    }
    let them = game.him_or_her(keeper);
    game.say(format!("You try to appease the angry {name} by giving {them} {PEACE_OFFERING} gold pieces."));
    game.pay_keeper(keeper, PEACE_OFFERING);
    if game.rng.happens(OFFERING_IS_SPURNED) {
        game.say(format!("But {name} is as angry as ever."));
    } else {
        game.appease_keeper(keeper);
    }
}

/// The debt comes first, then what has been used up, and last what the hero still has.
fn settle(game: &mut Game, shop: ShopId, keeper: Actor) -> Outcome {
    let had_debt = game.shop(shop).account.debt > 0;
    if had_debt && !pay_debt(game, shop, keeper) {
        return Ok(Time::Spent);
    }
    let mut kept: Vec<_> = game.unpaid_goods(shop).collect();
    let taken = &game.shop(shop).account.taken;
    kept.sort_by_key(|&item| (taken.iter().position(|&other| other == item).unwrap_or(usize::MAX), game[item].letter));
    // Paying for one moves the later ones up, so they are counted from the end.
    let used_up = (1..=game.shop(shop).account.used_up.len()).rev().map(Entry::UsedUp);
    let bill: Vec<_> = used_up.chain(kept.into_iter().map(Entry::Kept)).collect();
    let has_bought = !bill.is_empty() && pay_bill(game, shop, keeper, &bill)?;
    if (had_debt || has_bought) && !game[keeper].is_hostile() {
        let gesture = format!("nods appreciatively at you for shopping in {{their}} {}!", game.trade_of(shop).name);
        game.say_or_sign(keeper, format!("Thank you for shopping in {}!", game.shop_sign(shop, keeper)), gesture);
    }
    Ok(Time::Spent)
}

fn pay_debt(game: &mut Game, shop: ShopId, keeper: Actor) -> bool {
    let Account { credit, debt, loan, .. } = game.shop(shop).account;
    let reason = match loan {
        0 => "for the use of merchandise",
        _ if loan == debt => "you picked up in the store",
        _ => "for gold picked up and the use of merchandise",
    };
    game.say(format!("You owe {} {} {reason}.", game.keeper_name(keeper), zorkmids(debt)));
    if game.means_at(shop) < debt {
        game.say(format!(
            "But you don't{} have enough gold{}.",
            seem_to(game),
            if credit > 0 { " or credit" } else { "" }
        ));
        return false;
    }
    let account = &mut game.shop_mut(shop).account;
    (account.credit, account.debt, account.loan) = (credit.saturating_sub(debt), 0, 0);
    game.hand_over_gold(HERO, keeper, debt.saturating_sub(credit));
    game.say(match credit {
        0 => "You pay that debt.",
        _ if credit >= debt => "Your debt is covered by your credit.",
        _ => "That debt is partially offset by your credit.  You pay the remainder.",
    });
    true
}

fn describe(world: &World, shop: ShopId, entry: Entry) -> (String, u32) {
    match entry {
        Entry::Kept(item) => (world.unbilled_name(item, world[item].quantity), world.amount_due(item)),
        Entry::UsedUp(place) => {
            let list = &world.shop(shop).account.used_up;
            let goods = &list[list.len() - place];
            (goods.name.clone(), world.with_grudge(shop, goods.cost))
        }
    }
}

/// Returns whether the keeper has something to thank the hero for.
fn pay_bill(game: &mut Game, shop: ShopId, keeper: Actor, bill: &[Entry]) -> Result<bool, Cancelled> {
    if game.means_at(shop) == 0 {
        return game.refuse(format!("You{} have no money or credit.", seem_to(game)));
    }
    if bill.iter().all(|&entry| describe(game, shop, entry).1 > game.means_at(shop)) {
        let goods = if bill.len() > 1 { "any of the items" } else { "the item" };
        game.say(format!("You don't have enough money to buy {goods} you picked."));
        return if game.stashed_gold() > 0 {
            game.refuse("Maybe you have some gold stashed away?")
        } else {
            Err(Cancelled)
        };
    }
    let Ok(is_itemized) = (if bill.len() > 1 { game.confirm_or_quit("Itemized billing?") } else { Ok(true) }) else {
        return Ok(false);
    };
    let mut has_bought = false;
    for &entry in bill {
        if is_itemized && game.means_at(shop) == 0 {
            game.say(format!("You{} have no money or credit left.", seem_to(game)));
            break;
        }
        let (name, cost) = describe(game, shop, entry);
        if is_itemized && !game.confirm(format!("{} for {}.  Pay?", capitalized(&name), zorkmids(cost))) {
            continue;
        }
        if game.means_at(shop) >= cost {
            buy(game, shop, keeper, entry);
            has_bought = true;
            continue;
        }
        let or_credit = if game.shop(shop).account.credit > 0 { " or credit" } else { "" };
        let name = if let Entry::Kept(item) = entry { game.the_item(item).text } else { name };
        game.say(format!("You don't{} have gold{or_credit} enough to pay for {name}.", seem_to(game)));
        if !is_itemized {
            return Ok(false);
        }
    }
    Ok(has_bought)
}

fn buy(game: &mut Game, shop: ShopId, keeper: Actor, entry: Entry) {
    let (name, cost) = describe(game, shop, entry);
    let coins = counted(cost, "gold piece");
    game.pay_keeper(keeper, cost);
    match entry {
        Entry::UsedUp(place) => {
            let list = &mut game.shop_mut(shop).account.used_up;
            list.remove(list.len() - place);
            game.say(format!("You paid for {name} at a cost of {coins}."));
        }
        Entry::Kept(item) => {
            game[item].claim = Claim::None;
            game.tell_of_deal(shop, item, "bought", &format!("for {coins}"));
        }
    }
}
