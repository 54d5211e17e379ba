//! Creatures becoming something else: tame, grown up, or another species.

use super::forms::Change;
use crate::create::Spawn;
use crate::prelude::*;

const SYSTEM_SHOCK: Chance = Chance::one_in(25);
const MAX_MONSTER_LEVEL: i32 = 49;

impl Game<'_> {
    /// A warning shows a monster's level, so it is set nowhere else once the monster is on the map.
    pub(crate) fn set_level(&mut self, monster: Actor, level: u8) {
        self[monster].level = level;
        self.touch_creature(monster);
    }

    pub(crate) fn shift_level(&mut self, monster: Actor, by: i8) {
        self.set_level(monster, self[monster].level.saturating_add_signed(by));
    }

    /// Gives it a level, and so many hit points in full.
    pub(crate) fn set_stature(&mut self, monster: Actor, level: u8, hit_points: i32) {
        self.set_level(monster, level);
        (self[monster].hp, self[monster].max_hp) = (hit_points, hit_points);
    }

    /// A monster gains from a kill, and in time grows into its adult form.
    pub(crate) fn grow_from_kill(&mut self, monster: Actor, victim: Actor) {
        let level = i32::from(self[monster].level);
        let threshold = if level == 0 { 4 } else { 8 * level };
        let prize = i32::from(self[victim].level) + 1;
        let gain = self.rng.die(prize).min((threshold + 1 - self[monster].max_hp).max(0));
        self[monster].max_hp += gain;
        self[monster].hp += self.rng.below(gain);
        let species = self.species(monster);
        let adult_level = species.grows_into.map_or(0, |adult| self.content.species[adult].level.into());
        let limit = (3 * i32::from(species.level) / 2).max(adult_level).clamp(5, MAX_MONSTER_LEVEL);
        if self[monster].max_hp > threshold && level < limit {
            self.raise_level(monster);
        }
    }

    /// A level that comes to a monster as a gift, from a potion or a wraith.
    pub(crate) fn grow_a_level(&mut self, monster: Actor) {
        let gain = self.rng.die(8);
        self[monster].max_hp += gain;
        self[monster].hp += gain;
        if i32::from(self[monster].level) < MAX_MONSTER_LEVEL {
            self.raise_level(monster);
        }
    }

    /// One that grows into a species that is no more dies of it.
    fn raise_level(&mut self, monster: Actor) {
        self.shift_level(monster, 1);
        let is_due = |&adult: &SpeciesId| self.content.species[adult].level <= self[monster].level;
        let Some(adult) = self.species(monster).grows_into.filter(is_due) else { return };
        let name = an(&self.content.species[adult].name);
        if self.hero.record.census[adult].genocided {
            self.report(monster, |monster| format!("As {monster} grows up into {name}, it dies!"));
            return self.slay(monster, &Blame::killed_by("genocide"));
        }
        let verb = if self.species(monster).is(Trait::Humanoid) { "becomes" } else { "grows up into" };
        self.report(monster, |monster| format!("{monster} {verb} {name}."));
        self.set_species(monster, adult);
    }

    pub(crate) fn set_species(&mut self, actor: Actor, species: SpeciesId) {
        let (before, old_speed) = (self[actor].properties, i32::from(self.species(actor).speed).max(1));
        self[actor].species = species;
        // A slower body cannot spend all that the old one had saved up.
        let share = i32::from(self.species(actor).speed).min(old_speed);
        self[actor].movement = (i32::from(self[actor].movement) * share / old_speed) as i16;
        self.lights_changed();
        self.touch_creature(actor);
        self.settle_properties(actor, &before);
    }

    /// A monster splits in two, sharing out its hit points. Returns the other half.
    pub(crate) fn divide(&mut self, monster: Actor) -> Option<Actor> {
        self.divide_saying(monster, "")
    }

    /// The cause follows "It multiplies".
    pub(crate) fn divide_saying(&mut self, monster: Actor, cause: &str) -> Option<Actor> {
        let original = self[monster];
        let attitude = if monster == HERO { self.newly_tame(original.species) } else { original.attitude };
        let spawn = Spawn::of(original.species).at(original.pos).alone().empty_handed().attitude(attitude);
        let twin = (original.hp > 1 && !self.is_extinct(original.species)).then(|| self.spawn(spawn)).flatten()?;
        self.set_level(twin, original.level);
        self[twin].status = (original.status & Status::Cancelled) | Status::Cloned;
        (self[twin].hp, self[twin].max_hp) = (original.hp / 2, original.max_hp / 2);
        self[monster].hp -= original.hp / 2;
        self[monster].max_hp -= original.max_hp / 2;
        self.report(monster, |monster| format!("{}{cause}!", monster.does("multiply")));
        Some(twin)
    }

    /// Polymorphing magic of that strength, which a monster may resist or die of. Returns whether it took.
    pub(crate) fn reshape(&mut self, target: Actor, strength: i32, caster: Actor) -> bool {
        let resists = target != caster && self.has(target, Property::MagicResistance);
        if resists || self.has(target, Property::Unchanging) || self.resists_magic(target, strength) {
            return false;
        }
        if target != HERO && self[target].true_species.is_none() && self.rng.happens(SYSTEM_SHOCK) {
            self.report(target, |who| format!("{who} shudders!"));
            self.slay(target, &Blame::by(caster).without_remains());
        } else {
            self.polymorph(target);
        }
        true
    }

    /// A monster takes a random form, keeping its share of hit points.
    pub(crate) fn polymorph(&mut self, victim: Actor) {
        if victim == HERO {
            return self.polymorph_hero(Change::Imposed);
        }
        // Those of which there are only so many keep their shape.
        let is_numbered = self.species(victim).is_unique() || self.species(victim).born.limit.is_some();
        if !is_numbered || self[victim].true_species.is_some() {
            self.take_new_shape(victim);
        }
    }
}
