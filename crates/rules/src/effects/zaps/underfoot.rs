//! A beam aimed at the floor or at the ceiling.

use super::Source;
use crate::effects::forms::Part;
use crate::prelude::*;

const CEILING_HOLDS: Chance = Chance::one_in(3);

impl Game<'_> {
    /// Returns whether the effect was plain to see.
    pub(super) fn beam_meets_ceiling(&mut self, beam: Beam, source: Source) -> bool {
        let pos = self[source.caster].pos;
        if self.drawbridge_at(pos).is_some_and(|it| it.gate == pos)
            && self.beam_meets_drawbridge(beam, source.caster, pos)
        {
            return true;
        }
        if beam == Beam::Probe {
            self.say("You probe towards the ceiling.");
            self.say("Your probe reveals nothing.");
        } else if beam == Beam::Strike && self.has_stone_overhead() && !self.rng.happens(CEILING_HOLDS) {
            self.loosen_rock(source.caster);
        } else if beam == Beam::StoneToFlesh {
            self.bleed_stone(pos, Heading::Up);
        }
        beam == Beam::Probe
    }

    /// The hero's home is under the open sky.
    fn has_stone_overhead(&self) -> bool {
        self.has_ceiling() && !self.is_on(LandmarkId::HOME)
    }

    /// Returns whether the effect was plain to see.
    pub(super) fn beam_meets_floor(&mut self, beam: Beam, source: Source) -> bool {
        let pos = self[source.caster].pos;
        if self.beam_meets_drawbridge(beam, source.caster, pos) {
            return true;
        }
        if beam == Beam::Probe {
            self.probe_ground(pos);
        }
        let is_plain = self.beam_meets_pile(beam, source.caster, pos) || beam == Beam::Probe;
        if beam == Beam::StoneToFlesh {
            self.bleed_stone(pos, Heading::Down);
        }
        self.beam_meets_writing(beam, pos);
        if beam == Beam::Open
            && self.level.stairs_down == Some(pos)
            && self.is_on(LandmarkId::HOME)
            && !self.is_quest_open()
        {
            self.say("The stairs seem to ripple momentarily.");
            return true;
        }
        let Some(trap) = self.trap_at(pos) else { return is_plain };
        match (beam, trap.kind) {
            (Beam::Strike, TrapKind::TrapDoor) => {
                self.say(match trap.seen {
                    true => "The trapdoor beneath you shatters.",
                    false if self.is_blind(HERO) => "Something beneath you shatters.",
                    false => "There's a trapdoor beneath you; it shatters.",
                });
                self.put_trap(Trap { kind: TrapKind::Hole, seen: true, ..trap });
                self.land(source.caster);
                trap.seen || is_plain
            }
            (Beam::Lock, TrapKind::Hole) => {
                let is_seen = trap.seen && !self.is_blind(HERO);
                self.say(match is_seen {
                    true => "A trapdoor appears beneath you.",
                    false if self.terrain(pos).is_ice() => "Some frost swirls beneath you.",
                    false => "Some dust swirls beneath you.",
                });
                self.put_trap(Trap { kind: TrapKind::TrapDoor, ..trap });
                is_seen || is_plain
            }
            (Beam::Lock, TrapKind::Bear | TrapKind::Web) if self[source.caster].trapped == 0 => {
                self.fasten(source.caster) || is_plain
            }
            (Beam::Open, _) if self[source.caster].trapped > 0 => self.open_snare(source.caster).is_some() || is_plain,
            (Beam::Open, kind) if kind.is_hole() || kind.is_pit() || kind == TrapKind::FallingRock => {
                self.spring_trap(source.caster, trap);
                true
            }
            _ => is_plain,
        }
    }

    /// Stone to flesh on the dungeon itself, which smooths what is carved in it.
    fn bleed_stone(&mut self, pos: Pos, heading: Heading) {
        let is_carved = self.level.engraving_at(pos).is_some_and(|it| it.medium == Medium::Carved);
        let feet = plural(self.part_of(HERO, Part::Foot));
        match self.terrain(pos) {
            _ if !self.has_ceiling() || self.hero.is_underwater => self.say("Nothing happens."),
            _ if heading == Heading::Up && self.is_on(LandmarkId::HOME) => self.say("Nothing happens."),
            _ if heading == Heading::Up => self.say_of_body("Blood drips on your {face}."),
            _ if is_carved => {
                self.say(self.sober_or("The edges on the floor get smoother.", "The floor runs like butter!"));
                let letters = self.rng.dice(2, 4);
                self.scuff_engraving(pos, letters);
            }
            _ if self.littered().contains(pos) => {}
            terrain if terrain.is_water() || terrain.is_ice() => self.say("Nothing happens."),
            Terrain::Lava => self.say(format!("Blood boils beneath your {feet}.")),
            _ => {
                self.say(format!("Blood pools {} your {feet}.", if self.can_reach_floor() { "at" } else { "beneath" }))
            }
        }
    }

    fn probe_ground(&mut self, pos: Pos) {
        self.say(format!("You probe beneath the {}.", self.surface_name(pos)));
        let names = self.with_buried(|game, buried| {
            let here = buried.iter().filter(|&&(at, _)| at == pos);
            here.map(|&(_, item)| game.full_name(item)).collect::<Vec<_>>()
        });
        if !names.is_empty() {
            self.show_lines(["Things that are buried here:".to_owned()].into_iter().chain(names).collect());
        } else if self.pile(pos).next().is_none() {
            self.say("Your probe reveals nothing.");
        }
    }

    /// Rewrites, erases, moves or scuffs an engraving. An epitaph is proof against it.
    pub(crate) fn beam_meets_writing(&mut self, beam: Beam, pos: Pos) {
        let Some(old) = self.level.engraving_at(pos).filter(|old| old.medium != Medium::Headstone).cloned() else {
            return;
        };
        if matches!(beam, Beam::Cancel | Beam::MakeInvisible | Beam::Teleport) {
            self.erase_engraving(pos);
        }
        if beam == Beam::Teleport {
            let is_blank =
                |&to: &Pos| to != pos && self.terrain(to).is_walkable() && self.level.engraving_at(to).is_none();
            let blanks: Vec<_> = Rect::MAP.squares().filter(is_blank).collect();
            self.rng.pick(&blanks).into_iter().for_each(|to| self.engrave(to, old.text.clone(), old.medium));
        } else if beam == Beam::Polymorph {
            let text = self.random_graffiti();
            self.engrave(pos, text, old.medium);
        } else if beam == Beam::Strike {
            let letters = self.rng.dice(2, 4);
            self.scuff_engraving(pos, letters);
        }
    }
}
