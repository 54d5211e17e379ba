//! Running: step after step, round the bends of a corridor, until there is a reason to stop.

use super::stepping::{balk, step};
use crate::prelude::*;

/// A run round a loop of corridor ends somewhere.
const LONGEST_RUN: u8 = 80;

pub(crate) fn start_run(game: &mut Game, direction: Direction, pace: Pace) -> Outcome {
    stride(game, Run { direction, pace, turned: 0, steps: 0 })
}

pub(crate) fn keep_running(game: &mut Game, run: Run) -> Outcome {
    let has_arrived =
        matches!(game.terrain(game.hero_pos()), Terrain::Door(_)) || game.terrain(game.hero_pos()).is_furniture();
    if has_arrived || run.steps >= LONGEST_RUN {
        return Err(Cancelled);
    }
    let run = if game.is_blind(HERO) { run } else { look_ahead(game, run)? };
    stride(game, run)
}

fn stride(game: &mut Game, run: Run) -> Outcome {
    game.hero.activity = Some(Activity::Running(Run { steps: run.steps + 1, ..run }));
    step(game, run.direction, Pickup::Auto)
}

/// What a neighbouring square means to a runner.
#[derive(PartialEq, Eq)]
enum Sight {
    Dull,
    /// A way on, if the hero is in a corridor.
    Passage,
    Monster(Actor),
    Door,
    Curiosity,
}

pub(super) fn stop_for<T>(game: &mut Game, monster: Actor) -> Result<T, Cancelled> {
    let name = game.a(monster);
    balk(game, format!("{name} blocks your path."))
}

/// The run as it goes on from here, unless it stops.
fn look_ahead(game: &mut Game, run: Run) -> Result<Run, Cancelled> {
    let here = game.hero_pos();
    let mut passages = Vec::new();
    for direction in Direction::ALL {
        match judge(game, run, direction) {
            Sight::Monster(monster) => return stop_for(game, monster),
            Sight::Door => return balk(game, "You stop in front of the door."),
            Sight::Curiosity => return Err(Cancelled),
            Sight::Passage if game.terrain(here) != Terrain::Floor => passages.push(direction),
            Sight::Passage | Sight::Dull => {}
        }
    }
    if run.pace == Pace::Wary {
        return if passages.len() <= 1 { Ok(run) } else { balk(game, "The corridor widens here.") };
    }
    let off_course = |&direction: &Direction| (here + direction).distance_squared(here + run.direction);
    passages.retain(|direction| off_course(direction) <= 2);
    passages.sort_by_key(off_course);
    let bend = match passages[..] {
        [only] => only,
        [nearer, other] if off_course(&nearer) == 1 && (here + nearer).distance_squared(here + other) == 1 => nearer,
        _ => return Ok(run),
    };
    let turned = run.turned + (bend as i8 - run.direction as i8 + 4).rem_euclid(8) - 4;
    let can_turn = turned.abs() <= 2 && game.monster_at(here + bend).is_none();
    Ok(if can_turn { Run { direction: bend, turned, ..run } } else { run })
}

fn judge(game: &Game, run: Run, direction: Direction) -> Sight {
    let (pos, is_ahead, is_headlong) =
        (game.hero_pos() + direction, direction == run.direction, run.pace == Pace::Headlong);
    let monster = game.monster_at(pos).filter(|&monster| game.can_spot(monster));
    if let Some(monster) = monster.filter(|&monster| is_ahead || !is_headlong && !game[monster].is_tame()) {
        return Sight::Monster(monster);
    }
    let is_behind = [3, 5].map(|eighths| run.direction.turned(eighths)).contains(&direction);
    match game.terrain(pos) {
        terrain if terrain.is_solid() || terrain == Terrain::Floor || direction == run.direction.opposite() => {
            Sight::Dull
        }
        terrain if terrain.is_shut_door() && direction.is_diagonal() => Sight::Dull,
        terrain if terrain.is_liquid() => Sight::Dull,
        Terrain::Ice { .. } | Terrain::Air | Terrain::Cloud => Sight::Dull,
        Terrain::Corridor => Sight::Passage,
        _ if is_headlong => Sight::Passage,
        terrain if terrain.is_shut_door() => Sight::Door,
        _ if monster.is_some() || is_behind => Sight::Dull,
        _ => Sight::Curiosity,
    }
}
