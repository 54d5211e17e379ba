//! Damage, and who is to blame for it.

use std::borrow::Cow;

use super::killers::name_of_killer;
use crate::prelude::*;

/// What caused some harm: it earns the credit for a kill, and goes on the tombstone.
#[derive(Clone, Debug)]
pub(crate) struct Blame {
    pub(crate) culprit: Option<Actor>,
    pub(crate) fate: Fate,
    pub(crate) leaves_remains: bool,
    /// The hero's death has been put into words already.
    pub(crate) is_told: bool,
    epitaph: Option<Cow<'static, str>>,
}

impl Blame {
    pub(crate) fn by(culprit: Actor) -> Self {
        Self { culprit: Some(culprit), fate: Fate::Died, leaves_remains: true, is_told: false, epitaph: None }
    }

    /// `cause` has its article: "a bear trap".
    pub(crate) fn killed_by(cause: impl AsRef<str>) -> Self {
        Self::of(Fate::Died, format!("killed by {}", cause.as_ref()))
    }

    pub(crate) fn of(fate: Fate, epitaph: impl Into<Cow<'static, str>>) -> Self {
        Self { culprit: None, fate, leaves_remains: true, is_told: false, epitaph: Some(epitaph.into()) }
    }

    /// The same cause, set going by someone.
    pub(crate) fn because_of(self, culprit: Option<Actor>) -> Self {
        Self { culprit, ..self }
    }

    /// The same cause, killing in another way.
    pub(crate) fn with_fate(&self, fate: Fate) -> Self {
        Self { fate, ..self.clone() }
    }

    /// The same cause, leaving no corpse.
    pub(crate) fn without_remains(&self) -> Self {
        Self { leaves_remains: false, ..self.clone() }
    }

    /// The same cause, with no word of the death after it.
    pub(crate) fn already_told(self) -> Self {
        Self { is_told: true, ..self }
    }

    pub(crate) fn is_hero(&self) -> bool {
        self.culprit == Some(HERO)
    }

    /// Anything else that hurts says what it was.
    fn is_a_blow(&self) -> bool {
        self.epitaph.is_none()
    }

    pub(crate) fn epitaph(&self, world: &World) -> String {
        let verb = match self.fate {
            Fate::Poisoned => "poisoned by",
            Fate::Petrified => "petrified by",
            Fate::Slimed => "turned to slime by",
            _ => "killed by",
        };
        match (&self.epitaph, self.culprit) {
            (Some(epitaph), _) => epitaph.replacen("killed by", verb, 1),
            (None, Some(culprit)) => format!("{verb} {}", name_of_killer(world, culprit)),
            (None, None) => "died".to_owned(),
        }
    }
}

impl Game<'_> {
    /// Takes hit points, and the life with the last of them. Returns whether the victim lives.
    pub(crate) fn hurt(&mut self, victim: Actor, damage: i32, blame: &Blame) -> bool {
        if !self.is_alive(victim) {
            return false;
        }
        if damage <= 0 || self.has(victim, Property::Invulnerable) {
            return true;
        }
        self[victim].hp -= damage;
        if victim == HERO {
            self.interrupt();
        }
        if self[victim].hp <= 0 {
            if victim == HERO { self.wear_out_body(blame) } else { self.slay(victim, blame) }
        } else if victim == HERO && !blame.is_a_blow() {
            self.warn_of_death();
        }
        self.is_alive(victim)
    }

    /// Like `hurt`, for the blows and falls that some protection halves.
    pub(crate) fn batter(&mut self, victim: Actor, damage: i32, blame: &Blame) -> bool {
        let halved = self.has(victim, Property::HalfPhysicalDamage);
        self.hurt(victim, if halved { (damage + 1) / 2 } else { damage }, blame)
    }

    pub(crate) fn heal(&mut self, actor: Actor, hit_points: i32) {
        let creature = &mut self[actor];
        creature.hp = creature.hp.saturating_add(hit_points).min(creature.max_hp);
    }

    /// Kills outright, unless something saves the victim.
    pub(crate) fn slay(&mut self, victim: Actor, blame: &Blame) {
        if self.is_alive(victim) {
            if victim == HERO { self.hero_dies(blame) } else { self.monster_dies(victim, blame) }
        }
    }

    /// Ends the game, with no reprieve.
    pub(crate) fn end(&mut self, fate: Fate, epitaph: impl Into<String>) {
        if self.is_over() {
            return;
        }
        self.world.refresh_view();
        // Limbs that have turned to stone are part of that death, and no circumstance of it.
        let has_stiffened = fate == Fate::Petrified && self.hero.doom.is_some();
        let cause = self.hero.helpless.map(|helpless| helpless.cause);
        let while_helpless = cause.filter(|&cause| !(has_stiffened && cause == Helplessness::Paralysed));
        self.ending = Some(Ending { fate, epitaph: epitaph.into(), while_helpless });
        // The game is over already while its last words are read.
        self.player.pause(self.world);
    }
}
