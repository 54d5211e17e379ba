//! Traps, on the hero and on monsters alike.

mod chest;
mod escaping;
mod fire;
mod magical;
mod mechanical;
mod mines;
mod pits;
mod rolling;
mod webs;

use crate::prelude::*;
pub(crate) use chest::Meddling;
pub(crate) use magical::Waking;
pub(crate) use pits::Descent;

const HERO_DODGES_KNOWN: Chance = Chance::one_in(5);
const MONSTER_DODGES_KNOWN: Chance = Chance::new(3, 4);
/// In segments.
const SHORT_TAIL: u8 = 5;

/// Whether a trap needs weight on the floor to work.
fn is_underfoot(kind: TrapKind) -> bool {
    use TrapKind::*;
    matches!(kind, SqueakyBoard | Bear | LandMine | Pit | SpikedPit | Hole | TrapDoor)
}

/// "a pit", or "your pit" if the hero made it.
pub(crate) fn a_trap(trap: Trap) -> String {
    if trap.is_heros { the_trap(trap) } else { an(trap.kind.name()) }
}

pub(crate) fn the_trap(trap: Trap) -> String {
    format!("{} {}", if trap.is_heros { "your" } else { "the" }, trap.kind.name())
}

/// The tool that a trap was set from.
pub(crate) fn snare_of(trap: Trap) -> Option<ItemKind> {
    match trap.kind {
        TrapKind::Bear => Some(ItemKind::BEARTRAP),
        TrapKind::LandMine => Some(ItemKind::LAND_MINE),
        _ => None,
    }
}

impl Game<'_> {
    pub(super) fn step_on_trap(&mut self, victim: Actor, trap: Trap) {
        if !self.is_alive(victim) {
            return;
        }
        if victim == HERO {
            self.interrupt();
        }
        if self.draws_down(trap) {
            self.pull_down(victim, trap);
        } else if is_underfoot(trap.kind) && self.is_airborne(victim) || trap.kind.is_pit() && self.is_long(victim) {
            self.pass_above(victim, trap);
        } else if !self.dodges(victim, trap) {
            self.spring_trap(victim, trap);
        }
    }

    /// There is no flying or dodging a puzzle's pits and holes.
    fn pull_down(&mut self, victim: Actor, trap: Trap) {
        if victim == HERO {
            self.say(format!("Air currents pull you down into {}!", a_trap(trap)));
        } else if self.is_airborne(victim) {
            self.report(victim, |victim| format!("{victim} seems to be yanked down!"));
        }
        self.spring_trap(victim, trap);
    }

    fn pass_above(&mut self, victim: Actor, trap: Trap) {
        let is_clinging = self[victim].properties.active().is_disjoint(Property::Levitation | Property::Flying)
            && self.species(victim).is(Trait::Clings);
        match trap.kind {
            TrapKind::LandMine if is_clinging => self.spring_trap(victim, trap),
            TrapKind::LandMine => self.stir_air_over_mine(victim, trap),
            TrapKind::Bear | TrapKind::SqueakyBoard if is_clinging => self.spring_trap(victim, trap),
            _ if victim != HERO => {}
            TrapKind::SqueakyBoard if self.is_blind(HERO) => {}
            TrapKind::SqueakyBoard => {
                self.reveal_trap(trap.pos);
                self.say(self.sober_or("You notice a loose board below you.", "You notice a crease in the linoleum."));
            }
            TrapKind::TrapDoor | TrapKind::Hole
                if self.is_blind(HERO) && !trap.seen && self.has(HERO, Property::Levitation) => {}
            TrapKind::TrapDoor => self.spring_trap(HERO, trap),
            _ if is_clinging && trap.seen => self.say(format!("You escape {}.", a_trap(trap))),
            _ if is_clinging => {
                self.reveal_trap(trap.pos);
                self.say(format!("{} opens up under you!", a_trap(trap)));
                self.say("You don't fall in!");
            }
            _ if trap.seen => {
                let verb = if self.has(HERO, Property::Levitation) { "float" } else { "fly" };
                self.say(format!("You {verb} over {}.", a_trap(trap)));
            }
            _ => {}
        }
    }

    fn dodges(&mut self, victim: Actor, trap: Trap) -> bool {
        if victim != HERO {
            let knew_it = self[victim].mind.known_traps.contains(trap.kind)
                || trap.kind == TrapKind::Hole && !self.species(victim).is(Trait::Mindless);
            return knew_it && self.rng.happens(MONSTER_DODGES_KNOWN);
        }
        let is_field = matches!(trap.kind, TrapKind::AntiMagic | TrapKind::MagicPortal | TrapKind::VibratingSquare);
        let can_dodge = trap.seen && !self.has(HERO, Property::Fumbling) && !is_field;
        let dodged = can_dodge && self.rng.happens(HERO_DODGES_KNOWN);
        if dodged {
            self.say(format!("You escape {}.", a_trap(trap)));
        }
        dodged
    }

    /// Sets a trap off on whoever stands on it, with no chance to avoid it.
    pub(crate) fn spring_trap(&mut self, victim: Actor, trap: Trap) {
        if let Some(learner) = if victim == HERO { self.steed() } else { Some(victim) } {
            self[learner].mind.known_traps |= trap.kind;
        }
        if victim != HERO && trap.is_heros && self.lucky_roll(5) != 0 {
            self.anger(victim);
        }
        if victim == HERO && trap.kind != TrapKind::Statue {
            self.reveal_trap(trap.pos);
        }
        match trap.kind {
            TrapKind::Arrow => self.shoot_from_trap(victim, trap, ItemKind::ARROW),
            TrapKind::Dart => self.shoot_from_trap(victim, trap, ItemKind::DART),
            TrapKind::FallingRock => self.drop_rock_on(victim, trap),
            TrapKind::SqueakyBoard => self.squeak_under(victim, trap),
            TrapKind::Bear => self.snap_bear_trap(victim, trap),
            TrapKind::LandMine => self.tread_on_mine(victim, trap),
            TrapKind::RollingBoulder => self.roll_boulder_at(victim, trap),
            TrapKind::SleepingGas => self.gas(victim),
            TrapKind::Rust => self.douse(victim),
            TrapKind::Fire => self.flame(victim),
            TrapKind::Pit | TrapKind::SpikedPit => self.fall_into_pit(victim, trap, Descent::Fall),
            TrapKind::Hole | TrapKind::TrapDoor => self.fall_through(victim, trap, Descent::Fall),
            TrapKind::Web => self.entangle(victim, trap),
            TrapKind::Teleport => self.whisk_away(victim, trap),
            TrapKind::LevelTeleport => self.whisk_to_other_level(victim, trap),
            TrapKind::Statue if victim == HERO => self.animate_statue(trap.pos, Waking::Noticed),
            TrapKind::Statue => {}
            TrapKind::Magic => self.stir_magic(victim, trap.pos),
            TrapKind::AntiMagic => self.drain_magic(victim),
            TrapKind::Polymorph => self.warp_shape(victim, trap.pos),
            TrapKind::MagicPortal => self.enter_portal(victim, trap),
            TrapKind::VibratingSquare => self.feel_vibration(victim),
        }
    }

    /// Like `report`, and seeing what befalls the victim shows up the trap under it.
    fn witness(&mut self, victim: Actor, sentence: impl FnOnce(Noun) -> String) -> bool {
        self.notice_trap_under(victim);
        self.report(victim, sentence)
    }

    fn notice_trap_under(&mut self, victim: Actor) {
        let pos = self[victim].pos;
        if self.can_see(victim) {
            self.reveal_trap(pos);
        }
    }

    /// Whose feet are on the ground: the steed's, for a rider.
    fn bearer_of(&self, victim: Actor) -> Actor {
        self.steed().filter(|_| victim == HERO).unwrap_or(victim)
    }

    /// A worm with so long a tail bridges a pit or a hole, and breaks a web.
    fn is_long(&self, victim: Actor) -> bool {
        self[victim].segments > SHORT_TAIL
    }

    /// Tells the hero how they have come onto a trap that is known at a touch.
    fn say_arrival_on(&mut self, trap: &str) {
        self.say(match self.steed() {
            Some(steed) => format!("You lead {} onto {trap}!", self.the(steed)),
            None => format!("You {} onto {trap}!", self.gait_of(HERO, "step")),
        });
    }

    /// Takes a trap away, and lets go of whoever it held.
    pub(crate) fn clear_trap(&mut self, pos: Pos) {
        self.remove_trap(pos);
        if let Some(occupant) = self.occupant(pos) {
            self[occupant].trapped = 0;
        }
    }
}
