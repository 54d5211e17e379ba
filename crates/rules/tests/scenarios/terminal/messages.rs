//! The top line.

use luckstone_rules::Player;
use luckstone_tty::{Console, ESCAPE, Keys, Screen, Tty};
use luckstone_world::World;

use crate::scenario::Scenario;

/// Types one key at every `--More--`, and notes the top two rows there.
struct Reader(u8, Vec<String>);

impl Keys for Reader {
    fn next(&mut self, world: Option<&mut World>, tty: &Tty) -> u8 {
        let screen = Screen::of(tty, world.as_deref());
        self.1.push(format!("{}\n{}", screen.text(0), screen.text(1)).trim_end().to_owned());
        self.0
    }
}

/// Each screen that waited for a key, and then the message that is left.
fn shown(messages: &[&str], key: u8) -> Vec<String> {
    let mut game = Scenario::room(1);
    game.type_keys("\x1b");
    let (mut tty, mut reader) = (game.tty().clone(), Reader(key, Vec::new()));
    messages.iter().for_each(|text| Console::new(&mut tty, &mut reader).message(game.world_mut(), text));
    reader.1.into_iter().chain([tty.message().to_owned()]).collect()
}

#[test]
fn messages_are_joined_while_more_would_fit_after_them() {
    let (long, longer) = ("x".repeat(64), "x".repeat(65));
    assert_eq!(shown(&[&long, "Ouch"], b' '), [format!("{long}  Ouch")]);
    assert_eq!(shown(&[&longer, "Ouch"], b' '), [format!("{longer}--More--"), "Ouch".to_owned()]);
}

#[test]
fn a_message_wider_than_the_screen_is_broken_at_a_space_and_waited_for() {
    let first_row = "word ".repeat(15) + "last";
    assert_eq!(shown(&[&format!("{first_row} over")], b' '), [format!("{first_row}\nover--More--"), String::new()]);
}

#[test]
fn escape_skips_every_message_but_death() {
    let long = "x".repeat(70);
    assert_eq!(shown(&[&long, &long, &long], ESCAPE), [format!("{long}--More--"), String::new()]);
    assert_eq!(shown(&["It bites!", "You die..."], ESCAPE), ["It bites!--More--", "You die..."]);
}

#[test]
fn earlier_messages_can_be_recalled() {
    let mut game = Scenario::room(1);
    assert_eq!(game.type_keys("~%\x10").tty().message(), "Unknown command '%'.");
    assert_eq!(game.type_keys("\x10").tty().message(), "Unknown command '~'.");
}

#[test]
fn a_line_takes_only_printable_text_and_escape_first_erases_it() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("\x17a\x07\u{e9}bc\x7f").tty().message().ends_with("? ab"));
    assert!(game.type_keys("\x1b").tty().message().ends_with("? "));
    assert!(game.tty().waiting().for_line);
}
