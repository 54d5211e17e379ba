//! Harms that only the monsters of packs do: lava, flaming weapons, webs, doubt and the turning seasons.

use super::Blow;
use crate::prelude::*;

const SEASONS: [Harm; 4] = [Harm::PoisonStrength, Harm::Fire, Harm::Decay, Harm::Cold];
const TURNS_IN_A_SEASON: Turn = 250;
/// The turns that each point of damage puts off a safe prayer.
const DOUBT_LINGERS: i32 = 10;

impl Game<'_> {
    /// The harm of spring, summer, autumn or winter.
    pub(super) fn harm_by_season(&mut self, blow: &Blow, damage: i32) -> i32 {
        let harm = SEASONS[(self.turn / TURNS_IN_A_SEASON) as usize % SEASONS.len()];
        self.do_harm(&Blow { attack: Attack { harm, ..blow.attack }, ..*blow }, damage)
    }

    /// It burns, and holds fast.
    pub(super) fn cling_and_burn(&mut self, blow: &Blow, damage: i32) -> i32 {
        let damage = self.scorch(blow, damage, Element::Fire);
        if self.is_alive(blow.defender) && self.is_alive(blow.attacker) {
            self.stick(blow);
        }
        damage
    }

    /// The dice are fire, and the weapon cuts whether or not that burns.
    pub(super) fn cut_and_burn(&mut self, blow: &Blow, damage: i32) -> i32 {
        let weapon = blow.weapon.filter(|&weapon| self.exists(weapon));
        let cut = weapon.map_or(0, |weapon| self.weapon_damage(weapon, blow.defender));
        cut + self.scorch(blow, damage, Element::Fire)
    }

    pub(super) fn enmesh(&mut self, blow: &Blow) {
        let pos = self[blow.defender].pos;
        let has_room = matches!(self.terrain(pos), Terrain::Floor | Terrain::Corridor) && self.trap_at(pos).is_none();
        if has_room && !self.is_cancelled(blow.attacker) {
            let web = Trap::new(TrapKind::Web, pos);
            self.put_trap(web);
            self.spring_trap(blow.defender, web);
        }
    }

    pub(super) fn sow_doubt(&mut self, blow: &Blow, damage: i32) {
        if blow.defender == HERO && self.takes_effect(blow, Chance::ALWAYS) {
            self.say(format!("You doubt that {} is listening.", self.god_of(self.hero.alignment)));
            self.hero.piety.prayer_timeout += damage * DOUBT_LINGERS;
        }
    }
}
