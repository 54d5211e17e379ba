//! Special attacks: on the hero, between monsters, and by the hero in a monster's form.

mod aftermath;
mod assailants;
mod banter;
mod brawling;
mod casters;
mod clutches;
mod deaths;
mod devouring;
mod engulfing;
mod feuds;
mod finesse;
mod foocubi;
mod forms;
mod harms;
mod innards;
mod jostling;
mod marksmanship;
mod measures;
mod odds;
mod pilfering;
mod purses;
mod ring;
mod rounds;
pub(crate) mod scene;
mod sorcery;
mod swings;
mod swordplay;
mod touches;
mod tricks;

use luckstone_world::{Actor, HERO};

use crate::scenario::Scenario;

/// With hit points enough to outlast a test.
fn hardy(mut game: Scenario) -> Scenario {
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (5000, 5000);
    game
}

/// A hardy Valkyrie with a hostile monster to the east.
fn facing(seed: u64, name: &str) -> Scenario {
    hardy(Scenario::room(seed)).with_monster(&format!("hostile {name}"), 1, 0)
}

fn empty_handed(mut game: Scenario) -> Scenario {
    scene::strip(game.world_mut(), HERO);
    game
}

fn in_form(seed: u64, form: &str) -> Scenario {
    let mut game = empty_handed(Scenario::room(seed));
    game.type_keys(&format!("#levelchange\n30\n#polyself\n{form}\n"));
    assert_eq!(game.world().species(HERO).name, form, "{}", game.messages());
    hardy(game)
}

fn newest(game: &Scenario) -> Actor {
    game.world().monsters().last().expect("there is a monster")
}

/// Repeats the keys until the text comes up, declining anything that is asked before that.
#[track_caller]
fn repeat_until(game: &mut Scenario, keys: &str, text: &str) {
    for _ in 0..400 {
        game.world_mut().hero.nutrition = 900;
        if game.type_keys(keys).said(text) {
            return;
        }
        game.back_out();
    }
    panic!("{text:?} was never said; the last was {:?}", game.messages());
}
