//! The real terminal: taking it over, painting it, and giving it back.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, Color, SetAttribute, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use luckstone_runner::Seat;
use luckstone_tty::{COLUMNS, REVERSE, ROWS, Screen, StatusWatch, Tty};
use luckstone_world::World;

use crate::Failure;
use crate::input::{self, Input};
use crate::ttyrec::Ttyrec;

/// Blanks and plain text keep the terminal's own colour.
const PLAIN_COLORS: [u8; 2] = [0, 7];

pub(crate) struct Terminal {
    inputs: Receiver<Input>,
    is_closed: bool,
    screen: Screen,
    status: StatusWatch,
    /// The start of the next frame.
    pending: Vec<u8>,
    ttyrec: Option<Ttyrec>,
}

pub(crate) enum Wait {
    Key(u8),
    TimedOut,
    Closed,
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
    pub(crate) fn open(ttyrec: Option<Ttyrec>) -> io::Result<Self> {
        // A panic in a command is caught and told in the game. Any other is reported once the terminal is given back.
        std::panic::set_hook(Box::new(|panic| *last_panic() = panic.to_string()));
        let (inputs, screen, status) = (input::listen()?, Screen::default(), StatusWatch::default());
        let mut terminal = Self { inputs, is_closed: false, screen, status, pending: Vec::new(), ttyrec };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        terminal.wipe();
        Ok(terminal)
    }

    /// Shows the game, and waits for a key: for ever, unless there is a limit to its patience.
    pub(crate) fn wait(&mut self, mut world: Option<&mut World>, tty: &Tty, patience: Option<Duration>) -> Wait {
        while !self.is_closed && self.paint(world.as_deref_mut(), tty).is_ok() {
            match self.inputs.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                Ok(Input::Key(key)) => match input::byte_for(key, tty) {
                    Some(byte) if tty.is_redraw(byte) => self.wipe(),
                    Some(byte) => return Wait::Key(byte),
                    None => {}
                },
                Ok(Input::Resized) => self.wipe(),
                Err(RecvTimeoutError::Timeout) => return Wait::TimedOut,
                Ok(Input::Closed) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.is_closed = true;
        Wait::Closed
    }

    fn paint(&mut self, mut world: Option<&mut World>, tty: &Tty) -> io::Result<()> {
        let redrawn = world.as_mut().and_then(|world| world.take_redrawn());
        let status = world.as_ref().map(|world| self.status.read(world));
        self.screen.update(tty, world.as_deref().zip(status.as_ref()), redrawn.as_ref());
        let (mut frame, (columns, rows)) = (std::mem::take(&mut self.pending), size());
        queue!(frame, Hide)?;
        for row in self.screen.take_changed_rows().filter(|&row| row < rows) {
            paint_row(&mut frame, &self.screen, row, columns)?;
        }
        let (row, column) = self.screen.cursor();
        queue!(frame, MoveTo(column as u16, row as u16), Show)?;
        self.ttyrec.iter_mut().for_each(|ttyrec| ttyrec.add(&frame));
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

impl Seat for Terminal {
    fn show(&mut self, world: Option<&mut World>, tty: &Tty) {
        self.is_closed |= self.paint(world, tty).is_err();
    }

    fn key(&mut self, world: Option<&mut World>, tty: &Tty) -> Option<u8> {
        if let Wait::Key(key) = self.wait(world, tty, None) { Some(key) } else { None }
    }

    fn keep_options(&mut self, changes: &[String]) -> Result<String, String> {
        crate::config::keep(changes)
    }

    fn wipe(&mut self) {
        (self.screen, self.status) = Default::default();
        _ = queue!(self.pending, Clear(ClearType::All));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
        if std::thread::panicking() {
            _ = writeln!(io::stderr(), "luckstone: {}", last_panic());
        }
    }
}

fn last_panic() -> MutexGuard<'static, String> {
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner)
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
