//! Laying terrain.

use luckstone_des::{Anchor, Expr, Finish, Groundwork, Light, Map, Paint, Tile};

use super::Builder;
use super::values::spot_from;
use crate::levelgen::mazes::FRAME;
use crate::levelgen::minerals::{self, Richness};
use crate::levelgen::{caves, corridors, mazes, rogue, walls};
use crate::prelude::*;

/// What a level is filled over.
const FIELD: Rect = Rect { top: 0, ..FRAME };
/// Work on the whole level counts for this many steps.
const HEAVY_WORK: u32 = 20;

impl Builder<'_, '_> {
    pub(super) fn lay(&mut self, work: &Groundwork) {
        if !matches!(work, Groundwork::Paint(..)) {
            self.steps_left = self.steps_left.saturating_sub(HEAVY_WORK);
        }
        match work {
            &Groundwork::Fill(paint) => self.fill(paint),
            &Groundwork::MazeGrid(tile) => {
                let cells = (FRAME.top + 1..FRAME.bottom)
                    .step_by(2)
                    .flat_map(|y| (FRAME.left + 1..FRAME.right).step_by(2).map(move |x| Pos::new(x, y)));
                let (grid, light) = (&Region::from(FRAME) & &!&cells.collect::<Region>(), Light::Unchanged);
                self.paint_all(&(&Region::from(FIELD) & &!&grid), Paint { tile: Tile::Terrain(Terrain::Stone), light });
                self.paint_all(&grid, Paint { tile, light });
            }
            Groundwork::RogueRooms if self.game.level.rooms.is_empty() => rogue::lay_out(self.game),
            Groundwork::RogueRooms => {}
            &Groundwork::Caves(caves) => {
                let is_lit = self.is_lit(caves.light);
                let caves =
                    luckstone_des::Caves { floor: self.iced(caves.floor), rock: self.iced(caves.rock), ..caves };
                caves::hollow_out(self.game, caves, is_lit);
            }
            Groundwork::Map(map) => self.draw(map),
            Groundwork::NoMap => self.frame = Rect::MAP,
            Groundwork::Paint(squares, paint) => {
                let (squares, paint) = (self.squares(squares), self.paint(paint));
                self.paint_all(&squares, paint);
            }
            Groundwork::Replace { area, from, to, percent } => {
                let (area, from, to) = (self.area(area), self.paint(from), self.paint(to));
                for pos in (&Region::from(area) & &self.squares_like(from.tile)).iter() {
                    if self.game.rng.percent(*percent) {
                        self.put_paint(pos, to);
                    }
                }
            }
            &Groundwork::MazeWalk { ref start, heading, is_stocked, floor } => {
                self.walk_maze(start, heading, floor);
                if is_stocked && self.game.settings.spawn_monsters {
                    mazes::stock_remainder(self.game, &self.mapped);
                }
            }
            Groundwork::Wallify(squares) => {
                let squares = squares.as_ref().map_or(self.frame.grown(1).into(), |squares| self.squares(squares));
                walls::raise(self.game, &squares);
            }
            Groundwork::Undiggable(area) => {
                let rock = self.rock_in(area);
                self.game.level.undiggable |= &rock;
            }
            Groundwork::Unphasable(area) => {
                let rock = self.rock_in(area);
                self.game.level.unphasable |= &rock;
            }
            Groundwork::Minerals(odds) => self.deposit(odds.as_ref()),
            Groundwork::RandomCorridors => {
                let mut rooms = self.joined.clone();
                rooms.sort_by_key(|&room| self.game.level.rooms[room].floor.left);
                corridors::join_rooms(self.game, &rooms);
            }
            &Groundwork::Corridor(ends) => self.add_corridor(ends),
        }
    }

    fn fill(&mut self, Paint { tile, light }: Paint) {
        let light = if light == Light::Random && self.game.rng.one_in(2) { Light::Lit } else { light };
        let paint = Paint { tile, light: if light == Light::Random { Light::Unlit } else { light } };
        self.paint_all(&FIELD.into(), paint);
    }

    fn paint_all(&mut self, squares: &Region, paint: Paint) {
        let is_simple = self.game.level.stairways().next().is_none() && self.game.level.drawbridges.is_empty();
        match paint.tile {
            Tile::Terrain(terrain) if is_simple && terrain != Terrain::Lava && paint.light != Light::Random => {
                self.boundaries = &self.boundaries & &!squares;
                self.game.level.spread(None, squares);
                let terrain = self.iced(terrain);
                self.game.fill_terrain(squares, terrain);
                if paint.light != Light::Unchanged {
                    self.game.fill_light(squares, paint.light == Light::Lit);
                }
            }
            _ => squares.iter().for_each(|pos| self.put_paint(pos, paint)),
        }
    }

    fn rock_in(&mut self, area: &Expr) -> Region {
        &Region::from(self.area(area))
            & &self.game.squares_where(|terrain| terrain.is_solid() || matches!(terrain, Terrain::Bars))
    }

    fn iced(&self, terrain: Terrain) -> Terrain {
        if terrain.is_ice() { Terrain::Ice { over_moat: !self.has_finish(Finish::IcedPools) } } else { terrain }
    }

    /// Stairs and drawbridges stay.
    #[inline]
    pub(super) fn put_tile(&mut self, pos: Pos, tile: Tile) {
        let Some(terrain) = tile.terrain().map(|terrain| self.iced(terrain)) else { return };
        self.boundaries.set(pos, tile == Tile::Boundary);
        if tile.cover().is_some() || !self.game.level.covers.is_empty() {
            self.game.level.spread(tile.cover(), &Region::from_iter([pos]));
        }
        let old = self.game.terrain(pos);
        if old != terrain && !old.is_stairs() && self.game.drawbridge_at(pos).is_none() {
            self.game.put_terrain(pos, terrain);
        }
    }

    #[inline]
    fn put_paint(&mut self, pos: Pos, Paint { tile, light }: Paint) {
        self.put_tile(pos, tile);
        let is_lit = match light {
            _ if tile == Tile::Terrain(Terrain::Lava) => true,
            Light::Unchanged => return,
            light => light == Light::Lit || light == Light::Random && self.game.rng.one_in(2),
        };
        if is_lit != self.game.level.is_lit(pos) {
            self.game.set_lit(pos, is_lit);
        }
    }

    fn draw(&mut self, map: &Map) {
        let (width, height) = (map.width as i32, map.rows.len() as i32);
        if width <= 1 && height <= 1 {
            return self.frame = Rect::MAP;
        }
        let (left, top) = match &map.anchor {
            &Anchor::Aligned(across, down) => {
                (aligned(across, width, FRAME.right, 1), aligned(down, height, FRAME.bottom, 3))
            }
            Anchor::At(spot) => {
                let corner = self.spot(spot);
                (corner.x.into(), corner.y.into())
            }
        };
        let top = if top + height > HEIGHT.into() { top - 2 } else { top };
        let corner = spot_from(Pos::default(), left.min(i32::from(WIDTH) - width), top.min(i32::from(HEIGHT) - height));
        let area = Rect::spanning(corner, spot_from(corner, width - 1, height - 1));
        let (mut drawn, mut lava) = (Region::from(area), Region::default());
        let bridges = self.game.level.drawbridges.iter().flat_map(|bridge| [bridge.span, bridge.gate]);
        let kept: Vec<_> =
            self.game.level.stairways().chain(bridges).map(|pos| (pos, self.game.terrain(pos))).collect();
        let (mut boundaries, ice) = (Region::default(), self.iced(Terrain::Ice { over_moat: true }));
        let mut covered = Vec::new();
        self.game.draw_terrain(area, |first, squares| {
            let tiles = &map.rows[(first.y - corner.y) as usize];
            for ((square, &tile), x) in squares.iter_mut().zip(tiles).zip(first.x..) {
                let pos = Pos::new(x, first.y);
                match tile {
                    Tile::Terrain(terrain) if !matches!(terrain, Terrain::Lava | Terrain::Ice { .. }) => {
                        *square = terrain
                    }
                    Tile::Transparent | Tile::AnyWall => drawn.remove(pos),
                    Tile::Covered(cover) => {
                        *square = Terrain::Floor;
                        covered.push((cover, pos));
                    }
                    Tile::Boundary => {
                        *square = Terrain::Floor;
                        boundaries.insert(pos);
                    }
                    Tile::Terrain(Terrain::Lava) => {
                        *square = Terrain::Lava;
                        lava.insert(pos);
                    }
                    Tile::Terrain(_) => *square = ice,
                }
            }
        });
        kept.into_iter().for_each(|(pos, terrain)| self.game.put_terrain(pos, terrain));
        self.game.level.spread(None, &drawn);
        covered.into_iter().for_each(|(cover, pos)| self.game.level.spread(Some(cover), &Region::from_iter([pos])));
        self.game.fill_light(&drawn, false);
        self.game.fill_light(&lava, true);
        self.boundaries = &self.boundaries & &!&drawn;
        self.boundaries |= &boundaries;
        self.mapped |= &drawn;
        if map.is_frame {
            self.frame = area;
        }
    }

    /// It steps off the start, and on to the odd row and column that passages keep to.
    fn walk_maze(&mut self, start: &Expr, heading: Direction, floor: Option<Tile>) {
        let usual = if self.has_finish(Finish::CorridorMaze) { Terrain::Corridor } else { Terrain::Floor };
        let first = self.spot(start) + heading;
        let aside = |at: i8, forward| {
            if at % 2 == 1 {
                0
            } else if heading == forward {
                1
            } else {
                -1
            }
        };
        let second = first.offset(aside(first.x, Direction::East), 0);
        let third = second.offset(0, aside(second.y, Direction::South));
        let rock = self.game.squares_where(|terrain| matches!(terrain, Terrain::Stone));
        let mut dug = mazes::walk(&mut self.game.rng, third, &rock);
        dug |= &Region::from_iter([first, second]);
        let dug = &dug & &self.game.squares_where(|terrain| !matches!(terrain, Terrain::Door(_)));
        self.paint_all(&dug, Paint { tile: floor.unwrap_or(Tile::Terrain(usual)), light: Light::Unchanged });
    }

    /// A negative figure stands for the usual one.
    fn deposit(&mut self, odds: Option<&[Expr; 4]>) {
        let (given, usual) =
            (odds.map_or([-1; 4], |odds| odds.each_ref().map(|odds| self.number(odds))), Richness::usual(self.game));
        let or_usual = |index: usize, usual| if given[index] < 0 { usual } else { given[index] };
        let (kelp_in_pools, kelp_in_moats) = (or_usual(0, usual.kelp_in_pools), or_usual(1, usual.kelp_in_moats));
        if self.has_room_for_items() {
            minerals::deposit(
                self.game,
                Richness { kelp_in_pools, kelp_in_moats, gold: or_usual(2, usual.gold), gems: or_usual(3, usual.gems) },
            );
        }
    }
}

/// Maps start on an odd row and column, so that they fit a maze.
fn aligned(quarters: i32, size: i32, end: i8, first: i32) -> i32 {
    let start = match quarters {
        0 => first,
        4 => i32::from(end) - size - 1,
        _ => 2 + (i32::from(end) - 2 - size) * quarters / 4,
    };
    start | 1
}
