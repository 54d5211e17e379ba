//! Fire and cold that explode: the fireball, and the storms of a skilled caster.

use crate::effects::zaps::Source;
use crate::prelude::*;

const FIREBALL: Dice = Dice::new(12, 6);
const FIREBALL_AT_OWN_FEET: Dice = Dice::new(6, 6);
const STORM_RANGE: i32 = 10;
const BURSTS: Dice = Dice::new(1, 8).plus(1);

impl Game<'_> {
    /// It flies until it meets someone, or bursts short of a wall.
    pub(crate) fn shoot_fireball(&mut self, source: Source, heading: Heading) {
        let mut pos = self.hero_pos();
        if heading == Heading::Oneself {
            self.say("You explode a fireball on top of yourself!");
            let damage = self.rng.roll(FIREBALL_AT_OWN_FEET);
            return self.explode(pos, &self.own_blast(Ray::Fire, damage, source).cushioned());
        }
        if let Heading::Compass(direction) = heading {
            for _ in 0..self.rng.between(7..=13) {
                if self.terrain(pos + direction).blocks_way() {
                    break;
                }
                pos = pos + direction;
                if self.occupant(pos).is_some() {
                    break;
                }
            }
        }
        let damage = self.rng.roll(FIREBALL);
        self.explode(pos, &self.own_blast(Ray::Fire, damage, source));
    }

    fn own_blast(&self, ray: Ray, damage: i32, source: Source) -> Blast<'static> {
        let name = source.name_of(ray);
        Blast::of(ray, name, damage, self.own_undoing(name))
    }

    /// The first burst is on the chosen square, and the others on or beside it.
    pub(crate) fn raise_storm(&mut self, ray: Ray, source: Source) {
        let Ok(centre) = self.ask_where_to_cast() else { return };
        let (damage, mut pos) = (Source { is_doubled: false, ..source }.boost(self.hero_level() / 2 + 1), centre);
        for _ in 0..self.rng.roll(BURSTS) {
            self.explode(pos, &self.own_blast(ray, damage, source));
            let beside = centre.offset(self.rng.between(-1..=1) as i8, self.rng.between(-1..=1) as i8);
            pos = if self.sees(beside) && !self.terrain(beside).is_solid() { beside } else { centre };
        }
    }

    fn ask_where_to_cast(&mut self) -> Result<Pos, Cancelled> {
        if self.hero.is_underwater {
            return self.refuse("You're joking!  In this weather?");
        } else if self.is_here(LevelTrait::Submerged) {
            return self.refuse("You had better wait for the sun to come out.");
        }
        let here = self.hero_pos();
        let pos = self.ask_position("Where do you want to cast the spell?", "the desired position", here)?;
        if pos.distance(here) > STORM_RANGE {
            return self.refuse("The spell dissipates over the distance!");
        }
        if self.engulfer().is_some() {
            self.say("The spell is cut short!");
            self.abuse(Attribute::Wisdom);
            return Ok(here);
        }
        let is_known = self.sees(pos) || self.occupant(pos).is_some_and(|target| self.can_spot(target));
        if !is_known || self.terrain(pos).is_solid() {
            return self.refuse("Your mind fails to lock onto that location!");
        }
        Ok(here.line_to(pos).take_while(|&step| !self.terrain(step).blocks_way()).last().unwrap_or(here))
    }
}
