//! Traps, on the hero and on monsters alike.

mod chest;
mod escaping;
mod magical;
mod mechanical;
mod webs;

use crate::prelude::*;

const HERO_DODGES_KNOWN: Chance = Chance::one_in(5);
const MONSTER_DODGES_KNOWN: Chance = Chance::new(3, 4);

/// Whether a trap needs weight on the floor to work.
fn is_underfoot(kind: TrapKind) -> bool {
    use TrapKind::*;
    matches!(kind, SqueakyBoard | Bear | LandMine | Pit | SpikedPit | Hole | TrapDoor)
}

impl Game<'_> {
    pub(super) fn step_on_trap(&mut self, victim: Actor, trap: Trap) {
        if !self.is_alive(victim) {
            return;
        }
        if victim == HERO {
            self.interrupt();
        }
        if is_underfoot(trap.kind) && self.is_airborne(victim) {
            if victim == HERO && trap.seen {
                self.say(format!("You float over {}.", an(trap.kind.name())));
            }
        } else if !self.dodges(victim, trap) {
            self.spring_trap(victim, trap);
        }
    }

    fn dodges(&mut self, victim: Actor, trap: Trap) -> bool {
        if victim != HERO {
            let knew_it = !self[victim].mind.known_traps.insert(trap.kind)
                || trap.kind == TrapKind::Hole && !self.species(victim).is(Trait::Mindless);
            return knew_it && self.rng.happens(MONSTER_DODGES_KNOWN);
        }
        let can_dodge = trap.seen && !self.has(HERO, Property::Fumbling) && trap.kind != TrapKind::AntiMagic;
        let dodged = can_dodge && self.rng.happens(HERO_DODGES_KNOWN);
        if dodged {
            self.say(format!("You escape {}.", an(trap.kind.name())));
        }
        dodged
    }

    /// Sets a trap off on whoever stands on it, with no chance to avoid it.
    pub(crate) fn spring_trap(&mut self, victim: Actor, trap: Trap) {
        let is_noticed = victim == HERO || self.can_see(victim) && trap.kind != TrapKind::Statue;
        if is_noticed {
            self.reveal_trap(trap.pos);
        }
        let trap = Trap { seen: trap.seen || is_noticed, ..trap };
        match trap.kind {
            TrapKind::Arrow => self.shoot_from_trap(victim, trap, ItemKind::ARROW),
            TrapKind::Dart => self.shoot_from_trap(victim, trap, ItemKind::DART),
            TrapKind::FallingRock => self.drop_rock_on(victim, trap),
            TrapKind::SqueakyBoard => self.squeak_under(victim),
            TrapKind::Bear => self.snap_bear_trap(victim),
            TrapKind::LandMine => self.blow_mine(victim, trap),
            TrapKind::RollingBoulder => self.roll_boulder_at(victim, trap),
            TrapKind::SleepingGas => self.gas(victim),
            TrapKind::Rust => self.douse(victim),
            TrapKind::Fire => self.flame(victim),
            TrapKind::Pit | TrapKind::SpikedPit => self.fall_into_pit(victim, trap.kind),
            TrapKind::Hole | TrapKind::TrapDoor => self.fall_through(victim, trap.kind),
            TrapKind::Web => self.entangle(victim, trap.pos),
            TrapKind::Teleport => self.whisk_away(victim, trap),
            TrapKind::LevelTeleport => self.whisk_to_other_level(victim, trap),
            TrapKind::Statue => self.animate_statue(victim, trap.pos),
            TrapKind::Magic => self.stir_magic(victim, trap.pos),
            TrapKind::AntiMagic => self.drain_magic(victim),
            TrapKind::Polymorph => self.warp_shape(victim, trap.pos),
            TrapKind::MagicPortal => self.enter_portal(victim, trap),
            TrapKind::VibratingSquare => {}
        }
    }
}
