//! Padlocks, where a pack has them: working one open with a weapon or an instrument.

use super::{begin, resume};
use crate::prelude::*;

/// The percent chance that an item has with a padlock beside the hero, and where that is.
pub(crate) fn padlock_for(world: &World, item: ItemId) -> Option<(Pos, u8)> {
    let (odds, def) = (world.content.switches.doors.padlocks?, world.def(item));
    let chance = match def.tool {
        Some(Tool::Instrument(_) | Tool::Whistle | Tool::MagicWhistle) => odds.instrument,
        _ => def.is_weapon_like().then_some(odds.weapon)?,
    };
    let is_padlocked =
        |&pos: &Pos| matches!(world.terrain(pos), Terrain::Door(door) if door.state == DoorState::Locked);
    Some((world.hero_pos().neighbours().find(is_padlocked)?, chance))
}

/// `None` if the item is to be applied as usual.
pub(crate) fn try_on_padlock(game: &mut Game, item: ItemId) -> Option<Outcome> {
    let (door, chance) = padlock_for(game, item).filter(|_| !game.is_in_pit(HERO) && game.engulfer().is_none())?;
    if resume(game, item) {
        return Some(Ok(Time::Spent));
    }
    if game.confirm(format!("Work at the padlock with {}?", game.owned_item(item))) {
        return Some(begin(game, Lock::Door(door), item, LockMethod::Picking, chance.into()));
    }
    game.def(item).tool.is_none().then_some(Err(Cancelled))
}

/// A weapon that has opened a padlock is known to be blessed, uncursed or cursed.
pub(super) fn learn_from_opening(game: &mut Game, work: &LockWork) {
    let is_padlock = game.content.switches.doors.padlocks.is_some() && matches!(work.lock, Lock::Door(_));
    if is_padlock && game.def(work.tool).is_weapon_like() && !game[work.tool].known.contains(Known::Sanctity) {
        let sanctity = game[work.tool].sanctity.name();
        game.say(format!("From the feel of the lock, {} {sanctity}.", game.owned_item(work.tool).does("are")));
        game[work.tool].known |= Known::Sanctity;
    }
}
