//! Dice and chances, as content writes them: `"2d6+1"`, `"1/4"`, `"30%"`.

use std::fmt;

use serde::Deserialize;

const MOST_SIDES: u16 = 10_000;

/// The sum of `count` dice of `sides` faces, and a fixed `bonus`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Dice {
    pub count: u8,
    pub sides: u16,
    pub bonus: i16,
}

impl Dice {
    pub const fn new(count: u8, sides: u16) -> Self {
        Self { count, sides, bonus: 0 }
    }

    pub const fn plus(self, bonus: i16) -> Self {
        Self { bonus, ..self }
    }

    pub const fn max(self) -> i32 {
        self.count as i32 * self.sides as i32 + self.bonus as i32
    }

    fn parse(text: &str) -> Option<Self> {
        let Some((count, rest)) = text.split_once('d') else {
            return Some(Self::default().plus(text.parse().ok()?));
        };
        let (sides, bonus) = rest.find(['+', '-']).map_or((rest, "0"), |at| rest.split_at(at));
        let count = if count.is_empty() { 1 } else { count.parse().ok()? };
        Some(Self { count, sides: sides.parse().ok()?, bonus: bonus.parse().ok()? })
    }
}

impl TryFrom<String> for Dice {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let dice = Self::parse(&text.to_lowercase().replace(' ', ""))
            .ok_or_else(|| format!("{text:?} is not a roll of dice; write it like \"2d6\", \"1d4+1\" or \"3\""))?;
        if dice.sides.max(dice.bonus.unsigned_abs()) > MOST_SIDES {
            return Err(format!("{text:?} is too large; keep the sides and the bonus within {MOST_SIDES}"));
        }
        Ok(dice)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.sides, self.bonus) {
            (0, bonus) => write!(f, "{bonus}"),
            (sides, 0) => write!(f, "{}d{sides}", self.count),
            (sides, bonus) => write!(f, "{}d{sides}{bonus:+}", self.count),
        }
    }
}

/// Something that happens `times` out of `out_of`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Chance {
    pub times: u16,
    pub out_of: u16,
}

impl Chance {
    pub const ALWAYS: Self = Self::new(1, 1);
    pub const NEVER: Self = Self::new(0, 1);

    pub const fn new(times: u16, out_of: u16) -> Self {
        Self { times, out_of }
    }

    pub const fn one_in(out_of: u16) -> Self {
        Self::new(1, out_of)
    }

    fn parse(text: &str) -> Option<Self> {
        let (times, out_of) = text.strip_suffix('%').map(|times| (times, "100")).or_else(|| text.split_once('/'))?;
        let chance = Self::new(times.trim().parse().ok()?, out_of.trim().parse().ok()?);
        (chance.out_of > 0 && chance.times <= chance.out_of).then_some(chance)
    }
}

impl TryFrom<String> for Chance {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(text.trim()).ok_or_else(|| format!("{text:?} is not a chance; write it like \"1/4\" or \"30%\""))
    }
}
