//! NetHack's 80x24 terminal: keys in, a screen out.
//!
//! A [`Console`] plays the game by keys and notes in a [`Tty`] what is on show. A [`Screen`] draws that, and only if
//! someone wants to look: drawing never bears on the game. A [`Presenter`] does the same for a person.

mod character;
mod console;
mod controls;
mod dialog;
mod keys;
mod looks;
pub mod narration;
mod options;
mod orders;
mod picture;
mod presenter;
mod prompt;
mod screen;
mod state;
mod top_line;
mod useful_keys;
mod window;

pub use console::{Console, Keys};
pub use keys::{ENTER, ESCAPE, REDRAW, control, key_for, meta, run_key_for};
pub use looks::Looks;
pub use options::{Note, OptionError, Options, Preferences, ScoreExcerpt};
pub use orders::Request;
pub use picture::{Figure, Line, Size, Sketch, Sketcher, Stretch, TopMessage, Vitals};
pub use presenter::{Button, Gesture, Presenter};
pub use prompt::{MenuLine, Prompt};
pub use screen::{
    COLUMNS, FEATURES, REVERSE, ROWS, Screen, Status, StatusWatch, Symbol, feature_number, symbol_here, symbol_of,
};
pub use state::{Host, Memento, Tty, Waiting};
pub use useful_keys::KeySet;
