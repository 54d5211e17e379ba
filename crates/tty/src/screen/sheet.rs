//! Rows of letters and colours, and writing along one.

use luckstone_content::Color;

use super::{COLUMNS, ROWS};
use crate::keys::is_printable;

/// Added to a colour for reverse video.
pub const REVERSE: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) letters: [u8; COLUMNS],
    pub(super) colors: [u8; COLUMNS],
}

pub(super) type Sheet = [Line; ROWS];

impl Line {
    pub(super) const BLANK: Line = Line { letters: [b' '; COLUMNS], colors: [0; COLUMNS] };

    /// Blanks the line from a column on, and gives a pen that writes there.
    #[inline]
    pub(super) fn rewrite_from(&mut self, column: usize) -> Pen<'_> {
        self.letters[column..].fill(b' ');
        self.colors[column..].fill(0);
        Pen { line: self, column, style: 0 }
    }
}

/// Writes what fits and drops the rest. The last column stays blank, as some terminals scroll if it is written.
pub(super) struct Pen<'a> {
    line: &'a mut Line,
    pub(super) column: usize,
    /// 0, or `REVERSE`.
    pub(super) style: u8,
}

impl Pen<'_> {
    #[inline]
    pub(super) fn bytes(&mut self, text: &[u8]) -> &mut Self {
        let room = self.column.min(COLUMNS - 1)..COLUMNS - 1;
        self.column += text.len().min(room.len());
        let cells = self.line.letters[room.clone()].iter_mut().zip(&mut self.line.colors[room]);
        for ((letter, color), &byte) in cells.zip(text) {
            *letter = if is_printable(byte) { byte } else { b'?' };
            *color = self.style + if byte == b' ' { Color::Black } else { Color::Gray } as u8;
        }
        self
    }

    #[inline]
    pub(super) fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    #[inline]
    pub(super) fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }
}
