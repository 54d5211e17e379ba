//! Finds space for rooms among the rectangles of rock that are still free.

use crate::prelude::*;

const TRIES: usize = 101;
/// The most that a room's width times its height can be, each counted one short.
const LARGEST_SPAN: i32 = 50;
const ROOM_MARGIN: Margin = Margin { across: 4, down: 3 };
const VAULT_MARGIN: Margin = Margin { across: 5, down: 4 };
const FLOOR_LIMITS: Rect = Rect { left: 3, top: 2, right: WIDTH - 3, bottom: HEIGHT - 3 };

/// The rock that must lie between a room's floor and anything else.
#[derive(Clone, Copy)]
struct Margin {
    across: i8,
    down: i8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Room,
    Vault,
}

impl Purpose {
    fn margin(self) -> Margin {
        if self == Purpose::Vault { VAULT_MARGIN } else { ROOM_MARGIN }
    }
}

/// The free rectangles, which may overlap.
pub(super) struct Plots(Vec<Rect>);

impl Plots {
    pub(super) fn whole_map() -> Self {
        Self(vec![Rect { left: 0, ..Rect::MAP }])
    }

    pub(super) fn is_used_up(&self) -> bool {
        self.0.is_empty()
    }

    /// Sets aside the floor for a new room.
    pub(super) fn claim(&mut self, game: &mut Game, purpose: Purpose) -> Option<Rect> {
        let floor = (0..TRIES).find_map(|_| {
            let plot = game.rng.pick(&self.0)?;
            let floor = propose(game, plot, purpose)?;
            trim_to_fit(game, floor, purpose)
        })?;
        self.cut_out(floor.grown(1));
        Some(floor)
    }

    /// Sets aside that very floor, if it is free.
    pub(super) fn take(&mut self, floor: Rect) -> bool {
        let is_free = encloses(Rect::MAP.grown(-1), floor) && self.0.iter().any(|&plot| encloses(plot, floor.grown(1)));
        if is_free {
            self.cut_out(floor.grown(1));
        }
        is_free
    }

    fn cut_out(&mut self, walls: Rect) {
        let cut: Vec<_> = self.0.extract_if(.., |plot| overlaps(*plot, walls)).collect();
        for piece in cut.into_iter().flat_map(|plot| remainders(plot, walls)) {
            if !self.0.iter().any(|plot| encloses(*plot, piece)) {
                self.0.push(piece);
            }
        }
    }
}

/// What is left of a plot on each side of some walls, where that is enough for a room.
fn remainders(plot: Rect, walls: Rect) -> impl Iterator<Item = Rect> {
    let needed = |margin: i8, is_inland: bool| 5 + border(margin, is_inland);
    let Margin { across, down } = ROOM_MARGIN;
    [
        (walls.top - plot.top > needed(down, plot.bottom < HEIGHT - 1), Rect { bottom: walls.top - 2, ..plot }),
        (walls.left - plot.left > needed(across, plot.right < WIDTH - 1), Rect { right: walls.left - 2, ..plot }),
        (plot.bottom - walls.bottom > needed(down, plot.top > 0), Rect { top: walls.bottom + 2, ..plot }),
        (plot.right - walls.right > needed(across, plot.left > 0), Rect { left: walls.right + 2, ..plot }),
    ]
    .into_iter()
    .filter_map(|(is_roomy, piece)| is_roomy.then_some(piece))
}

/// The margins on both sides together; the edge of the map needs next to none.
fn border(margin: i8, is_inland: bool) -> i8 {
    if is_inland { 2 * margin } else { margin + 1 }
}

fn propose(game: &mut Game, plot: Rect, purpose: Purpose) -> Option<Rect> {
    let rooms = game.level.rooms.len() as i32;
    let rng = &mut game.rng;
    let (across, mut down) = if purpose == Purpose::Vault { (1, 1) } else { roll_span(rng, plot) };
    let margin = purpose.margin();
    let left = Axis { from: plot.left, to: plot.right, end: WIDTH - 1, first: FLOOR_LIMITS.left };
    let top = Axis { from: plot.top, to: plot.bottom, end: HEIGHT - 1, first: FLOOR_LIMITS.top };
    let (left, mut top) = (left.place(rng, across, margin.across)?, top.place(rng, down, margin.down)?);
    // Early rooms are pushed to the top, which leaves space for others below them.
    if plot.height() == HEIGHT.into() && rng.one_in(rooms) && top + down > HEIGHT / 2 {
        top = rng.between(2..=4) as i8;
        down -= i8::from(rooms < 4 && down > 1);
    }
    Some(Rect { left, top, right: left + across, bottom: top + down })
}

fn roll_span(rng: &mut Rng, plot: Rect) -> (i8, i8) {
    let across = 2 + rng.below(if plot.width() > 29 { 12 } else { 8 });
    (across as i8, rng.between(2..=5).min(LARGEST_SPAN / across) as i8)
}

/// A plot's extent in one direction, with the map's last line and the first that a floor may use.
struct Axis {
    from: i8,
    to: i8,
    end: i8,
    first: i8,
}

impl Axis {
    fn place(&self, rng: &mut Rng, span: i8, margin: i8) -> Option<i8> {
        let slack = self.to - self.from - span - border(margin, self.from > 0 && self.to < self.end);
        let (start, choices) =
            if self.from > 0 { (self.from + margin, slack) } else { (self.first, slack - self.first) };
        (slack >= 3).then(|| start + rng.between(0..=choices.into()) as i8)
    }
}

/// Shrinks a floor away from whatever is within its margin, or gives up.
pub(super) fn trim_to_fit(game: &mut Game, floor: Rect, purpose: Purpose) -> Option<Rect> {
    let Margin { across, down } = purpose.margin();
    let mut floor = Rect {
        left: floor.left.max(FLOOR_LIMITS.left),
        top: floor.top.max(FLOOR_LIMITS.top),
        right: floor.right.min(FLOOR_LIMITS.right),
        bottom: floor.bottom.min(FLOOR_LIMITS.bottom),
    };
    while floor.left < floor.right && floor.top < floor.bottom {
        let (wide, tall) = (floor.grown(across), floor.grown(down));
        let Some(Pos { x, y }) = game.level.leftmost_built(Rect { top: tall.top, bottom: tall.bottom, ..wide }) else {
            return Some(floor);
        };
        if game.rng.one_in(3) {
            break;
        }
        if x < floor.left {
            floor.left = x + across + 1
        } else {
            floor.right = x - across - 1
        }
        if y < floor.top { floor.top = y + down + 1 } else { floor.bottom = y - down - 1 }
    }
    None
}

fn overlaps(a: Rect, b: Rect) -> bool {
    a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    outer.contains(Pos::new(inner.left, inner.top)) && outer.contains(Pos::new(inner.right, inner.bottom))
}
