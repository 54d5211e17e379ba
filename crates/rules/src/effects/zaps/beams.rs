//! Beams: their path, and what they do to doors.

use super::Source;
use crate::effects::forms::Part;
use crate::prelude::*;

const RANGE_LOST_TO_A_CREATURE: i32 = 3;

/// Whether, aimed down from the saddle, it reaches the floor.
fn passes_a_steed(beam: Beam) -> bool {
    matches!(beam, Beam::Lock | Beam::TurnUndead | Beam::StoneToFlesh)
}

impl Game<'_> {
    /// Returns whether the hero could tell from what happened what the beam was.
    pub(crate) fn shoot_beam(&mut self, beam: Beam, source: Source, heading: Heading) -> bool {
        let mut pos = self[source.caster].pos;
        let direction = match heading {
            _ if let Some(engulfer) = self.in_the_way_of(source.caster, heading) => {
                return self.beam_meets_creature(beam, source, engulfer);
            }
            Heading::Compass(direction) => direction,
            Heading::Oneself => return self.beam_meets_creature(beam, source, source.caster),
            Heading::Down if let Some(steed) = self.steed().filter(|_| !passes_a_steed(beam)) => {
                self.beam_meets_creature(beam, source, if beam == Beam::Teleport { HERO } else { steed });
                return true;
            }
            Heading::Down => return self.beam_meets_floor(beam, source),
            Heading::Up => return self.beam_meets_ceiling(beam, source),
        };
        let (mut range, mut is_plain) = (self.rng.between(6..=13), false);
        let level = self.level.id;
        while range > 0 && (pos + direction).on_map() && self.level.id == level {
            pos = pos + direction;
            range -= 1;
            is_plain |= self.beam_meets_drawbridge(beam, source.caster, pos);
            let (is_plain_here, cost) = self.beam_meets_square(beam, source, pos);
            (is_plain, range) = (is_plain || is_plain_here, range - cost);
            is_plain |= self.beam_meets_door(beam, pos);
            if self.terrain(pos).blocks_way() {
                break;
            }
        }
        is_plain
    }

    /// Whoever is there, and then the pile. Returns whether the effect was plain to see, and the range that it cost.
    pub(crate) fn beam_meets_square(&mut self, beam: Beam, source: Source, pos: Pos) -> (bool, i32) {
        let mut pile: Vec<_> = self.pile(pos).collect();
        let (mut is_plain, mut cost) = (false, 0);
        if let Some(target) = self.occupant(pos) {
            (is_plain, cost) = (self.beam_meets_creature(beam, source, target), RANGE_LOST_TO_A_CREATURE);
        } else if beam == Beam::Probe {
            self.forget_unseen(pos);
        }
        // What its victim has just dropped is not polymorphed, nor is its corpse raised.
        if matches!(beam, Beam::Polymorph | Beam::TurnUndead) {
            pile.retain(|&item| self.exists(item) && self[item].holder() == Holder::Floor(pos));
        } else {
            pile = self.pile(pos).collect();
        }
        if pile.is_empty() {
            return (is_plain, cost);
        }
        let has_rock = pile.iter().any(|&item| self.def(item).class == ItemClass::Rock);
        let is_shown = self.beam_meets_items(beam, source.caster, pos, pile);
        let is_slowed = match beam {
            Beam::Slow | Beam::Speed | Beam::Heal | Beam::ExtraHeal => false,
            Beam::Strike => has_rock,
            Beam::Open | Beam::Lock | Beam::Probe | Beam::StoneToFlesh => is_shown,
            Beam::Polymorph | Beam::Cancel | Beam::Teleport => true,
            Beam::MakeInvisible | Beam::TurnUndead | Beam::DrainLife => true,
        };
        (is_plain || is_shown, cost + i32::from(is_slowed))
    }

    fn beam_meets_door(&mut self, beam: Beam, pos: Pos) -> bool {
        use DoorState::*;
        if matches!(self.terrain(pos), Terrain::SecretDoor(_)) && matches!(beam, Beam::Open | Beam::Strike) {
            self.set_door(pos, Closed);
            if self.sees(pos) {
                self.say("A door appears in the wall!");
            }
        }
        let Some(door) = self.door_at(pos).filter(|_| self.drawbridge_at(pos).is_none()) else { return false };
        let (state, sight) = match (beam, door.state) {
            (Beam::Lock, _) if self.level.den_behind(pos).is_some() || self.is_doorway_blocked(pos) => return false,
            (Beam::Lock, _) if self.is_here(LevelTrait::Rogue) => return self.wall_up(pos, door),
            (Beam::Lock, _) if self.trap_at(pos).is_some() => {
                if self.sees(pos) {
                    self.say("A cloud of dust springs up in the doorway, but quickly dissipates.");
                }
                return false;
            }
            (Beam::Lock, Broken | Missing) if self.content.switches.doors.stay_broken => return false,
            (Beam::Lock, Closed) => (Locked, "The door locks!"),
            (Beam::Lock, Open) => (Locked, "The door swings shut, and locks!"),
            (Beam::Lock, Broken) => (Locked, "The broken door reassembles and locks!"),
            (Beam::Lock, Missing) => (Locked, "A cloud of dust springs up and assembles itself into a door!"),
            (Beam::Open, Locked) => (Closed, "The door unlocks!"),
            (Beam::Strike, Closed | Locked) if door.trapped => (Missing, "KABOOM!!  You see a door explode."),
            (Beam::Strike, Closed | Locked) => (Broken, "The door crashes open!"),
            _ => return false,
        };
        let is_seen = self.sees(pos);
        self.misdeed = self.hero_acts.then_some("destroy");
        self.set_door(pos, state);
        if is_seen {
            self.say(sight);
        }
        if beam == Beam::Strike {
            self.wake_near(pos, 40);
        }
        is_seen || beam == Beam::Strike && self.hear("a crashing sound.")
    }

    /// Says what keeps a door from shutting, if anything does.
    pub(crate) fn is_doorway_blocked(&mut self, pos: Pos) -> bool {
        let obstacle = match self.occupant(pos) {
            Some(monster) if monster != HERO && self[monster].disguise.is_none() => {
                self.mark_if_unseen(monster);
                let name = if self.can_spot(monster) { self.the(monster).text } else { "some creature".to_owned() };
                format!("{name} blocks the way!")
            }
            None if !self.littered().contains(pos) => return false,
            _ => "Something's in the way.".to_owned(),
        };
        self.say(obstacle);
        true
    }

    /// Where there are no doors, locking magic hides the doorway.
    fn wall_up(&mut self, pos: Pos, door: Door) -> bool {
        let is_seen = self.sees(pos);
        if is_seen {
            self.say("A cloud of dust springs up in the older, more primitive doorway.");
            self.say("The doorway vanishes!");
        } else {
            self.hear("a swoosh.");
        }
        self.set_terrain(pos, Terrain::SecretDoor(door));
        is_seen
    }

    /// A rock falls from the ceiling on whoever is below.
    pub(super) fn loosen_rock(&mut self, victim: Actor) {
        let head = self.part_of(victim, Part::Head);
        self.report(victim, |victim| {
            format!("A rock is dislodged from the ceiling and falls on {} {head}.", victim.possessive())
        });
        self.drop_loosened_rock(victim);
    }

    pub(super) fn drop_loosened_rock(&mut self, victim: Actor) {
        let has_helmet = self.equipped(victim, Slot::Helm).is_some_and(|helm| self.material(helm).is_metallic());
        let (rock, damage) = (self.plain_item(ItemKind::ROCK), self.rng.die(if has_helmet { 2 } else { 6 }));
        self.place(rock, self[victim].pos);
        self.batter(victim, damage, &Blame::killed_by("a falling rock"));
    }
}
