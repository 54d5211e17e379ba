//! The iron ball and its chain. The chain lies on or beside the hero's square, and the ball on or beside the chain's.

use super::combat::Delivery;
use crate::prelude::*;

const WEIGHT_PER_OFFENCE: u16 = 160;
const DRAGGING_TURNS: i32 = 2;
const FALLS_ON_HEAD: Chance = Chance::new(4, 5);
const HEAD_BLOW: Dice = Dice::new(1, 7).plus(24);
const BLOW_THROUGH_HELMET: i32 = 3;

impl Game<'_> {
    /// A hero who has a ball already gets a heavier one, twice as much so by a curse.
    pub(crate) fn punish(&mut self, sanctity: Sanctity) {
        self.say("You are being punished for your misbehavior!");
        self.haul_up_ball();
        if let Some(Fetters { ball, .. }) = self.fetters() {
            self.say("Your iron ball gets heavier.");
            let more = WEIGHT_PER_OFFENCE * if sanctity == Sanctity::Cursed { 2 } else { 1 };
            self[ball].extra_weight = self[ball].extra_weight.saturating_add(more);
            return;
        }
        if self.species(HERO).is_formless() {
            self.say("A ball and chain appears, then falls away.");
            let ball = self.plain_item(ItemKind::HEAVY_IRON_BALL);
            self.place(ball, self.hero_pos());
            return;
        }
        let (ball, chain) = (self.plain_item(ItemKind::HEAVY_IRON_BALL), self.plain_item(ItemKind::IRON_CHAIN));
        self.hero.magic.fetters = Some(Fetters { ball, chain });
        self.settle_fetters();
    }

    /// The chain goes and the ball stays. Returns whether there was one.
    pub(crate) fn unpunish(&mut self) -> bool {
        let Some(Fetters { chain, .. }) = self.fetters() else { return self.untether().is_some() };
        self.hero.magic.fetters = None;
        self.destroy(chain);
        true
    }

    /// Takes the ball and chain off the floor, so that they come along to another level.
    pub(crate) fn lift_fetters(&mut self) {
        self.haul_up_ball();
        if let Some(Fetters { ball, chain }) = self.fetters() {
            self.unlink(chain);
            if !self.is_carried(ball) {
                self.unlink(ball);
            }
        }
    }

    /// Wherever the hero has got to, the chain follows, and the ball if the chain will not reach.
    #[inline]
    pub(crate) fn settle_fetters(&mut self) {
        if let Some(fetters) = self.fetters() {
            self.lay_fetters(fetters);
        }
    }

    fn lay_fetters(&mut self, Fetters { ball, chain }: Fetters) {
        let here = self.hero_pos();
        let link = self.item_pos(ball).and_then(|anchor| self.link_between(here, anchor, self.item_pos(chain)));
        if link.is_none() {
            self.link(ball, Holder::Floor(here));
        }
        if self.item_pos(chain) != link || link.is_none() {
            self.link(chain, Holder::Floor(link.unwrap_or(here)));
        }
    }

    /// Where the chain can lie to join the hero and the ball: where it is, if that will do.
    fn link_between(&self, hero: Pos, ball: Pos, chain: Option<Pos>) -> Option<Pos> {
        let joins = |pos: &Pos| pos.distance(hero) <= 1 && pos.distance(ball) <= 1;
        let open = Rect::around(hero, 1).squares().filter(|&pos| pos == hero || !self.terrain(pos).blocks_way());
        let slack = |pos: &Pos| pos.distance_squared(hero) + pos.distance_squared(ball);
        chain.filter(joins).or_else(|| open.filter(joins).min_by_key(slack))
    }

    /// The hero is about to step to that square. `Some` is how it went if the ball does not allow it.
    #[inline]
    pub(crate) fn strain_at_chain(&mut self, to: Pos) -> Option<Outcome> {
        let Fetters { ball, chain } = self.fetters()?;
        let (Holder::Floor(anchor), Holder::Floor(link)) = (self[ball].holder(), self[chain].holder()) else {
            return None;
        };
        if self.link_between(to, anchor, Some(link)).is_some() {
            return None;
        }
        if self.hero.encumbrance > Encumbrance::Burdened {
            self.say("You cannot carry all that and also drag the heavy iron ball.");
            return Some(Ok(Time::Spent));
        }
        let is_same_water =
            self.terrain(link) == self.terrain(anchor) && matches!(self.terrain(link), Terrain::Moat | Terrain::Water);
        if self.is_sunken(link) && !is_same_water && link != self.hero_pos() {
            if self.has(HERO, Property::Levitation) {
                self.say("You feel a tug from the iron ball.");
                self.reveal_trap(link);
            } else {
                self.jerk_back(ball, link);
                return Some(Ok(Time::Spent));
            }
        }
        let here = self.hero_pos();
        self.link(ball, Holder::Floor(link));
        self.link(chain, Holder::Floor(here));
        self.make_helpless(DRAGGING_TURNS, Helplessness::Stumbling);
        None
    }

    /// The ball drops in after the chain, onto whoever is there, and the hero follows if there is room.
    fn jerk_back(&mut self, ball: ItemId, link: Pos) {
        self.say("You are jerked back by the iron ball!");
        self.interrupt();
        if let Some(victim) = self.monster_at(link) {
            self.missile_meets(ball, victim, Delivery::Thrown);
        }
        if self.is_fetter(ball) && !self.is_over() {
            self.link(ball, Holder::Floor(link));
        }
        if self.occupant(link).is_none() && !self.is_over() {
            self.relocate(HERO, link);
        }
    }

    /// Whether a ball or a chain on that square hangs down into water, a pit or a hole.
    pub(super) fn is_sunken(&self, pos: Pos) -> bool {
        self.terrain(pos).is_water() || self.trap_at(pos).is_some_and(|trap| trap.kind.gapes())
    }

    /// The ball has come to rest, as from a throw. If the chain will not reach, the hero is pulled after it.
    pub(super) fn follow_ball(&mut self, pos: Pos) {
        let Some(back) = pos.direction_to(self.hero_pos()).filter(|_| !pos.is_beside(self.hero_pos())) else {
            return self.settle_fetters();
        };
        self.pull_from_trap();
        if self.is_over() {
            return;
        }
        let falls_in = self.is_sunken(pos) && self.occupant(pos).is_none() && !self.has(HERO, Property::Levitation);
        let end = if falls_in { pos } else { pos + back };
        if self.occupant(end).is_none() && !self.terrain(end).blocks_way() {
            self.relocate(HERO, end);
        } else {
            self.settle_fetters();
        }
    }

    fn pull_from_trap(&mut self) {
        let here = self.hero_pos();
        match self.trap_at(here).filter(|_| self[HERO].trapped > 0).map(|trap| trap.kind) {
            Some(TrapKind::Web) => {
                self.say("The ball pulls you out of the web!");
                self.say("The web is destroyed!");
                self.remove_trap(here);
            }
            Some(TrapKind::Bear) => {
                self.say("The ball pulls you out of the bear trap!");
                let side = if self.tear_leg_from_trap() == Legs::Left { "left" } else { "right" };
                if self.steed().is_none() {
                    self.say(format!("Your {side} leg is severely damaged."));
                    self.batter(HERO, 2, &Blame::killed_by("leg damage from being pulled out of a bear trap"));
                }
            }
            Some(_) => self.say("The ball pulls you out of the pit!"),
            None if self.hero.mire.is_some() && self.terrain(here) == Terrain::Lava => {
                self.say("The ball pulls you out of the lava!")
            }
            None => {}
        }
    }

    /// Returns which leg it was.
    pub(crate) fn tear_leg_from_trap(&mut self) -> Legs {
        let (leg, turns) = (if self.rng.one_in(3) { Legs::Right } else { Legs::Left }, self.rng.between(500..=1499));
        self.wound_legs(leg, turns);
        leg
    }

    /// The hero has fallen into a pit or through a hole, with the ball behind.
    pub(crate) fn fall_with_ball(&mut self) {
        let Some(Fetters { ball, .. }) = self.fetters() else { return };
        let was_in_hand = self.wielded(HERO) == Some(ball);
        if self.is_carried(ball) && !self.is_welded(ball) {
            self.say("Startled, you drop the iron ball.");
        }
        self.let_ball_fall(ball);
        if was_in_hand || !self.rng.happens(FALLS_ON_HEAD) {
            return;
        }
        self.say_of_body("The iron ball falls on your {head}.");
        let damage = if self.is_saved_by_helmet() { BLOW_THROUGH_HELMET } else { self.rng.roll(HEAD_BLOW) };
        self.batter(HERO, damage, &Blame::of(Fate::Died, "crunched in the head by an iron ball"));
    }

    fn let_ball_fall(&mut self, ball: ItemId) {
        if !self.is_welded(ball) {
            self.place(ball, self.hero_pos());
        }
    }

    /// The hero has fallen down the stairs. A ball that is carried mostly goes first, and one that is not comes after.
    pub(crate) fn tumble_with_ball(&mut self) {
        let Some(Fetters { ball, .. }) = self.fetters() else { return };
        let leads = self.is_carried(ball) && (self.wielded(HERO).is_none_or(|held| held == ball) || self.rng.one_in(3));
        if self.is_carried(ball) {
            self.say("You lose your grip on the iron ball.");
        }
        self.let_ball_fall(ball);
        let smacks = !leads && self.rng.one_in(2);
        if smacks {
            self.say("The iron ball smacks into you!");
            let damage = self.rng.die(20);
            self.batter(HERO, damage, &Blame::killed_by("an iron ball collision"));
            self.abuse(Attribute::Strength);
        }
        let (sixths, die) = if leads { (5, 6) } else { (if smacks { 1 } else { 3 }, 3) };
        if self.rng.happens(Chance::new(sixths, 6)) {
            self.say("The iron ball drags you downstairs!");
            let damage = self.rng.die(die);
            if self.batter(HERO, damage, &Blame::of(Fate::Died, "dragged downstairs by an iron ball")) {
                self.scatter_pack();
            }
        }
    }

    /// The heavier a loose thing is, the likelier it is to be dropped.
    fn scatter_pack(&mut self) {
        let capacity = self.capacity();
        for item in self.pack(HERO).collect::<Vec<_>>() {
            let is_loose = !self[item].is_worn() && !self.is_welded(item) && !self.clings(item);
            if is_loose && self.rng.die(capacity) <= self.weight(item) {
                let falls = if self[item].quantity == 1 { "it falls" } else { "they fall" };
                self.say(format!("You drop {} and {falls} down the stairs with you.", self.owned_item(item)));
                self.place(item, self.hero_pos());
            }
        }
    }
}
