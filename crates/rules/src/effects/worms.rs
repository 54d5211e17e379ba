//! Long worms: crawling, growing and being cut in two.

use crate::prelude::*;

const LONGEST: u8 = 30;
const LONGEST_AT_BIRTH: i32 = 4;
const HP_PER_SEGMENT: i32 = 3;
/// A blow cuts on this roll of d20 or more, and a blade adds to the roll.
const CUTTING_ROLL: i32 = 17;
const BLADE_BONUS: i32 = 10;
const TAIL_LIVES_ON: Chance = Chance::one_in(3);
const LEAST_LEVEL: u8 = 3;

impl Game<'_> {
    /// A new worm's tail winds away from it at random, as far as there is room.
    pub(crate) fn sprout_tail(&mut self, worm: Actor) {
        let (species, length) = (self[worm].species, self.rng.between(0..=LONGEST_AT_BIRTH));
        let (mut tail, mut tip) = (Vec::new(), self[worm].pos);
        for _ in 0..length {
            let is_free =
                |pos: &Pos| self.is_habitable(species, *pos) && self.occupant(*pos).is_none() && !tail.contains(pos);
            let free: Vec<Pos> = tip.neighbours().filter(is_free).collect();
            let Some(next) = self.rng.pick(&free) else { break };
            tail.push(next);
            tip = next;
        }
        self[worm].segments = tail.len() as u8;
        if !tail.is_empty() {
            self.lay_tail(worm, tail);
        }
    }

    /// A step of a worm's, which draws its tail after it and now and then adds a segment.
    pub(crate) fn crawl(&mut self, worm: Actor, to: Pos) {
        let trail: Vec<Pos> = std::iter::once(self[worm].pos).chain(self.tail_of(worm)).collect();
        self.relocate(worm, to);
        if !self.is_alive(worm) || self[worm].pos != to || !self.species(worm).is(Trait::GrowsATail) {
            return;
        }
        if self[worm].segments < LONGEST && self.rng.one_in(10) {
            let creature = &mut self[worm];
            creature.segments += 1;
            creature.hp += HP_PER_SEGMENT;
            creature.max_hp = creature.max_hp.max(creature.hp);
        }
        let length = self[worm].segments.into();
        self.lay_tail(worm, trail.into_iter().take(length));
    }

    /// The hero's blow has landed on that square, which may be of a worm's tail.
    pub(crate) fn cut_tail(&mut self, worm: Actor, pos: Pos) {
        self.cut_tail_with(worm, pos, self.wielded(HERO));
    }

    pub(crate) fn cut_tail_with(&mut self, worm: Actor, pos: Pos, weapon: Option<ItemId>) {
        let tail: Vec<Pos> = self.tail_of(worm).collect();
        let Some(place) = tail.iter().position(|&square| square == pos) else { return };
        let is_blade = weapon.and_then(|it| self.def(it).skill()).is_some_and(|it| it <= Skill::Saber);
        if self.rng.die(20) + if is_blade { BLADE_BONUS } else { 0 } < CUTTING_ROLL {
            return;
        }
        self[worm].segments = place as u8;
        self.lay_tail(worm, tail[..place].iter().copied());
        let rest = &tail[place + 1..];
        if rest.is_empty() {
            return;
        }
        if self[worm].level < LEAST_LEVEL || !self.rng.happens(TAIL_LIVES_ON) {
            self.say(format!("You cut part of the tail off of {}.", self.the(worm)));
            self[worm].hp = (self[worm].hp / 2).max(1);
            return;
        }
        self.say(format!("You cut {} in half.", self.the(worm)));
        let mut twin = Creature::new(self[worm].species, pos);
        (twin.attitude, twin.segments) = (self[worm].attitude, rest.len() as u8);
        let (twin, level) = (self.add_creature(twin), self[worm].level.saturating_sub(2).max(LEAST_LEVEL));
        self.lay_tail(twin, rest.iter().copied());
        for half in [worm, twin] {
            let most = self.rng.dice(level.into(), 8);
            self.set_level(half, level);
            let creature = &mut self[half];
            creature.max_hp = most;
            creature.hp = if half == twin { most } else { creature.hp.min(most) };
        }
    }
}
