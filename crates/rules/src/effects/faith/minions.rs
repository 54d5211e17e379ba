//! The servants that a god sends: to punish, or to guard the hero in heaven.

use super::FERVENT;
use crate::create::Spawn;
use crate::prelude::*;

const ANGEL_TRIES: usize = 20;
const ELEMENTALS: [SpeciesId; 4] =
    [SpeciesId::AIR_ELEMENTAL, SpeciesId::FIRE_ELEMENTAL, SpeciesId::EARTH_ELEMENTAL, SpeciesId::WATER_ELEMENTAL];
const GUARDIAN_LEVELS: std::ops::RangeInclusive<i32> = 15..=22;
const GUARDIAN_HARDINESS: Dice = Dice::new(1, 30).plus(30);
const GUARDIAN_TAMENESS: u8 = 10;
/// A guardian's weapon that is less enchanted than this gains up to as much again.
const FINE_EDGE: i8 = 4;
const REBUKING_ANGELS: std::ops::RangeInclusive<i32> = 2..=4;

impl Game<'_> {
    /// Law sends an angelic being, balance an elemental, and the others a demon.
    pub(super) fn send_minion(&mut self, god: Alignment) -> Option<Actor> {
        let species = match god {
            Alignment::Lawful => (0..ANGEL_TRIES).find_map(|_| {
                self.random_of_class(MonsterClass::Angel).filter(|&it| !self.content.species[it].is(Trait::Lord))
            }),
            Alignment::Neutral => self.rng.pick(&ELEMENTALS),
            Alignment::Chaotic | Alignment::Unaligned => self.common_demon(god),
        };
        let minion = self.spawn(Spawn::of(species?).serving(god).attitude(Attitude::Hostile).at(self.hero_pos()))?;
        // It attacks on its god's orders, so it is no renegade.
        self[minion].vow = Some(Vow { god, is_renegade: false });
        self.rouse(minion);
        Some(minion)
    }

    /// For a hero who has just reached the Astral Plane. The servants of other gods there turn hostile; a fervent hero
    /// is sent a guardian, and one who causes conflict is sent more of it.
    pub(crate) fn send_guardian_angel(&mut self) {
        let own = self.hero.alignment;
        let is_rival = |&it: &Actor| self[it].vow.is_some_and(|vow| vow.god != own) && self[it].mind.post.is_none();
        for rival in self.monsters().filter(is_rival).collect::<Vec<_>>() {
            self.set_attitude(rival, Attitude::Hostile);
            self[rival].status -= Status::BornPeaceful;
        }
        let is_deaf = self.has(HERO, Property::Deaf);
        if self.has(HERO, Property::Conflict) {
            self.say(if is_deaf { "You feel a booming voice:" } else { "A voice booms:" });
            self.go_on_to_say("Thy desire for conflict shall be fulfilled!");
            self.send_rebuking_angels();
        } else if self.hero.piety.record >= FERVENT {
            self.say(if is_deaf { "You feel a soft voice:" } else { "A voice whispers:" });
            self.go_on_to_say("Thou hast been worthy of me!");
            let spawn = Spawn::of(SpeciesId::ANGEL).serving(own).attitude(self.newly_tame(SpeciesId::ANGEL));
            let Some(angel) = self.spawn(spawn.at(self.hero_pos())) else { return };
            self.say(self.seen_or("An angel appears near you.", "You feel the presence of a friendly angel near you."));
            self.exalt_guardian(angel);
        }
    }

    fn exalt_guardian(&mut self, angel: Actor) {
        let level = self.rng.between(GUARDIAN_LEVELS);
        let hit_points = self.rng.dice(level, 10) + self.rng.roll(GUARDIAN_HARDINESS);
        self.set_stature(angel, level as u8, hit_points);
        self.change_bond(angel, |pet| pet.tameness = GUARDIAN_TAMENESS);
        let own_weapon = self.pack(angel).find(|&item| self.def(item).class == ItemClass::Weapon);
        let weapon = own_weapon.unwrap_or_else(|| {
            let saber = self.plain_item(ItemKind::SILVER_SABER);
            self.give(angel, saber)
        });
        let keenness = if self[weapon].enchantment < FINE_EDGE { self.rng.die(FINE_EDGE.into()) as i8 } else { 0 };
        self[weapon].enchantment += keenness;
        self[weapon].sanctity = Sanctity::Blessed;
        if !self.has(angel, Property::Reflection) {
            let amulet = self.plain_item(ItemKind::AMULET_OF_REFLECTION);
            let amulet = self.give(angel, amulet);
            self.equip(angel, Slot::Amulet, amulet);
        }
    }

    pub(crate) fn is_guardian_angel(&self, monster: Actor) -> bool {
        self[monster].vow.is_some() && self[monster].is_tame() && self[monster].species == SpeciesId::ANGEL
    }

    /// A guardian will not be made to fight its charge: it leaves, and others come who will.
    pub(crate) fn lose_guardian_angel(&mut self, angel: Actor) {
        if self.can_spot(angel) && self.has(HERO, Property::Deaf) {
            self.say(format!("{} vanishes!", self.the(angel)));
        } else if self.can_spot(angel) {
            self.say(format!("{} rebukes you, saying:", self.the(angel)));
            self.go_on_to_say("Since you desire conflict, have some more!");
        }
        self.take_leave(angel);
        self.send_rebuking_angels();
    }

    fn send_rebuking_angels(&mut self) {
        let spawn = Spawn::of(SpeciesId::ANGEL).serving(self.hero.alignment).attitude(Attitude::Hostile);
        for _ in 0..self.rng.between(REBUKING_ANGELS) {
            self.spawn(spawn.at(self.hero_pos()));
        }
    }
}
