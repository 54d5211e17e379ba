//! What follows from a species' build: what it can wear, hold and do at will.

use super::{Harm, Means, MonsterClass, Size, Species, Trait, Voice};

/// What `#monster` does in a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPower {
    Breathe,
    Spit,
    SlipChains,
    Gaze,
    CallPack,
    SpinWeb,
    Hide,
    MindBlast,
    Multiply,
    UseHorn,
    Shriek,
    ChangeShape,
}

impl FormPower {
    /// Finishes "Use the command #monster to".
    pub fn description(self) -> &'static str {
        match self {
            Self::Breathe => "use your breath weapon",
            Self::Spit => "spit venom",
            Self::SlipChains => "remove an iron ball",
            Self::Gaze => "gaze at monsters",
            Self::CallPack => "summon help",
            Self::SpinWeb => "spin a web",
            Self::Hide => "hide",
            Self::MindBlast => "emit a mental blast",
            Self::Multiply => "multiply in a fountain",
            Self::UseHorn => "use your horn",
            Self::Shriek => "shriek",
            Self::ChangeShape => "change shape",
        }
    }
}

impl Species {
    pub fn can_wield(&self) -> bool {
        self.has_hands() && self.size > Size::Tiny
    }

    /// Whether no trap or grip can hold it.
    pub fn is_formless(&self) -> bool {
        !self.traits.is_disjoint(Trait::Amorphous | Trait::Whirly | Trait::Unsolid)
    }

    pub fn slips_out_of_armor(&self) -> bool {
        self.is(Trait::Whirly) || self.size <= Size::Small || self.class == MonsterClass::Ghost
    }

    pub fn bursts_armor(&self) -> bool {
        let is_too_large = self.is_large() && !self.is(Trait::Tailored);
        !self.slips_out_of_armor() && (is_too_large || !self.is(Trait::Humanoid) || self.is(Trait::OddlyBuilt))
    }

    pub fn takes_a_saddle(&self) -> bool {
        use MonsterClass::*;
        matches!(self.class, Quadruped | Unicorn | Angel | Centaur | Dragon | Jabberwock)
            && self.size >= Size::Medium
            && (!self.is(Trait::Humanoid) || self.class == Centaur)
            && !self.is_formless()
    }

    pub fn power(&self) -> Option<FormPower> {
        let attacks_by = |means| self.attack_by(means).is_some();
        let powers = [
            (attacks_by(Means::Breath), FormPower::Breathe),
            (attacks_by(Means::Spit), FormPower::Spit),
            (self.class == MonsterClass::Nymph, FormPower::SlipChains),
            (attacks_by(Means::Gaze), FormPower::Gaze),
            (self.is(Trait::Were), FormPower::CallPack),
            (self.is(Trait::SpinsWebs), FormPower::SpinWeb),
            (self.is(Trait::Hides), FormPower::Hide),
            (self.does(Harm::EatBrain), FormPower::MindBlast),
            (self.is(Trait::BreedsInWater), FormPower::Multiply),
            (self.is(Trait::KeepsOutOfLine), FormPower::UseHorn),
            (self.voice == Voice::Shriek, FormPower::Shriek),
            (!self.guises.is_empty(), FormPower::ChangeShape),
        ];
        powers.into_iter().find(|&(has, _)| has).map(|(_, power)| power)
    }
}
