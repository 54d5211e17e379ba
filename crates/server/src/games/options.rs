//! A player's own options, as far as a server lets them go.

use luckstone_tty::Options;

use crate::accounts::Denial;
use crate::database::{Account, Kind};
use crate::secret;

pub(crate) const MAX_OPTIONS_BYTES: usize = 128 << 10;
/// The seed picks the hero, and no one's dungeon is changed by another's death.
const DAILY: &str = "pack:none,role:@,race:@,gender:@,align:@,playmode:normal,!bones";

fn read(text: &str) -> Options {
    let mut options = Options::for_person();
    options.read_confined("options", text, u64::from_le_bytes(secret()));
    options
}

pub(super) fn for_game(account: &Account, kind: Kind) -> Result<Options, Denial> {
    let mut options = read(&account.options);
    let imposed = format!("name:{},{}", account.name, if kind == Kind::Daily { DAILY } else { "" });
    let settled = options.apply_list(&imposed).and_then(|()| options.settle());
    settled.map(|()| options).map_err(|error| Denial::Mistake(format!("Mend the options of your account: {error}.")))
}

/// What will not be obeyed. It is an error if no game could begin with them.
pub(crate) fn notes_on(text: &str) -> Result<Vec<String>, Denial> {
    if text.len() > MAX_OPTIONS_BYTES {
        return Err(Denial::Mistake(format!("Options are limited to {MAX_OPTIONS_BYTES} bytes.")));
    }
    let mut options = read(text);
    options.settle().map_err(|error| Denial::Mistake(error.to_string()))?;
    Ok(options.take_notes().iter().map(ToString::to_string).collect())
}
