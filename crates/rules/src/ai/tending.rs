//! A priest milling about the altar, or defending the temple without leaving it.

use super::{Progress, conflict, senses, steps};
use crate::prelude::*;

/// `None` for one who is not in their own temple, and goes about like any monster.
pub(super) fn tend_temple(game: &mut Game, priest: Actor) -> Option<Progress> {
    let altar = game.altar_tended_by(priest)?;
    let (from, hero, is_hostile) = (game[priest].pos, game.hero_pos(), conflict::is_against_hero(game, priest));
    if is_hostile && from.is_beside(hero) {
        senses::see_through_image(game, priest);
        return Some(Progress::Stayed);
    }
    let is_intruding = is_hostile && game.temple_at(hero) == game.temple_at(altar);
    let goal = match is_intruding && game.has_eyes_on_hero(priest) {
        true => hero,
        false => altar.offset(game.rng.between(-1..=1) as i8, game.rng.between(-1..=1) as i8),
    };
    let mut choices = steps::open_steps(game, priest);
    choices.retain(|pos| game.terrain(pos).is_room() && game.occupant(pos).is_none() && game.trap_at(pos).is_none());
    let step = if game.has(priest, Property::Confused) {
        game.rng.pick(&choices)
    } else {
        // A priest keeps out of the hero's line, unless already in it with no way out.
        let is_wary = !is_intruding && !game.has(HERO, Property::Invisible);
        let nearer = choices.iter().copied().filter(|pos| pos.distance_squared(goal) < from.distance_squared(goal));
        let is_exposed = |pos: Pos| is_wary && pos.in_line_with(hero);
        let best = nearer.min_by_key(|&pos| (is_exposed(pos), pos.distance_squared(goal)));
        best.filter(|&pos| !is_exposed(pos) || is_exposed(from))
    };
    step.into_iter().for_each(|pos| steps::step(game, priest, pos));
    Some(if step.is_some() { Progress::Moved } else { Progress::Stayed })
}
