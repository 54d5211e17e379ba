//! Teleporting about the level, and who gets to choose where.

use crate::prelude::*;

const AMULET_DISORIENTS: Chance = Chance::one_in(3);

impl Game<'_> {
    /// To anywhere on the level, or where a hero with the knack chooses.
    pub(crate) fn teleport(&mut self, actor: Actor) {
        if actor == HERO {
            if self.is_held_by_pet() {
                self.say("You shudder for a moment.");
            } else if !self.is_held_back() {
                self.teleport_hero();
            }
        } else if !self.is_here(LevelTrait::NoTeleport) {
            self.teleport_at_random(actor);
        } else if self.can_see(actor) {
            self.say(format!("A mysterious force prevents {} from teleporting!", self.the(actor)));
        }
    }

    /// A monster appears on one of the vacant squares nearest to `pos`.
    pub(crate) fn warp_beside(&mut self, monster: Actor, pos: Pos) {
        if let Some(near) = self.vacant_near(pos, self[monster].species) {
            self.unmask(monster);
            self.relocate(monster, near);
        }
    }

    /// Whether the level or the Amulet spoils this teleport.
    pub(super) fn is_held_back(&mut self) -> bool {
        if self.is_here(LevelTrait::NoTeleport) && !self.is_wizard() {
            self.say("A mysterious force prevents you from teleporting!");
            return true;
        }
        let is_spoilt =
            (self.bears_the_amulet() || self.is_here(LevelTrait::Warded)) && self.rng.happens(AMULET_DISORIENTS);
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
                let party = self.steed().map(|steed| format!(" and {}", self.the(steed))).unwrap_or_default();
                let chosen = self.ask_position(
                    &format!("Where do you{party} want to be teleported?"),
                    "the desired position",
                    here,
                );
                return chosen.into_iter().for_each(|pos| self.teleport_hero_to(pos));
            }
            self.say("Being unconscious, you cannot control your teleport.");
        }
        self.teleport_at_random(HERO);
    }

    /// To that square if the hero can be there, and otherwise anywhere.
    pub(crate) fn teleport_hero_to(&mut self, pos: Pos) {
        if self.is_safe_landing(HERO, pos) && self.can_teleport_between(self.hero_pos(), pos) {
            self.break_trail();
            self.relocate(HERO, pos);
        } else {
            self.say("Sorry...");
            self.teleport_at_random(HERO);
        }
    }

    /// Even where the level forbids teleporting.
    pub(crate) fn teleport_at_random(&mut self, actor: Actor) {
        let from = self[actor].pos;
        let at_work = self.workplace_of(actor).and_then(|floor| self.chance_landing(actor, |_, to| floor.contains(to)));
        if let Some(pos) =
            at_work.or_else(|| self.random_landing(actor, |world, to| world.can_teleport_between(from, to)))
        {
            if self.engulfer() == Some(actor) && self.carry_hero_to(pos) {
                return;
            }
            if actor == HERO {
                self.break_trail();
            } else if self.species(actor).is(Trait::HidesUnder) {
                self.unmask(actor);
            }
            let was_in = |game: &Self| game.shop_kept_by(actor).is_some_and(|shop| game.attendant_of(shop).is_some());
            let was_at_work = was_in(self);
            self.relocate(actor, pos);
            if was_at_work && self.hero_acts && self.is_alive(actor) && !was_in(self) {
                self.enrage_keeper(actor);
            }
        }
    }

    /// The shop or temple that a monster is minding. Teleporting seldom gets it out.
    fn workplace_of(&self, monster: Actor) -> Option<Region> {
        match self.shop_kept_by(monster).filter(|&shop| self.attendant_of(shop).is_some()) {
            Some(shop) => Some(self.shop(shop).floor),
            None => self.temple_at(self.altar_tended_by(monster)?).map(Region::from),
        }
    }

    /// The hero is about to vanish, and leaves no tracks to follow.
    fn break_trail(&mut self) {
        self.interrupt();
        self.hero.footprints.clear();
    }
}
