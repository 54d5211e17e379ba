//! What fumbling does to a hero on the move.

use crate::effects::riding::Dismount;
use crate::prelude::*;

const RIDING_BLUNDERS: [&str; 4] = [
    "Your feet slip out of the stirrups.",
    "You let go of the reins.",
    "You bang into the saddle-horn.",
    "You slide to one side of the saddle.",
];
const TURNS_LOST: i32 = 2;
/// A hero with more than this much capacity to spare stumbles quietly.
const LIGHT_FOOTED: i32 = 500;

impl Game<'_> {
    pub(crate) fn trip(&mut self) {
        let slides = self.terrain(self.hero_pos()).is_ice() && !self.rng.one_in(3);
        match self.pile(self.hero_pos()).next().filter(|_| self.has_items_underfoot()) {
            None if slides => {
                let (who, verb) =
                    (self.the(self.steed().unwrap_or(HERO)), if self.rng.one_in(2) { "slip" } else { "slide" });
                self.say(format!("{} on the ice.", who.does(verb)));
            }
            Some(item) => self.trip_over(item),
            None if self.steed().is_some() => {
                let blunder = self.rng.pick(&RIDING_BLUNDERS);
                self.say(blunder.unwrap_or_default());
                self.dismount(Dismount::Fell);
            }
            None => {
                let own_feet = self.sober_or("trip over your own feet", "trip over your own elbow");
                let blunder = self.rng.pick(&[own_feet, "slip and nearly fall", "flounder", "stumble"]);
                self.say(format!("You {}.", blunder.unwrap_or_default()));
            }
        }
        self.make_helpless(TURNS_LOST, Helplessness::Stumbling);
        if self.capacity() - self.load(HERO) < LIGHT_FOOTED {
            self.say("You make a lot of noise!");
            self.make_noise();
        }
    }

    fn trip_over(&mut self, item: ItemId) {
        self.say(format!("You trip over {}.", self.seen_or(self.full_name(item).as_str(), "something")));
        if self.is_petrifying(item) && self.equipped(HERO, Slot::Boots).is_none() {
            self.petrify_by(&format!("tripping over {}", self.an_item(item)));
        }
    }
}
