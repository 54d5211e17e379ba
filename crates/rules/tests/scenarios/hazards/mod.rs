//! Traps and dangerous terrain.

mod ailments;
mod blasts;
mod bridges;
mod chests;
mod disarming;
mod earthworks;
mod falls;
mod floating;
mod grounding;
mod handiwork;
mod immersion;
mod insight;
mod kicks;
mod landings;
mod liquids;
mod obstacles;
mod portcullis;
mod puzzles;
mod retrying;
mod shapes;
mod snags;
mod tallies;
mod traps;
mod tunnels;
mod upheavals;

use luckstone_content::{LevelTrait, Property};
use luckstone_world::{HERO, Pos, Rng, Terrain, Trap, TrapKind, World};

use crate::scenario::Scenario;

impl Scenario {
    fn spot(&self, dx: i8, dy: i8) -> Pos {
        self.pos().offset(dx, dy)
    }

    fn arranged(mut self, change: impl FnOnce(&mut World)) -> Self {
        change(self.world_mut());
        self.world_mut().refresh_view();
        self
    }

    fn with_ground(self, terrain: Terrain, dx: i8, dy: i8) -> Self {
        let pos = self.spot(dx, dy);
        self.arranged(|world| world.put_terrain(pos, terrain))
    }

    fn with_known_trap(self, kind: TrapKind, dx: i8, dy: i8) -> Self {
        let trap = Trap { seen: true, ..Trap::new(kind, self.spot(dx, dy)) };
        self.arranged(|world| world.put_trap(trap))
    }

    fn with_hidden_trap(self, kind: TrapKind, dx: i8, dy: i8) -> Self {
        let trap = Trap { seen: false, ..Trap::new(kind, self.spot(dx, dy)) };
        self.arranged(|world| world.put_trap(trap))
    }

    fn on_a_level_that_is(self, kind: LevelTrait) -> Self {
        self.arranged(|world| world.level.traits |= kind)
    }

    fn gifted_with(self, property: Property) -> Self {
        self.arranged(|world| {
            world[HERO].properties.intrinsic |= property;
            world.recount_properties(HERO);
        })
    }

    fn tough(self) -> Self {
        self.arranged(|world| (world[HERO].hp, world[HERO].max_hp) = (500, 500))
    }

    fn in_the_form_of(mut self, species: &str) -> Self {
        self.type_keys(&format!("#polyself\n{species}\n"));
        assert_eq!(self.world().species(HERO).name, species);
        self
    }

    fn afflicted_with(self, property: Property, turns: i32) -> Self {
        self.arranged(|world| {
            world[HERO].properties.set_turns_left(property, turns);
            world.recount_properties(HERO);
        })
    }

    fn mounted(self) -> Self {
        let mut game = self.with_monster("tame saddled pony", 1, 0);
        game.type_keys("#ride\nly").must_say("You mount");
        game
    }

    /// In a game that counts, where death is the end.
    fn mortal(self) -> Self {
        self.arranged(|world| world.settings.mode = luckstone_world::Mode::Normal)
    }

    fn epitaph(&self) -> &str {
        &self.world().ending.as_ref().expect("the game is over").epitaph
    }

    fn trap_kind_at(&self, pos: Pos) -> Option<TrapKind> {
        self.world().trap_at(pos).map(|trap| trap.kind)
    }

    /// In how many tries something holds, when each starts from this scene with other luck.
    fn tally(mut self, tries: usize, mut holds: impl FnMut(&mut Scenario) -> bool) -> usize {
        let start = self.world().clone();
        let try_once = |&seed: &usize| {
            self.back_out();
            *self.world_mut() = start.clone();
            self.world_mut().rng = Rng::new(seed as u64, 7);
            holds(&mut self)
        };
        (0..tries).filter(try_once).count()
    }
}
