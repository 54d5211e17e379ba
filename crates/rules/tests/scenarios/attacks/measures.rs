//! Ways to set a ring, and to measure how surely and how hard its blows land.

use luckstone_content::{Attribute, Property, SkillLevel, Slot};
use luckstone_world::{Actor, HERO, Holder, Item, ItemId, World};

use super::ring::{FULL, Ring, grant, novice, valkyrie};
pub(super) use super::scene::{IDLE, recast};
use super::{empty_handed, hardy, in_form, newest};
use crate::scenario::Scenario;

pub(super) const VALKYRIE: &str = "val-hum-fem-law";
/// What a hero of the first level has on any swing.
pub(super) const BEGINNER: i32 = 3;
/// Luck with which the hero never hits.
pub(super) const HOPELESS: i32 = -200;

pub(super) fn trained_to(level: SkillLevel, mut game: Scenario) -> Scenario {
    game.world_mut().hero.skills.of.values_mut().for_each(|skill| skill.level = level);
    game
}

/// A novice to whom skill with a weapon adds nothing.
pub(super) fn recruit(hero: &str) -> Scenario {
    trained_to(SkillLevel::Basic, novice(hero))
}

/// Such a Valkyrie, with packs.
pub(super) fn recruit_in(packs: &str) -> Scenario {
    let game = hardy(empty_handed(Scenario::room_in(packs, 1)));
    trained_to(SkillLevel::Basic, scored(scored(game, Attribute::Strength, 15), Attribute::Dexterity, 14))
}

pub(super) fn shaped(form: &str) -> Scenario {
    trained_to(SkillLevel::Basic, scored(in_form(1, form), Attribute::Dexterity, 14))
}

pub(super) fn scored(mut game: Scenario, attribute: Attribute, score: i32) -> Scenario {
    game.world_mut().hero.attributes.base[attribute] = score;
    game
}

pub(super) fn gifted(mut game: Scenario, property: Property) -> Scenario {
    grant(game.world_mut(), HERO, property);
    game
}

pub(super) fn mounted(game: Scenario) -> Scenario {
    let mut game = game.with_monster("tame saddled pony", 1, 0);
    assert!(game.type_keys("#ride\nly").said("You mount"), "{}", game.messages());
    game
}

pub(super) fn two_handed(game: Scenario, first: &str, second: &str) -> Scenario {
    let mut game = game.wielding(second);
    game.type_keys("x");
    game = game.wielding(first);
    assert!(game.type_keys("#twoweapon\n").world().hero.two_weapons, "{}", game.messages());
    game
}

pub(super) fn wielder(weapon: &str, foe: &str) -> Ring {
    Ring::new(recruit(VALKYRIE).wielding(weapon), foe)
}

pub(super) fn at_distance(ring: Ring, squares: i8) -> Ring {
    ring.with(|world, foe| world.move_creature(foe, world.hero_pos().offset(squares, 0)))
}

/// The pattern of one such thing, from which to make as many as are needed.
pub(super) fn pattern(game: &mut Scenario, wish: &str) -> Item {
    let hp = game.world()[HERO].hp;
    let (item, world) = (game.wish(wish), game.world_mut());
    // An artifact may blast the one who wished for it.
    world[HERO].hp = hp;
    world.unlink(item);
    let mut pattern = world[item];
    world.discard_item(item);
    world.sweep();
    (pattern.quantity, pattern.letter) = (1, Some('Z'));
    pattern
}

pub(super) fn issue(world: &mut World, owner: Actor, pattern: Item) -> ItemId {
    let item = world.add_item(pattern);
    world.link(item, Holder::Pack(owner));
    world.put_in_slot(owner, world.def(item).worn_in().unwrap_or(Slot::Weapon), item);
    item
}

pub(super) fn foe_using(mut ring: Ring, wish: &str) -> Ring {
    let gear = pattern(&mut ring.game, wish);
    ring.with(|world, foe| _ = issue(world, foe, gear))
}

pub(super) fn is_slain(ring: &Ring) -> bool {
    ring.game.world().monsters().all(|monster| monster != ring.foe)
}

/// Clears the floor, replaces a foe that was slain, and puts both sides back as they were.
pub(super) fn reset(ring: &mut Ring) -> &mut World {
    let (was_slain, world) = (is_slain(ring), ring.game.world_mut());
    let litter: Vec<ItemId> = world.littered().iter().flat_map(|pos| world.pile(pos)).collect();
    litter.into_iter().for_each(|item| world.discard_item(item));
    world.sweep();
    if was_slain {
        ring.foe = world.add_creature(ring.foe_was);
    }
    ring.bout("", IDLE);
    ring.game.world_mut()
}

pub(super) fn afresh<'a>(ring: &'a mut Ring, keys: &str) -> &'a Ring {
    reset(ring);
    ring.game.type_keys(keys);
    ring
}

pub(super) fn throw(ring: &mut Ring, missile: Item) -> &Ring {
    let world = reset(ring);
    let item = world.add_item(missile);
    world.link(item, Holder::Pack(HERO));
    ring.game.type_keys("tZl");
    ring
}

/// What the last bout took from the foe.
pub(super) fn wound(ring: &Ring) -> i32 {
    ring.foe_was.hp - ring.game.world()[ring.foe].hp
}

/// What the foe's next round takes from the hero.
pub(super) fn suffered(ring: &mut Ring) -> i32 {
    FULL - ring.suffer().world()[HERO].hp
}

/// A seasoned pet that sets upon a foe in a passage, which does not answer it.
pub(super) struct Baiting {
    pub(super) ring: Ring,
    pub(super) pet: Actor,
}

impl Baiting {
    pub(super) fn new(pet: &str, foe: &str) -> Self {
        Self::beside(valkyrie(), pet, foe)
    }

    pub(super) fn beside(hero: Scenario, species: &str, foe: &str) -> Self {
        let game = hero.redrawn("@..").with_monster("tame jackal", 2, 0);
        let pet = newest(&game);
        let ring = Ring::new(game, foe).with(|world, foe| {
            recast(world, pet, species);
            (world[pet].level, world[foe].level, world[foe].mind.fought_on) = (40, 0, 1);
        });
        Self { ring, pet }
    }

    pub(super) fn using(mut self, wish: &str) -> Self {
        let gear = pattern(&mut self.ring.game, wish);
        issue(self.ring.game.world_mut(), self.pet, gear);
        self
    }

    pub(super) fn round(&mut self) -> &Ring {
        let pet = &mut reset(&mut self.ring)[self.pet];
        (pet.hp, pet.max_hp, pet.movement) = (FULL, FULL, 12);
        self.ring.game.type_keys("s");
        &self.ring
    }

    /// It lands every blow from that level on, and not below it.
    #[track_caller]
    pub(super) fn assert_sure_from(mut self, what: &str, level: i32) {
        assert_threshold(what, level, |level| {
            self.ring.game.world_mut()[self.pet].level = level as u8;
            self.round();
            !self.ring.game.said("misses") && !self.ring.game.said("grazes")
        });
    }
}

/// A try always succeeds with that much of something, and sometimes fails with one less.
#[track_caller]
pub(super) fn assert_threshold(what: &str, enough: i32, mut succeeds: impl FnMut(i32) -> bool) {
    assert!((0..45).all(|_| succeeds(enough)), "{what}: {enough} is not enough");
    assert!((0..400).any(|_| !succeeds(enough - 1)), "{what}: less than {enough} is enough");
}

/// A swing hits if this, with the hero's luck, is more than a roll of d20.
#[track_caller]
pub(super) fn assert_swing(what: &str, mut ring: Ring, accuracy: i32) {
    assert_threshold(what, 21 - accuracy, |luck| {
        ring.luck = luck;
        !ring.strike().said("You miss")
    });
}

/// Both ends come up, and nothing beyond them.
#[track_caller]
pub(super) fn assert_span(what: &str, (least, most): (i32, i32), mut draw: impl FnMut() -> i32) {
    let (mut has_least, mut has_most) = (false, false);
    for draws in 1..2000 {
        let value = draw();
        assert!((least..=most).contains(&value), "{what}: {value} is not from {least} to {most}");
        (has_least, has_most) = (has_least || value == least, has_most || value == most);
        if has_least && has_most && draws >= (5 * (most - least + 1)).min(40) {
            return;
        }
    }
    panic!("{what}: {} never came up", if has_least { most } else { least });
}

#[track_caller]
pub(super) fn assert_deals(what: &str, mut ring: Ring, span: (i32, i32)) {
    assert_span(what, span, || wound(afresh(&mut ring, "Fl")));
}

/// Whether it comes about, in enough tries to be sure of something with those odds against it. What should not come
/// about gets fewer tries.
#[track_caller]
pub(super) fn assert_occurs(what: &str, expected: bool, one_in: usize, mut occurs: impl FnMut() -> bool) {
    let tries = one_in * if expected { 20 } else { 4 };
    assert_eq!((0..tries).any(|_| occurs()), expected, "{what}");
}
