//! Monsters with wits using what they carry: to attack, to save themselves, and to grow stronger.

mod boosts;
mod defence;
mod escapes;
mod offence;

pub(super) use offence::attack_with_magic;

use super::arms;
use crate::effects::antidotes::has_wits;
use crate::prelude::*;

/// The squared distances from the hero within which a monster thinks of defending itself, and of improving itself.
const THREATENED: i32 = 25;
const ON_GUARD: i32 = 36;

/// Heals, flees or strengthens itself, if it has the need and the means.
#[inline]
pub(super) fn look_after_itself(game: &mut Game, monster: Actor) -> Time {
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    let gap = pos.distance_squared(quarry);
    if gap > ON_GUARD || !has_wits(game.species(monster)) {
        return Time::Free;
    }
    if gap <= THREATENED && defence::defend(game, monster) == Time::Spent {
        return Time::Spent;
    }
    boosts::improve(game, monster)
}

/// Whether a monster would pick a thing up for the use that it could make of it.
pub(super) fn is_useful(game: &Game, monster: Actor, item: ItemId) -> bool {
    let (species, def) = (game.species(monster), game.def(item));
    // A ghost leaves its own bones be.
    if !has_wits(species) || game[monster].species == SpeciesId::GHOST {
        return false;
    }
    match def.class {
        ItemClass::Wand | ItemClass::Potion | ItemClass::Scroll => {
            offence::Armament::of(game, monster, item).is_some()
                || defence::Remedy::of(game, monster, item).is_some()
                || boosts::Boost::of(game, monster, item).is_some()
                || def.script == Some(Script::Fire)
        }
        ItemClass::Amulet => match def.confers {
            Some(Property::LifeSaving) => !species.is_lifeless(),
            gift => gift == Some(Property::Reflection),
        },
        ItemClass::Tool => match def.tool {
            Some(Tool::Pick) => species.is(Trait::NeedsPick),
            Some(Tool::UnicornHorn) => !game[item].is_cursed() && !game.is_unicorn(monster),
            _ => offence::Armament::of(game, monster, item).is_some(),
        },
        ItemClass::Food => {
            game.is_petrifying(item) && game.equipped(monster, Slot::Gloves).is_some()
                || arms::is_petrifying_egg(game, item)
                || !game.has(monster, Property::StoningResistance) && game.cures_stoning(monster, item)
        }
        _ => false,
    }
}

/// What a wand does, if it has a charge left.
fn zap_of(world: &World, item: ItemId) -> Option<Zap> {
    world.def(item).zap.filter(|_| world[item].enchantment > 0)
}

fn can_read(world: &World, monster: Actor) -> bool {
    !world.is_blind(monster) && !world.species(monster).is(Trait::Eyeless)
}

/// A shopkeeper, a priest or a guard, whom nothing draws away.
fn has_a_post(world: &World, monster: Actor) -> bool {
    world[monster].mind.post.is_some() || world.species(monster).voice == Voice::Guard
}

/// A trap of a wanted kind that a monster is on, or could jump onto.
fn trap_at_hand(game: &Game, monster: Actor, is_wanted: impl Fn(TrapKind) -> bool) -> Option<Trap> {
    let (pos, species) = (game[monster].pos, game.species(monster));
    let is_reachable = |spot: Pos| {
        (pos == spot || super::steps::can_reach(game, monster, spot) && game.occupant(spot).is_none())
            && species.speed > 0
            && game.hero.held_by != Some(monster)
            && game.is_habitable(game[monster].species, spot)
            && !game.is_scary(spot, monster)
    };
    game.level.traps().iter().copied().find(|trap| is_wanted(trap.kind) && is_reachable(trap.pos))
}

/// Puts a monster on a trap without setting it off, which shows the hero where it is.
fn jump_onto(game: &mut Game, monster: Actor, trap: Trap) {
    let adverb = if trap.kind == TrapKind::Polymorph { "deliberately " } else { "" };
    let (gait, onto) = (game.gait_of(monster, "jump"), if trap.kind.is_hole() { "into" } else { "onto" });
    if game.report(monster, |it| format!("{it} {adverb}{} {onto} {}!", it.verb(gait), an(trap.kind.name()))) {
        game.reveal_trap(trap.pos);
    }
    game[monster].trapped = 0;
    game[monster].mind.known_traps |= trap.kind;
    game.move_creature(monster, trap.pos);
}
