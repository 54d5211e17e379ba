//! A grid of styled letters, and the escape sequences that put it on a terminal.

use std::fmt::Write;
use std::ops::Range;

use luckstone_content::Color;

use crate::looks::{Palette, Style};
use crate::screen::{COLUMNS, ROWS};

/// Of a larger terminal, only this much is used.
const LARGEST: Size = Size { columns: 250, rows: 100 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub(crate) fn holds_the_game(self) -> bool {
        self.columns >= COLUMNS && self.rows >= ROWS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) letter: char,
    pub(super) style: Style,
}

impl Cell {
    pub(super) const BLANK: Cell = Cell { letter: ' ', style: Style::PLAIN };
}

/// A line that can be clicked.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    MenuEntry(u8),
    Carried(u8),
}

#[derive(Default)]
pub(crate) struct Canvas {
    pub(crate) size: Size,
    cells: Vec<Cell>,
    /// The row and the column.
    pub(super) cursor: (usize, usize),
    pub(super) targets: Vec<(usize, Range<usize>, Target)>,
}

impl Canvas {
    pub(super) fn new(size: Size) -> Self {
        let size = Size { columns: size.columns.min(LARGEST.columns), rows: size.rows.min(LARGEST.rows) };
        Self { size, cells: vec![Cell::BLANK; size.columns * size.rows], ..Self::default() }
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [Cell] {
        &mut self.cells[row * self.size.columns..][..self.size.columns]
    }

    /// Writes what fits between those columns, as plain ASCII whatever it holds, and returns the column after it.
    pub(super) fn write(&mut self, row: usize, columns: Range<usize>, text: &str, style: Style) -> usize {
        let cells = self.row_mut(row).iter_mut().take(columns.end).skip(columns.start);
        let written = cells.zip(text.chars()).map(|(cell, letter)| *cell = Cell { letter: printable(letter), style });
        columns.start + written.count()
    }

    pub(super) fn restyle(&mut self, row: usize, columns: Range<usize>, change: impl Fn(Style) -> Style) {
        let cells = self.row_mut(row).iter_mut().take(columns.end).skip(columns.start);
        cells.for_each(|cell| cell.style = change(cell.style));
    }

    pub(super) fn recolor(&mut self, change: impl Fn(Color) -> Option<Color>) {
        for cell in &mut self.cells {
            let shows_color = cell.letter != ' ' || !cell.style.effects.is_empty();
            cell.style.color = cell.style.color.filter(|_| shows_color).and_then(&change);
        }
    }

    pub(crate) fn target_at(&self, row: usize, column: usize) -> Option<Target> {
        self.targets.iter().find(|(at, columns, _)| *at == row && columns.contains(&column)).map(|target| target.2)
    }

    /// Paints the rows that differ from those of `before`. The last column is left out: some terminals scroll there.
    pub(super) fn write_changes(&self, before: &Canvas, palette: Palette, output: &mut String) {
        let is_new = before.size != self.size;
        output.push_str(if is_new { "\x1b[2J\x1b[?25l" } else { "\x1b[?25l" });
        let width = self.size.columns.max(1);
        for (number, row) in self.cells.chunks(width).enumerate() {
            let end = row[..width - 1].iter().rposition(|&cell| cell != Cell::BLANK).map_or(0, |last| last + 1);
            if if is_new { end == 0 } else { *row == before.cells[number * width..][..width] } {
                continue;
            }
            _ = write!(output, "\x1b[{};1H", number + 1);
            let mut style = Style::PLAIN;
            for cell in &row[..end] {
                if std::mem::replace(&mut style, cell.style) != cell.style {
                    style.announce(palette, output);
                }
                output.push(cell.letter);
            }
            output.push_str(if style == Style::PLAIN { "\x1b[K" } else { "\x1b[0m\x1b[K" });
        }
        _ = write!(output, "\x1b[{};{}H\x1b[?25h", self.cursor.0 + 1, self.cursor.1 + 1);
    }
}

/// Names that players and packs give must never reach a terminal as anything but text.
pub(crate) fn printable(letter: char) -> char {
    if (' '..='~').contains(&letter) { letter } else { '?' }
}
