//! A scene that is played many times from exactly the same start, with other dice each time.

use luckstone_content::{Alignment, ItemKind, Property};
use luckstone_world::{
    Actor, HERO, Holder, Item, ItemId, Mark, Rect, Rng, Room, RoomKind, Terrain, Trap, TrapKind, Vow, World,
};

use super::ring::{FULL, Ring, grant, valkyrie};
use super::{hardy, newest};
use crate::items::morphed;
use crate::sampling::assert_odds;
use crate::scenario::Scenario;

/// How often a scene is played to show that a thing always or never happens, to measure odds, and to find a rarity.
const FEW: usize = 25;
const MANY: usize = 300;
const MOST: usize = 600;
/// The movement of a monster that will not act before the scene is over.
pub(crate) const IDLE: i16 = -10_000;

/// Something done to the world, or to the other party, before the scene begins.
pub(crate) type Change = fn(&mut World, Actor);

pub(crate) struct Scene {
    game: Scenario,
    keys: &'static str,
    plays: u64,
    pub(crate) start: World,
    /// The newest monster, or the hero if there is none.
    pub(crate) other: Actor,
}

impl Scene {
    /// The hero types the keys, in which `{text}` is an item's letter, and no monster acts.
    pub(crate) fn of(game: Scenario, keys: &'static str) -> Self {
        let (start, other) = (game.world().clone(), game.world().monsters().last().unwrap_or(HERO));
        Self { game, keys, plays: 0, start, other }.with(|world, _| {
            for monster in world.monsters().collect::<Vec<_>>() {
                (world[monster].movement, world[monster].mind.quarry) = (IDLE, world.hero_pos());
            }
            (world.turn, world[HERO].movement) = (1, 12);
        })
    }

    /// A hero too lucky to miss strikes at a foe to the east.
    pub(super) fn attacking(game: Scenario, foe: &str) -> Self {
        Self::of(Ring::new(game, foe).game, "Fl").with(|world, _| world.hero.luck = 50)
    }

    /// A foe to the east, too seasoned to miss, has one action.
    pub(super) fn attacked_by(game: Scenario, foe: &str) -> Self {
        Self::of(Ring::against_a_veteran(game, foe).game, "s").with(|world, foe| world[foe].movement = 12)
    }

    /// A seasoned pet, which is the other party, has one action. It is shut in at the end of a passage by a sturdy
    /// foe that has nothing.
    pub(super) fn between(pet: &str, foe: &str) -> (Self, Actor) {
        let game = valkyrie().redrawn("@....").with_monster(&format!("hostile {foe}"), 3, 0);
        let foe = newest(&game);
        let scene = Self::of(game.with_monster(&format!("tame {pet}"), 4, 0), "s").with(|world, pet| {
            for fighter in [pet, foe] {
                strip(world, fighter);
                (world[fighter].hp, world[fighter].max_hp, world[fighter].status) = (FULL, FULL, Default::default());
            }
            (world[pet].level, world[pet].movement) = (40, 12);
        });
        (scene, foe)
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut World, Actor)) -> Self {
        change(&mut self.start, self.other);
        self.start.touch_all();
        self.start.refresh_view();
        self
    }

    /// The hero has this property.
    pub(crate) fn given(self, property: Property) -> Self {
        self.with(|world, _| grant(world, HERO, property))
    }

    pub(crate) fn typing(self, keys: &'static str) -> Self {
        Self { keys, ..self }
    }

    pub(crate) fn play(&mut self) -> &Scenario {
        self.plays += 1;
        self.game.back_out();
        self.game.world_mut().clone_from(&self.start);
        self.game.world_mut().rng = Rng::new(self.plays, 0);
        self.game.act(self.keys)
    }

    /// Plays until the text comes up.
    #[track_caller]
    pub(crate) fn until(&mut self, text: &str) -> &Scenario {
        assert!(self.sometimes(|game| game.said(text)), "no {text:?}; the last was {:?}", self.game.messages());
        &self.game
    }

    pub(crate) fn sometimes(&mut self, holds: impl Fn(&Scenario) -> bool) -> bool {
        (0..MOST).any(|_| holds(self.play()))
    }

    /// The least and the most of a measure, over those of so many plays in which it can be taken.
    #[track_caller]
    pub(crate) fn extremes(&mut self, plays: usize, measure: impl Fn(&Scenario) -> Option<i32>) -> (i32, i32) {
        let values: Vec<i32> = (0..plays).filter_map(|_| measure(self.play())).collect();
        let extremes = values.iter().copied().min().zip(values.iter().copied().max());
        extremes.unwrap_or_else(|| panic!("nothing was measured; the last was {:?}", self.game.messages()))
    }

    #[track_caller]
    pub(crate) fn assert_chance(&mut self, what: &str, odds: f64, holds: impl Fn(&Scenario) -> bool) -> &mut Self {
        let plays = if odds == 0.0 || odds == 1.0 { FEW } else { MANY };
        let hits = (0..plays).filter(|_| holds(self.play())).count();
        assert_odds(&format!("{what}, lastly {:?}", self.game.messages()), hits, plays, odds);
        self
    }

    #[track_caller]
    pub(crate) fn assert_said(&mut self, text: &str, odds: f64) -> &mut Self {
        self.assert_chance(text, odds, |game| game.said(text))
    }

    #[track_caller]
    pub(crate) fn always(&mut self, text: &str) -> &mut Self {
        self.assert_said(text, 1.0)
    }

    #[track_caller]
    pub(crate) fn never(&mut self, text: &str) -> &mut Self {
        self.assert_said(text, 0.0)
    }
}

/// A hardy hero of the first level in another shape, with nothing.
pub(super) fn shaped(form: &str) -> Scenario {
    hardy(morphed(valkyrie(), form))
}

/// Reads a scroll of punishment.
pub(super) fn punished(game: Scenario) -> Scenario {
    let mut game = game.carrying("uncursed scroll of punishment");
    assert!(game.act("r{scroll}").world().fetters().is_some());
    game
}

pub(crate) fn strip(world: &mut World, monster: Actor) {
    for item in world.pack(monster).collect::<Vec<_>>() {
        world.take_from_slot(item);
        world.discard_item(item);
    }
}

/// Makes a plain thing of a kind in a monster's pack, in a container or on the floor.
pub(crate) fn put(world: &mut World, kind: ItemKind, holder: Holder) -> ItemId {
    let item = world.add_item(Item::new(kind));
    world.link(item, holder);
    item
}

/// Turns a monster into a species that is not to be had for the asking.
pub(crate) fn recast(world: &mut World, monster: Actor, name: &str) {
    world[monster].species = world.content.species.iter().find(|(_, it)| it.name == name).expect(name).0;
    world.recount_properties(monster);
}

pub(crate) fn ensnare(world: &mut World, victim: Actor, kind: TrapKind) {
    world.put_trap(Trap::new(kind, world[victim].pos));
    world[victim].trapped = 5;
}

/// Makes a monster to the east the priest of a lawful temple, whose altar is behind it.
pub(crate) fn enshrine(world: &mut World, priest: Actor) {
    let altar = world[priest].pos.offset(1, 0);
    recast(world, priest, "aligned priest");
    let floor = Rect::around(world.hero_pos(), 3);
    world.level.rooms.push(Room::new(floor, RoomKind::Temple));
    world.level.vigil.temple = Some(altar);
    world.put_terrain(altar, Terrain::Altar(Alignment::Lawful));
    world.mark(altar, Mark::Shrine);
    (world[priest].vow, world[priest].mind.post) =
        (Some(Vow { god: Alignment::Lawful, is_renegade: false }), Some(altar));
}

/// The hit points that a hardy creature has lost.
pub(super) fn wounds(game: &Scenario, actor: Actor) -> i32 {
    FULL - game.world()[actor].hp
}
