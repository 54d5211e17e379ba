//! What slippery fingers let fall, each turn.

use crate::prelude::*;

pub(super) fn lose_grip(game: &mut Game) {
    let weapon = game.wielded(HERO);
    let welded = weapon.filter(|&weapon| game.is_welded(weapon));
    // A welded weapon keeps the ring on that hand from coming off.
    let hands = [
        (Slot::LeftRing, welded.is_some_and(|weapon| game.is_two_handed(weapon))),
        (Slot::RightRing, welded.is_some()),
    ];
    let rings =
        hands.into_iter().filter(|&(_, is_gripping)| !is_gripping).filter_map(|(slot, _)| game.equipped(HERO, slot));
    let rings: Vec<_> = rings.filter(|&ring| !game[ring].is_cursed() && !game.is_covered(ring)).collect();
    match rings.len() {
        0 => {}
        1 => game.say("Your ring slips off your finger."),
        _ => game.say("Your rings slip off your fingers."),
    }
    let second = game.equipped(HERO, Slot::AlternateWeapon).filter(|_| game.hero.two_weapons);
    let held: Vec<_> =
        second.into_iter().chain(weapon.filter(|&weapon| welded.is_none() && !game.clings(weapon))).collect();
    for &item in &held {
        game.say(format!("{} from your {}.", game.owned_item(item).does("slip"), game.hands_on(item)));
    }
    for item in rings.into_iter().chain(held) {
        game.interrupt();
        game.set_down(item);
    }
}
