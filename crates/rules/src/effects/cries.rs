//! The cries of monsters that are angry, hurt, uneasy or hungry.

use crate::prelude::*;

/// The squared distance that each carries, for each level of the species.
const GROWL_CARRIES: i32 = 18;
const YELP_CARRIES: i32 = 12;
const WHIMPER_CARRIES: i32 = 6;
const IMAGINED: [&str; 12] = [
    "beeps",
    "chimes",
    "clucks",
    "croons",
    "gargles",
    "honks",
    "hums",
    "jingles",
    "moos",
    "quacks",
    "squelches",
    "yodels",
];

impl Game<'_> {
    pub(crate) fn growl(&mut self, monster: Actor) {
        let cry = match self.species(monster).voice {
            Voice::Silent => return,
            Voice::Mew | Voice::Hiss => "hisses",
            Voice::Bark | Voice::Growl => "growls",
            Voice::Roar => "roars",
            Voice::Buzz => "buzzes",
            Voice::Squeak => "squeals",
            Voice::Squawk => "screeches",
            Voice::Neigh => "neighs",
            Voice::Wail => "wails",
            _ => "screams",
        };
        self.cry_out(monster, cry, '!', GROWL_CARRIES);
    }

    /// A deaf hero sees the flinch that goes with it.
    pub(super) fn yelp(&mut self, pet: Actor) {
        let (cry, flinch) = match self.species(pet).voice {
            Voice::Mew => ("yowls", "arches"),
            Voice::Bark | Voice::Growl => ("yelps", "recoils"),
            Voice::Roar => ("snarls", "bluffs"),
            Voice::Squeak => ("squeals", "quivers"),
            Voice::Squawk => ("screaks", "thrashes"),
            Voice::Wail => ("wails", "cringes"),
            _ => return,
        };
        self.cry_out(pet, if self.has(HERO, Property::Deaf) { flinch } else { cry }, '!', YELP_CARRIES);
    }

    pub(crate) fn whimper(&mut self, pet: Actor) {
        let cry = match self.species(pet).voice {
            Voice::Mew | Voice::Growl => "whimpers",
            Voice::Bark => "whines",
            Voice::Squeak => "squeals",
            _ => return,
        };
        self.cry_out(pet, cry, '.', WHIMPER_CARRIES);
    }

    pub(super) fn beg(&mut self, pet: Actor) {
        if self[pet].is_inert() || self.has(HERO, Property::Deaf) {
            return;
        }
        if self.species(pet).is(Trait::Animal) {
            self.answer_hero(pet);
        } else if self.species(pet).voice != Voice::Silent {
            self.say("\"I'm hungry.\"");
            self.mark_if_unseen(pet);
        }
    }

    fn cry_out(&mut self, monster: Actor, cry: &'static str, end: char, carries: i32) {
        if self[monster].is_inert() {
            return;
        }
        let imagined = self.has(HERO, Property::Hallucinating).then(|| self.rng.pick(&IMAGINED)).flatten();
        self.say(format!("{} {}{end}", self.the(monster), imagined.unwrap_or(cry)));
        self.wake_near(self[monster].pos, carries * i32::from(self.species(monster).level));
    }
}
