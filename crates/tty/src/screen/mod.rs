//! The letters and colours on the terminal, redrawn only where something has changed.

mod overlay;
mod sheet;
mod status;
mod status_lines;
mod symbols;

use luckstone_content::{Color, LevelTrait};
use luckstone_world::{Glyph, Pos, Rect, Region, World};

pub use sheet::REVERSE;
pub use status::{Status, StatusWatch};
pub(crate) use status_lines::{Field, status_fields};
pub(crate) use symbols::FIRST_INNARDS;
pub use symbols::{FEATURES, Symbol, feature_number, symbol_here, symbol_of};

use crate::options::Preferences;
use crate::prompt::Asking;
use crate::state::Tty;
use overlay::Drawn;
use sheet::{Line, Sheet};

pub const COLUMNS: usize = 80;
pub const ROWS: usize = 24;
pub(crate) const UPPER_STATUS: usize = ROWS - 2;
const LOWER_STATUS: usize = ROWS - 1;

#[derive(Clone, Debug)]
pub struct Screen {
    /// The map and the status lines.
    backdrop: Sheet,
    /// The backdrop with whatever lies over it.
    shown: Sheet,
    overlay: Drawn,
    /// The revisions of the top line and of the windows that are drawn.
    revisions: Option<(u64, u64)>,
    /// What the backdrop was drawn from.
    drawn_from: Option<(Preferences, Status)>,
    cursor: (usize, usize),
    /// A bit for each row.
    changed: u32,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            backdrop: [Line::BLANK; ROWS],
            shown: [Line::BLANK; ROWS],
            overlay: Drawn::default(),
            revisions: None,
            drawn_from: None,
            cursor: (0, 0),
            changed: first_rows(ROWS),
        }
    }
}

impl Screen {
    /// The whole screen, drawn from nothing.
    pub fn of(tty: &Tty, world: Option<&World>) -> Self {
        let mut screen = Self::default();
        let status = world.map(|world| StatusWatch::default().read(world));
        screen.update(tty, world.zip(status.as_ref()), None);
        screen
    }

    /// Catches up with the game; `redrawn` is what the world has redrawn since the last update.
    pub fn update(&mut self, tty: &Tty, game: Option<(&World, &Status)>, redrawn: Option<&Region>) {
        let world = game.map(|(world, _)| world);
        let mut stale = game.map_or(0, |(world, status)| self.update_backdrop(world, status, tty.preferences, redrawn));
        let revisions = Some((tty.message_revision(), tty.revision));
        let redraws_overlay = self.revisions != revisions || stale & first_rows(self.overlay.rows) != 0;
        if redraws_overlay {
            stale |= first_rows(self.overlay.rows);
        }
        for row in rows_in(stale) {
            self.shown[row] = self.backdrop[row];
        }
        if redraws_overlay {
            self.revisions = revisions;
            self.overlay = draw_overlay(&mut self.shown, tty, world);
            stale |= first_rows(self.overlay.rows);
        }
        self.changed |= stale;
        let square = if let Asking::Square { cursor } = tty.asking { Some(cursor) } else { world.map(World::hero_pos) };
        self.cursor = self.overlay.cursor.or(square.map(cell_of)).unwrap_or_default();
    }

    #[inline]
    pub fn letters(&self, row: usize) -> &[u8; COLUMNS] {
        &self.shown[row].letters
    }

    /// From 0 to 15, plus `REVERSE` for reverse video.
    #[inline]
    pub fn colors(&self, row: usize) -> &[u8; COLUMNS] {
        &self.shown[row].colors
    }

    /// A row without its trailing blanks.
    pub fn text(&self, row: usize) -> String {
        String::from_utf8_lossy(self.letters(row)).trim_end().to_owned()
    }

    /// The row and the column.
    #[inline]
    pub fn cursor(&self) -> (usize, usize) {
        self.cursor
    }

    /// The rows that may have changed since the last call.
    #[inline]
    pub fn take_changed_rows(&mut self) -> impl Iterator<Item = usize> + use<> {
        rows_in(std::mem::take(&mut self.changed))
    }

    /// Returns the rows that it drew in.
    fn update_backdrop(
        &mut self,
        world: &World,
        status: &Status,
        wanted: Preferences,
        redrawn: Option<&Region>,
    ) -> u32 {
        let before = self.drawn_from.as_ref().filter(|(used, _)| *used == wanted).map(|(_, status)| status);
        let redraws_lower = before != Some(status);
        let redraws_upper = redraws_lower && !before.is_some_and(|before| status_lines::same_upper(before, status));
        let mut rows = match (before, redrawn) {
            // Nothing has been drawn yet, and most of a new map is blank.
            _ if self.drawn_from.is_none() => self.draw_squares(world, &world.squares_on_show(), wanted),
            (None, _) => self.draw_squares(world, &Rect::MAP.into(), wanted),
            (_, Some(redrawn)) => self.draw_squares(world, redrawn, wanted),
            (_, None) => 0,
        };
        if redraws_upper {
            status_lines::write_upper(&mut self.backdrop[UPPER_STATUS], world, status, &wanted, |_, _| ());
            rows |= 1 << UPPER_STATUS;
        }
        if redraws_lower {
            status_lines::write_lower(&mut self.backdrop[LOWER_STATUS], status, &wanted, |_, _| ());
            rows |= 1 << LOWER_STATUS;
            self.drawn_from = Some((wanted, *status));
        }
        rows
    }

    fn draw_squares(&mut self, world: &World, squares: &Region, preferences: Preferences) -> u32 {
        let mut rows = 0;
        let has_color = preferences.color && !world.is_here(LevelTrait::Rogue);
        for pos in squares.iter() {
            let (glyph, (row, column)) = (world.shown(pos), cell_of(pos));
            let symbol = symbol_here(world, glyph);
            let symbol = if has_color { symbol } else { Symbol { color: Color::Gray, ..symbol } };
            let stands_out = preferences.highlight_pets && matches!(glyph, Glyph::Pet(_));
            self.backdrop[row].letters[column] = symbol.letter;
            self.backdrop[row].colors[column] = symbol.visible_color() + if stands_out { REVERSE } else { 0 };
            rows |= 1 << row;
        }
        rows
    }
}

/// What lies over the map, by itself.
pub(crate) struct Overlay {
    sheet: Sheet,
    pub(crate) cursor: Option<(usize, usize)>,
}

impl Overlay {
    const CLEAR: u8 = 0;

    pub(crate) fn of(tty: &Tty, world: Option<&World>) -> Self {
        let mut sheet = [Line { letters: [Self::CLEAR; COLUMNS], ..Line::BLANK }; ROWS];
        let cursor = draw_overlay(&mut sheet, tty, world).cursor;
        Self { sheet, cursor }
    }

    /// The columns of a row that it covers, with their letters.
    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = (usize, u8)> {
        self.sheet[row].letters.into_iter().enumerate().filter(|&(_, letter)| letter != Self::CLEAR)
    }
}

fn draw_overlay(sheet: &mut Sheet, tty: &Tty, world: Option<&World>) -> Drawn {
    let card =
        tty.card.as_ref().zip(world).filter(|_| tty.window.is_none() && !matches!(tty.asking, Asking::Square { .. }));
    let card = card.map(|(card, world)| overlay::draw_card(sheet, card, world)).unwrap_or_default();
    let notice = tty.notice.as_ref().map(|lines| overlay::draw_notice(sheet, lines)).unwrap_or_default();
    let window = tty.window.as_ref().map(|window| overlay::draw_window(sheet, window, world)).unwrap_or_default();
    let top_line = overlay::draw_top_line(sheet, &tty.top_line, world);
    Drawn {
        rows: card.rows.max(notice.rows).max(window.rows).max(top_line.rows),
        cursor: top_line.cursor.or(window.cursor).or(notice.cursor),
    }
}

/// The map begins on the second row, and has no column 0.
#[inline]
pub(crate) fn cell_of(pos: Pos) -> (usize, usize) {
    (pos.y as usize + 1, (pos.x as usize).saturating_sub(1))
}

fn first_rows(count: usize) -> u32 {
    (1 << count) - 1
}

#[inline]
fn rows_in(mut rows: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let row = (rows != 0).then(|| rows.trailing_zeros() as usize);
        rows &= rows.wrapping_sub(1);
        row
    })
}
