//! How the next symbol will be drawn.

use crate::symbols;

const GRAY: i8 = 7;
const BRIGHT: i8 = 8;
const REVERSE: i8 = 16;

#[derive(Clone, Copy, Default)]
pub(crate) struct Pen {
    hue: Option<i8>,
    is_bold: bool,
    is_reversed: bool,
    pub(crate) draws_lines: bool,
}

impl Pen {
    pub(crate) fn plain(draws_lines: bool) -> Self {
        Self { draws_lines, ..Self::default() }
    }

    /// Reads the numbers as NLE does, each on its own, so `38;5;n` sets no colour. Whether bold and reverse video go
    /// on or off is up to the first of them.
    pub(crate) fn restyle(&mut self, numbers: impl Iterator<Item = u16>, plain: Self) {
        let mut numbers = numbers.peekable();
        let switches_on = numbers.peek().is_some_and(|&first| first < 20);
        for number in numbers {
            match number {
                0 => *self = plain,
                1 | 22 => self.is_bold = switches_on,
                7 | 27 => self.is_reversed = switches_on,
                30..=37 => self.hue = Some((number - 30) as i8),
                39 => self.hue = None,
                _ => {}
            }
        }
    }

    /// The plain symbol that a byte stands for, and its colour.
    pub(crate) fn draw(self, byte: u8) -> (u8, i8) {
        let symbol = symbols::from_ibm(if self.draws_lines { symbols::from_dec(byte) } else { byte });
        let color = match self.hue {
            Some(hue) => hue + BRIGHT * i8::from(self.is_bold),
            None if byte == b' ' => 0,
            None => GRAY,
        };
        (symbol, color + REVERSE * i8::from(self.is_reversed))
    }
}
