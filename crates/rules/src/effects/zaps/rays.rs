//! The flight of a ray: it can miss, it bounces off walls, and a mirror sends it back.

use super::Source;
use crate::prelude::*;

const RANGE: Dice = Dice::new(1, 7).plus(6);
/// Hitting someone takes this much off a ray's range.
const RANGE_LOST_TO_A_HIT: i32 = 2;
const GLANCING_DAMAGE: i32 = 4;
/// How often a slanting ray comes straight back, off rough rock and off a smooth wall.
const ROCK_RETURNS_IT: Chance = Chance::one_in(10);
const MINE_WALL_RETURNS_IT: Chance = Chance::one_in(20);
const WALL_RETURNS_IT: Chance = Chance::one_in(75);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meeting {
    Missed,
    Hit,
    Reflected,
}

impl Game<'_> {
    pub(crate) fn shoot_ray(&mut self, ray: Ray, dice: Dice, source: Source, heading: Heading) {
        let pos = self[source.caster].pos;
        let direction = match heading {
            _ if let Some(engulfer) = self.in_the_way_of(source.caster, heading) => {
                self.say(format!("The {} rips into {}!", source.name_of(ray), self.the(engulfer)));
                return self.suffer_ray(engulfer, ray, dice, source);
            }
            Heading::Compass(direction) => direction,
            Heading::Oneself => return self.turn_ray_on_self(ray, dice, source),
            Heading::Up | Heading::Down => {
                // It has no range to spare for freezing or boiling what is underfoot.
                if self.ray_crosses(ray, source, pos) == 0 {
                    self.ray_meets(source.caster, ray, dice, source);
                }
                return;
            }
        };
        self.send_ray(ray, dice, source, pos, direction);
    }

    /// From the square beyond `pos`, wherever its caster is.
    pub(crate) fn send_ray(&mut self, ray: Ray, dice: Dice, source: Source, mut pos: Pos, mut direction: Direction) {
        let (level, mut range) = (self.level.id, self.rng.roll(RANGE));
        while range > 0 && !self.is_over() && self.level.id == level {
            let behind = pos;
            pos = pos + direction;
            range -= 1;
            if pos.on_map() {
                range = range.saturating_sub(self.ray_crosses(ray, source, pos));
            }
            if pos.on_map() && self.occupant(pos).is_none() && self.sees(pos) {
                self.forget_unseen(pos);
            }
            let steed = self.steed().filter(|&steed| !self.has(steed, Property::Reflection));
            let target = self
                .occupant(pos)
                .map(|target| steed.filter(|_| target == HERO && self.rng.one_in(3)).unwrap_or(target));
            let target = target.map(|target| self.engulfer().filter(|_| target == HERO).unwrap_or(target));
            match target.map(|target| self.ray_meets(target, ray, dice, source)) {
                Some(Meeting::Reflected) => (range, direction) = (range - RANGE_LOST_TO_A_HIT, direction.opposite()),
                Some(Meeting::Hit) if target.is_some_and(|target| self.swallows_ray(target, ray)) => return,
                Some(Meeting::Hit) => range -= RANGE_LOST_TO_A_HIT,
                Some(Meeting::Missed) | None => {}
            }
            if self.terrain(pos).is_solid() && self.is_here(LevelTrait::Airborne) {
                return self.say(format!("The {} vanishes into the aether!", source.name_of(ray)));
            }
            if self.terrain(pos).is_solid() {
                range -= 1;
                if range > 0 && self.sees(behind) {
                    self.say(format!("The {} bounces!", source.name_of(ray)));
                }
                direction = self.rebound(behind, direction);
            }
        }
    }

    /// No ray gets past a Rider who thrives on it.
    fn swallows_ray(&self, target: Actor, ray: Ray) -> bool {
        let species = self.species(target);
        ray == Ray::Death && species.does(Harm::Death) || ray == Ray::Disintegration && species.voice == Voice::Rider
    }

    /// A slanting ray glances off a wall toward whichever side is open.
    fn rebound(&mut self, from: Pos, direction: Direction) -> Direction {
        let returns = match self.terrain(from + direction) {
            Terrain::Stone => ROCK_RETURNS_IT,
            Terrain::Wall(_) if self.is_here(LevelTrait::Mines) => MINE_WALL_RETURNS_IT,
            _ => WALL_RETURNS_IT,
        };
        if !direction.is_diagonal() || self.rng.happens(returns) {
            return direction.opposite();
        }
        // A corridor or a doorway has to go on for a square more.
        let is_open = |way: Direction| match self.terrain(from + way) {
            terrain if terrain.blocks_way() => false,
            Terrain::Corridor | Terrain::Door(_) => !self.terrain(from + way + way).is_solid(),
            _ => true,
        };
        let open_sides = [-1, 1].into_iter().filter(|&side| is_open(direction.turned(side)));
        let glances: Vec<_> = open_sides.map(|side| direction.turned(2 * side)).collect();
        self.rng.pick(&glances).unwrap_or(direction.opposite())
    }

    fn ray_meets(&mut self, target: Actor, ray: Ray, dice: Dice, source: Source) -> Meeting {
        let (name, meeting) = (source.name_of(ray), self.aim_ray_at(target, source));
        if target != HERO && self.sees(self[target].pos) {
            self.mark_if_unseen(target);
        }
        match (target, meeting) {
            (HERO, Meeting::Missed) if self.is_blind(HERO) && ray == Ray::Lightning => self.say("Your arm tingles."),
            (HERO, Meeting::Missed) if self.is_blind(HERO) => {}
            (HERO, Meeting::Missed) => self.say(format!("The {name} whizzes by you!")),
            (_, Meeting::Missed) => self.tell_of_ray(target, source, |who| format!("The {name} misses {who}.")),
            (HERO, Meeting::Hit) => self.say(format!("The {name} hits you!")),
            (_, Meeting::Hit) => {}
            (_, Meeting::Reflected) => {
                self.report(target, |who| format!("The {name} hits {who}!"));
                self.show_reflection(target, |mirror| format!("But it reflects from {mirror}!"));
            }
        }
        if meeting == Meeting::Hit {
            let hp = self[target].hp;
            self.suffer_ray(target, ray, dice, source);
            // Of a monster that it kills, only the death is told.
            if target != HERO && self.is_alive(target) {
                let mark = if hp - self[target].hp > GLANCING_DAMAGE { '!' } else { '.' };
                self.tell_of_ray(target, source, |who| format!("The {name} hits {who}{mark}"));
            }
        }
        if target == HERO {
            self.interrupt();
        } else if source.caster == HERO {
            self.provoke(target);
        }
        if ray == Ray::Lightning && (target == HERO || meeting == Meeting::Hit) {
            let turns = self.rng.dice(if target == HERO { dice.count.into() } else { 1 }, 50);
            self.dazzle(target, turns);
        }
        meeting
    }

    /// The hero can tell what becomes of their own ray, even out of sight.
    fn tell_of_ray(&mut self, target: Actor, source: Source, sentence: impl FnOnce(Noun) -> String) {
        if source.caster == HERO || self.can_see(target) {
            self.say(sentence(self.the(target)));
        }
    }

    /// Armour helps a little; below zero it counts for a random part of itself.
    fn aim_ray_at(&mut self, target: Actor, source: Source) -> Meeting {
        let armor = self.armor_class(target);
        let aim = if target == HERO { 0 } else { source.aim };
        let hits = match self.rng.below(20) {
            0 => self.rng.die(10) < armor + aim,
            roll => 3 - roll < aim + if armor < 0 { -self.rng.die(-armor) } else { armor },
        };
        match (hits, self.has(target, Property::Reflection)) {
            (false, _) => Meeting::Missed,
            (true, false) => Meeting::Hit,
            (true, true) => Meeting::Reflected,
        }
    }

    /// Names what a ray or a gaze glanced off, which gives a shield or an amulet away.
    pub(crate) fn show_reflection(&mut self, bearer: Actor, sentence: impl FnOnce(&str) -> String) {
        if self.is_blind(HERO) {
            return if bearer == HERO {
                self.say("For some reason you are not affected.")
            };
        }
        let reflects = |&item: &ItemId| self.def(item).confers == Some(Property::Reflection);
        let mirror = self.worn(bearer).find(reflects);
        let part = match mirror.and_then(|mirror| self[mirror].slot()) {
            Some(Slot::Shield) => "shield",
            Some(Slot::Amulet) if bearer == HERO => "medallion",
            Some(Slot::Amulet) => "amulet",
            Some(_) => "armor",
            None if self.species(bearer).innate.contains(Property::Reflection) => "scales",
            None => "weapon",
        };
        if self.report(bearer, |bearer| sentence(&format!("{} {part}", bearer.possessive()))) {
            mirror.into_iter().for_each(|mirror| self.discover(self[mirror].kind));
        }
    }

    /// A flash blinds anything that is looking.
    pub(crate) fn dazzle(&mut self, victim: Actor, turns: i32) {
        let is_proof = self.species(victim).is(Trait::Eyeless) || self.has(victim, Property::BlindingResistance);
        if self.is_alive(victim) && !self.is_blind(victim) && !is_proof {
            if victim == HERO {
                self.say("You are blinded by the flash!");
            }
            self.set_timeout(victim, Property::Blinded, turns);
        }
    }
}
