//! Pits and holes: falling in, and the ways between one pit and the next.

use super::a_trap;
use crate::prelude::*;

const SPIKES_ARE_POISONED: Chance = Chance::one_in(6);
const TURNS_IN_PIT: Dice = Dice::new(1, 6).plus(1);

/// How someone comes to be going down a pit or a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Descent {
    Fall,
    /// On purpose, which even a flier can.
    Plunge,
    /// Over the rubble from the next pit.
    Scramble,
    /// From the next pit, with nothing between them.
    Step,
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

impl Game<'_> {
    /// Whether the pit on a square opens into one beside it.
    pub(crate) fn is_joined(&self, pos: Pos, direction: Direction) -> bool {
        let opens = |pos, way| self.trap_at(pos).is_some_and(|trap| trap.kind.is_pit() && trap.joins & bit(way) != 0);
        opens(pos, direction) && opens(pos + direction, direction.opposite())
    }

    pub(crate) fn join_pits(&mut self, pos: Pos, direction: Direction) {
        for (pos, way) in [(pos, direction), (pos + direction, direction.opposite())] {
            if let Some(pit) = self.trap_at(pos) {
                self.put_trap(Trap { joins: pit.joins | bit(way), ..pit });
            }
        }
    }

    /// The hero goes down a known pit or hole on purpose.
    pub(crate) fn plunge_into(&mut self, trap: Trap) {
        if trap.kind.is_pit() {
            self.fall_into_pit(HERO, trap, Descent::Plunge);
        } else {
            self.fall_through(HERO, trap, Descent::Plunge);
        }
    }

    pub(crate) fn fall_into_pit(&mut self, victim: Actor, pit: Trap, descent: Descent) {
        let (bearer, is_spiked) = (self.bearer_of(victim), pit.kind == TrapKind::SpikedPit);
        self.describe_descent(victim, pit, descent);
        if victim == HERO || !self.has(victim, Property::Phasing) {
            self[victim].trapped = self.rng.roll(TURNS_IN_PIT) as u8;
        }
        let (sides, epitaph) = match descent {
            Descent::Plunge if !is_spiked && self.is_airborne(victim) => return,
            Descent::Step if !is_spiked => return,
            Descent::Step => (4, "stepped into a pit of iron spikes"),
            Descent::Scramble if is_spiked => (6, "stumbled into a pit of iron spikes"),
            Descent::Scramble => (3, "stumbled into a pit"),
            Descent::Plunge if is_spiked => (10, "deliberately plunged into a pit of iron spikes"),
            Descent::Plunge => (6, "deliberately plunged into a pit"),
            Descent::Fall if is_spiked => (10, "fell into a pit of iron spikes"),
            Descent::Fall => (6, "fell into a pit"),
        };
        if is_spiked && victim == HERO {
            let verb = if descent == Descent::Step { "step" } else { "land" };
            self.report(bearer, |bearer| format!("{} on a set of sharp iron spikes!", bearer.does(verb)));
        }
        let damage = self.rng.die(sides);
        if self.batter(bearer, damage, &Blame::of(Fate::Died, epitaph)) && descent != Descent::Step {
            self.fall_on_weapon(bearer);
        }
        if bearer == HERO && self.is_alive(HERO) {
            self.shake_hero(is_spiked, descent);
        }
    }

    fn describe_descent(&mut self, victim: Actor, pit: Trap, descent: Descent) {
        let name = a_trap(Trap { kind: TrapKind::Pit, ..pit });
        match (descent, self.steed()) {
            _ if victim != HERO => _ = self.witness(victim, |victim| format!("{victim} falls into {name}!")),
            _ if self.draws_down(pit) => {}
            (_, Some(steed)) => self.say(format!("You lead {} into {name}!", self.your(steed))),
            (Descent::Step, _) => self.say("You move into an adjacent pit."),
            (Descent::Scramble, _) => self.say("You stumble over debris between the pits."),
            (Descent::Plunge, _) if self.is_airborne(HERO) => self.say(format!("You dive into {name}!")),
            (Descent::Plunge, _) => self.say(format!("You plunge into {name}!")),
            (Descent::Fall, _) => self.say(format!("You fall into {name}!")),
        }
        if matches!(self[victim].species, SpeciesId::PIT_VIPER | SpeciesId::PIT_FIEND) {
            self.report(victim, |_| "How pitiful.  Isn't that the pits?".to_owned());
        }
    }

    /// Gloves are no help to one who lands on the cockatrice in their hand.
    pub(in crate::effects) fn fall_on_weapon(&mut self, victim: Actor) {
        if let Some(corpse) = self.petrifier_held_by(victim) {
            let name = self.the_item(corpse);
            self.report(victim, |victim| format!("Falling, {} {name}.", victim.does("touch")));
            self.petrify(victim, &Blame::killed_by(self.an_item(corpse).text));
        }
    }

    fn shake_hero(&mut self, is_spiked: bool, descent: Descent) {
        if is_spiked && self.rng.happens(SPIKES_ARE_POISONED) {
            let has_fallen = matches!(descent, Descent::Fall | Descent::Plunge);
            let blame =
                &Blame::killed_by(if has_fallen { "a fall onto poison spikes" } else { "stepping on poison spikes" });
            self.poison(HERO, Poison { source: "the spikes", saps: Attribute::Strength, dose: Dose::Full(8), blame });
        }
        if descent != Descent::Step && self.fetters().is_some_and(|fetters| !self.is_carried(fetters.ball)) {
            self.fall_with_ball();
        }
        self.abuse(Attribute::Strength);
        self.abuse(Attribute::Dexterity);
    }

    /// A boulder that was held up by someone in a pit drops in, once they are out.
    pub(crate) fn settle_boulder(&mut self, pos: Pos) {
        if let Some(boulder) = self.find_held(Holder::Floor(pos), ItemKind::BOULDER) {
            self.place(boulder, pos);
        }
    }

    pub(super) fn fall_through(&mut self, victim: Actor, hole: Trap, descent: Descent) {
        let Some(below) = self.level_below() else { return };
        let is_drawn = self.draws_down(hole);
        let fits = self.species(victim).size < Size::Huge && !self.is_long(victim);
        if victim != HERO {
            if fits || is_drawn {
                self.witness(victim, |victim| format!("Suddenly, {victim} disappears out of sight."));
                self.send_to_level(victim, below);
            }
            return;
        }
        if !is_drawn {
            let is_hole = hole.kind == TrapKind::Hole;
            if descent != Descent::Plunge {
                self.say(if is_hole { "There's a gaping hole under you!" } else { "A trap door opens up under you!" });
            }
            let stays_up = self.has(HERO, Property::Levitation) || self.is_airborne(HERO) && descent != Descent::Plunge;
            if stays_up || self.hero.held_by.is_some() || !fits {
                self.say(if fits { "You don't fall in." } else { "You don't fit through." });
                return self.shake_down(hole.pos);
            }
        }
        if self.is_held_by_pet() {
            return self.say("You are jerked back by your pet!");
        }
        if descent == Descent::Plunge && self.is_airborne(HERO) {
            let verb = if self.has(HERO, Property::Flying) { "swoop" } else { "deliberately drop" };
            let way = if hole.kind == TrapKind::Hole { "into the gaping hole" } else { "through the trap door" };
            self.say(format!("You {verb} down {way}!"));
        }
        self.fall_down_shaft(below);
    }
}
