//! Being stopped, stilled, poisoned, sickened or turned to stone.

use crate::prelude::*;

const MAX_FROZEN: i32 = 127;
const STONING_TURNS: i32 = 5;
pub(super) const THIN_COAT_KILLS_ONE_IN: i32 = 30;
const TURNS_BETWEEN_OMENS: Turn = 50;
/// A hero with four of these has something to lose by dying.
const POWERS: Properties = {
    use Property::*;
    enumset::enum_set!(
        Teleportitis
            | SeeInvisible
            | PoisonResistance
            | ColdResistance
            | ShockResistance
            | FireResistance
            | SleepResistance
            | DisintegrationResistance
            | TeleportControl
            | Stealth
            | Fast
            | Invisible
    )
};

/// A dose of poison: it kills, saps an attribute, or only hurts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Poison<'a> {
    /// What was poisoned, with its article: "the dart", "the killer bee's sting".
    pub(crate) source: &'a str,
    pub(crate) saps: Attribute,
    pub(crate) dose: Dose,
    pub(crate) blame: &'a Blame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dose {
    /// It kills the hero one time in this many.
    Full(i32),
    /// The coat on a dart or an arrow, which saps and hurts less than a sting.
    Thin,
    /// For a hero whom the same blow has killed once already.
    Spent,
}

impl Game<'_> {
    /// Breaks off whatever the hero is doing, if it can be broken off.
    #[inline]
    pub(crate) fn interrupt(&mut self) {
        if let Some(activity) = self.hero.activity {
            self.break_off(activity);
        }
    }

    fn break_off(&mut self, activity: Activity) {
        let doing = match activity {
            Activity::Walking { .. } | Activity::Running(_) | Activity::Travelling { .. } | Activity::Trekking(_) => {
                None
            }
            Activity::Searching { .. } => Some("searching"),
            Activity::Waiting { .. } => Some("waiting"),
            Activity::Studying(study) => {
                self.hero.magic.unfinished_study = Some(study);
                Some("studying")
            }
            Activity::Lock(work) => {
                self.hero.unfinished_lock = Some(work);
                Some(self.lock_action(&work))
            }
            Activity::Chore(chore) if chore.interrupted_as().is_none() => return,
            Activity::Chore(Chore::Eating(meal)) if self.exists(meal.food) => {
                self.hero.activity = None;
                return self.say(format!("You stop eating {}.", self.the_item(meal.food)));
            }
            Activity::Chore(chore) => chore.interrupted_as(),
        };
        self.hero.activity = None;
        if let Some(doing) = doing {
            self.say(format!("You stop {doing}."));
        }
    }

    /// "picking the lock", "unlocking the door".
    pub(crate) fn lock_action(&self, work: &LockWork) -> &'static str {
        let is_chest = |item| self.exists(item) && self[item].kind == ItemKind::CHEST;
        match (work.method, work.lock) {
            (LockMethod::Prying | LockMethod::Bashing, _) => "forcing the lock",
            (LockMethod::Picking, _) => "picking the lock",
            (LockMethod::Locking, Lock::Door(_)) => "locking the door",
            (LockMethod::Unlocking, Lock::Door(_)) => "unlocking the door",
            (LockMethod::Locking, Lock::Chest(item)) if is_chest(item) => "locking the chest",
            (LockMethod::Unlocking, Lock::Chest(item)) if is_chest(item) => "unlocking the chest",
            (LockMethod::Locking, Lock::Chest(_)) => "locking the box",
            (LockMethod::Unlocking, Lock::Chest(_)) => "unlocking the box",
        }
    }

    /// A longer spell of helplessness is not cut short by a new one.
    pub(crate) fn make_helpless(&mut self, turns: i32, cause: Helplessness) {
        self.interrupt();
        let turns = turns.max(1) as u32;
        if self.hero.helpless.is_none_or(|helpless| helpless.turns <= turns) {
            self.hero.helpless = Some(Helpless { turns, cause });
        }
    }

    /// Keeps the hero or a monster from acting.
    pub(crate) fn immobilize(&mut self, victim: Actor, turns: i32, cause: Helplessness) {
        if victim == HERO {
            return self.make_helpless(turns, cause);
        }
        let mind = &mut self[victim].mind;
        mind.frozen = (i32::from(mind.frozen) + turns).clamp(1, MAX_FROZEN) as u8;
        mind.eating = 0;
        if cause == Helplessness::Asleep && self.hero.held_by == Some(victim) && self.engulfer().is_none() {
            self.say(format!("{} grip relaxes.", self.the(victim).possessive()));
            self.hero.held_by = None;
        }
    }

    /// Returns whether the victim fell asleep.
    pub(crate) fn put_to_sleep(&mut self, victim: Actor, turns: i32) -> bool {
        let sleeps = !self.has(victim, Property::SleepResistance);
        if sleeps {
            self.immobilize(victim, turns, Helplessness::Asleep);
        }
        sleeps
    }

    /// `illness` is `Sick` or `FoodPoisoned`; `cause` has its article. Another bout hastens the first.
    pub(crate) fn make_sick(&mut self, turns: i32, illness: Property, cause: impl AsRef<str>) {
        if self.has(HERO, Property::SicknessResistance) {
            return;
        }
        let left = self[HERO].properties.turns_left(illness);
        self.say(if left == 0 { "You feel deathly sick." } else { "You feel much worse." });
        self.set_timeout(HERO, illness, if left == 0 { turns } else { left / 3 + 1 });
        self.hero.infection = Some(cause.as_ref().to_owned());
        self.abuse(Attribute::Constitution);
    }

    /// At once, unless the victim resists.
    pub(crate) fn petrify(&mut self, victim: Actor, blame: &Blame) {
        if self.has(victim, Property::StoningResistance) || self.hardens_to_stone(victim) {
            return;
        }
        if victim == HERO {
            self.say("You turn to stone...");
        }
        self.slay(victim, &blame.with_fate(Fate::Petrified));
    }

    /// The hero has a few turns to find a cure; a monster must have one with it.
    pub(crate) fn start_petrifying(&mut self, victim: Actor, culprit: Actor) {
        if victim != HERO {
            if !self.fend_off_stone(victim, culprit) {
                self.petrify(victim, &Blame::by(culprit));
            }
        } else if !self.has(HERO, Property::StoningResistance)
            && !self.has(HERO, Property::Stoning)
            && !self.hardens_to_stone(HERO)
        {
            self.hero.doom = Some(self.true_name(culprit));
            self.set_timeout(HERO, Property::Stoning, STONING_TURNS);
        }
    }

    pub(crate) fn poison(&mut self, victim: Actor, poison: Poison) {
        let source = poison.source;
        let goes_without_saying = source.contains("poison") || source.ends_with("blast");
        let witnessed = match goes_without_saying {
            true => victim == HERO || self.can_see(victim),
            false => self.report(victim, |_| {
                format!("{source} {} poisoned!", if source.ends_with('s') { "were" } else { "was" })
            }),
        };
        if self.has(victim, Property::PoisonResistance) {
            if witnessed {
                self.say(format!("The poison doesn't seem to affect {}.", self.the(victim)));
            }
            return;
        }
        let fate = match poison.dose {
            _ if victim != HERO => self.rng.below(10),
            Dose::Full(odds) => self.rng.below(odds),
            Dose::Thin => self.rng.below(THIN_COAT_KILLS_ONE_IN),
            Dose::Spent => 1,
        };
        match fate {
            0 if victim != HERO || poison.saps != Attribute::Charisma => {
                self.report(victim, |_| "The poison was deadly...".to_owned());
                // No tombstone says "poisoned by a poisoned dart".
                let fate = if poison.blame.epitaph(self).contains("poison") { Fate::Died } else { Fate::Poisoned };
                let blame = poison.blame.with_fate(fate);
                self.slay(victim, &if victim == HERO { blame.already_told() } else { blame });
            }
            0..=5 if victim == HERO => {
                let loss = if matches!(poison.dose, Dose::Full(_)) { self.rng.dice(2, 2) } else { 1 };
                self.sap(poison.saps, loss);
            }
            _ => {
                let damage = self.rng.between(if poison.dose == Dose::Thin { 1..=6 } else { 6..=15 });
                self.hurt(victim, damage, poison.blame);
            }
        }
    }

    /// For a hero who has just been hurt, other than by a blow, to within a tenth of their life.
    pub(super) fn warn_of_death(&mut self) {
        let Creature { hp, max_hp, properties, .. } = self[HERO];
        let can_fall_back = self.is_polymorphed() && !self.has(HERO, Property::Unchanging);
        if hp.saturating_mul(10) >= max_hp
            || can_fall_back
            || self.turn <= self.hero.last_warned_of_death + TURNS_BETWEEN_OMENS
        {
            return;
        }
        self.hero.last_warned_of_death = self.turn;
        let who = match self.hero.role {
            RoleId::WIZARD | RoleId::VALKYRIE => self.role().title(Gender::Male),
            _ if self.race().kin == Trait::Elf => "Elf",
            _ => {
                self.hear(if hp == 1 { "the wailing of the Banshee..." } else { "the howling of the CwnAnnwn..." });
                return;
            }
        };
        self.say(match ((properties.intrinsic | properties.from_experience) & POWERS).len() {
            _ if hp == 1 => format!("{who} is about to die."),
            4.. => format!("{who}, all your powers will be lost..."),
            _ => format!("{who}, your life force is running out."),
        });
    }

    pub(crate) fn sap(&mut self, attribute: Attribute, loss: i32) {
        if self.adjust_attribute_quietly(attribute, -loss) {
            self.say(match attribute {
                Attribute::Strength => "You feel weaker!",
                Attribute::Intelligence => "Your brain is on fire!",
                Attribute::Wisdom => "Your judgement is impaired!",
                Attribute::Dexterity => "Your muscles won't obey you!",
                Attribute::Constitution => "You feel very sick!",
                Attribute::Charisma => "You break out in hives!",
            });
        }
    }

    /// Whether a monster's magic resistance holds against magic of that strength: 12 for a wand, 9 for a scroll.
    pub(crate) fn resists_magic(&mut self, monster: Actor, strength: i32) -> bool {
        let level = i32::from(self[monster].level).clamp(1, 50);
        monster != HERO && self.rng.below(100 + strength - level) < self.species(monster).magic_resistance.into()
    }
}
