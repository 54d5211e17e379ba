//! Keys and signals, as one stream of events.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use luckstone_tty::{ENTER, ESCAPE, Tty, control, key_for, meta};
use luckstone_world::Direction;

const DELETE: u8 = 0x7f;

pub(crate) enum Input {
    Key(KeyEvent),
    Resized,
    /// The player has gone, or the program has been told to stop.
    Closed,
}

/// Reading can spin for ever on a terminal that has hung up, so it has a thread of its own.
pub(crate) fn listen() -> io::Result<Receiver<Input>> {
    let (sender, receiver) = channel();
    forward_signals(sender.clone())?;
    thread::spawn(move || {
        loop {
            let input = match event::read() {
                Ok(Event::Key(key)) if is_interrupt(key) => Input::Closed,
                Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => Input::Key(key),
                Ok(Event::Resize(..)) => Input::Resized,
                Ok(_) => continue,
                Err(_) => Input::Closed,
            };
            let is_last = matches!(input, Input::Closed);
            if sender.send(input).is_err() || is_last {
                return;
            }
        }
    });
    Ok(receiver)
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU])?;
    thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Input::Closed)));
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}

fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL
}

/// The byte that the game knows a key by, if it has a meaning at this moment.
pub(crate) fn byte_for(key: KeyEvent, tty: &Tty) -> Option<u8> {
    let byte = match key.code {
        KeyCode::Char(letter) if letter.is_ascii() => letter as u8,
        KeyCode::Enter => ENTER,
        KeyCode::Esc => ESCAPE,
        KeyCode::Tab => b'\t',
        KeyCode::Backspace => DELETE,
        KeyCode::PageUp if tty.waiting().for_reader => b'<',
        KeyCode::PageDown if tty.waiting().for_reader => b'>',
        code if tty.takes_directions() => return Some(key_for(direction_of(code)?, &tty.preferences)),
        _ => return None,
    };
    let byte = if key.modifiers.contains(KeyModifiers::CONTROL) { control(byte) } else { byte };
    Some(if key.modifiers.contains(KeyModifiers::ALT) { meta(byte) } else { byte })
}

fn direction_of(code: KeyCode) -> Option<Direction> {
    Some(match code {
        KeyCode::Left => Direction::West,
        KeyCode::Home => Direction::NorthWest,
        KeyCode::Up => Direction::North,
        KeyCode::PageUp => Direction::NorthEast,
        KeyCode::Right => Direction::East,
        KeyCode::PageDown => Direction::SouthEast,
        KeyCode::Down => Direction::South,
        KeyCode::End => Direction::SouthWest,
        _ => return None,
    })
}
