//! What a place says and does to the hero who has just come to it.

use crate::prelude::*;

const FAMILIARITIES: [(&str, &str); 3] = [
    ("You have a sense of deja vu.", "Whoa!  Everything looks different."),
    ("You feel like you've been here before.", "You are surrounded by twisty little passages, all alike."),
    ("This place looks familiar...", "Gee, this looks like uncle Conan's place..."),
];
const RIVALS: std::ops::RangeInclusive<i32> = 3..=6;

impl Game<'_> {
    pub(super) fn take_in_surroundings(&mut self, traits_left: EnumSet<LevelTrait>, is_new: bool) {
        let entered = self.level.traits - traits_left;
        self.greet_newcomer();
        if entered.contains(LevelTrait::Hellish) {
            self.smell_gehennom();
        }
        let is_in_tower =
            || self.link_at(self.level.id).is_some_and(|link| link.by == Passage::StairsUp && link.is_way_back);
        if (traits_left - self.level.traits).contains(LevelTrait::Hellish) && is_in_tower() {
            self.say("The heat and smoke are gone.");
        }
        if is_new && self.is_here(LevelTrait::Rogue) {
            self.say("You enter what seems to be an older, more primitive world.");
        }
        if self.is_here(LevelTrait::Alarmed) && (is_new || self.monsters().any(|it| self.species(it).is_unique())) {
            self.say("You have penetrated a high security area!");
            self.say("An alarm sounds!");
            self.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| self[monster].status -= Status::Asleep);
        }
        if entered.contains(LevelTrait::Endgame) && self.bears_the_amulet() && !self.is_here(LevelTrait::Astral) {
            self.bring_back_the_wizard();
        }
        if is_new && self.is_here(LevelTrait::Astral) {
            (0..self.rng.between(RIVALS)).for_each(|_| _ = self.spawn_champion());
            self.send_guardian_angel();
        }
    }

    /// A level's messages may name the hero's god as `%d`.
    pub(crate) fn greet_newcomer(&mut self) {
        for message in std::mem::take(&mut self.level.greeting) {
            self.say(message.replace("%d", self.god_of(self.first_alignment())));
        }
    }

    fn smell_gehennom(&mut self) {
        if !self.is_on(LandmarkId::VALLEY) {
            return self.say("It is hot here.  You smell smoke...");
        }
        self.say("You arrive at the Valley of the Dead...");
        self.say("The odor of burnt flesh and decay pervades the air.");
        self.hear("groans and moans everywhere.");
    }

    /// The level is that of an earlier hero of the same name.
    pub(super) fn recall_past_life(&mut self) {
        if let Some(&(sober, hallucinating)) =
            FAMILIARITIES.get(self.rng.below(FAMILIARITIES.len() as i32 + 1) as usize)
        {
            let feeling = self.sober_or(sober, hallucinating);
            self.level.greeting.push(feeling.to_owned());
        }
    }
}
