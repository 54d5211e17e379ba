//! Colours and effects, as options name them and as a terminal is told of them.

use std::fmt::{self, Write};

use enumset::{EnumSet, EnumSetType};
use luckstone_content::Color;

use super::squeezed;

#[derive(Debug, EnumSetType)]
pub(crate) enum Effect {
    Bold,
    Dim,
    Underline,
    Blink,
    Inverse,
}

/// In the order of `Effect`: its name, and its number in an escape sequence.
const EFFECTS: [(&str, u8); 5] = [("bold", 1), ("dim", 2), ("underline", 4), ("blink", 5), ("inverse", 7)];

/// A colour's first name is the one that is written.
const COLORS: [(Color, &[&str]); 15] = [
    (Color::Black, &["black", "darkgray", "darkgrey"]),
    (Color::Red, &["red"]),
    (Color::Green, &["green"]),
    (Color::Brown, &["brown"]),
    (Color::Blue, &["blue"]),
    (Color::Magenta, &["magenta", "purple"]),
    (Color::Cyan, &["cyan"]),
    (Color::Gray, &["gray", "grey"]),
    (Color::Orange, &["orange", "brightred", "lightred"]),
    (Color::BrightGreen, &["lightgreen", "brightgreen"]),
    (Color::Yellow, &["yellow"]),
    (Color::BrightBlue, &["lightblue", "brightblue"]),
    (Color::BrightMagenta, &["lightmagenta", "brightmagenta", "lightpurple", "brightpurple"]),
    (Color::BrightCyan, &["lightcyan", "brightcyan"]),
    (Color::White, &["white"]),
];

/// In the order of `Color`, as numbers among a terminal's 256. Reds lean to orange and greens to blue.
const COLOR_BLIND: [u8; 16] = [242, 166, 30, 137, 27, 132, 74, 250, 242, 214, 43, 227, 111, 218, 159, 231];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Palette {
    Standard,
    ColorBlind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    /// Without one, the terminal's own.
    pub(crate) color: Option<Color>,
    pub(crate) effects: EnumSet<Effect>,
}

impl Style {
    pub(crate) const PLAIN: Style = Style { color: None, effects: EnumSet::empty() };

    pub(crate) fn of(color: Color) -> Self {
        Self { color: Some(color), ..Self::PLAIN }
    }

    pub(crate) fn with(self, effect: Effect) -> Self {
        Self { effects: self.effects | effect, ..self }
    }

    /// `red`, `bold` or `light blue&bold&underline`.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        if squeezed(text).is_empty() {
            return Err("a colour is missing".to_owned());
        }
        text.split(['&', '+']).try_fold(Self::PLAIN, |style, word| {
            let name = squeezed(word);
            let color = COLORS.iter().find(|(_, names)| names.contains(&name.as_str()));
            let effect = EnumSet::<Effect>::all().iter().find(|&effect| EFFECTS[effect as usize].0 == name);
            match (name.as_str(), color, effect) {
                (_, Some(&(color, _)), _) => Ok(Self { color: Some(color), ..style }),
                (_, _, Some(effect)) => Ok(style.with(effect)),
                ("reverse", ..) => Ok(style.with(Effect::Inverse)),
                ("uline", ..) => Ok(style.with(Effect::Underline)),
                ("" | "none" | "normal" | "nocolor" | "transparent", ..) => Ok(style),
                _ => Err(format!("{:?} is neither a colour nor bold, dim, underline, blink or inverse", word.trim())),
            }
        })
    }

    /// Appends the escape sequence that turns it on, and all else off.
    pub(crate) fn announce(self, palette: Palette, output: &mut String) {
        output.push_str("\x1b[0");
        for effect in self.effects {
            _ = write!(output, ";{}", EFFECTS[effect as usize].1);
        }
        _ = match (self.color.map(|color| color as u8), palette) {
            (None, _) => Ok(()),
            (Some(number), Palette::ColorBlind) => write!(output, ";38;5;{}", COLOR_BLIND[usize::from(number)]),
            (Some(number @ ..8), Palette::Standard) => write!(output, ";3{number}"),
            (Some(number), Palette::Standard) => write!(output, ";9{}", number - 8),
        };
        output.push('m');
    }
}

impl serde::Serialize for Style {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Style {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let color = COLORS.iter().find(|(color, _)| Some(*color) == self.color).map(|(_, names)| names[0]);
        let words: Vec<_> = color.into_iter().chain(self.effects.iter().map(|it| EFFECTS[it as usize].0)).collect();
        if words.is_empty() { formatter.write_str("none") } else { formatter.write_str(&words.join("&")) }
    }
}
