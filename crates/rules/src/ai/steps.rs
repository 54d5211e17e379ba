//! Where a monster can step, and taking the step.

use super::barriers;
pub(super) use super::senses::footprint_beside;
use crate::prelude::*;

const TAKES_COVER: Chance = Chance::new(4, 5);

/// The squares around a monster that it could step to, column by column.
pub(super) struct Steps {
    squares: [Pos; 8],
    count: usize,
}

impl Steps {
    #[inline]
    pub(super) fn retain(&mut self, mut is_kept: impl FnMut(Pos) -> bool) {
        for index in 0..std::mem::take(&mut self.count) {
            let pos = self.squares[index];
            if is_kept(pos) {
                self.push(pos);
            }
        }
    }

    #[inline]
    fn push(&mut self, pos: Pos) {
        self.squares[self.count] = pos;
        self.count += 1;
    }
}

impl std::ops::Deref for Steps {
    type Target = [Pos];

    fn deref(&self) -> &[Pos] {
        &self.squares[..self.count]
    }
}

/// As far as the terrain goes: squares that others stand on are among them. An eel crawls only if no water is near.
#[inline]
pub(super) fn open_steps(game: &Game, monster: Actor) -> Steps {
    const OFFSETS: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    /// For each diagonal, the places in `OFFSETS` of the two squares that it passes between.
    const FLANKS: [Option<[usize; 2]>; 8] =
        [Some([1, 3]), None, Some([1, 4]), None, None, Some([6, 3]), None, Some([6, 4])];
    let (from, species) = (game[monster].pos, game.species(monster));
    let can_slant = !species.is(Trait::NoDiagonals) && !game.is_strait(from);
    let is_ordinary = !species.has_habit(Habit::OddGait);
    let around = OFFSETS.map(|(dx, dy)| game.terrain(Pos::new(from.x + dx, from.y + dy)));
    let is_puzzle = game.is_puzzling();
    let hems_in = |place: usize| {
        around[place].is_solid() || is_puzzle && game.has_boulder(from.offset(OFFSETS[place].0, OFFSETS[place].1))
    };
    let mut steps = Steps { squares: [from; 8], count: 0 };
    for (place, (dx, dy)) in OFFSETS.into_iter().enumerate() {
        let to = Pos::new(from.x + dx, from.y + dy);
        let (terrain, slants) = (around[place], FLANKS[place].is_some());
        let is_open = match terrain {
            Terrain::Floor | Terrain::Corridor if !game.has_boulder(to) => true,
            Terrain::Stone | Terrain::Wall(_) if is_ordinary => false,
            _ => to.on_map() && !(slants && game.is_strait(to)) && can_enter(game, monster, to),
        };
        let is_tight = || FLANKS[place].is_some_and(|flanks| flanks.into_iter().all(hems_in));
        if is_open && (!slants || can_slant && (!is_tight() || game.fits_tight_gap(monster))) {
            steps.push(to);
        }
    }
    if game.has_tails() {
        steps.retain(|to| game.occupant(to).is_some() || !game.crosses_worm(from, to));
    }
    let is_water = |pos| game.terrain(pos).is_water();
    if species.class == MonsterClass::Eel && (is_water(from) || steps.iter().copied().any(is_water)) {
        steps.retain(is_water);
    }
    steps
}

fn can_enter(game: &Game, monster: Actor, pos: Pos) -> bool {
    let species = game.species(monster);
    let is_passable = match game.terrain(pos) {
        terrain if terrain.is_liquid() => game.is_habitable(game[monster].species, pos),
        terrain => !barriers::is_barrier(terrain) || barriers::way_through(game, monster, pos).is_some(),
    };
    is_passable && (!game.has_boulder(pos) || !species.traits.is_disjoint(Trait::ThrowsRocks | Trait::PassesWalls))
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

/// Takes a step to a vacant square, through whatever bars it; or first takes up the tool for that.
#[inline]
pub(super) fn step(game: &mut Game, monster: Actor, to: Pos) {
    if barriers::is_barrier(game.terrain(to)) {
        barriers::pass(game, monster, to, advance);
    } else {
        advance(game, monster, to);
    }
    if game.species(monster).has_habit(Habit::TakesCover)
        && game.is_alive(monster)
        && (game[monster].is(Status::Hidden) || game.rng.happens(TAKES_COVER))
    {
        game.seek_cover(monster);
    }
}

#[inline]
fn advance(game: &mut Game, monster: Actor, to: Pos) {
    let creature = &mut game[monster];
    let [latest, second, third, _] = creature.mind.trail;
    creature.mind.trail = [creature.pos, latest, second, third];
    if game.species(monster).is(Trait::GrowsATail) { game.crawl(monster, to) } else { game.relocate(monster, to) }
}

/// An engulfer takes a step at random. Returns whether it could.
pub(super) fn lurch_with_hero(game: &mut Game) -> bool {
    let (from, direction) = (game.hero_pos(), game.random_direction());
    let to = from + direction;
    let is_askew = game.slants_through_doorway(from, to);
    game.terrain(to).is_walkable() && !is_askew && game.carry_hero_to(to)
}
