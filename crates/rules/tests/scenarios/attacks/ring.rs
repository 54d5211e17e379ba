//! One exchange of blows, over and over from the same start.

use luckstone_content::{Attribute, Property};
use luckstone_world::{Actor, Creature, HERO, World};

use super::scene::strip;
use super::{empty_handed, hardy, newest};
use crate::sampling::assert_odds;
use crate::scenario::Scenario;

const BOUTS: usize = 300;
pub(super) const FULL: i32 = 5000;

/// The hero and a foe to the east, who are both put back as they were before each bout.
pub(super) struct Ring {
    pub(super) game: Scenario,
    pub(super) foe: Actor,
    pub(super) hero_was: Creature,
    pub(super) foe_was: Creature,
    pub(super) luck: i32,
}

/// With nothing, and with a Strength and a Dexterity that add nothing to the chance of hitting.
pub(super) fn novice(hero: &str) -> Scenario {
    let mut game = hardy(empty_handed(Scenario::room_as(1, hero)));
    let scores = &mut game.world_mut().hero.attributes.base;
    (scores[Attribute::Strength], scores[Attribute::Dexterity]) = (15, 14);
    game
}

pub(super) fn valkyrie() -> Scenario {
    novice("val-hum-fem-law")
}

pub(super) fn grant(world: &mut World, actor: Actor, property: Property) {
    world[actor].properties.intrinsic |= property;
    world.recount_properties(actor);
}

impl Ring {
    /// The foe is awake and has nothing, and the hero is too lucky to miss.
    pub(super) fn new(game: Scenario, foe: &str) -> Self {
        let mut game = game.with_monster(&format!("hostile {foe}"), 1, 0);
        let (foe, world) = (newest(&game), game.world_mut());
        strip(world, foe);
        (world[foe].hp, world[foe].max_hp, world[foe].status) = (FULL, FULL, Default::default());
        Self { hero_was: world[HERO], foe_was: world[foe], game, foe, luck: 50 }
    }

    pub(super) fn with(mut self, change: impl FnOnce(&mut World, Actor)) -> Self {
        let world = self.game.world_mut();
        change(world, self.foe);
        world.touch_all();
        (self.hero_was, self.foe_was) = (world[HERO], world[self.foe]);
        self
    }

    /// The foe is too seasoned to miss.
    pub(super) fn against_a_veteran(game: Scenario, foe: &str) -> Self {
        Self::new(game, foe).with(|world, foe| world[foe].level = 40)
    }

    pub(super) fn bout(&mut self, keys: &str, foes_movement: i16) -> &Scenario {
        let world = self.game.world_mut();
        for (actor, was) in [(HERO, self.hero_was), (self.foe, self.foe_was)] {
            world.move_creature(actor, was.pos);
            let it = &mut world[actor];
            (it.hp, it.max_hp, it.status, it.mind, it.properties, it.level) =
                (was.hp, was.max_hp, was.status, was.mind, was.properties, was.level);
        }
        (world[HERO].movement, world[self.foe].movement, world[self.foe].mind.quarry) =
            (12, foes_movement, self.hero_was.pos);
        (world.turn, world.hero.nutrition, world.hero.luck, world.hero.held_by) = (1, 900, self.luck, None);
        world.refresh_view();
        self.game.type_keys(keys)
    }

    /// The hero attacks, and the foe does nothing.
    pub(super) fn strike(&mut self) -> &Scenario {
        self.bout("Fl", -1000)
    }

    /// The foe attacks, and the hero does nothing.
    pub(super) fn suffer(&mut self) -> &Scenario {
        self.bout("s", 12)
    }

    /// The least and the most that the hero's blows take.
    pub(super) fn damage_dealt(&mut self, bouts: usize) -> (i32, i32) {
        let foe = self.foe;
        extremes((0..bouts).map(|_| FULL - self.strike().world()[foe].hp))
    }

    pub(super) fn damage_taken(&mut self, bouts: usize) -> (i32, i32) {
        extremes((0..bouts).map(|_| FULL - self.suffer().world()[HERO].hp))
    }

    #[track_caller]
    pub(super) fn assert_said(&mut self, bout: fn(&mut Self) -> &Scenario, text: &str, odds: f64) {
        let bouts = if odds == 0.0 || odds == 1.0 { BOUTS / 10 } else { BOUTS };
        assert_odds(text, (0..bouts).filter(|_| bout(self).said(text)).count(), bouts, odds);
    }

    /// The hero hits if this is more than a roll of d20: always with the luck that makes it 21, and not with less.
    #[track_caller]
    pub(super) fn assert_accuracy(mut self, accuracy: i32) {
        self.luck = 21 - accuracy;
        assert!((0..60).all(|_| !self.strike().said("You miss")), "it is less than {accuracy}");
        self.luck -= 1;
        assert!((0..200).any(|_| self.strike().said("You miss")), "it is more than {accuracy}");
    }

    /// The same for the foe, by its level.
    #[track_caller]
    pub(super) fn assert_never_misses_from(mut self, level: u8) {
        self.foe_was.level = level;
        assert!((0..60).all(|_| !self.suffer().said("misses")), "it misses at level {level}");
        self.foe_was.level -= 1;
        assert!((0..200).any(|_| self.suffer().said("just misses")), "it never misses below level {level}");
    }
}

fn extremes(values: impl Iterator<Item = i32>) -> (i32, i32) {
    values.fold((i32::MAX, i32::MIN), |(least, most), value| (least.min(value), most.max(value)))
}
