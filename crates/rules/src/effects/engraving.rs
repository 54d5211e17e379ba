//! What is written on the floor: reading it, and wearing it away.

use crate::prelude::*;

/// What a letter can wear down to; one that is not here becomes a question mark.
const WORN_LETTERS: [(&str, &str); 30] = [
    ("A", "^"),
    ("B", "Pb["),
    ("C", "("),
    ("D", "|)["),
    ("E", "|FL[_"),
    ("F", "|-"),
    ("G", "C("),
    ("H", "|-"),
    ("IJT1bl", "|"),
    ("K", "|<"),
    ("L", "|_"),
    ("MY", "|"),
    ("N", "|\\"),
    ("O0", "C("),
    ("P", "F"),
    ("Q", "C("),
    ("R", "PF"),
    ("U", "J"),
    ("V", "/\\"),
    ("W", "V/\\"),
    ("Z7", "/"),
    ("d", "c|"),
    ("egoq", "c"),
    ("hm", "nr"),
    ("j", "i"),
    ("k", "|"),
    ("n", "r"),
    ("wy", "v"),
    (":;", "."),
    ("68", "o"),
];
/// Marks so slight that wear leaves nothing of them.
const SLIGHT_MARKS: &str = "?.,'`-|_";

impl Game<'_> {
    /// Replaces whatever is written there.
    pub(crate) fn engrave(&mut self, pos: Pos, text: String, medium: Medium) {
        self.erase_engraving(pos);
        if !text.trim().is_empty() {
            self.level.engravings.push(Engraving { pos, text, medium });
        }
    }

    pub(crate) fn erase_engraving(&mut self, pos: Pos) {
        self.level.engravings.retain(|engraving| engraving.pos != pos);
    }

    pub(crate) fn read_engraving(&mut self, pos: Pos) {
        let Some(Engraving { text, medium, .. }) = self.level.engraving_at(pos).cloned() else { return };
        let can_be_felt = matches!(medium, Medium::Carved | Medium::Burned | Medium::Headstone);
        if self.is_blind(HERO) && (!can_be_felt || self.has(HERO, Property::Levitation)) {
            return;
        }
        let surface = self.surface_name(pos);
        self.say(match medium {
            Medium::Dust if self.terrain(pos).is_ice() => "Something is written here in the frost.".to_owned(),
            Medium::Burned if self.terrain(pos).is_ice() => "Some text has been melted into the ice here.".to_owned(),
            Medium::Dust => "Something is written here in the dust.".to_owned(),
            Medium::Carved | Medium::Headstone => format!("Something is engraved here on the {surface}."),
            Medium::Burned => format!("Some text has been burned into the {surface} here."),
            Medium::Graffiti => format!("There's some graffiti on the {surface} here."),
            Medium::Blood => "You see a message scrawled in blood here.".to_owned(),
        });
        self.say(format!("You {}: \"{text}\".", self.seen_or("read", "feel the words")));
        if self.hero.activity.is_some_and(Activity::is_hurried) {
            self.hero.activity = None;
        }
    }

    /// Wears that many letters of what is written in dust or blood; harder writing seldom loses even one.
    #[inline]
    pub(crate) fn scuff_engraving(&mut self, pos: Pos, letters: i32) {
        if let Some(index) = self.level.engravings.iter().position(|engraving| engraving.pos == pos) {
            self.wear_engraving(index, letters);
        }
    }

    fn wear_engraving(&mut self, index: usize, letters: i32) {
        let Engraving { pos, ref text, medium } = self.level.engravings[index];
        let text = text.clone();
        let letters = match medium {
            Medium::Dust | Medium::Blood => letters,
            Medium::Burned if !self.terrain(pos).is_ice() => 0,
            Medium::Carved | Medium::Graffiti | Medium::Burned => self.rng.one_in(1 + 50 / (letters.max(0) + 1)).into(),
            Medium::Headstone => 0,
        };
        let worn = self.worn_text(&text, letters);
        self.engrave(pos, worn.trim_start().to_owned(), medium);
    }

    /// The text after that many random letters, or the same one again, have been rubbed.
    pub(crate) fn worn_text(&mut self, text: &str, letters: i32) -> String {
        let mut text: Vec<char> = text.chars().collect();
        for _ in 0..letters {
            let at = self.rng.below(text.len() as i32) as usize;
            if let Some(letter) = text.get_mut(at) {
                *letter = worn_letter(&mut self.rng, *letter);
            }
        }
        text.into_iter().collect::<String>().trim_end().to_owned()
    }

    pub(crate) fn finish_writing(&mut self) {
        let is_on_ice = self.terrain(self.hero_pos()).is_ice();
        self.say(match self.level.engraving_at(self.hero_pos()).map(|engraving| engraving.medium) {
            Some(Medium::Burned) if is_on_ice => "You finish melting your message into the ice.",
            Some(Medium::Dust) => "You finish writing in the dust.",
            Some(Medium::Burned) => "You finish burning your message into the floor.",
            Some(Medium::Graffiti) => "You finish defacing the dungeon.",
            Some(Medium::Blood) => "You finish scrawling.",
            Some(Medium::Carved | Medium::Headstone) | None => "You finish engraving.",
        });
    }

    /// Mostly a rumour, and well worn.
    pub(crate) fn random_graffiti(&mut self) -> String {
        let lines = &self.content.prose.graffiti.lines;
        let is_true = self.rng.one_in(2);
        let text = if self.rng.one_in(4) { self.random_line(lines).to_owned() } else { self.rumor(is_true) };
        self.worn_text(&text, text.len() as i32 / 4)
    }

    /// The blessed tell the truth and the cursed lie. The hero grows wiser for the one, and less so for the other.
    pub(crate) fn fortune(&mut self, source: Sanctity) -> String {
        let is_true = source == Sanctity::Blessed || source == Sanctity::Uncursed && self.rng.one_in(2);
        if is_true {
            self.exercise(Attribute::Wisdom);
        } else {
            self.abuse(Attribute::Wisdom);
        }
        self.rumor(is_true)
    }

    fn rumor(&mut self, is_true: bool) -> String {
        let prose = &self.content.prose;
        self.random_line(if is_true { &prose.true_rumors.lines } else { &prose.false_rumors.lines }).to_owned()
    }

    pub(crate) fn random_line<'a>(&mut self, lines: &'a [String]) -> &'a str {
        lines.get(self.rng.below(lines.len() as i32) as usize).map_or("", String::as_str)
    }
}

fn worn_letter(rng: &mut Rng, letter: char) -> char {
    if letter == ' ' || SLIGHT_MARKS.contains(letter) {
        return ' ';
    }
    let remnants = WORN_LETTERS.iter().find(|(whole, _)| whole.contains(letter)).filter(|_| !rng.one_in(4));
    remnants.and_then(|(_, remnants)| rng.pick(remnants.as_bytes())).map_or('?', char::from)
}
