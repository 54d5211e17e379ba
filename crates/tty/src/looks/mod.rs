//! How a person wants the game drawn. None of it bears on the game, though the keys of `O` depend on its lists.

mod highlights;
mod menu_colors;
mod style;
mod symbol_sets;
mod symbols;

use luckstone_world::Turn;

pub(crate) use highlights::{Highlights, Reading};
pub(crate) use menu_colors::MenuColors;
pub(crate) use style::{Effect, Palette, Style};
pub(crate) use symbol_sets::SymbolSet;
pub(crate) use symbols::{Slot, Symbols};

/// How long a change of status stays highlighted, unless the options say.
pub(crate) const USUAL_HIGHLIGHT_TURNS: Turn = 3;

#[derive(Clone, Debug)]
pub struct Looks {
    pub(crate) symbols: Symbols,
    pub(crate) rogue_symbols: Symbols,
    pub(crate) palette: Palette,
    pub(crate) dark_room: bool,
    pub(crate) highlight_piles: bool,
    pub(crate) lit_corridor: bool,
    pub(crate) show_race: bool,
    pub(crate) use_dark_gray: bool,
    pub(crate) use_inverse: bool,

    pub(crate) menu_colors: MenuColors,
    pub(crate) use_menu_colors: bool,
    pub(crate) menu_headings: Style,
    /// A menu stands beside the map, if it fits.
    pub(crate) menu_overlay: bool,
    pub(crate) standout: bool,

    pub(crate) highlights: Highlights,
    /// With 0 there are no highlights at all.
    pub(crate) highlight_turns: Turn,
    pub(crate) hit_point_bar: bool,
    pub(crate) shows_status: bool,
    /// Where the terminal has a row to spare.
    pub(crate) third_status_line: bool,

    pub(crate) inventory_panel: bool,
    pub(crate) history_panel: bool,
    pub(crate) mouse: bool,
    pub(crate) menu_on_click: bool,
    pub(crate) right_click_looks: bool,
    pub screen_reader: bool,
    pub scores_in_window: bool,
    pub offers_saved_games: bool,
    /// A wizard is told of any invariant that a command has broken.
    pub reports_faults: bool,
}

impl Default for Looks {
    fn default() -> Self {
        Self {
            symbols: Symbols::default(),
            rogue_symbols: Symbols::default(),
            palette: Palette::Standard,
            dark_room: true,
            highlight_piles: false,
            lit_corridor: false,
            show_race: false,
            use_dark_gray: true,
            use_inverse: false,
            menu_colors: MenuColors::default(),
            use_menu_colors: true,
            menu_headings: Style::PLAIN.with(Effect::Inverse),
            menu_overlay: true,
            standout: false,
            highlights: Highlights::default(),
            highlight_turns: USUAL_HIGHLIGHT_TURNS,
            hit_point_bar: false,
            shows_status: true,
            third_status_line: false,
            inventory_panel: false,
            history_panel: false,
            mouse: false,
            menu_on_click: false,
            right_click_looks: true,
            screen_reader: false,
            scores_in_window: false,
            offers_saved_games: true,
            reports_faults: false,
        }
    }
}

/// Names are matched without regard to case, spaces, hyphens or underscores.
fn squeezed(name: &str) -> String {
    name.chars().filter(|letter| !" \t-_".contains(*letter)).flat_map(char::to_lowercase).collect()
}
