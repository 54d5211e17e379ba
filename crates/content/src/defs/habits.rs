//! What a species does as it moves, worked out once so that a monster's action need only test a bit.

use enumset::{EnumSet, EnumSetType};

use super::{Harm, Means, MonsterClass, Size, Species, Trait, Voice};

#[derive(Debug, EnumSetType)]
pub enum Habit {
    /// Has some attack that it can begin.
    Fights,
    /// May hide again, or be changed by water or the want of it, before it thinks at all.
    Lurks,
    /// Shrieks, warps, transforms, commands, feuds or blasts minds before it moves.
    HasQuirks,
    /// Warps to the hero, to what it wants, and away to heal.
    Covetous,
    /// Gets through rock, or keeps to water, so that floor and wall do not settle where it can go.
    OddGait,
    /// Keeps off some squares for reasons of its own, or takes them from others.
    Choosy,
    OpensDoors,
    OpensAnyLock,
    PassesBars,
    EatsBars,
    ShunsGarlic,
    /// Walks over a scroll of scare monster.
    TreadsOnScrolls,
    /// No ward, scroll or music frightens it.
    Fearless,
    /// Hides under things, or under water.
    TakesCover,
    EatsLitter,
    /// Breathes, spits, gazes or casts at a distance.
    StrikesFromAfar,
    /// Has a gaze that petrifies, or spells, which it needs no action to use.
    Uncanny,
    /// May call for help as it attacks.
    CallsHelp,
    /// Grips its prey, and so is itself never gripped.
    Grips,
    /// Has a weapon attack.
    Armed,
    /// Goes out of its way for things on the floor.
    Forages,
    /// Throws, fires, breathes or spits.
    Shoots,
}

impl Species {
    pub(super) fn derive_habits(&self) -> EnumSet<Habit> {
        let is_any = |traits: EnumSet<Trait>| !self.traits.is_disjoint(traits);
        let (is_eel, is_rider) = (self.class == MonsterClass::Eel, self.voice == Voice::Rider);
        let is_covetous = is_any(
            Trait::WantsAmulet
                | Trait::WantsBell
                | Trait::WantsBook
                | Trait::WantsCandelabrum
                | Trait::WantsQuestArtifact,
        );
        let attacks_by = |means| self.attack_by(means).is_some();
        let eats_bars = self.does(Harm::Rust) || self.does(Harm::Corrode);
        let is_slim = self.size == Size::Tiny || self.is(Trait::Slithers) && !self.is_large();
        let is_choosy = is_any(Trait::KeepsOutOfLine | Trait::Displaces) || self.preys_on.is_some();
        let is_armed = self.attack_by(Means::Weapon).is_some();
        let has_tastes = is_any(Trait::LikesGold | Trait::LikesGems | Trait::Collects | Trait::LikesMagic);
        let habits = [
            (Habit::Armed, is_armed),
            (
                Habit::Forages,
                is_armed || has_tastes || is_any(Trait::ThrowsRocks | Trait::HidesUnder | Trait::EatsOrganics),
            ),
            (
                Habit::Shoots,
                is_armed || [Means::Breath, Means::Spit, Means::Gaze, Means::Volley].into_iter().any(attacks_by),
            ),
            (Habit::Fights, self.attacks.iter().any(|it| !matches!(it.means, Means::Passive | Means::DeathBlast))),
            (Habit::Lurks, is_eel || is_any(Trait::Hides | Trait::BreedsInWater | Trait::MetalBody)),
            (
                Habit::HasQuirks,
                self.transforms.is_some()
                    || self.command.is_some()
                    || is_covetous
                    || self.voice == Voice::Shriek
                    || self.does(Harm::EatBrain),
            ),
            (Habit::Covetous, is_covetous),
            (Habit::OddGait, is_eel || is_any(Trait::PassesWalls | Trait::Tunnels)),
            (Habit::Choosy, is_choosy || self.class == MonsterClass::Vampire),
            (Habit::OpensDoors, self.can_wield()),
            (Habit::OpensAnyLock, is_rider || self.is(Trait::Relentless)),
            (Habit::PassesBars, eats_bars || is_slim || self.is_formless() || self.is(Trait::PassesWalls)),
            (Habit::EatsBars, eats_bars),
            (
                Habit::StrikesFromAfar,
                [Means::Breath, Means::Spit, Means::Gaze, Means::Cast, Means::Volley].into_iter().any(attacks_by),
            ),
            (Habit::Uncanny, attacks_by(Means::Cast) || attacks_by(Means::Gaze) && self.does(Harm::Petrify)),
            (Habit::CallsHelp, is_any(Trait::Were | Trait::Demon) && !self.is(Trait::FightsAlone)),
            (
                Habit::Grips,
                self.does(Harm::Stick) || self.does(Harm::Lava) || self.does(Harm::Wrap) || attacks_by(Means::Hug),
            ),
            (Habit::ShunsGarlic, self.is(Trait::Undead) && self.class != MonsterClass::Ghost),
            (Habit::TreadsOnScrolls, is_any(Trait::Human | Trait::Unlettered)),
            (Habit::Fearless, is_rider || self.is(Trait::Relentless) || self.class == MonsterClass::Angel),
            (Habit::TakesCover, is_eel || self.is(Trait::HidesUnder)),
            (Habit::EatsLitter, is_any(Trait::Metallivore | Trait::EatsOrganics)),
        ];
        habits.into_iter().filter(|&(_, holds)| holds).map(|(habit, _)| habit).collect()
    }

    #[inline]
    pub fn has_habit(&self, habit: Habit) -> bool {
        self.habits.contains(habit)
    }
}
