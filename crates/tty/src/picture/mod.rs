//! The game as a person sees it: in their own letters and colours, on a terminal of any size.

mod canvas;
mod map;
mod panels;
mod sketch;
mod status;
mod windows;

use std::sync::Arc;

use luckstone_content::Color;
use luckstone_world::World;

pub use canvas::Size;
pub(crate) use canvas::{Canvas, Target, printable};
pub use sketch::{Figure, Line, Sketch, Sketcher, Stretch, TopMessage, Vitals};

use crate::looks::{Looks, Palette, Style};
use crate::prompt::Asking;
use crate::screen::{COLUMNS, ROWS, cell_of};
use crate::state::Tty;
use map::Alphabet;
use status::StatusRows;
use windows::LineStyles;

/// Draws one picture after another, and keeps what it can between them.
#[derive(Default)]
pub(crate) struct Painter {
    /// What the alphabet and the styles were worked out from.
    looks: Arc<Looks>,
    alphabet: Alphabet,
    line_styles: LineStyles,
    status: StatusRows,
    /// What is on the terminal.
    pub(crate) shown: Canvas,
    /// The terminal must show no colour, whatever the options say.
    is_colorless: bool,
}

impl Painter {
    pub(crate) fn new(has_color: bool) -> Self {
        Self { is_colorless: !has_color, ..Self::default() }
    }

    /// Appends what turns the last picture into this one. `focus` is the menu row that the arrow keys are on.
    pub(crate) fn paint(
        &mut self,
        tty: &Tty,
        world: Option<&World>,
        size: Size,
        focus: Option<usize>,
        output: &mut String,
    ) {
        if !Arc::ptr_eq(&self.looks, &tty.looks) {
            if self.looks.palette != tty.looks.palette {
                self.shown = Canvas::default();
            }
            (self.looks, self.alphabet) = (tty.looks.clone(), Alphabet::of(&tty.looks));
            self.line_styles = LineStyles::default();
        }
        let mut canvas = Canvas::new(size);
        if size.holds_the_game() {
            self.draw(&mut canvas, tty, world, focus);
        } else {
            ask_for_room(&mut canvas, size);
        }
        let has_color = tty.preferences.color && !self.is_colorless;
        canvas.recolor(|color| visible(color, &tty.looks).filter(|_| has_color));
        canvas.write_changes(&self.shown, tty.looks.palette, output);
        self.shown = canvas;
    }

    fn draw(&mut self, canvas: &mut Canvas, tty: &Tty, world: Option<&World>, focus: Option<usize>) {
        if let Some(world) = world.filter(|_| tty.shows_map()) {
            map::draw(canvas, tty, world, &self.alphabet, tty.preferences.color && !self.is_colorless);
            panels::draw(canvas, tty, world, &mut self.line_styles);
            if tty.looks.shows_status {
                self.status.draw(canvas, tty, world);
            }
            canvas.cursor = cell_of(if let Asking::Square { cursor } = tty.asking { cursor } else { world.hero_pos() });
        }
        windows::draw(canvas, tty, world, focus, &mut self.line_styles);
    }
}

/// Grey is the terminal's own colour, which suits a light background too.
fn visible(color: Color, looks: &Looks) -> Option<Color> {
    match color {
        Color::Gray => None,
        Color::Black if !looks.use_dark_gray && looks.palette == Palette::Standard => Some(Color::Blue),
        Color::Black => Some(Color::DarkGray),
        _ => Some(color),
    }
}

fn ask_for_room(canvas: &mut Canvas, Size { columns, rows }: Size) {
    let text = format!("The terminal is {columns}x{rows}. Make it at least {COLUMNS}x{ROWS}, or leave with Ctrl-C.");
    for (row, line) in panels::folded(&text, columns.saturating_sub(1)).into_iter().enumerate().take(rows) {
        canvas.cursor = (row, canvas.write(row, 0..columns, line, Style::PLAIN));
    }
}
