//! What an artifact adds to a blow, whoever strikes it.

use crate::effects::combat::{Blow, Wound};
use crate::effects::forms::Part;
use crate::prelude::*;

/// Damage that no armour or other protection brings below the victim's hit points, over and above twice those.
const OVERKILL: i32 = 200;
/// Only the best roll to hit cuts clean through.
const PERFECT_ROLL: i32 = 1;
const THUNDER_CARRIES: i32 = 16;

impl Game<'_> {
    pub(crate) fn artifact_accuracy(&mut self, weapon: ItemId, target: Actor) -> i32 {
        match self.artifact(weapon) {
            Some(artifact @ Artifact { attack: Some(attack), .. })
                if attack.graded || self.tells_on(artifact, attack, target) =>
            {
                self.rng.roll(attack.to_hit)
            }
            _ => 0,
        }
    }

    /// Whether it would double its weapon's damage against that target.
    pub(crate) fn doubles_damage(&mut self, weapon: ItemId, target: Actor) -> bool {
        let Some(artifact @ Artifact { attack: Some(attack), .. }) = self.artifact(weapon) else { return false };
        attack.damage.is_none() && self.tells_on(artifact, attack, target)
    }

    fn tells_on(&mut self, artifact: &Artifact, attack: &ArtifactAttack, target: Actor) -> bool {
        let resistance = match attack.effect {
            _ if artifact.foes.is_some() => return self.is_foe_of(artifact, target),
            Some(Smiting::Fire) => Property::FireResistance,
            Some(Smiting::Cold) => Property::ColdResistance,
            Some(Smiting::Shock) => Property::ShockResistance,
            Some(Smiting::DrainLife) => Property::DrainResistance,
            Some(Smiting::Unbalance) if target == HERO => Property::MagicResistance,
            Some(Smiting::Unbalance) => {
                let percent = self.species(target).magic_resistance.into();
                return !self.rng.percent(percent);
            }
            Some(Smiting::Behead | Smiting::Bisect | Smiting::Execute) | None => return true,
        };
        !self.has(target, resistance)
    }

    /// The wound that a blow of that much damage makes, with whatever an artifact adds to it.
    pub(crate) fn smite(&mut self, blow: &Blow, damage: i32) -> Wound {
        let Some((weapon, artifact @ Artifact { attack: Some(attack), .. })) =
            blow.weapon.and_then(|weapon| Some((weapon, self.artifact(weapon)?)))
        else {
            return Wound::untold(damage);
        };
        let tells = artifact.is(ArtifactTrait::HarmsAll) || self.tells_on(artifact, attack, blow.defender);
        let halves = self.halves_of_bonus(attack, tells, blow.defender);
        let bonus = if halves > 0 { attack.damage.map_or(damage.max(1), |dice| self.rng.roll(dice)) } else { 0 };
        let damage = damage + bonus * halves / 2 + self.extra_damage(&attack.adds, weapon, blow.defender);
        let movement = &mut self[blow.defender].movement;
        *movement = (*movement - i16::from(attack.slows)).max(0.min(*movement));
        let stroke = Stroke { blow, name: self.striking_name(weapon), damage, tells };
        match attack.effect {
            Some(Smiting::Fire) => self.smite_with(&stroke, Element::Fire, "burns", Chance::one_in(4)),
            Some(Smiting::Cold) => self.smite_with(&stroke, Element::Cold, "freezes", Chance::one_in(4)),
            Some(Smiting::Shock) => {
                self.smite_with(&stroke, Element::Shock, "hits!  Lightning strikes", Chance::one_in(5))
            }
            Some(Smiting::Unbalance) => self.unbalance(&stroke, self[weapon].enchantment.into()),
            Some(Smiting::DrainLife) if tells => self.draw_life(&stroke),
            Some(Smiting::Behead)
                if blow.roll == PERFECT_ROLL || self[blow.defender].species == SpeciesId::JABBERWOCK =>
            {
                self.behead(&stroke)
            }
            Some(Smiting::Bisect) if blow.roll == PERFECT_ROLL => self.bisect(&stroke),
            Some(Smiting::Execute) if tells && blow.roll == PERFECT_ROLL => self.behead(&stroke),
            Some(Smiting::Execute) if tells && !self.has(blow.defender, Property::DrainResistance) => {
                self.draw_life(&stroke)
            }
            Some(Smiting::DrainLife | Smiting::Behead | Smiting::Bisect | Smiting::Execute) | None => {
                Wound::untold(damage)
            }
        }
    }

    fn halves_of_bonus(&self, attack: &ArtifactAttack, tells: bool, target: Actor) -> i32 {
        match attack.effect {
            _ if !tells => attack.graded.into(),
            Some(Smiting::Fire) if attack.graded && self.has(target, Property::ColdResistance) => 4,
            Some(Smiting::Cold) if attack.graded && self.has(target, Property::FireResistance) => 4,
            _ => 2,
        }
    }

    /// "the fiery blade".
    pub(crate) fn striking_name(&self, weapon: ItemId) -> String {
        let called = self.artifact(weapon).and_then(|artifact| artifact.attack.as_ref()?.called.clone());
        called.unwrap_or_else(|| self.the_item(weapon).text)
    }

    /// Says what the weapon does to its victim, if the hero can tell.
    pub(super) fn narrate(&mut self, stroke: &Stroke, damage: i32, deed: impl FnOnce(Noun) -> String) -> Wound {
        let Blow { attacker, defender, .. } = *stroke.blow;
        let told =
            defender == HERO || self.sees(self[defender].pos) || attacker != HERO && self.sees(self[attacker].pos);
        if told {
            self.say(format!("{} {}", stroke.name, deed(self.the(defender))));
        }
        Wound { damage, told }
    }

    fn smite_with(&mut self, stroke: &Stroke, element: Element, verb: &str, reaches_pack: Chance) -> Wound {
        let victim = stroke.blow.defender;
        let boils = element == Element::Fire && self[victim].species == SpeciesId::WATER_ELEMENTAL;
        let wound = self.narrate(stroke, stroke.damage, |victim| match stroke.tells {
            false => format!("hits {victim}."),
            true if boils => format!("vaporizes part of {victim}!"),
            true => format!("{verb} {victim}!"),
        });
        if element == Element::Shock && stroke.tells {
            self.wake_near(self[victim].pos, THUNDER_CARRIES);
        }
        if element == Element::Fire {
            self.burn_away_slime(victim);
        }
        if self.rng.happens(reaches_pack) {
            self.ravage_pack(victim, element, &Blame::by(stroke.blow.attacker));
        }
        wound
    }

    /// The victim loses a level, and the wielder is healed by half of what that was worth.
    fn draw_life(&mut self, stroke: &Stroke) -> Wound {
        let Blow { attacker, defender, .. } = *stroke.blow;
        let life = if self.species(defender).is_lifeless() { "animating force" } else { "life" };
        if defender == HERO {
            let (wound, before) =
                (self.narrate(stroke, stroke.damage, |_| "drains your life!".to_owned()), self[HERO].max_hp);
            self.lose_level(Some(&Blame::killed_by("life drainage")));
            self.heal(attacker, (before - self[HERO].max_hp).max(0) / 2);
            return wound;
        }
        let drain = self.rng.die(8);
        let damage = if self[defender].level == 0 { self.fatal_to(defender) } else { stroke.damage + drain };
        let wound = self.narrate(stroke, damage, |victim| format!("draws the {life} from {victim}!"));
        if self[defender].level > 0 {
            self.shift_level(defender, -1);
            self[defender].max_hp = (self[defender].max_hp - drain).max(1);
            self.heal(attacker, drain / 2);
        }
        wound
    }

    fn fatal_to(&self, victim: Actor) -> i32 {
        2 * self[victim].hp + OVERKILL
    }

    fn behead(&mut self, stroke: &Stroke) -> Wound {
        let Blow { attacker, defender, .. } = *stroke.blow;
        let species = self.species(defender);
        if attacker == HERO && self.engulfer() == Some(defender) {
            Wound::untold(stroke.damage)
        } else if species.is(Trait::Headless) {
            let victim = self.the(defender);
            self.report(attacker, |attacker| format!("Somehow, {} {victim} wildly.", attacker.does("miss")));
            Wound::told(0)
        } else if species.is(Trait::Amorphous) || species.class == MonsterClass::Ghost {
            let neck = self.part_of(defender, Part::Neck);
            self.narrate(stroke, stroke.damage, |victim| format!("slices through {} {neck}.", victim.possessive()))
        } else {
            let verb = if self.rng.one_in(2) { "beheads" } else { "decapitates" };
            self.narrate(stroke, self.fatal_to(defender), |victim| format!("{verb} {victim}!"))
        }
    }

    fn bisect(&mut self, stroke: &Stroke) -> Wound {
        let Blow { attacker, defender, .. } = *stroke.blow;
        if attacker == HERO && self.engulfer() == Some(defender) {
            self.say(format!("You slice {} wide open!", self.the(defender)));
            return Wound::told(self.fatal_to(defender));
        } else if !self.species(defender).is_large() {
            return self.narrate(stroke, self.fatal_to(defender), |victim| format!("cuts {victim} in half!"));
        }
        let (verb, victim) = (if attacker == HERO { "slice" } else { "cut" }, self.the(defender));
        self.report(attacker, |attacker| format!("{} deeply into {victim}!", attacker.does(verb)));
        Wound::told(2 * stroke.damage)
    }
}

/// A blow with an artifact, before its effect.
pub(super) struct Stroke<'a> {
    pub(super) blow: &'a Blow,
    /// What the weapon is called as it strikes.
    name: String,
    pub(super) damage: i32,
    /// Whether the victim is open to its power.
    pub(super) tells: bool,
}
