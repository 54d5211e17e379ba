//! What the hero sees, senses and remembers, kept up to date square by square.

mod glyph;
mod lines;
mod memory;
mod perception;
mod sight;
mod walls;

pub use glyph::*;
pub use sight::disc;

use luckstone_content::{LevelTrait, Property};

use crate::map::{Grid, Pos, Rect, Region};
use crate::things::{Actor, HERO};
use crate::world::World;

#[derive(Clone, Debug, Default)]
pub(crate) struct View {
    /// Squares with nothing opaque between them and the hero.
    line_of_sight: Region,
    /// Those of them that the hero has the light and the eyes to see.
    in_sight: Region,
    /// Walls whose shape may grow when they are seen from elsewhere, or the ground beside them changes.
    half_seen: Region,
    pub(crate) sight_is_stale: bool,
    /// Whether the hero was in a pit when sight was last worked out.
    is_from_pit: bool,
    pub(crate) may_have_lights: bool,
    /// Whether the map was last drawn in Rogue's symbols.
    is_rogue: bool,
    /// Squares that may have to show something else.
    touched: Region,
    any_touched: bool,
    all_touched: bool,
    shown: Grid<Glyph>,
    /// The squares that show anything but blank.
    on_show: Region,
    /// Shown in place of the map for a moment, as by detection.
    vision: Option<Grid<Glyph>>,
    /// Squares that were redrawn since a front end last asked.
    redrawn: Region,
    any_redrawn: bool,
}

impl World {
    /// Notes that a square may look different.
    #[inline]
    pub fn touch(&mut self, pos: Pos) {
        if pos.on_map() {
            self.view.touched.insert(pos);
            self.view.any_touched = true;
        }
    }

    pub fn touch_creature(&mut self, actor: Actor) {
        self.touch(self[actor].pos);
    }

    pub fn touch_all(&mut self) {
        self.view.all_touched = true;
        self.view.any_touched = true;
        self.view.sight_is_stale = true;
    }

    /// Shows something else in place of the map, or the map again. It must not outlast the command.
    pub fn set_vision(&mut self, vision: Option<Grid<Glyph>>) {
        self.view.vision = vision;
        self.touch_all();
    }

    /// Notes that something was lit or put out.
    pub fn lights_changed(&mut self) {
        self.view.may_have_lights = true;
        self.view.sight_is_stale = true;
    }

    /// Counts an action of the hero's, after which hallucinations shift.
    #[inline]
    pub fn count_action(&mut self) {
        self.actions += 1;
        if self.has(HERO, Property::Hallucinating) {
            self.touch_all();
        }
    }

    /// Brings sight, memory and the shown map up to date. It costs next to nothing if they are.
    #[inline]
    pub fn refresh_view(&mut self) {
        if self.view.sight_is_stale || self.view.is_from_pit != self.is_in_pit(HERO) {
            self.update_sight();
        }
        if std::mem::take(&mut self.view.any_touched) {
            self.redraw_touched();
        }
    }

    fn redraw_touched(&mut self) {
        if self.view.is_rogue != self.is_here(LevelTrait::Rogue) {
            // A square that keeps its glyph still changes its looks.
            self.view.is_rogue ^= true;
            self.view.redrawn = Rect::MAP.into();
            self.view.any_redrawn = true;
        }
        if std::mem::take(&mut self.view.all_touched) {
            self.touch_all_that_may_show();
        }
        self.view.touched |= &(&self.view.in_sight & &self.view.half_seen);
        let is_plain = self.shows_plain_memory();
        for pos in std::mem::take(&mut self.view.touched).iter() {
            let known = self.update_memory(pos);
            let glyph = if is_plain && self.index.occupants[pos].is_none() {
                known
            } else {
                self.view.vision.as_ref().map_or_else(|| self.glyph_due(pos), |vision| vision[pos])
            };
            // A monster's or a pile's description can change while its glyph does not.
            let before = std::mem::replace(&mut self.view.shown[pos], glyph);
            if !matches!((before, glyph), (Glyph::Terrain(before), Glyph::Terrain(now)) if before == now) {
                self.view.on_show.set(pos, is_drawn(glyph));
                self.view.redrawn.insert(pos);
                self.view.any_redrawn = true;
            }
        }
    }

    /// Nothing but creatures is drawn over what the hero remembers.
    #[inline]
    fn shows_plain_memory(&self) -> bool {
        self.view.vision.is_none()
            && self.hero.engulfed.is_none()
            && !self.hero.is_underwater
            && self.level.clouds.is_empty()
            && !self.has(HERO, Property::Hallucinating)
    }

    /// Most of a new level is blank, and stays so.
    #[cold]
    fn touch_all_that_may_show(&mut self) {
        if self.view.vision.is_none() && self.engulfer().is_none() && !self.is_here(LevelTrait::Shrouded) {
            self.view.touched = self.squares_on_show();
            for region in [self.level.remembered.squares_where(is_drawn), self.view.in_sight, self.index.occupied] {
                self.view.touched |= &region;
            }
        } else {
            self.view.touched = Rect::MAP.into();
        }
    }

    /// What the map shows there, as of the last refresh.
    #[inline]
    pub fn shown(&self, pos: Pos) -> Glyph {
        self.view.shown[pos]
    }

    /// Those that show anything but blank.
    pub fn squares_on_show(&self) -> Region {
        self.view.on_show
    }

    /// The squares redrawn since the last call, if any.
    #[inline]
    pub fn take_redrawn(&mut self) -> Option<Region> {
        std::mem::take(&mut self.view.any_redrawn).then(|| std::mem::take(&mut self.view.redrawn))
    }
}

fn is_drawn(glyph: Glyph) -> bool {
    !matches!(glyph, Glyph::Terrain(Feature::Blank))
}
