//! What a ray does to the squares that it crosses.

use super::Source;
use crate::prelude::*;

const RANGE_LOST_TO_WATER: i32 = 3;
/// Of the clouds that poison gas leaves behind it.
const TRAIL_POTENCY: u8 = 8;

impl Game<'_> {
    /// Returns how much of its range that cost the ray. A shut door takes all of it.
    pub(crate) fn ray_crosses(&mut self, ray: Ray, source: Source, pos: Pos) -> i32 {
        let cost = match ray {
            Ray::Fire => self.scorch_ground(source.caster, pos),
            Ray::Cold if self.terrain(pos) == Terrain::Water => self.freeze_ground(pos) as i32 * i32::from(WIDTH),
            Ray::Cold => self.freeze_ground(pos) as i32 * RANGE_LOST_TO_WATER,
            Ray::Acid if self.terrain(pos) == Terrain::Bars => {
                let holds = self.is_too_hard(pos);
                if self.sees(pos) {
                    self.say(if holds {
                        "The iron bars corrode somewhat but remain intact."
                    } else {
                        "The iron bars melt."
                    });
                }
                if !holds {
                    self.dissolve_bars(pos);
                }
                if holds { 0 } else { RANGE_LOST_TO_WATER }
            }
            Ray::PoisonGas if !self.terrain(pos).blocks_way() => {
                self.release_gas(pos, 0, TRAIL_POTENCY, Some(source.caster));
                0
            }
            Ray::Acid | Ray::MagicMissile | Ray::Sleep | Ray::Death => 0,
            Ray::Lightning | Ray::Disintegration | Ray::PoisonGas => 0,
        };
        let owner = if source.caster == HERO { "your" } else { "the" };
        let noun = if source.noun == "wand" { "bolt" } else { source.noun };
        if matches!(self.terrain(pos), Terrain::SecretDoor(_)) && self.reveal_secret(pos) && self.sees(pos) {
            self.say(format!("{owner} {noun} reveals a secret door."));
        }
        if !self.terrain(pos).is_shut_door() {
            return cost;
        }
        let (state, sight, sense) = match ray {
            Ray::Fire => (DoorState::Missing, "The door is consumed in flames!", "You smell smoke."),
            Ray::Cold => (DoorState::Missing, "The door freezes and shatters!", "You feel cold."),
            Ray::Disintegration => (DoorState::Missing, "The door disintegrates!", "You hear crashing wood."),
            Ray::Lightning => (DoorState::Broken, "The door splinters!", "You hear crackling."),
            Ray::MagicMissile | Ray::Sleep | Ray::Death | Ray::PoisonGas | Ray::Acid => {
                let absorbed = format!("The door absorbs {owner} {noun}!");
                self.say(if self.sees(pos) { &absorbed } else { "You feel vibrations." });
                return i32::from(WIDTH);
            }
        };
        match sense.strip_prefix("You hear ") {
            _ if self.sees(pos) => self.say(sight),
            Some(sound) => _ = self.hear(sound),
            None => self.say(sense),
        }
        self.misdeed = self.hero_acts.then_some(match ray {
            Ray::Fire => "burn away",
            Ray::Cold => "shatter",
            Ray::Disintegration => "disintegrate",
            Ray::Lightning | Ray::MagicMissile | Ray::Sleep | Ray::Death | Ray::PoisonGas | Ray::Acid => "destroy",
        });
        self.set_door(pos, state);
        i32::from(WIDTH)
    }

    fn scorch_ground(&mut self, caster: Actor, pos: Pos) -> i32 {
        let is_seen = self.sees(pos);
        if self.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::Web) {
            if is_seen {
                self.say("A web bursts into flames!");
            }
            self.clear_trap(pos);
        }
        let before = self.number_lying_at(pos);
        self.burn_floor(pos);
        if self.number_lying_at(pos) < before && self.in_line_of_sight(pos) {
            self.say(self.seen_or("You see a puff of smoke.", "You smell a whiff of smoke."));
        }
        match self.terrain(pos) {
            Terrain::Ice { .. } => self.melt_ice(pos, "The ice crackles and melts."),
            Terrain::Moat | Terrain::Water if is_seen => self.say_once("Some water evaporates."),
            Terrain::Moat | Terrain::Water => _ = self.hear("hissing gas."),
            Terrain::Pool => {
                if is_seen {
                    self.say_once("The water evaporates.")
                } else {
                    _ = self.hear("hissing gas.")
                }
                self.set_terrain(pos, Terrain::Floor);
                self.put_trap(Trap { seen: true, ..Trap::new(TrapKind::Pit, pos) });
                return RANGE_LOST_TO_WATER;
            }
            Terrain::Fountain => {
                if is_seen {
                    self.say("Steam billows from the fountain.");
                }
                self.drain_fountain(pos, caster);
                return 1;
            }
            _ => {}
        }
        0
    }
}
