//! The way that a guard takes out of a vault.

use crate::prelude::*;

/// The steps that bring `from` nearer to `to`: along the longer axis first.
fn steps_toward(from: Pos, to: Pos) -> impl Iterator<Item = Pos> + Clone {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (across, down) = (from.offset(dx.signum(), 0), from.offset(0, dy.signum()));
    let steps = if dx.abs() >= dy.abs() { [across, down] } else { [down, across] };
    steps.into_iter().filter(move |&step| step != from)
}

impl Game<'_> {
    /// From a gap in the wall toward the nearest corridor, as far as the first open ground beside the way. The last
    /// square comes first.
    pub(super) fn route_out_of(&self, vault: usize) -> Option<Vec<Pos>> {
        let floor = self.level.rooms[vault].floor;
        let (walls, mut pos) = (floor.grown(1), self.hero_pos());
        let goal = self.way_back_to_dungeon(walls)?;
        while floor.contains(pos) {
            pos = steps_toward(pos, goal).next()?;
        }
        let mut route = vec![pos];
        loop {
            let beside = Direction::STRAIGHT.map(|direction| pos + direction);
            if let Some(exit) = beside.into_iter().find(|&it| !walls.contains(it) && self.terrain(it).is_walkable()) {
                return Some(std::iter::once(exit).chain(route.into_iter().rev()).collect());
            }
            let mut steps = steps_toward(pos, goal).filter(|&step| !walls.contains(step));
            pos = steps.clone().find(|&step| self.suits_guard(pos, step)).or_else(|| steps.next())?;
            route.push(pos);
        }
    }

    /// The nearest corridor that leads somewhere and has no wall on this side, or else the nearest open ground.
    fn way_back_to_dungeon(&self, walls: Rect) -> Option<Pos> {
        let here = self.hero_pos();
        let is_thoroughfare = |&pos: &Pos| {
            let nearer = pos.offset((here.x - pos.x).signum(), (here.y - pos.y).signum());
            self.terrain(pos) == Terrain::Corridor
                && matches!(self.terrain(nearer), Terrain::Stone | Terrain::Corridor)
                && pos.neighbours().any(|near| self.terrain(near).is_walkable())
        };
        let open = Rect::MAP.squares().filter(|&pos| !walls.contains(pos) && self.terrain(pos).is_walkable());
        open.min_by_key(|pos| (!is_thoroughfare(pos), pos.distance(here), pos.y, pos.x))
    }

    /// A guard would rather go round a wall than along it, and so goes through only where a room is behind.
    fn suits_guard(&self, from: Pos, step: Pos) -> bool {
        match self.terrain(step) {
            Terrain::Stone | Terrain::SecretCorridor => true,
            terrain => terrain.is_solid() && self.terrain(step.offset(step.x - from.x, step.y - from.y)).is_walkable(),
        }
    }
}
