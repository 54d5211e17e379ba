//! What a ray does to whoever it hits.

use super::Source;
use crate::prelude::*;

/// What fire does besides to a creature of cold.
const THAW_DAMAGE: i32 = 7;
const SLEEP_AT_NO_DISTANCE: Dice = Dice::new(1, 50);
const FLASH_AT_NO_DISTANCE: Dice = Dice::new(1, 100);

pub(crate) fn element_of(ray: Ray) -> Option<Element> {
    match ray {
        Ray::Fire => Some(Element::Fire),
        Ray::Cold => Some(Element::Cold),
        Ray::Lightning => Some(Element::Shock),
        Ray::Acid => Some(Element::Acid),
        Ray::MagicMissile | Ray::Sleep | Ray::Death | Ray::Disintegration | Ray::PoisonGas => None,
    }
}

/// What keeps a ray off, and what the hero then feels.
pub(crate) fn defence_against(ray: Ray) -> (Property, &'static str) {
    match ray {
        Ray::MagicMissile => (Property::MagicResistance, "The missiles bounce off!"),
        Ray::Fire => (Property::FireResistance, "You don't feel hot!"),
        Ray::Cold => (Property::ColdResistance, "You don't feel cold."),
        Ray::Sleep => (Property::SleepResistance, "You don't feel sleepy."),
        Ray::Death => (Property::MagicResistance, "You aren't affected."),
        Ray::Disintegration => (Property::DisintegrationResistance, "You are not disintegrated."),
        Ray::Lightning => (Property::ShockResistance, "You aren't affected."),
        Ray::PoisonGas => (Property::PoisonResistance, "The poison doesn't seem to affect you."),
        Ray::Acid => (Property::AcidResistance, "The acid doesn't hurt."),
    }
}

/// What a hit wears down in the hero.
fn strain_of(ray: Ray) -> Option<Attribute> {
    match ray {
        Ray::MagicMissile | Ray::Acid => Some(Attribute::Strength),
        Ray::Lightning => Some(Attribute::Constitution),
        Ray::Fire | Ray::Cold | Ray::Sleep | Ray::Death | Ray::Disintegration | Ray::PoisonGas => None,
    }
}

impl Game<'_> {
    pub(super) fn suffer_ray(&mut self, victim: Actor, ray: Ray, dice: Dice, source: Source) {
        let ((defence, relief), name) = (defence_against(ray), source.name_of(ray));
        let blame = Blame::killed_by(an(name)).because_of(Some(source.caster));
        let amount = if victim == HERO { self.rng.roll(dice) } else { source.boost(self.rng.roll(dice)) };
        let resists = match element_of(ray) {
            // A ray heals or slows no golem but the hero.
            Some(element) if victim == HERO => self.shrugs_off_element(victim, element, amount),
            _ => self.has(victim, defence),
        };
        // A monster that resists keeps its pack safe as well, except from lightning.
        if let Some(element) = element_of(ray).filter(|_| victim == HERO || !resists || ray == Ray::Lightning) {
            self.lick_at_pack(victim, element, &blame);
        }
        match ray {
            _ if !self.is_alive(victim) => {}
            Ray::Death if self.species(victim).does(Harm::Death) => self.feed_on_death(victim),
            Ray::Death if self.species(victim).is_deathless() && victim == HERO => self.say("You seem unaffected."),
            Ray::Death if self.species(victim).is_deathless() || victim != HERO && self.is_vampire_in_guise(victim) => {
            }
            _ if resists && victim == HERO => self.say(relief),
            _ if resists => {}
            Ray::Death => self.slay(victim, &blame),
            Ray::Disintegration if self.species(victim).voice == Voice::Rider => {
                self.report(victim, |rider| format!("{rider} disintegrates."));
                self.report(victim, |rider| format!("{} body reintegrates before your eyes!", rider.possessive()));
                self.report(victim, |rider| format!("{rider} resurrects!"));
                self[victim].hp = self[victim].max_hp;
            }
            Ray::Disintegration => self.disintegrate(victim, &blame),
            Ray::Sleep if source.noun == "wand" && self.resists_magic(victim, source.strength) => {}
            Ray::Sleep => {
                let turns = self.rng.dice(dice.count.into(), 25);
                self.put_to_sleep(victim, turns);
            }
            Ray::PoisonGas if victim == HERO => {
                let poison =
                    Poison { source: "the blast", saps: Attribute::Dexterity, dose: Dose::Full(15), blame: &blame };
                self.poison(HERO, poison);
            }
            Ray::Fire if victim != HERO && self.species(victim).is(Trait::Kindling) => {
                self.hurt_by_ray(victim, amount, source, &blame.without_remains());
            }
            Ray::Fire if victim != HERO && self.has(victim, Property::ColdResistance) => {
                self.hurt_by_ray(victim, amount + THAW_DAMAGE, source, &blame);
            }
            Ray::Cold if victim != HERO && self.has(victim, Property::FireResistance) => {
                let chill = self.rng.dice(dice.count.into(), 3);
                self.hurt_by_ray(victim, amount + chill, source, &blame);
            }
            Ray::MagicMissile | Ray::Fire | Ray::Cold | Ray::Lightning | Ray::PoisonGas | Ray::Acid => {
                if victim == HERO && ray == Ray::Acid {
                    self.say("The acid burns!");
                }
                self.hurt_by_ray(victim, amount, source, &blame);
                if victim == HERO {
                    strain_of(ray).into_iter().for_each(|attribute| self.abuse(attribute));
                }
            }
        }
    }

    /// A monster can resist only the hero's rays, and what halves spells does nothing against breath.
    fn hurt_by_ray(&mut self, victim: Actor, damage: i32, source: Source, blame: &Blame) {
        let damage = match victim {
            HERO if source.noun != "blast" && self.has(HERO, Property::HalfSpellDamage) => (damage + 1) / 2,
            HERO => damage,
            _ if source.caster == HERO && self.resists_magic(victim, source.strength) => damage / 2,
            _ => damage,
        };
        self.hurt(victim, damage, blame);
    }

    fn feed_on_death(&mut self, reaper: Actor) {
        self.report(reaper, |reaper| format!("{reaper} absorbs the deadly ray!  It seems even stronger than before."));
        let creature = &mut self[reaper];
        creature.max_hp = (creature.max_hp + creature.max_hp / 2).min(999).max(creature.max_hp);
        creature.hp = creature.max_hp;
    }

    /// A shield takes the blast, or else a suit with the cloak over it; with neither, the body does.
    fn disintegrate(&mut self, victim: Actor, blame: &Blame) {
        let (slots, is_fatal): (&[Slot], _) = match [Slot::Shield, Slot::Suit].map(|slot| self.equipped(victim, slot)) {
            [Some(_), _] => (&[Slot::Shield], false),
            [None, Some(_)] => (&[Slot::Cloak, Slot::Suit], false),
            [None, None] => (&[Slot::Cloak, Slot::Shirt], true),
        };
        for armor in slots.iter().filter_map(|&slot| self.equipped(victim, slot)).collect::<Vec<_>>() {
            let name = self.owned_item(armor);
            self.report(victim, |_| format!("{} disintegrated!", name.does("are")));
            self.destroy(armor);
        }
        if is_fatal {
            let is_lost = |&item: &ItemId| {
                victim != HERO
                    && !matches!(
                        self.def(item).confers,
                        Some(Property::LifeSaving | Property::DisintegrationResistance)
                    )
                    && !self.is_artifact_that(item, ArtifactTrait::Quest)
            };
            for item in self.pack(victim).filter(is_lost).collect::<Vec<_>>() {
                if !self.withstands(item, 5, 50) {
                    self.destroy(item);
                }
            }
            let is_told = victim != HERO
                && self.life_saver_of(victim).is_none()
                && self.report(victim, |victim| format!("{victim} is disintegrated!"));
            let blame = blame.without_remains();
            self.slay(victim, &if is_told { blame.already_told() } else { blame });
        }
    }

    /// At no distance it cannot miss or be reflected, does double, and gets at the whole pack.
    pub(super) fn turn_ray_on_self(&mut self, ray: Ray, dice: Dice, source: Source) {
        let whom = self.oneself(HERO);
        let blame = Blame::of(Fate::Died, format!("zapped {whom} with a {}", source.noun));
        let (hurts, spares) = match ray {
            Ray::MagicMissile => ("Idiot!  You've shot yourself!", "The missiles bounce!"),
            Ray::Fire => ("You've set yourself afire!", "You feel rather warm."),
            Ray::Cold => ("You imitate a popsicle!", "You feel a little chill."),
            Ray::Lightning => ("You shock yourself!", "You zap yourself, but seem unharmed."),
            Ray::Sleep => ("The sleep ray hits you!", "You don't feel sleepy!"),
            Ray::Death if self.species(HERO).is_deathless() && source.noun == "wand" => {
                return self.say("The wand shoots an apparently harmless beam at you.");
            }
            Ray::Death if self.species(HERO).is_deathless() => return self.say("You seem no deader than before."),
            Ray::Death => {
                self.say("You irradiate yourself with pure energy!");
                return self.slay(HERO, &Blame::of(Fate::Died, format!("shot {whom} with a death ray")));
            }
            Ray::Disintegration | Ray::PoisonGas | Ray::Acid => return self.suffer_ray(HERO, ray, dice, source),
        };
        let resists = self.has(HERO, defence_against(ray).0);
        self.say(if resists { spares } else { hurts });
        let damage = self.rng.dice(if ray == Ray::MagicMissile { 4 } else { 12 }, 6);
        if let Some(element) = element_of(ray) {
            self.shrugs_off_element(HERO, element, damage);
            self.engulf_pack(HERO, element, &blame);
        }
        if ray == Ray::Lightning {
            let turns = self.rng.roll(FLASH_AT_NO_DISTANCE);
            self.dazzle(HERO, turns);
        }
        if ray == Ray::Sleep {
            let turns = self.rng.roll(SLEEP_AT_NO_DISTANCE);
            self.put_to_sleep(HERO, turns);
        } else if !resists {
            self.batter(HERO, damage, &blame);
            if ray == Ray::Lightning {
                self.abuse(Attribute::Constitution);
            }
        }
    }
}
