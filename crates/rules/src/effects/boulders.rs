//! Boulders filling pits, holes, water and lava, and being broken up.

use crate::prelude::*;

const FILLS_WATER: Chance = Chance::new(9, 10);
const FILLS_LAVA: Chance = Chance::one_in(10);
const SQUISH: Dice = Dice::new(1, 15);
const SPLASH_CARRIES: i32 = 40;
const RUBBLE: Dice = Dice::new(1, 60).plus(6);

impl Game<'_> {
    /// A boulder that comes to rest in a pit, a hole or a liquid is lost there. Returns whether it was.
    pub(super) fn swallows_boulder(&mut self, boulder: ItemId, pos: Pos) -> bool {
        if self.terrain(pos).is_liquid() {
            self.sink_boulder(pos, None);
            return true;
        }
        let Some(trap) = self.trap_at(pos).filter(|trap| trap.kind.gapes()) else { return false };
        let is_pinned = |&victim: &Actor| {
            self[victim].trapped > 0
                && !self.has(victim, Property::Phasing)
                && !self.species(victim).is(Trait::ThrowsRocks)
        };
        if let Some(victim) = self.occupant(pos).filter(is_pinned)
            && self.is_held_up_by(victim, boulder)
        {
            return false;
        }
        self.clear_trap(pos);
        self.refresh_view();
        if self.sees(pos) || pos.distance(self.hero_pos()) <= 2 {
            self.say(match trap.kind {
                _ if trap.kind.is_hole() && self.is_blind(HERO) => "Kerplunk!  You no longer feel the boulder.",
                TrapKind::Hole => "The boulder falls into and plugs a hole in the floor!",
                TrapKind::TrapDoor => "The boulder triggers and plugs a trap door in the floor!",

                _ => "The boulder fills a pit.",
            });
        } else {
            self.hear("a boulder fall.");
        }
        self.bury_pile(pos);
        true
    }

    /// It falls on someone in a pit. Returns whether it rests on them, and so does not fill the pit.
    fn is_held_up_by(&mut self, victim: Actor, boulder: ItemId) -> bool {
        self.refresh_view();
        if victim == HERO || self.sees(self[victim].pos) {
            self.say(format!("The boulder falls into the pit{}.", if victim == HERO { " with you" } else { "" }));
        }
        let damage = if victim == HERO { self.rng.roll(SQUISH) } else { self.weapon_damage(boulder, victim) };
        let blame = Blame::of(Fate::Died, "squished under a boulder")
            .because_of((self.hero_acts && victim != HERO).then_some(HERO));
        let lives = self.batter(victim, damage, &blame);
        if self.hero_acts {
            self.provoke(victim);
        }
        lives && (victim == HERO || !self.species(victim).is(Trait::Whirly))
    }

    pub(crate) fn sink_boulder(&mut self, pos: Pos, pusher: Option<Actor>) {
        let (terrain, name) = (self.terrain(pos), self.liquid_name(pos));
        let is_lava = terrain == Terrain::Lava;
        let fills = !self.is_open_water(pos) && self.rng.happens(if is_lava { FILLS_LAVA } else { FILLS_WATER });
        if fills && pusher.is_some() {
            self.say(format!("{} the boulder into the {name}.", self.your(self.steed().unwrap_or(HERO)).does("push")));
            if !self.is_blind(HERO) {
                self.say("Now you can cross it!");
            }
        } else if self.sees(pos) || pusher.is_some() && !self.is_blind(HERO) {
            let deed = if fills { "fills" } else { "falls into" };
            self.say(format!("There is a large splash as the boulder {deed} the {name}."));
        } else {
            self.hear(if is_lava { "a sizzling splash." } else { "a splash." });
        }
        self.wake_near(pos, SPLASH_CARRIES);
        if fills {
            if let Some(swimmer) = self.monster_at(pos).filter(|&monster| !self.is_airborne(monster)) {
                self.slay(swimmer, &Blame::of(Fate::Crushed, "squished under a boulder"));
            }
            self.set_terrain(pos, Terrain::Floor);
            self.bury_pile(pos);
        }
        if is_lava && pos.distance(self.hero_pos()) <= 1 {
            let resists = self.has(HERO, Property::FireResistance);
            self.say(if resists { "You are hit by molten lava." } else { "You are hit by molten lava!" });
            self.burn_away_slime(HERO);
            let damage = self.rng.dice(if resists { 1 } else { 3 }, 6);
            self.batter(HERO, damage, &Blame::killed_by("molten lava"));
        } else if !fills && self.sees(pos) {
            self.say("It sinks without a trace!");
        }
    }

    /// Breaks a boulder or a statue into rocks, freeing whatever was inside.
    pub(crate) fn fracture(&mut self, stone: ItemId, pos: Pos, breaker: Option<Actor>) {
        if breaker == Some(HERO) && self[stone].kind == ItemKind::BOULDER {
            self.cheat_at_puzzle();
        }
        if breaker == Some(HERO) && self[stone].is(ItemState::Historic) && self.hero.role == RoleId::ARCHEOLOGIST {
            self.say("You feel guilty about damaging such a historic statue.");
            self.adjust_record(-1);
        }
        self.spill(Holder::Container(stone), pos);
        self.destroy(stone);
        let rocks = self.plain_item(ItemKind::ROCK);
        self[rocks].quantity = self.rng.roll(RUBBLE) as u32;
        self.place(rocks, pos);
    }
}
