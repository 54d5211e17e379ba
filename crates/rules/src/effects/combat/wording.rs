//! What the hero is told of a blow.

use super::{Blow, Delivery, Wound};
use crate::prelude::*;

/// The noise of an unseen fight is mentioned at most this often, unless it comes nearer or goes farther off.
const TURNS_BETWEEN_NOISES: Turn = 10;
/// A squared distance.
const NEAR_NOISE: i32 = 15;

impl Game<'_> {
    pub(super) fn describe_swing(&mut self, blow: &Blow) {
        let Some(weapon) = blow.weapon.filter(|_| blow.attacker != HERO && self.settings.verbose) else { return };
        if self.can_see(blow.attacker) && self.is_in_view(blow) {
            let thrusts = self.def(weapon).weapon.as_ref().is_some_and(|stats| stats.strike.contains(Strike::Pierce));
            let (who, their) = (self.the(blow.attacker), self.their(blow.attacker));
            let share = if self[weapon].quantity > 1 { "one of " } else { "" };
            let target = if blow.defender == HERO { String::new() } else { format!(" at {}", self.the(blow.defender)) };
            self.say(format!(
                "{who} {} {share}{their} {}{target}.",
                if thrusts { "thrusts" } else { "swings" },
                self.short_name(weapon)
            ));
        }
    }

    pub(super) fn describe_miss(&mut self, blow: &Blow, narrowly: bool) {
        if !self.is_witnessed(blow) {
            return;
        }
        let (attacker, defender) = (blow.attacker, blow.defender);
        self.say(match (attacker, defender) {
            _ if self.is_flirting(blow) && defender == HERO => {
                format!("{} pretends to be friendly.", self.the(attacker))
            }
            _ if self.is_flirting(blow) => {
                format!("{} to be friendly to {}.", self.the(attacker).does("pretend"), self.the(defender))
            }
            (HERO, _) if !self.settings.verbose => "You miss it.".to_owned(),
            (HERO, _) => format!("You miss {}.", self.the(defender)),
            (_, HERO) => format!(
                "{} {}misses!",
                self.the(attacker),
                if narrowly && self.settings.verbose { "just " } else { "" }
            ),
            _ => format!("{} misses {}.", self.the(attacker), self.the(defender)),
        });
    }

    pub(super) fn describe_hit(&mut self, blow: &Blow, wound: Wound) {
        if !self.is_witnessed(blow) || wound.told || self.speaks_for_itself(blow) {
            return;
        }
        if let Some(corpse) = blow.weapon.filter(|&held| blow.defender == HERO && self.is_petrifying(held)) {
            return self.say(format!("{} hits you with {}.", self.the(blow.attacker), self.the_item(corpse)));
        }
        if self.is_flirting(blow) {
            let manner = if self.can_seduce(blow.attacker, blow.defender) { "seductively" } else { "engagingly" };
            return self.say(format!(
                "{} at {} {manner}.",
                self.the(blow.attacker).does("smile"),
                self.the(blow.defender)
            ));
        }
        self.describe_contact(blow, wound.damage);
    }

    fn is_flirting(&self, blow: &Blow) -> bool {
        let is_wile = matches!(blow.attack.harm, Harm::Seduce | Harm::CharmTheft | Harm::StealItem);
        let species = self.species(blow.attacker);
        is_wile
            && self.is_charged(blow.attacker)
            && !species.is(Trait::Animal)
            && (species.class == MonsterClass::Nymph || self.can_seduce(blow.attacker, blow.defender))
    }

    /// Whether the harm has words of its own, in place of "It hits!"
    fn speaks_for_itself(&self, blow: &Blow) -> bool {
        match blow.attack.harm {
            Harm::Wrap => blow.involves_hero(),
            Harm::Physical if blow.attack.means == Means::Hug => blow.involves_hero(),
            _ if blow.defender != HERO => false,
            Harm::Heal => self.is_nursing(blow),
            Harm::StealItem | Harm::CharmTheft => !self.species(blow.attacker).is(Trait::Animal),
            Harm::Seduce | Harm::WoundLegs | Harm::Blind | Harm::Death | Harm::Pestilence | Harm::Famine => true,
            _ => false,
        }
    }

    pub(super) fn describe_searing(&mut self, blow: &Blow) {
        let victim = blow.defender;
        if blow.weapon.is_some_and(|weapon| self.is_cold_iron_to(weapon, victim)) {
            self.report(victim, |victim| format!("The cold iron sears {victim}!"));
        }
        let is_bare_fist = blow.is_heros_own() && blow.weapon.is_none() && self.equipped(HERO, Slot::Gloves).is_none();
        let rings = [Slot::LeftRing, Slot::RightRing].map(|slot| self.equipped(HERO, slot).filter(|_| is_bare_fist));
        let mut touching = blow.weapon.into_iter().chain(rings.into_iter().flatten());
        let Some(silver) = touching.find(|&item| self.sears(item, victim)).filter(|_| self.can_spot(victim)) else {
            return;
        };
        if victim == HERO {
            self.abuse(Attribute::Constitution);
        }
        let silver = if is_bare_fist {
            "your silver ring".to_owned()
        } else if blow.attacker == HERO {
            format!("your {}", self.short_name_of_some(silver, 1))
        } else {
            "the silver".to_owned()
        };
        let is_solid = self.species(victim).traits.is_disjoint(Trait::Amorphous | Trait::Unsolid);
        let victim = self.the(victim);
        self.say(format!("{silver} sears {}!", if is_solid { victim.possessive() + " flesh" } else { victim.text }));
    }

    fn describe_contact(&mut self, blow: &Blow, damage: i32) {
        let (attacker, defender) = (blow.attacker, blow.defender);
        let verb = match blow.attack.means {
            Means::Bite => "bite",
            Means::Kick if blow.involves_hero() => "kick",
            Means::Sting => "sting",
            Means::Butt => "butt",
            Means::Touch => "touch",
            Means::Hug if !blow.involves_hero() => "squeeze",
            Means::Lash => "lash",
            Means::Tentacle => {
                return self.say(format!("{} tentacles suck {}!", self.the(attacker).possessive(), self.the(defender)));
            }
            _ => "hit",
        };
        let verb = self.the(attacker).verb(verb);
        match (attacker, defender) {
            _ if blow.is_heros_own() => self.describe_heros_hit(blow, damage),
            (_, HERO) if matches!(blow.attack.means, Means::Touch | Means::Hug | Means::Lash) => {
                self.say(format!("{} {verb} you!", self.the(attacker)));
            }
            (_, HERO) => self.say(format!("{} {verb}!", self.the(attacker))),
            _ => self.say(format!("{} {verb} {}.", self.the(attacker), self.the(defender))),
        }
    }

    /// A killing blow goes without saying, unless it is one of a volley.
    fn describe_heros_hit(&mut self, blow: &Blow, damage: i32) {
        let target = self.the(blow.defender);
        let end = if damage > 4 && self.can_see(blow.defender) { "!" } else { "." };
        match (blow.delivery, blow.weapon) {
            _ if damage == 0 && self.is_beyond_touch(blow.weapon, blow.defender) => {
                self.say(format!("Your attack passes harmlessly through {target}."));
            }
            _ if damage >= self[blow.defender].hp && self.shot.is_none() => {}
            (Delivery::Thrown | Delivery::Kicked, Some(missile)) => {
                self.say(format!("{} {target}{end}", self.the_missile(missile).does("hit")))
            }
            _ if !self.settings.verbose => self.say("You hit it."),
            (_, Some(item))
                if self.def(item).class == ItemClass::Ball || self.def(item).worn_in() == Some(Slot::Shield) =>
            {
                self.say(format!("You bash {target}{end}"));
            }
            _ if self.hero.role == RoleId::BARBARIAN => self.say(format!("You smite {target}{end}")),
            _ => self.say(format!("You hit {target}{end}")),
        }
    }

    /// Of a fight between others, both squares must be in sight, and at least one of the fighters.
    fn is_in_view(&self, blow: &Blow) -> bool {
        let sides = [blow.attacker, blow.defender];
        blow.involves_hero()
            || sides.iter().all(|&side| self.sees(self[side].pos)) && sides.iter().any(|&side| self.can_spot(side))
    }

    /// Whether the hero can tell what is happening. A fight out of sight is only heard.
    pub(super) fn is_witnessed(&mut self, blow: &Blow) -> bool {
        let seen = self.is_in_view(blow);
        for side in [blow.attacker, blow.defender] {
            self.unmask(side);
            if seen {
                self.mark_if_unseen(side);
            }
        }
        let is_far = !seen && self[blow.attacker].pos.distance_squared(self.hero_pos()) > NEAR_NOISE;
        let is_news = is_far != self[HERO].is(Status::HeardAfar)
            || self.turn > self.hero.last_heard_fighting + TURNS_BETWEEN_NOISES;
        if !seen && is_news {
            self.hero.last_heard_fighting = self.turn;
            if is_far {
                self[HERO].status |= Status::HeardAfar
            } else {
                self[HERO].status -= Status::HeardAfar
            }
            let sound = if blow.attack.means == Means::Explode { "an explosion" } else { "some noises" };
            self.hear(format!("{sound}{}.", if is_far { " in the distance" } else { "" }));
        }
        seen
    }
}
