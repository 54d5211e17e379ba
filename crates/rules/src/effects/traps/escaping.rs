//! Which traps a monster has reason to avoid, and its getting out of one.

use super::is_underfoot;
use crate::prelude::*;

const WRIGGLES_FREE: Chance = Chance::one_in(40);
const SHIFTS_BOULDER: Chance = Chance::one_in(2);
const TURNS_TO_EAT_A_TRAP: u8 = 5;

impl Game<'_> {
    pub(crate) fn is_harmful(&self, kind: TrapKind, monster: Actor) -> bool {
        let species = self.species(monster);
        match kind {
            _ if kind.gapes() && self.is_here(LevelTrait::Puzzle) => true,
            _ if is_underfoot(kind) && self.is_airborne(monster) => false,
            TrapKind::Statue | TrapKind::VibratingSquare => false,
            TrapKind::Rust => species.is(Trait::MetalBody),
            TrapKind::SleepingGas => !self.has(monster, Property::SleepResistance),
            TrapKind::Fire => !self.has(monster, Property::FireResistance),
            TrapKind::AntiMagic => !self.has(monster, Property::MagicResistance),
            TrapKind::Bear => species.size > Size::Small && !species.is_formless(),
            TrapKind::Web => !species.is(Trait::SpinsWebs) && !species.is_formless(),
            _ => true,
        }
    }

    /// Returns whether the monster is out of its trap.
    pub(crate) fn struggle_free(&mut self, monster: Actor) -> bool {
        let pos = self[monster].pos;
        let Some(trap) = self.trap_at(pos) else {
            self[monster].trapped = 0;
            return true;
        };
        if !trap.seen && self.can_see(monster) {
            self.reveal_trap(pos);
        }
        let boulder = self.find_held(Holder::Floor(pos), ItemKind::BOULDER).filter(|_| trap.kind.is_pit());
        if self.rng.happens(WRIGGLES_FREE) && (boulder.is_none() || self.rng.happens(SHIFTS_BOULDER)) {
            self[monster].trapped = 0;
            if let Some(boulder) = boulder {
                self.report(monster, |monster| format!("{monster} pulls free..."));
                self.place(boulder, pos);
            }
        } else if self.species(monster).is(Trait::Metallivore) {
            self.eat_trap(monster, pos);
        }
        self[monster].trapped == 0
    }

    fn eat_trap(&mut self, monster: Actor, pos: Pos) {
        match self.trap_at(pos) {
            Some(Trap { kind: TrapKind::Bear, .. }) => {
                self.report(monster, |monster| format!("{monster} eats a bear trap!"));
                self.remove_trap(pos);
                self[monster].trapped = 0;
            }
            Some(trap @ Trap { kind: TrapKind::SpikedPit, .. }) => {
                self.report(monster, |monster| format!("{monster} munches on some spikes!"));
                self.put_trap(Trap { kind: TrapKind::Pit, ..trap });
                if trap.seen {
                    self.reveal_trap(pos);
                }
            }
            _ => return,
        }
        self[monster].mind.eating = TURNS_TO_EAT_A_TRAP;
    }
}
