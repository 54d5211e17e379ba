//! "Do what with the chest?"

use super::packing::{put_several_in, stash_one};
use super::{lose_to_curse, observe_cat};
use crate::commands::items::selection::Selector;
use crate::commands::items::{require_hands, time_if};
use crate::effects::trade::Selling;
use crate::prelude::*;

const WHAT_TO_TAKE: Selector = Selector::new("take out", "Take out what type of objects?", "Take out what?");

/// Each returns whether it took any time.
type Step = fn(&mut Game, ItemId) -> bool;

#[derive(Clone, Copy)]
enum Plan {
    Look,
    Steps(&'static [Step]),
}

pub(crate) fn rummage(game: &mut Game, container: ItemId) -> Outcome {
    require_hands(game)?;
    game.learn(container, Known::Lock);
    if game[container].is(ItemState::Locked) {
        game.say(format!("{} is locked.", game.the_item(container)));
        return game.refuse("You must put it down to unlock.");
    }
    if game[container].is(ItemState::Trapped) {
        if game.is_carried(container) {
            game.say(format!("You open {}...", game.the_item(container)));
        }
        game.spring_chest_trap(container);
        return Ok(Time::Spent);
    }
    let mut spent = observe_cat(game, container) | lose_to_curse(game, container);
    let steps = loop {
        match ask_plan(game, container, if spent { "done" } else { "do nothing" }) {
            Ok(Plan::Look) => spent |= look_inside(game, container),
            Ok(Plan::Steps(steps)) => break steps,
            Err(Cancelled) => break &[],
        }
    };
    game.selling = Selling::Asking;
    for step in steps {
        spent |= game.exists(container) && step(game, container);
    }
    if spent {
        game.learn(container, Known::Contents);
    }
    time_if(spent)
}

fn ask_plan(game: &mut Game, container: ItemId, quit: &'static str) -> Result<Plan, Cancelled> {
    let may_take = game[container].has_contents() || !game[container].known.contains(Known::Contents);
    let may_put = game.pack(HERO).any(|item| item != container);
    let (owned, the) = (game.owned_item(container), game.the_item(container));
    let question = if may_take {
        format!("Do what with {owned}?")
    } else {
        format!("{} is empty.  Do what with it?", capitalized(&owned.text))
    };
    let both = if may_put { "both; take out, then put in" } else { "take out, then put in" };
    let reversed = if may_take { "both reversed; put in, then take out" } else { "put in, then take out" };
    // Whether it is offered, its usual key, its key in order, its label and what it does.
    let plans = [
        (true, ':', ':', format!("Look inside {the}"), Plan::Look),
        (may_take, 'o', 'a', "take something out".to_owned(), Plan::Steps(&[take_several_out])),
        (may_put, 'i', 'b', "put something in".to_owned(), Plan::Steps(&[put_several_in])),
        (may_take, 'b', 'c', both.to_owned(), Plan::Steps(&[take_several_out, put_several_in])),
        (may_put, 'r', 'd', reversed.to_owned(), Plan::Steps(&[put_several_in, take_several_out])),
        (may_put, 's', 'e', format!("stash one item into {the}"), Plan::Steps(&[stash_one])),
    ];
    if matches!(game.settings.menu_style, MenuStyle::Traditional | MenuStyle::Combination) {
        let keys: String = plans.iter().filter(|plan| plan.0).map(|plan| plan.1).chain(['q', '?']).collect();
        let typed = game.choose(&question, &keys, Some('q'))?;
        if typed != '?' {
            return plans.iter().find(|plan| plan.1 == typed).map(|plan| plan.4).ok_or(Cancelled);
        }
    }
    let mut offer = Offer::titled(question);
    for (_, usual, in_order, label, plan) in plans.into_iter().filter(|plan| plan.0) {
        offer.entry(Some(if game.settings.loot_abc { in_order } else { usual }), label, plan);
    }
    offer.text("");
    offer.entry(Some('q'), quit, Plan::Steps(&[]));
    Ok(offer.pick_one(game)?.0)
}

/// Only the first look takes time.
fn look_inside(game: &mut Game, container: ItemId) -> bool {
    let is_news = !game[container].known.contains(Known::Contents);
    if game[container].has_contents() {
        game.contents(container).collect::<Vec<_>>().into_iter().for_each(|item| game.behold(item));
        game.show_lines(game.list_of_contents(container));
    } else {
        game.say(format!("{} is empty.", game.the_item(container)));
    }
    game.learn(container, Known::Contents);
    is_news
}

fn take_several_out(game: &mut Game, container: ItemId) -> bool {
    if !game[container].has_contents() {
        return look_inside(game, container);
    }
    let contents = game.contents(container).collect();
    let selection = WHAT_TO_TAKE.ask(game, contents).unwrap_or_default();
    game.learn(container, Known::Contents);
    _ = selection.iter().try_for_each(|&(item, count)| game.pick_up(item, count));
    !selection.is_empty()
}
