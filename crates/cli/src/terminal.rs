//! The real terminal: taking it over, writing to it, and giving it back.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::cursor::Show;
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use luckstone_runner::Seat;
use luckstone_tty::{COLUMNS, Looks, Presenter, ROWS, Size, Tty};
use luckstone_world::World;

use crate::Failure;
use crate::input::{self, Input};
use crate::ttyrec::Ttyrec;

pub(crate) struct Terminal {
    inputs: Receiver<Input>,
    is_closed: bool,
    presenter: Presenter,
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
    Ok(())
}

/// A terminal that does not know its size is taken to be large enough.
fn size() -> Size {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = known.map_or((COLUMNS, ROWS), |(columns, rows)| (columns.into(), rows.into()));
    Size { columns, rows }
}

impl Terminal {
    pub(crate) fn open(ttyrec: Option<Ttyrec>, looks: &Looks) -> io::Result<Self> {
        // A panic in a command is caught and told in the game. Any other is reported once the terminal is given back.
        std::panic::set_hook(Box::new(|panic| *last_panic() = panic.to_string()));
        let has_color = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let presenter =
            if looks.screen_reader { Presenter::with_speech() } else { Presenter::with_pictures(has_color) };
        let mut terminal = Self { inputs: input::listen()?, is_closed: false, presenter, ttyrec };
        terminal.take_over()?;
        Ok(terminal)
    }

    /// Shows the game, and waits for a key: for ever, unless there is a limit to its patience.
    pub(crate) fn wait(&mut self, world: Option<&World>, tty: &Tty, patience: Option<Duration>) -> Wait {
        if let Some(key) = self.presenter.key_due(tty) {
            return Wait::Key(key);
        }
        while !self.is_closed && self.present(world, tty).is_ok() {
            match self.inputs.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                Ok(Input::Gesture(gesture)) => {
                    if let Some(key) = self.presenter.key_for(gesture, tty, world) {
                        return Wait::Key(key);
                    }
                }
                Ok(Input::Resized) => self.redraw(),
                Ok(Input::Suspend) => self.suspend(),
                Ok(Input::Resumed) => self.is_closed = self.take_over().is_err(),
                Err(RecvTimeoutError::Timeout) => return Wait::TimedOut,
                Ok(Input::Closed) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.is_closed = true;
        Wait::Closed
    }

    fn present(&mut self, world: Option<&World>, tty: &Tty) -> io::Result<()> {
        let frame = self.presenter.present(tty, world, size());
        if !frame.is_empty() {
            self.ttyrec.iter_mut().for_each(|ttyrec| ttyrec.add(frame.as_bytes()));
        }
        self.set_mouse(self.presenter.wants_mouse(tty))?;
        send(&frame)
    }

    fn set_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        send(self.presenter.switch_mouse(is_wanted))
    }

    /// Lines that have been said stay said.
    fn redraw(&mut self) {
        if self.presenter.draws_pictures() {
            self.presenter.start_afresh();
        }
    }

    fn take_over(&mut self) -> io::Result<()> {
        // A shell may have changed the modes behind the library's back.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.set_mouse(false)?;
        self.redraw();
        if self.presenter.draws_pictures() { execute!(io::stdout(), EnterAlternateScreen) } else { Ok(()) }
    }

    fn give_back(&mut self) {
        _ = self.set_mouse(false);
        _ = match self.presenter.draws_pictures() {
            true => execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show),
            false => send("\r\n"),
        };
        _ = terminal::disable_raw_mode();
    }
}

impl Seat for Terminal {
    fn show(&mut self, world: Option<&mut World>, tty: &Tty) {
        self.is_closed |= self.presenter.shows_early() && self.present(world.as_deref(), tty).is_err();
    }

    fn key(&mut self, world: Option<&mut World>, tty: &Tty) -> Option<u8> {
        if let Wait::Key(key) = self.wait(world.as_deref(), tty, None) { Some(key) } else { None }
    }

    fn suspend(&mut self) {
        self.give_back();
        input::suspend();
        self.is_closed = self.take_over().is_err();
    }

    fn keep_options(&mut self, changes: &[String]) -> Result<String, String> {
        crate::config::keep(changes)
    }

    fn wipe(&mut self) {
        self.presenter.start_afresh();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
        if std::thread::panicking() {
            _ = writeln!(io::stderr(), "luckstone: {}", last_panic());
        }
    }
}

fn send(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush())
}

fn last_panic() -> MutexGuard<'static, String> {
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner)
}
