//! The top line, menus and pages over the map, with the styles of their lines.

use std::collections::HashMap;
use std::ops::Range;

use luckstone_rules::Row;
use luckstone_world::World;

use super::canvas::{Canvas, Cell, Target};
use super::status::has_third_row;
use crate::looks::{Effect, Looks, Style};
use crate::screen::{COLUMNS, Overlay, ROWS};
use crate::state::Tty;
use crate::top_line::MORE;
use crate::window::{Window, label_text};

/// The width of "a - ", which keeps its colour.
pub(super) const KEY_WIDTH: usize = 4;
const MAX_REMEMBERED_LINES: usize = 500;

/// The columns of a row that are covered, with their letters.
type Letters = Vec<(usize, u8)>;

/// Spares each frame the matching of every line against every `MENUCOLOR`.
#[derive(Default)]
pub(super) struct LineStyles(HashMap<String, Option<Style>>);

impl LineStyles {
    /// A row as it reads when it is not picked, and its style.
    pub(super) fn line(&mut self, row: &Row, world: Option<&World>, looks: &Looks) -> (String, Style) {
        let (text, usual) = match row {
            Row::Heading(text) => (text.to_string(), looks.menu_headings),
            Row::Text(text) => (text.to_string(), Style::PLAIN),
            Row::Entry { label, key, .. } => {
                (format!("{} - {}", key.unwrap_or(' '), label_text(label, world)), Style::PLAIN)
            }
        };
        if self.0.len() > MAX_REMEMBERED_LINES {
            self.0.clear();
        }
        let own = *self.0.entry(text.clone()).or_insert_with(|| looks.menu_colors.style_of(&text));
        (text, own.filter(|_| looks.use_menu_colors).unwrap_or(usual))
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    tty: &Tty,
    world: Option<&World>,
    focus: Option<usize>,
    styles: &mut LineStyles,
) {
    let (overlay, cursor) = placed(&Overlay::of(tty, world), tty);
    let clears_screen =
        tty.window.is_some() && (!tty.looks.menu_overlay || overlay.iter().all(|row| row.len() == COLUMNS));
    for row in (0..ROWS + usize::from(has_third_row(canvas, tty))).filter(|_| clears_screen) {
        canvas.row_mut(row)[..COLUMNS].fill(Cell::BLANK);
    }
    for (row, letters) in overlay.iter().enumerate() {
        for &(column, letter) in letters {
            canvas.row_mut(row)[column] = Cell { letter: letter.into(), style: Style::PLAIN };
        }
    }
    canvas.cursor = cursor.unwrap_or(canvas.cursor);
    if tty.looks.standout && tty.waiting.for_reader {
        let (row, end) = canvas.cursor;
        let footer = if tty.window.is_some() { written(&overlay[row]) } else { end.saturating_sub(MORE.len())..end };
        canvas.restyle(row, footer, |style| style.with(Effect::Inverse));
    }
    let Some(Window::Menu { rows, .. }) = &tty.window else { return };
    // A search is typed over the first row.
    for (number, (row, _)) in rows.iter().enumerate().skip(usize::from(!tty.waiting.for_reader)) {
        let (mut columns, (_, style)) = (written(&overlay[number]), styles.line(row, world, &tty.looks));
        if let Row::Entry { key: Some(key), .. } = row {
            canvas.targets.push((number, columns.start..COLUMNS, Target::MenuEntry(*key as u8)));
            if focus == Some(number) {
                canvas.cursor = (number, columns.start);
                canvas.restyle(number, columns.clone(), |_| style.with(Effect::Inverse));
                continue;
            }
            columns.start += KEY_WIDTH;
        }
        canvas.restyle(number, columns, |_| style);
    }
}

/// The rows and the cursor. A window that clears the screen moves to its left edge.
fn placed(overlay: &Overlay, tty: &Tty) -> (Vec<Letters>, Option<(usize, usize)>) {
    let start = |row| overlay.row(row).next().map(|(column, _)| column);
    let edge = (0..ROWS).rev().find_map(start).filter(|_| tty.window.is_some() && !tty.looks.menu_overlay);
    // A search that is typed over the first row is at the edge already.
    let shift = |row| edge.min(start(row)).unwrap_or(0);
    let letters = |row| {
        let shift = shift(row);
        overlay.row(row).map(|(column, letter)| (column - shift, letter)).collect()
    };
    ((0..ROWS).map(letters).collect(), overlay.cursor.map(|(row, column)| (row, column.saturating_sub(shift(row)))))
}

/// From the first letter of a row to the last.
fn written(row: &Letters) -> Range<usize> {
    let mut columns = row.iter().filter(|&&(_, letter)| letter != b' ').map(|&(column, _)| column);
    columns.next().map_or(0..0, |first| first..columns.next_back().unwrap_or(first) + 1)
}
