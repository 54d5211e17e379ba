//! The first bubbles or clouds of a Plane.

use crate::prelude::*;

/// They start on a grid, which is closer for clouds.
pub(super) fn add_drifts(game: &mut Game) {
    let (across, down) = match game.level.traits {
        traits if traits.contains(LevelTrait::Submerged) => (10..=19, 4..=7),
        traits if traits.contains(LevelTrait::Airborne) => (6..=9, 3..=5),
        _ => return,
    };
    let (across, down) = (game.rng.between(across) as usize, game.rng.between(down) as usize);
    let Rect { left, top, right, bottom } = Drift::BOUNDS;
    for corner in (left..right).step_by(across).flat_map(|x| (top..bottom).step_by(down).map(move |y| Pos::new(x, y))) {
        let heading = (game.rng.between(-1..=1) as i8, game.rng.between(-1..=1) as i8);
        let largest = game.rng.below(Drift::SIZES.into()) as u8;
        let fitting =
            (0..=largest).rev().map(|size| Drift { corner, size, heading }).find(|drift| drift.is_in_bounds());
        game.level.drifts.extend(fitting);
    }
    game.redraw_drifts(&[]);
}
