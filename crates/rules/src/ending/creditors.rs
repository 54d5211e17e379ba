//! What shopkeepers and a vault's guard take from a hero whose game is over.

use crate::effects::trade::zorkmids;
use crate::prelude::*;

/// Returns the square in a shop where the hero's possessions end up, if a keeper takes them all.
pub(super) fn settle_estate(game: &mut Game, fate: Fate) -> Option<Pos> {
    if !fate.is_death() && fate != Fate::Quit {
        return None;
    }
    forfeit_to_vault(game);
    let resident = game.level.vigil.visit.and_then(|visit| game.attendant_of(visit.shop));
    let mut keepers: Vec<_> = game.monsters().filter(|&it| game[it].keeper.is_some()).collect();
    // Only the one with the best claim takes anything.
    keepers.sort_by_key(|&it| (Some(it) != resident, loss_of(game, it) == 0, !game[it].is_hostile()));
    let mut depot = None;
    for (place, keeper) in keepers.into_iter().enumerate() {
        let shop = game.shop_kept_by(keeper);
        if place > 0 && fate.is_death() && game.sees(game[keeper].pos) {
            mourn(game, keeper);
        } else if place == 0 && game.pack(HERO).next().is_some() && claim(game, keeper, Some(keeper) == resident, fate)
        {
            depot = shop.map(|shop| depot_in(game, shop));
        }
        // The next to come by has done this keeper no wrong.
        shop.into_iter().for_each(|shop| game.close_account(shop));
        game.change_keeper(keeper, |books| books.is_pursuing = false);
        game[keeper].attitude = Attitude::Peaceful;
    }
    depot
}

fn loss_of(game: &Game, keeper: Actor) -> u32 {
    game.shop_kept_by(keeper).map_or(0, |shop| game.owed_to(shop)).max(game.robbed_of(keeper))
}

fn mourn(game: &mut Game, keeper: Actor) {
    let wakes = if game[keeper].is_inert() { "wakes up, " } else { "" };
    let shakes = if game.rng.one_in(2) { format!(", shakes {} head,", game.their(keeper)) } else { String::new() };
    let is_at_home = game.shop_kept_by(keeper).is_some_and(|shop| game.attendant_of(shop).is_some());
    let parting = if is_at_home { "sighs" } else { "disappears" };
    let sentence = format!("{} {wakes}looks at your corpse{shakes} and {parting}.", game.keeper_name(keeper));
    tell(game, sentence);
}

/// Returns whether the keeper took everything.
fn claim(game: &mut Game, keeper: Actor, is_host: bool, fate: Fate) -> bool {
    let (name, gold) = (game.keeper_name(keeper), game.gold(HERO));
    let loss = loss_of(game, keeper);
    if loss == 0 && !game[keeper].is_hostile() && !game.is_pursuing(keeper) {
        // A hero who gets up again keeps them.
        let inherits = is_host && super::bones::risen_form(game, fate).is_none();
        if inherits {
            tell(game, format!("{name} gratefully inherits all your possessions."));
        }
        return inherits;
    }
    let wakes = if game[keeper].is_inert() { "wakes up and " } else { "" };
    let comes = if game[keeper].pos.distance(game.hero_pos()) > 1 { "comes and " } else { "" };
    let takes_all = is_host || loss == 0 || loss > gold;
    let taken = if takes_all { gold } else { loss };
    let what = match takes_all {
        true => "all your possessions".to_owned(),
        false => format!("the {} you owed {}", zorkmids(loss), game.him_or_her(keeper)),
    };
    tell(game, format!("{name} {wakes}{comes}takes {what}."));
    game.hand_over_gold(HERO, keeper, taken);
    game.change_keeper(keeper, |books| books.robbed = books.robbed.saturating_sub(taken));
    takes_all
}

fn depot_in(world: &World, shop: ShopId) -> Pos {
    let (shop, here) = (world.shop(shop), world.hero_pos());
    shop.floor
        .iter()
        .filter(|&pos| shop.displays(pos))
        .min_by_key(|pos| pos.distance_squared(here))
        .unwrap_or(shop.post)
}

fn forfeit_to_vault(game: &mut Game) {
    let (Some(guard), Some(gold)) = (game.vault_guard(), game.find_held(Holder::Pack(HERO), ItemKind::GOLD_PIECE))
    else {
        return;
    };
    let Some(floor) = game.level.vigil.escort.as_ref().map(|escort| game.level.rooms[escort.vault].floor) else {
        return;
    };
    let sentence = match game.level.vigil.turns_in_vault {
        Some(_) => format!("Your {} goes into the Magic Memory Vault.", zorkmids(game[gold].quantity)),
        None => format!("{} remits your gold to the vault.", capitalized(&game.the(guard).text)),
    };
    tell(game, sentence);
    game.place(gold, Pos::new(floor.left, floor.top));
}

/// Unlike `say`, this works after the end.
fn tell(game: &mut Game, sentence: String) {
    game.player.message(game.world, &sentence);
}
