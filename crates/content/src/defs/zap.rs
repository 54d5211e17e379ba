//! What a wand does when zapped.

use serde::Deserialize;

use crate::odds::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Zap {
    Nothing,
    Light,
    FindSecrets,
    Enlighten,
    CreateMonster,
    Wish,
    Dig,
    /// Passes unseen over all in a short line.
    Beam(Beam),
    /// Can miss, and bounces off walls. The dice are damage; sleep lasts a d25 of turns for each of them.
    Ray {
        kind: Ray,
        dice: Dice,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Beam {
    Strike,
    MakeInvisible,
    Slow,
    Speed,
    TurnUndead,
    Polymorph,
    Cancel,
    Teleport,
    Open,
    Lock,
    Probe,
    Heal,
    ExtraHeal,
    DrainLife,
    StoneToFlesh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ray {
    MagicMissile,
    Fire,
    Cold,
    Sleep,
    Death,
    Lightning,
    Disintegration,
    PoisonGas,
    Acid,
}

impl Ray {
    pub fn name(self) -> &'static str {
        match self {
            Self::MagicMissile => "magic missile",
            Self::Fire => "bolt of fire",
            Self::Cold => "bolt of cold",
            Self::Sleep => "sleep ray",
            Self::Death => "death ray",
            Self::Lightning => "bolt of lightning",
            Self::Disintegration => "blast of disintegration",
            Self::PoisonGas => "blast of poison gas",
            Self::Acid => "blast of acid",
        }
    }
}
