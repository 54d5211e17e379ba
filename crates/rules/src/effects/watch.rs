//! The town watch: its warnings, its arrests, and its standing down.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offence {
    PickingLock,
    /// Kicking or digging at something that is still whole.
    Damaging,
    /// These two get no warning.
    BreakingIn,
    Wrecking,
}

impl Game<'_> {
    pub(crate) fn is_on_watch(&self, monster: Actor) -> bool {
        self.species(monster).is(Trait::Watch) && self[monster].attitude == Attitude::Peaceful
    }

    /// A watchman who can see the hero, if the square is in town.
    pub(super) fn witness_in_town(&self, pos: Pos) -> Option<Actor> {
        let is_looking = |&it: &Actor| {
            self.is_on_watch(it)
                && !self[it].is_inert()
                && self.in_line_of_sight(self[it].pos)
                && self.has_eyes_on_hero(it)
        };
        self.in_town(pos).then(|| self.monsters().find(is_looking)).flatten()
    }

    /// The hero is doing this to a square. If the watch sees it, they are warned the first time and then arrested.
    pub(crate) fn offend_the_watch(&mut self, pos: Pos, offence: Offence) {
        let what = match self.terrain(pos) {
            Terrain::Door(_) => "door",
            Terrain::Wall(_) | Terrain::SecretDoor(_) => "wall",
            Terrain::Tree => "tree",
            Terrain::Fountain => "fountain",
            _ => return,
        };
        let Some(watchman) = self.witness_in_town(pos) else { return };
        let is_warned = self.level.vigil.warned_off.contains(&pos);
        let (words, arrests) = match offence {
            Offence::PickingLock if !is_warned => ("Hey, stop picking that lock!".to_owned(), false),
            Offence::Damaging if !is_warned => (format!("Hey, stop damaging that {what}!"), false),
            Offence::PickingLock | Offence::BreakingIn => ("Halt, thief!  You're under arrest!".to_owned(), true),
            Offence::Damaging | Offence::Wrecking => ("Halt, vandal!  You're under arrest!".to_owned(), true),
        };
        self.yell(watchman, &words);
        if arrests {
            self.anger_the_watch()
        } else {
            self.level.vigil.warned_off.push(pos)
        }
        self.interrupt();
    }

    pub(super) fn yell(&mut self, monster: Actor, words: &str) {
        if self.has(HERO, Property::Deaf) {
            let arms = format!("{} arms", self.their(monster));
            self.report(monster, |monster| format!("{monster} angrily waves {arms}!"));
            return;
        }
        if self.can_spot(monster) {
            self.say(format!("{} yells:", self.a(monster)));
        } else {
            self.hear("someone yell:");
        }
        self.say(format!("\"{words}\""));
    }

    pub(super) fn calm_the_watch(&mut self) {
        let is_angry = |&it: &Actor| self.species(it).is(Trait::Watch) && self[it].is_hostile();
        for watchman in self.monsters().filter(is_angry).collect::<Vec<_>>() {
            self.set_attitude(watchman, Attitude::Peaceful);
        }
    }
}
