//! Every species fights the hero, fights a pet and is worn as a form, and so does each that a pack adds or changes.
//! The scenario checks the invariants.

use luckstone_content::{MonsterClass, Trait};
use luckstone_world::{HERO, Rng};

use crate::editions::EDITIONS;
use crate::sampling::novelties;
use crate::scenario::Scenario;

const TURNS: u32 = 200;
const TURNS_WITH_PACKS: u32 = 40;

/// Plays some of those commands at random, declining to die, until the turns have passed.
fn live_through(game: &mut Scenario, seed: u64, name: &str, commands: &[&str]) {
    let turns = if game.world().content.packs.is_empty() { TURNS } else { TURNS_WITH_PACKS };
    let (until, mut rng) = (game.world().turn + turns, Rng::new(seed, 1));
    for _ in 0..10 * TURNS {
        if game.world().turn >= until || game.world().is_over() {
            return;
        }
        game.world_mut().hero.nutrition = 900;
        game.type_keys(rng.pick(commands).unwrap());
        game.back_out();
    }
    panic!("time does not pass with a {name}");
}

fn arena(packs: &str, seed: u64) -> Scenario {
    let mut game = Scenario::room_in(packs, seed);
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (2000, 2000);
    game
}

fn summon(game: &mut Scenario, name: &str) {
    game.type_keys(&format!("\x07{name}\n"));
    if game.tty().waiting().for_key {
        game.type_keys("y");
    }
    game.back_out();
}

/// A quarter of the species, so that the quarters can run side by side.
fn play_quarter(part: usize) {
    EDITIONS.into_iter().chain(["classic"]).for_each(|packs| play_quarter_in(packs, part));
}

fn play_quarter_in(packs: &str, part: usize) {
    let content = Scenario::room_in(packs, 0).world().content;
    let species = novelties(content, |content| &content.species).filter(|(_, it)| it.class != MonsterClass::WormTail);
    for (seed, (id, species)) in (0..).zip(species).skip(part).step_by(4) {
        let (name, is_a_form) = (content.key(id), !species.is(Trait::NoPolymorph));
        let mut game = arena(packs, seed);
        summon(&mut game, &format!("hostile {name}"));
        assert!(game.world().monsters().count() > 0, "no {name} came");
        live_through(&mut game, seed, name, &["Fh", "Fj", "Fk", "Fl", "9s", "9s"]);

        let mut game = arena(packs, seed);
        ["tame minotaur", &format!("hostile {name}")].iter().for_each(|monster| summon(&mut game, monster));
        live_through(&mut game, seed, name, &["20s"]);

        if is_a_form {
            let mut game = arena(packs, seed).wearing("uncursed ring of slow digestion");
            game.type_keys(&format!("#levelchange\n30\n#polyself\n{name}\n"));
            summon(&mut game, "hostile soldier ant");
            live_through(&mut game, seed, name, &["h", "j", "k", "l", "9s", "9s", "#monster\n", ","]);
        }
    }
}

#[test]
fn the_first_quarter_of_all_species() {
    play_quarter(0);
}

#[test]
fn the_second_quarter_of_all_species() {
    play_quarter(1);
}

#[test]
fn the_third_quarter_of_all_species() {
    play_quarter(2);
}

#[test]
fn the_last_quarter_of_all_species() {
    play_quarter(3);
}
