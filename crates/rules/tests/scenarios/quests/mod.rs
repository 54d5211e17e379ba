//! The quests.

mod leader;
mod nemesis;
mod texts;

use luckstone_content::{BranchId, LandmarkId};
use luckstone_world::*;

use crate::scenario::Scenario;

const VALKYRIE: &str = "val-hum-fem-law";

impl Scenario {
    /// A hero of that level and alignment record, too hardy to be killed.
    fn seasoned(hero: &str, level: u8, record: i32) -> Self {
        let mut game = Self::dungeon(1, hero, "");
        let world = game.world_mut();
        (world[HERO].level, world[HERO].hp, world[HERO].max_hp, world.hero.piety.record) = (level, 9999, 9999, record);
        game
    }

    /// Steps into a portal, set beside the hero, to any level.
    pub(crate) fn journey_to(&mut self, level: LevelId) -> &mut Self {
        let world = self.world_mut();
        let pos = world.hero_pos().offset(1, 0);
        world.monster_at(pos).into_iter().for_each(|monster| world.remove_creature(monster));
        world.sweep();
        world.put_terrain(pos, Terrain::Floor);
        world.put_trap(Trap { leads_to: Some(level), ..Trap::new(TrapKind::MagicPortal, pos) });
        self.type_keys("ml")
    }

    fn visit(&mut self, landmark: LandmarkId) -> &mut Self {
        let level = self.world().dungeon.level_of(landmark).unwrap();
        self.journey_to(level)
    }

    fn entrance(&self) -> LevelId {
        self.world().dungeon.extent(BranchId::QUEST).entrance.unwrap()
    }

    /// Clears the level of all others, and puts the hero just west of the monster.
    fn stand_by(&mut self, is_wanted: fn(&World, Actor) -> bool) -> Actor {
        let world = self.world_mut();
        let (wanted, others): (Vec<Actor>, Vec<Actor>) = world.monsters().partition(|&it| is_wanted(world, it));
        others.into_iter().for_each(|other| world.remove_creature(other));
        world.sweep();
        world.move_creature(HERO, world[wanted[0]].pos.offset(-1, 0));
        world.refresh_view();
        wanted[0]
    }

    fn attend_leader(&mut self) -> Actor {
        self.visit(LandmarkId::HOME).stand_by(World::is_leader)
    }

    /// Waits long enough for a monster of ordinary speed to act.
    fn linger(&mut self) -> &mut Self {
        self.type_keys("ss")
    }

    fn is_home(&self) -> bool {
        self.world().is_on(LandmarkId::HOME)
    }

    fn take_stairs_down(&mut self) -> &mut Self {
        let world = self.world_mut();
        world.move_creature(HERO, world.level.stairs_down.unwrap());
        self.type_keys(">")
    }
}
