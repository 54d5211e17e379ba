//! A terminal's cells and cursor.

use std::ops::Range;

const MAX_SIDE: usize = 1024;

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum BadSize {
    #[error("A screen has from 1 to {MAX_SIDE} rows and columns, not {0}.")]
    Side(usize),
    #[error("The screen cannot be larger than the terminal that it is cut from.")]
    LargerThanTerminal,
}

impl Size {
    pub(crate) fn check_within(self, terminal: Self) -> Result<(), BadSize> {
        let sides = [self.rows, self.columns, terminal.rows, terminal.columns];
        match sides.into_iter().find(|side| !(1..=MAX_SIDE).contains(side)) {
            Some(side) => Err(BadSize::Side(side)),
            None if self.rows > terminal.rows || self.columns > terminal.columns => Err(BadSize::LargerThanTerminal),
            None => Ok(()),
        }
    }
}

/// What becomes of a line that is too long.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edge {
    /// The cursor goes to the next line as soon as the last column is written.
    Wraps,
    /// The rest piles up in one more column, which is never shown.
    Clips,
}

pub(crate) struct Screen {
    edge: Edge,
    symbols: Vec<u8>,
    colors: Vec<i8>,
    height: usize,
    width: usize,
    row: usize,
    column: usize,
}

impl Screen {
    pub(crate) fn new(size: Size, edge: Edge) -> Self {
        let (height, width) = (size.rows, size.columns + usize::from(edge == Edge::Clips));
        let (symbols, colors) = (vec![b' '; height * width], vec![0; height * width]);
        Self { edge, symbols, colors, height, width, row: 0, column: 0 }
    }

    pub(crate) fn cursor(&self) -> (usize, usize) {
        (self.row, self.column)
    }

    /// Stops at the last row and column.
    pub(crate) fn move_to(&mut self, row: usize, column: usize) {
        (self.row, self.column) = (row.min(self.height - 1), column.min(self.width - 1));
    }

    pub(crate) fn put(&mut self, (symbol, color): (u8, i8)) {
        let here = self.here();
        (self.symbols[here], self.colors[here]) = (symbol, color);
        if self.column + 1 < self.width {
            self.column += 1;
        } else if self.edge == Edge::Wraps {
            self.column = 0;
            self.feed_line();
        }
    }

    pub(crate) fn repeat_last(&mut self, times: usize) {
        if self.column > 0 {
            let last = self.here() - 1;
            let cell = (self.symbols[last], self.colors[last]);
            (0..times.min(self.width)).for_each(|_| self.put(cell));
        }
    }

    pub(crate) fn feed_line(&mut self) {
        if self.row + 1 < self.height {
            self.row += 1;
        } else {
            self.close_up(self.everything(), self.width);
        }
    }

    /// Cells are numbered in reading order.
    pub(crate) fn here(&self) -> usize {
        self.row * self.width + self.column
    }

    pub(crate) fn line(&self) -> Range<usize> {
        self.row * self.width..(self.row + 1) * self.width
    }

    pub(crate) fn everything(&self) -> Range<usize> {
        0..self.symbols.len()
    }

    pub(crate) fn erase(&mut self, cells: Range<usize>) {
        self.symbols[cells.clone()].fill(b' ');
        self.colors[cells].fill(0);
    }

    /// Drops the first of these cells, and moves the others back.
    pub(crate) fn close_up(&mut self, cells: Range<usize>, count: usize) {
        let count = count.min(cells.len());
        self.copy(cells.start + count..cells.end, cells.start);
        self.erase(cells.end - count..cells.end);
    }

    /// Moves these cells on, and drops the last of them.
    pub(crate) fn open_up(&mut self, cells: Range<usize>, count: usize) {
        let count = count.min(cells.len());
        self.copy(cells.start..cells.end - count, cells.start + count);
        self.erase(cells.start..cells.start + count);
    }

    /// The symbols and colours of each row of the top left corner.
    pub(crate) fn crop(&self, size: Size) -> impl Iterator<Item = (&[u8], &[i8])> {
        let rows = self.symbols.chunks(self.width).zip(self.colors.chunks(self.width)).take(size.rows);
        rows.map(move |(symbols, colors)| (&symbols[..size.columns], &colors[..size.columns]))
    }

    fn copy(&mut self, cells: Range<usize>, to: usize) {
        self.symbols.copy_within(cells.clone(), to);
        self.colors.copy_within(cells, to);
    }
}
