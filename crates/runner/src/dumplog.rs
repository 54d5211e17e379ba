//! The account of a finished game that is kept as a text file.

use chrono::{DateTime, Local};
use luckstone_rules::full_disclosure;
use luckstone_store::Times;
use luckstone_tty::{Host, ROWS, Screen, Tty};
use luckstone_world::{HERO, World};

use crate::session::Session;

/// Such as "lawful female dwarven Valkyrie".
pub fn calling(world: &World) -> String {
    let gender = world[HERO].gender;
    [world.hero.alignment.name(), gender.name(), &world.race().adjective, world.role().title(gender)].join(" ")
}

pub(crate) fn dumplog(Session { world, tty }: &Session, times: Times) -> String {
    let [began, ended] = [times.started, times.stopped]
        .map(|time| DateTime::from_timestamp(time, 0).unwrap_or_default().with_timezone(&Local).format("%F %T"));
    let screen = Screen::of(&Tty::new(tty.preferences, Host::Person), Some(world));
    let mut lines = vec![
        format!("Luckstone {}, with the rules of NetHack 3.6.7.", env!("CARGO_PKG_VERSION")),
        String::new(),
        format!("Game began {began}, ended {ended}."),
        String::new(),
        format!("{}, {}", world.hero.name, calling(world)),
    ];
    lines.extend((0..ROWS).map(|row| screen.text(row)));
    lines.extend([String::new(), "Latest messages:".to_owned()]);
    lines.extend(tty.recent_messages().map(|message| format!(" {}", message.replace('\n', " "))));
    lines.push(String::new());
    lines.extend(full_disclosure(world));
    lines.iter().map(|line| line.trim_end().replace(char::is_control, "?") + "\n").collect()
}
