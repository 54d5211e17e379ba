//! Kicking a tree, which may shake down its fruit or its bees, once each.

use crate::create::Spawn;
use crate::prelude::*;

const SHAKES: Chance = Chance::one_in(3);
const BEES_ARE_HEARD: Chance = Chance::one_in(6);
const BEARS_FRUIT: Chance = Chance::new(14, 15);
const FRUIT_FLIES: i32 = 2;

/// Returns whether anything came of it but a sore foot.
pub(super) fn shake(game: &mut Game, tree: Pos) -> bool {
    if !game.rng.happens(SHAKES) {
        if game.rng.happens(BEES_ARE_HEARD) && !game.is_extinct(SpeciesId::KILLER_BEE) {
            game.hear("a low buzzing.");
        }
        return false;
    }
    if game.rng.happens(BEARS_FRUIT) && game.mark(tree, Mark::Looted) {
        drop_fruit(game, tree);
    } else if game.mark(tree, Mark::Vacated) {
        let swarm = Spawn::of(SpeciesId::KILLER_BEE).at(tree).alone().attitude(Attitude::Hostile);
        let bees = (0..game.lucky_roll(4) + 2).filter_map(|_| game.spawn(swarm)).count();
        game.say(if bees > 0 { "You've attracted the tree's former occupants!" } else { "You smell stale honey." });
    } else {
        return false;
    }
    true
}

/// What does not clear the trunk stays caught in the branches.
fn drop_fruit(game: &mut Game, tree: Pos) {
    let fruit = game.random_fruit();
    game[fruit].quantity = (8 - game.lucky_roll(7)) as u32;
    let kind = game[fruit].kind;
    game.say(match game[fruit].quantity {
        1 => format!("{} falls from the tree!", game.an_item(fruit)),
        _ => format!("Some {} fall from the tree!", game.short_name(fruit)),
    });
    game.scatter(vec![fruit], tree, FRUIT_FLIES);
    if let Some(caught) = game.find_held(Holder::Floor(tree), kind) {
        game.say(format!("{} {} got caught in the branches.", game[caught].quantity, game.short_name(caught)));
        game.destroy(caught);
    }
    game.exercise(Attribute::Dexterity);
    game.exercise(Attribute::Wisdom);
}
