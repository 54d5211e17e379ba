//! What the hero has the line of sight, the light and the eyes to see.

use luckstone_content::{ItemKind, ItemTrait, LevelTrait, Property, Trait};

use super::lines::{is_clear_between, view_from};
use crate::map::{Pos, Rect, Region, Terrain, columns};
use crate::things::{HERO, Holder, ItemId, ItemState};
use crate::world::World;

const X_RAY_RANGE: i8 = 3;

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
        if origin.on_map() { view_from(&self.index.clear, origin) } else { Region::default() }
    }

    /// Whether nothing opaque lies on the straight line between two squares.
    pub fn has_clear_line(&self, from: Pos, to: Pos) -> bool {
        is_clear_between(&self.index.clear, from, to)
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
            line_of_sight = if is_rogue { self.rogue_view(origin) } else { view_from(&self.index.clear, origin) };
            if !self.is_blind(HERO) {
                in_sight = self.lit_part(&line_of_sight, &light, origin);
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
        let is_blind = self.is_blind(HERO);
        if let Some(charted) = self.level.charted.as_deref_mut().filter(|_| !is_blind) {
            self.view.touched |= &(&*charted & &line_of_sight);
            *charted = &*charted & &!&line_of_sight;
        }
        self.view.any_touched = true;
        self.view.line_of_sight = line_of_sight;
        self.view.in_sight = in_sight;
    }

    /// A wall or a shut door is seen by the light on the viewer's side of it.
    #[inline]
    fn lit_part(&self, view: &Region, light: &Region, origin: Pos) -> Region {
        let (mut lit, x) = (view & light, i32::from(origin.x));
        let (west, own) = (columns(0, x - 1), columns(x, x));
        for (y, row) in lit.rows.iter_mut().enumerate().filter(|(_, row)| **row != 0) {
            let before = light.rows[(y as i8 + (origin.y - y as i8).signum()) as usize];
            let faces_light = before >> 1 & west | before & own | before << 1 & !(west | own);
            let mut shaded = *row & !self.index.clear.rows[y] & !faces_light;
            while shaded != 0 {
                let x = shaded.trailing_zeros();
                shaded &= shaded - 1;
                let terrain = self.terrain(Pos::new(x as i8, y as i8));
                if matches!(terrain, Terrain::Wall(_) | Terrain::Door(_) | Terrain::SecretDoor(_)) {
                    *row &= !(1 << x);
                }
            }
        }
        lit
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

    /// Where an item gives light, and how far.
    #[inline]
    pub fn lamp_at(&self, id: ItemId) -> Option<(Pos, i8)> {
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
