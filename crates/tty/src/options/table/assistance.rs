//! The help that a person gets, unless they decline it.

use super::Row;

pub(super) const ROWS: &[Row] = &[
    Row::switch("autoexplore", "~ explores the level", |o| &mut o.settings.assistance.autoexplore).on_for_people(),
    Row::switch("goto", "the goto command travels to any level", |o| &mut o.settings.assistance.journeys)
        .on_for_people(),
    Row::switch("safeguards", "ask before a deadly step or meal", |o| &mut o.settings.assistance.safeguards)
        .on_for_people(),
    Row::switch("item_actions", "an item chosen in the inventory offers its uses", |o| {
        &mut o.settings.assistance.item_actions
    })
    .aliases(&["item_use_menu"])
    .on_for_people(),
    Row::switch("infobox", "looking offers a monster's or an item's figures", |o| &mut o.settings.assistance.infobox)
        .on_for_people(),
    Row::switch("price_notes", "remember prices, and what they leave possible", |o| {
        &mut o.settings.assistance.price_notes
    })
    .aliases(&["price_quotes"])
    .on_for_people(),
];
