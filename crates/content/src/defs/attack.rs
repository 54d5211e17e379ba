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
    /// A blow that is written `"… from 20"` is struck only from that level on.
    pub from_level: u8,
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
    Lash,
    /// A boulder for each die, and then a rest of as many turns as they roll.
    Volley,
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
    /// Fire that sticks.
    Lava,
    /// Fire, on top of the weapon's own damage.
    Flaming,
    Web,
    /// Puts off the time when it is safe to pray.
    Doubt,
    /// Poison, fire, decay and cold, by turns.
    Seasonal,
}

impl TryFrom<String> for Attack {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let words: Vec<_> = lower.split_whitespace().collect();
        let (words, from_level) = match &words[..] {
            [blow @ .., "from", level] => (blow, level.parse().map_err(|_| format!("{level:?} is not a level"))?),
            blow => (blow, 0),
        };
        let &[means, dice, harm] = words else {
            return Err(format!("{text:?} is not an attack; write it like \"bite 2d4 physical\""));
        };
        Ok(Attack {
            from_level,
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
