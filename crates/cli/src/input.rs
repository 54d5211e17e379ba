//! Keys, clicks and signals, as one stream of events.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use luckstone_tty::{Button, ENTER, ESCAPE, Gesture, control, meta};
use luckstone_world::Direction;

const DELETE: u8 = 0x7f;
const INTERRUPT: u8 = control(b'c');
const SUSPEND: u8 = control(b'z');

pub(crate) enum Input {
    Gesture(Gesture),
    Resized,
    Suspend,
    /// The program was stopped, and others may have used the terminal.
    Resumed,
    /// The player has gone, or the program has been told to stop.
    Closed,
}

/// Reading can spin for ever on a terminal that has hung up, so it has a thread of its own.
pub(crate) fn listen() -> io::Result<Receiver<Input>> {
    let (sender, receiver) = channel();
    forward_signals(sender.clone())?;
    thread::spawn(move || {
        loop {
            let Some(input) = event::read().map_or(Some(Input::Closed), input_for) else { continue };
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
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    let mut signals = signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU])?;
    let input_for = |signal| if signal == SIGCONT { Input::Resumed } else { Input::Closed };
    thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(input_for(signal))));
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}

/// Keeps the program from running until the shell lets it go on. Where no shell could, the system ignores this.
#[cfg(unix)]
pub(crate) fn suspend() {
    _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

#[cfg(not(unix))]
pub(crate) fn suspend() {}

fn input_for(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) => match key_gesture(key)? {
            Gesture::Key(INTERRUPT) => Some(Input::Closed),
            Gesture::Key(SUSPEND) => Some(Input::Suspend),
            gesture => Some(Input::Gesture(gesture)),
        },
        Event::Mouse(mouse) => mouse_gesture(mouse).map(Input::Gesture),
        Event::Resize(..) => Some(Input::Resized),
        _ => None,
    }
}

fn key_gesture(key: KeyEvent) -> Option<Gesture> {
    let byte = match key.code {
        KeyCode::Char(letter) if letter.is_ascii() => letter as u8,
        KeyCode::Enter => ENTER,
        KeyCode::Esc => ESCAPE,
        KeyCode::Tab => b'\t',
        KeyCode::Backspace => DELETE,
        code => {
            let is_shifted = key.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
            return Some(Gesture::Arrow { direction: direction_of(code)?, is_shifted });
        }
    };
    let byte = if key.modifiers.contains(KeyModifiers::CONTROL) { control(byte) } else { byte };
    Some(Gesture::Key(if key.modifiers.contains(KeyModifiers::ALT) { meta(byte) } else { byte }))
}

fn mouse_gesture(mouse: MouseEvent) -> Option<Gesture> {
    let click = |button| Some(Gesture::Click { row: mouse.row.into(), column: mouse.column.into(), button });
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => click(Button::Left),
        MouseEventKind::Down(MouseButton::Right) => click(Button::Right),
        MouseEventKind::ScrollDown => Some(Gesture::Wheel { is_down: true }),
        MouseEventKind::ScrollUp => Some(Gesture::Wheel { is_down: false }),
        _ => None,
    }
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
