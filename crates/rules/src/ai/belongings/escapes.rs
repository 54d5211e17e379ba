//! A badly hurt monster gets away: by the stairs, down a hole, or by teleporting.

use super::{arms, has_a_post, jump_onto, trap_at_hand};
use crate::effects::zaps::Source;
use crate::prelude::*;

const AMULET_DISORIENTS: Chance = Chance::one_in(3);

pub(super) fn level_above(world: &World, monster: Actor) -> Option<LevelId> {
    world.level_above(world[monster].pos)
}

fn level_below(world: &World) -> Option<LevelId> {
    world.level_below().filter(|_| world.can_fall_through())
}

/// The worse it is hurt, the longer it stays away.
fn take_fright(game: &mut Game, monster: Actor) {
    let Creature { hp, max_hp, .. } = game[monster];
    if !game.species(monster).is(Trait::Relentless) {
        game.put_to_flight(monster, 33 - 30 * hp / max_hp);
    }
}

/// One that has met a teleporter knows what a level forbids, and so does one that has tried.
pub(super) fn knows_it_cannot_teleport(world: &World, monster: Actor) -> bool {
    world.is_here(LevelTrait::NoTeleport) && world[monster].mind.known_traps.contains(TrapKind::Teleport)
}

/// Takes the stairs that it stands on, or a hole or a teleporter at hand. Returns whether there was one.
pub(super) fn take_way_out(game: &mut Game, monster: Actor) -> bool {
    let species = game.species(monster);
    if species.speed == 0 || game.hero.held_by == Some(monster) {
        return false;
    }
    let below = level_below(game).filter(|_| !species.is(Trait::Floats));
    let hole = trap_at_hand(game, monster, TrapKind::is_hole).filter(|_| !has_a_post(game, monster));
    let teleporter = trap_at_hand(game, monster, |kind| kind == TrapKind::Teleport);
    match (game.terrain(game[monster].pos), below, hole, teleporter) {
        (stairs, ..) if stairs.leads_up() || stairs.leads_down() && !species.is(Trait::Floats) => {
            return take_stairs(game, monster, stairs);
        }
        (_, Some(below), Some(hole), _) => {
            take_fright(game, monster);
            jump_onto(game, monster, hole);
            game.send_to_level(monster, below);
        }
        (.., Some(teleporter)) => {
            take_fright(game, monster);
            jump_onto(game, monster, teleporter);
            vanish(game, monster, None);
        }
        _ => return false,
    }
    true
}

/// From the top level it leaves for good, unless it has something that the hero cannot do without.
fn take_stairs(game: &mut Game, monster: Actor, stairs: Terrain) -> bool {
    let leaves_dungeon = game.level.id == LevelId::FIRST && stairs.leads_up();
    if let Some(below) = level_below_climber(game, monster, stairs) {
        take_fright(game, monster);
        let them = game.him_or_her(monster);
        game.report(monster, |it| {
            format!("As {it} climbs the stairs, a mysterious force momentarily surrounds {them}...")
        });
        game.send_to_level(monster, below);
    } else if let Some(level) = game.stairs_lead_to(game[monster].pos).filter(|_| !leaves_dungeon) {
        let way = match stairs {
            Terrain::LadderUp => "up the ladder",
            Terrain::LadderDown => "down the ladder",
            Terrain::StairsUp => "upstairs",
            _ => "downstairs",
        };
        take_fright(game, monster);
        game.report(monster, |monster| format!("{monster} escapes {way}!"));
        game.send_by_stairs(monster, level);
    } else if game.pack(monster).any(|item| game.def(item).is(ItemTrait::Unique)) {
        return false;
    } else {
        game.report(monster, |monster| format!("{monster} escapes the dungeon!"));
        game.remove_creature(monster);
    }
    true
}

/// Where the force that hinders the Amulet's way up through Gehennom sends its bearer, if it does.
fn level_below_climber(game: &mut Game, monster: Actor, stairs: Terrain) -> Option<LevelId> {
    let is_hindered = stairs == Terrain::StairsUp && game.has_the_amulet(monster) && game.force_intervenes();
    game.level_below().filter(|_| is_hindered)
}

pub(super) fn can_dig_out(world: &World, monster: Actor) -> bool {
    let pos = world[monster].pos;
    let gives_way = |trap: Trap| trap.kind.is_pit() || matches!(trap.kind, TrapKind::Web | TrapKind::Bear);
    world.can_dig_down()
        && world.hero.held_by != Some(monster)
        && world.trap_at(pos).is_none_or(gives_way)
        && !world.terrain(pos).is_liquid()
        && !world.terrain(pos).is_ice()
}

pub(super) fn dig_out(game: &mut Game, monster: Actor, wand: ItemId) {
    take_fright(game, monster);
    let Some(below) = level_below(game).filter(|_| game.wave(monster, wand)) else { return };
    game.learn_by_watching(monster, wand);
    let pos = game[monster].pos;
    if game.terrain(pos).is_furniture() || !game.terrain(pos).is_walkable() {
        game.report(monster, |_| "The digging ray is ineffective.".to_owned());
        return;
    }
    let (surface, goes) = (game.surface_name(pos), if game.has(monster, Property::Flying) { "dives" } else { "falls" });
    game.sink_floor(pos, TrapKind::Hole);
    if game.sees(pos) {
        let name = game.the(monster);
        game.say(format!("{name} has made a hole in the {surface}."));
        game.say(format!("{name} {goes} through..."));
    } else {
        game.hear(format!("something crash through the {surface}."));
    }
    game.send_to_level(monster, below);
}

/// One that has the Amulet sends the hero away instead, if it can.
pub(super) fn zap_away(game: &mut Game, monster: Actor, wand: ItemId) {
    let quarry = game[monster].mind.quarry;
    if let Some(direction) = game.has_the_amulet(monster).then(|| arms::line_of_fire(game, monster, quarry)).flatten() {
        if game.wave(monster, wand) {
            game.learn_by_watching(monster, wand);
            game.shoot_beam(Beam::Teleport, Source::wand(monster), Heading::Compass(direction));
        }
        return;
    }
    take_fright(game, monster);
    if game.wave_at_self(monster, wand) {
        vanish(game, monster, Some(wand));
    }
}

pub(super) fn read_away(game: &mut Game, monster: Actor, stack: ItemId) {
    take_fright(game, monster);
    let (scroll, reading) = game.read_aloud(monster, stack);
    if reading.sanctity != Sanctity::Cursed && !reading.is_confused {
        return vanish(game, monster, Some(scroll));
    }
    if game.has_the_amulet(monster) || game.is_here(LevelTrait::Endgame) {
        game.report(monster, |monster| format!("{monster} seems very disoriented for a moment."));
        return;
    }
    let was_seen = game.can_see(monster);
    game.level_teleport(monster);
    if game.is_present(monster) {
        game.report(monster, |monster| format!("{monster} shudders for a moment."));
    } else if was_seen {
        game.discover(game[scroll].kind);
    }
}

fn vanish(game: &mut Game, monster: Actor, means: Option<ItemId>) {
    let is_forbidden = game.is_here(LevelTrait::NoTeleport);
    let is_hindered = game.has_the_amulet(monster) || game.is_here(LevelTrait::Warded);
    if !is_forbidden && is_hindered && game.rng.happens(AMULET_DISORIENTS) {
        game.report(monster, |monster| format!("{monster} seems disoriented for a moment."));
    } else {
        if let Some(means) = means {
            game.learn_by_watching(monster, means);
        }
        if is_forbidden {
            game[monster].mind.known_traps |= TrapKind::Teleport;
        }
        game.teleport(monster);
    }
}
