//! Where a monster can step, and what happens on the way.

use crate::effects::traps::is_underfoot;
use crate::prelude::*;

const WRIGGLES_FREE: Chance = Chance::one_in(40);

/// The squares around a monster that it could step to, column by column.
pub(super) struct Steps {
    squares: [Pos; 8],
    count: usize,
}

impl std::ops::Deref for Steps {
    type Target = [Pos];

    fn deref(&self) -> &[Pos] {
        &self.squares[..self.count]
    }
}

/// Squares that others stand on are among them.
#[inline]
pub(super) fn open_steps(game: &Game, monster: Actor) -> Steps {
    const OFFSETS: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let (from, species) = (game[monster].pos, game.species(monster));
    let can_slant = !species.is(Trait::NoDiagonals) && !game.terrain(from).is_hung_door();
    let is_ordinary = !species.is(Trait::PassesWalls) && species.class != MonsterClass::Eel;
    let mut steps = Steps { squares: [from; 8], count: 0 };
    for (dx, dy) in OFFSETS {
        let to = Pos::new(from.x + dx, from.y + dy);
        let (terrain, slants) = (game.terrain(to), dx != 0 && dy != 0);
        let is_open = match terrain {
            Terrain::Floor | Terrain::Corridor if is_ordinary && !game.littered().contains(to) => true,
            Terrain::Stone | Terrain::Wall(_) if is_ordinary => false,
            _ => to.on_map() && can_enter(game, monster, to) && !(slants && terrain.is_hung_door()),
        };
        if is_open && (!slants || can_slant && (!species.is_large() || game.can_squeeze(monster, from, to))) {
            steps.squares[steps.count] = to;
            steps.count += 1;
        }
    }
    steps
}

fn can_enter(game: &Game, monster: Actor, pos: Pos) -> bool {
    let species = game.species(monster);
    let is_passable = match game.terrain(pos) {
        Terrain::Door(door) if door.is_shut() => way_through(game, monster, door).is_some(),
        _ => game.is_habitable(game[monster].species, pos),
    };
    is_passable && !(game.is_scary(pos, monster) && pos != game.hero_pos()) || species.is(Trait::PassesWalls)
}

/// Whether a monster knows better than to step on the trap there.
#[inline]
pub(super) fn shuns_trap(game: &Game, monster: Actor, pos: Pos) -> bool {
    game.trap_at(pos).is_some_and(|trap| {
        game[monster].mind.known_traps.contains(trap.kind) && !(is_underfoot(trap.kind) && game.is_airborne(monster))
    })
}

/// Whether a monster could strike at a square.
#[inline]
pub(super) fn can_reach(game: &Game, monster: Actor, pos: Pos) -> bool {
    let gap = game[monster].pos.distance_squared(pos);
    gap == 1 || gap == 2 && !game.species(monster).is(Trait::NoDiagonals)
}

/// Whether it passes over a square that it left lately, which keeps it from pacing to and fro.
#[inline]
pub(super) fn avoids_own_trail(game: &mut Game, monster: Actor, pos: Pos, choices: usize) -> bool {
    let age = game[monster].mind.trail.iter().take(choices - 1).position(|&left| left == pos);
    age.is_some_and(|age| !game.rng.one_in(4 * (choices - age) as i32))
}

/// The hero's latest footprint beside a square.
pub(super) fn footprint_beside(world: &World, pos: Pos) -> Option<Pos> {
    let mut trail = world.hero.footprints.iter().rev();
    let mut print = trail.next()?;
    // The hero takes a step a turn, so a far print rules out the next few.
    while let gap @ 2.. = print.distance(pos) {
        print = trail.nth(gap as usize - 2)?;
    }
    Some(*print).filter(|&print| print != pos)
}

#[derive(Clone, Copy)]
enum WayThrough {
    Under,
    Opening,
    Unlocking,
    Smashing,
}

fn way_through(game: &Game, monster: Actor, door: Door) -> Option<WayThrough> {
    let species = game.species(monster);
    let is_handy = species.has_hands() && species.size > Size::Tiny;
    match door.state {
        _ if !species.traits.is_disjoint(Trait::Amorphous | Trait::PassesWalls) => Some(WayThrough::Under),
        DoorState::Closed if is_handy => Some(WayThrough::Opening),
        _ if is_handy && game.pack(monster).any(|item| game.def(item).picks_locks.is_some()) => {
            Some(WayThrough::Unlocking)
        }
        _ => species.is(Trait::Giant).then_some(WayThrough::Smashing),
    }
}

/// Takes a step to a vacant square, through any door there.
pub(super) fn step(game: &mut Game, monster: Actor, to: Pos) {
    let creature = &mut game[monster];
    let [latest, second, third, _] = creature.mind.trail;
    creature.mind.trail = [creature.pos, latest, second, third];
    let shut_door = game.door_at(to).filter(|door| door.is_shut());
    if game.species(monster).is(Trait::GrowsATail) {
        game.crawl(monster, to)
    } else {
        game.relocate(monster, to)
    }
    if let Some(door) = shut_door {
        pass_door(game, monster, to, door);
    }
    if game.species(monster).is(Trait::HidesUnder) && game.is_alive(monster) {
        let has_cover = game.littered().contains(game[monster].pos) && game[monster].trapped == 0;
        game.unmask(monster);
        if has_cover && !game[monster].is_tame() {
            game[monster].status |= Status::Hidden;
        }
    }
}

fn pass_door(game: &mut Game, monster: Actor, pos: Pos, door: Door) {
    let (state, deed, sight, sound) = match way_through(game, monster, door) {
        Some(WayThrough::Under) | None => return,
        Some(_) if door.trapped => return game.detonate_door(pos, monster),
        Some(WayThrough::Opening) => (DoorState::Open, "opens", "open", "a door open."),
        Some(WayThrough::Unlocking) => {
            (DoorState::Open, "unlocks and opens", "unlock and open", "a door unlock and open.")
        }
        Some(WayThrough::Smashing) => (DoorState::Broken, "smashes down", "crash open", "a door crash open."),
    };
    game.set_door(pos, state);
    game.refresh_view();
    if !game.settings.verbose {
    } else if !game.sees(pos) {
        game.hear(sound);
    } else if game.can_spot(monster) {
        game.say(format!("{} {deed} a door.", game.the(monster)));
    } else {
        game.say(format!("You see a door {sight}."));
    }
}

/// Returns whether the monster is out of its trap.
pub(super) fn struggle_free(game: &mut Game, monster: Actor) -> bool {
    let is_free = game.trap_at(game[monster].pos).is_none() || game.rng.happens(WRIGGLES_FREE);
    if is_free {
        game[monster].trapped = 0;
    }
    is_free
}
