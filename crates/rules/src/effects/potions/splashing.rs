//! A potion that breaks over someone's head.

use crate::prelude::*;

/// How hard a potion's magic is for a monster to resist.
const POTION_STRENGTH: i32 = 6;
const BOTTLE_HURTS: Chance = Chance::new(4, 5);
const VAPOUR_DRIFTS_OVER: Chance = Chance::new(4, 5);
const HITS_SADDLE: Chance = Chance::one_in(10);
const WATER_HITS_SADDLE: Chance = Chance::one_in(3);
const BOTTLES: [&str; 7] = ["bottle", "phial", "flagon", "carafe", "flask", "jar", "vial"];
const WATER_BURN: Dice = Dice::new(2, 6);
const OIL_BLAST: Dice = Dice::new(4, 4);
const THIN_OIL_BLAST: Dice = Dice::new(3, 4);

/// How a monster takes being splashed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reception {
    Welcome,
    Unwelcome,
}

impl Game<'_> {
    /// A potion, held by nothing, breaks over the head of a monster or of the hero.
    pub(crate) fn splash(&mut self, potion: ItemId, target: Actor, thrower: Actor) {
        let (pos, dose) = (self[target].pos, self[potion]);
        if let Some(saddle) = self.equipped(target, Slot::Saddle)
            && self.finds_saddle(dose)
        {
            return self.splash_saddle(potion, saddle, pos);
        }
        self.break_bottle_on(target);
        let draught = self.def(potion).draught;
        if draught != Some(Draught::Oil) && self.sees(pos) {
            self.behold(potion);
            self.say(format!("{}.", self.the_item(potion).does("evaporate")));
        }
        match draught.filter(|_| self.is_alive(target)) {
            Some(draught) if target == HERO => self.wet_hero(draught, dose, thrower),
            Some(draught) => match self.wet_monster(target, draught, dose, thrower) {
                Reception::Unwelcome if thrower == HERO => self.provoke(target),
                _ => self[target].status -= Status::Asleep,
            },
            None => {}
        }
        if target == HERO || pos.is_beside(self.hero_pos()) && self.rng.happens(VAPOUR_DRIFTS_OVER) {
            self.breathe_vapour(potion);
        } else if self.sees(pos) {
            self.offer_to_call(potion);
        }
        self.destroy(potion);
    }

    /// Water seeks a saddle out, the more so when luck would have it change its blessing.
    fn finds_saddle(&mut self, dose: Item) -> bool {
        let is_drawn = match dose.sanctity {
            Sanctity::Blessed => self.lucky_roll(10) < 4,
            Sanctity::Uncursed => false,
            Sanctity::Cursed => self.lucky_roll(10) > 7,
        };
        self.rng.happens(HITS_SADDLE)
            || dose.kind == ItemKind::POTION_OF_WATER && (is_drawn || self.rng.happens(WATER_HITS_SADDLE))
    }

    fn splash_saddle(&mut self, potion: ItemId, saddle: ItemId, pos: Pos) {
        let (bottle, name, is_seen) =
            (self.rng.pick(&BOTTLES).unwrap_or_default(), self.owned_item(saddle), self.sees(pos));
        self.say(if is_seen {
            format!("The {bottle} crashes on {name} and breaks into shards.")
        } else {
            "Crash!".to_owned()
        });
        let is_changed = self[potion].kind == ItemKind::POTION_OF_WATER && self.sprinkle(saddle, potion);
        if is_seen && !is_changed {
            self.say(format!("{name} gets wet."));
        }
        self.destroy(potion);
    }

    fn break_bottle_on(&mut self, target: Actor) {
        let bottle = self.rng.pick(&BOTTLES).unwrap_or_default();
        let struck = match self.the(target) {
            _ if target == HERO => self.embodied("your {head}"),
            name if self.species(target).is(Trait::Headless) => name.text,
            name => format!("{} head", name.possessive()),
        };
        if target == HERO || self.sees(self[target].pos) {
            self.say(format!("The {bottle} crashes on {struck} and breaks into shards."));
        } else {
            self.say("Crash!");
        }
        if target == HERO {
            let damage = self.rng.die(2);
            self.batter(HERO, damage, &Blame::killed_by("a thrown potion"));
        } else if self[target].hp > 1 && self.rng.happens(BOTTLE_HURTS) {
            self[target].hp -= 1;
        }
    }

    /// Most potions work on the hero only through their vapour.
    fn wet_hero(&mut self, draught: Draught, dose: Item, thrower: Actor) {
        if draught == Draught::Oil && dose.is(ItemState::Lit) {
            self.ignite_oil(dose, self.hero_pos(), thrower);
        } else if draught == Draught::Polymorph {
            self.say(self.sober_or("You feel a little strange.", "You feel a little normal."));
            if !self.has(HERO, Property::MagicResistance) {
                self.polymorph(HERO);
            }
        } else if draught == Draught::Acid && !self.has(HERO, Property::AcidResistance) {
            self.say(["This burns a lot!", "This burns!", "This burns a little!"][dose.sanctity as usize]);
            let damage = self.roll_by_blessing(super::ACID_BURN, dose.sanctity);
            self.batter(HERO, damage, &Blame::killed_by("a potion of acid"));
        }
    }

    fn wet_monster(&mut self, monster: Actor, draught: Draught, dose: Item, thrower: Actor) -> Reception {
        let (species, blame) = (self.species(monster), Blame::by(thrower));
        let thrives_on_illness = species.does(Harm::Pestilence);
        match draught {
            Draught::Heal { .. } if thrives_on_illness => self.sicken(monster),
            Draught::Heal { potency, .. } => {
                if potency as i32 + dose.sanctity.sign() > 0 {
                    self.set_timeout(monster, Property::Blinded, 0);
                }
                return self.make_hale(monster);
            }
            Draught::RestoreAbility | Draught::GainAbility => return self.make_hale(monster),
            Draught::Sickness if thrives_on_illness => return self.make_hale(monster),
            Draught::Sickness if species.does(Harm::Disease) || self.has(monster, Property::PoisonResistance) => {
                self.report(monster, |monster| format!("{monster} looks unharmed."));
            }
            Draught::Sickness => self.sicken(monster),
            Draught::Haste(_) => {
                self.hasten(monster);
                return Reception::Welcome;
            }
            Draught::Invisibility => {
                self.turn_invisible(monster);
                return Reception::Welcome;
            }
            Draught::Water => return self.douse_monster(monster, dose.sanctity, &blame),
            Draught::Oil if dose.is(ItemState::Lit) => self.ignite_oil(dose, self[monster].pos, thrower),
            Draught::Paralyse(_) if self[monster].mind.frozen == 0 => {
                let turns = self.rng.die(25);
                self.immobilize(monster, turns, Helplessness::Paralysed);
            }
            Draught::Afflict { property: Property::Blinded, .. } if !species.is(Trait::Eyeless) => {
                let unresisted = if self.resists_magic(monster, POTION_STRENGTH) { 0 } else { self.rng.below(32) };
                let turns = self.rng.between(64..=95) + unresisted;
                self.add_timeout(monster, Property::Blinded, turns);
            }
            Draught::Polymorph => _ = self.reshape(monster, POTION_STRENGTH, thrower),
            _ if self.resists_magic(monster, POTION_STRENGTH) => {}
            Draught::Afflict { property: Property::Confused, .. } | Draught::Booze => {
                self.grant(monster, Property::Confused)
            }
            Draught::Sleep(_) => {
                let turns = self.rng.die(12);
                if self.put_to_sleep(monster, turns) {
                    self.report(monster, |monster| format!("{monster} falls asleep."));
                }
            }
            Draught::Acid if !self.has(monster, Property::AcidResistance) => {
                self.sting(monster, super::ACID_BURN[dose.sanctity as usize], &blame);
            }
            Draught::Afflict { .. } | Draught::Paralyse(_) | Draught::Levitate(_) | Draught::SeeInvisible => {}
            Draught::GainLevel | Draught::GainEnergy | Draught::Enlighten | Draught::FruitJuice => {}
            Draught::DetectMonsters | Draught::DetectObjects | Draught::Acid | Draught::Oil => {}
        }
        Reception::Unwelcome
    }

    fn make_hale(&mut self, monster: Actor) -> Reception {
        if self[monster].hp < self[monster].max_hp {
            self[monster].hp = self[monster].max_hp;
            self.report(monster, |monster| format!("{monster} looks sound and hale again."));
        }
        Reception::Welcome
    }

    fn sicken(&mut self, monster: Actor) {
        if self[monster].max_hp > 3 && !self.resists_magic(monster, POTION_STRENGTH) {
            self[monster].max_hp /= 2;
        }
        if self[monster].hp > 2 && !self.resists_magic(monster, POTION_STRENGTH) {
            self[monster].hp /= 2;
        }
        self[monster].hp = self[monster].hp.min(self[monster].max_hp);
        self.report(monster, |monster| format!("{monster} looks rather ill."));
    }

    /// Holy water burns the unholy and unholy water heals them; either decides a were-creature's shape.
    fn douse_monster(&mut self, monster: Actor, sanctity: Sanctity, blame: &Blame) -> Reception {
        let species = self.species(monster);
        if species.is_unholy() && sanctity != Sanctity::Uncursed {
            if sanctity == Sanctity::Blessed {
                self.sting(monster, WATER_BURN, blame);
            } else {
                self.report(monster, |monster| format!("{monster} looks healthier."));
                let amount = self.rng.roll(WATER_BURN);
                self.heal(monster, amount);
            }
            let is_human = species.class == MonsterClass::Human;
            if species.is(Trait::Were) && self.is_alive(monster) && is_human == (sanctity == Sanctity::Cursed) {
                self.shift_were(monster);
            }
            return if sanctity == Sanctity::Blessed { Reception::Unwelcome } else { Reception::Welcome };
        }
        if species.is(Trait::BreedsInWater) {
            self.divide(monster);
            return Reception::Welcome;
        }
        if species.is(Trait::MetalBody) {
            self.report(monster, |monster| format!("{monster} rusts."));
            let damage = self.rng.die(6);
            self.hurt(monster, damage, blame);
        }
        Reception::Unwelcome
    }

    fn sting(&mut self, monster: Actor, dice: Dice, blame: &Blame) {
        let is_silent = self.species(monster).voice == Voice::Silent;
        self.say(format!("{} {} in pain!", self.the(monster), if is_silent { "writhes" } else { "shrieks" }));
        if !is_silent {
            self.wake_near(self[monster].pos, 10 * i32::from(self.species(monster).level));
        }
        let damage = self.rng.roll(dice);
        self.hurt(monster, damage, blame);
    }

    pub(crate) fn ignite_oil(&mut self, oil: Item, pos: Pos, thrower: Actor) {
        let damage = self.rng.roll(if oil.is(ItemState::Diluted) { THIN_OIL_BLAST } else { OIL_BLAST });
        let blame = match thrower {
            HERO => self.own_undoing("burning oil"),
            _ => Blame::killed_by("burning oil").because_of(Some(thrower)),
        };
        self.explode(pos, &Blast::of(Ray::Fire, "burning oil", damage, blame));
    }
}
