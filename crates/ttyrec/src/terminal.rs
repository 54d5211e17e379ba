//! What a terminal's output does to its screen. Where NLE's terminal has a quirk that NetHack's output can meet, so
//! has this one, since models have been trained on what that shows.

use std::mem;
use std::ops::Range;

use vte::{Params, Parser, Perform};

use crate::pen::Pen;
use crate::screen::{Edge, Screen, Size};

const BACKSPACE: u8 = 0x08;
const SHIFT_OUT: u8 = 0x0e;
const SHIFT_IN: u8 = 0x0f;
const BELL: u8 = 0x07;
const TAB_WIDTH: usize = 8;

pub(crate) struct Terminal {
    pub(crate) screen: Screen,
    pen: Pen,
    plain_pen: Pen,
    saved: ((usize, usize), Pen),
    /// NLE misses whatever comes next after the choice of a second character set.
    misses_next: bool,
}

impl Terminal {
    pub(crate) fn new(size: Size, edge: Edge) -> Self {
        let pen = Pen::default();
        Self { screen: Screen::new(size, edge), pen, plain_pen: pen, saved: ((0, 0), pen), misses_next: false }
    }

    /// Bytes past ASCII are IBM graphics, so they go round the parser, which would take them for UTF-8.
    pub(crate) fn show(&mut self, parser: &mut Parser, mut output: &[u8]) {
        if !output.is_ascii() {
            while let Some(graphic) = output.iter().position(|byte| !byte.is_ascii()) {
                parser.advance(self, &output[..graphic]);
                self.print(output[graphic].into());
                output = &output[graphic + 1..];
            }
        }
        parser.advance(self, output);
    }

    fn misses_this(&mut self) -> bool {
        mem::take(&mut self.misses_next)
    }

    fn choose_lines(&mut self, draws_lines: bool) {
        self.pen.draws_lines = draws_lines;
        self.plain_pen = Pen::plain(draws_lines);
    }

    fn save_cursor(&mut self) {
        self.saved = (self.screen.cursor(), self.pen);
    }

    fn restore_cursor(&mut self) {
        let ((row, column), pen) = self.saved;
        self.screen.move_to(row, column);
        self.pen = pen;
    }

    fn reset(&mut self) {
        self.screen.erase(self.screen.everything());
        self.screen.move_to(0, 0);
        self.pen = self.plain_pen;
    }

    fn erase_part_of(&mut self, cells: Range<usize>, part: u16) {
        let here = self.screen.here();
        match part {
            0 => self.screen.erase(here..cells.end),
            1 => self.screen.erase(cells.start..here + 1),
            2 => self.screen.erase(cells),
            _ => {}
        }
    }

    fn move_cursor(&mut self, command: char, count: usize, second: usize) {
        let (row, column) = self.screen.cursor();
        // Going up past the top leads to the bottom, and going left past the edge leads nowhere.
        let above = row.checked_sub(count).unwrap_or(usize::MAX);
        let (row, column) = match command {
            'A' => (above, column),
            'B' => (row + count, column),
            'C' => (row, column + count),
            'D' => (row, column.checked_sub(count).unwrap_or(column)),
            'E' => (row + count, 0),
            'F' => (above, 0),
            'G' => (row, count - 1),
            'd' => (count - 1, column),
            _ => (count - 1, second - 1),
        };
        self.screen.move_to(row, column);
    }

    fn edit(&mut self, command: char, count: usize) {
        let screen = &mut self.screen;
        let (here, line, everything) = (screen.here(), screen.line(), screen.everything());
        let lines = count * line.len();
        match command {
            '@' => screen.open_up(here..line.end, count),
            'P' => screen.close_up(here..line.end, count),
            'L' => screen.open_up(line.start..everything.end, lines),
            'M' => screen.close_up(line.start..everything.end, lines),
            'T' => screen.open_up(everything, lines),
            'S' => screen.close_up(everything, lines),
            'X' => screen.erase(here..line.end.min(here + count)),
            'b' => screen.repeat_last(count),
            _ => {}
        }
    }
}

impl Perform for Terminal {
    fn print(&mut self, letter: char) {
        if !self.misses_this() {
            self.screen.put(self.pen.draw(letter as u8));
        }
    }

    fn execute(&mut self, byte: u8) {
        if self.misses_this() {
            return;
        }
        let (row, column) = self.screen.cursor();
        match byte {
            0 | BELL => {}
            BACKSPACE => self.screen.move_to(row, column.saturating_sub(1)),
            b'\t' => self.screen.move_to(row, (column + 1).next_multiple_of(TAB_WIDTH)),
            b'\n' => self.screen.feed_line(),
            b'\r' => self.screen.move_to(row, 0),
            SHIFT_OUT | SHIFT_IN => self.pen.draws_lines = byte == SHIFT_OUT,
            _ => self.screen.put(self.pen.draw(byte)),
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, command: u8) {
        let is_missed = self.misses_this();
        match (intermediates, command) {
            (b")", _) => self.misses_next = command.is_ascii_digit(),
            _ if is_missed => {}
            (b"(", b'0' | b'B') => self.choose_lines(command == b'0'),
            (b"", b'7') => self.save_cursor(),
            (b"", b'8') => self.restore_cursor(),
            (b"", b'c') => self.reset(),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, command: char) {
        if self.misses_this() || !intermediates.is_empty() {
            return;
        }
        let numbers = || params.iter().filter_map(|parts| parts.first().copied());
        let number = |index| numbers().nth(index).unwrap_or(0);
        let count = |index| usize::from(number(index).max(1));
        match command {
            'm' => self.pen.restyle(numbers(), self.plain_pen),
            'A'..='H' | 'd' | 'f' => self.move_cursor(command, count(0), count(1)),
            'J' => self.erase_part_of(self.screen.everything(), number(0)),
            'K' => self.erase_part_of(self.screen.line(), number(0)),
            's' => self.save_cursor(),
            'u' => self.restore_cursor(),
            _ => self.edit(command, count(0)),
        }
    }
}
