//! Choosing several items the old way: by typing the symbols of their classes, and then answering for each.

use super::selection::{Category, SANCTITIES, Selection};
use crate::prelude::*;

/// What was typed besides the kinds of thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Usual,
    /// `a`: with no further question.
    All,
    /// `m`.
    ByMenu,
}

pub(super) fn ask_symbols(game: &mut Game, verb: &str, items: &[ItemId]) -> Result<(Vec<Category>, Manner), Cancelled> {
    let classes = game.classes_in_order().map(|class| (class.symbol(), Category::Class(class)));
    let sanctities = SANCTITIES.map(|(key, sanctity, _)| (key, Category::Sanctity(sanctity)));
    let all: Vec<_> = classes.chain([('u', Category::Unpaid)]).chain(sanctities).collect();
    let present = all.iter().filter(|(_, category)| items.iter().any(|&item| category.includes(game, item)));
    let symbols: String = present.map(|&(symbol, _)| symbol).collect();
    let typed = game.ask_line(format!("What kinds of thing do you want to {verb}? [{symbols} a A m]"))?;
    let is_known = |symbol| "aAm ".contains(symbol) || all.iter().any(|&(other, _)| other == symbol);
    if let Some(stray) = typed.chars().find(|&symbol| !is_known(symbol)) {
        return game.refuse(format!("There are no {stray}'s."));
    }
    let categories = all.into_iter().filter(|&(symbol, _)| typed.contains(symbol)).map(|(_, category)| category);
    let categories: Vec<_> = categories.collect();
    let manner = match (typed.contains('m'), typed.contains('a')) {
        (true, _) => Manner::ByMenu,
        (_, true) => Manner::All,
        _ => Manner::Usual,
    };
    Ok((if categories.is_empty() { vec![Category::All] } else { categories }, manner))
}

/// `a` takes the rest as well, and `q` leaves them.
pub(super) fn ask_of_each(game: &mut Game, verb: &str, items: Vec<ItemId>) -> Selection {
    let (mut selection, mut rest) = (Vec::new(), items.into_iter());
    while let Some(item) = rest.next() {
        game.behold(item);
        let question = format!("{} {}?", capitalized(verb), game.priced_name(item));
        match game.choose(&question, "ynaq", Some('n')) {
            Ok('y') => selection.push((item, None)),
            Ok('a') => selection.extend([item].into_iter().chain(rest.by_ref()).map(|item| (item, None))),
            Ok('n') => {}
            _ => break,
        }
    }
    selection
}
