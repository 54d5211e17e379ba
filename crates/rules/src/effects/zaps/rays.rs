//! Rays: they can miss, they bounce, and they burn or freeze what they cross.

use super::Source;
use crate::prelude::*;

/// Hitting someone takes this much off a ray's range.
const RANGE_LOST_TO_A_HIT: i32 = 2;
const PACK_SUFFERS: Chance = Chance::one_in(3);
const BOUNCES_STRAIGHT_BACK: Chance = Chance::one_in(20);
/// What fire does besides to a creature of cold.
const THAW_DAMAGE: i32 = 7;

impl Game<'_> {
    pub(crate) fn shoot_ray(&mut self, ray: Ray, dice: Dice, source: Source, heading: Heading) {
        let mut pos = self[source.caster].pos;
        let mut direction = match heading {
            Heading::Compass(direction) => direction,
            Heading::Oneself => return self.turn_ray_on_self(ray, dice, source),
            Heading::Up | Heading::Down => {
                self.say(format!("The {} bounces!", ray.name()));
                self.ray_meets(source.caster, ray, dice, source);
                return;
            }
        };
        let mut range = self.rng.between(7..=13);
        while range > 0 && !self.is_over() {
            range -= 1;
            let (behind, ahead) = (pos, pos + direction);
            pos = ahead;
            if self.terrain(pos).is_shut_door() {
                return self.ray_meets_door(ray, pos);
            }
            if self.terrain(pos).is_solid() {
                range -= 1;
                if range > 0 && self.sees(behind) {
                    self.say(format!("The {} bounces!", ray.name()));
                }
                direction = self.rebound(behind, direction);
                continue;
            }
            if ray == Ray::Fire {
                self.burn_floor(pos);
            }
            match self.occupant(pos).map(|target| self.ray_meets(target, ray, dice, source)) {
                Some(Meeting::Reflected) => (range, direction) = (range - RANGE_LOST_TO_A_HIT, direction.opposite()),
                Some(Meeting::Hit) => range -= RANGE_LOST_TO_A_HIT,
                Some(Meeting::Missed) | None => {}
            }
        }
    }

    /// A slanting ray glances off a wall toward whichever side is open.
    fn rebound(&mut self, from: Pos, direction: Direction) -> Direction {
        if !direction.is_diagonal() || self.rng.happens(BOUNCES_STRAIGHT_BACK) {
            return direction.opposite();
        }
        let open_sides =
            [-1, 1].into_iter().filter(|&side| !self.terrain(from + direction.turned(side)).blocks_sight());
        let glances: Vec<_> = open_sides.map(|side| direction.turned(2 * side)).collect();
        self.rng.pick(&glances).unwrap_or(direction.opposite())
    }

    fn ray_meets_door(&mut self, ray: Ray, pos: Pos) {
        let (state, sight) = match ray {
            Ray::Fire => (DoorState::Missing, "The door is consumed in flames!"),
            Ray::Cold => (DoorState::Missing, "The door freezes and shatters!"),
            Ray::Lightning => (DoorState::Broken, "The door splinters!"),
            Ray::MagicMissile | Ray::Sleep | Ray::Death => {
                return self.say(if self.sees(pos) { "The door absorbs your bolt!" } else { "You feel vibrations." });
            }
        };
        if self.sees(pos) {
            self.say(sight);
        }
        self.set_door(pos, state);
    }

    fn ray_meets(&mut self, target: Actor, ray: Ray, dice: Dice, source: Source) -> Meeting {
        let (name, meeting) = (ray.name(), self.aim_ray_at(target));
        if target == HERO {
            self.interrupt();
        }
        self.report(target, |who| match meeting {
            Meeting::Missed if target == HERO => format!("The {name} whizzes by you!"),
            Meeting::Missed => format!("The {name} misses {who}."),
            Meeting::Hit => format!("The {name} hits {who}!"),
            Meeting::Reflected => format!("The {name} hits {who}!  But it reflects!"),
        });
        if meeting == Meeting::Hit {
            self.suffer_ray(target, ray, dice, source, PACK_SUFFERS);
        }
        if ray == Ray::Lightning && (target == HERO || meeting == Meeting::Hit) {
            let turns = self.rng.dice(dice.count.into(), if target == HERO { 50 } else { 8 });
            self.dazzle(target, turns);
        }
        if source.caster == HERO && meeting != Meeting::Missed && ray != Ray::Sleep {
            self.provoke(target);
        }
        meeting
    }

    /// Armour helps a little; below zero it counts for a random part of itself.
    fn aim_ray_at(&mut self, target: Actor) -> Meeting {
        let armor = self.armor_class(target);
        let hits = match self.rng.below(20) {
            0 => self.rng.die(10) < armor,
            roll => 3 - roll < if armor < 0 { -self.rng.die(-armor) } else { armor },
        };
        match (hits, self.has(target, Property::Reflection)) {
            (false, _) => Meeting::Missed,
            (true, false) => Meeting::Hit,
            (true, true) => Meeting::Reflected,
        }
    }

    /// At no distance it cannot miss or be reflected, and does double.
    fn turn_ray_on_self(&mut self, ray: Ray, dice: Dice, source: Source) {
        let (caster, doubled) = (source.caster, Dice { count: dice.count.saturating_mul(2), ..dice });
        self.say(format!("The {} hits you!", ray.name()));
        match ray {
            Ray::Death if !self.species(caster).is_lifeless() => {
                self.slay(caster, &Blame::of(Fate::Died, "shot by a death ray of their own"));
            }
            Ray::Sleep => self.suffer_ray(caster, ray, Dice::new(1, 50), source, Chance::ALWAYS),
            _ => self.suffer_ray(caster, ray, doubled, source, Chance::ALWAYS),
        }
        if ray == Ray::Lightning {
            let turns = self.rng.die(100);
            self.dazzle(caster, turns);
        }
    }

    fn suffer_ray(&mut self, victim: Actor, ray: Ray, dice: Dice, source: Source, pack_suffers: Chance) {
        let (resistance, element) = match ray {
            Ray::MagicMissile | Ray::Death => (Property::MagicResistance, None),
            Ray::Sleep => (Property::SleepResistance, None),
            Ray::Fire => (Property::FireResistance, Some(Element::Fire)),
            Ray::Cold => (Property::ColdResistance, Some(Element::Cold)),
            Ray::Lightning => (Property::ShockResistance, Some(Element::Shock)),
        };
        let blame = Blame::killed_by(an(ray.name())).because_of(Some(source.caster));
        if let Some(element) = element.filter(|_| self.rng.happens(pack_suffers)) {
            self.ravage_pack(victim, element, &blame);
        }
        if ray == Ray::Fire && self.is_alive(victim) {
            self.erode_armor(victim, Erosion::Burn);
        }
        let species = self.species(victim);
        let amount = self.rng.roll(dice);
        match ray {
            _ if self.has(victim, resistance)
                || ray == Ray::Death && (species.is_lifeless() || species.is(Trait::Demon)) =>
            {
                self.report(victim, |victim| format!("{} unaffected.", victim.does("are")));
            }
            Ray::Death => self.slay(victim, &blame),
            Ray::Sleep if self.resists_magic(victim, source.strength) => {}
            Ray::Sleep => _ = self.put_to_sleep(victim, amount),
            Ray::Fire if victim != HERO && self.has(victim, Property::ColdResistance) => {
                self.hurt_by_magic(victim, amount + THAW_DAMAGE, source, ray.name());
            }
            Ray::Cold if victim != HERO && self.has(victim, Property::FireResistance) => {
                let chill = self.rng.dice(dice.count.into(), 3);
                self.hurt_by_magic(victim, amount + chill, source, ray.name());
            }
            Ray::MagicMissile | Ray::Fire | Ray::Cold | Ray::Lightning => {
                _ = self.hurt_by_magic(victim, amount, source, ray.name())
            }
        }
    }

    /// A flash blinds anything that is looking.
    pub(crate) fn dazzle(&mut self, victim: Actor, turns: i32) {
        if self.is_alive(victim) && !self.is_blind(victim) && !self.species(victim).is(Trait::Eyeless) {
            self.report(victim, |victim| format!("{} blinded by the flash!", victim.does("are")));
            self.set_timeout(victim, Property::Blinded, turns);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meeting {
    Missed,
    Hit,
    Reflected,
}
