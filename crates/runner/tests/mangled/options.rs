//! A player's file, made of the lines that the game writes and that the manual shows.

use luckstone_runner::{Setup, Stepper};
use luckstone_tty::{Host, Options, Presenter, Size};
use luckstone_world::Seeds;

use crate::{check, command, require_plain, try_many, wander};

const MANUAL: [&str; 2] = [include_str!("../../../../docs/options.md"), include_str!("../../../../docs/display.md")];
const LINES_PER_FILE: usize = 4;

#[test]
fn options_are_obeyed_or_noted() {
    let written = Options::for_person().in_effect();
    let shown = MANUAL.iter().flat_map(|page| page.split(['`', '\n']));
    let examples: Vec<&str> = shown.filter(|it| it.starts_with(char::is_uppercase) && it.contains('=')).collect();
    let lines = [written.iter().map(String::as_str).collect(), examples];
    let donor = lines.concat().join("\n");
    try_many(100, |mangler| {
        let file: Vec<&str> = (0..LINES_PER_FILE).map(|line| mangler.pick(&lines[line % 2])).collect();
        let mut options = Options::for_person();
        options.read_confined("rc", &mangler.mangle(&file.join("\n"), &donor), 0);
        if let Err(error) = options.apply_list("name:A-@").and_then(|()| options.settle()) {
            return Ok(require_plain(&error.to_string()).map(|()| false)?);
        }
        let notes = options.take_notes();
        notes.iter().try_for_each(|note| require_plain(&note.to_string()))?;
        options.in_effect().iter().try_for_each(|line| require_plain(line))?;

        let mut game = Stepper::begin(Setup { host: Host::Person, ..Setup::new(options, Seeds::all(1)) })?;
        command(&mut game, b"")?;
        wander(&mut game, mangler)?;
        game.step(mangler.pick(b"iO?"))?;
        if let Some((world, tty)) = game.peek() {
            Presenter::with_pictures(true).present(tty, world, Size { columns: 120, rows: 30 });
        }
        Ok(check(&game)? && notes.is_empty())
    });
}
