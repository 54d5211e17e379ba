//! Damage reduction: what hide and armour take off a blow, by the part of the body where it lands.

use super::Blow;
use crate::prelude::*;

const PARTS: [BodyPart; 5] =
    [BodyPart::Head, BodyPart::UpperTorso, BodyPart::LowerTorso, BodyPart::Arms, BodyPart::Legs];

/// For each part of the body, against an attacker of that alignment.
pub(crate) fn reductions(world: &World, victim: Actor, attacker: Alignment) -> [i32; PARTS.len()] {
    let mut parts = [i32::from(world.species(victim).reduction); PARTS.len()];
    for piece in world.worn(victim) {
        let Some(armor) = world.def(piece).armor.as_ref().filter(|armor| armor.reduction > 0) else { continue };
        let bias = match attacker {
            Alignment::Lawful => armor.reduction_against.lawful,
            Alignment::Neutral => armor.reduction_against.neutral,
            Alignment::Chaotic => armor.reduction_against.chaotic,
            Alignment::Unaligned => 0,
        };
        let points = i32::from(armor.reduction.saturating_sub(world[piece].erosion())) + i32::from(bias);
        armor.covered().iter().for_each(|part| parts[part as usize] += points);
    }
    parts
}

fn is_even(parts: &[i32]) -> bool {
    parts.iter().all(|&part| part == parts[0])
}

/// A blow that would hurt always does a point.
fn lessened(damage: i32, points: i32) -> i32 {
    (damage - points).max(damage.min(1))
}

impl Game<'_> {
    pub(super) fn has_weak_point(&self, victim: Actor, attacker: Actor) -> bool {
        !is_even(&reductions(self, victim, self.allegiance(attacker)))
    }

    /// What is left of a blow's damage. Nothing keeps out what is done from afar or from within.
    pub(super) fn reduce_blow(&mut self, blow: &Blow, damage: i32) -> i32 {
        if matches!(blow.attack.means, Means::Engulf | Means::Explode | Means::Gaze) {
            return damage;
        }
        if self.finds_weak_point(blow) {
            let weakest = reductions(self, blow.defender, self.allegiance(blow.attacker)).into_iter().min();
            return lessened(damage, weakest.unwrap_or(0));
        }
        self.reduce(blow.defender, Some(blow.attacker), damage)
    }

    /// What is left of damage that lands on any part.
    pub(crate) fn reduce(&mut self, victim: Actor, attacker: Option<Actor>, damage: i32) -> i32 {
        let parts = reductions(self, victim, attacker.map_or(Alignment::Unaligned, |it| self.allegiance(it)));
        let points = if is_even(&parts) { parts[0] } else { self.rng.pick(&parts).unwrap_or(0) };
        lessened(damage, points)
    }
}
