//! Things that go down stairs and holes, and what they knock down with them.

use crate::prelude::*;

/// A thing always falls down a ladder.
const FALLS_THROUGH: Chance = Chance::one_in(3);
const IS_KNOCKED_DOWN: Chance = Chance::one_in(3);
const BOULDER_IS_KNOCKED_DOWN: Chance = Chance::one_in(30);

impl Game<'_> {
    /// Returns whether an item, held by nothing, has gone down the stairs or a known hole.
    pub(crate) fn falls_through(&mut self, item: ItemId, pos: Pos) -> bool {
        let Some((way, below)) = self.way_down_at(pos) else { return false };
        let plugs = self[item].kind == ItemKind::BOULDER && !self.terrain(pos).is_stairs();
        let is_loose = !self.is_fetter(item) && !plugs;
        let falls = is_loose && (self.terrain(pos) == Terrain::LadderDown || self.rng.happens(FALLS_THROUGH));
        let (name, struck) = (self.the_item(item), self.number_lying_at(pos));
        let others = if struck == 1 { "another object" } else { "other objects" };
        match (struck, falls) {
            _ if !self.sees(pos) => {}
            (0, false) => {}
            (0, true) => self.say(format!("{} {way}.", name.does("fall"))),
            (_, false) => self.say(format!("{} {others}.", name.does("hit"))),
            (_, true) => self.say(format!("{} {others} and {} {way}.", name.does("hit"), name.verb("fall"))),
        }
        if falls && self.gives_way(item) {
            let is_soft = matches!(self[item].kind, ItemKind::EGG | ItemKind::CREAM_PIE)
                || self.def(item).class == ItemClass::Venom;
            self.rue_breaking(item);
            self.hear(if is_soft { "a muffled splat." } else { "a muffled crash." });
            self.destroy(item);
            return true;
        }
        if falls {
            self.send_below(item, pos, below);
        }
        self.knock_down_pile(pos, below);
        falls
    }

    fn way_down_at(&self, pos: Pos) -> Option<(&'static str, LevelId)> {
        let (way, below) = match (self.trap_at(pos).filter(|trap| trap.seen).map(|trap| trap.kind), self.terrain(pos)) {
            (Some(TrapKind::Hole), _) => ("through the hole", self.level_below()),
            (Some(TrapKind::TrapDoor), _) => ("through the trap door", self.level_below()),
            (_, Terrain::StairsDown) => ("down the stairs", self.stairs_lead_to(pos)),
            (_, Terrain::LadderDown) => ("down the ladder", self.stairs_lead_to(pos)),
            _ => return None,
        };
        Some((way, below.filter(|&below| !self.is_barred_from(below))?))
    }

    fn knock_down_pile(&mut self, pos: Pos, below: LevelId) {
        let before = self.number_lying_at(pos);
        for item in self.pile(pos).filter(|&item| !self.is_fetter(item)).collect::<Vec<_>>() {
            let chance = if self[item].kind == ItemKind::BOULDER { BOULDER_IS_KNOCKED_DOWN } else { IS_KNOCKED_DOWN };
            if self.rng.happens(chance) {
                let item = self.take(item, u32::MAX);
                self.send_below(item, pos, below);
            }
        }
        let left = self.number_lying_at(pos);
        let fallen = match (before - left, left) {
            (0, _) => return,
            (1, 0) => "the other object falls",
            (1, _) => "another object falls",
            (_, 0) => "the other objects fall",
            _ => "other objects fall",
        };
        if self.sees(pos) {
            self.say(format!("From the impact, {fallen}."));
        }
    }

    fn send_below(&mut self, item: ItemId, pos: Pos, below: LevelId) {
        self.charge_for_loss(item);
        let migrant = match (self.store_item(item), self.terrain(pos)) {
            (stored, way) if way.is_stairs() => Migrant::Tumbling(stored, self.level.id, way),
            (stored, _) => Migrant::Item(stored),
        };
        self.migrants.push((below, migrant));
    }
}
