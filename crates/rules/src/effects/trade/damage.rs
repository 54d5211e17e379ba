//! Damage to a shop's door, walls and floor, and the keeper's demand for it.

use super::zorkmids;
use crate::prelude::*;

const DOOR_COST: u32 = 400;
const BARS_COST: u32 = 300;
const WALL_COST: u32 = 200;
/// For a wall dug through by hand, times the hero's Strength.
const DUG_WALL_COST: u32 = 10;
const WILL_NOT_BE_MOLLIFIED: Chance = Chance::one_in(50);
const LEAP: i32 = 3;
/// What the keeper calls the breaching of a wall without magic.
const BY_HAND: &str = "damage";
const VEXATIONS: [&str; 3] = ["quite upset", "ticked off", "furious"];

/// Whether the hero is still there to be asked for money.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Vandal {
    Staying,
    Leaving,
}

impl Game<'_> {
    /// A square is about to become something else.
    #[inline]
    pub(crate) fn note_damage(&mut self, pos: Pos, becomes: Terrain) {
        let Some(shop) = self.shop_at(pos).filter(|&shop| self.keeper_of(shop).is_some()) else { return };
        let was = self.terrain(pos);
        let price = match was {
            Terrain::Door(door) | Terrain::SecretDoor(door) if door.is_hung() && !becomes.is_hung_door() => DOOR_COST,
            Terrain::Wall(_) if becomes.is_solid() => return,
            Terrain::Wall(_) => WALL_COST,
            Terrain::Bars => BARS_COST,
            _ => return,
        };
        let earlier = self.shop(shop).damage.iter().find(|earlier| earlier.pos == pos);
        let was = earlier.map_or(was, |earlier| earlier.was);
        let damage = Damage { pos, was, when: self.turn, cost: if self.is_heros_doing() { price } else { 0 } };
        let list = &mut self.shop_mut(shop).damage;
        list.retain(|earlier| earlier.pos != pos);
        list.push(damage);
    }

    /// The hero has just got through a wall by main force, which costs less than by magic.
    pub(crate) fn price_as_handiwork(&mut self, pos: Pos) {
        let cost = DUG_WALL_COST * self.strength_rating() as u32;
        let is_fresh_hole = |damage: &&mut Damage| damage.pos == pos && damage.cost == WALL_COST;
        if let Some(hole) = self.level.shops.iter_mut().flat_map(|shop| &mut shop.damage).find(is_fresh_hole) {
            hole.cost = cost;
            self.misdeed = Some(BY_HAND);
        }
    }

    /// The hero's action is over, and keepers react to what it has done to their shops.
    #[inline]
    pub(crate) fn answer_for_damage(&mut self) {
        if !self.level.shops.is_empty() {
            self.survey_shops();
        }
        self.misdeed = None;
    }

    fn survey_shops(&mut self) {
        if let Some(visit) = self.level.vigil.visit {
            self.note_floor_damage(visit.shop);
        }
        self.reckon_damage(Vandal::Staying);
    }

    /// The hero leaves the level in the very act, so there is no paying for what it broke.
    pub(super) fn flee_from_damage(&mut self) {
        self.reckon_damage(Vandal::Leaving);
    }

    /// A keeper who is out of the shop never learns who did it, and one who is in it is too late for a vandal who drops
    /// out of it.
    fn reckon_damage(&mut self, vandal: Vandal) {
        for shop in 0..self.level.shops.len() as ShopId {
            let here = self.hero_pos();
            let fresh = self.shop(shop).damage.iter().filter(|damage| damage.cost > 0);
            let Some(&nearest) = fresh.min_by_key(|damage| damage.pos.distance_squared(here)) else { continue };
            let cost = self.shop_mut(shop).damage.iter_mut().map(|damage| std::mem::take(&mut damage.cost)).sum();
            let gets_away = self.is_over() || vandal == Vandal::Leaving && self.is_visiting(shop);
            if let Some(keeper) = self.attendant_of(shop).filter(|_| !gets_away) {
                self.confront_vandal(shop, keeper, Damage { cost, ..nearest }, vandal);
            }
        }
    }

    /// Pits, holes and snares cost nothing, but are not left there.
    pub(super) fn note_floor_damage(&mut self, shop: ShopId) {
        let is_news = |trap: &&Trap| {
            let is_handmade = matches!(trap.kind, TrapKind::Bear | TrapKind::LandMine | TrapKind::Web);
            (is_handmade || trap.kind.is_pit() || trap.kind.is_hole())
                && self.shop(shop).floor.contains(trap.pos)
                && self.shop(shop).damage.iter().all(|damage| damage.pos != trap.pos)
        };
        let found = self.level.traps().iter().filter(is_news);
        let found: Vec<_> =
            found.map(|trap| Damage { pos: trap.pos, was: Terrain::Floor, when: self.turn, cost: 0 }).collect();
        self.shop_mut(shop).damage.extend(found);
    }

    fn confront_vandal(&mut self, shop: ShopId, keeper: Actor, damage: Damage, vandal: Vandal) {
        if self[keeper].is_hostile() || self.is_pursuing(keeper) {
            return self.set_in_pursuit(keeper, 0);
        }
        let (here, is_inside) = (self.hero_pos(), self.is_visiting(shop));
        self.rouse_keeper(keeper);
        if !is_inside {
            self.clear_the_breach(keeper, damage.pos);
            self.bring_keeper_to(keeper, damage.pos);
        } else if (2..=LEAP).contains(&self[keeper].pos.distance(here)) {
            self.say(format!("{} leaps towards you!", self.keeper_name(keeper)));
            self.bring_keeper_to(keeper, here);
        }
        if !self.is_alive(keeper) {
            return;
        }
        let is_at_hand = if is_inside { self[keeper].pos } else { damage.pos }.distance(here) <= 1;
        let can_pay = vandal == Vandal::Staying && self.means_at(shop) >= damage.cost;
        if is_at_hand && can_pay && !self.rng.happens(WILL_NOT_BE_MOLLIFIED) {
            return self.demand_restitution(keeper, damage.cost);
        }
        let deed = match (damage.was, self.misdeed) {
            (Terrain::Bars, _) | (Terrain::Wall(_), Some(BY_HAND)) => "damage my shop".to_owned(),
            (Terrain::Wall(_), _) => "dig into my shop".to_owned(),
            (_, misdeed) => format!("{} my door", misdeed.unwrap_or("break")),
        };
        let is_caught = is_inside || is_at_hand;
        if !is_caught && self.is_heard(keeper) {
            self.say(format!("{} shouts:", self.keeper_name(keeper)));
        }
        let (challenge, culprit) = if is_caught { ("How dare you", "you") } else { ("Who dared", "someone") };
        let is_deaf = self.has(HERO, Property::Deaf);
        let vexed = is_deaf.then(|| self.rng.pick(&VEXATIONS)).flatten().unwrap_or("furious");
        let gesture = format!("is {vexed} that {culprit} decided to {}!", deed.replace(" my ", " {their} "));
        self.say_or_sign(keeper, format!("{challenge} {deed}?"), gesture);
        self.set_in_pursuit(keeper, 0);
    }

    /// The keeper hauls aside whoever stands where the damage is.
    fn clear_the_breach(&mut self, keeper: Actor, breach: Pos) {
        let Some(bystander) = self.occupant(breach).filter(|&it| it != keeper && breach != self.hero_pos()) else {
            return;
        };
        if self.is_heard(keeper) {
            self.hear("an angry voice:");
            self.keeper_says(keeper, "Out of my way, scum!");
        }
        if let Some(aside) = self.vacant_near(breach, self[bystander].species) {
            self.move_creature(bystander, aside);
        }
    }

    fn demand_restitution(&mut self, keeper: Actor, cost: u32) {
        self.interrupt();
        if self.has(HERO, Property::Invisible) {
            self.say(format!("Your invisibility does not fool {}!", self.keeper_name(keeper)));
        }
        let is_beast = self.species(keeper).is(Trait::Animal);
        let charge = format!("You did {} worth of damage!", zorkmids(cost));
        let charge = if is_beast { charge } else { format!("\"{}!  {charge}\"", capitalized(self.insult())) };
        if self.confirm(format!("{charge}  Pay?")) {
            self.pay_keeper(keeper, cost);
            self.say(format!("Mollified, {} accepts your restitution.", self.keeper_name(keeper)));
            self.send_keeper_home(keeper);
        } else {
            if is_beast {
                self.growl(keeper);
            } else {
                let gesture = self.embodied("lunges {their} hand toward your {neck}!");
                self.say_or_sign(keeper, "Oh, yes!  You'll pay!", gesture);
            }
            self.set_in_pursuit(keeper, 0);
            self.adjust_record(-self.hero.alignment.sign());
        }
    }

    /// The hero starts to dig down.
    pub(crate) fn protest_at_digging(&mut self) {
        let Some(keeper) = self.level.vigil.visit.and_then(|visit| self.attendant_of(visit.shop)) else { return };
        let title = if self[HERO].gender == Gender::Female { "madam" } else { "sir" };
        self.keeper_says(
            keeper,
            match self.is_in_pit(HERO) {
                true => format!("Be careful, {title}, or you might fall through the floor."),
                false => format!("{}, do not damage the floor here!", capitalized(title)),
            },
        );
        if self.role().is(RoleTrait::Chivalrous) {
            self.say("You feel like a common thief.");
            self.adjust_record(-self.hero.alignment.sign());
        }
    }
}
