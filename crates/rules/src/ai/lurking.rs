//! What comes before thought for some monsters: hiding again, and what water or dry land does to them.

use crate::prelude::*;

const HIDES_AGAIN: Chance = Chance::one_in(3);
const EEL_DIVES: Chance = Chance::one_in(4);
const GREMLIN_BREEDS: Chance = Chance::new(2, 3);
const GOLEM_RUSTS: Chance = Chance::one_in(5);
const RUST: Dice = Dice::new(2, 6);
/// Turns that each action ashore adds to an eel's panic.
const PANIC_ASHORE: i32 = 2;

pub(super) fn lurk(game: &mut Game, monster: Actor) -> Time {
    let (species, pos) = (game.species(monster), game[monster].pos);
    match game.terrain(pos) {
        _ if species.is(Trait::Hides) => return keep_hidden(game, monster),
        Terrain::Pool | Terrain::Moat | Terrain::Water if species.class == MonsterClass::Eel => {
            return dive(game, monster);
        }
        _ if species.class == MonsterClass::Eel => flounder(game, monster),
        Terrain::Pool | Terrain::Moat | Terrain::Water | Terrain::Fountain if species.is(Trait::BreedsInWater) => {
            breed(game, monster)
        }
        Terrain::Pool | Terrain::Moat | Terrain::Water if species.is(Trait::MetalBody) => rust(game, monster),
        _ => {}
    }
    if game.is_alive(monster) { Time::Free } else { Time::Spent }
}

/// A mimic, piercer or trapper that is hiding does nothing else.
fn keep_hidden(game: &mut Game, monster: Actor) -> Time {
    let is_hiding = game[monster].is(Status::Hidden) || game[monster].disguise.is_some();
    let is_unwatched = !is_hiding && !game.sees(game[monster].pos);
    if is_hiding || is_unwatched && game.rng.happens(HIDES_AGAIN) && game.hide_again(monster) {
        Time::Spent
    } else {
        Time::Free
    }
}

fn dive(game: &mut Game, eel: Actor) -> Time {
    let is_idle = game[eel].is(Status::Fleeing) || !game[eel].pos.is_beside(game.hero_pos());
    if game[eel].is(Status::Hidden) || !is_idle || game.can_see(eel) || !game.rng.happens(EEL_DIVES) {
        return Time::Free;
    }
    game.seek_cover(eel);
    Time::Spent
}

/// The weaker it gets, the more slowly it weakens; it never dies of it.
fn flounder(game: &mut Game, eel: Actor) {
    let hp = game[eel].hp;
    if hp > 1 && game.rng.below(hp) > game.rng.below(8) {
        game[eel].hp -= 1;
    }
    game.prolong_flight(eel, PANIC_ASHORE);
}

fn breed(game: &mut Game, gremlin: Actor) {
    let pos = game[gremlin].pos;
    if game.rng.happens(GREMLIN_BREEDS) && game.divide(gremlin).is_some() {
        game.drain_fountain(pos, gremlin);
    }
}

fn rust(game: &mut Game, golem: Actor) {
    if game.rng.happens(GOLEM_RUSTS) {
        let damage = game.rng.roll(RUST);
        game.report(golem, |golem| format!("{golem} rusts."));
        if game.hurt(golem, damage, &Blame::killed_by("rusting away")) {
            game[golem].max_hp = (game[golem].max_hp - damage).max(game[golem].hp);
        }
    }
}
