//! Wild monsters eating things off the floor: metal, or all that a gelatinous cube rolls over.

use crate::effects::artifacts::dares_to_touch;
use crate::prelude::*;

/// In percent.
const ORDINARY_RESISTS: i32 = 5;
const ARTIFACT_RESISTS: i32 = 95;
const LEAVES_A_ROCK: Chance = Chance::new(2, 25);

pub(super) fn graze(game: &mut Game, monster: Actor) {
    let pile: Vec<ItemId> = game.pile(game[monster].pos).collect();
    if game.species(monster).is(Trait::Metallivore) {
        crunch(game, monster, &pile)
    } else {
        slurp(game, monster, &pile)
    }
}

fn can_stomach(game: &mut Game, monster: Actor, item: ItemId) -> bool {
    !matches!(game.def(item).confers, Some(Property::Strangled | Property::SlowDigestion))
        && dares_to_touch(game, monster, item)
        && !game.withstands(item, ORDINARY_RESISTS, ARTIFACT_RESISTS)
}

/// Eats the topmost piece of metal, and is a long time over it.
fn crunch(game: &mut Game, monster: Actor, pile: &[ItemId]) {
    let (pos, lives_on_rust) = (game[monster].pos, game.species(monster).does(Harm::Rust));
    for &item in pile {
        if !game.can_digest(monster, item) || !can_stomach(game, monster, item) {
            continue;
        }
        announce_meal(game, monster, item, "a crunching sound.");
        if lives_on_rust && game[item].state.remove(ItemState::Proofed) {
            game.grant(monster, Property::Stunned);
            let name = game.full_name(item);
            game.report(monster, |monster| format!("{monster} spits {name} out in disgust!"));
            continue;
        }
        game[monster].mind.eating = (game.weight(item) / 2 + 1).min(u8::MAX.into()) as u8;
        swallow(game, monster, item);
        if game.rng.happens(LEAVES_A_ROCK) {
            let rock = game.new_item(ItemKind::ROCK);
            game.place(rock, pos);
        }
        return;
    }
}

/// Digests at once what is organic, and carries off the rest.
fn slurp(game: &mut Game, monster: Actor, pile: &[ItemId]) {
    let (species, mut engulfed) = (game[monster].species, Vec::new());
    for &item in pile {
        if !game.is_alive(monster) || game[monster].species != species {
            return;
        }
        let body =
            game[item].species.map(|body| &game.content.species[body]).filter(|_| game[item].kind == ItemKind::CORPSE);
        let is_deadly = body.is_some_and(|body| {
            body.voice == Voice::Rider
                || body.is(Trait::PetrifiesOnTouch) && !game.has(monster, Property::StoningResistance)
        });
        if is_deadly || game.def(item).class == ItemClass::Rock || game.is_fetter(item) {
            continue;
        }
        let is_food = game.material(item).is_organic() && game[item].kind != ItemKind::SCROLL_OF_SCARE_MONSTER;
        if is_food && can_stomach(game, monster, item) {
            announce_meal(game, monster, item, "a slurping sound.");
            swallow(game, monster, item);
        } else {
            engulfed.push(game.full_name(item));
            game.give(monster, item);
        }
    }
    let (things, sound) = match &engulfed[..] {
        [] => return,
        [only] => (only.as_str(), "a slurping sound."),
        _ => ("several objects", "several slurping sounds."),
    };
    tell(game, monster, &format!("engulfs {things}."), sound);
}

fn announce_meal(game: &mut Game, monster: Actor, item: ItemId, sound: &str) {
    tell(game, monster, &format!("eats {}!", game.full_name(item)), sound);
}

fn tell(game: &mut Game, monster: Actor, deed: &str, sound: &str) {
    if !game.settings.verbose {
    } else if game.sees(game[monster].pos) {
        game.say(format!("{} {deed}", game.the(monster)));
    } else {
        game.hear(sound);
    }
}

/// A meal heals by its weight. What was inside it is carried off, and some flesh changes the eater.
fn swallow(game: &mut Game, monster: Actor, item: ItemId) {
    game.heal(monster, game.weight_of_some(item, 1));
    for inner in game.contents(item).collect::<Vec<_>>() {
        let freed = game.take_out(inner, game[inner].quantity);
        game.give(monster, freed);
    }
    let flesh = game[item].species.filter(|_| game[item].kind == ItemKind::CORPSE);
    if game.is_fetter(item) {
        game.unpunish();
    }
    if game.exists(item) {
        game.destroy(item);
    }
    match flesh {
        Some(SpeciesId::WRAITH) => game.grow_a_level(monster),
        Some(SpeciesId::NURSE) => game.heal(monster, game[monster].max_hp),
        Some(body) if game.content.species[body].is(Trait::Shapeshifter) => game.polymorph(monster),
        _ => {}
    }
}
