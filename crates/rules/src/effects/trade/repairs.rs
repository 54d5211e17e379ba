//! A keeper's mending of the shop.

use crate::effects::traps::snare_of;
use crate::prelude::*;

const REPAIR_DELAY: Turn = 5;
/// The squared distance within which the keeper is heard at it.
const WHISPER_CARRIES: i32 = 16;
const ECHO_IS_NOTICED: Chance = Chance::one_in(10);

/// What was put right on one square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repair {
    Wall,
    Door,
    Trap,
    /// A trap that the keeper has picked up.
    Snare(ItemKind),
}

impl Game<'_> {
    /// Mends all that has been broken for long enough and has no one in the way.
    #[inline]
    pub(crate) fn repair_shop(&mut self, shop: ShopId, keeper: Actor) {
        if !self.shop(shop).damage.iter().any(|damage| self.is_ready_for_repair(damage)) {
            return;
        }
        let seen: Vec<_> =
            self.shop(shop).damage.iter().map(|damage| damage.pos).filter(|&pos| self.sees(pos)).collect();
        self.whisper_incantation(keeper);
        if self.shop(shop).damage.iter().any(|it| self.is_ready_for_repair(it) && self.has_fetters_in_gap(it)) {
            self.keeper_says(keeper, "Get your junk out of my wall!");
        }
        let mended = self.mend_premises(shop);
        let witnessed: Vec<_> = mended.iter().filter(|(pos, _)| seen.contains(pos)).map(|&(_, what)| what).collect();
        if !witnessed.is_empty() {
            self.describe_repairs(keeper, &witnessed);
        } else if !mended.is_empty() {
            self.sense_repairs(shop);
        }
    }

    fn whisper_incantation(&mut self, keeper: Actor) {
        let is_near = self[keeper].pos.distance_squared(self.hero_pos()) <= WHISPER_CARRIES;
        if self.can_see(keeper) {
            let words = if is_near { "an incantation" } else { "something" };
            self.say(format!("{} whispers {words}.", self.keeper_name(keeper)));
        } else if is_near {
            self.hear("someone muttering an incantation.");
        }
    }

    fn describe_repairs(&mut self, keeper: Actor, repairs: &[Repair]) {
        let walls = repairs.iter().filter(|&&repair| repair == Repair::Wall).count();
        let traps: Vec<_> = repairs.iter().filter(|it| matches!(it, Repair::Trap | Repair::Snare(_))).collect();
        let mut news = Vec::new();
        if walls > 0 {
            news.push(tally(walls, "section of wall closes up", "sections of wall close up"));
        }
        if repairs.contains(&Repair::Door) {
            news.push("the shop door reappears".to_owned());
        }
        match traps[..] {
            [] => {}
            [&Repair::Snare(kind)] if self.can_see(keeper) => {
                self.say(format!("{} untraps {}.", self.keeper_name(keeper), an(&self.content.items[kind].name)));
            }
            _ => news.push(tally(traps.len(), "trap is removed from the floor", "traps are removed from the floor")),
        }
        if walls > 0 {
            self.say(format!("Suddenly, {}!", news[0]));
            news[1..].iter().for_each(|more| self.say(format!("{}!", capitalized(more))));
        } else if !news.is_empty() {
            self.say(format!("Suddenly, {}!", news.join(" and ")));
        }
    }

    fn sense_repairs(&mut self, shop: ShopId) {
        if self.shop(shop).floor.contains(self.hero_pos()) {
            self.say("You feel more claustrophobic than before.");
        } else if !self.has(HERO, Property::Deaf) && self.rng.happens(ECHO_IS_NOTICED) {
            self.say("The dungeon acoustics noticeably change.");
        }
    }

    /// Returns what was mended, and where.
    pub(super) fn mend_premises(&mut self, shop: ShopId) -> Vec<(Pos, Repair)> {
        if self.keeper_of(shop).is_some_and(|keeper| self[keeper].is_inert()) {
            return Vec::new();
        }
        let (ready, waiting): (Vec<Damage>, _) =
            self.shop(shop).damage.iter().copied().partition(|damage| self.is_ready_for_repair(damage));
        self.shop_mut(shop).damage = waiting;
        ready.into_iter().filter_map(|damage| Some((damage.pos, self.make_good(shop, damage)?))).collect()
    }

    fn is_ready_for_repair(&self, damage: &Damage) -> bool {
        self.turn.saturating_sub(damage.when) >= REPAIR_DELAY
            && self.occupant(damage.pos).is_none_or(|it| self.can_be_walled_in(it))
    }

    fn can_be_walled_in(&self, occupant: Actor) -> bool {
        let passes_walls = self.has(occupant, Property::Phasing) || self.species(occupant).is(Trait::PassesWalls);
        passes_walls && self[occupant].keeper.is_none() && self[occupant].trapped == 0
    }

    fn has_fetters_in_gap(&self, damage: &Damage) -> bool {
        damage.was != Terrain::Floor && self.pile(damage.pos).any(|item| self.is_fetter(item))
    }

    /// `None` if someone else has seen to it already.
    fn make_good(&mut self, shop: ShopId, Damage { pos, was, .. }: Damage) -> Option<Repair> {
        let disarmed = self.dismantle_in_shop(shop, pos);
        let (terrain, repair) = match was {
            Terrain::Floor => return disarmed,
            Terrain::Door(_) if self.terrain(pos).is_hung_door() => return disarmed,
            Terrain::Door(door) => {
                (Terrain::Door(Door { trapped: false, ..door.with(DoorState::Closed) }), Repair::Door)
            }
            _ => (was, Repair::Wall),
        };
        self.put_terrain(pos, terrain);
        self.sweep_gap(shop, pos);
        Some(repair)
    }

    /// A snare within the keeper's reach goes into their pack.
    fn dismantle_in_shop(&mut self, shop: ShopId, pos: Pos) -> Option<Repair> {
        let snare = snare_of(self.trap_at(pos)?);
        self.remove_trap(pos);
        let keeper = self.keeper_of(shop).filter(|&keeper| self[keeper].pos.is_beside(pos));
        let Some((kind, keeper)) = snare.zip(keeper) else { return Some(Repair::Trap) };
        let snare = self.plain_item(kind);
        self.give(keeper, snare);
        Some(Repair::Snare(kind))
    }

    /// Stone goes into the wall, a ball and chain to the hero's feet, and the rest is strewn inside.
    fn sweep_gap(&mut self, shop: ShopId, gap: Pos) {
        if self.pile(gap).any(|item| self.is_fetter(item)) {
            self.lift_fetters();
            self.settle_fetters();
        }
        let inside: Vec<_> = gap.neighbours().filter(|&near| self.shop(shop).displays(near)).collect();
        for item in self.pile(gap).collect::<Vec<_>>() {
            if matches!(self[item].kind, ItemKind::ROCK | ItemKind::BOULDER) {
                self.destroy(item);
            } else {
                let spot = self.rng.pick(&inside).unwrap_or(self.shop(shop).post);
                self.place(item, spot);
            }
        }
    }
}

fn tally(count: usize, one: &str, many: &str) -> String {
    match count {
        1 => format!("a {one}"),
        ..=3 => format!("some {many}"),
        _ => format!("several {many}"),
    }
}
