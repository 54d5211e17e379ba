//! What monsters throw, fire and spit, and traps shoot, and what it does to whoever it meets.

use crate::effects::ailments::THIN_COAT_KILLS_ONE_IN;
use crate::prelude::*;

/// How often a cursed or greased missile goes astray.
const SLIPS: Chance = Chance::one_in(7);
/// What is added to the target's armour class for a missile to hit the hero, and a monster.
const AIM_AT_HERO: i32 = 8;
const AIM_AT_MONSTER: i32 = 6;
const POISON_DAMAGE: Dice = Dice::new(1, 6);
const HERO_BLINDED: Dice = Dice::new(1, 25);
const MONSTER_BLINDED: Dice = Dice::new(1, 25).plus(20);

impl Game<'_> {
    /// A monster sends one thing, held by nothing, flying until it hits or runs out of range.
    pub(crate) fn hurl(&mut self, thrower: Actor, missile: ItemId, direction: Direction, range: i32) {
        let (start, mut pos) = (self[thrower].pos, self[thrower].pos);
        let (direction, level) = (self.direction_of_release(thrower, missile, direction), self.level.id);
        let is_spent = self.is_spent_by_firing(thrower, missile);
        self.arm(missile, thrower);
        loop {
            let landing = self.fly(missile, pos, direction, range - start.distance(pos));
            pos = landing.pos;
            match landing.target {
                Some(target) if !self.hurled_at(missile, target, thrower) => {}
                Some(_) if self.def(missile).explosive.is_some() && self.exists(missile) && self.level.id == level => {
                    return self.detonate(missile, pos, Some(thrower));
                }
                _ => break,
            }
        }
        if is_spent {
            self.destroy(missile);
        }
        self.come_to_rest(missile, if self.level.id == level { pos } else { self.hero_pos() }, Some(thrower));
    }

    fn direction_of_release(&mut self, thrower: Actor, missile: ItemId, aimed: Direction) -> Direction {
        let is_slippery = self[missile].is_cursed() || self[missile].is(ItemState::Greased);
        if !is_slippery || !self.rng.happens(SLIPS) {
            return aimed;
        }
        let (is_fired, slips) = (self.launcher_for(thrower, missile).is_some(), self.the_item(missile).does("slip"));
        self.report(thrower, |who| {
            if is_fired { format!("{who} misfires!") } else { format!("{slips} as {who} throws it!") }
        });
        self.random_direction()
    }

    /// Returns whether the flight ends there.
    fn hurled_at(&mut self, missile: ItemId, target: Actor, thrower: Actor) -> bool {
        let is_stopped =
            target == HERO && self.catch_gem(missile, thrower) || self.meet_missile(missile, target, thrower);
        if target == HERO {
            self.interrupt();
        }
        is_stopped
    }

    /// Returns whether it hit.
    fn meet_missile(&mut self, missile: ItemId, target: Actor, thrower: Actor) -> bool {
        let launcher = self.launcher_for(thrower, missile).and_then(|launcher| self.def(launcher).weapon.as_ref());
        let aim = self.aim_of(thrower, missile, target) + launcher.map_or(0, |stats| stats.to_hit.into());
        if self.def(missile).class == ItemClass::Potion {
            let hits = target == HERO || self.armor_class(target) + aim > self.rng.die(20);
            if hits {
                self.splash(missile, target, thrower);
            }
            return hits;
        }
        let hits = self.missile_strikes(missile, target, Some(thrower), aim);
        if hits && (self[missile].kind == ItemKind::EGG || is_messy(self, missile)) {
            self.destroy(missile);
        } else if hits {
            self.mulch(missile);
        }
        hits
    }

    /// Against the hero it falls off with distance; elves are the better archers, and a big hero the easier mark.
    pub(crate) fn aim_of(&mut self, attacker: Actor, weapon: ItemId, target: Actor) -> i32 {
        if target != HERO {
            let helpless = 4 * i32::from(self[target].mind.frozen > 0) + 2 * i32::from(self[target].is(Status::Asleep));
            let size = self.species(target).size as i32 - Size::Medium as i32;
            return AIM_AT_MONSTER + size + helpless + self.weapon_accuracy(weapon, target);
        }
        if self.def(weapon).weapon.is_none() || is_messy(self, weapon) && self[weapon].kind != ItemKind::ACID_VENOM {
            return AIM_AT_HERO;
        }
        let is_elven_archery = self.species(attacker).is(Trait::Elf) && self.def(weapon).skill() == Some(Skill::Bow);
        let has_elven_bow = self.wielded(attacker).is_some_and(|bow| self.def(bow).is(ItemTrait::Elven));
        let archery = if is_elven_archery { 1 + i32::from(has_elven_bow) } else { 0 };
        let closeness = (3 - self[attacker].pos.distance(self.hero_pos())).max(-4);
        AIM_AT_HERO
            + closeness
            + archery
            + i32::from(self.species(HERO).is_large())
            + i32::from(self[weapon].enchantment)
    }

    /// A hero in the shape of a unicorn takes a thrown gem for a gift.
    fn catch_gem(&mut self, gem: ItemId, thrower: Actor) -> bool {
        let material = self.material(gem);
        if self.def(gem).class != ItemClass::Gem || material == Material::Mineral || !self.is_unicorn(HERO) {
            return false;
        }
        let whose = self.the(thrower).possessive();
        if material == Material::Gemstone {
            self.say(format!("You accept {whose} gift in the spirit in which it was intended."));
            self.hold_or_drop(gem);
        } else {
            self.say(format!("You catch {}.", self.the_item(gem)));
            self.say(format!("You are not interested in {whose} junk."));
            self.discover(self[gem].kind);
        }
        true
    }

    /// A missile with that aim meets a creature, and is left for the caller to put down. Returns whether it hit.
    pub(crate) fn missile_strikes(&mut self, missile: ItemId, target: Actor, shooter: Option<Actor>, aim: i32) -> bool {
        let name = self.an_item(missile).text;
        let margin = self.rng.die(20) - self.armor_class(target) - aim;
        if margin >= 0 {
            self.describe_flight_past(missile, target, shooter, margin);
            return false;
        }
        let is_spared = self[missile].kind == ItemKind::ACID_VENOM && self.has(target, Property::AcidResistance);
        let is_harmless = self.def(missile).weapon.is_none() || is_blinding(self, missile);
        let damage = if is_spared || is_harmless { 0 } else { self.weapon_damage(missile, target).max(1) };
        let damage = self.reduce(target, shooter, damage);
        self.describe_impact(missile, target, shooter, damage);
        let blame = Blame::killed_by(name).because_of(shooter);
        let is_heard = target != HERO && !self.sees(self[target].pos) && self.is_overheard(shooter);
        if self.batter(target, damage, &blame) {
            self.add_to_injury(missile, target, &blame);
        } else if is_heard && !self.is_present(target) {
            self.say("It is destroyed!");
        }
        true
    }

    /// "an arrow", "the 2nd arrow", or a trap's "a little dart".
    fn incoming(&self, missile: ItemId, shooter: Option<Actor>) -> Noun {
        match shooter {
            _ if self.shot.is_some() => self.the_missile(missile),
            None if self[missile].kind == ItemKind::DART => Noun::singular("a little dart".to_owned()),
            _ => self.an_item(missile),
        }
    }

    /// What was meant for the hero is heard to find another mark, even out of sight.
    fn is_overheard(&self, shooter: Option<Actor>) -> bool {
        shooter.is_some_and(|shooter| shooter != HERO && self.is_alive(shooter) && self[shooter].is_hostile())
    }

    fn describe_flight_past(&mut self, missile: ItemId, target: Actor, shooter: Option<Actor>, margin: i32) {
        let (name, misses) = (self.incoming(missile, shooter), self.the_missile(missile).does("miss"));
        match target {
            HERO if self.is_blind(HERO) || !self.settings.verbose => self.say("It misses."),
            HERO if margin >= 2 => self.say(format!("{} you.", name.does("miss"))),
            HERO => self.say(format!("You are almost hit by {name}.")),
            _ if self[target].disguise.is_some() => {}
            _ if self.sees(self[target].pos) => self.say(format!("{misses} {}.", self.the(target))),
            _ if self.is_overheard(shooter) => self.say("It is missed."),
            _ => {}
        }
    }

    fn describe_impact(&mut self, missile: ItemId, target: Actor, shooter: Option<Actor>, damage: i32) {
        let (mark, hits) = (if damage > 4 { "!" } else { "." }, self.the_missile(missile).does("hit"));
        if target != HERO {
            self.unmask(target);
            self[target].status -= Status::Asleep;
            if self.sees(self[target].pos) {
                self.say(format!("{hits} {}{mark}", self.the(target)));
            } else if self.is_overheard(shooter) {
                self.say(format!("{} is hit{mark}", self.the(target)));
            }
        } else if self.is_blind(HERO) || !self.settings.verbose {
            self.say(format!("You are hit{mark}"));
        } else {
            self.say(format!("You are hit by {}{mark}", self.incoming(missile, shooter)));
        }
        if self.sears(missile, target) {
            self.report(target, |target| format!("The silver sears {} flesh!", target.possessive()));
        }
        if self[missile].kind == ItemKind::ACID_VENOM {
            self.report(target, |who| match (target, damage) {
                (HERO, 0) => "It doesn't seem to hurt you.".to_owned(),
                (HERO, _) => "It burns!".to_owned(),
                (_, 0) => format!("{who} is unaffected."),
                _ => format!("The acid burns {who}!"),
            });
        }
    }

    /// Poison, a faceful, or a cockatrice's egg.
    fn add_to_injury(&mut self, missile: ItemId, target: Actor, blame: &Blame) {
        let layer = self[missile].species.filter(|_| self[missile].kind == ItemKind::EGG);
        if self[missile].is(ItemState::Poisoned) {
            self.deliver_poison(missile, target, blame);
        } else if is_blinding(self, missile) {
            self.spatter(missile, target);
        } else if let Some(thrower) = blame.culprit
            && layer.is_some_and(|layer| self.content.species[layer].is(Trait::PetrifiesOnTouch))
        {
            self.start_petrifying(target, thrower);
        }
    }

    fn deliver_poison(&mut self, missile: ItemId, target: Actor, blame: &Blame) {
        if target == HERO || self.has(target, Property::PoisonResistance) {
            let source = &format!("the {}", self.def(missile).name);
            self.poison(target, Poison { source, saps: Attribute::Strength, dose: Dose::Thin, blame });
        } else if self.rng.one_in(THIN_COAT_KILLS_ONE_IN) {
            self.report(target, |_| "The poison was deadly...".to_owned());
            self.slay(target, blame);
        } else {
            let damage = self.rng.roll(POISON_DAMAGE);
            self.hurt(target, damage, blame);
        }
    }

    /// Anything over the eyes keeps venom out, but only a blindfold or a towel keeps out a pie.
    fn spatter(&mut self, mess: ItemId, target: Actor) {
        let is_pie = self[mess].kind == ItemKind::CREAM_PIE;
        let is_shielded =
            self.has(target, Property::Blindfolded) || !is_pie && self.equipped(target, Slot::Eyes).is_some();
        if is_shielded || self.species(target).is(Trait::Eyeless) {
            return;
        }

        if target == HERO {
            self.say_of_body(match is_pie {
                true => self.seen_or("Yecch!  You've been creamed.", "There's something sticky all over your {face}."),
                false => self.seen_or("The venom blinds you.", "Your {eyes} sting."),
            });
            return self.smear_face(HERO_BLINDED);
        } else if !self.is_blind(target) {
            self.report(target, |who| format!("{who} is blinded by the {}.", if is_pie { "pie" } else { "venom" }));
        }
        let turns = self.rng.roll(MONSTER_BLINDED);
        self.add_timeout(target, Property::Blinded, turns);
    }
}

fn is_blinding(world: &World, item: ItemId) -> bool {
    matches!(world[item].kind, ItemKind::CREAM_PIE | ItemKind::BLINDING_VENOM)
}

fn is_messy(world: &World, item: ItemId) -> bool {
    is_blinding(world, item) || world.def(item).class == ItemClass::Venom
}
