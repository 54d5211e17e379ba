//! The options that only change the drawing.

use std::sync::Arc;

use super::Row;
use crate::looks::{Looks, Palette, Style, SymbolSet, USUAL_HIGHLIGHT_TURNS};
use crate::options::Options;
use crate::options::values::{name_of, number, one_of, truth};

const MAX_HIGHLIGHT_TURNS: u32 = 1_000_000;
const PALETTES: &[(&str, Palette)] = &[
    ("standard", Palette::Standard),
    ("colorblind", Palette::ColorBlind),
    ("colourblind", Palette::ColorBlind),
    ("none", Palette::Standard),
];

pub(super) const ROWS: &[Row] = &[
    Row::value(
        "symset",
        "NAME",
        "the symbols: unicode, IBMgraphics, DECgraphics, curses or plain",
        |options, name| symbol_set(name).map(|set| looks(options).symbols.set = set),
        |options| name_of(options.looks.symbols.set, &SymbolSet::NAMES),
    ),
    Row::value(
        "roguesymset",
        "NAME",
        "the symbols of the Rogue level: RogueIBM or RogueEpyx",
        |options, name| symbol_set(name).map(|set| looks(options).rogue_symbols.set = set),
        |options| name_of(options.looks.rogue_symbols.set, &SymbolSet::NAMES),
    ),
    Row::value(
        "ibmgraphics",
        "",
        "short for symset:IBMgraphics",
        |options, text| graphics(options, SymbolSet::Ibm, text),
        |_| String::new(),
    )
    .at_start(),
    Row::value(
        "decgraphics",
        "",
        "short for symset:DECgraphics",
        |options, text| graphics(options, SymbolSet::Dec, text),
        |_| String::new(),
    )
    .at_start(),
    Row::value(
        "cursesgraphics",
        "",
        "short for symset:curses",
        |options, text| graphics(options, SymbolSet::Curses, text),
        |_| String::new(),
    )
    .at_start(),
    Row::directive(
        "SYMBOLS",
        "S_NAME:LETTER",
        "a symbol of your own",
        |options, list| looks(options).symbols.choose(list),
        |options| lines(options.looks.symbols.choices()),
    )
    .cleared_by(|options| looks(options).symbols.clear_choices()),
    Row::directive(
        "ROGUESYMBOLS",
        "S_NAME:LETTER",
        "the same, on the Rogue level",
        |options, list| looks(options).rogue_symbols.choose(list),
        |options| lines(options.looks.rogue_symbols.choices()),
    )
    .cleared_by(|options| looks(options).rogue_symbols.clear_choices()),
    Row::value(
        "boulder",
        "LETTER",
        "the symbol of a boulder",
        |options, text| looks(options).symbols.choose_boulder(text),
        |options| options.looks.symbols.boulder(),
    ),
    Row::value(
        "warnings",
        "LETTERS",
        "the symbols of the six levels of warning",
        |options, text| looks(options).symbols.choose_warnings(text),
        |options| options.looks.symbols.warnings(),
    ),
    Row::value(
        "palette",
        "standard or colorblind",
        "the shades that the colours are drawn in",
        |options, name| one_of(name, PALETTES).map(|palette| looks(options).palette = palette),
        |options| name_of(options.looks.palette, PALETTES),
    ),
    Row::switch("dark_room", "shade the floor that is out of sight", |options| &mut looks(options).dark_room),
    Row::switch("lit_corridor", "show the corridor in sight as lit", |options| &mut looks(options).lit_corridor),
    Row::switch("hilite_pile", "show piles of items in reverse", |options| &mut looks(options).highlight_piles),
    Row::switch("showrace", "draw you as your race", |options| &mut looks(options).show_race),
    Row::switch("use_darkgray", "draw black as dark grey, not blue", |options| &mut looks(options).use_dark_gray),
    Row::switch("use_inverse", "show detected monsters in reverse", |options| &mut looks(options).use_inverse),
    Row::directive(
        "MENUCOLOR",
        "\"PATTERN\"=COLOR",
        "colour the menu lines that match",
        |options, rule| looks(options).menu_colors.add(rule),
        |options| lines(options.looks.menu_colors.rules()),
    )
    .cleared_by(|options| looks(options).menu_colors = Default::default()),
    Row::switch("menucolors", "obey MENUCOLOR", |options| &mut looks(options).use_menu_colors),
    Row::value(
        "menu_headings",
        "bold, inverse, underline or none",
        "the style of the headings in menus",
        |options, text| {
            Style::parse(if text.is_empty() { "inverse" } else { text })
                .map(|style| looks(options).menu_headings = style)
        },
        |options| options.looks.menu_headings.to_string(),
    ),
    Row::switch("menu_overlay", "menus stand beside the map, and do not clear it", |options| {
        &mut looks(options).menu_overlay
    }),
    Row::switch("standout", "show --More-- in reverse", |options| &mut looks(options).standout),
    Row::value(
        "hilite_status",
        "FIELD/WHEN/COLOR",
        "colour a field of the status",
        |options, rule| looks(options).highlights.add(rule),
        |options| lines(options.looks.highlights.rules()),
    )
    .adds()
    .cleared_by(|options| looks(options).highlights = Default::default()),
    Row::value(
        "statushilites",
        "TURNS",
        "how long a change stays highlighted; 0 for no highlights",
        highlight_turns,
        |options| options.looks.highlight_turns.to_string(),
    ),
    Row::switch("hitpointbar", "show your hit points as a bar behind your name", |options| {
        &mut looks(options).hit_point_bar
    }),
    Row::value(
        "statuslines",
        "2 or 3",
        "the rows of the status; 3 needs a terminal of 25",
        |options, text| number(text, 2..=3).map(|rows| looks(options).third_status_line = rows == 3),
        |options| (2 + u8::from(options.looks.third_status_line)).to_string(),
    ),
    Row::switch("status_updates", "show the status", |options| &mut looks(options).shows_status),
    Row::switch("toptenwin", "show the scores before the screen is given back", |options| {
        &mut looks(options).scores_in_window
    }),
    Row::switch("selectsaved", "the question of your name lists the saved games", |options| {
        &mut looks(options).offers_saved_games
    })
    .at_start(),
    Row::switch("perm_invent", "keep the inventory on show, if there is room", |options| {
        &mut looks(options).inventory_panel
    })
    .on_for_people(),
    Row::switch("perm_history", "keep the latest messages on show, if there is room", |options| {
        &mut looks(options).history_panel
    })
    .on_for_people(),
    Row::switch("mouse_support", "click to move, look and pick", |options| &mut looks(options).mouse).on_for_people(),
    Row::switch("clicklook", "the right button looks at a square", |options| &mut looks(options).right_click_looks),
    Row::switch("herecmd_menu", "a click on you offers what can be done here", |options| {
        &mut looks(options).menu_on_click
    }),
    Row::switch("screen_reader", "plain lines in place of the map", |options| &mut looks(options).screen_reader)
        .at_start(),
];

fn looks(options: &mut Options) -> &mut Looks {
    Arc::make_mut(&mut options.looks)
}

fn lines(values: impl Iterator<Item = String>) -> String {
    values.collect::<Vec<_>>().join("\n")
}

fn symbol_set(name: &str) -> Result<SymbolSet, String> {
    if name.eq_ignore_ascii_case("none") { Ok(SymbolSet::Ascii) } else { one_of(name, &SymbolSet::NAMES) }
}

/// Turning one set off leaves another alone.
fn graphics(options: &mut Options, set: SymbolSet, text: &str) -> Result<(), String> {
    let is_on = text.is_empty() || text != "none" && truth(text)?;
    let Looks { symbols, rogue_symbols, .. } = looks(options);
    let rogue_set = if set == SymbolSet::Ibm { SymbolSet::RogueIbm } else { rogue_symbols.set };
    if is_on {
        (symbols.set, rogue_symbols.set) = (set, rogue_set);
    } else if symbols.set == set {
        (symbols.set, rogue_symbols.set) = Default::default();
    }
    Ok(())
}

fn highlight_turns(options: &mut Options, text: &str) -> Result<(), String> {
    looks(options).highlight_turns = match text {
        "" => USUAL_HIGHLIGHT_TURNS,
        "none" => 0,
        _ => number(text, 0..=MAX_HIGHLIGHT_TURNS)?,
    };
    Ok(())
}
