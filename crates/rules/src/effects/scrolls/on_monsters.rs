//! Scrolls that make, scare, tame or confuse monsters.

use super::Reading;
use crate::create::Spawn;
use crate::effects::potions::Clue;
use crate::prelude::*;

const SEVERAL_ARE_CREATED: Chance = Chance::one_in(73);
const CROWD: i32 = 13;
const CONFUSED_TAMING_RADIUS: i8 = 5;
/// With this many confusing blows in store, a blessing adds only one.
const AMPLE_BLOWS: u16 = 40;

impl Game<'_> {
    pub(crate) fn call_up_monsters(&mut self, reader: Actor, reading: Reading) -> Clue {
        let more = if !reading.is_blessed() && self.rng.happens(SEVERAL_ARE_CREATED) { self.rng.die(4) } else { 0 };
        let count = more + if reading.goes_awry() { CROWD } else { 1 };
        let spawn = if reading.is_confused { Spawn::of(SpeciesId::ACID_BLOB) } else { Spawn::random() };
        let spawn = spawn.at(self[reader].pos);
        let made: Vec<Actor> = (0..count).filter_map(|_| self.spawn(spawn)).collect();
        self.refresh_view();
        Clue::plain_if(made.into_iter().any(|monster| self.can_spot(monster)))
    }

    /// Gone awry, it rallies them instead.
    pub(super) fn scare_all_in_sight(&mut self, reading: Reading) -> Clue {
        let audience: Vec<Actor> = self.monsters().filter(|&monster| self.sees(self[monster].pos)).collect();
        for &monster in &audience {
            if reading.goes_awry() {
                self[monster].status -= Status::Fleeing | Status::Asleep;
                self[monster].mind.frozen = 0;
            } else if !self.resists_magic(monster, reading.strength(self.world)) {
                self.put_to_flight(monster, 0);
            }
        }
        let is_near = audience.into_iter().any(|monster| !self[monster].is_tame());
        if reading.scroll.is_some() || !is_near {
            let sound = if reading.goes_awry() { "sad wailing" } else { "maniacal laughter" };
            self.hear(format!("{sound} {}.", if is_near { "close by" } else { "in the distance" }));
        }
        Clue::Vague
    }

    pub(super) fn tame_neighbours(&mut self, reading: Reading) -> Clue {
        let area = Rect::around(self.hero_pos(), if reading.is_confused { CONFUSED_TAMING_RADIUS } else { 1 });
        let neighbours: Vec<Actor> = area.squares().filter_map(|pos| self.monster_at(pos)).collect();
        let (mut has_changed, mut was_seen) = (false, false);
        for &monster in &neighbours {
            let before = self[monster].attitude;
            if reading.is_cursed() {
                self.anger(monster);
            } else if self[monster].keeper.is_some() {
                if self[monster].is_hostile() || self.is_pursuing(monster) {
                    self.appease_keeper(monster);
                }
            } else if !self.resists_magic(monster, reading.strength(self.world)) {
                self.tame(monster);
            }
            if self[monster].attitude != before {
                has_changed = true;
                was_seen |= self.can_spot(monster);
            }
        }
        self.say(if has_changed {
            let un = if reading.is_cursed() { "un" } else { "" };
            format!("The neighborhood {} {un}friendlier.", if was_seen { "is" } else { "seems" })
        } else {
            format!("Nothing interesting {}.", if neighbours.is_empty() { "happens" } else { "seems to happen" })
        });
        Clue::plain_if(was_seen && !reading.is_cursed())
    }

    pub(super) fn charm_hands(&mut self, reading: Reading) -> Clue {
        let has_human_hands = self.species(HERO).class == MonsterClass::Human;
        let sanctity = if has_human_hands { reading.sanctity } else { Sanctity::Cursed };
        match (sanctity, reading.is_confused) {
            (Sanctity::Blessed, true) => {
                self.say_in_color(
                    "red",
                    &self.embodied(
                        self.seen_or("A red glow surrounds your {head}.", "A faint buzz surrounds your {head}."),
                    ),
                );
                self.cure(Property::Confused);
            }
            (Sanctity::Cursed, _) | (Sanctity::Uncursed, true) => {
                if sanctity != Sanctity::Cursed {
                    self.say_in_color(
                        "purple",
                        self.seen_or("Your hands begin to glow purple.", "Your hands begin to tingle."),
                    );
                } else if !reading.is_confused {
                    self.say("You feel confused.");
                }
                self.suffer(Property::Confused, Dice::new(1, 100));
            }
            (Sanctity::Uncursed | Sanctity::Blessed, false) => self.store_confusing_blows(reading.is_blessed()),
        }
        Clue::Vague
    }

    fn store_confusing_blows(&mut self, is_blessed: bool) {
        let blows = self.hero.magic.confusing_blows;
        self.say_in_color(
            "red",
            match (is_blessed, blows > 0) {
                (false, false) => self.seen_or("Your hands begin to glow red.", "Your hands tingle."),
                (false, true) => {
                    self.seen_or("Your hands begin to glow red even more.", "Your hands tingle even more.")
                }
                (true, false) => self.seen_or("Your hands glow a brilliant red.", "Your hands tingle very sharply."),
                (true, true) => {
                    self.seen_or("Your hands glow an even more brilliant red.", "Your hands tingle even more sharply.")
                }
            },
        );
        let more = if is_blessed && blows < AMPLE_BLOWS { self.rng.between(2..=9) } else { 1 };
        self.hero.magic.confusing_blows = blows.saturating_add(more as u16);
    }

    /// The hero has hit a monster hand to hand.
    pub(crate) fn pass_on_confusion(&mut self, monster: Actor) {
        let Some(left) = self.hero.magic.confusing_blows.checked_sub(1) else { return };
        self.hero.magic.confusing_blows = left;
        self.say_in_color(
            "red",
            if left == 0 {
                self.seen_or("Your hands stop glowing red.", "Your hands stop tingling.")
            } else {
                self.seen_or("Your hands no longer glow so brightly red.", "The tingling in your hands lessens.")
            },
        );
        if !self.has(monster, Property::Confused) && !self.resists_magic(monster, self.hero_level()) {
            self.grant(monster, Property::Confused);
            if !self[monster].is_inert() && !self.has(monster, Property::Stunned) {
                self.report(monster, |monster| format!("{monster} appears confused."));
            }
        }
    }
}
