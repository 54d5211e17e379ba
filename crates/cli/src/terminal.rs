//! The real terminal: taking it over, painting it, and giving it back.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Receiver;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, Color, SetAttribute, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use luckstone_tty::{COLUMNS, ESCAPE, Keys, REDRAW, REVERSE, ROWS, Screen, StatusWatch, Tty};
use luckstone_world::World;

use crate::Failure;
use crate::input::{self, Input};

/// Blanks and plain text keep the terminal's own colour.
const PLAIN_COLORS: [u8; 2] = [0, 7];

pub(crate) struct Terminal {
    inputs: Receiver<Input>,
    is_closed: bool,
    screen: Screen,
    status: StatusWatch,
}

/// Refuses anything that the game cannot be played on.
pub(crate) fn check() -> Result<(), Failure> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("the game needs a terminal for both its input and its output".into());
    }
    match size() {
        (columns, rows) if columns < COLUMNS || rows < ROWS => {
            Err(format!("the terminal is {columns}x{rows}; make it at least {COLUMNS}x{ROWS}").into())
        }
        _ => Ok(()),
    }
}

/// A terminal that does not know its size is taken to be large enough.
fn size() -> (usize, usize) {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.map_or((COLUMNS, ROWS), |(columns, rows)| (columns.into(), rows.into()))
}

impl Terminal {
    pub(crate) fn open() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let inputs = input::listen()?;
        let terminal = Self { inputs, is_closed: false, screen: Screen::default(), status: StatusWatch::default() };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        Ok(terminal)
    }

    /// Whether the player has gone, so that every question is answered with Escape.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn show(&mut self, mut world: Option<&mut World>, tty: &Tty) -> io::Result<()> {
        let redrawn = world.as_mut().and_then(|world| world.take_redrawn());
        let status = world.as_ref().map(|world| self.status.read(world));
        self.screen.update(tty, world.as_deref().zip(status.as_ref()), redrawn.as_ref());
        let (mut frame, (columns, rows)) = (Vec::new(), size());
        queue!(frame, Hide)?;
        for row in self.screen.take_changed_rows().filter(|&row| row < rows) {
            paint_row(&mut frame, &self.screen, row, columns)?;
        }
        let (row, column) = self.screen.cursor();
        queue!(frame, MoveTo(column as u16, row as u16), Show)?;
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }

    /// Has the next showing paint everything.
    fn wipe(&mut self) {
        self.screen = Screen::default();
        _ = queue!(io::stdout(), Clear(ClearType::All));
    }
}

impl Keys for Terminal {
    fn next(&mut self, mut world: Option<&mut World>, tty: &Tty) -> u8 {
        while !self.is_closed && self.show(world.as_deref_mut(), tty).is_ok() {
            match self.inputs.recv() {
                Ok(Input::Key(key)) => match input::byte_for(key, tty) {
                    Some(REDRAW) => self.wipe(),
                    Some(byte) => return byte,
                    None => {}
                },
                Ok(Input::Resized) => self.wipe(),
                Ok(Input::Closed) | Err(_) => break,
            }
        }
        self.is_closed = true;
        ESCAPE
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
        _ = terminal::disable_raw_mode();
    }
}

fn paint_row(frame: &mut Vec<u8>, screen: &Screen, row: usize, columns: usize) -> io::Result<()> {
    queue!(frame, MoveTo(0, row as u16))?;
    let styles = screen.colors(row).map(|style| if PLAIN_COLORS.contains(&style) { 0 } else { style });
    let mut letters = &screen.letters(row)[..screen.text(row).len().min(columns - 1)];
    for run in styles[..letters.len()].chunk_by(u8::eq) {
        let (text, color);
        ((text, letters), color) = (letters.split_at(run.len()), run[0] % REVERSE);
        if run[0] >= REVERSE {
            queue!(frame, SetAttribute(Attribute::Reverse))?;
        }
        if !PLAIN_COLORS.contains(&color) {
            queue!(frame, SetForegroundColor(Color::AnsiValue(color)))?;
        }
        frame.extend(text);
        queue!(frame, SetAttribute(Attribute::Reset))?;
    }
    queue!(frame, Clear(ClearType::UntilNewLine))
}
