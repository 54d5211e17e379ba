//! The options that say what keys do.

use std::sync::Arc;

use super::Row;
use crate::options::Options;

macro_rules! menu_key {
    ($name:literal, $help:literal) => {
        Row::value(
            $name,
            "a key",
            $help,
            |o, text| Arc::make_mut(&mut o.controls).set_menu_key($name, text),
            |o| o.controls.menu_key($name),
        )
    };
}

pub(super) const ROWS: &[Row] = &[
    Row::value("number_pad", "-1 to 4", "move by letters (0), digits (1) or others", set_layout, show_layout)
        .aliases(&["numpad"]),
    Row::switch("rest_on_space", "Space waits a turn", |o| &mut o.preferences.rest_on_space),
    Row::switch("altmeta", "Escape and a key is that key with Meta", |o| &mut o.preferences.escape_is_meta),
    Row::switch("cmdassist", "show the directions after a wrong one", |o| &mut o.preferences.explains_directions)
        .on_for_people(),
    Row::switch("extmenu", "# opens a menu of commands", |o| &mut o.preferences.names_by_menu),
    Row::directive(
        "BINDINGS",
        "KEY:COMMAND,...",
        "give a command a key",
        |o, text| Arc::make_mut(&mut o.controls).bind_all(text),
        |o| o.controls.show_bindings(),
    )
    .aliases(&["BIND"])
    .cleared_by(|o| Arc::make_mut(&mut o.controls).clear_bindings()),
    Row::directive(
        "AUTOCOMPLETE",
        "COMMAND,!COMMAND,...",
        "which names are completed after #",
        |o, text| Arc::make_mut(&mut o.controls).set_completions(text),
        |o| o.controls.show_completions(),
    )
    .cleared_by(|o| Arc::make_mut(&mut o.controls).completions.clear()),
    menu_key!("menu_next_page", "turn to the next page"),
    menu_key!("menu_previous_page", "turn to the previous page"),
    menu_key!("menu_first_page", "turn to the first page"),
    menu_key!("menu_last_page", "turn to the last page"),
    menu_key!("menu_select_all", "pick every entry"),
    menu_key!("menu_select_page", "pick every entry of the page"),
    menu_key!("menu_deselect_all", "unpick every entry"),
    menu_key!("menu_deselect_page", "unpick every entry of the page"),
    menu_key!("menu_invert_all", "invert every entry"),
    menu_key!("menu_invert_page", "invert every entry of the page"),
    menu_key!("menu_search", "pick the entries that hold a text"),
];

fn set_layout(options: &mut Options, text: &str) -> Result<(), String> {
    let number = match text.parse::<i8>() {
        Ok(number @ -1..=4) => number,
        _ if text.is_empty() => 1,
        _ if text == "none" => 0,
        _ => crate::options::values::truth(text).map_err(|_| format!("{text:?} is not a number from -1 to 4"))?.into(),
    };
    let preferences = &mut options.preferences;
    (preferences.number_pad, preferences.swaps_y_and_z) = (number > 0, number < 0);
    (preferences.has_phone_pad, preferences.has_pc_keys) = (number > 2, matches!(number, 2 | 4));
    Ok(())
}

fn show_layout(options: &Options) -> String {
    let is = &options.preferences;
    let number = i8::from(is.number_pad) + i8::from(is.has_pc_keys) + 2 * i8::from(is.has_phone_pad);
    (number - i8::from(is.swaps_y_and_z)).to_string()
}
