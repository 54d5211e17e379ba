//! How monsters get past doors, bars and rock.

use super::{ARMING_RANGE, arms, quarry_gap};
use crate::prelude::*;

const LOCKED_DOOR_IS_DESTROYED: Chance = Chance::one_in(2);
const DRAFT_IS_FELT: Chance = Chance::one_in(3);
const WALL_IS_HEARD: Chance = Chance::one_in(5);
const LEAVES_RUBBLE: Chance = Chance::one_in(3);
const RUBBLE_IS_A_BOULDER: Chance = Chance::one_in(4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Phasing,
    Oozing,
    /// A vampire turns to fog.
    Fogging,
    Opening,
    Unlocking,
    Smashing,
    /// Leaves nothing of a locked door.
    Wrecking,
    /// Between bars.
    Slipping,
    Corroding,
    /// With that tool, or with claws and teeth.
    Digging(Option<ItemId>),
}

/// Whether a square is rock, a shut door or bars.
#[inline]
pub(super) fn is_barrier(terrain: Terrain) -> bool {
    terrain.blocks_way() || terrain == Terrain::Bars
}

pub(super) fn way_through(game: &Game, monster: Actor, pos: Pos) -> Option<Way> {
    let species = game.species(monster);
    match game.terrain(pos) {
        Terrain::Bars if species.has_habit(Habit::EatsBars) => (!game.is_too_hard(pos)).then_some(Way::Corroding),
        Terrain::Bars => species.has_habit(Habit::PassesBars).then_some(Way::Slipping),
        _ if species.is(Trait::PassesWalls) => game.admits_phasing(pos).then_some(Way::Phasing),
        // Nothing but the hero disturbs a den.
        Terrain::Door(_) if game.level.den_behind(pos).is_some_and(|den| !den.is_roused) => None,
        Terrain::Door(door) => way_through_door(game, monster, door),
        _ if game.is_too_hard(pos) || game.is_here(LevelTrait::Rogue) => None,
        _ if game.is_tree(pos) => way_of_digging(game, monster, Tool::Axe),
        _ => way_of_digging(game, monster, Tool::Pick),
    }
}

fn way_through_door(game: &Game, monster: Actor, door: Door) -> Option<Way> {
    let species = game.species(monster);
    let is_handy = species.has_habit(Habit::OpensDoors);
    let has_key = || is_handy && game.pack(monster).any(|item| game.def(item).picks_locks.is_some());
    let digging = way_of_digging(game, monster, Tool::Pick).or_else(|| way_of_digging(game, monster, Tool::Axe));
    match door.state {
        _ if !species.traits.is_disjoint(Trait::Amorphous | Trait::SlithersUnderDoors) => Some(Way::Oozing),
        DoorState::Locked if species.is(Trait::BreaksLocks) => Some(Way::Wrecking),
        _ if can_fog(game, monster) => Some(Way::Fogging),
        _ if digging.is_some() => digging,
        DoorState::Closed if is_handy => Some(Way::Opening),
        _ if species.has_habit(Habit::OpensAnyLock) || has_key() => Some(Way::Unlocking),
        _ => species.is(Trait::Giant).then_some(Way::Smashing),
    }
}

fn can_fog(game: &Game, monster: Actor) -> bool {
    game.is_vampire_in_guise(monster)
        && !game.hero.record.census[SpeciesId::FOG_CLOUD].genocided
        && !game.has(HERO, Property::ProtectionFromShapeChangers)
        && game.can_slip_under_door(monster)
}

/// One that needs a tool would rather hold a weapon when it is near a hero whom it hates.
fn way_of_digging(game: &Game, monster: Actor, tool: Tool) -> Option<Way> {
    let species = game.species(monster);
    if !species.is(Trait::Tunnels) || !species.is(Trait::NeedsPick) {
        return species.is(Trait::Tunnels).then_some(Way::Digging(None));
    }
    if game[monster].is_hostile() && quarry_gap(game, monster) <= ARMING_RANGE {
        return None;
    }
    let stuck = game.wielded(monster).filter(|&held| game.is_welded(held));
    let is_usable = |&item: &ItemId| {
        game.def(item).tool == Some(tool)
            && stuck.is_none_or(|held| held == item)
            && !(game.is_two_handed(item) && game.equipped(monster, Slot::Shield).is_some())
    };
    game.pack(monster).find(is_usable).map(|tool| Way::Digging(Some(tool)))
}

pub(super) fn wields_pick(world: &World, monster: Actor) -> bool {
    world.wielded(monster).is_some_and(|held| world.def(held).tool == Some(Tool::Pick))
}

/// Goes into a barrier's square, or spends the action taking up a tool for it.
pub(super) fn pass(game: &mut Game, monster: Actor, pos: Pos, advance: fn(&mut Game, Actor, Pos)) {
    let Some(way) = way_through(game, monster, pos) else { return };
    match way {
        Way::Digging(Some(tool)) if arms::wield(game, monster, tool) == Time::Spent => return,
        Way::Fogging => turn_to_fog(game, monster),
        _ => {}
    }
    advance(game, monster, pos);
    if !game.is_alive(monster) || game[monster].pos != pos {
        return;
    }
    let is_locked = game.door_at(pos).is_some_and(|door| door.state == DoorState::Locked);
    match way {
        Way::Phasing => {}
        Way::Oozing | Way::Fogging => {
            let deed = match game.species(monster) {
                species if species.is(Trait::Whirly) => "flows under the door.",
                species if species.is(Trait::SlithersUnderDoors) => "slithers under the door.",
                _ => "oozes under the door.",
            };
            remark(game, monster, deed);
        }
        Way::Opening => open(game, monster, DoorState::Open, "opens", "open"),
        Way::Unlocking => open(game, monster, DoorState::Open, "unlocks and opens", "unlock and open"),
        Way::Wrecking => open(game, monster, DoorState::Missing, "smashes down", "crash open"),
        Way::Smashing => {
            let is_gone = is_locked && game.rng.happens(LOCKED_DOOR_IS_DESTROYED);
            open(
                game,
                monster,
                if is_gone { DoorState::Missing } else { DoorState::Broken },
                "smashes down",
                "crash open",
            );
        }
        Way::Slipping => {
            let phases = game.species(monster).is(Trait::PassesWalls);
            remark(
                game,
                monster,
                if phases { "passes through the iron bars." } else { "passes between the iron bars." },
            );
        }
        Way::Corroding => {
            game.report(monster, |monster| format!("{monster} eats through the iron bars."));
            game.dissolve_bars(pos);
        }
        Way::Digging(_) => tunnel(game, monster, pos),
    }
    game.refresh_view();
}

fn remark(game: &mut Game, monster: Actor, deed: &str) {
    if game.settings.verbose {
        game.report(monster, |monster| format!("{monster} {deed}"));
    }
}

fn turn_to_fog(game: &mut Game, vampire: Actor) {
    let was = game.can_spot(vampire).then(|| game.the(vampire));
    game.remould(vampire, SpeciesId::FOG_CLOUD);
    if let Some(was) = was {
        game.say(format!("You observe {} where {was} was.", game.a(vampire)));
    }
}

fn open(game: &mut Game, monster: Actor, state: DoorState, deed: &str, sign: &str) {
    let pos = game[monster].pos;
    if game.door_at(pos).is_some_and(|door| door.trapped) {
        return game.detonate_door(pos, monster);
    }
    game.set_door(pos, state);
    game.refresh_view();
    if !game.settings.verbose {
        return;
    }
    if !game.sees(pos) {
        game.hear(format!("a door {sign}."));
    } else if game.can_spot(monster) {
        game.say(format!("{} {deed} a door.", game.the(monster)));
    } else {
        game.say(format!("You see a door {sign}."));
    }
}

fn tunnel(game: &mut Game, monster: Actor, pos: Pos) {
    let terrain = game.terrain(pos);
    if let Terrain::Door(door) | Terrain::SecretDoor(door) = terrain {
        if door.trapped {
            return game.detonate_door(pos, monster);
        }
        if game.settings.verbose && game.rng.happens(DRAFT_IS_FELT) {
            game.say("You feel an unexpected draft.");
        }
        return game.set_door(pos, DoorState::Broken);
    }
    game.breach(pos);
    match terrain {
        Terrain::SecretCorridor => game.say("You feel a draft."),
        Terrain::Wall(_) if game.settings.verbose && game.rng.happens(WALL_IS_HEARD) => _ = game.hear("crashing rock."),
        Terrain::Tree if game.rng.happens(LEAVES_RUBBLE) => game.drop_fruit(pos),
        Terrain::Stone if game.rng.happens(LEAVES_RUBBLE) => {
            let kind = if game.rng.happens(RUBBLE_IS_A_BOULDER) { ItemKind::BOULDER } else { ItemKind::ROCK };
            let rubble = game.new_item(kind);
            game.place(rubble, pos);
        }
        _ => {}
    }
}
