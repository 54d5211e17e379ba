//! Addressing shopkeepers.

use crate::prelude::*;

pub(super) fn pay(game: &mut Game) -> Outcome {
    let keeper = game.monsters().find(|&monster| game.species(monster).voice == Voice::Sell && game.can_spot(monster));
    match keeper {
        Some(keeper) => game.refuse(format!("You do not owe {} anything.", game.the(keeper))),
        None => game.refuse("There appears to be no shopkeeper here to receive your payment."),
    }
}
