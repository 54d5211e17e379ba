//! What a mimic passes for.

use super::Dealer;
use crate::prelude::*;

const MAZE_HAS_STATUE: Chance = Chance::one_in(2);
const DELPHI_HAS_STATUE: Chance = Chance::one_in(2);
/// Each is as likely as one kind of staircase; the strange object counts twice.
const POSES: [ItemClass; 15] = {
    use ItemClass::*;
    [Ring, Wand, Weapon, Food, Coin, Scroll, Potion, Armor, Amulet, Tool, Rock, Gem, Spellbook, Illegal, Illegal]
};

impl Game<'_> {
    /// Gives a mimic a disguise that suits where it is.
    pub(crate) fn disguise(&mut self, mimic: Actor) {
        if !self.has(HERO, Property::ProtectionFromShapeChangers) {
            let pos = self[mimic].pos;
            self[mimic].disguise = Some(self.disguise_at(pos));
            self.touch(pos);
        }
    }

    fn disguise_at(&mut self, pos: Pos) -> Glyph {
        if let Some(top) = self.pile(pos).next() {
            return self.item_glyph(top);
        }
        if let Terrain::Door(Door { in_horizontal_wall, .. }) = self.terrain(pos) {
            return Glyph::Terrain(Feature::ClosedDoor { in_horizontal_wall, look: DoorLook::Plain });
        }
        if self.terrain(pos).is_solid() {
            let in_horizontal_wall = matches!(self.terrain(pos.offset(-1, 0)), Terrain::Wall(_));
            return Glyph::Terrain(Feature::ClosedDoor { in_horizontal_wall, look: DoorLook::Plain });
        }
        if self.is_here(LevelTrait::Maze) && !self.is_here(LevelTrait::Puzzle) && self.rng.happens(MAZE_HAS_STATUE) {
            return self.pose_as_statue();
        }
        if self.is_here(LevelTrait::Delphi) && self.is_oracles_room(pos) {
            let is_statue = self.rng.happens(DELPHI_HAS_STATUE);
            return if is_statue { self.pose_as_statue() } else { Glyph::Terrain(Feature::Fountain) };
        }
        match self.level.room_at(pos).map(|room| room.kind) {
            None if self.trap_at(pos).is_none() => Glyph::Object(ItemKind::BOULDER),
            Some(RoomKind::Zoo | RoomKind::Vault) => Glyph::Object(ItemKind::GOLD_PIECE),
            Some(RoomKind::Temple) => Glyph::Terrain(Feature::Altar),
            Some(RoomKind::Shop(shop)) if shop != ShopKind::GENERAL_STORE => self.pose_as_stock(shop),
            Some(RoomKind::Shop(_)) => self.pose_as_item(),
            _ => match self.rng.below(POSES.len() as i32 + 2) {
                0 => Glyph::Terrain(Feature::StairsUp),
                1 => Glyph::Terrain(Feature::StairsDown),
                _ => self.pose_as_item(),
            },
        }
    }

    /// Hers is the one room that is built inside another.
    fn is_oracles_room(&self, pos: Pos) -> bool {
        let rooms = self.level.rooms.iter().filter(|room| room.floor.contains(pos));
        rooms.count() > 1
    }

    fn pose_as_statue(&mut self) -> Glyph {
        let model = self.new_item(ItemKind::STATUE);
        self.copy_looks(vec![model])
    }

    fn pose_as_item(&mut self) -> Glyph {
        let class = self.rng.pick(&POSES).unwrap_or(ItemClass::Illegal);
        let model = self.random_item(Some(class));
        self.copy_looks(vec![model])
    }

    fn pose_as_stock(&mut self, shop: ShopKind) -> Glyph {
        let models = Dealer::default().one_of(self, &self.content.shops[shop].stock);
        self.copy_looks(models)
    }

    fn copy_looks(&mut self, models: Vec<ItemId>) -> Glyph {
        let glyph = models.first().map_or(Glyph::Object(ItemKind::STRANGE_OBJECT), |&model| self.item_glyph(model));
        models.into_iter().for_each(|model| self.destroy(model));
        glyph
    }
}
