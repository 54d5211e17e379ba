//! Takes a wish apart into the name of a thing and all that is said about it.

use std::ops::RangeInclusive;

use crate::prelude::*;

#[derive(Debug, Default)]
pub(super) struct Wish {
    /// In lower case: "long sword", "newt corpses".
    pub(super) thing: String,
    pub(super) count: Option<u32>,
    pub(super) sanctity: Option<Sanctity>,
    /// Also the charges.
    pub(super) enchantment: Option<i32>,
    pub(super) recharges: u8,
    pub(super) rust: u8,
    pub(super) corrosion: u8,
    pub(super) with: EnumSet<ItemState>,
    pub(super) without: EnumSet<ItemState>,
    pub(super) is_blank: bool,
    pub(super) is_empty: bool,
    pub(super) is_partly_eaten: bool,
    /// "Very" led up to the thing's name, as it does for a heavier iron ball.
    pub(super) is_very: bool,
    /// The weight asked of a glob.
    pub(super) bulk: Option<u16>,
    /// How soaked a towel is to be.
    pub(super) wetness: Option<RangeInclusive<i32>>,
    pub(super) artifact: Option<ArtifactId>,
    pub(super) make: Make,
    pub(super) species: Option<SpeciesId>,
    pub(super) name: Option<String>,
    /// What the hero calls the kind.
    pub(super) called: Option<String>,
    /// What "very" or "thoroughly" adds to the next word of damage.
    emphasis: u8,
}

impl Wish {
    pub(super) fn parse(text: &str) -> Self {
        let mut wish = Self::default();
        let (text, name) = split_at_word(text, " named ");
        let text = wish.take_brackets(text);
        let (text, called) = split_at_word(&text, " called ");
        (wish.name, wish.called) = (name, called);

        let text =
            text.to_lowercase().replace("partly eaten", "partly-eaten").replace("partially eaten", "partly-eaten");
        let mut words = text.split_whitespace().collect::<Vec<_>>();
        let is_glob = words.iter().any(|word| matches!(*word, "glob" | "globs"));
        let leading = words.iter().take(words.len().saturating_sub(1));
        let adjectives = leading.take_while(|word| is_glob && wish.take_size(word) || wish.take_word(word)).count();
        words.drain(..adjectives);
        if let [group @ ("pair" | "pairs" | "set" | "sets"), "of", _, ..] = words[..] {
            if group.starts_with("pair") {
                wish.count = Some(wish.count.unwrap_or(if group == "pair" { 1 } else { 2 }).saturating_mul(2));
            }
            words.drain(..2);
        }
        wish.thing = words.join(" ");
        wish.is_very = wish.emphasis > 0;
        wish
    }

    /// Reads "(lit)", "(7)" or "(1:7)", and returns the text without it.
    fn take_brackets(&mut self, text: &str) -> String {
        let Some((before, rest)) = text.rsplit_once('(').filter(|(before, _)| before.contains(char::is_alphabetic))
        else {
            return text.to_owned();
        };
        let (inside, after) = rest.split_once(')').unwrap_or((rest, ""));
        let (recharges, charges) = inside.split_once(':').unwrap_or(("0", inside));
        if inside.eq_ignore_ascii_case("lit") {
            self.with |= ItemState::Lit;
        } else if let (Some(recharges), Some(charges)) = (number(recharges.trim()), number(charges.trim())) {
            (self.recharges, self.enchantment) = (recharges.clamp(0, 7) as u8, Some(charges));
        }
        format!("{}{after}", before.trim_end())
    }

    /// Only a glob comes in sizes; a large box is a name.
    fn take_size(&mut self, word: &str) -> bool {
        self.bulk = Some(match word {
            "small" => 20,
            "medium" => 120,
            "large" if std::mem::take(&mut self.emphasis) == 0 => 320,
            "large" => 520,
            _ => return false,
        });
        true
    }

    /// Returns whether the word describes the thing rather than names it.
    fn take_word(&mut self, word: &str) -> bool {
        use ItemState::*;
        match word {
            "a" | "an" => self.count = Some(1),
            "the" => {}
            "blessed" | "holy" => self.sanctity = Some(Sanctity::Blessed),
            "cursed" | "unholy" => self.sanctity = Some(Sanctity::Cursed),
            "uncursed" => self.sanctity = Some(Sanctity::Uncursed),
            "rustproof" | "erodeproof" | "corrodeproof" | "fixed" | "fireproof" | "rotproof" => self.with |= Proofed,
            "lit" | "burning" => self.with |= Lit,
            "unlit" | "extinguished" => self.with -= Lit,
            "poisoned" => self.with |= Poisoned,
            "greased" => self.with |= Greased,
            "diluted" => self.with |= Diluted,
            "historic" => self.with |= Historic,
            "trapped" => self.switch(Trapped.into(), EnumSet::empty()),
            "untrapped" => self.switch(EnumSet::empty(), Trapped.into()),
            "locked" => self.switch(Locked.into(), BrokenLock.into()),
            "unlocked" => self.switch(EnumSet::empty(), Locked | BrokenLock),
            "broken" => self.switch(BrokenLock.into(), Locked.into()),
            "unlabeled" | "unlabelled" | "blank" => self.is_blank = true,
            "moist" => self.wetness = Some(1..=2),
            "wet" => self.wetness = Some(3..=5),
            "empty" => self.is_empty = true,
            "partly-eaten" => self.is_partly_eaten = true,
            "very" => self.emphasis = 1,
            "thoroughly" => self.emphasis = 2,
            "rusty" | "rusted" | "burnt" | "burned" => self.rust = 1 + std::mem::take(&mut self.emphasis),
            "corroded" | "rotted" => self.corrosion = 1 + std::mem::take(&mut self.emphasis),
            _ => match number(word) {
                Some(number) if word.starts_with(['+', '-']) => self.enchantment = Some(number),
                Some(number) => self.count = Some(number.max(1) as u32),
                None => return false,
            },
        }
        true
    }

    fn switch(&mut self, on: EnumSet<ItemState>, off: EnumSet<ItemState>) {
        self.with = (self.with | on) - off;
        self.without = (self.without | off) - on;
    }
}

/// Digits with or without a sign; one too large to hold is as large as can be.
fn number(word: &str) -> Option<i32> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(if word.starts_with('-') { -i32::MAX } else { i32::MAX }))
}

fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, Option<String>) {
    match text.to_ascii_lowercase().find(word) {
        Some(at) => (&text[..at], Some(text[at + word.len()..].to_owned())),
        None => (text, None),
    }
}
