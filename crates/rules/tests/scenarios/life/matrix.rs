//! Every species fights the hero, fights a pet and is worn as a form. The scenario checks the invariants.

use luckstone_content::{Content, MonsterClass, Trait};
use luckstone_world::{HERO, Rng};

use crate::scenario::Scenario;

const TURNS: u32 = 200;

/// The keys of the species in one quarter of the list, so that the quarters can run side by side.
fn quarter(part: usize) -> impl Iterator<Item = (u64, &'static str, bool)> {
    let content = Content::classic();
    let species = content.species.iter().filter(|(_, species)| species.class != MonsterClass::WormTail);
    (0..).zip(species).skip(part).step_by(4).map(|(seed, (id, it))| (seed, content.key(id), !it.is(Trait::NoPolymorph)))
}

/// Plays some of those commands at random, declining to die, until the turns have passed.
fn live_through(game: &mut Scenario, seed: u64, name: &str, commands: &[&str]) {
    let (until, mut rng) = (game.world().turn + TURNS, Rng::new(seed, 1));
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

fn arena(seed: u64) -> Scenario {
    let mut game = Scenario::room(seed);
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

fn play_quarter(part: usize) {
    for (seed, name, is_a_form) in quarter(part) {
        let mut game = arena(seed);
        summon(&mut game, &format!("hostile {name}"));
        assert!(game.world().monsters().count() > 0, "no {name} came");
        live_through(&mut game, seed, name, &["Fh", "Fj", "Fk", "Fl", "9s", "9s"]);

        let mut game = arena(seed);
        ["tame minotaur", &format!("hostile {name}")].iter().for_each(|monster| summon(&mut game, monster));
        live_through(&mut game, seed, name, &["20s"]);

        if is_a_form {
            let mut game = arena(seed).wearing("uncursed ring of slow digestion");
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
