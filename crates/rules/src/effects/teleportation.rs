//! Teleporting, about the level and between levels, and who gets to choose where.

use crate::prelude::*;

const AMULET_DISORIENTS: Chance = Chance::one_in(3);
const STAYS_ON_LEVEL: Chance = Chance::one_in(5);
const TRIES: usize = 10;
const QUESTION: &str = "To what level do you want to teleport?";

impl Game<'_> {
    /// To anywhere on the level, or where a hero with the knack chooses.
    pub(crate) fn teleport(&mut self, actor: Actor) {
        if actor != HERO {
            self.teleport_at_random(actor);
        } else if !self.is_disoriented() {
            self.teleport_hero();
        }
    }

    /// A monster appears on one of the vacant squares nearest to `pos`.
    pub(crate) fn warp_beside(&mut self, monster: Actor, pos: Pos) {
        if let Some(near) = self.vacant_near(pos, self[monster].species) {
            self.unmask(monster);
            self.relocate(monster, near);
        }
    }

    pub(crate) fn bears_the_amulet(&self) -> bool {
        self.find_held(Holder::Pack(HERO), ItemKind::AMULET_OF_YENDOR).is_some()
    }

    /// Whether the Amulet spoils this teleport.
    pub(super) fn is_disoriented(&mut self) -> bool {
        let is_spoilt = self.bears_the_amulet() && self.rng.happens(AMULET_DISORIENTS);
        if is_spoilt {
            self.say("You feel disoriented for a moment.");
        }
        is_spoilt && !(self.is_wizard() && self.confirm("Override?"))
    }

    pub(crate) fn controls_teleport(&self) -> bool {
        self.has(HERO, Property::TeleportControl) && !self.has(HERO, Property::Stunned) || self.is_wizard()
    }

    pub(super) fn teleport_hero(&mut self) {
        if self.controls_teleport() {
            if !self.is_unconscious() {
                let here = self.hero_pos();
                let chosen = self.ask_position("Where do you want to be teleported?", "the desired position", here);
                return chosen.into_iter().for_each(|pos| self.teleport_hero_to(pos));
            }
            self.say("Being unconscious, you cannot control your teleport.");
        }
        self.teleport_at_random(HERO);
    }

    /// To that square if the hero can be there, and otherwise anywhere.
    pub(crate) fn teleport_hero_to(&mut self, pos: Pos) {
        if self.is_safe_landing(HERO, pos) {
            self.interrupt();
            self.relocate(HERO, pos);
        } else {
            self.say("Sorry...");
            self.teleport_at_random(HERO);
        }
    }

    fn teleport_at_random(&mut self, actor: Actor) {
        if let Some(pos) = self.random_landing(actor, |_, _| true) {
            if actor == HERO {
                self.interrupt();
            } else if self.species(actor).is(Trait::HidesUnder) {
                self.unmask(actor);
            }
            self.relocate(actor, pos);
        }
    }

    pub(crate) fn level_teleport(&mut self, victim: Actor) {
        let random = self.random_depth();
        if victim != HERO {
            if random != self.depth() {
                self.send_to_level(victim, LevelId::main(random as u8));
            }
            return;
        }
        if self.bears_the_amulet() && !self.is_wizard() {
            return self.say("You feel very disoriented for a moment.");
        }
        match if self.controls_teleport() { self.ask_depth() } else { Ok(None) } {
            Err(Cancelled) => {}
            Ok(Some(depth)) => self.teleport_to_depth(depth),
            Ok(None) if random == self.depth() => self.say("You shudder for a moment."),
            Ok(None) => self.teleport_to_depth(random),
        }
    }

    /// Any level above, or up to three below.
    fn random_depth(&mut self) -> Depth {
        let here = self.depth();
        let drawn = self.rng.die(here + 2);
        if self.rng.happens(STAYS_ON_LEVEL) { here } else { (drawn + i32::from(drawn >= here)).min(self.bottom.into()) }
    }

    /// `None` if it is left to chance, as a confused hero mostly leaves it.
    fn ask_depth(&mut self) -> Result<Option<Depth>, Cancelled> {
        for attempt in 0..TRIES {
            let hint = match attempt {
                0 => "",
                _ if self.is_wizard() => " [type a number, name, or ? for a menu]",
                _ => " [type a number or name]",
            };
            let answer = self.ask_line(format!("{QUESTION}{hint}"));
            if self.has(HERO, Property::Confused) && self.lucky_roll(5) != 0 {
                self.say("Oops...");
                break;
            }
            match answer?.as_str() {
                "*" => break,
                "?" if self.is_wizard() => return self.pick_from_plan().map(Some),
                answer if answer.parse::<Depth>().is_ok() => return Ok(answer.parse().ok()),
                _ => {}
            }
        }
        Ok(None)
    }

    /// The heading of the dungeon's plan, and the depths worth naming in it.
    pub(crate) fn plan(&self) -> (String, [(Depth, String); 2]) {
        let landmarks = [(1, "Stair to the surface"), (self.bottom.into(), "bottom")];
        let extent = format!("{}: levels 1 to {}", capitalized(Branch::Main.name()), self.bottom);
        (extent, landmarks.map(|(depth, name)| (depth, format!("{name}: {depth}"))))
    }

    fn pick_from_plan(&mut self) -> Result<Depth, Cancelled> {
        let ((extent, landmarks), mut offer) = (self.plan(), Offer::titled("Level teleport to where:"));
        offer.heading(extent);
        for (depth, name) in landmarks {
            offer.entry(None, format!("{} {name}", if depth == self.depth() { '*' } else { ' ' }), depth);
        }
        Ok(offer.pick_one(self)?.0)
    }

    fn teleport_to_depth(&mut self, depth: Depth) {
        match depth {
            ..0 => self.rise_into_the_sky(),
            0 => self.go_nowhere(),
            depth => self.go_to_level(LevelId::main(depth.min(self.bottom.into()) as u8), Arrival::Teleport),
        }
    }

    fn go_nowhere(&mut self) {
        if self.confirm_or_quit("Go to Nowhere.  Are you sure?").is_ok_and(|is_sure| is_sure) {
            self.say("You cease to exist.");
            self.slay(HERO, &Blame::of(Fate::Died, "committed suicide"));
        }
    }

    fn rise_into_the_sky(&mut self) {
        self.say("You are now high above the clouds...");
        if !self.is_airborne(HERO) {
            self.say("Unfortunately, you don't know how to fly.");
            self.say("You plummet a few thousand feet to your death.");
            self.slay(HERO, &Blame::of(Fate::Died, "teleported out of the dungeon and fell"));
        }
        if !self.is_over() {
            self.say("You find yourself back on the surface.");
            self.end(Fate::Escaped, "escaped");
        }
    }
}
