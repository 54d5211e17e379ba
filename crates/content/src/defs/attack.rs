//! A monster's attacks, written `"bite 2d4 physical"`.

use serde::Deserialize;
use strum::{EnumString, VariantNames};

use crate::odds::Dice;
use crate::suggestion;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Attack {
    pub means: Means,
    /// A passive attack of no dice rolls one more than the monster's level.
    pub dice: Dice,
    pub harm: Harm,
}

/// How an attack is delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Means {
    Passive,
    Claw,
    Bite,
    Kick,
    Butt,
    Touch,
    Sting,
    Hug,
    Spit,
    Engulf,
    Breath,
    Explode,
    DeathBlast,
    Gaze,
    Tentacle,
    Weapon,
    Cast,
}

/// What an attack does when it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Harm {
    Physical,
    MagicMissile,
    Fire,
    Cold,
    Sleep,
    Disintegration,
    Shock,
    PoisonStrength,
    Acid,
    Blind,
    Stun,
    Slow,
    Paralyse,
    DrainLife,
    DrainEnergy,
    WoundLegs,
    Petrify,
    Stick,
    StealGold,
    StealItem,
    CharmTheft,
    Teleport,
    Rust,
    Confuse,
    Digest,
    Heal,
    Wrap,
    Lycanthropy,
    PoisonDexterity,
    PoisonConstitution,
    EatBrain,
    Disease,
    Decay,
    Seduce,
    Hallucinate,
    Death,
    Pestilence,
    Famine,
    Slime,
    Disenchant,
    Corrode,
    ClericalSpell,
    MageSpell,
    RandomBreath,
    StealAmulet,
    StealIntrinsic,
}

impl TryFrom<String> for Attack {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let [means, dice, harm] = lower.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("{text:?} is not an attack; write it like \"bite 2d4 physical\""));
        };
        Ok(Attack {
            means: means
                .parse()
                .map_err(|_| format!("{means:?} is not a means of attack; {}", suggestion(means, Means::VARIANTS)))?,
            dice: dice.to_owned().try_into()?,
            harm: harm
                .parse()
                .map_err(|_| format!("{harm:?} is not a kind of harm; {}", suggestion(harm, Harm::VARIANTS)))?,
        })
    }
}
