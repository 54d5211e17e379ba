//! Changes to the map, and what follows from them.

use crate::prelude::*;

const FINDING_RANGE: i8 = 8;
const TREE_FRUIT: [ItemKind; 5] =
    [ItemKind::APPLE, ItemKind::ORANGE, ItemKind::PEAR, ItemKind::BANANA, ItemKind::EUCALYPTUS_LEAF];

impl Game<'_> {
    /// Changes a square; whatever is on it meets the new terrain.
    pub(crate) fn set_terrain(&mut self, pos: Pos, terrain: Terrain) {
        self.lay_terrain(pos, terrain);
        if terrain.is_liquid() {
            self.occupant(pos).into_iter().for_each(|actor| self.land(actor));
        } else if pos == self.hero_pos() {
            self.surface();
        }
    }

    /// Like `set_terrain`, but whoever stands there does not fall in.
    pub(crate) fn lay_terrain(&mut self, pos: Pos, terrain: Terrain) {
        self.note_damage(pos, terrain);
        self.put_terrain(pos, terrain);
        if self.is_blind(HERO) && pos.distance(self.hero_pos()) <= 1 {
            self.feel(pos);
        }
        if terrain.is_liquid() {
            self.clear_trap(pos);
            self.level.engravings.retain(|engraving| engraving.pos != pos);
            self.spill(Holder::Floor(pos), pos);
            self.unearth(pos);
            if pos == self.hero_pos() && self.hero.is_underwater {
                self.touch_all();
                self.surface();
            }
        }
    }

    /// Lights or darkens, for good, all within a radius that can be seen from a square.
    pub(crate) fn illuminate(&mut self, centre: Pos, radius: i8, lit: bool) {
        if self.engulfer().is_some() && centre == self.hero_pos() {
            return;
        }
        for pos in (&self.field_of_view(centre) & &disc(centre, radius)).iter() {
            self.set_lit(pos, lit);
            if let Some(gremlin) = self.monster_at(pos).filter(|&it| lit && self[it].species == SpeciesId::GREMLIN) {
                self.report(gremlin, |gremlin| format!("{gremlin} cries out in pain!"));
                let damage = self.rng.die(5);
                self.hurt(gremlin, damage, &Blame::by(HERO));
            }
        }
    }

    pub(crate) fn door_at(&self, pos: Pos) -> Option<Door> {
        if let Terrain::Door(door) = self.terrain(pos) { Some(door) } else { None }
    }

    /// Opens, shuts, locks or breaks the door on a square, secret or not.
    pub(crate) fn set_door(&mut self, pos: Pos, state: DoorState) {
        if let Terrain::Door(door) | Terrain::SecretDoor(door) = self.terrain(pos) {
            self.set_terrain(pos, Terrain::Door(door.with(state)));
        }
    }

    pub(crate) fn dissolve_bars(&mut self, pos: Pos) {
        self.set_terrain(pos, if self.level.room_at(pos).is_some() { Terrain::Floor } else { Terrain::Corridor });
    }

    /// Leaves what a felled tree bore.
    pub(crate) fn drop_fruit(&mut self, pos: Pos) {
        let fruit = self.random_fruit();
        self.place(fruit, pos);
    }

    pub(crate) fn random_fruit(&mut self) -> ItemId {
        let kind = self.rng.pick(&TREE_FRUIT).unwrap_or(ItemKind::APPLE);
        self.new_item(kind)
    }

    /// Turns a secret door or passage into a plain one; returns whether there was one.
    pub(crate) fn reveal_secret(&mut self, pos: Pos) -> bool {
        match self.terrain(pos) {
            Terrain::SecretDoor(_) if self.is_here(LevelTrait::Rogue) => self.set_door(pos, DoorState::Missing),
            Terrain::SecretDoor(door) => self.set_terrain(pos, Terrain::Door(door)),
            Terrain::SecretCorridor => self.set_terrain(pos, Terrain::Corridor),
            _ => return false,
        }
        true
    }

    /// Shows up the secret doors, traps and hidden monsters in view nearby; returns whether there were any.
    pub(crate) fn find_secrets(&mut self) -> bool {
        self.refresh_view();
        let mut found = false;
        for pos in
            disc(self.hero_pos(), FINDING_RANGE).iter().filter(|&pos| self.in_line_of_sight(pos)).collect::<Vec<_>>()
        {
            if self.reveal_secret(pos) {
                self.map_square(pos);
                found = true;
            } else if self.trap_at(pos).is_some_and(|trap| !trap.seen && trap.kind != TrapKind::Statue) {
                self.reveal_trap(pos);
                found = true;
            }
            found |= self.monster_at(pos).is_some_and(|monster| self.unmask(monster));
        }
        found
    }

    pub(crate) fn disarm_lock(&mut self, lock: Lock) {
        match lock {
            Lock::Chest(chest) => self[chest].state -= ItemState::Trapped,
            Lock::Door(pos) => {
                if let Some(door) = self.door_at(pos) {
                    self.set_terrain(pos, Terrain::Door(Door { trapped: false, ..door }));
                }
            }
        }
    }

    /// A booby-trapped door blows up in the face of whoever disturbed it.
    pub(crate) fn detonate_door(&mut self, pos: Pos, victim: Actor) {
        self.set_door(pos, DoorState::Missing);
        let damage = if victim == HERO {
            self.say("KABOOM!!  The door was booby-trapped!");
            self.make_noise();
            self.abuse(Attribute::Strength);
            self.abuse(Attribute::Constitution);
            let depth = self.difficulty();
            self.rng.die(5 + if depth < 5 { depth } else { 2 + depth / 2 })
        } else {
            if self.sees(pos) {
                self.say("KABOOM!!  You see a door explode.");
            } else {
                self.hear("a distant explosion.");
            }
            self.wake_near(pos, 49);
            self.rng.die(15)
        };
        if self.batter(victim, damage, &Blame::killed_by("an explosion")) {
            self.stun(victim, damage);
        }
    }

    pub(crate) fn stun(&mut self, victim: Actor, turns: i32) {
        if victim == HERO && !self.has(HERO, Property::Stunned) {
            self.say("You stagger...");
        }
        self.add_timeout(victim, Property::Stunned, turns);
    }
}
