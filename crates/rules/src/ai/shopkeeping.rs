//! Where a shopkeeper stands: clear of the door for a welcome customer, in it for any other, or at a thief's heels.

use super::{Progress, roaming, senses, steps};
use crate::prelude::*;

/// The squared distance from the door at which a customer cannot make a dash for it.
const SAFELY_INSIDE: i32 = 9;
const TURNS_BETWEEN_REMINDERS: u8 = 5;
const LOSES_PATIENCE: Chance = Chance::one_in(9);

#[derive(Clone, Copy)]
enum Errand {
    Stay,
    MakeFor(Pos),
    /// Anywhere off the square inside the door.
    StepAside,
}

pub(super) fn mind_shop(game: &mut Game, keeper: Actor) -> Progress {
    let (pos, hero, is_angry) = (game[keeper].pos, game.hero_pos(), game[keeper].is_hostile());
    if !is_angry && game.is_pursuing(keeper) {
        return follow_debtor(game, keeper);
    }
    let Some(shop) = game.shop_kept_by(keeper).filter(|_| !game.is_pursuing(keeper)) else {
        return roaming::roam(game, keeper);
    };
    let (post, is_in) = (game.shop(shop).post, game.shop(shop).premises.contains(pos));
    if is_in {
        game.repair_shop(shop, keeper);
    }
    let (errand, shuns_hero) = match is_angry {
        true if pos.is_beside(hero) => {
            senses::see_through_image(game, keeper);
            (Errand::Stay, false)
        }
        true if game.in_line_of_sight(pos) && game.has_eyes_on_hero(keeper) => (Errand::MakeFor(hero), false),
        true => (Errand::MakeFor(post), false),
        false => choose_errand(game, keeper, shop),
    };
    go(game, keeper, errand, shuns_hero, is_in.then_some(shop))
}

fn follow_debtor(game: &mut Game, keeper: Actor) -> Progress {
    let (hero, is_due) = (game.hero_pos(), game[keeper].mind.recharging == 0);
    if !game[keeper].pos.is_beside(hero) {
        return go(game, keeper, Errand::MakeFor(hero), false, None);
    }
    if is_due {
        game[keeper].mind.recharging = TURNS_BETWEEN_REMINDERS;
        game.dun(keeper);
        if game.rng.happens(LOSES_PATIENCE) {
            game.say(format!("{} doesn't like customers who don't pay.", game.keeper_name(keeper)));
            game.set_attitude(keeper, Attitude::Hostile);
        }
    }
    Progress::Busy
}

/// The second part is whether to keep out of line with the hero.
fn choose_errand(game: &Game, keeper: Actor, shop: ShopId) -> (Errand, bool) {
    let (pos, hero, Business { door, post, .. }) = (game[keeper].pos, game.hero_pos(), game.shop(shop));
    let is_on_door = hero == *door;
    if game.has(HERO, Property::Invisible) || game.steed().is_some() || is_on_door && game.brings_a_pick() {
        return (Errand::MakeFor(*post), false);
    }
    let is_visiting = game.is_visiting(shop);
    let is_digging_out = matches!(game.hero.activity, Some(Activity::Chore(Chore::Digging(dig))) if dig.is_downward);
    if is_visiting && is_digging_out {
        return (Errand::MakeFor(hero), false);
    }
    let makes_way = is_on_door || is_visiting && hero.distance_squared(*post) >= SAFELY_INSIDE;
    let is_wary = !makes_way && (game.robbed_of(keeper) > 0 || is_visiting && game.owes(shop));
    let errand = match pos.distance(*post) {
        _ if is_wary => Errand::MakeFor(*post),
        0..=1 if !pos.in_line_with(hero) => Errand::Stay,
        0 => Errand::StepAside,
        _ => Errand::MakeFor(*post),
    };
    (errand, makes_way)
}

fn go(game: &mut Game, keeper: Actor, errand: Errand, shuns_hero: bool, within: Option<ShopId>) -> Progress {
    let (from, hero) = (game[keeper].pos, game.hero_pos());
    let goal = match errand {
        Errand::Stay => return Progress::Stayed,
        Errand::MakeFor(goal) if goal == from => return Progress::Stayed,
        Errand::MakeFor(goal) if !game.has(keeper, Property::Confused) => Some(goal),
        Errand::MakeFor(_) | Errand::StepAside => None,
    };
    let mut choices = steps::open_steps(game, keeper);
    choices.retain(|pos| {
        game.occupant(pos).is_none()
            && !game.trap_at(pos).is_some_and(|trap| game.is_harmful(trap.kind, keeper))
            && within.is_none_or(|shop| game.shop(shop).floor.contains(pos))
    });
    // A keeper who cannot get out of line with a customer in the doorway still gets out of the way.
    let is_clear = |pos: Pos| !pos.in_line_with(hero);
    if shuns_hero && (goal.is_some() || choices.iter().copied().any(is_clear)) {
        choices.retain(is_clear);
    }
    let step = match goal {
        Some(goal) => {
            let nearer = choices.iter().copied().filter(|pos| pos.distance_squared(goal) < from.distance_squared(goal));
            nearer.min_by_key(|pos| pos.distance_squared(goal))
        }
        None => game.rng.pick(&choices),
    };
    step.map_or(Progress::Stayed, |pos| {
        steps::step(game, keeper, pos);
        Progress::Moved
    })
}
