//! Line of sight and light.
//!
//! An opaque square casts the shadow of the diamond inscribed in it, and a clear one is in view if its centre is.
//! Shadows are cast a row of bits at a time, up and down from the viewer. Opaque squares are in view where they
//! bound what is.

use luckstone_content::{ItemKind, ItemTrait, LevelTrait, Property, Trait};

use crate::map::{HEIGHT, Pos, Rect, Region, Terrain, WIDTH, columns};
use crate::things::{HERO, Holder, ItemId, ItemState};
use crate::world::World;

const X_RAY_RANGE: i8 = 3;

/// Columns per row, as a fraction with a positive denominator.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

impl Slope {
    fn is_below(self, other: Slope) -> bool {
        self.0 * other.1 < other.0 * self.1
    }

    fn max(self, other: Slope) -> Slope {
        if self.is_below(other) { other } else { self }
    }

    fn min(self, other: Slope) -> Slope {
        if self.is_below(other) { self } else { other }
    }

    /// The right edge of the shadow of the opaque square at that offset.
    fn past(column: i32, row: i32) -> Slope {
        match column {
            _ if column.abs() < row => Slope(2 * column + 1, 2 * row),
            1.. => Slope(2 * column, 2 * row - 1),
            _ => Slope(2 * column, 2 * row + 1),
        }
    }

    /// The left edge of that shadow.
    fn before(column: i32, row: i32) -> Slope {
        let mirrored = Slope::past(-column, row);
        Slope(-mirrored.0, mirrored.1)
    }

    fn first_column(self, row: i32) -> i32 {
        -(-self.0 * row).div_euclid(self.1)
    }

    fn last_column(self, row: i32) -> i32 {
        (self.0 * row).div_euclid(self.1)
    }
}

struct Caster<'a> {
    clear: &'a Region,
    origin: Pos,
    /// 1 going down the map, −1 going up.
    heading: i32,
    open: &'a mut Region,
}

impl Caster<'_> {
    fn cast(&mut self, row: i32, left: Slope, right: Slope) {
        let (x, y) = (i32::from(self.origin.x), i32::from(self.origin.y) + row * self.heading);
        let Some(&clear) = self.clear.rows.get(y as usize) else { return };
        // A beam can slip through a gap without covering the centre of any square in it.
        let span = |first: i32, last: i32| columns((x + first).max(1), (x + last).min(i32::from(WIDTH) - 1));
        let mut ahead = clear & span(left.last_column(row), right.first_column(row));
        while ahead != 0 {
            let (first, last) = run_around(clear, ahead.trailing_zeros() as i32);
            ahead &= !columns(first, last);
            let onward = (left.max(Slope::past(first - 1 - x, row)), right.min(Slope::before(last + 1 - x, row)));
            // The diamonds of two walls, one above the other, meet at a point, and no beam gets through that.
            let is_joint = |column: i32| self.clear.rows[(y - self.heading) as usize] >> column & 1 == 0;
            if first > x && !onward.0.is_below(right) && is_joint(first - 1) && row < first - x
                || last < x && !left.is_below(onward.1) && is_joint(last + 1) && row < x - last
            {
                continue;
            }
            // Within its own row, a wall shades only the side away from the viewer.
            let (near, far) = (if first > x { onward.0 } else { left }, if last < x { onward.1 } else { right });
            self.open.rows[y as usize] |= span(near.first_column(row), far.last_column(row)) & columns(first, last);
            if !onward.1.is_below(onward.0) {
                self.cast(row + 1, onward.0, onward.1);
            }
        }
    }
}

/// The first and last column of the run of set bits that includes column `x`.
fn run_around(bits: u128, x: i32) -> (i32, i32) {
    (x + 1 - (bits << (127 - x)).leading_ones() as i32, x - 1 + (bits >> x).trailing_ones() as i32)
}

/// The clear squares in view from `origin`, with `origin` itself.
fn open_ground(clear: &Region, origin: Pos) -> Region {
    let x = i32::from(origin.x);
    let (first, last) = run_around(clear.rows[origin.y as usize] | 1 << x, x);
    let mut open = Region::default();
    open.rows[origin.y as usize] = columns(first, last);
    let (left, right) = (Slope(2 * (first - 1 - x), 1), Slope(2 * (last + 1 - x), 1));
    for heading in [-1, 1] {
        Caster { clear, origin, heading, open: &mut open }.cast(1, left, right);
    }
    open
}

/// `open`, with the opaque squares that lie just beyond it as seen from `origin`.
fn with_bounds(open: &Region, clear: &Region, origin: Pos) -> Region {
    let (x, map) = (i32::from(origin.x), columns(1, i32::from(WIDTH) - 1));
    let (west, east) = (columns(0, x), columns(x, WIDTH.into()));
    let mut whole = *open;
    for (y, &row) in open.rows.iter().enumerate().filter(|(_, row)| **row != 0) {
        let reach = (row | (row & west) >> 1 | (row & east) << 1) & map;
        let origin_y = origin.y as usize;
        let top = if y <= origin_y { y.saturating_sub(1) } else { y };
        let bottom = if y >= origin_y { (y + 1).min(HEIGHT as usize - 1) } else { y };
        (top..=bottom).for_each(|y| whole.rows[y] |= reach & !clear.rows[y]);
    }
    whole
}

impl World {
    /// Whether nothing opaque lies between the hero and a square, be it dark or the hero blind.
    #[inline]
    pub fn in_line_of_sight(&self, pos: Pos) -> bool {
        self.view.line_of_sight.contains(pos)
    }

    #[inline]
    pub fn sees(&self, pos: Pos) -> bool {
        self.view.in_sight.contains(pos)
    }

    /// The squares that a viewer at `origin` has a line of sight to.
    pub fn field_of_view(&self, origin: Pos) -> Region {
        with_bounds(&open_ground(&self.index.clear, origin), &self.index.clear, origin)
    }

    /// Whether nothing opaque lies on the straight line between two squares.
    pub fn has_clear_line(&self, from: Pos, to: Pos) -> bool {
        from.line_to(to).all(|pos| pos == to || self.index.clear.contains(pos))
    }

    pub(super) fn update_sight(&mut self) {
        self.view.sight_is_stale = false;
        let origin = self.hero_pos();
        let (mut line_of_sight, mut in_sight) = Default::default();
        self.view.is_from_pit = self.is_in_pit(HERO);
        if self.is_in_murk() || self.view.is_from_pit && self.hero.engulfed.is_none() {
            line_of_sight =
                if self.view.is_from_pit { Rect::around(origin, 1).into() } else { self.water_around(origin) };
            in_sight = if self.is_blind(HERO) { in_sight } else { line_of_sight };
        } else if origin.on_map() && self.hero.engulfed.is_none() {
            let light = self.light();
            let is_rogue = self.is_here(LevelTrait::Rogue);
            let open = if is_rogue { self.rogue_view(origin) } else { open_ground(&self.index.clear, origin) };
            let bounded = |open: &Region| if is_rogue { *open } else { with_bounds(open, &self.index.clear, origin) };
            line_of_sight = bounded(&open);
            if !self.is_blind(HERO) {
                // A wall is seen by the light on the hero's side of it.
                in_sight = &bounded(&(&open & &light)) & &light;
                in_sight |= &Rect::around(origin, 1).into();
                if self.has(HERO, Property::XRayVision) {
                    in_sight |= &disc(origin, X_RAY_RANGE);
                }
            }
        }
        let senses_afar =
            self[HERO].properties.active() & (Property::Infravision | Property::Telepathy | Property::Warning);
        if !senses_afar.is_empty() {
            self.view.touched |= &self.index.occupied;
        }
        self.view.touched |= &(&in_sight ^ &self.view.in_sight);
        self.view.any_touched = true;
        self.view.line_of_sight = line_of_sight;
        self.view.in_sight = in_sight;
    }

    /// In Rogue one sees all of the room that one is in, or at the door of, and otherwise one step.
    #[cold]
    fn rogue_view(&self, origin: Pos) -> Region {
        let mut view: Region = Rect::around(origin, 1).into();
        for room in self.level.rooms.iter().filter(|room| room.touches(origin)) {
            room.floor.grown(1).squares().filter(|&pos| room.touches(pos)).for_each(|pos| view.insert(pos));
        }
        view
    }

    /// At the bottom of a pool or a moat, from where only the nearest water can be seen.
    #[inline]
    pub fn is_in_murk(&self) -> bool {
        self.hero.is_underwater && matches!(self.terrain(self.hero_pos()), Terrain::Pool | Terrain::Moat)
    }

    fn water_around(&self, origin: Pos) -> Region {
        let mut water = Region::default();
        Rect::around(origin, 1).squares().filter(|&pos| self.terrain(pos).is_water()).for_each(|pos| water.insert(pos));
        water
    }

    /// The squares that are lit, for good or by a lamp or a glowing monster.
    fn light(&mut self) -> Region {
        let mut light = self.level.lit;
        if self.view.may_have_lights {
            let monsters = self.monsters().filter(|&monster| self.species(monster).is(Trait::Glows));
            let lamps = self.all_items().filter_map(|item| self.lamp_at(item));
            let mut any = false;
            for (source, radius) in monsters.map(|monster| (self[monster].pos, 1)).chain(lamps) {
                light |= &(&self.field_of_view(source) & &disc(source, radius));
                any = true;
            }
            self.view.may_have_lights = any;
        }
        light
    }

    #[inline]
    fn lamp_at(&self, id: ItemId) -> Option<(Pos, i8)> {
        let item = &self[id];
        if item.artifact.is_some()
            && let Some(radius) = self.radiance(id)
        {
            return Some((self.item_pos(id).filter(|pos| pos.on_map())?, radius));
        }
        if !item.is(ItemState::Lit) || matches!(item.holder, Holder::Container(_)) {
            return None;
        }
        let radius = match item.kind {
            ItemKind::POTION_OF_OIL => 1,
            ItemKind::CANDELABRUM_OF_INVOCATION => 2 + (item.enchantment - 1) / 3,
            _ if self.def(id).is(ItemTrait::Candle) => 2 + item.quantity.ilog(7) as i8,
            _ => 3,
        };
        Some((self.item_pos(id).filter(|pos| pos.on_map())?, radius))
    }
}

/// The squares within a radius, with the corners rounded off.
pub fn disc(centre: Pos, radius: i8) -> Region {
    let mut region = Region::default();
    let reach = i32::from(radius) * (i32::from(radius) + 1);
    Rect::around(centre, radius)
        .squares()
        .filter(|pos| pos.distance_squared(centre) <= reach)
        .for_each(|pos| region.insert(pos));
    region
}
