//! Scrolls of light, fire, earth and foul air.

use super::Reading;
use crate::create::Spawn;
use crate::effects::potions::Clue;
use crate::prelude::*;

const LIGHT_RADIUS: i8 = 5;
const BLESSED_LIGHT_RADIUS: i8 = 9;
const LIGHT_COMES_ALIVE: Chance = Chance::one_in(5);
/// A flame or a cloud can be put at less than this squared distance.
const REACH_SQUARED: i32 = 32;
const BLESSED_FIRE_FACTOR: i32 = 5;
const DAMAGE_THROUGH_HELMET: i32 = 2;

impl Game<'_> {
    pub(super) fn shed_light(&mut self, reading: Reading) -> Clue {
        let here = self.hero_pos();
        if reading.is_confused && self.rng.happens(LIGHT_COMES_ALIVE) {
            let light = if reading.is_cursed() { SpeciesId::BLACK_LIGHT } else { SpeciesId::YELLOW_LIGHT };
            self.spawn(Spawn::of(light).at(here));
            return Clue::Vague;
        }
        let radius = if reading.is_blessed() { BLESSED_LIGHT_RADIUS } else { LIGHT_RADIUS };
        self.illuminate(here, radius, !reading.goes_awry());
        if reading.goes_awry() {
            let flames: Vec<ItemId> = self.pack(HERO).filter(|&item| self[item].is(ItemState::Lit)).collect();
            flames.into_iter().for_each(|flame| self.extinguish(flame));
        }
        if !reading.goes_awry() {
            self.wince_at_light();
        }
        if self.is_blind(HERO) {
            return Clue::Vague;
        }
        self.say(match self.wielded(HERO).filter(|&weapon| self.radiance(weapon).is_some()) {
            _ if !reading.goes_awry() => "A lit field surrounds you!".to_owned(),
            Some(weapon) => format!("Suddenly, the only light left comes from {}!", self.the_item(weapon)),
            None => "You are surrounded by darkness!".to_owned(),
        });
        Clue::Plain
    }

    fn is_within_reach(&self, pos: Pos) -> bool {
        let is_open = !self.terrain(pos).is_solid() && self.terrain(pos) != Terrain::Bars;
        is_open && self.sees(pos) && pos.distance_squared(self.hero_pos()) < REACH_SQUARED
    }

    pub(super) fn call_fire(&mut self, reading: Reading) -> Clue {
        if reading.is_confused {
            self.singe_hands();
            return Clue::Plain;
        }
        let (mut centre, mut damage) = (self.hero_pos(), self.roll_scroll_fire(reading.sanctity));
        if self.hero.is_underwater {
            self.say("The water around you vaporizes violently!");
        } else if reading.is_blessed() {
            self.announce_scroll(reading, "This is a scroll of fire!");
            damage *= BLESSED_FIRE_FACTOR;
            let chosen =
                self.ask_position("Where do you want to center the explosion?", "the desired position", centre);
            centre = chosen.ok().filter(|&pos| self.is_within_reach(pos)).unwrap_or(centre);
        }
        if centre == self.hero_pos() && !self.hero.is_underwater {
            self.say("The scroll erupts in a tower of flame!");
        }
        let blame = Blame::killed_by("a tower of flame").because_of(Some(HERO));
        let blast = Blast::of(Ray::Fire, "tower of flame", damage, blame).with_strength(reading.strength(self));
        self.explode(centre, &blast);
        Clue::Plain
    }

    pub(crate) fn roll_scroll_fire(&mut self, sanctity: Sanctity) -> i32 {
        let heat = self.rng.between(3..=5) + 2 * sanctity.sign();
        (2 * heat + 1) / 3
    }

    fn singe_hands(&mut self) {
        if self.has(HERO, Property::FireResistance) {
            self.say(
                self.seen_or(
                    "Oh, look, what a pretty fire in your hands.",
                    "You feel a pleasant warmth in your hands.",
                ),
            );
        } else {
            self.say("The scroll catches fire and you burn your hands.");
            self.hurt(HERO, 1, &Blame::killed_by("a scroll of fire"));
        }
    }

    /// Around the reader unless it is cursed, and on the reader unless it is blessed.
    pub(crate) fn bring_down_rocks(&mut self, reader: Actor, reading: Reading) -> Clue {
        let (here, side) = (self[reader].pos, if reading.is_blessed() { "around" } else { "above" });
        let is_open_air = self.is_here(LevelTrait::Endgame) && !self.is_here(LevelTrait::Earthen);
        if is_open_air || self.is_here(LevelTrait::Rogue) {
            return Clue::Vague;
        }
        if reader == HERO {
            self.cheat_at_puzzle();
        }
        if !self.report(reader, |reader| format!("The ceiling rumbles {side} {reader}!")) && self.sees(here) {
            self.say("The ceiling rumbles in the middle of nowhere!");
        }
        let around = here
            .neighbours()
            .filter(|&pos| !reading.is_cursed() && !self.terrain(pos).blocks_way() && !self.terrain(pos).is_air());
        let squares: Vec<Pos> = around.chain((!reading.is_blessed()).then_some(here)).collect();
        if squares.is_empty() {
            self.say("But nothing else happens.");
        }
        for pos in squares {
            let stone = self.plain_item(if reading.is_confused { ItemKind::ROCK } else { ItemKind::BOULDER });
            self[stone].quantity = if reading.is_confused { self.rng.between(2..=6) as u32 } else { 1 };
            let shield = |victim| self.engulfer().filter(|_| victim == HERO).unwrap_or(victim);
            if let Some(victim) = self.occupant(pos).map(shield) {
                self.drop_on_head(stone, victim, reader, reading);
            }
            self.place(stone, pos);
        }
        self.wake_near(here, 16);
        Clue::Plain
    }

    /// No helmet saves a hero from a cursed scroll.
    fn drop_on_head(&mut self, stone: ItemId, victim: Actor, reader: Actor, reading: Reading) {
        if !self.species(victim).traits.is_disjoint(Trait::Amorphous | Trait::PassesWalls | Trait::Unsolid) {
            return;
        }
        let name = self.an_item(stone);
        let is_seen = self.report(victim, |victim| format!("{} hit by {name}!", victim.does("are")));
        let mut damage = self.weapon_damage(stone, victim) * self[stone].quantity as i32;
        if let Some(helm) = self.equipped(victim, Slot::Helm).filter(|_| victim != HERO || !reading.is_cursed()) {
            let is_hard = self.material(helm).is_metallic();
            damage = if is_hard { damage.min(DAMAGE_THROUGH_HELMET) } else { damage };
            if is_seen && is_hard {
                self.say(format!("Fortunately, {} wearing a hard helmet.", self.the(victim).does("are")));
            } else if is_seen {
                self.say(format!("{} does not protect {}.", self.owned_item(helm), self.the(victim).pronoun()));
            }
        }
        self.batter(victim, damage, &Blame::killed_by("a scroll of earth").because_of(Some(reader)));
        if reader == HERO {
            self.provoke(victim);
        }
    }

    pub(super) fn call_stinking_cloud(&mut self, reading: Reading) -> Clue {
        let is_news = self.announce_scroll(reading, "You have found a scroll of stinking cloud!");
        let question = format!("Where do you want to center the {}cloud?", if is_news { "" } else { "stinking " });
        let step = reading.sanctity as u8;
        match self.ask_position(&question, "the desired position", self.hero_pos()) {
            Err(Cancelled) => self.say("Never mind."),
            Ok(pos) if self.is_within_reach(pos) => self.release_gas(pos, 1 + step, 4 + 4 * step, Some(HERO)),
            Ok(_) => self.say("You smell rotten eggs."),
        }
        Clue::Plain
    }
}
