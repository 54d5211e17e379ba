//! English: articles, plurals, possessives and verbs that agree.

use std::fmt;

/// A phrase that names something, and knows which form of a verb goes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Noun {
    pub text: String,
    pub person: Person,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    You,
    Singular,
    Plural,
}

impl Noun {
    pub fn singular(text: impl Into<String>) -> Self {
        Self { text: text.into(), person: Person::Singular }
    }

    /// The form of a verb, given as for "you", that agrees: "hit" or "hits", "are" or "is".
    pub fn verb(&self, verb: &str) -> String {
        if self.person == Person::Singular { third_person(verb) } else { verb.to_owned() }
    }

    /// The noun and a verb: "you fall", "the newt falls".
    pub fn does(&self, verb: &str) -> String {
        format!("{self} {}", self.verb(verb))
    }

    /// "your", "its", "the newt's".
    pub fn possessive(&self) -> String {
        match self.text.as_str() {
            "you" => "your".to_owned(),
            "it" => "its".to_owned(),
            text if text.ends_with('s') => format!("{text}'"),
            text => format!("{text}'s"),
        }
    }

    /// As the object of a verb: "you", "it" or "them".
    pub fn pronoun(&self) -> &'static str {
        match self.person {
            Person::You => "you",
            Person::Singular => "it",
            Person::Plural => "them",
        }
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn third_person(verb: &str) -> String {
    match verb {
        "are" => "is".to_owned(),
        "were" => "was".to_owned(),
        "have" => "has".to_owned(),
        "do" | "go" => format!("{verb}es"),
        _ => with_s(verb),
    }
}

fn with_s(word: &str) -> String {
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(is_vowel) => [stem, "ies"].concat(),
        _ if ["s", "x", "z", "ch", "sh"].iter().any(|ending| ends_in(word, ending)) => [word, "es"].concat(),
        _ => [word, "s"].concat(),
    }
}

/// The last letter rules out nearly every ending, and is quicker to compare.
#[inline]
fn ends_in(word: &str, ending: &str) -> bool {
    word.as_bytes().last() == ending.as_bytes().last() && word.ends_with(ending)
}

fn is_vowel(letter: char) -> bool {
    matches!(letter.to_ascii_lowercase(), 'a' | 'e' | 'i' | 'o' | 'u')
}

/// "a" or "an", as the phrase needs.
pub fn article_for(phrase: &str) -> &'static str {
    let sounds_like_y =
        || ["eucalyptus", "unicorn", "uranium", "useful", "one-"].iter().any(|word| phrase.starts_with(word));
    if phrase.starts_with(is_vowel) && !sounds_like_y() { "an" } else { "a" }
}

/// "an apple", "a newt".
pub fn an(phrase: &str) -> String {
    match phrase {
        "molten lava" | "ice" => phrase.to_owned(),
        _ => [article_for(phrase), " ", phrase].concat(),
    }
}

/// "1 point", "0 points".
pub fn counted(count: impl Into<i128>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {}", plural(noun)),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1st", "22nd", "13th".
pub fn ordinal(number: u32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// Words that end the part of a name that takes the plural.
const TAILS: [&str; 9] = [" of ", " labeled ", " called ", " named ", " above", " versus ", " from ", " de ", "-in-"];
const UNCHANGING: [&str; 18] = [
    "ya", "shuriken", "samurai", "ninja", "ronin", "roshi", "tengu", "ki-rin", "Nazgul", "gunyoki", "shito", "piranha",
    "fish", "-hai", "manes", "boots", "gloves", "lenses",
];
const IRREGULAR: [(&str, &str); 22] = [
    ("human", "humans"),
    ("shaman", "shamans"),
    ("man", "men"),
    ("tooth", "teeth"),
    ("foot", "feet"),
    ("knife", "knives"),
    ("staff", "staves"),
    ("lf", "lves"),
    ("rf", "rves"),
    ("leaf", "leaves"),
    ("thief", "thieves"),
    ("fungus", "fungi"),
    ("culus", "culi"),
    ("cubus", "cubi"),
    ("vortex", "vortices"),
    ("erinys", "erinyes"),
    ("djinni", "djinn"),
    ("mumak", "mumakil"),
    ("rium", "ria"),
    ("mouse", "mice"),
    ("child", "children"),
    ("ato", "atoes"),
];

/// "potions of speed", "dwarves", "ya".
pub fn plural(name: &str) -> String {
    let begins_tail =
        |(at, byte): (usize, u8)| matches!(byte, b' ' | b'-') && TAILS.iter().any(|it| name[at..].starts_with(it));
    let (head, tail) = name.split_at(name.bytes().enumerate().position(begins_tail).unwrap_or(name.len()));
    if head == "pair" || UNCHANGING.iter().any(|word| ends_in(head, word)) && !head.ends_with("papaya") {
        return name.to_owned();
    }
    match IRREGULAR.iter().find(|(one, _)| ends_in(head, one)) {
        Some((one, many)) => [&head[..head.len() - one.len()], many, tail].concat(),
        None => with_s(head) + tail,
    }
}

/// In lines of at most that width, but for any word that is longer.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => line.extend([" ", word]),
            _ if word.is_empty() => {}
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
