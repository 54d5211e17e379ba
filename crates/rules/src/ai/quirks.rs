//! What a few monsters do before they move: transform, command, feud, shriek, blast minds, or warp after what they covet.

use super::{IN_RANGE, conflict, coveting, tactics};
use crate::create::Spawn;
use crate::prelude::*;

const SHRIEK_SUMMONS: Chance = Chance::one_in(10);
const PREDATOR_ANSWERS: Chance = Chance::one_in(13);
const FLAYER_CONCENTRATES: Chance = Chance::one_in(20);
const LOCKS_ON_TO_TELEPATH: Chance = Chance::one_in(2);
const LOCKS_ON_TO_ANY_MIND: Chance = Chance::one_in(10);
const PSYCHIC_BLAST: Dice = Dice::new(1, 15);

/// Only a transformation and a feud take time, but the monster may not outlast them.
pub(super) fn indulge(game: &mut Game, monster: Actor) -> Time {
    let species = game.species(monster);
    if species.transforms.is_some() && game.is_found_out(monster) && game.drop_pretence(monster) {
        return Time::Spent;
    }
    if let Some(command) = &species.command {
        tactics::rally(game, monster, command);
    }
    if tactics::feud(game, monster) == Time::Spent {
        return Time::Spent;
    }
    if species.voice == Voice::Shriek && game[monster].pos.is_beside(game.hero_pos()) {
        shriek(game, monster);
    }
    if species.does(Harm::EatBrain) && game.rng.happens(FLAYER_CONCENTRATES) {
        blast_minds(game, monster);
    }
    let is_covetous = species.has_habit(Habit::Covetous) || game.is_nemesis(monster);
    if is_covetous && !game[monster].is_tame() && game.is_alive(monster) {
        coveting::scheme(game, monster);
    }
    if game.is_alive(monster) && !game[monster].is_inert() { Time::Free } else { Time::Spent }
}

fn shriek(game: &mut Game, shrieker: Actor) {
    if !game.has(HERO, Property::Deaf) {
        game.say(format!("{} shrieks.", game.the(shrieker)));
        game.interrupt();
    }
    if game.rng.happens(SHRIEK_SUMMONS) {
        let prey = Some(game[shrieker].species);
        let predator = game.content.species.iter().find(|(_, species)| species.preys_on == prey);
        let predator = predator.filter(|_| game.rng.happens(PREDATOR_ANSWERS));
        game.spawn(predator.map_or(Spawn::random(), |(species, _)| Spawn::of(species)));
    }
    game.aggravate_monsters();
}

/// It reaches the hero only from nearby, but then also every mind on the level that is on the other side.
fn blast_minds(game: &mut Game, flayer: Actor) {
    game.report(flayer, |flayer| format!("{flayer} concentrates."));
    if game[flayer].pos.distance_squared(game.hero_pos()) > IN_RANGE {
        return game.say("You sense a faint wave of psychic energy.");
    }
    game.say("A wave of psychic energy pours over you!");
    if !conflict::is_against_hero(game, flayer) {
        game.say("It feels quite soothing.");
    } else if !game.has(HERO, Property::Invulnerable) {
        blast_hero(game, flayer);
    }
    for index in 0..game.roster().len() {
        let other = game.roster()[index];
        let is_enemy = game.is_alive(other) && game[other].is_hostile() != game[flayer].is_hostile();
        if !is_enemy || game.species(other).is(Trait::Mindless) {
            continue;
        }
        let is_open =
            game.has(other, Property::Telepathy) && (game.is_blind(other) || game.rng.happens(LOCKS_ON_TO_TELEPATH));
        if is_open || game.rng.happens(LOCKS_ON_TO_ANY_MIND) {
            game.report(other, |other| format!("It locks on to {other}."));
            game[other].status -= Status::Asleep;
            let damage = game.rng.roll(PSYCHIC_BLAST);
            game.hurt(other, damage, &Blame::by(flayer));
        }
    }
}

fn blast_hero(game: &mut Game, flayer: Actor) {
    let is_telepathic = game.has(HERO, Property::Telepathy);
    let way_in = match is_telepathic {
        _ if game.senses(flayer) => "telepathy",
        true if game.rng.happens(LOCKS_ON_TO_TELEPATH) || game.rng.happens(LOCKS_ON_TO_ANY_MIND) => "latent telepathy",
        false if game.rng.happens(LOCKS_ON_TO_ANY_MIND) => "mind",
        _ => return,
    };
    game.say(format!("It locks on to your {way_in}!"));
    let damage = game.rng.roll(PSYCHIC_BLAST);
    let damage = if game.has(HERO, Property::HalfSpellDamage) { (damage + 1) / 2 } else { damage };
    game.hurt(HERO, damage, &Blame::killed_by("a psychic blast"));
}
