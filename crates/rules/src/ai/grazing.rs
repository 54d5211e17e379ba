//! Wild monsters eating things off the floor: metal, or all that a gelatinous cube rolls over.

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
    game.is_wholesome(monster, item) && !game.withstands(item, ORDINARY_RESISTS, ARTIFACT_RESISTS)
}

/// Eats the topmost piece of metal, and is a long time over it.
fn crunch(game: &mut Game, monster: Actor, pile: &[ItemId]) {
    let pos = game[monster].pos;
    for &item in pile {
        if !game.can_digest(monster, item) || !can_stomach(game, monster, item) {
            continue;
        }
        announce_meal(game, monster, item, "a crunching sound.");
        let chewing = (game.weight(item) / 2 + 1).min(u8::MAX.into()) as u8;
        swallow(game, monster, item);
        if game.exists(item) {
            continue;
        }
        game[monster].mind.eating = chewing;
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
        let is_food = game.material(item).is_organic()
            && !matches!(game[item].kind, ItemKind::SCROLL_OF_SCARE_MONSTER | ItemKind::GLOB_OF_GREEN_SLIME);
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
        return;
    }
    if game.sees(game[monster].pos) {
        game.say(format!("{} {deed}", game.the(monster)));
    } else {
        game.hear(sound);
    }
}

/// A meal heals by its weight.
fn swallow(game: &mut Game, monster: Actor, item: ItemId) {
    game.heal(monster, game.weight_of_some(item, 1));
    game.consume(monster, item, u32::MAX);
}
