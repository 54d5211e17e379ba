//! The account of a finished game that is kept as a text file.

use luckstone_rules::full_disclosure;
use luckstone_tty::{ROWS, Screen, Tty};

use crate::session::Session;

pub(crate) fn dumplog(Session { world, tty }: &Session) -> String {
    let screen = Screen::of(&Tty::new(tty.preferences, luckstone_tty::Host::Person), Some(world));
    let mut lines = vec![format!("Luckstone {}: the last of {}.", env!("CARGO_PKG_VERSION"), world.hero.name)];
    lines.extend((0..ROWS).map(|row| screen.text(row)));
    lines.extend([String::new(), "Latest messages:".to_owned()]);
    lines.extend(tty.recent_messages().map(|message| format!(" {}", message.replace('\n', " "))));
    lines.push(String::new());
    lines.extend(full_disclosure(world));
    lines.iter().map(|line| line.trim_end().replace(char::is_control, "?") + "\n").collect()
}
