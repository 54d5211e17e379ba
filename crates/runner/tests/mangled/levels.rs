//! The game's own levels, as the first of a game.

use luckstone_content::Content;
use luckstone_runner::{Setup, Stepper};
use luckstone_world::Seeds;

use crate::{check, command, require_plain, try_many, wander, wizard_options};

#[test]
fn a_level_is_played_or_refused() {
    let levels: Vec<&str> = Content::classic().levels.values().map(|file| file.text.as_str()).collect();
    try_many(200, |mangler| {
        let (text, donor, mut options) = (mangler.pick(&levels), mangler.pick(&levels), wizard_options());
        if let Err(error) = options.start_on("level.des", &mangler.mangle(text, donor)) {
            return Ok(require_plain(&error.to_string()).map(|()| false)?);
        }
        let mut game = Stepper::begin(Setup::new(options, Seeds::all(mangler.rng.below(50) as u64)))?;
        command(&mut game, b"")?;
        wander(&mut game, mangler)?;
        check(&game)
    });
}
