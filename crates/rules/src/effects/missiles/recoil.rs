//! Creatures sent flying: a levitating hero by their own throw or kick, and a monster by a hard blow.

use crate::prelude::*;

const CRASH_CARRIES: i32 = 10;

impl Game<'_> {
    /// Whether the hero has nothing to stand on, and so recoils from a throw or a kick.
    pub(crate) fn is_adrift(&self) -> bool {
        self.has(HERO, Property::Levitation) || self.is_here(LevelTrait::Airborne)
    }

    /// The hero drifts away from whatever was pushed in that direction.
    pub(crate) fn recoil(&mut self, pushed: Direction, range: i32) {
        if self.fetters().is_some_and(|fetters| !self.is_carried(fetters.ball)) {
            return self.say("You feel a tug from the iron ball.");
        }
        if self.hero.mire.is_some() || self.hero.magic.tether.is_some() {
            let anchor = if self.hero.mire.is_some() { self.surface_name(self.hero_pos()) } else { "buried ball" };
            return self.say(format!("You are anchored by the {anchor}."));
        }
        if self[HERO].trapped > 0 {
            let is_web = self.trap_at(self.hero_pos()).is_some_and(|trap| trap.kind == TrapKind::Web);
            return self.say(format!("You are anchored by the {}.", if is_web { "web" } else { "trap" }));
        }
        if self.hero.held_by.is_some() || self.is_over() {
            return;
        }
        self.say(format!("You {} in the opposite direction.", if range > 1 { "hurtle" } else { "float" }));
        self.cheat_at_puzzle();
        self.make_helpless(range, Helplessness::Stumbling);
        let start = self.hero_pos();
        for left in (1..=range).rev() {
            let next = self.hero_pos() + pushed.opposite();
            if self.crashes_into(next, left) {
                break;
            }
            self.move_creature(HERO, next);
            if self.trap_at(next).is_some_and(|trap| self.draws_down(trap) || trap.kind == TrapKind::MagicPortal) {
                break;
            }
            if left > 1 {
                self.pass_over(next + pushed, next);
            }
            if !self.is_alive(HERO) || self.hero_pos() != next {
                break;
            }
        }
        if self.hero_pos() != start && !self.is_over() {
            self.settle_fetters();
            self.land(HERO);
        }
    }

    /// The hero is in mid-air, where only flames can reach.
    pub(crate) fn pass_over(&mut self, from: Pos, pos: Pos) {
        match (self.trap_at(pos), self.terrain(pos)) {
            (Some(trap), _) if trap.kind == TrapKind::Fire => {
                self.move_creature(HERO, pos);
                self.spring_trap(HERO, trap);
            }
            (Some(trap), _) if trap.kind == TrapKind::VibratingSquare => {
                self.say("The ground vibrates as you pass it.");
                self.reveal_trap(pos);
            }
            (Some(trap), _) if trap.seen => self.say(format!("You pass right over {}.", an(trap.kind.name()))),
            (_, terrain) if terrain == self.terrain(from) => {}
            (_, Terrain::Pool) => self.say_once("You move over a pool."),
            (_, Terrain::Moat) => self.say_once("You move over a moat."),
            (_, Terrain::Lava) => self.say_once("You move over some lava."),
            _ => {}
        }
    }

    /// The faster the hero is still going, the more it hurts.
    fn crashes_into(&mut self, pos: Pos, squares_left: i32) -> bool {
        let (here, terrain) = (self.hero_pos(), self.terrain(pos));
        let (cry, cause) = match terrain {
            _ if !pos.on_map() => {
                self.say("You feel the spirits holding you back.");
                return true;
            }
            _ if self.has(HERO, Property::Phasing) && self.admits_phasing(pos) && self.monster_at(pos).is_none() => {
                return false;
            }
            Terrain::Tree => ("Ouch!", "bumping into a tree"),
            _ if terrain.is_solid() => ("Ouch!", "bumping into a wall"),
            _ if terrain.is_shut_door() => ("Ouch!", "bumping into a door"),
            _ if self.is_strait(pos) && here.distance_squared(pos) == 2 => {
                ("You hit the door edge!  Ouch!", "bumping into a door")
            }
            Terrain::Bars => ("You crash into some iron bars.  Ouch!", "crashing into iron bars"),
            _ if self.has_boulder(pos) => ("You bump into a boulder.  Ouch!", "bumping into a boulder"),
            _ if !self.can_squeeze(HERO, here, pos) && self.is_puzzling() => {
                self.say("You come to an abrupt halt!");
                return true;
            }
            _ if !self.can_squeeze(HERO, here, pos) => {
                ("You and all your belongings get forcefully wedged into a crevice.", "wedging into a narrow crevice")
            }
            _ => return self.monster_at(pos).map(|monster| self.bump_into(monster)).is_some(),
        };
        self.say(cry);
        let damage = self.rng.die(2 + squares_left);
        self.batter(HERO, damage, &Blame::killed_by(cause));
        self.wake_near(pos, CRASH_CARRIES);
        true
    }

    pub(crate) fn bump_into(&mut self, monster: Actor) {
        let was_known = self.can_spot(monster) && self[monster].disguise.is_none()
            || self.shown(self[monster].pos) == Glyph::Unseen;
        self.unmask(monster);
        let name = if self.can_spot(monster) { self.a(monster).text } else { "something".to_owned() };
        self.say(if was_known {
            format!("You bump into {name}.")
        } else {
            format!("You find {name} by bumping into it.")
        });
        self.mark_if_unseen(monster);
        self.provoke(monster);
        self.wake_near(self[monster].pos, CRASH_CARRIES);
    }

    /// The square behind a monster, as the hero faces it, if it can be driven there.
    pub(crate) fn room_behind(&self, monster: Actor) -> Option<Pos> {
        self.room_beyond(HERO, monster)
    }

    fn room_beyond(&self, attacker: Actor, victim: Actor) -> Option<Pos> {
        let pos = self[victim].pos;
        let is_held = self.hero.held_by.is_some_and(|holder| victim == holder || victim == HERO);
        let is_free = self[victim].trapped == 0 && !is_held;
        Some(pos + self[attacker].pos.direction_to(pos)?)
            .filter(|&behind| is_free && self.is_safe_landing(victim, behind))
    }

    /// A monster's blow sends its victim back a square, if there is room.
    pub(crate) fn drive_back(&mut self, attacker: Actor, victim: Actor) {
        let is_anchored = victim == HERO && self.fetters().is_some() || self.steed() == Some(victim);
        let can_move = self.is_alive(attacker) && self.is_alive(victim) && !is_anchored;
        if let Some(behind) = self.room_beyond(attacker, victim).filter(|_| can_move) {
            self.report(victim, |victim| format!("{} knocked back!", victim.does("are")));
            self.relocate(victim, behind);
        }
    }

    pub(crate) fn knock_back(&mut self, monster: Actor) {
        if let Some(behind) = self.room_behind(monster) {
            self.relocate(monster, behind);
        }
    }
}
