//! A keeper's mending of the shop.

use crate::effects::traps::snare_of;
use crate::prelude::*;

const REPAIR_DELAY: Turn = 5;
/// The squared distance within which the keeper is heard at it.
const WHISPER_CARRIES: i32 = 16;

impl Game<'_> {
    /// Mends all that has been broken for long enough and has no one in the way.
    #[inline]
    pub(crate) fn repair_shop(&mut self, shop: ShopId, keeper: Actor) {
        if self.shop(shop).damage.is_empty() {
            return;
        }
        let seen: Vec<_> =
            self.shop(shop).damage.iter().map(|damage| damage.pos).filter(|&pos| self.sees(pos)).collect();
        let mended = self.mend_premises(shop);
        if mended.is_empty() {
            return;
        }
        let is_near = self[keeper].pos.distance_squared(self.hero_pos()) <= WHISPER_CARRIES;
        if self.can_see(keeper) {
            self.say(format!(
                "{} whispers {}.",
                self.keeper_name(keeper),
                if is_near { "an incantation" } else { "something" }
            ));
        } else if is_near {
            self.hear("someone muttering an incantation.");
        }
        let count = |is_counted: fn(Terrain) -> bool| {
            mended.iter().filter(|damage| seen.contains(&damage.pos) && is_counted(damage.was)).count()
        };
        let (walls, doors) = (count(Terrain::is_solid), count(Terrain::is_hung_door));
        let news = [
            (walls == 1, "Suddenly, a section of wall closes up!"),
            (matches!(walls, 2..=3), "Suddenly, some sections of wall close up!"),
            (walls > 3, "Suddenly, several sections of wall close up!"),
            (doors > 0, if walls > 0 { "The shop door reappears!" } else { "Suddenly, the shop door reappears!" }),
            (
                count(Terrain::is_room) > 0,
                if walls > 0 { "The floor is repaired!" } else { "Suddenly, the floor damage is gone!" },
            ),
        ];
        let mut is_told = false;
        for (_, sentence) in news.into_iter().filter(|line| line.0) {
            self.say(sentence);
            is_told = true;
        }
        if !is_told && self.shop(shop).floor.contains(self.hero_pos()) {
            self.say("You feel more claustrophobic than before.");
        }
    }

    /// Returns what was mended.
    pub(super) fn mend_premises(&mut self, shop: ShopId) -> Vec<Damage> {
        let is_ready = |damage: &Damage| {
            self.turn.saturating_sub(damage.when) >= REPAIR_DELAY
                && self.occupant(damage.pos).is_none()
                && !self.pile(damage.pos).any(|item| self.is_fetter(item))
        };
        let (ready, waiting): (Vec<Damage>, _) = self.shop(shop).damage.iter().copied().partition(is_ready);
        self.shop_mut(shop).damage = waiting;
        ready.iter().for_each(|&damage| self.make_good(shop, damage));
        ready
    }

    /// What lay in a gap is swept into the shop, and a snare goes into the keeper's pack.
    fn make_good(&mut self, shop: ShopId, Damage { pos, was, .. }: Damage) {
        if let Some((kind, keeper)) = self.trap_at(pos).and_then(snare_of).zip(self.keeper_of(shop)) {
            let snare = self.plain_item(kind);
            self.give(keeper, snare);
        }
        self.remove_trap(pos);
        match was {
            Terrain::Floor => return,
            Terrain::Door(door) => {
                self.put_terrain(pos, Terrain::Door(Door { trapped: false, ..door.with(DoorState::Closed) }))
            }
            _ => self.put_terrain(pos, was),
        }
        let inside = pos.neighbours().find(|&near| self.shop(shop).displays(near)).unwrap_or(self.shop(shop).post);
        for item in self.pile(pos).collect::<Vec<_>>() {
            if matches!(self[item].kind, ItemKind::ROCK | ItemKind::BOULDER) {
                self.destroy(item);
            } else {
                self.place(item, inside);
            }
        }
    }
}
