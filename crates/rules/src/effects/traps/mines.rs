//! Land mines.

use super::{Descent, a_trap};
use crate::prelude::*;

const MONSTER_MISSES_MINE: Chance = Chance::new(2, 3);
/// The odds that a flier notices a mine, and again that a known one is set off by the draught.
const AIR_IS_STIRRED: Chance = Chance::one_in(3);
const BLAST: Dice = Dice::new(1, 16);
const LAMENESS: Dice = Dice::new(1, 35).plus(40);
const FORCE: i32 = 4;
const HEARD_WITHIN: i32 = 400;

impl Game<'_> {
    pub(super) fn tread_on_mine(&mut self, victim: Actor, mine: Trap) {
        if victim != HERO && self.rng.happens(MONSTER_MISSES_MINE) {
            return;
        }
        let triggers =
            |who: Noun| if victim == HERO { "You triggered".to_owned() } else { capitalized(&who.does("trigger")) };
        if !self.witness(victim, |victim| format!("KAABLAMM!!!  {} {}!", triggers(victim), a_trap(mine))) {
            self.hear("an explosion in the distance.");
        }
        if let Some(steed) = self.steed().filter(|_| victim == HERO) {
            let damage = self.rng.roll(BLAST);
            self.batter(steed, damage, &Blame::killed_by("a land mine"));
        }
        if victim == HERO {
            let turns = self.rng.roll(LAMENESS);
            self.wound_legs(Legs::Both, turns);
            self.abuse(Attribute::Dexterity);
        }
        self.blow_up_under(victim, mine.pos);
    }

    pub(super) fn stir_air_over_mine(&mut self, victim: Actor, mine: Trap) {
        let is_missed = victim != HERO && self.rng.happens(MONSTER_MISSES_MINE);
        if is_missed || victim == HERO && !mine.seen && !self.rng.happens(AIR_IS_STIRRED) {
            return;
        }
        if victim == HERO || !mine.seen {
            let lead = if mine.seen { "There is" } else { "You discover" };
            let trigger = if mine.is_heros { "the trigger of your mine" } else { "a trigger" };
            self.witness(victim, |victim| format!("{lead} {trigger} in a pile of soil below {victim}."));
        }
        if victim == HERO && !mine.seen || self.rng.happens(AIR_IS_STIRRED) {
            let name = if mine.seen { a_trap(mine) } else { "it".to_owned() };
            self.report(victim, |_| format!("KAABLAMM!!!  The air currents set {name} off!"));
            self.blow_up_under(victim, mine.pos);
        }
    }

    fn blow_up_under(&mut self, victim: Actor, pos: Pos) {
        let damage = self.rng.roll(BLAST);
        self.batter(victim, damage, &Blame::killed_by("a land mine"));
        self.blow_up_mine(pos);
        let is_over_it = self.is_alive(victim) && self[victim].pos == pos && !self.is_airborne(victim);
        if let Some(crater) = self.trap_at(pos).filter(|_| is_over_it) {
            self.fall_into_pit(victim, crater, Descent::Fall);
        }
    }

    /// It throws about what lay on it, wrecks a door or a drawbridge, and leaves a pit.
    pub(crate) fn blow_up_mine(&mut self, pos: Pos) {
        let is_seen = self.sees(pos) || pos == self.hero_pos();
        self.remove_trap(pos);
        self.shatter_pile(pos);
        self.scatter(self.pile(pos).collect(), pos, FORCE);
        self.erase_engraving(pos);
        self.wake_near(pos, HEARD_WITHIN);
        if let Some(bridge) = self.drawbridge_at(pos) {
            return self.wreck_drawbridge(bridge, None);
        }
        if self.terrain(pos).is_hung_door() {
            self.set_door(pos, DoorState::Broken);
        }
        if !self.terrain(pos).is_air() && !self.terrain(pos).is_liquid() {
            self.put_trap(Trap { seen: is_seen, ..Trap::new(TrapKind::Pit, pos) });
            self.unearth(pos);
            self.settle_boulder(pos);
        }
    }
}
